"""Where to reduce. A sum of products can be taken before or after their reduction.

A wide sum costs twice a narrow one, a reduction far more, and wide values come only from products.
The cheapest frontier between wide and narrow is therefore a minimum cut.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from math import inf

from pairsmith.lower.graph import Graph, Node
from pairsmith.lower.prices import reduction_passes, sum_passes
from pairsmith.lower.strategy import Strategy

_WIDE, _NARROW = "wide", "narrow"
# The capacity of each edge, by its tail and then its head.
Network = defaultdict[Hashable, defaultdict[Hashable, float]]


def wide_candidates(graph: Graph, may_be_wide: Callable[[Node], bool]) -> set[Node]:
    """The nodes that are sums of products alone."""
    found: set[Node] = set()
    for node in graph.nodes:
        linear = node.is_sum or node.is_layout
        is_candidate = node.is_product or (
            linear and all(operand in found or operand.vanishes for operand in node.operands)
        )
        if is_candidate and may_be_wide(node):
            found.add(node)
    return found


def choose_wide(
    graph: Graph, candidates: set[Node], wide_result: bool, strategy: Strategy
) -> set[Node]:
    """The nodes to compute wide. Each is then reduced if anything reads it narrow.

    They are the source's side of a cut in a network with two vertices for each candidate: the node
    and its reduction. An edge that the cut crosses is work to be done, and an infinite one a rule.
    """
    profile = strategy.profile
    network: Network = defaultdict(lambda: defaultdict(float))
    for node, consumers in graph.consumers().items():
        if node not in candidates:
            continue
        # One reduction serves all narrow readers.
        reduced = (node, "reduced")
        network[node][reduced] = reduction_passes(strategy.modulus) * node.field.degree
        for consumer in consumers:
            if consumer in candidates and not consumer.is_product:
                network[reduced][consumer] = inf
                # A wide sum needs wide terms.
                network[consumer][node] = inf
            else:
                network[reduced][_NARROW] = inf
        if node.is_sum:
            network[node][_NARROW] = 2 * sum_passes(node.factors, profile.wide_sum_overhead)
            network[_WIDE][node] = sum_passes(node.factors, profile.reduced_sum_overhead)
        if node.is_product or (wide_result and node in graph.results):
            network[_WIDE][node] = inf
        if node in graph.results and not wide_result:
            network[reduced][_NARROW] = inf
    return candidates & minimum_cut(network, _WIDE, _NARROW)


def minimum_cut(network: Network, source: Hashable, sink: Hashable) -> set[Hashable]:
    """The source's side of the minimum cut that is nearest to it. The network is used up.

    This is Edmonds and Karp's method, except that one search serves every path that it finds.
    """
    while True:
        parents = {source: source}
        queue = deque([source])
        exits = []
        while queue:
            vertex = queue.popleft()
            for neighbour, capacity in network[vertex].items():
                if capacity and neighbour == sink:
                    exits.append(vertex)
                elif capacity and neighbour not in parents:
                    parents[neighbour] = vertex
                    queue.append(neighbour)
        if not exits:
            return set(parents)
        for last in exits:
            path = [(last, sink)]
            while (head := path[-1][0]) != source:
                path.append((parents[head], head))
            flow = min(network[tail][head] for tail, head in path)
            for tail, head in path:
                network[tail][head] -= flow
                network[head][tail] += flow

"""A trace as a graph that passes may rewrite, and the passes that regroup its sums."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.check.routines.lowering import Expansion
from pairsmith.ir import value as op
from pairsmith.ir.trace import Call, Function
from pairsmith.ir.types import Type, is_small, product_matrix
from pairsmith.memo import memoized_in

Terms = list[tuple[Element, "Node"]]


@dataclass(eq=False)
class Node:
    type: Type
    operation: op.Operation
    operands: list[Node]
    name: str | None = None
    # The formula that a call, or an operation above Fp, stands for.
    formula: Function | None = None

    @property
    def field(self) -> Field:
        assert isinstance(self.type, Field)
        return self.type

    @property
    def is_product(self) -> bool:
        return isinstance(self.operation, op.Multiply | op.Square)

    @property
    def is_sum(self) -> bool:
        return isinstance(self.operation, op.Linear)

    @property
    def is_layout(self) -> bool:
        """Whether it only names memory."""
        return isinstance(self.operation, op.Join | op.Part)

    @property
    def vanishes(self) -> bool:
        return isinstance(self.operation, op.Known) and not self.operation.element

    @property
    def terms(self) -> Terms:
        assert isinstance(self.operation, op.Linear)
        return list(zip(self.operation.factors, self.operands, strict=True))

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self.operation = op.Linear(tuple(factor for factor, _ in terms))
        self.operands = [operand for _, operand in terms]


@dataclass
class Graph:
    inputs: list[Node]
    results: list[Node]
    # Operands come first.
    nodes: list[Node]

    def consumers(self) -> dict[Node, list[Node]]:
        found: dict[Node, list[Node]] = {node: [] for node in self.nodes}
        for node in self.nodes:
            for operand in node.operands:
                found[operand].append(node)
        return found


def build_graph(function: Function, expand: Expansion) -> Graph:
    """The function's trace, in which a repeated operation is made once."""
    nodes = {value: Node(value.type, value.operation, [], value.name) for value in function.inputs}
    unique: dict[tuple[object, ...], Node] = {}
    for value in function.nodes:
        if value not in nodes:
            operation, operands = value.operation, [nodes[operand] for operand in value.operands]
            formula = operation.function if isinstance(operation, Call) else expand(value)
            fresh = Node(value.type, operation, operands, None, formula)
            nodes[value] = node = unique.setdefault((value.type, operation, *operands), fresh)
            node.name = node.name or value.name
    inputs = [nodes[value] for value in function.inputs]
    return Graph(inputs, [nodes[value] for value in function.results], [*inputs, *unique.values()])


@memoized_in(lambda factor: factor.field)
def weight(factor: Element) -> int:
    """How many passes over an Fp coefficient it takes to add factor * x to a sum."""
    if factor.field.base is None:
        return min(abs(factor.signed[0]), 3)
    return sum(weight(entry) for row in product_matrix(factor) for entry in row if entry)


def sum_price(field: Field, terms: Terms, overhead: int) -> int:
    return overhead * field.degree + sum(weight(factor) for factor, _ in terms)


def merge_sums(
    graph: Graph, most_terms: int, overhead: int, alike: Callable[[Node, Node], bool]
) -> None:
    """Dissolve each sum that only one other sum reads into that one, where it costs no more."""
    reads = Counter([*graph.results, *(x for node in graph.nodes for x in node.operands)])
    dissolved = set()
    for outer in graph.nodes:
        for inner in list(outer.operands) if outer.is_sum else ():
            if not inner.is_sum or reads[inner] > 1 or not alike(outer, inner):
                continue
            merged = _substitute(outer.terms, inner)
            separately = sum(
                sum_price(outer.field, node.terms, overhead) for node in (outer, inner)
            )
            if (
                0 < len(merged) <= most_terms
                and all(factor and is_small(factor) for factor, _ in merged)
                and sum_price(outer.field, merged, overhead) <= separately
            ):
                outer.terms = merged
                dissolved.add(inner)
    graph.nodes = [node for node in graph.nodes if node not in dissolved]


def _substitute(terms: Terms, inner: Node) -> Terms:
    total: dict[Node, Element] = {}
    for factor, operand in terms:
        for scale, node in inner.terms if operand is inner else [(inner.field.one, operand)]:
            total[node] = total.get(node, inner.field.zero) + factor * scale
    return [(factor, node) for node, factor in total.items()]


def group_products(graph: Graph, can_be_wide: set[Node]) -> None:
    """In a sum of products and other values, sum the products first: they share a reduction."""
    nodes = []
    for node in graph.nodes:
        if node.is_sum and node not in can_be_wide:
            wide = [term for term in node.terms if term[1] in can_be_wide]
            if len(wide) > 1:
                nodes.append(inner := Node(node.type, op.Linear(()), []))
                inner.terms = wide
                rest = [term for term in node.terms if term[1] not in can_be_wide]
                node.terms = [(node.field.one, inner), *rest]
                can_be_wide.add(inner)
        nodes.append(node)
    graph.nodes = nodes


def products_under(node: Node) -> set[Node]:
    """The products of which a wide node is a sum."""
    found, pending = set(), [node]
    while pending:
        if (current := pending.pop()) not in found:
            found.add(current)
            pending += [] if current.is_product else current.operands
    return {current for current in found if current.is_product}


def split_sums(graph: Graph) -> None:
    """Take a sum part by part where only its parts are read, and further sums may absorb them."""
    consumers = graph.consumers()

    def is_part(node: Node) -> bool:
        return isinstance(node.operation, op.Part)

    for whole in [node for node in reversed(graph.nodes) if node.is_sum]:
        parts = consumers[whole]
        absorbed = any(reader.is_sum for part in parts for reader in consumers[part])
        if whole in graph.results or not absorbed or not all(map(is_part, parts)):
            continue
        start = graph.nodes.index(whole)
        graph.nodes.remove(whole)
        for operand in whole.operands:
            consumers[operand].remove(whole)

        def part_of(operand: Node, index: int, kind: Type, start: int = start) -> Node:
            known = (node for node in consumers[operand] if node.operation == op.Part(index))
            if (node := next(known, None)) is None:
                consumers[operand].append(node := Node(kind, op.Part(index), [operand]))
                consumers[node] = []
            elif graph.nodes.index(node) < start:
                return node
            else:
                graph.nodes.remove(node)
            graph.nodes.insert(start, node)
            return node

        for part in parts:
            assert isinstance(part.operation, op.Part)
            row = part.operation.index
            part.terms = [
                (entry, part_of(operand, column, part.type))
                for factor, operand in whole.terms
                for column, entry in enumerate(product_matrix(factor)[row])
                if entry
            ]
            for operand in part.operands:
                consumers[operand].append(part)

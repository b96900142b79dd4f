"""A trace as a graph that passes may rewrite, and the passes that regroup its sums."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.tower.operations import expansion
from pairsmith.ir import value as op
from pairsmith.ir.equations import equations
from pairsmith.ir.trace import Call, Function
from pairsmith.ir.types import Type, is_small, product_matrix
from pairsmith.lower.fusion import MOST_KERNEL_INPUTS
from pairsmith.lower.prices import sum_passes, terms_in_fp
from pairsmith.profile import Profile

Terms = list[tuple[Element, "Node"]]


@dataclass(eq=False)
class Node:
    """A value of the trace. Unlike that, it may be rewritten."""

    type: Type
    operation: op.Operation
    operands: list[Node]
    name: str | None = None
    # The formula that a call, or an operation above Fp, stands for.
    formula: Function | None = None
    # For comments: its own equation, after those of the sums that were inlined into it.
    equations: tuple[str, ...] = ()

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
    def products(self) -> set[Node]:
        """The products of which a wide node is a sum."""
        found, pending = set(), [self]
        while pending:
            if (node := pending.pop()) not in found:
                found.add(node)
                pending += [] if node.is_product else node.operands
        return {node for node in found if node.is_product}

    @property
    def factors(self) -> tuple[Element, ...]:
        assert isinstance(self.operation, op.Linear)
        return self.operation.factors

    @property
    def terms(self) -> Terms:
        return list(zip(self.factors, self.operands, strict=True))

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self.operation = op.Linear(tuple(factor for factor, _ in terms))
        self.operands = [operand for _, operand in terms]


class Graph:
    """A formula's trace, in which a repeated operation is made once. Operands come first."""

    def __init__(self, function: Function) -> None:
        nodes = {v: Node(v.type, v.operation, [], v.name) for v in function.inputs}
        unique: dict[tuple[object, ...], Node] = {}
        stated = equations(function)
        for value in function.nodes:
            if value not in nodes:
                operation, operands = value.operation, [nodes[x] for x in value.operands]
                formula = operation.function if isinstance(operation, Call) else expansion(value)
                fresh = Node(value.type, operation, operands, None, formula)
                nodes[value] = node = unique.setdefault((value.type, operation, *operands), fresh)
                node.name = node.name or value.name
                if value in stated and stated[value] not in node.equations:
                    node.equations += (stated[value],)
        self.name = function.name
        operations = (value.operation for value in function.nodes)
        self.roles = {
            each.factors[0].lowest(): each.role
            for each in operations
            if isinstance(each, op.Linear) and each.role
        }
        self.inputs = [nodes[value] for value in function.inputs]
        self.results = [nodes[value] for value in function.results]
        self.nodes = [*self.inputs, *unique.values()]

    def consumers(self) -> dict[Node, list[Node]]:
        found: dict[Node, list[Node]] = {node: [] for node in self.nodes}
        for node in self.nodes:
            for operand in node.operands:
                found[operand].append(node)
        return found

    def merge_sums(self, profile: Profile, wide: Collection[Node]) -> None:
        """Inline a sum that is used once into the sum that uses it, where that costs no more.

        A sum in `wide` is not given up to one that is narrow.
        """
        # Other factors need routines of their own, which a library with the shortest sums spares.
        only_signs = profile.sum_terms <= 2
        # With only canonical kernels, a merged sum is still a call for each term.
        overhead = profile.wide_sum_overhead if profile.lazy_reduction else 0
        uses = Counter([*self.results, *(x for node in self.nodes for x in node.operands)])
        inlined = set()
        for outer in self.nodes:
            for inner in list(outer.operands) if outer.is_sum else ():
                if not inner.is_sum or uses[inner] > 1 or (inner in wide and outer not in wide):
                    continue
                merged = _substitute(outer.terms, inner)
                factors = [factor for factor, _ in merged]
                if (
                    0 < len(factors) <= profile.sum_terms
                    and all(factor and is_small(factor) for factor in factors)
                    and not (only_signs and any(f * f != f.field.one for f in factors))
                    and not (
                        profile.lazy_reduction
                        and sum(map(terms_in_fp, factors)) > MOST_KERNEL_INPUTS
                    )
                    and sum_passes(factors, overhead)
                    <= sum_passes(outer.factors, overhead) + sum_passes(inner.factors, overhead)
                ):
                    outer.terms = merged
                    outer.equations = inner.equations + outer.equations
                    inlined.add(inner)
        self.nodes = [node for node in self.nodes if node not in inlined]

    def group_products(self, candidates: set[Node]) -> None:
        """In a sum of products and other values, sum the products first: they share a reduction.

        `candidates` are the nodes that may be wide, and the new sums join them.
        """
        nodes = []
        for node in self.nodes:
            if node.is_sum and node not in candidates:
                wide = [term for term in node.terms if term[1] in candidates]
                if len(wide) > 1:
                    nodes.append(inner := Node(node.type, op.Linear(()), []))
                    inner.terms = wide
                    rest = [term for term in node.terms if term[1] not in candidates]
                    node.terms = [(node.field.one, inner), *rest]
                    candidates.add(inner)
            nodes.append(node)
        self.nodes = nodes

    def split_sums(self) -> None:
        """Take a sum part by part if only its parts are read, and other sums may absorb them."""
        consumers = self.consumers()

        for total in [node for node in reversed(self.nodes) if node.is_sum]:
            parts = consumers[total]
            absorbed = any(reader.is_sum for part in parts for reader in consumers[part])
            only_parts = all(isinstance(part.operation, op.Part) for part in parts)
            if total in self.results or not absorbed or not only_parts:
                continue
            start = self.nodes.index(total)
            self.nodes.remove(total)
            for operand in total.operands:
                consumers[operand].remove(total)

            def part_of(operand: Node, index: int, kind: Type, start: int = start) -> Node:
                """A node for this part, which comes no later than the sum did."""
                known = (node for node in consumers[operand] if node.operation == op.Part(index))
                if (node := next(known, None)) is None:
                    consumers[operand].append(node := Node(kind, op.Part(index), [operand]))
                    consumers[node] = []
                elif self.nodes.index(node) < start:
                    return node
                else:
                    self.nodes.remove(node)
                self.nodes.insert(start, node)
                return node

            parts[0].equations = total.equations + parts[0].equations
            for part in parts:
                assert isinstance(part.operation, op.Part)
                row = part.operation.index
                part.terms = [
                    (entry, part_of(operand, column, part.type))
                    for factor, operand in total.terms
                    for column, entry in enumerate(product_matrix(factor)[row])
                    if entry
                ]
                for operand in part.operands:
                    consumers[operand].append(part)


def _substitute(terms: Terms, inner: Node) -> Terms:
    """The terms of a sum, with those of `inner` in its place."""
    total: dict[Node, Element] = {}
    for factor, operand in terms:
        for scale, node in inner.terms if operand is inner else [(inner.field.one, operand)]:
            total[node] = total.get(node, inner.field.zero) + factor * scale
    return [(factor, node) for node, factor in total.items()]

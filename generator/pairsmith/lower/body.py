"""The calls that compute one formula, once it is known which of its values are wide.

The nodes are visited in the order of the trace. Each becomes a call of a routine that is made on
request for just what is known of its operands, and range analysis then runs that call, so that the
next choice has exact bounds to go by. Three things are decided here:

- A sum is left uncorrected if its magnitude is one that all its readers accept.
- A product calls the variant for the magnitudes of its operands.
- A wide value gets the cheapest reduction that takes its interval, when it is first read narrow.

In `(a + b)*(c + d) - e*f`, both sums stay uncorrected with magnitude 2, both products and their
difference are wide, and there is one reduction.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pairsmith.algebra.field import Element
from pairsmith.check.routines.ranges import Ranges, RangeValue
from pairsmith.errors import CheckError
from pairsmith.ir import value as op
from pairsmith.ir.routine import Primitive, Routine, Storage, Wide, cell_count, cells_of_part
from pairsmith.ir.trace import Call, Function, Result
from pairsmith.lower.constants import Constants
from pairsmith.lower.graph import Graph, Node
from pairsmith.lower.naming import Use
from pairsmith.lower.products import Products
from pairsmith.lower.slots import Object, Reference, StackPlan
from pairsmith.lower.strategy import Strategy
from pairsmith.lower.sums import Mode, Summand, Sums

_PRIMITIVES = {
    op.Invert: Primitive.INVERT,
    op.IsZero: Primitive.IS_ZERO,
    op.Select: Primitive.SELECT,
}


class Callees(Protocol):
    """Where a body gets the routines and the constants that it uses."""

    strategy: Strategy
    ranges: Ranges
    sums: Sums
    products: Products
    constants: Constants
    # What the tower's own constants are called.
    roles: Mapping[Element, str]

    def routine(self, function: Function, magnitudes: Sequence[int], wide: bool) -> Routine:
        """Another formula, lowered for inputs of these magnitudes."""

    def growth(self, product: Node) -> int:
        """By how much the uncorrected sums inside a product multiply its operands' magnitude."""


class WideOverflowError(Exception):
    """A node's wide value may not fit its words."""

    def __init__(self, node: Node) -> None:
        super().__init__(node.name)
        self.node = node


@dataclass(frozen=True)
class _Stored:
    """A value in memory, with what range analysis knows of each coefficient."""

    where: Reference
    cells: list[RangeValue]


@dataclass
class Body:
    """One attempt at a formula's calls, which `build` adds to `stack`.

    `wide` holds the nodes to compute wide, and `corrected` the products whose operands must be
    below the storage bound.
    """

    callees: Callees
    graph: Graph
    stack: StackPlan
    wide: Collection[Node]
    corrected: Collection[Node]

    def __post_init__(self) -> None:
        self.strategy, self.ranges = self.callees.strategy, self.callees.ranges
        self.consumers = self.graph.consumers()
        self.use = Use(self.graph.name, {**self.callees.roles, **self.graph.roles})
        self.wide_result = isinstance(self.stack.outputs[0].type, Wide)
        self.accepted = self._accepted_magnitudes()
        # By node, and by whether it is the wide value or the narrow one.
        self.values: dict[tuple[Node, bool], _Stored] = {}
        self.call_results: dict[Node, list[_Stored]] = {}
        # The greatest magnitude that reaches a product in Fp.
        self.peak = 1

    def build(self, magnitudes: Sequence[int]) -> None:
        """Make the calls, for inputs of these magnitudes, or raise `WideOverflowError`."""
        inputs = zip(self.graph.inputs, self.stack.inputs, magnitudes, strict=True)
        for node, given, magnitude in inputs:
            bound = magnitude * self.strategy.storage_bound
            cells = self.ranges.unknowns(bound, cell_count(node.type))
            self.values[node, False] = _Stored(Reference(given), cells)
        for node in self.graph.nodes:
            if isinstance(node.operation, op.Known):
                continue
            # A product that is only read narrow is one call, with its reduction inside.
            read_wide = node in self.wide and self._is_read_wide(node)
            self._value(node, read_wide or (node in self.wide and not node.is_product))
            # A reduction waits only if it writes a result: then fewer inputs are left to read.
            if node in self.wide and not read_wide and not self._is_only_returned(node):
                self._value(node, False)
        for node, out in zip(self.graph.results, self.stack.outputs, strict=True):
            self.stack.place(self._value(node, self.wide_result).where, Reference(out), out.type)

    def _is_read_wide(self, node: Node) -> bool:
        if self.wide_result and node in self.graph.results:
            return True
        return any(r in self.wide and not r.is_product for r in self.consumers[node])

    def _is_only_returned(self, node: Node) -> bool:
        return all(
            isinstance(reader.operation, op.Join) and self._is_only_returned(reader)
            for reader in self.consumers[node]
        )

    def _accepted_magnitudes(self) -> dict[Node, int]:
        """For each node, the greatest magnitude that all its readers accept. Sums accept any."""
        profile, greatest = self.strategy.profile, self.strategy.greatest_magnitude
        accepted: dict[Node, int] = {}
        for node in reversed(self.graph.nodes) if profile.lazy_reduction else ():
            limits = [1 if node in self.graph.results else greatest]
            for reader in self.consumers[node]:
                if reader.is_layout:
                    limits.append(accepted[reader])
                elif reader.is_product and reader not in self.corrected:
                    room = max(1, greatest // self.callees.growth(reader))
                    limits.append(min(room, profile.operand_magnitude))
                elif not reader.is_sum:
                    limits.append(1)
            accepted[node] = min(limits)
        return accepted

    def _magnitude(self, value: _Stored) -> int:
        return self.ranges.hull(value.cells)[1] // self.strategy.storage_bound + 1

    def _value(self, node: Node, wide: bool) -> _Stored:
        """The node's wide or narrow value, which is computed now if it has not been yet."""
        if (node, wide) in self.values:
            return self.values[node, wide]
        if node.vanishes:
            return self._primitive(Primitive.CLEAR, node, [], wide)
        if isinstance(node.operation, op.Known):
            # Not kept: the proof of ranges does not know that two reads of a constant agree.
            element, name = node.operation.element, node.operation.name or node.name
            variable = self.callees.constants.variable(element, name, self.graph.name)
            where = Reference(Object(node.type, variable=variable))
            return _Stored(where, [self.ranges.constant(c) for c in element.coeffs])
        if unreduced := self.values.get((node, True)):
            routine = self.callees.products.reduction(node.field, self.ranges.hull(unreduced.cells))
            if routine is None:
                raise WideOverflowError(node)
            self.values[node, wide] = self._call(routine, node, [unreduced])[0]
        else:
            self.values[node, wide] = self._compute(node, wide)
        return self.values[node, wide]

    def _compute(self, node: Node, wide: bool) -> _Stored:
        operands = [self._value(operand, wide and not node.is_product) for operand in node.operands]
        match node.operation:
            case op.Part(index):
                cells = operands[0].cells[cells_of_part(node.operands[0].type, index)]
                return _Stored(operands[0].where.part(index), cells)
            case op.Join():
                joined = Reference(Object(_storage(node, wide), node.name))
                for i, (part, value) in enumerate(zip(node.operands, operands, strict=True)):
                    self.stack.place(value.where, joined.part(i), _storage(part, wide))
                return _Stored(joined, [cell for value in operands for cell in value.cells])
            case op.Linear():
                return self._sum(node, operands, wide)
            case op.Multiply() | op.Square():
                return self._product(node, operands, wide)
            case Result(index):
                return self.call_results[node.operands[0]][index]
            case op.Logic(name):
                return self._primitive(Primitive(name), node, operands)
        if node.formula is None:
            return self._primitive(_PRIMITIVES[type(node.operation)], node, operands)
        times = node.operation.times if isinstance(node.operation, Call) else 1
        routine = self.callees.routine(node.formula, (), False)
        self.call_results[node] = self._call(routine, node, operands, times)
        return self.call_results[node][0]

    def _sum(self, node: Node, operands: list[_Stored], wide: bool) -> _Stored:
        sums, lazy = self.callees.sums, self.strategy.profile.lazy_reduction
        pairs = [
            (Summand(factor, 1 if wide else self._magnitude(value)), value)
            for factor, value in zip(node.factors, operands, strict=True)
        ]
        if not lazy and node.factors == (node.field(2),):
            pairs = [(Summand(node.field.one), operands[0])] * 2
        pairs.sort(key=lambda pair: pair[0].order)
        terms = tuple(term for term, _ in pairs)
        if terms == (Summand(node.field.one),):
            return operands[0]
        if wide:
            mode = Mode.WIDE
        elif lazy and sums.raw_magnitude(terms) <= self.accepted[node]:
            mode = Mode.RAW
        else:
            mode = Mode.MODULAR
        routine = sums.routine(terms, mode, self.use)
        return self._call(routine, node, [value for _, value in pairs])[0]

    def _product(self, node: Node, operands: list[_Stored], wide: bool) -> _Stored:
        if node.formula is None and len(operands) == 1 and not self.strategy.profile.square_kernels:
            operands = operands * 2
        if node.operands[-1].type == node.type:
            # The larger operand comes first, which halves the number of variants.
            operands = sorted(operands, key=self._magnitude, reverse=True)
        magnitudes = tuple(map(self._magnitude, operands))
        if node.formula is None:
            routine = self.callees.products.routine(magnitudes, wide)
        else:
            routine = self.callees.routine(node.formula, magnitudes, wide)
        self.peak = max(self.peak, max(magnitudes) * self.callees.growth(node))
        try:
            return self._call(routine, node, operands)[0]
        except CheckError:
            # A wide product may reduce something inside, in a range that was chosen for operands
            # that are single unknowns. Products of uncorrected sums have looser bounds than that.
            if not wide or node in self.corrected:
                raise
            raise WideOverflowError(node) from None

    def _note(self, node: Node) -> str:
        """The node's equations, unless it is wide already and the call only reduces it."""
        return "" if (node, True) in self.values else "; ".join(node.equations)

    def _call(
        self, callee: Routine, node: Node, inputs: list[_Stored], times: int = 1
    ) -> list[_Stored]:
        outputs = [
            Object(out.type, None if i else node.name) for i, out in enumerate(callee.outputs)
        ]
        references = self.stack.add(
            callee, outputs, [value.where for value in inputs], self._note(node), times
        )
        results = self.ranges.call(callee, [value.cells for value in inputs])
        return [_Stored(*pair) for pair in zip(references, results, strict=True)]

    def _primitive(
        self, which: Primitive, node: Node, inputs: list[_Stored], wide: bool = False
    ) -> _Stored:
        out = Object(_storage(node, wide), node.name)
        (where,) = self.stack.add(which, [out], [value.where for value in inputs], self._note(node))
        cells = [value.cells for value in inputs]
        return _Stored(where, self.ranges.primitive(which, cells, cell_count(node.type)))


def _storage(node: Node, wide: bool) -> Storage:
    return Wide(node.field) if wide else node.type

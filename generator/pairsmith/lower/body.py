"""One traced formula as a list of calls, with its reductions and corrections decided."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pairsmith.check.routines.ranges import Polynomial
from pairsmith.errors import CheckError
from pairsmith.ir import value as op
from pairsmith.ir.routine import Place, Primitive, Routine, Storage, Variable, Wide, cell_count
from pairsmith.ir.trace import Call, Result
from pairsmith.ir.types import FLAG
from pairsmith.lower.graph import Graph, Node
from pairsmith.lower.slots import Layout, Object, Reference
from pairsmith.lower.sums import Mode, Term

if TYPE_CHECKING:
    from pairsmith.lower.lowering import Lowering

_PRIMITIVES = {
    op.Invert: Primitive.INVERT,
    op.IsZero: Primitive.IS_ZERO,
    op.Select: Primitive.SELECT,
}


class CrampedError(Exception):
    """A node's wide value may not fit its words."""

    def __init__(self, node: Node) -> None:
        super().__init__(node.name)
        self.node = node


@dataclass(frozen=True)
class Held:
    """A value in memory, with what range analysis knows of each coefficient."""

    where: Reference
    cells: list[Polynomial]


class Body:
    """`wide` holds the nodes to compute wide, and `corrected` the products with no raw operand."""

    def __init__(
        self,
        lowering: Lowering,
        graph: Graph,
        wide: set[Node],
        layout: Layout,
        corrected: set[Node],
    ) -> None:
        self.lowering = lowering
        self.ranges = lowering.ranges
        self.graph = graph
        self.wide = wide
        self.layout = layout
        self.consumers = graph.consumers()
        self.wide_result = isinstance(layout.outputs[0].type, Wide)
        self.corrected = corrected
        self.allowances = self._allowances()
        self.forms: dict[tuple[Node, bool], Held] = {}
        self.later_results: dict[Node, list[Held]] = {}
        # The highest level that reaches a product in Fp.
        self.peak = 1

    def build(self, levels: tuple[int, ...]) -> None:
        for node, given, level in zip(self.graph.inputs, self.layout.inputs, levels, strict=True):
            cells = self.ranges.unknowns(level * self.ranges.storage_bound, cell_count(node.type))
            self.forms[node, False] = Held(Reference(given), cells)
        for node in self.graph.nodes:
            if isinstance(node.operation, op.Known):
                continue
            self.form(node, node in self.wide and (not node.is_product or self._read_wide(node)))
            # A reduction waits only if it writes a result: then fewer inputs are left to read.
            if node in self.wide and not self._read_wide(node) and not self._only_returned(node):
                self.form(node, False)
        for node, out in zip(self.graph.results, self.layout.outputs, strict=True):
            self.layout.settle(self.form(node, self.wide_result).where, Reference(out), out.type)

    def _read_wide(self, node: Node) -> bool:
        readers = (reader for reader in self.consumers[node] if not reader.is_product)
        return any(r in self.wide for r in readers) or (
            self.wide_result and node in self.graph.results
        )

    def _only_returned(self, node: Node) -> bool:
        return all(
            isinstance(reader.operation, op.Join) and self._only_returned(reader)
            for reader in self.consumers[node]
        )

    def _allowances(self) -> dict[Node, int]:
        """The highest level, in multiples of the resting bound, that all readers of a node take."""
        allowances: dict[Node, int] = {}
        for node in reversed(self.graph.nodes):
            taken = [1 if node in self.graph.results else self.lowering.highest_level]
            for reader in self.consumers[node]:
                if reader.is_layout:
                    taken.append(allowances[reader])
                elif reader.is_product and reader not in self.corrected:
                    taken.append(self.lowering.capacity(reader))
                elif not reader.is_sum:
                    taken.append(1)
            allowances[node] = min(taken)
        return allowances

    def level(self, value: Held) -> int:
        return self.ranges.hull(value.cells)[1] // self.ranges.storage_bound + 1

    def form(self, node: Node, wide: bool) -> Held:
        if (node, wide) in self.forms:
            return self.forms[node, wide]
        if node.vanishes:
            return self._primitive(Primitive.CLEAR, node, [], wide)
        if isinstance(node.operation, op.Known):
            # Not kept: the proof of ranges does not know that two reads of a constant agree.
            return self._compute(node, wide)
        if not wide and (node, True) in self.forms:
            unreduced = self.forms[node, True]
            routine = self.lowering.products.reduction(
                node.field, self.ranges.hull(unreduced.cells)
            )
            if routine is None:
                raise CrampedError(node)
            self.forms[node, wide] = self._call(routine, node, [unreduced])[0]
        else:
            self.forms[node, wide] = self._compute(node, wide)
        return self.forms[node, wide]

    def _compute(self, node: Node, wide: bool) -> Held:
        operands = [self.form(operand, wide and not node.is_product) for operand in node.operands]
        match node.operation:
            case op.Known(element, name):
                where = Object(
                    node.type, variable=self.lowering.constants.variable(element, name or node.name)
                )
                return Held(Reference(where), [self.ranges.constant(c) for c in element.coeffs])
            case op.Part(index):
                span = Place(Variable("", node.operands[0].type), (index,)).cells
                return Held(
                    operands[0].where.part(index), operands[0].cells[span.start : span.stop]
                )
            case op.Join():
                whole = Reference(Object(_storage(node, wide), node.name))
                for i, (part, held) in enumerate(zip(node.operands, operands, strict=True)):
                    self.layout.settle(held.where, whole.part(i), _storage(part, wide))
                return Held(whole, [cell for held in operands for cell in held.cells])
            case op.Linear():
                return self._sum(node, operands, wide)
            case op.Multiply() | op.Square():
                return self._product(node, operands, wide)
            case Result(index):
                return self.later_results[node.operands[0]][index]
            case op.Logic(name):
                return self._primitive(Primitive(name), node, operands)
        if node.formula is None:
            return self._primitive(_PRIMITIVES[type(node.operation)], node, operands)
        times = node.operation.times if isinstance(node.operation, Call) else 1
        routine = self.lowering.routine(node.formula)
        self.later_results[node] = self._call(routine, node, operands, times)
        return self.later_results[node][0]

    def _sum(self, node: Node, operands: list[Held], wide: bool) -> Held:
        sums, strategy = self.lowering.sums, self.lowering.strategy
        pairs = [
            (Term(factor, 1 if wide else self.level(held)), held)
            for (factor, _), held in zip(node.terms, operands, strict=True)
        ]
        if strategy.basic and len(pairs) == 1 and pairs[0][0].factor == 2:
            pairs = [(Term(node.field.one), operands[0])] * 2
        pairs.sort(key=lambda pair: pair[0].order)
        terms = tuple(term for term, _ in pairs)
        if terms == (Term(node.field.one),):
            return operands[0]
        mode = Mode.WIDE if wide else Mode.MODULAR
        if not wide and not strategy.basic:
            fits = (
                sums.raw_bound(node.field, terms) <= self.allowances[node] * strategy.storage_bound
            )
            mode = Mode.RAW if fits else mode
        routine = sums.routine(node.field, terms, mode)
        return self._call(routine, node, [held for _, held in pairs])[0]

    def _product(self, node: Node, operands: list[Held], wide: bool) -> Held:
        if node.formula is None and len(operands) == 1 and not self.lowering.strategy.squares:
            operands = operands * 2
        if node.operands[-1].type == node.type:
            operands = sorted(operands, key=lambda held: -self.level(held))
        levels = tuple(map(self.level, operands))
        if node.formula is None:
            routine = self.lowering.products.routine(levels, wide)
        else:
            routine = self.lowering.routine(node.formula, levels, wide)
        self.peak = max(self.peak, max(levels) * self.lowering.growth(node))
        try:
            return self._call(routine, node, operands)[0]
        except CheckError:
            # A wide product may reduce something inside, in a range that was chosen for operands
            # that are single unknowns. Products of raw sums have looser bounds than that.
            if not wide or node in self.corrected:
                raise
            raise CrampedError(node) from None

    def _call(self, callee: Routine, node: Node, inputs: list[Held], times: int = 1) -> list[Held]:
        outputs = [
            Object(out.type, None if i else node.name) for i, out in enumerate(callee.outputs)
        ]
        places = self.layout.add(callee, outputs, [held.where for held in inputs], times)
        results = self.ranges.call(callee, [held.cells for held in inputs])
        return [Held(*pair) for pair in zip(places, results, strict=True)]

    def _primitive(
        self, which: Primitive, node: Node, inputs: list[Held], wide: bool = False
    ) -> Held:
        out = Object(_storage(node, wide), node.name)
        (place,) = self.layout.add(which, [out], [held.where for held in inputs])
        size = 1 if node.type == FLAG else cell_count(node.type)
        return Held(place, self.ranges.primitive(which, [held.cells for held in inputs], size))


def _storage(node: Node, wide: bool) -> Storage:
    return Wide(node.field) if wide else node.type

"""Routines in lanes as C functions. They differ from scalar ones in their calls of kernels.

Where sums and products treat each vector apart, a run of them becomes one loop over the vectors.
That takes a fraction of the code, and leaves a compiler registers enough. A routine with a wide
result is all one run, so it is called from its caller's loop.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import indent
from typing import ClassVar

from pairsmith import c_text
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.c.routines import Printer, annotated
from pairsmith.ir.lanes.kernel import QUEUE, Kind, LaneKernel
from pairsmith.ir.lanes.representation import Representation
from pairsmith.ir.routine import Primitive, Routine, Statement, Wide, cell_count
from pairsmith.ir.types import FLAG

# The vectors that a compiler may spill in any routine with kernels in it: one for each register.
_SPILLED = 32


def lane_printer(representation: Representation) -> type[Printer]:
    class _Bound(_LanePrinter):
        stem = f"{representation.stem}_"
        lanes = representation

    return _Bound


class _LanePrinter(Printer):
    lanes: ClassVar[Representation]

    @property
    def kernels(self) -> list[LaneKernel]:
        return [s.callee for s in self.routine.body if isinstance(s.callee, LaneKernel)]

    def parameters(self) -> list[str]:
        return ["size_t i"] * self.routine.is_wide + super().parameters()

    def outline(self, opening: Opening) -> Outline:
        """Kernels are inlined, so the inputs may be spilled too, and the lists of outputs."""
        outline = super().outline(opening)
        if not self.kernels:
            return outline
        inputs = sum(cell_count(given.type) for given in self.routine.inputs)
        vectors = 1 if self.lanes.by_vector else self.lanes.vectors
        listed = sum(len(each.outputs) for each in self.kernels if each.kind is Kind.REDUCE)
        spills = Declaration("vec", 0, (_SPILLED + inputs * vectors,))
        lists = Declaration("uintptr_t", 0, (listed,))
        return replace(outline, declarations=[*outline.declarations, spills, lists])

    def cost(self) -> str:
        """Of the routine's own statements."""
        kernels = self.kernels
        products = sum(-(-len(k.inputs) // 2) for k in kernels if k.kind in (Kind.DOT, Kind.SQUARE))
        reductions = sum(len(each.inputs) for each in kernels if each.kind is Kind.REDUCE)
        if not products or any(callee.function for callee in self.routine.callees):
            return ""
        return f"{products} mul, {reductions} reduced in Fp"

    def declared_names(self) -> dict[str, list[str]]:
        by_type, wide = super().declared_names(), self.type_name(Wide(self.lanes.field))
        names = by_type.get(wide, [])
        if length := sum(name.startswith(f"{QUEUE}[") for name in names):
            by_type[wide] = [*names[:-length], f"{QUEUE}[{length}]"]
        return by_type

    def statements(self) -> list[str]:
        if self.routine.is_wide:
            return self._for_one_vector(self.routine.body, depth=1)
        lines = []
        for in_loop, run in self._runs():
            if in_loop:
                lines.append(f"for (size_t i = 0; i < {self.stem.upper()}VECTORS; i++) {{")
                lines += [
                    indent(line, c_text.INDENT) for line in self._for_one_vector(run, depth=2)
                ]
                lines.append("}")
            else:
                # A reduction's comment would name only the first of its results.
                notes = ["" if _is_reduction(each.callee) else each.note for each in run]
                lines += map(annotated, map(self.statement, run), notes)
        return lines

    def statement(self, statement: Statement) -> str:
        if _is_copy(statement) or isinstance(statement.callee, LaneKernel):
            return self._call(statement, [], depth=1)
        return super().statement(statement)

    def _runs(self) -> Iterator[tuple[bool, list[Statement]]]:
        """Each with whether it is a loop. A copy joins one only if that saves starting another."""
        body = self.routine.body
        by_vector = [self.lanes.by_vector and _is_by_vector(each) for each in body]
        for at in (at for at, each in enumerate(body) if at and _is_copy(each)):
            after = next((i for i in range(at, len(body)) if not _is_copy(body[i])), at)
            by_vector[at] = by_vector[at - 1] and by_vector[after]
        for in_loop, run in groupby(zip(by_vector, body, strict=True), key=lambda pair: pair[0]):
            yield in_loop, [statement for _, statement in run]

    def _for_one_vector(self, run: Sequence[Statement], depth: int) -> list[str]:
        if not all(_is_by_vector(each) or _is_copy(each) for each in run):
            raise ValueError(f"{self.routine.name} does not treat each vector apart")
        columns = depth * len(c_text.INDENT)
        return [annotated(self._call(each, ["i"], depth), each.note, columns) for each in run]

    def _call(self, statement: Statement, index: list[str], depth: int) -> str:
        callee, name = statement.callee, self.callee_name(statement)
        outputs = list(map(self.address, statement.outputs))
        inputs = list(map(self.address, statement.inputs))
        if _is_copy(statement):
            name = f"{self.stem.upper()}COPY" if index else "LANES_COPY"
        elif isinstance(callee, LaneKernel) and callee.multiples:
            inputs = [f"{c}, {term}" for c, term in zip(callee.multiples, inputs, strict=True)]
            if callee.kind is Kind.SUM:
                inputs += [str(callee.offset), *["TIDY" if callee.tidy else "UNTIDY"] * bool(index)]
        elif _is_reduction(callee) and self.lanes.interleaved > 1:
            if inputs != [f"&{QUEUE}[{i}]" for i in range(len(inputs))]:
                raise ValueError(f"{self.routine.name} does not reduce its queue in order")
            outputs[0] = f"({self.type_name(self.lanes.field)} *[]){{{outputs[0]}"
            outputs[-1] += "}"
            inputs = [QUEUE, str(len(inputs))]
        return c_text.call(f"{name}(", index + outputs + inputs, ");", depth * len(c_text.INDENT))


def _is_reduction(callee: Routine | Primitive) -> bool:
    return isinstance(callee, LaneKernel) and callee.kind is Kind.REDUCE


def _is_copy(statement: Statement) -> bool:
    return statement.callee is Primitive.COPY and statement.outputs[0].type != FLAG


def _is_by_vector(statement: Statement) -> bool:
    callee = statement.callee
    if isinstance(callee, LaneKernel):
        return callee.kind is not Kind.REDUCE
    return isinstance(callee, Routine) and callee.is_wide

"""Routines in lanes as C functions. They differ from scalar ones in their calls of kernels."""

from dataclasses import replace
from typing import ClassVar

from pairsmith import c_text
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.c.routines import Printer
from pairsmith.ir.lanes.kernel import Kind, LaneKernel, Pending
from pairsmith.ir.lanes.representation import Representation
from pairsmith.ir.routine import Primitive, Statement, cell_count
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

    def outline(self, opening: Opening) -> Outline:
        """Kernels are inlined, so the inputs may be spilled too, and the lists of outputs."""
        outline = super().outline(opening)
        if not self.kernels:
            return outline
        inputs = sum(cell_count(given.type) for given in self.routine.inputs)
        listed = sum(len(each.outputs) for each in self.kernels if each.kind is Kind.FINISH)
        spills = Declaration("vec", 0, (_SPILLED + inputs * self.lanes.vectors,))
        lists = Declaration("uintptr_t", 0, (listed,))
        return replace(outline, declarations=[*outline.declarations, spills, lists])

    def cost(self) -> str:
        """Of the routine's own statements."""
        kernels = self.kernels
        products = sum(-(-len(k.inputs) // 2) for k in kernels if k.kind in (Kind.DOT, Kind.SQUARE))
        reductions = sum(each.kind in (Kind.REDUCE, Kind.BEGIN) for each in kernels)
        if not products or any(callee.function for callee in self.routine.callees):
            return ""
        return f"{products} mul, {reductions} reduced in Fp"

    def declared_names(self) -> dict[str, list[str]]:
        by_type = super().declared_names()
        if queue := by_type.get(pending := self.type_name(Pending(self.lanes.field))):
            by_type[pending] = [f"queue[{len(queue)}]"]
        return by_type

    def statement(self, statement: Statement) -> str:
        callee, outputs = statement.callee, list(map(self.address, statement.outputs))
        inputs = list(map(self.address, statement.inputs))
        if callee is Primitive.COPY and statement.outputs[0].type != FLAG:
            return f"LANES_COPY({outputs[0]}, {inputs[0]});"
        if not isinstance(callee, LaneKernel):
            return super().statement(statement)
        arguments = outputs + inputs
        if callee.multiples:
            terms = zip(callee.multiples, inputs, strict=True)
            arguments = [*outputs, *(f"{multiple}, {term}" for multiple, term in terms)]
        if callee.kind is Kind.SUM:
            arguments += [str(callee.offset), "TIDY" if callee.tidy else "UNTIDY"]
        if callee.kind is Kind.FINISH:
            if inputs != [f"&queue[{i}]" for i in range(len(inputs))]:
                raise ValueError(f"{self.routine.name} finishes reductions out of their order")
            outputs[0] = f"({self.type_name(self.lanes.field)} *[]){{{outputs[0]}"
            arguments = ["queue", str(len(inputs)), *outputs[:-1], f"{outputs[-1]}}}"]
        return c_text.call(f"{self.callee_name(statement)}(", arguments, ");", indent=4)

"""Running lowered routines on symbolic values, one for each Fp coefficient in memory."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel, Slot, Step
from pairsmith.ir.kernel import inputs as step_inputs
from pairsmith.ir.routine import Place, Primitive, Routine, Statement, cell_count

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class View(Generic[T]):
    """Some cells of an object."""

    memory: list[T | None]
    cells: range

    @staticmethod
    def of(values: Sequence[T | None]) -> "View[T]":
        return View(list(values), range(len(values)))

    def narrowed(self, cells: range) -> "View[T]":
        return View(self.memory, self.cells[cells.start : cells.stop])

    def read(self) -> list[T]:
        values = [value for i in self.cells if (value := self.memory[i]) is not None]
        if len(values) < len(self.cells):
            raise CheckError("a value is read before it is written")
        return values

    def write(self, values: Sequence[T]) -> None:
        for i, value in zip(self.cells, values, strict=True):
            self.memory[i] = value

    def overlaps(self, other: "View[T]") -> bool:
        mine, theirs = self.cells, other.cells
        return self.memory is other.memory and mine.start < theirs.stop and theirs.start < mine.stop


class Replay(ABC, Generic[T]):
    """Subclasses say what a value is."""

    @abstractmethod
    def constant(self, coefficient: int) -> T: ...

    @abstractmethod
    def step(self, step: Step, operands: list[T]) -> T: ...

    @abstractmethod
    def primitive(self, which: Primitive, inputs: list[list[T]], count: int) -> list[T]:
        """The `count` cells of the result."""

    @abstractmethod
    def summary(self, callee: Routine, times: int, inputs: list[list[T]]) -> list[list[T]] | None:
        """A call's results, or None to follow it into the callee."""

    def results(self, routine: Routine, inputs: Sequence[Sequence[T]]) -> list[list[T]]:
        """Run the routine's own body or steps, with every parameter apart."""
        outputs = [View[T].of([None] * cell_count(out.type)) for out in routine.outputs]
        self.run(routine, outputs, [View.of(cells) for cells in inputs])
        return [view.read() for view in outputs]

    def run(self, routine: Routine, outputs: list[View[T]], inputs: list[View[T]]) -> None:
        if routine.kernel:
            self._run_kernel(routine.kernel, outputs + inputs)
            return
        views = dict(zip(routine.outputs + routine.inputs, outputs + inputs, strict=True))
        views |= {local: View.of([None] * cell_count(local.type)) for local in routine.locals}

        def view(place: Place) -> View[T]:
            if (value := place.variable.value) is not None:
                return View.of([self.constant(value.coeffs[i]) for i in place.cells])
            return views[place.variable].narrowed(place.cells)

        writable = {*routine.outputs, *routine.locals}
        for statement in routine.body:
            if any(place.variable not in writable for place in statement.outputs):
                raise CheckError(f"{routine.name} writes to an input")
            self._call(statement, [*map(view, statement.outputs)], [*map(view, statement.inputs)])

    def _call(self, statement: Statement, outputs: list[View[T]], inputs: list[View[T]]) -> None:
        callee = statement.callee
        _check_arguments(statement, outputs, inputs)
        values = [view.read() for view in inputs]
        if isinstance(callee, Primitive):
            outputs[0].write(self.primitive(callee, values, len(outputs[0].cells)))
        elif (results := self.summary(callee, statement.times, values)) is not None:
            for view, cells in zip(outputs, results, strict=True):
                view.write(cells)
        else:
            for turn in range(statement.times):
                self.run(callee, outputs, outputs if turn else inputs)

    def _run_kernel(self, kernel: Kernel, arguments: list[View[T]]) -> None:
        views = {b.name: view for b, view in zip(kernel.parameters, arguments, strict=True)}
        views |= {buffer.name: View.of([None] * len(buffer.members)) for buffer in kernel.scratch}

        def view(slot: Slot) -> View[T]:
            return views[slot.buffer.name].narrowed(range(slot.index, slot.index + 1))

        for step in kernel.steps:
            operands = [view(slot).read()[0] for slot in step_inputs(step)]
            view(step.out).write([self.step(step, operands)])


def _check_arguments(statement: Statement, outputs: list[View[T]], inputs: list[View[T]]) -> None:
    callee = statement.callee
    shareable = [True] * len(inputs)
    if isinstance(callee, Routine):
        given = [place.type for place in statement.outputs + statement.inputs]
        if given != [parameter.type for parameter in callee.outputs + callee.inputs]:
            raise CheckError(f"{callee.name} is called with the wrong types")
        shareable = [parameter.name not in callee.no_alias for parameter in callee.inputs]
    for position, out in enumerate(outputs):
        clashes = [out.overlaps(other) for other in outputs[:position]] + [
            out.overlaps(view) and not (may_share and out.cells == view.cells)
            for view, may_share in zip(inputs, shareable, strict=True)
        ]
        if any(clashes):
            raise CheckError(f"the arguments of {callee.name} overlap in a way that it forbids")

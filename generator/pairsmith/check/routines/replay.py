"""An interpreter of lowered routines, on which both of their proofs are built.

Memory is modelled as cells, one for each Fp coefficient. A replay runs a routine's statements, or
its kernel's steps, in order, on abstract values that a subclass defines: polynomials with bounds
in `Ranges`, and linear forms in `Meanings`. The interpreter itself checks what does not depend on
the values: each call has arguments of the right types that overlap only as its callee permits, no
input is written, and no cell is read before it is written.

Aliasing is real here: an output that is passed as an input too has that input's cells, so a result
that is stored too early destroys the input, as it would in C.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from pairsmith.errors import CheckError
from pairsmith.ir import kernel
from pairsmith.ir.kernel import Step
from pairsmith.ir.routine import Location, Primitive, Routine, Statement, Variable, cell_count
from pairsmith.memo import memoized

T = TypeVar("T")

# The pairs of an output and an input, by position, that are the same object in a call.
Aliasing = tuple[tuple[int, int], ...]


class Replay(ABC, Generic[T]):
    """Runs routines on cells of type T. An object is a list of cells."""

    @abstractmethod
    def constant(self, coefficient: int) -> T:
        """The cell that stores this coefficient of a constant."""

    @abstractmethod
    def step(self, step: Step, operands: list[T]) -> T:
        """The result of one step of a kernel."""

    @abstractmethod
    def primitive(self, which: Primitive, inputs: list[list[T]], count: int) -> list[T]:
        """The `count` cells of the result."""

    def call(
        self, callee: Routine, inputs: list[list[T]], times: int = 1, aliasing: Aliasing = ()
    ) -> list[list[T]]:
        """The results of a call, which is repeated in place if `times` is above 1.

        This follows the call. A subclass may instead use what it has proved of the callee.
        """
        results = self.run(callee, inputs, aliasing)
        for _ in range(times - 1):
            results = self.run(callee, results, ((0, 0),))
        return results

    def run(
        self, routine: Routine, inputs: list[list[T]], aliasing: Aliasing = ()
    ) -> list[list[T]]:
        """The results of the routine's own statements or steps."""
        frame = _frame(routine, aliasing)
        memory: dict[int, T] = {cell: self.constant(c) for cell, c in frame.constants.items()}
        for cells, values in zip(frame.inputs, inputs, strict=True):
            memory.update(zip(cells, values, strict=True))
        for step, out, operands in frame.steps:
            memory[out] = self.step(step, [memory[cell] for cell in operands])
        for statement, writes, reads, shared in frame.calls:
            given = [[memory[cell] for cell in cells] for cells in reads]
            if isinstance(statement.callee, Primitive):
                results = [self.primitive(statement.callee, given, len(writes[0]))]
            else:
                results = self.call(statement.callee, given, statement.times, shared)
            for cells, values in zip(writes, results, strict=True):
                memory.update(zip(cells, values, strict=True))
        return [[memory[cell] for cell in cells] for cells in frame.outputs]


class _Call(NamedTuple):
    statement: Statement
    outputs: list[range]
    inputs: list[range]
    aliasing: Aliasing


class _Frame:
    """A routine with every operand turned into the numbers of its cells, for one aliasing.

    Making one checks the routine's use of memory, so that `Replay.run` need not.
    """

    def __init__(self, routine: Routine, aliasing: Aliasing) -> None:
        self._size = 0
        self.outputs = [self._allocate(cell_count(out.type)) for out in routine.outputs]
        self.inputs = [self._allocate(cell_count(given.type)) for given in routine.inputs]
        for out, given in aliasing:
            self.inputs[given] = self.outputs[out]
        self._written = {cell for cells in self.inputs for cell in cells}
        self.constants: dict[int, int] = {}
        self.steps: list[tuple[Step, int, list[int]]] = []
        self.calls: list[_Call] = []
        if routine.kernel:
            self._add_steps(routine.kernel)
        else:
            self._add_calls(routine)
        self._require_written(self.outputs)

    def _allocate(self, count: int) -> range:
        self._size += count
        return range(self._size - count, self._size)

    def _require_written(self, objects: Sequence[Sequence[int]]) -> None:
        if not all(map(self._written.issuperset, objects)):
            raise CheckError("a value is read before it is written")

    def _add_steps(self, code: kernel.Kernel) -> None:
        names = (buffer.name for buffer in code.parameters)
        cells = dict(zip(names, self.outputs + self.inputs, strict=True))
        cells |= {buffer.name: self._allocate(len(buffer.members)) for buffer in code.scratch}
        for step in code.steps:
            if step.out.buffer.role is kernel.Role.INPUT:
                raise CheckError(f"{code.name} writes to an input")
            out, *operands = (
                cells[s.buffer.name][s.index] for s in (step.out, *kernel.inputs(step))
            )
            self._require_written([operands])
            self._written.add(out)
            self.steps.append((step, out, operands))

    def _add_calls(self, routine: Routine) -> None:
        objects: dict[Variable, range] = dict(
            zip(routine.outputs + routine.inputs, self.outputs + self.inputs, strict=True)
        )
        objects |= {local: self._allocate(cell_count(local.type)) for local in routine.locals}
        writable = {*routine.outputs, *routine.locals}

        def cells(location: Location) -> range:
            if (value := location.variable.value) is None:
                return objects[location.variable][location.cells]
            coefficients = value.coeffs[location.cells]
            stored = self._allocate(len(coefficients))
            self.constants.update(zip(stored, coefficients, strict=True))
            self._written.update(stored)
            return stored

        for statement in routine.body:
            if any(location.variable not in writable for location in statement.outputs):
                raise CheckError(f"{routine.name} writes to an input")
            outputs, inputs = [*map(cells, statement.outputs)], [*map(cells, statement.inputs)]
            aliasing = _checked_aliasing(statement, outputs, inputs)
            self._require_written(inputs)
            self._written.update(*outputs)
            self.calls.append(_Call(statement, outputs, inputs, aliasing))


@memoized
def _frame(routine: Routine, aliasing: Aliasing) -> _Frame:
    return _Frame(routine, aliasing)


def _checked_aliasing(statement: Statement, outputs: list[range], inputs: list[range]) -> Aliasing:
    """Which arguments of a call coincide. Any other overlap with an output is an error."""
    callee, forbidden = statement.callee, []
    if isinstance(callee, Routine):
        given = [location.type for location in statement.outputs + statement.inputs]
        if given != [parameter.type for parameter in callee.outputs + callee.inputs]:
            raise CheckError(f"{callee.name} is called with the wrong types")
        forbidden = [j for j, v in enumerate(callee.inputs) if v.name in callee.no_alias]
    aliasing = []
    for i, out in enumerate(outputs):
        for j, other in enumerate(inputs + outputs[:i]):
            if out.start < other.stop and other.start < out.stop:
                if out != other or j in forbidden or j >= len(inputs):
                    raise CheckError(
                        f"the arguments of {callee.name} overlap in a way that it forbids"
                    )
                aliasing.append((i, j))
    return tuple(aliasing)

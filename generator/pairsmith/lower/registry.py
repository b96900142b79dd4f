"""The routines made so far. Equal ones are shared, and small ones become single kernels."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.ir.kernel import Buffer, Kernel, Operand, Role, Slot, Step, Sum
from pairsmith.ir.names import unused_name
from pairsmith.ir.routine import Location, Primitive, Routine, Statement, Variable, Wide, parts_of
from pairsmith.lower.strategy import Strategy

_MOST_PARAMETERS = 6
_MOST_FUSED_DEGREE = 3


class Registry:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self._routines: dict[Hashable, Routine] = {}
        self._names: set[str] = set()

    def buffer(self, variable: Variable, role: Role) -> Buffer:
        kind, strategy = variable.type, self.strategy
        words = strategy.wide_words if isinstance(kind, Wide) else strategy.modulus.limbs
        members = tuple(f"{name}.limbs" for name, _ in parts_of(kind)) or ("limbs",)
        return Buffer(variable.name, role, kind.name, words, members)

    def slots(self, out: Variable, inputs: Sequence[Variable]) -> list[Slot]:
        """The slots of a kernel of one step, the output's first."""
        buffers = [self.buffer(out, Role.OUTPUT), *(self.buffer(v, Role.INPUT) for v in inputs)]
        return [Slot(buffer) for buffer in buffers]

    def add(self, routine: Routine, step: Step | None = None) -> Routine:
        """The routine, or an earlier one that is the same. With `step`, it is that kernel."""
        structure = (routine.outputs, routine.inputs, routine.body, routine.contract)
        key = (*structure, routine.function, step)
        if key not in self._routines:
            routine = replace(routine, name=unused_name(routine.name, self._names))
            if step:
                routine = self._as_kernel(routine, [step])
            elif self._is_fusible(routine):
                routine = self._as_kernel(routine, [self._step(routine, s) for s in routine.body])
            self._routines[key] = routine
        return self._routines[key]

    def _is_fusible(self, routine: Routine) -> bool:
        places = [place for s in routine.body for place in s.outputs + s.inputs]
        variables = [*routine.outputs, *routine.inputs, *(place.variable for place in places)]
        return (
            1 < len(routine.body) <= self.strategy.profile.fused_steps
            and self.strategy.modulus.limbs <= self.strategy.profile.fused_limbs
            and len(routine.outputs) == 1
            and len(routine.inputs) < _MOST_PARAMETERS
            and all(map(_is_low, variables))
            and any(parts_of(variable.type) for variable in variables)
            and not any(parts_of(place.type) for place in places)
            and all(map(_is_one_step, routine.body))
        )

    def _as_kernel(self, routine: Routine, steps: list[Step]) -> Routine:
        parameters = tuple(slot.buffer for slot in self.slots(routine.outputs[0], routine.inputs))
        scratch = tuple(self.buffer(local, Role.SCRATCH) for local in routine.locals)
        modulus, summary = self.strategy.modulus, routine.summary
        kernel = Kernel(routine.name, summary, modulus, parameters, scratch, tuple(steps))
        bounds = (routine.contract.results, *routine.contract.inputs) if routine.contract else ()
        kernel = replace(kernel, no_alias=routine.no_alias, bounds=bounds)
        return replace(routine, locals=(), body=(), kernel=kernel)

    def _step(self, routine: Routine, statement: Statement) -> Step:
        """The statement's one step, on the slots of the routine that makes the call."""

        def slot(place: Location) -> Slot:
            role = Role.SCRATCH if place.variable in routine.locals else Role.INPUT
            role = Role.OUTPUT if place.variable in routine.outputs else role
            return Slot(self.buffer(place.variable, role), place.cells.start)

        slots = [slot(place) for place in statement.outputs + statement.inputs]
        if isinstance(statement.callee, Primitive):
            return Sum(slots[0], ((1, slots[1]),))
        assert statement.callee.kernel
        moved = dict(zip(map(Slot, statement.callee.kernel.parameters), slots, strict=True))
        step: Step = _relocated(statement.callee.kernel.steps[0], moved)
        return step


def _is_low(variable: Variable) -> bool:
    field = variable.type.field if isinstance(variable.type, Wide) else variable.type
    return (
        variable.value is None and isinstance(field, Field) and field.degree <= _MOST_FUSED_DEGREE
    )


def _is_one_step(statement: Statement) -> bool:
    callee = statement.callee
    if isinstance(callee, Primitive):
        return callee is Primitive.COPY
    return statement.times == 1 and callee.kernel is not None and len(callee.kernel.steps) == 1


def _relocated(part: Any, moved: dict[Slot, Slot]) -> Any:
    if isinstance(part, Slot):
        return moved[part]
    if isinstance(part, tuple):
        return tuple(_relocated(item, moved) for item in part)
    if isinstance(part, Step | Operand):
        return replace(part, **{name: _relocated(v, moved) for name, v in vars(part).items()})
    return part

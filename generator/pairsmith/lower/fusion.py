"""Fusion: a routine that only calls kernels of one step becomes one kernel of all those steps."""

from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.ir.kernel import Role, Slot, Sum, with_slots
from pairsmith.ir.routine import Location, Primitive, Routine, Statement, parts_of, value_type
from pairsmith.lower.registry import Registry
from pairsmith.lower.strategy import Strategy

# With the output, as many as are passed in registers.
MOST_KERNEL_INPUTS = 5
_MOST_FUSED_DEGREE = 3


def is_fusible(routine: Routine, strategy: Strategy) -> bool:
    """Whether it is a short operation in Fp2 or Fp3, on coefficients, that reads no constant."""
    profile = strategy.profile
    if strategy.modulus.limbs > profile.fused_limbs:
        return False
    locations = [location for s in routine.body for location in s.outputs + s.inputs]
    types = [value_type(v.type) for v in (*routine.outputs, *routine.inputs, *routine.locals)]
    degrees = [kind.degree for kind in types if isinstance(kind, Field)]
    return (
        1 < len(routine.body) <= profile.fused_steps
        and len(routine.outputs) == 1
        and len(routine.inputs) <= MOST_KERNEL_INPUTS
        and len(degrees) == len(types)
        and 1 < max(degrees) <= _MOST_FUSED_DEGREE
        and not any(parts_of(at.type) or at.variable.value is not None for at in locations)
        and all(map(_is_one_step, routine.body))
    )


def _is_one_step(statement: Statement) -> bool:
    callee = statement.callee
    if isinstance(callee, Primitive):
        return callee is Primitive.COPY
    return statement.times == 1 and callee.kernel is not None and len(callee.kernel.steps) == 1


def fused(routine: Routine, registry: Registry) -> Routine:
    """A fusible routine as a kernel: each callee's step, moved to the slots of its arguments."""
    roles = {routine.outputs[0]: Role.OUTPUT} | dict.fromkeys(routine.locals, Role.SCRATCH)

    def slot(location: Location) -> Slot:
        buffer = registry.buffer(location.variable, roles.get(location.variable, Role.INPUT))
        return Slot(buffer, location.cells.start)

    def step(statement: Statement) -> Any:
        slots = [slot(location) for location in statement.outputs + statement.inputs]
        if isinstance(statement.callee, Routine) and (kernel := statement.callee.kernel):
            arguments = dict(zip(map(Slot, kernel.parameters), slots, strict=True))
            return with_slots(kernel.steps[0], arguments.__getitem__)
        return Sum(slots[0], ((1, slots[1]),))

    return registry.as_kernel(routine, [step(statement) for statement in routine.body])

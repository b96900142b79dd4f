"""Kernels for x86-64 with MULX and ADX, for the System V calling convention."""

from collections.abc import Sequence

from pairsmith.ir.kernel import Kernel, ModularSum, Montgomery, Product, Reduction, Step, Sum
from pairsmith.profile import Profile
from pairsmith.targets.common import steps
from pairsmith.targets.x86 import products, sums
from pairsmith.targets.x86.constants import Constants
from pairsmith.targets.x86.machine import CALLEE_SAVED, Machine

GUARD = (
    "defined(__x86_64__) && defined(__LP64__) && defined(__ADX__) && defined(__BMI2__) \\\n"
    "    && (defined(__ELF__) || defined(__APPLE__))"
)


def write(kernels: Sequence[Kernel], stem: str, profile: Profile) -> str:
    """Straight-line routines and their constants. Size and speed get the same code."""
    if not kernels:
        return ""
    constants = Constants(kernels[0].modulus, stem)
    routines = [_routine(kernel, constants) for kernel in kernels]
    return "\n\n".join([*routines, constants.text("\n".join(routines))])


def _routine(kernel: Kernel, constants: Constants) -> str:
    # A plain sum may be shorter in small pieces than with registers that must be saved.
    only_sums = all(isinstance(step, Sum) for step in kernel.steps)
    budgets = range(0, len(CALLEE_SAVED) + 1, 2) if only_sums else [len(CALLEE_SAVED)]
    lines = min((_body(kernel, constants, budget) for budget in budgets), key=len)
    parameters = ", ".join(f"{buffer.ctype} *{buffer.name}" for buffer in kernel.parameters)
    return "\n".join(
        [
            f"/* {kernel.name}({parameters}) */",
            f"ROUTINE_BEGIN({kernel.name})",
            *(f"    {line}" for line in lines),
            f"ROUTINE_END({kernel.name})",
        ]
    )


def _body(kernel: Kernel, constants: Constants, budget: int) -> list[str]:
    machine = Machine(kernel, constants, budget)
    for index, step in enumerate(kernel.steps):
        later = {slot.buffer for s in kernel.steps[index + 1 :] for slot in steps.arguments(s)}
        machine.comment(steps.formula(step))
        machine.begin_step(step, later)
        _write_step(machine, step)
        machine.end_step(step)
    return machine.finished()


def _write_step(machine: Machine, step: Step) -> None:
    match step:
        case Sum():
            sums.plain_sum(machine, step)
        case ModularSum():
            sums.modular_sum(machine, step)
        case Product():
            products.product(machine, step)
        case Reduction():
            products.reduction(machine, step)
        case Montgomery():
            products.montgomery(machine, step)

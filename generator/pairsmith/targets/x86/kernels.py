"""Kernels for x86-64 with MULX and ADX, for the System V calling convention."""

from collections.abc import Sequence

from pairsmith.ir.kernel import Kernel, ModularSum, Montgomery, Product, Reduction, Step, Sum
from pairsmith.profile import Profile
from pairsmith.targets.common import steps
from pairsmith.targets.target import Assembly
from pairsmith.targets.x86 import products, sums
from pairsmith.targets.x86.constants import Constants
from pairsmith.targets.x86.machine import CALLEE_SAVED, Machine


def write(kernels: Sequence[Kernel], stem: str, profile: Profile) -> Assembly:
    """Straight-line routines and their constants. Size and speed get the same code."""
    constants = Constants(kernels[0].modulus, stem)
    machines = [_shortest(kernel, constants) for kernel in kernels]
    routines = list(map(_routine, kernels, machines))
    text = "\n\n".join([*routines, constants.text("\n".join(routines))])
    return Assembly(text, max(machine.stack_bytes for machine in machines))


def _shortest(kernel: Kernel, constants: Constants) -> Machine:
    # A plain sum may be shorter in small pieces than with registers that must be saved.
    only_sums = all(isinstance(step, Sum) for step in kernel.steps)
    budgets = range(0, len(CALLEE_SAVED) + 1, 2) if only_sums else [len(CALLEE_SAVED)]
    return min((_body(kernel, constants, b) for b in budgets), key=lambda m: len(m.finished()))


def _routine(kernel: Kernel, machine: Machine) -> str:
    lines = machine.finished()
    parameters = ", ".join(f"{buffer.ctype} *{buffer.name}" for buffer in kernel.parameters)
    return "\n".join(
        [
            f"/* {kernel.name}({parameters}) */",
            f"ROUTINE_BEGIN({kernel.name})",
            *(f"    {line}" for line in lines),
            f"ROUTINE_END({kernel.name})",
        ]
    )


def _body(kernel: Kernel, constants: Constants, budget: int) -> Machine:
    machine = Machine(kernel, constants, budget)
    for index, step in enumerate(kernel.steps):
        later = {slot.buffer for s in kernel.steps[index + 1 :] for slot in steps.arguments(s)}
        machine.comment(steps.formula(step))
        machine.begin_step(step, later)
        _write_step(machine, step)
        machine.end_step(step)
    return machine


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

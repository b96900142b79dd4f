"""Kernels as straight-line x86-64 routines. Size and speed get the same code."""

from collections.abc import Sequence

from pairsmith.ir.kernel import Kernel, Product, Slot, Sum, slots
from pairsmith.profile import Profile
from pairsmith.targets.common import stages
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation
from pairsmith.targets.x86 import corrections, products, sums
from pairsmith.targets.x86.emitter import CALLEE_SAVED, Emitter, Limb, cells


def routine(kernel: Kernel, pool: ConstantPool, profile: Profile) -> Assembly:
    # A plain sum may be shorter in small pieces than with registers that must be saved.
    only_sums = all(isinstance(step, Sum) for step in kernel.steps)
    budgets = range(0, len(CALLEE_SAVED) + 1, 2) if only_sums else [len(CALLEE_SAVED)]
    candidates = (_routine(kernel, pool, budget) for budget in budgets)
    return min(candidates, key=lambda written: len(written.lines))


def _routine(kernel: Kernel, pool: ConstantPool, budget: int) -> Assembly:
    code = Emitter(kernel, pool, budget)
    for index, step in enumerate(kernel.steps):
        if len(kernel.steps) > 1:
            code.comment(equation(step, code.pool.prime))
        code.begin_step(step, {slot.buffer for s in kernel.steps[index + 1 :] for slot in slots(s)})
        expansion = stages.expand(kernel.modulus, step)
        value: Sequence[Limb] = ()
        for stage in expansion:
            value = _stage(code, stage, value, step.out, is_last=stage is expansion[-1])
            code.keep_pointers(step.out)
        sums.store(code, value, cells(step.out))
        code.end_step(step)
    return code.finished()


def _stage(
    code: Emitter, stage: stages.Stage, value: Sequence[Limb], out: Slot, is_last: bool
) -> Sequence[Limb]:
    """The stage's value. If it is the last and too long for the registers, that is in `out`."""
    into = cells(out) if is_last else None
    match stage:
        case Sum(_, terms, constant):
            return sums.combine_into(code, cells(out), sums.in_memory(terms), constant)
        case Product(_, left, right):
            return products.product(code, cells(out), left, right)
        case stages.Accumulate(terms, offset, words):
            return sums.combine(code, words, sums.in_memory(terms), offset)
        case stages.SubtractAndRestore():
            return corrections.subtract_and_restore(code, stage, out)
        case stages.Reduce(wide, offset, words):
            return products.reduce(code, cells(wide), words, into, offset)
        case stages.MultiplyAndReduce():
            return products.montgomery(code, stage, out, into)
        case stages.SubtractEstimate():
            return corrections.subtract_estimate(code, stage, value, into)
        case stages.SubtractIfPossible(multiple):
            return corrections.subtract_if_possible(code, multiple, value, cells(out))

"""Kernels as straight-line AArch64 routines. Size and speed get the same code."""

from pairsmith.ir.kernel import Kernel, Product, Sum, slots
from pairsmith.profile import Profile
from pairsmith.targets.aarch64 import chains
from pairsmith.targets.aarch64.chains import Value, add, padded
from pairsmith.targets.aarch64.program import COMMENT, CONGRUENT, WORD, ZERO, Operation, Program
from pairsmith.targets.aarch64.registers import allocated
from pairsmith.targets.common import stages
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation


def routine(kernel: Kernel, pool: ConstantPool, profile: Profile) -> Assembly:
    code = Program(kernel, pool)
    for index, step in enumerate(kernel.steps):
        if len(kernel.steps) > 1:
            code.operations.append(Operation(COMMENT, text=equation(step, pool.prime)))
        code.begin_step(step, {slot for later in kernel.steps[index:] for slot in slots(later)})
        value: Value = []
        for stage in stages.expand(kernel.modulus, step):
            value = _stage(code, stage, value)
        code.end_step(step, padded(value, step.out.words))
    return allocated(code)


def _stage(code: Program, stage: stages.Stage, value: Value) -> Value:
    n = code.modulus.limbs
    match stage:
        case Sum(out, terms, constant):
            return _combine(code, terms, constant, out.words)
        case Product(_, left, right):
            return chains.product(code, code.read(left), code.read(right))
        case stages.Accumulate(terms, offset, words):
            return _combine(code, terms, offset, words)
        case stages.SubtractAndRestore(terms, subtrahend, offset):
            minuend = _combine(code, terms, 0, n)
            difference = add(code, minuend, code.read(subtrahend), n, -1, keeps_flag=True)
            return add(code, difference, _if_borrowed(code, code.constant(offset, n), []), n)
        case stages.Reduce(wide, offset, words):
            return _reduce(code, code.read(wide), offset, words)
        case stages.MultiplyAndReduce(left, right, _, words):
            return _reduce(code, chains.product(code, code.read(left), code.read(right)), 0, words)
        case stages.SubtractEstimate():
            return _subtract_estimate(code, stage, value)
        case stages.SubtractIfPossible(multiple):
            code.operations.append(Operation(CONGRUENT, operands=tuple(value)))
            less = add(code, value, code.constant(multiple, n), len(value), -1, keeps_flag=True)
            return _if_borrowed(code, value[:n], less)


def _combine(code: Program, terms: stages.Terms, constant: int, words: int) -> Value:
    addends = [(factor, code.read(slot)) for factor, slot in terms]
    return chains.combine(code, [*addends, (1, code.constant(constant, words))], words)


def _if_borrowed(code: Program, value: Value, otherwise: Value) -> Value:
    pairs = zip(value, padded(otherwise, len(value)), strict=True)
    return [a if a is b else code.compute("csel", a, b, text="cc") for a, b in pairs]


def _reduce(code: Program, wide: Value, offset: int, words: int) -> Value:
    """The low half is reduced alone, and then the high half is added."""
    n = code.modulus.limbs
    low, length = chains.reduce(code, wide[:n]), min(words, len(wide) - n)
    return add(code, add(code, wide[n:], code.constant(offset, length), length), low, words)


def _subtract_estimate(code: Program, estimate: stages.SubtractEstimate, value: Value) -> Value:
    code.operations.append(Operation(CONGRUENT, operands=tuple(value)))
    index, count = divmod(estimate.shift, WORD)
    leading, above = [*value, ZERO][index : index + 2]
    if count:
        leading = code.compute("extr", above, leading, text=f"#{count}")
    (reciprocal,) = code.table(code.pool.table("reciprocal", estimate.reciprocal))
    quotient, n = code.compute("umulh", leading, reciprocal), code.modulus.limbs
    prime = code.table(code.pool.prime_and_factor())[:n]
    return chains.add_row(code, value, prime, quotient, estimate.words, sign=-1)

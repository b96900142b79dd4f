"""Steps to prove, and what they mean in Python's integers. Nothing here uses the checker."""

import random
from collections.abc import Iterator

from pairsmith.ir.kernel import (
    Buffer,
    Kernel,
    ModularSum,
    Modulus,
    Montgomery,
    Operand,
    Product,
    Reduction,
    Role,
    Slot,
    Step,
    Sum,
)

BN254 = 0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47
FP256BN = 0xFFFFFFFFFFFCF0CD46E5F25EEE71A49F0CDC65FB12980A82D3292DDBAED33013
BLS12_381_R = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
BLS12_381 = (0xD201000000010001**2 * BLS12_381_R) // 3 - 0xD201000000010000


def slot(name: str, words: int) -> Slot:
    return Slot(Buffer(name, Role.OUTPUT if name == "out" else Role.INPUT, f"w{words}", words))


def sample_steps(modulus: Modulus) -> dict[str, Step]:
    """One of each kind of step, and of each kind of correction."""
    p, n, radix = modulus.value, modulus.limbs, modulus.radix
    storage_bound = min(radix, p + p // 16)
    out, x, y = (slot(name, n) for name in ("out", "a", "b"))
    a, b = Operand(x, p), Operand(y, p)
    wide_out, wide_a, wide_b = (slot(name, 2 * n) for name in ("out", "a", "b"))
    return {
        "mul": Montgomery(out, a, b, p),
        "sqr": Montgomery(out, *[Operand(x, storage_bound)] * 2, storage_bound),
        "add": ModularSum(out, ((1, a), (1, b)), p),
        "sub": ModularSum(out, ((1, a), (-1, b)), p),
        "scale": ModularSum(out, ((9, a), (-2, b)), storage_bound),
        "product": Product(wide_out, x, y),
        "difference": Sum(wide_out, ((1, wide_a), (-1, wide_b))),
        "reduce": Reduction(out, Operand(wide_a, min(radix, 2 * p) * radix), p, offset=p),
    }


def bounds(step: Step, word: int) -> dict[Slot, int]:
    match step:
        case Sum():
            return {x: 1 << (word * x.words) for _, x in step.terms}
        case Product():
            return {x: 1 << (word * x.words) for x in (step.left, step.right)}
        case ModularSum():
            return {x.slot: x.bound for _, x in step.terms}
        case Reduction():
            return {step.wide.slot: step.wide.bound}
        case Montgomery():
            return {x.slot: x.bound for x in (step.left, step.right)}


def as_kernel(name: str, modulus: Modulus, step: Step) -> Kernel:
    inputs = [x.buffer for x in bounds(step, modulus.word)]
    return Kernel(name, "A sample.", modulus, (step.out.buffer, *inputs), (), (step,))


def fused_kernel(modulus: Modulus) -> Kernel:
    """out = (a + b) * b / R, through scratch memory. p must leave a spare bit."""
    p, n = modulus.value, modulus.limbs
    out, a, b = (slot(name, n) for name in ("out", "a", "b"))
    total, wide = (
        Slot(Buffer("s", Role.SCRATCH, "s", n)),
        Slot(Buffer("t", Role.SCRATCH, "t", 2 * n)),
    )
    steps = (
        ModularSum(total, ((1, Operand(a, p)), (1, Operand(b, p))), p),
        Product(wide, total, b),
        Reduction(out, Operand(wide, p * p), p),
    )
    parameters, scratch = (out.buffer, a.buffer, b.buffer), (total.buffer, wide.buffer)
    return Kernel("fused", "A sample.", modulus, parameters, scratch, steps)


def stored(modulus: Modulus, step: Step, values: dict[Slot, int]) -> dict[Slot, int]:
    """Values within `bounds`, as they lie in memory."""
    lift = step.offset * modulus.radix if isinstance(step, Reduction) else 0
    return {x: (value - lift) % (1 << (modulus.word * x.words)) for x, value in values.items()}


def meaning(modulus: Modulus, step: Step, values: dict[Slot, int]) -> int:
    p = modulus.value
    match step:
        case Sum():
            total = step.constant + sum(factor * values[x] for factor, x in step.terms)
            return total % (1 << (modulus.word * step.out.words))
        case Product():
            return values[step.left] * values[step.right]
        case ModularSum():
            return sum(factor * values[x.slot] for factor, x in step.terms) % p
        case Reduction():
            return values[step.wide.slot] * pow(modulus.radix, -1, p) % p
        case Montgomery():
            total = values[step.left.slot] * values[step.right.slot]
            return total * pow(modulus.radix, -1, p) % p


def is_right(kernel: Kernel, values: dict[Slot, int], result: int) -> bool:
    known = dict(values)
    for step in kernel.steps:
        known[step.out] = meaning(kernel.modulus, step, known)
    if isinstance(step, Sum | Product):
        return result == known[step.out]
    return result % kernel.modulus.value == known[step.out] and result < step.limit


def awkward_inputs(kernel: Kernel, count: int) -> Iterator[dict[Slot, int]]:
    """Random values, the ends of the ranges, and words that make carries run far."""
    chance, word, p = random.Random(kernel.name), kernel.modulus.word, kernel.modulus.value
    ones = (1 << word) - 1

    def pick(bound: int, words: int) -> int:
        choices = [0, 1, ones, ones, ones - 1, 1 << (word - 1), chance.getrandbits(word)]
        pattern = sum(chance.choice(choices) << (word * i) for i in range(words))
        cut = pattern & ((1 << (bound.bit_length() - 1)) - 1)
        ends = [bound - 1, bound - 1 - pattern, p - pattern, chance.choice([0, 1, p - 1, p])]
        return chance.choice([chance.randrange(bound)] * 3 + [pattern, cut, cut, *ends]) % bound

    ranges = bounds(kernel.steps[0], word)
    for _ in range(count):
        yield {x: pick(bound, x.words) for x, bound in ranges.items()}

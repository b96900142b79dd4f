"""The kernels of other processors: run under Unicorn against Python's integers, and proved."""

from pathlib import Path

import pytest

from pairsmith.check.isa.assembly import FIRST_MARK, LAST_MARK, prove_assembly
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
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.registry import target_named
from support.oracles import Emulator
from support.step_samples import awkward_inputs

# The kernels need an odd modulus, not a prime. With and without spare bits, and each strip width.
# At the last two, the registers of RV32 and of AArch64 no longer hold a row.
MODULI = {
    "20 bits": 1_000_003,
    "32 bits": 2**32 - 5,
    "61 bits": 2**61 - 1,
    "160 bits": 2**160 - 47,
    "193 bits": 2**192 + 133,
    "256 bits": 2**256 - 189,
    "313 bits": 3**197,
    "381 bits": 3**240,
    "462 bits": 3**291,
    "766 bits": 3**483,
    "1792 bits": 2**1792 - 3**900,
}
# For each target, the moduli that every run of the tests tries.
QUICK = {
    "cortex-m4": list(MODULI)[:-2],
    "cortex-m0": ["32 bits", "61 bits", "160 bits"],
    "riscv32": ["32 bits", "61 bits", "193 bits"],
    "aarch64": ["61 bits", "193 bits", "256 bits", "766 bits"],
}
CASES = [
    pytest.param(target, goal, name, marks=() if name in quick else pytest.mark.exhaustive)
    for target, quick in QUICK.items()
    for goal in (["speed"] if target in ("cortex-m0", "aarch64") else ["speed", "size"])
    for name in MODULI
]


def sample_kernels(modulus: Modulus) -> list[Kernel]:
    p, n, radix = modulus.value, modulus.limbs, modulus.radix
    storage_bound = min(radix, p + p // 64)
    kernels: list[Kernel] = []

    def slots(words: int) -> list[Slot]:
        roles = [Role.OUTPUT] + [Role.INPUT] * 5
        named = zip("oabcde", roles, strict=True)
        return [Slot(Buffer(name, role, f"w{words}", words)) for name, role in named]

    def add(used: list[Slot], *steps: Step, scratch: tuple[Buffer, ...] = ()) -> None:
        buffers = tuple(slot.buffer for slot in used)
        kernels.append(Kernel(f"k{len(kernels)}", "A sample.", modulus, buffers, scratch, steps))

    out, *terms = slots(n)
    for bound in (p, storage_bound):
        a, b = (Operand(slot, bound) for slot in terms[:2])
        add([out, *terms[:2]], Montgomery(out, a, b, bound))
        add([out, terms[0]], Montgomery(out, a, a, bound))
        for factors in [(1,), (-1,), (2,), (1, 1), (1, -1), (3, -2), (1, 1, -1), (9, -1, 1, 1, -3)]:
            pairs = tuple((f, Operand(x, bound)) for f, x in zip(factors, terms, strict=False))
            add([out, *terms[: len(factors)]], ModularSum(out, pairs, bound))
    for words in (2 * n, 2 * n + 1):
        total, *wide = slots(words)
        add([total, *terms[:2]], Product(total, *terms[:2]))
        add([total, terms[0]], Product(total, terms[0], terms[0]))
        for factors, constant in [((1, -1, -1), 0), ((-65535, 2, 1), p * radix), ((-1,), 0)]:
            step = Sum(total, tuple(zip(factors, wide, strict=False)), constant)
            add([total, *wide[: len(factors)]], step)
        bound = min(1 << (modulus.word * words), 40 * p * radix)
        add([out, wide[0]], Reduction(out, Operand(wide[0], p * radix), p))
        add([out, wide[0]], Reduction(out, Operand(wide[0], bound), storage_bound, offset=p))
    product = Slot(Buffer("t", Role.SCRATCH, "t", 2 * n))
    steps = Product(product, *terms[:2]), Reduction(out, Operand(product, radix**2), p)
    if radix < p << 20:
        add([out, *terms[:2]], *steps, scratch=(product.buffer,))
    return kernels


@pytest.mark.parametrize(("target", "goal", "name"), CASES)
def test_kernels_agree_with_integers_and_are_proved(target, goal, name, tmp_path: Path) -> None:
    (assembler,), word = target_named(target).assemblers, target_named(target).word
    kernels = sample_kernels(Modulus(MODULI[name], word))
    pool, profile = ConstantPool(kernels[0].modulus, "fp", "p"), target_named(target).profiles[goal]
    text = "\n".join(assembler.write(kernels, pool, profile).lines)
    emulator = Emulator(assembler.name, [text], tmp_path)
    for kernel in kernels:
        assert emulator.is_right(kernel, awkward_inputs(kernel, 24)), kernel.steps
    assert prove_assembly(f"{FIRST_MARK}\n{text}\n{LAST_MARK}\n", assembler.model, kernels) == {}

"""The Thumb-2 kernels, assembled and run under Unicorn, against Python's integers."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
import unicorn
from unicorn import arm_const

from pairsmith.check.isa.assembly import prove_assembly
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
from pairsmith.targets import thumb
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.registry import target_named

pytestmark = pytest.mark.skipif(not shutil.which("arm-none-eabi-gcc"), reason="no Arm compiler")

# The kernels need an odd modulus, not a prime. With and without spare bits, and each strip width.
PROFILES = target_named("cortex-m4").profiles
MODULI = {
    "1 word": 1_000_003,
    "1 full word": 2**32 - 5,
    "2 words": 2**61 - 1,
    "5 full words": 2**160 - 47,
    "7 words, top word 1": 2**192 + 133,
    "8 full words": 2**256 - 189,
    "10 words": 3**197,
    "12 words": 3**240,
    "15 words": 3**291,
    "24 words": 3**483,
}
PROLOGUE = """
#define ROUTINE_BEGIN(name) .text; .globl name; .type name, %function; name:
#define ROUTINE_END(name)
#define PUSHED(reg)
#define POPPED(reg)
#define RESERVED(bytes)
#define RELEASED(bytes)
#define PROLOGUE_END
#define CONSTANTS_BEGIN(name) .text; .p2align 2
#define CONSTANTS_END
.syntax unified
.thumb
"""
CODE, RETURN, DATA, STACK_TOP = 0x10000, 0xF0000, 0x20000000, 0x20010000
BUFFER_SPACING = 0x1000
KEPT = [getattr(arm_const, f"UC_ARM_REG_R{number}") for number in range(4, 12)]


def sample_kernels(p: int) -> list[Kernel]:
    modulus = Modulus(p, 32)
    n, radix = modulus.limbs, modulus.radix
    storage_bound = min(radix, p + p // 64)
    kernels: list[Kernel] = []

    def slots(words: int) -> list[Slot]:
        roles = [Role.OUTPUT] + [Role.INPUT] * 5
        return [Slot(Buffer(x, role, "t", words)) for x, role in zip("oabcde", roles, strict=True)]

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
        for factors, constant in [((1, -1, -1), 0), ((-65535, 2, 1), p * radix), ((-1,), 0)]:
            step = Sum(total, tuple(zip(factors, wide, strict=False)), constant)
            add([total, *wide[: len(factors)]], step)
        bound = min(1 << (32 * words), 40 * p * radix)
        add([out, wide[0]], Reduction(out, Operand(wide[0], p * radix), p))
        add([out, wide[0]], Reduction(out, Operand(wide[0], bound), storage_bound, offset=p))
    product = Slot(Buffer("t", Role.SCRATCH, "t", 2 * n))
    steps = Product(product, *terms[:2]), Reduction(out, Operand(product, radix**2), p)
    if radix < p << 20:
        add([out, *terms[:2]], *steps, scratch=(product.buffer,))
    return kernels


def written(kernels: list[Kernel], optimize: str) -> str:
    pool = ConstantPool(kernels[0].modulus, "fp", "p")
    return "\n".join(thumb.UMAAL.write(kernels, pool, PROFILES[optimize]).lines)


def input_bounds(step: Step) -> dict[Slot, int]:
    match step:
        case Sum():
            return {slot: 1 << (32 * slot.words) for _, slot in step.terms}
        case Product():
            return dict.fromkeys((step.left, step.right), 1 << (32 * step.left.words))
        case ModularSum():
            return {term.slot: term.bound for _, term in step.terms}
        case Reduction():
            return {step.wide.slot: step.wide.bound}
        case Montgomery():
            return {operand.slot: operand.bound for operand in (step.left, step.right)}


def is_right(kernel: Kernel, given: dict[Slot, int], result: int) -> bool:
    p, radix = kernel.modulus.value, kernel.modulus.radix
    step = kernel.steps[-1]
    if len(kernel.steps) > 1:
        first = kernel.steps[0]
        given = {first.out: given[first.left] * given[first.right]}
    match step:
        case Sum():
            total = step.constant + sum(f * given[slot] for f, slot in step.terms)
            return result == total % (1 << (32 * step.out.words))
        case Product():
            return result == given[step.left] * given[step.right]
        case ModularSum():
            error = result - sum(f * given[term.slot] for f, term in step.terms)
        case Reduction():
            error = result * radix - given[step.wide.slot]
        case Montgomery():
            left, right = step.left, step.right
            error = result * radix - given[left.slot] * given[right.slot]
    return error % p == 0 and result < step.limit


class Core:
    """A Cortex-M4 with the routines in its memory."""

    def __init__(self, text: str, work: Path) -> None:
        (work / "k.S").write_text(PROLOGUE + text + "\n")
        link = f"-mcpu=cortex-m4 -nostdlib -Wl,-Ttext={CODE:#x},-e,k0 k.S -o k.elf"
        subprocess.run(["arm-none-eabi-gcc", *link.split()], cwd=work, check=True)
        subprocess.run(["arm-none-eabi-objcopy", "-Obinary", "k.elf", "k"], cwd=work, check=True)
        symbols = subprocess.check_output(["arm-none-eabi-nm", "k.elf"], cwd=work, text=True)
        self.entries = {row[-1]: int(row[0], 16) for row in map(str.split, symbols.splitlines())}
        self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        self.cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
        self.cpu.mem_map(0, 0x100000)
        self.cpu.mem_map(DATA, 0x20000)
        self.cpu.mem_write(CODE, (work / "k").read_bytes())

    def call(self, kernel: Kernel, stored: dict[Slot, int], alias: Slot | None) -> int:
        addresses = {b: DATA + BUFFER_SPACING * i for i, b in enumerate(kernel.parameters)}
        out = kernel.parameters[0]
        if alias:
            addresses[out] = addresses[alias.buffer]
        for slot, value in stored.items():
            self.cpu.mem_write(addresses[slot.buffer], value.to_bytes(4 * slot.words, "little"))
        self.cpu.mem_write(addresses[out] + 4 * out.words, b"end!")
        for i, address in enumerate(addresses.values()):
            if i < 4:
                self.cpu.reg_write(arm_const.UC_ARM_REG_R0 + i, address)
            else:
                self.cpu.mem_write(STACK_TOP + 4 * (i - 4), address.to_bytes(4, "little"))
        for register in KEPT:
            self.cpu.reg_write(register, 0xABC00 + register)
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, STACK_TOP)
        self.cpu.reg_write(arm_const.UC_ARM_REG_LR, RETURN | 1)
        self.cpu.emu_start(self.entries[kernel.name] | 1, RETURN)
        assert all(self.cpu.reg_read(register) == 0xABC00 + register for register in KEPT)
        assert self.cpu.reg_read(arm_const.UC_ARM_REG_SP) == STACK_TOP
        assert self.cpu.mem_read(addresses[out] + 4 * out.words, 4) == b"end!"
        return int.from_bytes(self.cpu.mem_read(addresses[out], 4 * out.words), "little")


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize("name", MODULI)
def test_kernels_agree_with_integers(name: str, optimize: str, tmp_path: Path) -> None:
    kernels = sample_kernels(MODULI[name])
    core = Core(written(kernels, optimize), tmp_path)
    chance = random.Random(name)
    for kernel in kernels:
        step = kernel.steps[0]
        bounds = input_bounds(step)
        aliases = [None, *(slot for slot in bounds if slot.words == kernel.parameters[0].words)]
        raised = step.offset * kernel.modulus.radix if isinstance(step, Reduction) else 0
        for _ in range(24):
            given = {
                slot: chance.choice([0, bound - 1, MODULI[name] % bound, chance.randrange(bound)])
                for slot, bound in bounds.items()
            }
            stored = {slot: (x - raised) % (1 << (32 * slot.words)) for slot, x in given.items()}
            result = core.call(kernel, stored, chance.choice(aliases))
            assert is_right(kernel, given, result), (step, given)


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize("name", [name for name in MODULI if name != "24 words"])
def test_kernels_are_proved(name: str, optimize: str) -> None:
    kernels = sample_kernels(MODULI[name])
    routines = written(kernels, optimize)
    text = f"/* routines begin */\n{routines}\n/* routines end */\n"
    assert prove_assembly(text, thumb.UMAAL.model, kernels) == {}

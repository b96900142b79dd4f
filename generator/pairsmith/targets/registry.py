"""The values of --target."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pairsmith.ir.kernel import Kernel
from pairsmith.profile import EMBEDDED, FAST, SMALLEST, Profile
from pairsmith.targets import thumb, x86


@dataclass(frozen=True)
class Assembler:
    """An instruction set with kernels of its own.

    `write(kernels, stem, profile)` returns the routines and constants of kernels.S.j2, for
    kernels of one modulus. They are compiled where the preprocessor finds `guard` true, and the
    kernels in C elsewhere. `needs` is the guard in words.
    """

    instruction_set: str
    guard: str
    needs: str
    write: Callable[[Sequence[Kernel], str, Profile], str]
    alignment: int = 4  # routines start at a multiple of 2^alignment bytes
    directives: tuple[str, ...] = ()  # lines that go before the routines


@dataclass(frozen=True)
class Target:
    name: str
    word: int
    default_field: str
    # One for each value of --optimize.
    profiles: Mapping[str, Profile]
    assembler: Assembler | None = None


_X86 = Assembler("x86-64", x86.GUARD, "x86-64 with -madx -mbmi2", x86.write)
_X86_FAST = replace(FAST, square_kernels=True, fused_steps=10, fused_limbs=8)
_THUMB = Assembler(
    "thumb2",
    thumb.GUARD,
    "Thumb-2 cores with UMAAL",
    thumb.write,
    alignment=2,
    directives=(".syntax unified", ".thumb"),
)

TARGETS: Mapping[str, Target] = {
    target.name: target
    for target in (
        Target("portable", 64, "fiat", {"speed": FAST, "size": SMALLEST}),
        Target("portable32", 32, "fiat", {"speed": EMBEDDED, "size": SMALLEST}),
        Target("x86-64", 64, "builtin", {"speed": _X86_FAST, "size": SMALLEST}, _X86),
        Target("cortex-m4", 32, "builtin", {"speed": EMBEDDED, "size": SMALLEST}, _THUMB),
    )
}

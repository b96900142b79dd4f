"""The values of --target."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pairsmith.ir.kernel import Kernel
from pairsmith.targets import thumb, x86


@dataclass(frozen=True)
class Assembler:
    """An instruction set with kernels of its own.

    `write(kernels, stem, optimize)` returns the routines and constants of kernels.S.j2, for
    kernels of one modulus. They are compiled where the preprocessor finds `guard` true, and the
    kernels in C elsewhere. `needs` is the guard in words.
    """

    instruction_set: str
    guard: str
    needs: str
    write: Callable[[Sequence[Kernel], str, str], str]
    alignment: int = 4  # routines start at a multiple of 2^alignment bytes
    directives: tuple[str, ...] = ()  # lines that go before the routines


@dataclass(frozen=True)
class Target:
    name: str
    word: int
    default_field: str
    assembler: Assembler | None = None


_X86 = Assembler("x86-64", x86.GUARD, "x86-64 with -madx -mbmi2", x86.write)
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
        Target("portable", 64, "fiat"),
        Target("portable32", 32, "fiat"),
        Target("x86-64", 64, "builtin", _X86),
        Target("cortex-m4", 32, "builtin", _THUMB),
    )
}

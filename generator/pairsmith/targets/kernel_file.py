"""A source file of kernels, with the contracts that its text must meet."""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.check.c.source import prove_c
from pairsmith.check.isa.assembly import prove_assembly
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel
from pairsmith.targets.common.assembly import Assembler


@dataclass(frozen=True)
class KernelFile:
    """Kernels of the modulus `stem`, fp or fr. They are in C unless there is an assembler."""

    stem: str
    path: str
    text: str
    kernels: Sequence[Kernel]
    assembler: Assembler | None = None
    # In assembly, the most stack that a kernel takes.
    stack_bytes: int = 0
    # In C, the most bytes that a function declares in arrays, and in single limbs.
    array_bytes: int = 0
    scalar_bytes: int = 0

    def failures(self, text: str) -> dict[str, str]:
        """Why each kernel that is not proved failed, if the file has this text."""
        if self.assembler:
            return prove_assembly(text, self.assembler.model, self.kernels)
        return prove_c(text, self.kernels)

    def prove(self, origin: str = "") -> None:
        """Raise CheckError unless the file's own text is proved."""
        if failures := self.failures(self.text):
            language = "assembly" if self.assembler else "C"
            reasons = "".join(f"\n  {name}: {reason}" for name, reason in failures.items())
            raise CheckError(f"some kernels in {language}{origin} are not proved:{reasons}")

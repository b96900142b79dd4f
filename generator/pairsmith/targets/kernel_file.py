"""A source file of kernels, with the contracts that its text must meet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.check.c.source import prove_c
from pairsmith.check.isa.assembly import prove_assembly
from pairsmith.check.lanes.contracts import prove_lane_kernels
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel
from pairsmith.ir.lanes.kernel import LaneKernel
from pairsmith.ir.lanes.representation import Representation
from pairsmith.targets.common.assembly import Assembler

# How the path of a LaneKernelFile ends.
LANE_KERNELS = "_lane_kernels.h"
# How that of any KernelFile does.
KERNEL_FILE_ENDINGS = "_kernels.c", ".S", LANE_KERNELS


@dataclass(frozen=True)
class KernelFile:
    """Kernels of the modulus `stem`, fp or fr. They are in C unless there is an assembler."""

    stem: str
    path: str
    text: str
    kernels: Sequence[Kernel]
    assembler: Assembler | None = None
    # In assembly, the most stack that a kernel takes, and whether any of its values go there.
    stack_bytes: int = 0
    spills: bool = True
    # In C, the most bytes that a function declares in arrays, and in single limbs.
    array_bytes: int = 0
    scalar_bytes: int = 0
    # In assembly, the text of each header that it includes, by name.
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [kernel.name for kernel in self.kernels]

    def failures(self, text: str) -> dict[str, str]:
        """Why each kernel that is not proved failed, if the file has this text."""
        if self.assembler:
            return prove_assembly(text, self.assembler.model, self.kernels, self.headers)
        return prove_c(text, self.kernels)

    def prove(self, origin: str = "") -> None:
        """Raise CheckError unless the file's own text is proved."""
        if failures := self.failures(self.text):
            language = "assembly" if self.assembler else "C"
            reasons = "".join(f"\n  {name}: {reason}" for name, reason in failures.items())
            raise CheckError(f"some kernels in {language}{origin} are not proved:{reasons}")


@dataclass(frozen=True, kw_only=True)
class LaneKernelFile(KernelFile):
    """The kernels of a representation in lanes. Each is proved for the literals of its `calls`."""

    lanes: Representation
    calls: Sequence[LaneKernel]

    @property
    def names(self) -> list[str]:
        return sorted({f"{self.stem}_{call.name}" for call in self.calls})

    def failures(self, text: str) -> dict[str, str]:
        return prove_lane_kernels(text, self.lanes, self.calls)

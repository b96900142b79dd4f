"""AArch64, in assembly for ELF and Mach-O."""

from pairsmith.check.isa.aarch64 import AArch64
from pairsmith.profile import SMALLEST, UNROLLED
from pairsmith.targets.aarch64.kernels import routine
from pairsmith.targets.aarch64.tools import ARM64
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.target import Target

A64 = Assembler(
    name="aarch64",
    choice="aarch64",
    guard=(
        "defined(__GNUC__) && defined(__aarch64__) && defined(__LP64__) \\\n"
        "    && (defined(__ELF__) || defined(__APPLE__))"
    ),
    needs="AArch64",
    arguments="x0 to x5",
    data_directive=".quad",
    routine=routine,
    model=AArch64,
)

TARGET = Target(
    name="aarch64",
    word=64,
    default_field="builtin",
    profiles={"speed": UNROLLED, "size": SMALLEST},
    assemblers=(A64,),
    runs_on_host=ARM64.is_host,
    cross_tools=ARM64,
)

"""x86-64 with MULX and ADX, and with AVX-512 IFMA."""

from dataclasses import replace

from pairsmith.check.isa.x86_64 import X86
from pairsmith.profile import SMALLEST, UNROLLED, LanePrices
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.target import Target
from pairsmith.targets.x86.host import host_has_adx
from pairsmith.targets.x86.kernels import routine

ADX = Assembler(
    name="x86_64",
    choice="adx",
    guard=(
        "defined(__GNUC__) && defined(__x86_64__) && !defined(__ILP32__) \\\n"
        "    && (defined(__ELF__) || defined(__APPLE__) \\\n"
        "        || (defined(_WIN64) && !defined(_M_ARM64EC)))"
    ),
    needs="x86-64 with ADX and BMI2",
    arguments="%rdi, %rsi, %rdx, %rcx, %r8 and %r9",
    data_directive=".quad",
    routine=routine,
    model=X86,
    assured="defined(__ADX__) && defined(__BMI2__)",
)

TARGET = Target(
    name="x86-64",
    word=64,
    default_field="builtin",
    profiles={"speed": replace(UNROLLED, lanes=LanePrices()), "size": SMALLEST},
    assemblers=(ADX,),
    runs_on_host=host_has_adx,
)

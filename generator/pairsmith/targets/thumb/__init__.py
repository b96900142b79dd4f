"""Cortex-M cores with UMAAL, in Thumb-2 assembly that leaves the FPU alone."""

from pairsmith.check.isa.thumb2 import Thumb2
from pairsmith.profile import EMBEDDED, SMALLEST
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.target import Target
from pairsmith.targets.thumb.boards import CORTEX_M
from pairsmith.targets.thumb.kernels import routine

UMAAL = Assembler(
    name="thumb2",
    choice="thumb2",
    # The routines use r9 and absolute addresses, which position-independent code does not allow.
    guard=(
        "defined(__GNUC__) && defined(__ELF__) && defined(__thumb2__) \\\n"
        "    && defined(__ARM_FEATURE_DSP) \\\n"
        "    && !defined(__PIC__) && !defined(__ARM_ROPI) && !defined(__ARM_RWPI)"
    ),
    needs="Thumb-2 cores with UMAAL",
    arguments="r0 to r3, then the stack",
    data_directive=".word",
    routine=routine,
    model=Thumb2,
    alignment=2,
    directives=(".syntax unified", ".thumb"),
)

TARGET = Target(
    name="cortex-m4",
    word=32,
    default_field="builtin",
    profiles={"speed": EMBEDDED, "size": SMALLEST},
    assemblers=(UMAAL,),
    flags=("-mcpu=cortex-m4", "-mthumb"),
    cross_tools=CORTEX_M,
)

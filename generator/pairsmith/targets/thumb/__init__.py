"""Cortex-M cores with UMAAL, in Thumb-2 assembly that leaves the FPU alone."""

from dataclasses import replace

from pairsmith.check.isa.thumb2 import Thumb2
from pairsmith.profile import EMBEDDED, SMALLEST
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.common.in_memory import CarryChains
from pairsmith.targets.target import Target
from pairsmith.targets.thumb import products, sums
from pairsmith.targets.thumb.boards import CORTEX_M
from pairsmith.targets.thumb.emitter import Emitter

_CHAINS = CarryChains(
    code=Emitter,
    combine=sums.combine,
    subtract_and_restore=sums.subtract_and_restore,
    subtract_estimate=sums.subtract_estimate,
    multiply=products.multiply,
    reduce=products.reduce,
)

UMAAL = Assembler(
    name="thumb2",
    choice="thumb2",
    # The routines use absolute addresses, which position-independent code does not allow.
    guard=(
        "defined(__GNUC__) && defined(__ELF__) && defined(__thumb2__) \\\n"
        "    && defined(__ARM_FEATURE_DSP) && !defined(__PIC__) && !defined(__ARM_ROPI)"
    ),
    needs="Thumb-2 cores with UMAAL",
    arguments="r0 to r3, then the stack",
    data_directive=".word",
    routine=_CHAINS.routine,
    model=Thumb2,
    # Debuggers read the tables for unwinding, which take no flash.
    directives=(".syntax unified", ".thumb", ".cfi_sections .debug_frame"),
)

TARGET = Target(
    name="cortex-m4",
    word=32,
    default_field="builtin",
    profiles={"speed": replace(EMBEDDED, square_kernels=True), "size": SMALLEST},
    assemblers=(UMAAL,),
    flags=("-mcpu=cortex-m4",),
    cross_tools=CORTEX_M,
)

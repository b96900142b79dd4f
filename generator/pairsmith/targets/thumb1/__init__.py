"""Cortex-M0, M0+ and M23, in Thumb assembly that multiplies halves of words."""

from dataclasses import replace

from pairsmith.check.isa.thumb1 import Thumb1
from pairsmith.profile import EMBEDDED, SMALLEST
from pairsmith.targets import thumb
from pairsmith.targets.common.in_memory import CarryChains
from pairsmith.targets.target import Target
from pairsmith.targets.thumb.boards import CORTEX_M
from pairsmith.targets.thumb1 import products, sums
from pairsmith.targets.thumb1.emitter import Emitter

_CHAINS = CarryChains(
    code=Emitter,
    combine=sums.combine,
    subtract_and_restore=sums.subtract_and_restore,
    subtract_estimate=products.subtract_estimate,
    multiply=products.multiply,
    reduce=products.reduce,
)

BASELINE = replace(
    thumb.UMAAL,
    name="thumb1",
    choice="thumb1",
    guard=(
        "defined(__GNUC__) && defined(__ELF__) && !defined(__PIC__) && !defined(__ARM_ROPI) \\\n"
        "    && (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__))"
    ),
    needs="Cortex-M0, M0+ or M23",
    routine=_CHAINS.routine,
    model=Thumb1,
)

# Products take nearly all the time here, and special kernels for the rest would save little.
_FAST = replace(EMBEDDED, special_reductions=False, code_price=2e-5)

TARGET = Target(
    name="cortex-m0",
    word=32,
    default_field="builtin",
    profiles={"speed": _FAST, "size": SMALLEST},
    assemblers=(BASELINE,),
    flags=("-mcpu=cortex-m0",),
    cross_tools=CORTEX_M,
)

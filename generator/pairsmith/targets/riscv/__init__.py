"""RV32IM, in assembly that finds its carries by comparison."""

from dataclasses import replace

from pairsmith.check.isa.riscv32 import RiscV32
from pairsmith.profile import EMBEDDED, SMALLEST
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.common.in_memory import CarryChains
from pairsmith.targets.riscv import products, sums
from pairsmith.targets.riscv.emitter import Emitter
from pairsmith.targets.riscv.tools import RISC_V
from pairsmith.targets.target import Target

_CHAINS = CarryChains(
    code=Emitter,
    combine=sums.combine,
    subtract_and_restore=sums.subtract_and_restore,
    subtract_estimate=sums.subtract_estimate,
    multiply=products.multiply,
    reduce=products.reduce,
)

RV32IM = Assembler(
    name="riscv32",
    choice="riscv32",
    guard=(
        "defined(__GNUC__) && defined(__ELF__) && defined(__riscv) && __riscv_xlen == 32 \\\n"
        "    && (defined(__riscv_mul) || defined(__riscv_zmmul)) && !defined(__riscv_32e)"
    ),
    needs="RV32IM",
    arguments="a0 to a5",
    data_directive=".word",
    routine=_CHAINS.routine,
    model=RiscV32,
    # Debuggers read the tables for unwinding, which take no flash. Before version 15, lld cannot
    # align code that it may shorten.
    directives=(".cfi_sections .debug_frame", ".option norelax"),
)

# A carry takes four instructions here, so products and sums cost far more than on Cortex-M4.
_FAST = replace(
    EMBEDDED, compressed_squares=True, lazy_degree=2, unrolled_sum_words=4, code_price=2e-5
)
# So even a small library leaves the products within a quadratic step unreduced, in few kernels.
_SMALL = replace(
    SMALLEST,
    lazy_reduction=True,
    lazy_degree=2,
    sum_magnitude=2,
    special_reductions=False,
    code_price=1,
)

TARGET = Target(
    name="riscv32",
    word=32,
    default_field="builtin",
    profiles={"speed": _FAST, "size": _SMALL},
    assemblers=(RV32IM,),
    # The usual microcontroller. The assembly needs none of its extensions but M.
    flags=("-march=rv32imac", "-mabi=ilp32"),
    cross_tools=RISC_V,
)

"""x86-64 with MULX and ADX, under the System V calling convention."""

from dataclasses import replace

from pairsmith.check.isa.x86_64 import X86
from pairsmith.profile import FAST, SMALLEST
from pairsmith.targets.common.assembly import Assembler
from pairsmith.targets.target import Target
from pairsmith.targets.x86.host import host_has_adx
from pairsmith.targets.x86.kernels import routine

ADX = Assembler(
    name="x86_64",
    guard=(
        "defined(__x86_64__) && defined(__LP64__) && defined(__ADX__) && defined(__BMI2__) \\\n"
        "    && (defined(__ELF__) || defined(__APPLE__))"
    ),
    needs="x86-64 with -madx -mbmi2",
    arguments="%rdi, %rsi, %rdx, %rcx, %r8 and %r9",
    data_directive=".quad",
    routine=routine,
    model=X86,
    alignment=4,
)

_FAST = replace(FAST, square_kernels=True, fused_steps=10, fused_limbs=8, code_price=2e-5)

TARGET = Target(
    name="x86-64",
    word=64,
    default_field="builtin",
    profiles={"speed": _FAST, "size": SMALLEST},
    assemblers=(ADX,),
    processor="a processor with ADX and BMI2",
    flags=("-madx", "-mbmi2"),
    runs_on_host=host_has_adx,
    macro="__x86_64__",
)

"""Compiling for RISC-V, running under QEMU, and the timings of a small core."""

from pairsmith.targets.common.timings import Executed, in_order
from pairsmith.targets.target import CrossTools, Macros, Platform, user_mode

_STALLS = dict.fromkeys(("lb", "lbu", "lh", "lhu", "lw", "sb", "sh", "sw", "mulh", "mulhu"), 1)
_JUMPS = ("j", "jal", "jalr", "jr", "ret")


def _on_ibex(instruction: Executed) -> int:
    """From "Pipeline Details" in its reference guide: two stages, the single-cycle multiplier."""
    if instruction.jumped:
        return 2 if instruction.mnemonic in _JUMPS else 3
    return 1 + _STALLS.get(instruction.mnemonic, 0)


def _is_32_bit(macros: Macros) -> bool:
    return macros["__riscv_xlen"] == "32"


def _platform(macros: Macros) -> Platform:
    if _is_32_bit(macros):
        return user_mode("qemu-riscv32", in_order("Ibex", _on_ibex))
    return user_mode("qemu-riscv64", None)


RISC_V = CrossTools(
    compiler=("riscv64-unknown-elf-gcc",),
    prefix="riscv64-unknown-elf-",
    macro="__riscv",
    hosts=("riscv32", "riscv64"),
    has_a_core=_is_32_bit,
    # Or GCC puts short constants among the variables, in RAM.
    flags=("-msmall-data-limit=0",),
    platform=_platform,
    runtime_flags=lambda macros, _: ("-march=rv32i", "-mabi=ilp32") if _is_32_bit(macros) else None,
)

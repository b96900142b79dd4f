"""Compiling for a Cortex-M core, and the MPS2 board of QEMU's that has that core."""

from collections.abc import Sequence

from pairsmith.errors import InputError
from pairsmith.targets.target import CrossTools, Macros, Platform

_DOUBLE_PRECISION = 8  # a bit of __ARM_FP


def _default_flags(macros: Macros, given: Sequence[str]) -> list[str]:
    names_a_core = any(flag.startswith(("-mcpu", "-march")) for flag in given)
    return ["-mthumb"] if names_a_core or "__thumb__" in macros else ["-mcpu=cortex-m4", "-mthumb"]


def _board(macros: Macros) -> Platform:
    if macros.get("__ARM_ARCH_PROFILE") not in ("77", "'M'"):
        raise InputError("of the bare-metal Arm cores, only Cortex-M can be emulated")
    link_flags: tuple[str, ...] = ()
    if macros.get("__ARM_ARCH") == "8":
        board = "mps2-an505"
        link_flags = ("-Wl,--defsym=flash_origin=0x10000000,--defsym=ram_origin=0x38000000",)
    elif int(macros.get("__ARM_FP", "0"), 0) & _DOUBLE_PRECISION:  # Cortex-M7
        board = "mps2-an500"
    else:
        board = "mps2-an386" if "__ARM_FEATURE_DSP" in macros else "mps2-an385"
    files = ("mps2.c", "instructions.c", "memory.c")
    return Platform(f"QEMU {board}", ("qemu-system-arm", "-M", board), files, "mps2.ld", link_flags)


CORTEX_M = CrossTools(
    prefix="arm-none-eabi-", macro="__arm__", default_flags=_default_flags, board=_board
)

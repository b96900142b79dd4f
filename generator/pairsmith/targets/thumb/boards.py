"""Compiling for a Cortex-M core, and the board of QEMU's that has that core."""

from pairsmith.errors import InputError
from pairsmith.targets.target import CrossTools, Macros, Platform
from pairsmith.targets.thumb.timings import CORTEX_M0, CORTEX_M4

_DOUBLE_PRECISION = 8  # a bit of __ARM_FP
# The micro:bit is the one board with a Cortex-M0. Its memories are enlarged to those of an MPS2.
_MEMORIES = ("-global", "nrf51-soc.flash-size=0x400000", "-global", "nrf51-soc.sram-size=0x400000")


def _board(macros: Macros) -> Platform:
    if macros.get("__ARM_ARCH_PROFILE") not in ("77", "'M'"):
        raise InputError("of the bare-metal Arm cores, only Cortex-M can be emulated")
    options: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    timings = None
    if macros.get("__ARM_ARCH") == "8":
        board = "mps2-an505"
        link_flags = ("-Wl,--defsym=flash_origin=0x10000000,--defsym=ram_origin=0x38000000",)
    elif macros.get("__ARM_ARCH") == "6":
        board, options, timings = "microbit", _MEMORIES, CORTEX_M0
    elif int(macros.get("__ARM_FP", "0"), 0) & _DOUBLE_PRECISION:  # Cortex-M7
        board = "mps2-an500"
    elif "__ARM_FEATURE_DSP" in macros:
        board, timings = "mps2-an386", CORTEX_M4
    else:
        board = "mps2-an385"
    emulator = ("qemu-system-arm", "-M", board, *options)
    files = ("mps2.c", "instructions.c", "memory.c")
    return Platform(f"QEMU {board}", emulator, files, "mps2.ld", link_flags, timings)


CORTEX_M = CrossTools(
    compiler=("arm-none-eabi-gcc",),
    prefix="arm-none-eabi-",
    macro="__arm__",
    has_a_core=lambda macros: "__thumb__" in macros,
    usual_core=("-mcpu=cortex-m4",),
    flags=("-mthumb",),
    platform=_board,
    runtime_flags=lambda _, flags: [flag for flag in flags if flag.startswith("-m")],
)

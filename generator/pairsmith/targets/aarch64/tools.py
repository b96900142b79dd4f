"""Compiling for AArch64, running under QEMU, and the timings of a common core."""

from collections.abc import Mapping

from pairsmith.targets.common.timings import Executed, Timings
from pairsmith.targets.target import CrossTools, Macros, Platform, user_mode

_LOW_PRODUCTS = ("mul", "madd", "msub", "mneg")
_HIGH_PRODUCTS = ("umulh", "smulh")
_DISPATCH_WIDTH, _INTEGER_PIPELINES = 3, 2


def _on_a72(instruction: Executed) -> Mapping[str, float]:
    """Throughputs alone: latencies are taken to be hidden."""
    mnemonic = instruction.mnemonic
    busy: tuple[str, float]
    if mnemonic in _HIGH_PRODUCTS:
        busy = "multiplier", 4
    elif mnemonic in _LOW_PRODUCTS:
        busy = "multiplier", 3 if instruction.operands.startswith("x") else 1
    elif mnemonic.startswith(("ld", "st")):
        busy = mnemonic[:2], 2 if mnemonic[2] == "p" else 1
    else:
        busy = "integer", 1 / _INTEGER_PIPELINES
    return dict([busy, ("dispatch", 1 / _DISPATCH_WIDTH)])


def _platform(macros: Macros) -> Platform:
    emulator = "qemu-aarch64_be" if "__AARCH64EB__" in macros else "qemu-aarch64"
    return user_mode(emulator, Timings("Cortex-A72", _on_a72))


ARM64 = CrossTools(
    compiler=("clang", "--target=aarch64-none-elf"),
    prefix="llvm-",
    macro="__aarch64__",
    hosts=("aarch64", "arm64", "ARM64"),
    platform=_platform,
)

"""The values of --target. A new target is a folder, and an entry here."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from pairsmith.targets.target import Target

DEFAULT_TARGET = "portable"
# For each name, the folder that defines the target and the variable that holds it.
TARGETS = {
    "portable": "portable:WITH_64_BIT_WORDS",
    "portable32": "portable:WITH_32_BIT_WORDS",
    "x86-64": "x86:TARGET",
    "aarch64": "aarch64:TARGET",
    "x86-64,aarch64": "combined:X86_64_AND_AARCH64",
    "cortex-m0": "thumb1:TARGET",
    "cortex-m4": "thumb:TARGET",
    "riscv32": "riscv:TARGET",
}


def target_named(name: str) -> "Target":
    """Imports the target's folder only now, so that no command pays for all of them."""
    return cast("Target", resolve_name(f"{__package__}.{TARGETS[name]}"))


def fastest_on_host() -> str:
    """The name of the target whose assembly this machine can run, or else of the default."""
    return next((name for name in TARGETS if target_named(name).runs_on_host()), DEFAULT_TARGET)

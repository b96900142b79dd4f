"""The values of --target. A new target is a folder, and an entry here."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from pairsmith.targets.target import Target

DEFAULT_TARGET = "portable"
# For each name, the folder that defines the target and the variable that holds it.
_ENTRIES = {
    "portable": "portable:WITH_64_BIT_WORDS",
    "portable32": "portable:WITH_32_BIT_WORDS",
    "x86-64": "x86:TARGET",
    "cortex-m4": "thumb:TARGET",
}


class _Registry(Mapping[str, "Target"]):
    """Imports a folder when its target is looked up, so that no command pays for all of them."""

    def __getitem__(self, name: str) -> "Target":
        return cast("Target", resolve_name(f"{__package__}.{_ENTRIES[name]}"))

    def __iter__(self) -> Iterator[str]:
        return iter(_ENTRIES)

    def __len__(self) -> int:
        return len(_ENTRIES)


TARGETS = _Registry()


def fastest_on_host() -> str:
    """The name of the target whose assembly this machine can run, or else of the default."""
    return next((name for name in TARGETS if TARGETS[name].runs_on_host()), DEFAULT_TARGET)

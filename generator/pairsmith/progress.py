"""How the compiler says what it is doing, to a caller that wants to know."""

from collections.abc import Callable

# Told the name of each stage of the work as it begins.
Progress = Callable[[str], None]


def silent(_: str) -> None:
    """The default: tell no one."""

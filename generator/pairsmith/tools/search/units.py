"""A search is cut into units of work, which any process or machine can run.

Results are read back in the order of the units, so they do not depend on who ran them or when.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

# Tells the user of something that does not end the search.
Notify = Callable[[str], None]


@dataclass(frozen=True)
class Find:
    seed: int
    # Only for a sparse family, where each curve has its own.
    discriminant: int | None = None


@dataclass(frozen=True)
class Outcome:
    """What one unit of work found, and how many candidates it covered."""

    finds: tuple[Find, ...]
    covered: int


class Unit(Protocol):
    @property
    def stage(self) -> tuple[str, int]:
        """The stage that the unit belongs to, and how many candidates that has."""

    def run(self) -> Outcome: ...

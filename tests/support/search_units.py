"""A unit of search for tests. It is here because a worker process must be able to import it."""

import os
from dataclasses import dataclass

from pairsmith.tools.search.units import Find, Outcome


@dataclass(frozen=True)
class Numbered:
    """A unit that finds its own number. A fatal one ends its process."""

    number: int
    is_fatal: bool = False
    stage = ("test", 0)

    def run(self):
        if self.is_fatal:
            os._exit(9)
        return Outcome((Find(self.number),), 1)

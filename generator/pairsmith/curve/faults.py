"""Finding all the wrong values of a curve in one pass, though some are checked against others."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import PlacedError, Problems

T = TypeVar("T")

# The remedy for a wrong value of any key that a rule can supply.
CORRECT_OR_REMOVE = "Correct it, or remove it to have one derived."


class Faults(Problems):
    """A wrong value is replaced by the derived one, so that the values after it can be checked."""

    def __init__(self) -> None:
        super().__init__()
        # For each key that was replaced, how many faults had been found by then.
        self.replaced: dict[str, int] = {}

    def settle(self, read: Callable[[Entry], T], entry: Entry, *keys: Sequence[str]) -> T:
        """Call `read` on the entry. If it blames a key in one of the groups `keys`, record the
        fault, remove that group from the entry and call it again."""
        while True:
            try:
                return read(entry)
            except PlacedError as error:
                blamed = {problem.place for problem in error.problems}
                given = ([key for key in group if key in entry] for group in keys)
                wrong = next((one for one in given if blamed & set(map(entry.at, one))), None)
                if not wrong:
                    raise
                self.add(error)
            self.replaced |= dict.fromkeys(wrong, len(self))
            entry = entry.without(wrong)

    @contextmanager
    def depending_on(self, *keys: str) -> Iterator[None]:
        """The faults found in the block say so if a derived value stood in for one of the keys."""
        first = len(self)
        yield
        for i, problem in enumerate(self._found[first:], start=first):
            if derived := [key for key in keys if self.replaced.get(key, i + 1) <= i]:
                note = f"This was checked with derived values in place of: {', '.join(derived)}."
                self._found[i] = replace(problem, advice=(*problem.advice, note))

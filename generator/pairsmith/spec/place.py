"""Where in the input a value came from, and errors that point there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pairsmith.errors import InputError, printable

_EXCERPT_WIDTH = 88
_MOST_REPORTED = 50


@dataclass(frozen=True)
class Place:
    """A stretch of one line. Lines and columns count from 1; line 0 means that there is no file."""

    file: str
    line: int = 0
    column: int = 1
    width: int = 1
    text: str = ""
    # What the value belongs to, such as `curve "sensor"`.
    subject: str = ""

    @staticmethod
    def in_text(file: str, text: str, index: int) -> "Place":
        """The place of one character."""
        start = text.rfind("\n", 0, index) + 1
        line = text[start:].partition("\n")[0]
        return Place(file, text.count("\n", 0, index) + 1, index - start + 1, 1, line)

    def about(self, subject: str) -> "Place":
        return replace(self, subject=subject)

    def error(self, cause: str, *advice: str) -> "PlacedError":
        """An error to raise: the cause in a few words, then sentences that say what to do."""
        return PlacedError([Problem(self, cause, tuple(filter(None, advice)))])

    def excerpt(self) -> list[str]:
        """The line, cut to a window around the value, with the value underlined."""
        if not self.line:
            return []
        start = max(0, self.column - 1 - _EXCERPT_WIDTH // 2)
        shown = self.text[start : start + _EXCERPT_WIDTH]
        indent = self.column - 1 - start
        carets = "^" * max(1, min(self.width, len(shown) - indent))
        return [f"{self.line:5} | {shown}", f"{'':5} | {' ' * indent}{carets}"]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    """One fault, which prints as a compiler's error does: place, cause, excerpt and advice."""

    place: Place
    cause: str
    advice: tuple[str, ...]

    def __str__(self) -> str:
        head = filter(None, (str(self.place), "error", self.place.subject, self.cause))
        lines = [": ".join(head), *self.place.excerpt(), *(f"  {line}" for line in self.advice)]
        # Quoted input must not reach a terminal as control sequences.
        return "\n".join(map(printable, lines))


class PlacedError(InputError):
    """One or more problems in the input, each with its place."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = sorted(
            dict.fromkeys(problems), key=lambda one: (one.place.file, one.place.line)
        )
        super().__init__(self.problems)

    def __str__(self) -> str:
        shown = [str(problem) for problem in self.problems[:_MOST_REPORTED]]
        if len(self.problems) > _MOST_REPORTED:
            shown.append("... and more errors")
        return "\n".join(shown)


class Problems:
    """Gathers errors, so that a file's faults are reported together, as many as can be shown."""

    def __init__(self) -> None:
        self._found: list[Problem] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, error: PlacedError) -> None:
        self._found += error.problems
        if len(self._found) > _MOST_REPORTED:
            self.check()

    @contextmanager
    def gather(self) -> Iterator[None]:
        """Record an error raised in the block, and go on after the block."""
        try:
            yield
        except PlacedError as error:
            self.add(error)

    def check(self) -> None:
        if self._found:
            raise PlacedError(self._found)

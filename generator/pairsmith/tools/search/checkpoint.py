"""The state of a search, kept in a file so that the search can resume."""

import hashlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass, field
from pathlib import Path

from pairsmith.cache import cache_folder
from pairsmith.drafts import write_atomically
from pairsmith.errors import InputError, UnavailableError
from pairsmith.tools.search.units import Find, Notify, Outcome

_SAVE_SECONDS = 2.0
_MOST_BYTES = 1 << 25
# Raised whenever the units of a search change, which makes older checkpoints meaningless.
_LAYOUT = 1


@dataclass
class Checkpoint:
    """How many units of one search are done, and what they found."""

    path: Path
    key: str
    units: int = 0
    finds: list[Find] = field(default_factory=list)
    # The candidates covered so far, by stage.
    covered: dict[str, int] = field(default_factory=dict)
    _saved_at: float = field(default_factory=time.monotonic)

    @staticmethod
    def open(
        search: object, path: Path | None = None, is_find: Callable[[Find], bool] = lambda _: True
    ) -> "Checkpoint":
        """`search` identifies the search by its repr. Without a path, the user's cache is used."""
        key = hashlib.sha256(repr((_LAYOUT, search)).encode()).hexdigest()[:32]
        fresh = Checkpoint(path or _cache() / f"search-{key}.json", key)
        if os.path.exists(fresh.path):
            if (saved := fresh._read()) and all(map(is_find, saved.finds)):
                return saved
            if path:
                raise InputError(f"{path} is not a checkpoint of this search. Name another file.")
        return fresh

    def _read(self) -> "Checkpoint | None":
        if not self.path.is_file() or self.path.stat().st_size > _MOST_BYTES:
            return None
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            state = json.loads(self.path.read_bytes(), parse_int=_short_integer)
            finds = [Find(seed, discriminant) for seed, discriminant in state["finds"]]
            units, covered = state["units"], dict(state["covered"])
            numbers = [units, *covered.values()]
            numbers += [number for find in finds for number in (find.seed, find.discriminant or 0)]
            are_integers = all(isinstance(number, int) for number in numbers)
            if state["search"] == self.key and are_integers and 0 <= units <= sys.maxsize:
                return Checkpoint(self.path, self.key, units, finds, covered)
        return None

    def record(self, stage: str, outcome: Outcome) -> None:
        covered = self.covered | {stage: self.covered.get(stage, 0) + outcome.covered}
        finds = self.finds + list(outcome.finds) if outcome.finds else self.finds
        self.units, self.finds, self.covered = self.units + 1, finds, covered
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            # A full disk is no reason to end a long search.
            self._save()

    @contextmanager
    def resumable(self, is_named: bool, notify: Notify) -> Iterator[None]:
        """Keeps the file if the search in the block is cut short, and says how to go on."""
        if fault := self._save():
            if is_named:
                advice = "Give --checkpoint a file in a folder that you can write."
                raise InputError(f"{fault}. {advice}")
            notify(f"This search will not be able to resume: {fault}. --checkpoint names another.")
        if self.units:
            notify(f"Resuming from {self.path}.")
        try:
            yield
        except KeyboardInterrupt:
            notify(f"Interrupted. {self._save_and_advise()}")
            raise
        except (UnavailableError, MemoryError) as error:
            cause = str(error) or "out of memory."
            raise UnavailableError(f"{cause} {self._save_and_advise()}") from None
        else:
            self._discard()
        finally:
            if not self.units:
                self._discard()

    def _save_and_advise(self) -> str:
        if fault := self._save():
            return f"The latest work is lost: {fault}."
        return "The same command resumes the search, with any --jobs or --scheduler."

    def _save(self) -> str | None:
        """Replace the file in one step. Returns why that failed, if it did."""
        finds = [astuple(find) for find in self.finds]
        state = {"search": self.key, "units": self.units, "finds": finds, "covered": self.covered}
        self._saved_at = time.monotonic()
        try:
            write_atomically(self.path, json.dumps(state))
        except OSError as error:
            return f"cannot write the checkpoint {self.path} ({error.strerror})"
        return None

    def _discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def _cache() -> Path:
    if folder := cache_folder():
        return folder
    raise InputError("there is no home folder for a checkpoint. Give --checkpoint.")


def _short_integer(digits: str) -> int:
    """Reading a decimal takes quadratic time."""
    if len(digits) > sys.int_info.default_max_str_digits:
        raise ValueError("too many digits")
    return int(digits)

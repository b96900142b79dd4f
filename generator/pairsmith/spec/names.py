"""Names of curves, families and builds: which are allowed, and which mean the same."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

# A name becomes a folder, a C prefix and a word in a Makefile, so it can hold nothing else.
_NAME = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._+-]{0,54}[A-Za-z0-9])?")
NAME_RULE = "Use up to 56 ASCII letters and digits, with any of . _ + - between them."
# Comparing spellings is slow, and each fault of a file asks for it.
_MOST_COMPARED = 300


def is_name(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """The spelling under which names are compared."""
    return " ".join(name.split()).lower().replace("_", "-")


def chosen(text: str, choices: Iterable[str]) -> str | None:
    """The choice that the text spells. One that is a list, such as "a,b", may be in any order."""

    def parts(name: str) -> list[str]:
        return sorted(map(fold, name.split(",")))

    return next((choice for choice in choices if parts(choice) == parts(text)), None)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choices, or all of them if they are few."""
    known = {fold(choice): choice for choice in islice(choices, _MOST_COMPARED)}
    if close := get_close_matches(fold(word)[:64], known, n=3, cutoff=0.7):
        return f"Did you mean {' or '.join(known[name] for name in close)}?"
    return f"Choose from {', '.join(known.values())}." if 0 < len(known) <= 30 else ""

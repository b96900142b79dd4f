"""The built-in curve file, read one entry at a time.

Parsing all of it would take longer than deriving a curve, and a run needs two or three entries. The
file is ours, so its layout is known: a section starts in column 1, an entry in column 3, and no
entry refers to a YAML anchor in another. A test compares the result with that of parsing it whole.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from pairsmith.resources import CATALOGUE
from pairsmith.spec.curve_file import SECTIONS, CurveFile, read_curve_file
from pairsmith.spec.document import parse_document
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import Problems

# A name, and the lines under it that are indented further or blank.
_ENTRY = re.compile(r"^  ([^\s#:]+):.*\n(?:   .*\n|\n)*", re.MULTILINE)


class _Section(Mapping[str, Entry]):
    """The families, the curves or the builds. Listing their names parses nothing."""

    def __init__(self, key: str) -> None:
        text = CATALOGUE.read_text(encoding="utf-8")
        span = re.search(rf"^{key}:\n(?:[ #].*\n|\n)*", text, re.MULTILINE)
        assert span
        self._key = key
        self.texts = {match[1]: match for match in _ENTRY.finditer(text, *span.span())}
        self._parsed: dict[str, Entry] = {}

    def __getitem__(self, name: str) -> Entry:
        if name not in self._parsed:
            match, problems = self.texts[name], Problems()
            # Blank lines put the entry where it is in the file, so that its places are right.
            padding = "\n" * (match.string.count("\n", 0, match.start()) - 1)
            root = parse_document(f"{padding}{self._key}:\n{match[0]}", str(CATALOGUE), problems)
            self._parsed |= getattr(read_curve_file(root, problems), self._key)
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


_section = cache(_Section)


def built_in() -> CurveFile:
    return CurveFile(*map(_section, SECTIONS))


def families_of_degree(k: int) -> dict[str, Entry]:
    """The built-in families with this embedding degree. The others stay unparsed."""
    families = _section("families")
    return {
        name: families[name] for name, text in families.texts.items() if f" k: {k}\n" in text[0]
    }


def forms_of(system: str, having: str = "extends") -> list[str]:
    """The names of a system's forms of built-in curves, if they have that key. None is parsed."""
    texts = _section("curves").texts
    return [
        n for n, text in texts.items() if n.endswith(f"-{system}") and f" {having}: " in text[0]
    ]

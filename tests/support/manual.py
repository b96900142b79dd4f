"""The README and the pages of docs/, read as Markdown. docs/internals/testing.md has the rules."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

from support.data import ROOT

_NOT_RUN = re.compile(r"\s#.*\b(slow|needs the network)\b")


@dataclass(frozen=True)
class Block:
    """A fenced block. `note` is what follows the language on its first line."""

    language: str
    note: str
    text: str

    @property
    def commands(self):
        """The lines of a shell block, with continued lines joined."""
        return self.text.replace("\\\n", "").splitlines()

    @property
    def script(self):
        """The commands that are not marked as slow or as needing the network."""
        return "\n".join(line for line in self.commands if not _NOT_RUN.search(line))

    def is_excerpt_of(self, whole):
        """Whether its lines are in `whole`, in order, with gaps only where it has a line `...`."""
        rest = _unindented(whole)
        for part in re.split(r"(?m)^\s*\.\.\.$", self.text):
            if part.strip():
                _, found, rest = rest.partition(_unindented(part))
                if not found:
                    return False
                rest = f"\n{rest}"
        return True


def _unindented(text):
    return "\n" + "".join(f"{line.strip()}\n" for line in text.splitlines() if line.strip())


class Page:
    def __init__(self, path):
        self.path = Path(path)
        self.text = self.path.read_text(encoding="utf-8")
        self._tokens = MarkdownIt("commonmark").enable("table").parse(self.text)

    def __str__(self):
        return self.path.relative_to(ROOT).as_posix()

    @property
    def blocks(self):
        """Every block of code. One that is indented, and not fenced, has no language."""
        return [
            Block(*token.info.partition(" ")[::2], token.content)
            for token in self._tokens
            if token.type in ("fence", "code_block")
        ]

    @property
    def links(self):
        inline = [child for token in self._tokens for child in token.children or ()]
        return [link for token in inline if (link := token.attrGet("href") or token.attrGet("src"))]

    @property
    def anchors(self):
        """The names that GitHub gives to the headings."""
        pairs = zip(self._tokens, self._tokens[1:], strict=False)
        titles = [title.content for token, title in pairs if token.type == "heading_open"]
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    def table(self, heading, number=0):
        """The cells of a table under a heading, row by row, without its head."""
        section = re.split(r"(?m)^#+ ", self.text.split(f"# {heading}\n")[1])[0]
        tables = re.findall(r"(?m)(?:^\|.*\n)+", section)
        rows = tables[number].splitlines()[2:] if tables else []
        return [[cell.strip() for cell in row.strip("|").split(" | ")] for row in rows]

    def terms(self, heading, number=0):
        """The first word of each piece of code in the first column of a table."""
        rows = self.table(heading, number)
        return {term for row in rows for term in re.findall(r"`([^`\s(]+)[^`]*`", row[0])}


def page(name):
    return Page(ROOT / "docs" / f"{name}.md")


def all_pages():
    found = sorted((ROOT / "docs").rglob("*.md"))
    return [Page(path) for path in (ROOT / "README.md", *found)]

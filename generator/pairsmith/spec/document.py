"""YAML or JSON text as a tree that remembers where each value stood.

Every scalar stays text, so YAML's own ideas of numbers, dates and truth values never apply.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from pairsmith.spec import limits
from pairsmith.spec.place import Place, Problems
from pairsmith.spec.scanning import TAB_COLUMNS, VersionError, yaml_events
from pairsmith.spec.text_file import read_text

_TOKEN = re.compile(r"\w{1,64}|\S")
NULLS = ("", "~", "null", "Null", "NULL")
_MERGE_KEY = "<<"
# What `copy` on Windows appends to the files that it joins.
_DOS_END = "\x1a"
_OCTAL = re.compile(r"[-+]?0[0_]*+[1-7]_*+[0-7][0-7_]*")
TAG_PREFIX = "tag:yaml.org,2002:"
_TAGS = ("str", "int", "float", "bool", "null", "seq", "map", "merge", "!")


@dataclass(frozen=True)
class Node:
    """A scalar as its text, a list, a mapping, or None for an empty value."""

    value: str | list[Node] | dict[str, Node] | None
    place: Place
    # For a value of a mapping, where its key stands.
    key_place: Place | None = None
    # How many levels of collections it has.
    height: int = 0

    def plain(self) -> Any:
        """The same tree of strings, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [n.plain() for n in self.value] if isinstance(self.value, list) else self.value


@dataclass
class _Size:
    """How much has been read so far."""

    values: int = 0
    tokens: int = 0

    def add(self, values: int, tokens: int, place: Place) -> None:
        self.values += values
        self.tokens += tokens
        _check_size(self.values, limits.VALUES, "values, with its aliases", place)
        _check_size(self.tokens, limits.TOKENS, "words and signs, with its aliases", place)

    def add_node(self, text: str, depth: int, place: Place) -> None:
        _check_depth(depth, place)
        self.add(1, len(_TOKEN.findall(text)), place)


def _check_size(found: int, most: int, noun: str, place: Place) -> None:
    if found > most:
        cause = f"the file is over the limit of {most} {noun}"
        raise place.error(cause, "Keep only the curves that you use.")


def _check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise place.error(f"values are nested over {limits.NESTING} deep", "Flatten them.")


def from_plain(content: Any, place: Place) -> Node:
    """A tree for values that come from no file, such as the command line's."""
    size = _Size()

    def text(value: Any) -> str:
        # Python refuses to print a very long number in decimal.
        is_long = isinstance(value, int) and value.bit_length() > limits.PRIME_BITS
        return _characters(hex(value) if is_long else str(value), place)

    def node(value: Any, depth: int) -> Node:
        if value is not None and not isinstance(value, dict | list | tuple):
            value = text(value)
        size.add_node(value if isinstance(value, str) else "", depth, place)
        if isinstance(value, dict):
            return Node({text(key): node(item, depth + 1) for key, item in value.items()}, place)
        if isinstance(value, list | tuple):
            return Node([node(item, depth + 1) for item in value], place)
        return Node(value, place)

    return node(content, 0)


def read_document(path: Path, problems: Problems) -> Node:
    return parse_document(read_text(path), str(path), problems)


def parse_document(text: str, file: str, problems: Problems) -> Node:
    """Faults that leave the rest readable, such as a duplicate key, go to `problems`."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix(_DOS_END)
    # Counting refuses at once what would take seconds to parse.
    _check_size(text.count("\n"), limits.LINES, "lines", Place(file))
    _check_size(len(text.split()), limits.TOKENS, "words", Place(file))
    builder = _Builder(file, text, problems)
    try:
        return builder.document(yaml_events(text))
    except ReaderError as error:
        raise Place.in_text(file, text, error.position).error(
            f"YAML does not allow the character U+{error.character:04X}",
            "Remove it. If the file came from another editor, save it as UTF-8 text.",
        ) from None
    except VersionError as error:
        raise builder.place(error.problem_mark).error(
            "this version of YAML is not known", "Write %YAML 1.2, or remove the line."
        ) from None
    except MarkedYAMLError as error:
        advice = ["Check the indentation, and quote a value that holds any of { } [ ] , : #"]
        if re.search(r"^ *\t", text, re.MULTILINE):
            advice += [
                f"The file has tabs, each read as {TAB_COLUMNS} columns. Indent with spaces."
            ]
        place = builder.place(error.problem_mark) if error.problem_mark else Place(file)
        cause = f"this is not valid YAML: {error.problem or error.context}"
        raise place.error(cause, *advice) from None


def _characters(text: str, place: Place) -> str:
    """JSON writes a character beyond U+FFFF as two escapes, which are joined here."""
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise place.error(
            "this text holds half of a surrogate pair, which is no character",
            "Write the character itself, in UTF-8, or both of its escapes.",
        ) from None


class _Builder:
    """Turns parsing events into nodes."""

    def __init__(self, file: str, text: str, problems: Problems) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]
        self.problems = problems
        # Each with the values and tokens that it holds.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = _Size()
        self.version: tuple[int, int] | None = None

    def place(self, start: Any, end: Any = None) -> Place:
        line = bisect_right(self.starts, start.index) - 1
        column, text = start.index - self.starts[line], self.lines[line]
        width = min((end or start).index - start.index, len(text) - column)
        return Place(self.file, line + 1, column + 1, width, text)

    def document(self, stream: Iterator[Any]) -> Node:
        root = Node(None, Place(self.file))
        for event in stream:
            if isinstance(event, events.DocumentStartEvent):
                self.version = event.version
            elif isinstance(event, events.NodeEvent):
                node = self.node(event, stream, 0)
                if root.value is not None and node.value is not None:
                    raise node.place.error("a second YAML document starts here", "Remove the ---.")
                root = root if node.value is None else node
        return root

    def node(self, event: Any, stream: Iterator[Any], depth: int) -> Node:
        place = self.place(event.start_mark, event.end_mark)
        if isinstance(event, events.AliasEvent):
            return self.alias(event.anchor, depth, place)
        values, tokens = self.size.values, self.size.tokens
        is_scalar = isinstance(event, events.ScalarEvent)
        self.size.add_node(event.value if is_scalar else "", depth, place)
        tag = self.tag(event, place)
        if is_scalar:
            node = Node(self.scalar(event, tag, place), place)
        else:
            items = []
            while not isinstance(inner := next(stream), events.CollectionEndEvent):
                items.append(self.node(inner, stream, depth + 1))
            is_mapping = isinstance(event, events.MappingStartEvent)
            value = self.mapping(items[::2], items[1::2]) if is_mapping else items
            node = Node(value, place, height=max((item.height + 1 for item in items), default=0))
        if event.anchor:
            self.anchors[event.anchor] = node, self.size.values - values, self.size.tokens - tokens
        return node

    def alias(self, anchor: str, depth: int, place: Place) -> Node:
        if anchor not in self.anchors:
            raise place.error(
                f"the alias *{anchor[:40]} names no earlier, finished value",
                "Mark that value with & and the same name. Quote a value that starts with *.",
            )
        node, values, tokens = self.anchors[anchor]
        _check_depth(depth + node.height, place)
        self.size.add(values, tokens, place)
        return node

    def tag(self, event: Any, place: Place) -> str | None:
        """A tag such as !include changes what a value means, so it cannot be skipped."""
        if event.ctag is None:
            return None
        handle = {"!!": "", None: ""}.get(event.ctag.handle, event.ctag.handle)
        tag: str = handle + event.ctag.suffix.removeprefix(TAG_PREFIX)
        if tag not in _TAGS:
            raise place.error("this YAML tag is not supported", "Write the value itself.")
        return tag

    def scalar(self, event: Any, tag: str | None, place: Place) -> str | None:
        is_plain = event.style is None and tag is None
        if tag == "null" or (is_plain and event.value in NULLS):
            return None
        if self.version == (1, 1) and (is_plain or tag == "int") and _OCTAL.fullmatch(event.value):
            self.problems.add(
                place.error(
                    "under %YAML 1.1, a number with a leading zero is octal",
                    "Remove the zero if it is decimal, or start it with 0o if it is octal.",
                )
            )
        return _characters(event.value, place)

    def mapping(self, keys: list[Node], values: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in zip(keys, values, strict=True):
            with self.problems.gather():
                if not isinstance(key.value, str):
                    raise key.place.error("a key must be a word", "Quote it, if it is a name.")
                if key.value == _MERGE_KEY:
                    merged |= _merged(node)
                elif key.value in entries:
                    first = entries[key.value].key_place or key.place
                    advice = f"It is also on line {first.line}. Keep one."
                    raise key.place.error(f"duplicate key {key.value[:60]!r}", advice)
                else:
                    entries[key.value] = replace(node, key_place=key.place)
        return merged | entries


def _merged(node: Node) -> dict[str, Node]:
    """What `<<` brings in. Of several mappings, the earlier ones win."""
    entries: dict[str, Node] = {}
    for source in reversed(node.value if isinstance(node.value, list) else [node]):
        if not isinstance(source.value, dict):
            raise node.place.error(
                "<< takes a mapping, or a list of mappings", "Write <<: *name or <<: [*one, *two]."
            )
        entries |= source.value
    return entries

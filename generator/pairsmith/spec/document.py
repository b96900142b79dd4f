"""YAML or JSON text as a tree that remembers where each value stood.

Every scalar stays text, so YAML's own ideas of numbers, dates and truth values never apply.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from pairsmith.errors import InputError
from pairsmith.spec import limits
from pairsmith.spec.place import Place, Problems

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NULLS = ("", "~", "null", "Null", "NULL")
_MERGE_KEY = "<<"


@dataclass(frozen=True)
class Node:
    value: str | list[Node] | dict[str, Node] | None
    place: Place
    # For a value of a mapping, where its key stands.
    key_place: Place | None = None
    # How many values it holds, with aliases expanded.
    size: int = 1

    def plain(self) -> Any:
        """The same tree of strings, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [n.plain() for n in self.value] if isinstance(self.value, list) else self.value


def from_plain(value: Any, place: Place, depth: int = 0) -> Node:
    """A tree for values that come from no file, such as the command line's."""
    if depth > limits.NESTING:
        raise place.error(f"values are nested over {limits.NESTING} deep")
    if isinstance(value, dict):
        return Node({str(k): from_plain(v, place, depth + 1) for k, v in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([from_plain(item, place, depth + 1) for item in value], place)
    return Node(None if value is None else str(value), place)


def read_document(path: Path, problems: Problems) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limits.FILE_BYTES:
        raise Place(str(path)).error(f"the file is over the limit of {limits.FILE_BYTES} bytes")
    return parse_document(_decode(data, str(path)), str(path), problems)


def _decode(data: bytes, file: str) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise Place(file).error("the file is not text", "Save it as UTF-8.")


def parse_document(text: str, file: str, problems: Problems) -> Node:
    """Faults that leave the rest readable, such as a duplicate key, go to `problems`."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    # Counting separators refuses at once what would take seconds to parse.
    if sum(map(text.count, ",:\n")) > limits.VALUES:
        raise Place(file).error(f"the file is over the limit of {limits.VALUES} values or lines")
    lines = [_with_spaces(line) for line in text.removesuffix("\x1a").split("\n")]
    builder = _Builder(file, lines, problems)
    try:
        return builder.document(YAML(typ="safe", pure=True).parse("\n".join(lines)))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).splitlines()[0]
        has_tabs = re.search(r"^ *\t", text, re.MULTILINE)
        raise (builder.place(mark, mark) if mark else Place(file)).error(
            f"this is not valid YAML: {cause}",
            "Check the indentation, and quote a value that holds any of { } [ ] , : #",
            "The file has tabs, each read as 8 columns. Indent with spaces." if has_tabs else "",
        ) from None


def _with_spaces(line: str) -> str:
    """YAML forbids tabs in indentation, but editors put them there."""
    body = line.lstrip(" \t")
    return line[: len(line) - len(body)].expandtabs(8) + body.replace("\t", " ")


class _Builder:
    def __init__(self, file: str, lines: list[str], problems: Problems) -> None:
        self.file = file
        self.lines = lines
        self.problems = problems
        self.anchors: dict[str, Node] = {}
        self.count = 0

    def place(self, start: Any, end: Any) -> Place:
        line = min(start.line, len(self.lines) - 1)
        stop = end.column if end.line == start.line else len(self.lines[line])
        return Place(self.file, line + 1, start.column + 1, stop - start.column, self.lines[line])

    def document(self, stream: Iterator[Any]) -> Node:
        root = Node(None, Place(self.file))
        for event in stream:
            if isinstance(event, events.NodeEvent):
                node = self.node(event, stream, 0)
                if root.value is not None and node.value is not None:
                    raise node.place.error("a second YAML document starts here", "Remove the ---.")
                root = root if node.value is None else node
        return root

    def node(self, event: Any, stream: Iterator[Any], depth: int) -> Node:
        place, before = self.place(event.start_mark, event.end_mark), self.count
        if depth > limits.NESTING:
            raise place.error(f"values are nested over {limits.NESTING} deep")
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise place.error(f"the alias *{event.anchor} names no earlier, finished value")
            self.spend(self.anchors[event.anchor].size, place)
            return self.anchors[event.anchor]
        self.spend(1, place)
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = None if event.style is None and event.value in _NULLS else event.value
        else:
            value = []
            while not isinstance(inner := next(stream), events.CollectionEndEvent):
                value.append(self.node(inner, stream, depth + 1))
            if isinstance(event, events.MappingStartEvent):
                value = self.mapping(value[::2], value[1::2])
        node = Node(value, place, size=self.count - before)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def spend(self, values: int, place: Place) -> None:
        self.count += values
        if self.count > limits.VALUES:
            raise place.error(f"with its aliases, the file holds over {limits.VALUES} values")

    def mapping(self, keys: list[Node], values: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in zip(keys, values, strict=True):
            if not isinstance(key.value, str):
                self.problems.add(key.place.error("a key must be a word"))
            elif key.value == _MERGE_KEY and isinstance(node.value, dict):
                merged |= node.value
            elif key.value in entries:
                first = entries[key.value].key_place or key.place
                advice = f"It is also on line {first.line}. Keep one."
                self.problems.add(key.place.error(f"duplicate key {key.value!r}", advice))
            else:
                entries[key.value] = replace(node, key_place=key.place)
        return merged | entries

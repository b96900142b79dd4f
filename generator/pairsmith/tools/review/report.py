"""A comparison of two libraries as text, as Markdown for a pull request, or as JSON values."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from pairsmith.errors import escaped
from pairsmith.tools.review.diff import Change, Report, show_value

_FORMAT = 1
_TITLES = {
    "identity": "BREAKING: the curve's identity changed",
    "parameters": "Parameters",
    "build": "Build",
    "kernels": "Kernel origin",
    "cost": "Cost, in Fp multiplications",
    "api": "API",
    "plans": "Plans",
}
_WARNING = (
    "Keys, signatures or pairing values stored with the old library will not fit the new one."
)
# A change that is longer than this takes three lines.
_SHORT = 76
_MOST_LISTING_LINES = 24
_LONG_NUMBER = re.compile(r"(0x[0-9a-f]{8})[0-9a-f]{17,}([0-9a-f]{8})")


@dataclass(frozen=True)
class _Block:
    """A part of the report. Text from the libraries may be in the title and the lines only."""

    title: str
    lines: list[str]
    remark: str = ""


def as_json(report: Report) -> dict[str, Any]:
    verdict = {"breaking": report.breaking, "identical": report.identical}
    return {"format": _FORMAT, **verdict, **asdict(report)}


def as_text(report: Report, full: bool = False) -> str:
    lines = []
    for block in _blocks(report, full):
        body = [block.remark, *block.lines] if block.remark else block.lines
        lines += [block.title, *(f"  {line}" for line in body), ""]
    return "\n".join(map(escaped, lines)).rstrip()


def as_markdown(report: Report, full: bool = False) -> str:
    """Whatever comes from the libraries stands in a fence that it cannot close."""
    lines = []
    for block in _blocks(report, full):
        title = re.sub(r"[^\w ,.:'/-]", "?", block.title)
        lines += [f"### {title}", ""]
        if block.remark:
            lines += [block.remark, ""]
        if block.lines:
            longest = max(map(len, re.findall("`+", "\n".join(block.lines))), default=0)
            fence = "`" * max(3, longest + 1)
            lines += [f"{fence}diff", *block.lines, fence, ""]
    return "\n".join(map(escaped, lines)).rstrip()


def _blocks(report: Report, full: bool) -> Iterator[_Block]:
    if report.identical:
        yield _Block("The libraries are identical.", [])
    elif not report.breaking:
        yield _Block("The curve's identity is unchanged.", [])
    for section, title in _TITLES.items():
        changes = report.changes[section]
        if section == "plans" and not full:
            # The listings below show the vectors, in a form that can be read.
            changes = [change for change in changes if not isinstance(change.new, list)]
        if changes:
            lines = [line for change in changes for line in _change(section, change, full)]
            yield _Block(title, lines, _WARNING if section == "identity" else "")
        if section == "identity":
            yield from _warnings(report)
    for path, lines in report.listings.items():
        if not full:
            lines = [_abridged(line) for line in lines if line[0] in "+-"]
        if not full and len(lines) > _MOST_LISTING_LINES:
            costs = [line for line in lines if line[1:].startswith("cost")]
            lines = [*costs, f"({len(lines)} lines differ; --full shows them)"]
        yield _Block(f"Listing {path}", lines)
    if report.files:
        width = max(len(file.path) for file in report.files)
        counts = [f"{f.status:<8}{f.path:<{width}}  +{f.added} -{f.removed}" for f in report.files]
        yield _Block("Files", counts)


def _warnings(report: Report) -> Iterator[_Block]:
    if not report.knows_api:
        remark = "What that release added to the API is not listed."
        yield _Block("WARNING: a library is from a later release of pairsmith", [], remark)
    for side, paths in report.unrecorded.items():
        if paths:
            remark = "They were edited, added or removed by hand: the manifest does not cover them."
            yield _Block(
                f"WARNING: files of the {side} library differ from its manifest", paths, remark
            )


def _change(section: str, change: Change, full: bool) -> list[str]:
    old, new = (show_value(change.key, value) for value in (change.old, change.new))
    if section == "api":
        return [f"{sign} {text}" for sign, text in (("-", change.old), ("+", change.new)) if text]
    if section == "cost" and all(isinstance(n, int) and n for n in (change.old, change.new)):
        new += f" ({change.new / change.old - 1:+.1%})"
    key = change.key.removeprefix(f"{section}.")
    if not full and _abridged(old) != _abridged(new):
        old, new = _abridged(old), _abridged(new)
    if len(key + old + new) < _SHORT:
        return [f"{key}: {old} -> {new}"]
    return [f"{key}:", f"- {old}", f"+ {new}"]


def _abridged(text: str) -> str:
    text = _LONG_NUMBER.sub(r"\1...\2", text)
    return text if len(text) <= 120 else f"{text[:70]} ... {text[-40:]}"

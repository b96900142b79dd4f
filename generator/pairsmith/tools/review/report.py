"""A comparison of two libraries as text, as Markdown for a pull request, or as JSON values."""

import re
from dataclasses import asdict
from typing import Any

from pairsmith.emit.render import render_report
from pairsmith.tools.review.diff import Builds, Change, Report, show_value
from pairsmith.tools.review.summary import build_lines, summary, verdict

_FORMAT = 1
# A change that is longer than this takes three lines.
_SHORT = 76
_MOST_LISTING_LINES = 24
_LONG_NUMBER = re.compile(r"(0x[0-9a-f]{8})[0-9a-f]{17,}([0-9a-f]{8})")


def as_json(report: Report | Builds) -> dict[str, Any]:
    content = {"format": _FORMAT, "breaking": report.breaking, "identical": report.identical}
    if isinstance(report, Report):
        return content | asdict(report)
    compared = {name: as_json(each) for name, each in report.compared.items()}
    return content | asdict(report) | {"compared": compared}


def as_text(report: Report | Builds, full: bool = False, markdown: bool = False) -> str:
    values: dict[str, object] = {
        "markdown": markdown,
        "fence": _fence,
        "plain": _plain,
        "library": None,
        "builds": {},
        "other_builds": [],
    }
    opening = summary(report)
    if isinstance(report, Report):
        values["library"] = _library(report, full)
    else:
        changed = {name: each for name, each in report.compared.items() if not each.identical}
        values["builds"] = {name: _library(each, full) for name, each in changed.items()}
        values["other_builds"] = [": ".join(e) for e in build_lines(report) if e not in opening]
    values |= {"verdict": verdict(report), "summary": opening}
    return render_report("diff", values).rstrip()


def _library(report: Report, full: bool) -> dict[str, object]:
    width = max((len(file.path) for file in report.files), default=0)
    return {
        "report": report,
        "verdict": verdict(report),
        "summary": summary(report),
        "changes": {
            section: [line for change in changes for line in _change(section, change, full)]
            for section, changes in report.changes.items()
        },
        "listings": {path: _listing(lines, full) for path, lines in report.listings.items()},
        "files": [f"{f.status:<8}{f.path:<{width}}  +{f.added} -{f.removed}" for f in report.files],
    }


def _plain(text: str) -> str:
    """Text that neither Markdown nor HTML takes for markup."""
    return re.sub(r"[^\w ,.:;'/()%+>-]|(?<![^\W_])_|(?<=:)//|(?<=www)\.", "?", text)


def _fence(lines: list[str]) -> str:
    longest = max(map(len, re.findall("`+", "\n".join(lines))), default=0)
    return "`" * max(3, longest + 1)


def _listing(diff: list[str], full: bool) -> list[str]:
    lines = diff if full else [_abridged(line) for line in diff if line[0] in "+-"]
    if full or len(lines) <= _MOST_LISTING_LINES:
        return lines
    costs = [line for line in lines if line[1:].startswith("cost")]
    return [*costs, f"({len(lines)} lines differ; --full shows them)"]


def _change(section: str, change: Change, full: bool) -> list[str]:
    if section == "plans" and isinstance(change.new, list) and not full:
        # The listings show the vectors, in a form that can be read.
        return []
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

"""The first lines of a comparison: all that a reviewer needs to decide, in twelve lines at most."""

from collections.abc import Iterator

from pairsmith.targets.source import producers
from pairsmith.tools.review.diff import Builds, Overview, Report

# Each line has a label and a text.
Summary = list[tuple[str, str]]

# The keys of the identity that only pairing values, only hashes, or only bytes depend on.
_OF_PAIRINGS = {"miller_vector", "pairing_power"}
_OF_HASHES = {"hash", "hash_expander", "hash_security_bits"}
_OF_BYTES = {"encoding"}
# What callers spend their time in. Three fit in a line.
_MAIN_OPERATIONS = ("pairing", "g1_mul", "g2_mul", "gt_exp", "g1_hash", "g2_hash")
_MOST_BUILDS = 10


def verdict(report: Report | Builds) -> str:
    if report.identical:
        return "The libraries are identical."
    if isinstance(report, Builds):
        changed = sum(not each.identical for each in report.compared.values())
        counts = f"{changed} changed, {len(report.added)} added, {len(report.removed)} removed"
        return f"{'BREAKING' if report.breaking else 'Nothing breaks'}. Builds: {counts}"
    causes = ["the curve's identity changed"] if report.changes["identity"] else []
    causes += ["public names are gone"] if report.lost_names else []
    if causes:
        return f"BREAKING: {', and '.join(causes)}"
    return "The curve's identity is unchanged, and no public name is gone."


def summary(report: Report | Builds) -> Summary:
    if report.identical:
        return []
    if isinstance(report, Report):
        return list(_of_library(report))
    lines = build_lines(report)
    if len(lines) > _MOST_BUILDS:
        lines[_MOST_BUILDS - 1 :] = [("others", f"{len(lines) - _MOST_BUILDS + 1} more, below")]
    return lines


def _of_library(report: Report) -> Iterator[tuple[str, str]]:
    old, new = report.overviews.values()
    yield "security", _level(old, new)
    yield "sizes", _sizes(old, new)
    yield "keys", _stored(report) or "stored keys, signatures and pairing values still hold"
    wire = _versus(*map(_wire, (old, new)))
    yield "wire format", f"BREAKS: {wire}" if _breaks_wire(report) else wire
    yield "API", _api(report)
    yield "kernels", _versus(*map(_kernels, (old, new)))
    costs = [_cost(name, old, new) for name in _MAIN_OPERATIONS if name in new.costs]
    for start in range(0, len(costs), 3):
        yield "products in Fp", ", ".join(costs[start : start + 3])
    sources = [file for file in report.files if file.path.startswith("src/")]
    lines = f"+{sum(f.added for f in sources):,} -{sum(f.removed for f in sources):,} lines"
    yield "files", f"{len(report.files)} differ, {len(sources)} of them in src/ ({lines})"
    if edited := [side for side, paths in report.unrecorded.items() if paths]:
        yield "WARNING", f"files of the {' and the '.join(edited)} library were changed by hand"


def build_lines(builds: Builds) -> Summary:
    """One for each build that differs. Those that break come first."""
    lines = [(name, "REMOVED") for name in builds.removed]
    for name, report in sorted(builds.compared.items(), key=lambda each: not each[1].breaking):
        if not report.identical:
            lines.append((name, _in_a_line(report)))
    for name, new in builds.added.items():
        lines.append((name, f"added: {_level(new, new)}; {_sizes(new, new)}; {_kernels(new)}"))
    return lines


def _in_a_line(report: Report) -> str:
    old, new = report.overviews.values()
    parts = {"keys": _stored(report), "wire format": _breaks_wire(report), "API": report.lost_names}
    broken = ", ".join(part for part, breaks in parts.items() if breaks)
    facts = [f"BREAKS {broken}" if broken else "changed", _level(old, new), _sizes(old, new)]
    if _kernels(old) != _kernels(new):
        facts.append(_versus(_kernels(old), _kernels(new)))
    if any(report.unrecorded.values()):
        facts.append("WARNING: files were changed by hand")
    return "; ".join(facts)


def _versus(old: object, new: object) -> str:
    return str(new) if old == new else f"{old} -> {new}"


def _level(old: Overview, new: Overview) -> str:
    before, after = old.security_bits, new.security_bits
    lower = ", which is LOWER" if before and after is not None and after < before else ""
    levels = ("unknown" if level is None else level for level in (before, after))
    return f"{_versus(*levels)} bits{lower}"


def _sizes(old: Overview, new: Overview) -> str:
    return f"p {_versus(old.p_bits, new.p_bits)} bits, r {_versus(old.r_bits, new.r_bits)} bits"


def _stored(report: Report) -> str | None:
    """Which stored values no longer hold."""
    changed = {change.key.partition(".")[0] for change in report.changes["identity"]} - _OF_BYTES
    if changed - _OF_PAIRINGS - _OF_HASHES:
        return "BREAKS stored keys, signatures and pairing values"
    kinds = {"hashes and signatures": _OF_HASHES, "pairing values": _OF_PAIRINGS}
    lost = " and ".join(kind for kind, keys in kinds.items() if changed & keys)
    return f"BREAKS stored {lost}" if lost else None


def _wire(library: Overview) -> str:
    lengths = (f"{group} in {length} bytes" for group, length in library.point_bytes.items())
    return ", ".join([library.encoding, *lengths])


def _breaks_wire(report: Report) -> bool:
    old, new = report.overviews.values()
    resized = (new.point_bytes.get(group, n) != n for group, n in old.point_bytes.items())
    return old.encoding != new.encoding or any(resized)


def _api(report: Report) -> str:
    changes = report.changes["api"]
    added = sum(change.old is None for change in changes)
    altered = sum(None not in (change.old, change.new) for change in changes)
    text = f"{len(report.lost_names)} names gone, {added} added, {altered} changed"
    return f"BREAKS: {text}" if report.lost_names else text if changes else "unchanged"


def _kernels(library: Overview) -> str:
    return f"{producers(library.field, library.scalar_field)} ({library.target})"


def _cost(name: str, old: Overview, new: Overview) -> str:
    before, after = old.costs.get(name), new.costs[name]
    change = f" ({after / before - 1:+.1%})" if before and before != after else ""
    return f"{name} {after:,}{change}"

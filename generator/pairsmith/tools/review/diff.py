"""What changed between two generated libraries. Their files are only read, never run."""

import difflib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pairsmith.algebra.digits import show_integer
from pairsmith.emit.api.table import public_api
from pairsmith.errors import InputError, UnavailableError
from pairsmith.manifest import IDENTITY, MANIFEST, Manifest, digest, release
from pairsmith.tools.folder import extra_files, present_files, read_inside

# The keys of the manifest that each section of the report compares.
_SECTIONS = {
    "identity": IDENTITY,
    "parameters": ("name", "family", "seed", "t", "D", "h1", "h2", "security_bits"),
    "build": ("generator_version", "prefix", "target", "features", "optimize", "options"),
    "kernels": ("field", "scalar_field", "word"),
    "cost": ("cost",),
    "plans": ("plans",),
}
_NUMBER = re.compile(r"-?(0x[0-9a-f]{1,20000}|[1-9][0-9]{0,3999})")


@dataclass(frozen=True)
class Change:
    """None stands for a value that is absent."""

    key: str
    old: Any
    new: Any


@dataclass(frozen=True)
class FileChange:
    path: str
    status: str
    added: int
    removed: int


@dataclass(frozen=True)
class Report:
    old: str
    new: str
    # By section, the identity first.
    changes: Mapping[str, list[Change]]
    # For each listing under plans/ that changed, its unified diff.
    listings: Mapping[str, list[str]]
    files: list[FileChange]
    # For "old" and "new", the files that do not match that library's own manifest.
    unrecorded: Mapping[str, list[str]]
    # False if a library is from a later release, whose additions to the API are unknown here.
    knows_api: bool

    @property
    def breaking(self) -> bool:
        return bool(self.changes["identity"])

    @property
    def identical(self) -> bool:
        return not (self.files or any(self.changes.values()))


def diff_libraries(old: Path, new: Path) -> Report:
    before, after = _Library.read(old), _Library.read(new)
    changes = {
        section: _changes(before.values(keys), after.values(keys))
        for section, keys in _SECTIONS.items()
    }
    changes["api"] = _changes(before.api(), after.api())
    files, listings = [], {}
    for path in sorted({*before.files, *after.files}):
        was, now = before.files.get(path), after.files.get(path)
        if was == now:
            continue
        lines = list(difflib.unified_diff(_lines(was), _lines(now), n=2, lineterm=""))[2:]
        added, removed = (sum(line[0] == sign for line in lines) for sign in "+-")
        status = "added" if was is None else "removed" if now is None else "changed"
        files.append(FileChange(path, status, added, removed))
        if path.startswith("plans/") and status == "changed":
            listings[path] = lines
    unrecorded = {"old": before.unrecorded(), "new": after.unrecorded()}
    knows_api = not (before.is_from_later_release or after.is_from_later_release)
    return Report(str(old), str(new), changes, listings, files, unrecorded, knows_api)


def show_value(key: str, value: Any) -> str:
    """A manifest's value for a reader. A seed or a vector is written as sums of powers of two."""
    if value is None:
        return "(none)"
    if isinstance(value, list):
        return f"[{', '.join(show_value(key, item) for item in value)}]"
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        sparse = key == "seed" or key.endswith("vector")
        return show_integer(int(value, 0), most_terms=9 if sparse else 0)
    return value if isinstance(value, str) else json.dumps(value)


@dataclass(frozen=True)
class _Library:
    """One side of the comparison. `files` holds those that the manifest lists, and any extra."""

    folder: Path
    manifest: Manifest
    files: Mapping[str, bytes]

    @staticmethod
    def read(path: Path) -> "_Library":
        folder = path.parent if path.name == MANIFEST and path.is_file() else path
        manifest = Manifest.read(folder)
        shown = {*manifest.files, *extra_files(folder, [MANIFEST])}
        paths = [path for path in present_files(folder) if path in shown]
        return _Library(
            folder, manifest, {path: read_inside(folder, path) or b"" for path in paths}
        )

    def values(self, keys: tuple[str, ...]) -> dict[str, Any]:
        content = self.manifest.as_json()
        flat = dict(pair for key in keys for pair in _flatten(key, content[key]))
        # Options that the manifest also has at its top level are reported once.
        repeated = {f"options.{key}" for key in content}
        return {key: value for key, value in flat.items() if key not in repeated}

    @property
    def is_from_later_release(self) -> bool:
        return release(self.manifest.generator_version) > release(version("pairsmith"))

    def api(self) -> dict[str, str]:
        """The declaration of each public name, spelled with one prefix for all libraries."""
        try:
            entries = public_api(self.manifest, prefix="pfx").entries
        except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
            # The manifest's reader does not know which names and numbers make sense.
            if self.is_from_later_release:
                raise UnavailableError(
                    f"{self.folder} is from a later version of pairsmith. Compare it with that one."
                ) from None
            raise InputError(f"{self.folder / MANIFEST} is damaged: it fits no curve") from None
        return {entry.c_name: entry.declaration for entry in entries}

    def unrecorded(self) -> list[str]:
        """The files that were edited, added or removed since the manifest was written."""
        recorded = self.manifest.files
        digests = {path: digest(data) for path, data in self.files.items()}
        return [p for p in sorted({*recorded, *digests}) if recorded.get(p) != digests.get(p)]


def _flatten(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """The leaves of nested objects, under keys such as `twist.degree`."""
    if isinstance(value, dict):
        for inner, child in value.items():
            yield from _flatten(f"{key}.{inner}", child)
    else:
        yield key, value


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
    keys = dict.fromkeys([*old, *new])
    return [Change(key, old.get(key), new.get(key)) for key in keys if old.get(key) != new.get(key)]


def _lines(data: bytes | None) -> list[str]:
    return (data or b"").decode(errors="replace").splitlines()

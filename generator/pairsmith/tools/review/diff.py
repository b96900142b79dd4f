"""What changed between two generated libraries. Their files are only read, never run."""

import difflib
import json
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pairsmith.algebra.digits import show_integer
from pairsmith.errors import InputError, UnavailableError
from pairsmith.ir.cost import Cost
from pairsmith.manifest import IDENTITY, MANIFEST, Manifest, digest, release
from pairsmith.tools.any_curve import library_api
from pairsmith.tools.folder import read_inside, unlisted
from pairsmith.tools.recorded import recorded_curve
from pairsmith.tools.review.sides import Side, open_side

# The keys of the manifest that each section of the report compares.
_SECTIONS = {
    "identity": IDENTITY,
    "parameters": ("name", "family", "seed", "t", "D", "h1", "h2", "security_bits"),
    "build": ("generator_version", "prefix", "target", "features", "optimize", "options"),
    "kernels": ("field", "scalar_field", "word"),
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
class Overview:
    """What a reviewer asks first about a library."""

    # None if it can no longer be worked out for a library of the first release.
    security_bits: int | None
    p_bits: int
    r_bits: int
    encoding: str
    # The length of a compressed point of each group that it has.
    point_bytes: Mapping[str, int]
    target: str
    field: str
    scalar_field: str
    # The products in Fp of each operation that it has.
    costs: Mapping[str, int]


@dataclass(frozen=True)
class Report:
    old: str
    new: str
    # For "old" and "new".
    overviews: Mapping[str, Overview]
    # The old library's public names that the new one lacks, with the old prefix.
    lost_names: list[str]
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
        return bool(self.changes["identity"] or self.lost_names)

    @property
    def identical(self) -> bool:
        return not (self.files or any(self.changes.values()))


@dataclass(frozen=True)
class Builds:
    """Two folders of libraries, which are matched by the names of their own folders."""

    old: str
    new: str
    compared: Mapping[str, Report]
    added: Mapping[str, Overview]
    removed: Mapping[str, Overview]

    @property
    def breaking(self) -> bool:
        return bool(self.removed) or any(each.breaking for each in self.compared.values())

    @property
    def identical(self) -> bool:
        is_same = all(each.identical for each in self.compared.values())
        return is_same and not (self.added or self.removed)


def diff(old: str, new: str) -> Report | Builds:
    """Each is a library, a folder of libraries, or REVISION:PATH in Git."""
    with tempfile.TemporaryDirectory(prefix="pairsmith-") as scratch:
        sides = open_side(old, Path(scratch, "old")), open_side(new, Path(scratch, "new"))
        try:
            return _diff_sides(*sides)
        except (InputError, UnavailableError) as error:
            text = str(error)
            for side in sides:
                text = text.replace(str(side.path), side.label)
            raise type(error)(text) from None


def _diff_sides(old: Side, new: Side) -> Report | Builds:
    # A path that is absent stands for no build only if the other has its name: else it is a slip.
    may_be_absent = old.name == new.name and old.path.exists() != new.path.exists()
    if (old.is_library or new.is_library) and not may_be_absent:
        return _diff_libraries(old, new)
    before, after = ({side.name: side} if side.is_library else side.builds for side in (old, new))
    for side in old, new:
        if not (side.path.is_dir() or may_be_absent) or not (before or after):
            Manifest.read(side.path)

    def only_in(these: Mapping[str, Side], others: Mapping[str, Side]) -> dict[str, Overview]:
        return {
            n: _Library.read(side.path).overview() for n, side in these.items() if n not in others
        }

    compared = {
        name: _diff_libraries(before[name], after[name]) for name in before if name in after
    }
    return Builds(old.label, new.label, compared, only_in(after, before), only_in(before, after))


def _diff_libraries(old: Side, new: Side) -> Report:
    before, after = _Library.read(old.path), _Library.read(new.path)
    changes = {
        section: _changes(before.values(keys), after.values(keys))
        for section, keys in _SECTIONS.items()
    }
    overviews = {"old": before.overview(), "new": after.overview()}
    changes["cost"] = _changes(*(each.costs for each in overviews.values()))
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
    kept = after.api(after.manifest.prefix)
    lost = [name for name in before.api(before.manifest.prefix) if name not in kept]
    return Report(
        old.label, new.label, overviews, lost, changes, listings, files, unrecorded, knows_api
    )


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
    def read(folder: Path) -> "_Library":
        manifest = Manifest.read(folder)
        extra, other = unlisted(folder, [MANIFEST, *manifest.files])
        extra += [path for path in other if path[0] != "." and (folder / path).is_file()]
        read = {path: read_inside(folder, path) for path in {*manifest.files, *extra}}
        # A link is not followed, but it is shown.
        files = {p: data or b"" for p, data in read.items() if data is not None or p in extra}
        return _Library(folder, manifest, files)

    def values(self, keys: tuple[str, ...]) -> dict[str, Any]:
        content = self.manifest.as_json()
        flat = dict(pair for key in keys for pair in _flatten(key, content[key]))
        # Options that the manifest also has at its top level are reported once.
        repeated = {f"options.{key}" for key in content}
        return {key: value for key, value in flat.items() if key not in repeated}

    @property
    def is_from_later_release(self) -> bool:
        return release(self.manifest.generator_version) > release(version("pairsmith"))

    def api(self, prefix: str = "pfx") -> dict[str, str]:
        """The declaration of each public name."""
        with self._making_sense():
            entries = library_api(self.manifest, prefix).entries
        return {entry.c_name: entry.declaration for entry in entries}

    def overview(self) -> Overview:
        manifest, level = self.manifest, self.manifest.security_bits
        if level is None:
            with suppress(InputError):
                level = recorded_curve(manifest, self.folder).security_bits
        with self._making_sense():
            constants = {name: text.split()[-1] for name, text in self.api().items()}
            lengths = {g: constants.get(f"PFX_{g}_COMPRESSED_BYTES") for g in ("G1", "G2")}
            costs = {name: Cost(**cost).total() for name, cost in manifest.operations.items()}
            # The first release counted only the pairing.
            if not costs and (pairing := sum(manifest.cost.values())):
                costs = {"pairing": pairing}
            return Overview(
                security_bits=level,
                p_bits=int(manifest.p, 0).bit_length(),
                r_bits=int(manifest.r, 0).bit_length(),
                encoding=manifest.encoding,
                point_bytes={group: int(length) for group, length in lengths.items() if length},
                target=manifest.target,
                field=manifest.field,
                scalar_field=manifest.scalar_field,
                costs=costs,
            )

    @contextmanager
    def _making_sense(self) -> Iterator[None]:
        """The manifest's reader does not know which names and numbers make sense."""
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
            if self.is_from_later_release:
                raise UnavailableError(
                    f"{self.folder} is from a later version of pairsmith. Compare it with that one."
                ) from None
            raise InputError(f"{self.folder / MANIFEST} is damaged: it fits no curve") from None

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

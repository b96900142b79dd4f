"""What a library's folder holds, and which of it pairsmith wrote.

A file is ours if the manifest, or the journal of an interrupted run, lists it with the digest that
it has now. No listed path is followed out of the folder or through a link.
"""

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pairsmith.errors import InputError
from pairsmith.manifest import BANNER_MARK, MANIFEST, Manifest, digest
from pairsmith.targets.source import LIBRARY_FOLDER

# Present only while a library is being written: the digests that each of our files may have.
JOURNAL = ".pairsmith-journal"
# Where the library's own Makefile and CMake recipe build.
_BUILD_FOLDER = "build"
# Only these hold files that come and go with the options, and that we can make again.
_GENERATED_FOLDERS = ("include", "plans", "src", "test")


@dataclass(frozen=True)
class Differences:
    """How a folder differs from the library that should be in it."""

    # As they were generated, but generating gives something else now.
    stale: tuple[str, ...]
    # Changed since they were generated, or in the way of a generated file.
    edited: tuple[str, ...]
    missing: tuple[str, ...]
    # No part of the library.
    extra: tuple[str, ...]
    # What a run that was interrupted left behind.
    unfinished: tuple[str, ...]

    @property
    def outdated(self) -> tuple[str, ...]:
        """What writing the library would replace, add, or with --force remove."""
        return *self.stale, *self.edited, *self.missing

    def __bool__(self) -> bool:
        return any(vars(self).values())


def differences(folder: Path, files: Mapping[str, str]) -> Differences:
    """Compares the folder with a library, whose texts `files` has by path."""
    recorded = _recorded_files(folder)
    stale, edited, missing = [], [], []
    for path in sorted({*files, *filter(_is_removable, recorded)}):
        content = read_inside(folder, path)
        if not os.path.lexists(folder / path):
            if path in files:
                missing.append(path)
        elif path in files and content == files[path].encode():
            continue
        elif content is None or digest(content) not in recorded.get(path, ()):
            edited.append(path)
        elif path in files:
            stale.append(path)
    extra = [path for path in extra_files(folder, files) if path not in edited]
    unfinished = [JOURNAL] if os.path.lexists(folder / JOURNAL) else []
    return Differences(*map(tuple, (stale, edited, missing, extra, unfinished)))


def libraries_in(folder: Path) -> dict[str, Path]:
    """The folders directly inside this one that have a manifest, by their names."""
    return {path.parent.name: path.parent for path in sorted(folder.glob(f"*/{MANIFEST}"))}


def own_files(folder: Path) -> dict[str, set[str]]:
    """The files that we may remove, each with the digests that we gave it."""
    return {path: each for path, each in _recorded_files(folder).items() if _is_removable(path)}


def _is_removable(path: str) -> bool:
    return path.partition("/")[0] in _GENERATED_FOLDERS


def _recorded_files(folder: Path) -> dict[str, set[str]]:
    """Each file that we wrote, with the digests that it may have."""
    recorded = _journal(folder)
    if not (manifest := Manifest.find(folder)):
        return recorded
    for path, listed in manifest.files.items():
        if stays_inside(folder, path) and (
            manifest.is_sealed or not _is_foreign_source(folder, path)
        ):
            recorded.setdefault(path, set()).add(listed)
    if not manifest.is_edited:
        recorded.setdefault(MANIFEST, set()).add(digest((folder / MANIFEST).read_bytes()))
    return recorded


def _is_foreign_source(folder: Path, path: str) -> bool:
    """A user may have added a source to the manifest's list. Each of ours has the banner."""
    is_source = path.partition("/")[0] in ("include", "src", "test")
    return is_source and BANNER_MARK.encode() not in (read_inside(folder, path) or b"")


def _journal(folder: Path) -> dict[str, set[str]]:
    try:
        listed = json.loads(read_inside(folder, JOURNAL) or b"{}")
        return {path: set(map(str, listed[path])) for path in listed if stays_inside(folder, path)}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}


def read_inside(folder: Path, path: str) -> bytes | None:
    """A regular file of the folder, reached through no link."""
    file = folder / path
    if not stays_inside(folder, path) or os.path.islink(file) or not os.path.isfile(file):
        return None
    try:
        return file.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None


def extra_files(folder: Path, listed: Collection[str]) -> list[str]:
    """The files that are not listed.

    fiat-crypto's programs never count: those of earlier primes are kept, and no build reads them.
    """
    return [
        path
        for path in present_files(folder)
        if path not in listed and not PurePosixPath("/", path).match(f"/{LIBRARY_FOLDER}/*.json")
    ]


def present_files(folder: Path) -> list[str]:
    """All files and links but build products and the top level's dot files, such as .git."""
    found = []
    for home, folders, names in os.walk(folder):
        if Path(home) == folder:
            folders[:] = [name for name in folders if name != _BUILD_FOLDER and name[0] != "."]
            names = [name for name in names if name[0] != "."]
        links = [name for name in folders if Path(home, name).is_symlink()]
        found += [Path(home, name).relative_to(folder).as_posix() for name in (*names, *links)]
    return sorted(found)


def stays_inside(folder: Path, path: str) -> bool:
    """Does the path lead into the folder on every system, with no link on the way?"""
    parts = path.split("/")
    if any(part in ("", ".", "..") or set(part) & set("\\:\0") for part in parts):
        return False
    return not any(os.path.islink(folder.joinpath(*parts[:i])) for i in range(1, len(parts)))

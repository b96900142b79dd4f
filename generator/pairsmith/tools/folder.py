"""What a library's folder holds, and which of it pairsmith wrote.

A file is ours if the manifest, or the journal of an interrupted run, lists it with the digest that
it has now. No listed path is followed out of the folder or through a link.
"""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from pairsmith.errors import InputError
from pairsmith.manifest import BANNER_MARK, MANIFEST, Manifest, digest
from pairsmith.targets.source import LIBRARY_FOLDER

# Present only while a library is being written: the digests that each of our files may have.
JOURNAL = ".pairsmith-journal"
# Where builds look for sources, and what each package has at the top level.
_SOURCE_FOLDERS = ("include", "src", "test", "zephyr", "python", "rust")
_PACKAGE_FILES = ("pyproject.toml", "setup.py", "Cargo.toml")
# What the tool that reads a file of ours also reads beside it, or in its place.
_READ_BESIDE = {
    "Makefile": ("GNUmakefile", "makefile", "Makefile.*"),
    "CMakeLists.txt": (
        "Kconfig",
        "Kconfig.projbuild",
        "project_include.cmake",
        "idf_component.yml",
    ),
    "setup.py": ("setup.cfg", "MANIFEST.in", "conftest.py"),
    "Cargo.toml": (".cargo", "rust-toolchain", "rust-toolchain.toml"),
}
# What no build reads even among the sources: prose, and what editors and other tools leave.
_INERT = ("*.md", "*.rst", "*.txt", "LICEN[CS]E", "COPYING", "NOTICE", "*~", "*.swp", ".DS_Store")


@dataclass(frozen=True)
class Differences:
    """How a folder differs from the library that should be in it."""

    # As they were generated, but generating gives something else now.
    stale: tuple[str, ...]
    # Changed since they were generated, or in the way of a generated file.
    edited: tuple[str, ...]
    missing: tuple[str, ...]
    # No part of the library, but a build could pick them up.
    extra: tuple[str, ...]
    # What a run that was interrupted left behind.
    unfinished: tuple[str, ...]
    # The user's own, which no build reads. They make no difference.
    other: tuple[str, ...]

    @property
    def outdated(self) -> tuple[str, ...]:
        """What writing the library would replace, add, or with --force remove."""
        return *self.stale, *self.edited, *self.missing

    def __bool__(self) -> bool:
        return bool(self.outdated or self.extra or self.unfinished)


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
    extra, other = ([p for p in paths if p not in edited] for paths in unlisted(folder, files))
    unfinished = [JOURNAL] if os.path.lexists(folder / JOURNAL) else []
    return Differences(*map(tuple, (stale, edited, missing, extra, unfinished, other)))


def libraries_in(folder: Path) -> dict[str, Path]:
    """The folders directly inside this one that have a manifest, by their names."""
    return {path.parent.name: path.parent for path in sorted(folder.glob(f"*/{MANIFEST}"))}


def own_files(folder: Path) -> dict[str, set[str]]:
    """The files that we may remove, each with the digests that we gave it."""
    return {path: each for path, each in _recorded_files(folder).items() if _is_removable(path)}


def _is_removable(path: str) -> bool:
    """Only these come and go with the options, and can be made again."""
    return path.partition("/")[0] in (*_SOURCE_FOLDERS, *_PACKAGE_FILES, "plans")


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
    is_source = _is_removable(path) and not path.startswith("plans/")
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


def unlisted(folder: Path, listed: Collection[str]) -> tuple[list[str], list[str]]:
    """What the folder holds besides `listed`: that which a build could pick up, and the rest.

    A folder that has nothing of ours is named alone. fiat-crypto's programs never count: those of
    earlier primes are kept, and no build reads them.
    """
    ours = {path.partition("/")[0] for path in listed}
    beside = [pattern for file in ours for pattern in _READ_BESIDE.get(file, ())]
    extra: list[str] = []
    other: list[str] = []
    for name in sorted(os.listdir(folder)) if folder.is_dir() else ():
        if name in (*ours, LIBRARY_FOLDER, "include", "src", "test"):
            for path in _files(folder, name):
                if path not in listed and not fnmatchcase(path, f"{LIBRARY_FOLDER}/*.json"):
                    (extra if _is_source(path) else other).append(path)
        elif any(fnmatchcase(name, pattern) for pattern in beside):
            extra.append(name)
        elif name not in (JOURNAL, ".git"):
            other.append(name)
    return sorted(extra), sorted(other)


def _is_source(path: str) -> bool:
    home, *rest = path.split("/")
    if home not in _SOURCE_FOLDERS or "__pycache__" in rest[:-1]:
        return False
    return not (rest and any(fnmatchcase(rest[-1], pattern) for pattern in _INERT))


def _files(folder: Path, path: str) -> Iterator[str]:
    """The files and links at a path, or below it."""
    if (folder / path).is_symlink() or not (folder / path).is_dir():
        yield path
        return
    for home, folders, names in os.walk(folder / path):
        links = [name for name in folders if Path(home, name).is_symlink()]
        yield from (Path(home, name).relative_to(folder).as_posix() for name in (*names, *links))


def stays_inside(folder: Path, path: str) -> bool:
    """Does the path lead into the folder on every system, with no link on the way?"""
    parts = path.split("/")
    if any(part in ("", ".", "..") or set(part) & set("\\:\0") for part in parts):
        return False
    return not any(os.path.islink(folder.joinpath(*parts[:i])) for i in range(1, len(parts)))

"""Put a library's files in a folder, all or none, without losing anything of the user's."""

import ctypes
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from pairsmith.errors import InputError

MANIFEST = "manifest.json"
# Where the library's own Makefile and CMake recipe build.
_BUILD_FOLDER = "build"
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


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

    def __bool__(self) -> bool:
        return any(vars(self).values())


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise InputError(
            f"{folder} is not a generated library: cannot read {MANIFEST}: {error.strerror}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{folder / MANIFEST} is not valid JSON: {error}") from None
    if not isinstance(manifest, dict) or not isinstance(manifest.get("files"), dict):
        raise InputError(f"{folder / MANIFEST} is not the manifest of a generated library")
    return manifest


def recorded_files(folder: Path) -> dict[str, str]:
    """The digests in the folder's manifest, and its own. Paths that lead out are dropped."""
    try:
        listed = read_manifest(folder)["files"]
    except InputError:
        return {}
    inside = {path: digest for path, digest in listed.items() if _stays_inside(folder, path)}
    return inside | {MANIFEST: _digest((folder / MANIFEST).read_bytes())}


def read_inside(folder: Path, path: str) -> bytes | None:
    """A regular file of the folder, reached through no link."""
    file = folder / path
    if not _stays_inside(folder, path) or file.is_symlink() or not file.is_file():
        return None
    try:
        return file.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None


def differences(folder: Path, files: Mapping[str, str]) -> Differences:
    recorded = recorded_files(folder)
    stale, edited, missing = [], [], []
    for path in sorted({*files, *recorded}):
        content = read_inside(folder, path)
        if not os.path.lexists(folder / path):
            missing += [path] * (path in files)
        elif path in files and content == files[path].encode():
            continue
        elif content is None or _digest(content) != recorded.get(path):
            edited.append(path)
        elif path in files:
            stale.append(path)
    extra = [path for path in present_files(folder) if path not in files and path not in edited]
    return Differences(tuple(stale), tuple(edited), tuple(missing), tuple(extra))


def present_files(folder: Path) -> list[str]:
    """Without build products, and without the top level's dot files, such as .git."""
    found = []
    for home, folders, names in os.walk(folder):
        if Path(home) == folder:
            folders[:] = [name for name in folders if name != _BUILD_FOLDER and name[0] != "."]
            names = [name for name in names if name[0] != "."]
        links = [name for name in folders if Path(home, name).is_symlink()]
        found += [Path(home, name).relative_to(folder).as_posix() for name in (*names, *links)]
    return sorted(found)


def check_writable(folder: Path, files: Mapping[str, str], force: bool) -> Differences:
    """Raises InputError if writing would lose something of the user's."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(f"{folder} is in the way: it is not a folder")
    for path in files:
        if not _stays_inside(folder, path):
            raise InputError(f"{folder / path} lies behind a symbolic link. Nothing was written.")
    found = differences(folder, files)
    if found.edited and not force:
        raise InputError(
            f"these files in {folder} were edited by hand, or not written by pairsmith:\n"
            + "".join(f"  {path}\n" for path in found.edited)
            + "Nothing was written. --force overwrites them."
        )
    return found


def write_library(folder: Path, files: Mapping[str, str], force: bool = False) -> Differences:
    """Returns how the folder differed before. Files that are current are not touched."""
    try:
        home = folder.resolve()
        home.parent.mkdir(parents=True, exist_ok=True)
        with _lock(home.parent):
            found = check_writable(folder, files, force)
            changed = [
                path for path in (*found.stale, *found.edited, *found.missing) if path in files
            ]
            removed = [path for path in recorded_files(home) if path not in files]
            if changed or removed:
                # The manifest goes last, so that it never vouches for files that are not there.
                changed.sort(key=lambda path: path == MANIFEST)
                _replace(home, {path: files[path] for path in changed}, removed)
    except OSError as error:
        cause = error.strerror or error
        raise InputError(f"cannot write {folder}: {cause}. What was there is unchanged.") from None
    return found


def _replace(folder: Path, changed: Mapping[str, str], removed: Sequence[str]) -> None:
    """Make the new library beside the old, then put it in the old one's place."""
    work = folder.with_name(f".{folder.name}.pairsmith")
    shutil.rmtree(work, ignore_errors=True)
    draft = work / "library"
    try:
        if folder.exists():
            shutil.copytree(folder, draft, symlinks=True, copy_function=_link)
        for path, text in changed.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).unlink(missing_ok=True)
            (draft / path).write_bytes(text.encode())
        _remove(draft, removed)
        if not folder.exists():
            draft.rename(folder)
        elif _exchange(draft, folder):
            # The new library is in place. A shell may stand in the original folder, so that
            # one is brought up to date out of sight, and put back.
            with suppress(OSError):
                _catch_up(draft, folder, list(changed), removed, work)
                _exchange(draft, folder)
        else:
            with _signals_held():
                _catch_up(folder, draft, list(changed), removed, work)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _catch_up(
    folder: Path, model: Path, changed: Sequence[str], removed: Sequence[str], work: Path
) -> None:
    """Everything that needs space comes before the first file is replaced."""
    for i, path in enumerate(changed):
        _link(model / path, work / str(i))
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
    _remove(folder, removed)
    for i, path in enumerate(changed):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (work / str(i)).replace(folder / path)


def _remove(folder: Path, paths: Sequence[str]) -> None:
    for path in paths:
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in PurePosixPath(path).parents[:-1]:
                (folder / parent).rmdir()


def _link(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, where the system can."""
    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = _AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second)
    return swap is not None and swap(*paths, _RENAME_EXCHANGE) == 0


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """Keeps two runs from sharing a draft."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def _signals_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import signal

    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _stays_inside(folder: Path, path: str) -> bool:
    parts = path.split("/")
    if any(part in ("", ".", "..") or set(part) & set("\\:\0") for part in parts):
        return False
    return not any(os.path.islink(folder.joinpath(*parts[:i])) for i in range(1, len(parts)))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

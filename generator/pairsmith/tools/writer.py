"""Putting a library's files in a folder, without losing anything of the user's.

Files are replaced one at a time, inside the folder, and the manifest last. A journal says first
what is about to be written, so that after an interruption each file is still known to be ours.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from pairsmith.drafts import remove_drafts, write_atomically
from pairsmith.errors import InputError
from pairsmith.manifest import MANIFEST, digest
from pairsmith.tools.folder import JOURNAL, Differences, differences, own_files, stays_inside


def check_writable(folder: Path, files: Mapping[str, str], force: bool) -> Differences:
    """Raises InputError if writing would lose something of the user's."""
    for path in files:
        if not stays_inside(folder, path):
            raise InputError(f"{folder / path} lies behind a symbolic link. Nothing was written.")
        if (folder / path).is_dir() and not (folder / path).is_symlink():
            raise InputError(f"{folder / path} is in the way: it is a folder. Nothing was written.")
        for home in (folder / parent for parent in PurePosixPath(path).parents):
            if os.path.lexists(home) and not home.is_dir():
                raise InputError(f"{home} is in the way: it is not a folder. Nothing was written.")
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
        if not os.path.lexists(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with _lock(folder):
            found = check_writable(folder, files, force)
            _update(folder, files, [path for path in found.outdated if path in files])
    except OSError as error:
        raise InputError(
            f"cannot write {error.filename or folder}: {error.strerror or error}. "
            f"The library in {folder} may be unfinished: generating again finishes it."
        ) from None
    return found


def _update(folder: Path, files: Mapping[str, str], changed: Sequence[str]) -> None:
    """Writes the journal, removes our files that the library no longer has, and writes the rest."""
    ours = own_files(folder)
    dropped = [path for path in ours if path not in files]
    if not (changed or dropped or os.path.lexists(folder / JOURNAL)):
        return
    for path in changed:
        ours.setdefault(path, set()).add(digest(files[path].encode()))
    write_atomically(folder / JOURNAL, json.dumps({path: sorted(ours[path]) for path in ours}))
    for home in {(folder / path).parent for path in ours}:
        remove_drafts(home)
    for path in dropped:
        _remove(folder, path)
    for path in sorted(changed, key=lambda path: path == MANIFEST):
        write_atomically(folder / path, files[path])
    (folder / JOURNAL).unlink()


def _remove(folder: Path, path: str) -> None:
    """Removes the file, and the folders that this leaves empty."""
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in PurePosixPath(path).parents[:-1]:
            (folder / parent).rmdir()


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """Two runs on one folder, as of `make -j`, wait for each other where the system has locks."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)

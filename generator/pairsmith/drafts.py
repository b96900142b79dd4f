"""Writing a file so that no reader, and no later run, finds half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# A draft's name is this and the writer's process id, so that two writers do not share one.
_DRAFT = ".pairsmith-draft"


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place if the block ends well.

    A link at `path` is replaced, not followed.
    """
    draft = path.with_name(f"{_DRAFT}-{os.getpid()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, text: str) -> None:
    with drafted(path) as draft:
        draft.write_bytes(text.encode())


def remove_drafts(folder: Path) -> None:
    """Removes what writers that were killed have left in the folder."""
    for draft in folder.glob(f"{_DRAFT}*"):
        draft.unlink(missing_ok=True)

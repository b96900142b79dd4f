"""Writing a file so that no reader, and no later run, finds half of it."""

import os
from pathlib import Path

# A draft's name is this and the writer's process id, so that two writers do not share one.
_DRAFT = ".pairsmith-draft"


def write_atomically(path: Path, text: str) -> None:
    """Writes a draft beside the file and renames it. A link at `path` is replaced, not followed."""
    draft = path.with_name(f"{_DRAFT}-{os.getpid()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        draft.write_bytes(text.encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(folder: Path) -> None:
    """Removes what writers that were killed have left in the folder."""
    for draft in folder.glob(f"{_DRAFT}*"):
        draft.unlink(missing_ok=True)

"""The user's cache, which holds search checkpoints and fiat-crypto's binary."""

import os
from pathlib import Path


def cache_folder() -> Path | None:
    """None for a user who has no home."""
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pairsmith"
    except RuntimeError:
        return None

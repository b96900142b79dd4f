"""What one argument of `diff` stands for: a library, a folder of them, or either one in Git."""

import io
import os
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pairsmith.errors import InputError, UnavailableError, escaped
from pairsmith.manifest import MANIFEST
from pairsmith.tools.folder import libraries_in, stays_inside


@dataclass(frozen=True)
class Side:
    """`path` holds what `label` names, and does not exist if that is absent."""

    label: str
    path: Path
    # The last part of the path that the user gave.
    name: str

    @property
    def is_library(self) -> bool:
        return os.path.lexists(self.path / MANIFEST)

    @property
    def builds(self) -> Mapping[str, "Side"]:
        """The libraries in it, by the names of their folders."""
        found = libraries_in(self.path).items()
        return {name: Side(f"{self.label.rstrip('/')}/{name}", path, name) for name, path in found}


def open_side(text: str, scratch: Path) -> Side:
    """A path that exists is never taken for REVISION:PATH. Git's files are copied to `scratch`."""
    path = Path(text)
    revision, colon, inside = text.partition(":")
    if colon and revision and not path.drive and not os.path.lexists(path):
        _copy_from_git(revision, inside.removesuffix(MANIFEST), scratch)
        return Side(text, scratch, Path(inside).name)
    folder = path.parent if path.name == MANIFEST and path.is_file() else path
    if not folder.parent.is_dir():
        raise InputError(f"{folder} is not a generated library: there is no {folder.parent}")
    return Side(str(folder), folder, folder.name)


def _copy_from_git(revision: str, path: str, scratch: Path) -> None:
    """The stored bytes: no filter or hook of the repository runs, and no link is made."""
    tree = (
        _git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    )
    # Git reads the path from the top of the repository. In a subfolder, people mean that one.
    wanted = [os.fsencode(f"{tree}:{start}{path}") for start in ("./", "")]
    kinds = _git("cat-file", "--batch-check", given=b"\n".join(wanted)).splitlines()
    folder = next((line.split()[0] for line in kinds if line.split()[1:2] == [b"tree"]), None)
    if folder is None:
        return
    listed = _git("ls-tree", "-r", "-z", "--full-tree", folder.decode()).split(b"\0")[:-1]
    entries = [(head.split(), name) for head, _, name in (e.partition(b"\t") for e in listed)]
    blobs = {os.fsdecode(name): head[2] for head, name in entries if head[1] == b"blob"}
    contents = io.BytesIO(_git("cat-file", "--batch", given=b"\n".join(blobs.values())))
    scratch.mkdir()
    for name in blobs:
        content = contents.read(int(contents.readline().split()[2]) + 1)[:-1]
        if stays_inside(scratch, name):
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)


def _git(*arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], input=given, capture_output=True, check=False)
    except OSError:
        raise UnavailableError("git was not found, and REVISION:PATH needs it") from None
    if done.returncode:
        reason = escaped(done.stderr.decode(errors="replace").strip())
        raise InputError(f"git cannot read {arguments[-1].removesuffix('^{tree}')}: {reason}")
    return done.stdout

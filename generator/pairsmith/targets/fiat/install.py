"""Putting fiat-crypto's released binary in the user's cache. Nothing else touches the network."""

import hashlib
import json
import platform
import re
from collections.abc import Callable, Iterator
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from pairsmith.cache import cache_folder
from pairsmith.drafts import drafted
from pairsmith.errors import CheckError, InputError, UnavailableError, escaped
from pairsmith.targets.fiat import binary

TAG = "v0.1.6"
DOWNLOADS = f"https://github.com/mit-plv/fiat-crypto/releases/download/{TAG}"
# Describes the release, with the digest that GitHub computed for each of its files.
RELEASE = f"https://api.github.com/repos/mit-plv/fiat-crypto/releases/tags/{TAG}"
# The end of the file's name, by Python's names for the system and the processor.
_ASSETS = {
    ("Linux", "x86_64"): "Linux_x86_64",
    ("Darwin", "x86_64"): "macOS_x86_64",
    ("Darwin", "arm64"): "macOS_arm64",
    ("Windows", "AMD64"): "Windows_x86_64.exe",
}
_MOST_BYTES = 1 << 30
_PIECE_BYTES = 1 << 20
_SILENT_SECONDS = 60


def install(source: str | None, digest: str | None, progress: Callable[[str], None]) -> Path:
    """From a URL or a file, or else the release. A file that fails its check is not kept."""
    if digest is not None and not re.fullmatch("[0-9a-f]{64}", digest := _bare(digest)):
        raise InputError("--sha256 takes the 64 hexadecimal digits of the file's SHA-256")
    if not (folder := cache_folder()):
        raise InputError("there is no home folder to install into. Set XDG_CACHE_HOME.")
    if source is None or source.endswith("/"):
        source = f"{source or DOWNLOADS + '/'}{asset_name()}"
    if not _is_url(source) and not Path(source).is_file():
        raise InputError(f"{source} is neither a file nor an http or https URL")
    digest = digest or _published_digest()
    path, found = folder / binary.cached_name(digest), hashlib.sha256()
    with drafted(path) as draft:
        with draft.open("wb") as file:
            for piece in _pieces(source):
                found.update(piece)
                file.write(piece)
                progress(f"fetching {source}: {file.tell() >> 20} MB")
        if found.hexdigest() != digest:
            raise CheckError(
                f"{source} has the wrong SHA-256. Nothing was installed.\n"
                f"  expected {digest}\n  found    {found.hexdigest()}"
            )
        draft.chmod(0o755)
    for earlier in set(binary.cached_files()) - {path}:
        earlier.unlink()
    return path


def asset_name() -> str:
    system = platform.system(), platform.machine()
    if system not in _ASSETS:
        raise UnavailableError(
            f"fiat-crypto publishes no binary for {' on '.join(system)}. Give one that you built, "
            "with --from FILE --sha256 HEX, or generate once on another machine and commit the "
            "programs that it saves in fiat/."
        )
    return f"Fiat-Cryptography_{TAG}_{_ASSETS[system]}"


def _bare(digest: str) -> str:
    return digest.strip().lower().removeprefix("sha256:")


def _is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _published_digest() -> str:
    name, advice = asset_name(), "Give the file's SHA-256 with --sha256. Nothing was installed."
    try:
        assets = json.loads(b"".join(_pieces(RELEASE)))["assets"]
        digest = next(asset["digest"] for asset in assets if asset["name"] == name)
    except UnavailableError as error:
        raise UnavailableError(f"{error}\n  That page has the file's digest. {advice}") from None
    except (ValueError, LookupError, TypeError, StopIteration):
        digest = None
    if not re.fullmatch("sha256:[0-9a-f]{64}", str(digest)):
        raise UnavailableError(f"GitHub publishes no digest for {name}. {advice}")
    return _bare(str(digest))


def _pieces(source: str) -> Iterator[bytes]:
    is_url, size = _is_url(source), 0
    try:
        with urlopen(source, timeout=_SILENT_SECONDS) if is_url else open(source, "rb") as stream:
            while piece := stream.read(_PIECE_BYTES):
                if (size := size + len(piece)) > _MOST_BYTES:
                    raise OSError(f"it is over the limit of {_MOST_BYTES >> 20} MB")
                yield piece
            # What is left of the length that the server announced.
            if missing := getattr(stream, "length", 0):
                raise OSError(f"the transfer was cut after {size} of {size + missing} bytes")
    except (OSError, HTTPException, ValueError) as error:
        raise UnavailableError(f"cannot fetch {source}: {escaped(str(error))}") from None

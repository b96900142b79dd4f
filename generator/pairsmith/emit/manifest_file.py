"""manifest.json as a file: its text, and how one of any release is read."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pairsmith.curve.hashing.expander import SHA256
from pairsmith.errors import InputError

FORMAT = 1
MANIFEST = "manifest.json"
# Stored keys, signatures or pairing values mean something else once any of these changes.
IDENTITY = (
    *("k", "p", "r", "a", "b", "tower", "twist", "generators", "miller_vector", "pairing_power"),
    *("hash", "hash_expander", "hash_security_bits", "encoding"),
)
# The digest of all other keys, by which an edit by hand is told from an older library.
_DIGEST = "manifest_digest"

# The first release wrote exactly these keys and options, and had only one hash.
FIRST_VERSION = "0.1.0"
_FIRST_KEYS = """
    format generator_version name family seed k p r t a b h1 h2 D tower twist generators
    miller_vector pairing_power hash encoding prefix target word field scalar_field features
    optimize cost plans options definition files
"""
_FIRST_OPTIONS = {"target", "field", "prefix", "features", "optimize", "single_file", "license"}
_FIRST_HASH = {"hash_expander": SHA256.name, "hash_security_bits": SHA256.security_bits}

_MOST_BYTES, _MOST_DEPTH, _LONGEST_PATH = 16 << 20, 64, 255


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def with_digests(manifest: Mapping[str, Any], files: Mapping[str, str]) -> dict[str, Any]:
    digests = {path: digest(files[path].encode()) for path in sorted(files)}
    whole = {**manifest, "files": digests}
    return whole | {_DIGEST: _seal(whole)}


def manifest_text(manifest: Mapping[str, Any]) -> str:
    return json.dumps(manifest, indent=2) + "\n"


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if os.path.exists(path) and not path.is_file():
        raise InputError(f"{path} is not a regular file")
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise InputError(f"{path} is over {_MOST_BYTES >> 20} MiB: too large for a manifest")
        manifest = json.loads(data)
        _check_values(manifest, _MOST_DEPTH)
    except OSError as error:
        raise InputError(
            f"{folder} is not a generated library: cannot read {MANIFEST}: {error.strerror}. "
            "Give a folder that `pairsmith generate` wrote, such as out/bls12-381."
        ) from None
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise InputError(f"{path} is not valid JSON: {cause}") from None
    if not _is_ours(manifest):
        raise InputError(f"{path} is not the manifest of a generated library")
    for name, listed in manifest["files"].items():
        if len(name.encode()) > _LONGEST_PATH or not isinstance(listed, str):
            raise InputError(f"{path} is damaged: {name[:60]!r} is not a file with its digest")
    return {**_FIRST_HASH, **manifest}


def is_sealed(manifest: Mapping[str, Any]) -> bool:
    return bool(manifest.get(_DIGEST) == _seal(manifest))


def is_as_written(manifest: Mapping[str, Any]) -> bool:
    """False if it was edited by hand. Of the first release's, only the keys can be checked."""
    if manifest["generator_version"] != FIRST_VERSION:
        return is_sealed(manifest)
    options = manifest.get("options")
    has_keys = set(manifest) == {*_FIRST_KEYS.split(), *_FIRST_HASH}
    return has_keys and isinstance(options, dict) and set(options) == _FIRST_OPTIONS


def _seal(manifest: Mapping[str, Any]) -> str:
    content = {key: value for key, value in manifest.items() if key != _DIGEST}
    return digest(json.dumps(content, sort_keys=True).encode())


def _is_ours(manifest: object) -> bool:
    """Other tools write a manifest.json with a list of files too."""
    kinds = {"files": dict, "generator_version": str, "k": int, "p": str, "r": str}
    return isinstance(manifest, dict) and all(
        isinstance(manifest.get(key), kind) for key, kind in kinds.items()
    )


def _check_values(value: object, depth: int) -> None:
    """Refuses what JSON allows and its readers cannot take: deep nesting, and lone surrogates."""
    if depth < 0:
        raise RecursionError
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, dict | list):
        for child in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(child, depth - 1)

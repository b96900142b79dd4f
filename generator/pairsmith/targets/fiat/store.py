"""Where programs are kept: in the package, and in folders of the user's."""

import hashlib
import json
import lzma
import os
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from pairsmith.drafts import write_atomically
from pairsmith.errors import InputError
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat.program import FiatProgram, read_program

_SHIPPED = Path(__file__).resolve().parent / "store"
_MOST_BYTES = 32 << 20


@cache
def shipped_files() -> dict[Modulus, Path]:
    entries = json.loads((_SHIPPED / "index.json").read_text(encoding="utf-8"))
    return {Modulus(int(e["modulus"], 16), e["word_bits"]): _SHIPPED / e["file"] for e in entries}


@lru_cache(maxsize=2)
def shipped_program(modulus: Modulus) -> FiatProgram | None:
    path = shipped_files().get(modulus)
    return _read(path) if path else None


def file_name(modulus: Modulus) -> str:
    """The name under which pairsmith saves the program for a modulus."""
    digest = hashlib.sha256(hex(modulus.value).encode()).hexdigest()[:16]
    return f"m{modulus.value.bit_length()}-{digest}-{modulus.word}.json"


def program_in(folder: Path, modulus: Modulus) -> FiatProgram | None:
    """The folder's program for a modulus, whatever its file is called.

    A file that cannot be read is an error only if its name says that it is the wanted one.
    """
    wanted = file_name(modulus)
    damaged: InputError | None = None
    for path in sorted(_files(folder), key=lambda path: path.name != wanted):
        try:
            if (program := _read(path)).modulus == modulus:
                return program
        except InputError as error:
            damaged = error if path.name == wanted else damaged
    if damaged:
        raise damaged
    return None


def unreadable_in(folder: Path) -> Iterator[str]:
    """What is wrong with each file that `program_in` passes over."""
    for path in _files(folder):
        try:
            _read(path)
        except InputError as error:
            yield str(error)


def save(folder: Path, program: FiatProgram) -> Path:
    """In the bytes of a library's own copy, since the folder may be the library's."""
    path = folder / file_name(program.modulus)
    write_atomically(path, program.text.lstrip())
    return path


def _files(folder: Path) -> list[Path]:
    return sorted(filter(os.path.isfile, [*folder.glob("*.json"), *folder.glob("*.json.xz")]))


def _read(path: Path) -> FiatProgram:
    try:
        with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise InputError(f"{path}: cannot read this fiat-crypto program: {error}") from error
    if len(data) > _MOST_BYTES:
        raise InputError(
            f"{path}: over {_MOST_BYTES >> 20} MB is too much for a fiat-crypto program"
        )
    return read_program(data, str(path), is_laid_out=path.parent == _SHIPPED)

"""Where programs are kept: in the package, and in folders of the user's."""

import hashlib
import json
import lzma
from functools import cache
from pathlib import Path

from pairsmith.errors import InputError
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat.program import FiatProgram, read_program

_SHIPPED = Path(__file__).resolve().parent / "store"


@cache
def shipped_files() -> dict[Modulus, Path]:
    entries = json.loads((_SHIPPED / "index.json").read_text(encoding="utf-8"))
    return {Modulus(int(e["modulus"], 16), e["word_bits"]): _SHIPPED / e["file"] for e in entries}


@cache
def shipped_program(modulus: Modulus) -> FiatProgram | None:
    path = shipped_files().get(modulus)
    return _read(path) if path else None


def file_name(modulus: Modulus) -> str:
    """The name under which pairsmith saves the program for a modulus."""
    digest = hashlib.sha256(hex(modulus.value).encode()).hexdigest()[:16]
    return f"m{modulus.value.bit_length()}-{digest}-{modulus.word}.json"


def program_in(folder: Path, modulus: Modulus) -> FiatProgram | None:
    """The folder's program for a modulus, whatever its file is called.

    A file that cannot be read is an error only if no other serves: it may be the wanted one.
    """
    paths = sorted([*folder.glob("*.json"), *folder.glob("*.json.xz")])
    unreadable: InputError | None = None
    for path in sorted(paths, key=lambda path: path.name != file_name(modulus)):
        try:
            program = _read(path)
        except InputError as error:
            unreadable = unreadable or error
            continue
        if program.modulus == modulus:
            return program
    if unreadable:
        raise unreadable
    return None


def save(folder: Path, program: FiatProgram) -> Path:
    """Write the program so that an interrupted run leaves no half of it."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / file_name(program.modulus)
    partial = path.with_suffix(".partial")
    partial.write_text(program.text, encoding="utf-8")
    return partial.replace(path)


def _read(path: Path) -> FiatProgram:
    try:
        data = path.read_bytes()
        text = (lzma.decompress(data) if path.suffix == ".xz" else data).decode("utf-8")
    except (OSError, lzma.LZMAError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: cannot read this fiat-crypto program: {error}") from error
    return read_program(text, str(path))

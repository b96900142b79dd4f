"""A point of G2, prepared by its library on the host, as the source of a C constant."""

import re
import subprocess
from dataclasses import dataclass

from pairsmith.check.preprocessor import RESERVED
from pairsmith.emit.api import records
from pairsmith.emit.api.table import public_api
from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.manifest import FIRST_VERSION, Manifest
from pairsmith.resources import HARNESS
from pairsmith.tools.run.build import Build

_BITS_PER_LINE = 256


@dataclass(frozen=True)
class Constant:
    """What the template of the C file lays out."""

    name: str
    type: str
    prefix: str
    encoded: str
    form: str
    rows: list[list[str]]


def hexadecimal(text: str) -> bytes:
    """With or without 0x, and with any spaces or line breaks between the bytes."""
    try:
        return bytes.fromhex(text.strip().lower().removeprefix("0x"))
    except ValueError:
        raise InputError("give the encoded point in hexadecimal, two digits a byte") from None


def prepare(build: Build, encoded: bytes, as_key: bool, name: str) -> Constant:
    """The kernels in C give the limbs that any core's assembly reads."""
    manifest, prefix = Manifest.read(build.folder), build.prefix
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) or name in RESERVED:
        raise InputError(f"{name!r} is not a C name")
    if manifest.generator_version == FIRST_VERSION:
        raise UnavailableError(
            "this library is too old. Regenerate it: pairsmith generate --from DIR"
        )
    if manifest.is_ternary:
        raise InputError("a library in characteristic 3 has no prepared points")
    if (feature := "bls" if as_key else "pairing") not in manifest.features:
        raise InputError(f"this library was generated without the feature {feature}")
    if not build.toolchain.platform.is_host:
        raise InputError("the point is prepared on this machine, so --cc must name its compiler")

    program = build.work / "prepare"
    flags = [f'-DHEADER="{prefix}.h"', f"-DPREFIX={prefix}", *["-DAS_KEY"] * as_key]
    objects = build.compile([HARNESS / "prepare.c"], *flags)
    build.toolchain.link(*objects, *build.library_objects, "-o", program)
    done = subprocess.run([program], input=encoded.hex(), capture_output=True, text=True)
    if done.returncode != 0:
        raise CheckError(f"the library stopped with status {done.returncode}\n{done.stderr}")
    status, *limbs = map(int, done.stdout.split())

    entries = {entry.name: entry for entry in public_api(manifest, prefix).entries}
    statuses, form = entries["status"], entries["PREPARED_FORM"]
    assert isinstance(statuses, records.Enum) and isinstance(form, records.Constant)
    if status:
        meaning = next(meaning for _, number, meaning in statuses.values if number == status)
        raise InputError(f"the library refuses these {len(encoded)} bytes: {meaning}")
    words = [f"0x{limb:0{manifest.word // 4}x}" for limb in limbs]
    width = _BITS_PER_LINE // manifest.word
    rows = [words[start : start + width] for start in range(0, len(words), width)]
    kind = "bls_minsig_prepared_key" if as_key else "g2_prepared"
    return Constant(name, f"{prefix}_{kind}", prefix, encoded.hex(), form.value, rows)

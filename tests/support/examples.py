"""Building the programs of docs/examples."""

from support.data import ROOT
from support.programs import WARNINGS, execute

EXAMPLES = ROOT / "docs" / "examples"


def build_example(example, lib, folder, *flags):
    """The program, linked with a library of `support.native`."""
    prefix, program = lib.manifest["prefix"], folder / example
    names = [f'HEADER="{prefix}.h"', f"PREFIX={prefix}", f"CAPITALS={prefix.upper()}"]
    settings = [f"-I{lib.build.folder / 'include'}", *(f"-DLIBRARY_{name}" for name in names)]
    strict = ["-std=c99", "-pthread", *WARNINGS.split()]
    execute("cc", *strict, *settings, *flags, EXAMPLES / f"{example}.c", lib.path, "-o", program)
    return program

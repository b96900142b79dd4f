"""pairsmith prepare"""

import shlex
from dataclasses import asdict
from pathlib import Path

import click

from pairsmith.cli.output import print_report
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.prepare import hexadecimal, prepare
from pairsmith.tools.run.toolchain import host_compiler


@click.command("prepare")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--key", metavar="HEX", help="A BLS public key in G2, as it is encoded.")
@click.option("--point", metavar="HEX", help="Any point of G2, for miller_loop_prepared.")
@click.option("--name", default="prepared", help="The constant's name. Default: prepared.")
@click.option(
    "--cc", metavar="COMPILER", help="This machine's C compiler. Default: $CC, clang, gcc."
)
def command(folder: Path, key: str | None, point: str | None, name: str, cc: str | None) -> None:
    """Print a C file that holds a prepared key or point as a constant.

    The library in DIR checks the point and computes its lines, on this machine. Firmware then reads
    them from flash.

    \b
      pairsmith prepare vendor/bls12-381 --key "$(cat key.hex)" --name vendor_key > key.c
    """
    if (key is None) == (point is None):
        raise click.UsageError("give one of --key and --point")
    encoded = hexadecimal(key or point or "")
    with open_build(folder, cc or shlex.join(host_compiler()), "-O0") as build:
        constant = prepare(build, encoded, key is not None, name)
    print_report("prepare", asdict(constant), as_json=False)

"""pairsmith size"""

from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, only_option, summary
from pairsmith.cli.output import print_report
from pairsmith.errors import CheckError
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.size import CALLER_FRAME, HOST_SIZE_FLAGS, SIZE_FLAGS, measure_size


@click.command("size")
@build_options
@only_option("Measure this function alone, named without its prefix.")
def command(
    folder: Path, cc: str | None, cflags: str | None, as_json: bool, only: tuple[str, ...]
) -> None:
    """Show the flash and the stack that each function needs.

    Flash is for the function linked alone. Stack is the worst case along its calls, and is
    checked against a measured run where the library's harness has one.
    """
    with open_build(folder, cc, cflags, SIZE_FLAGS, HOST_SIZE_FLAGS) as build:
        announce(build)
        report = measure_size(build, only)
    print_report("size", summary(build, report), as_json, caller_frame=CALLER_FRAME)
    if not report.passed:
        raise CheckError("\n".join(report.problems))

"""pairsmith bench"""

from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, only_option, summary
from pairsmith.cli.output import print_report
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import measure_costs, with_cycles


@click.command("bench")
@build_options
@only_option("Measure this operation alone.")
def command(
    folder: Path, cc: str | None, cflags: str | None, as_json: bool, only: tuple[str, ...]
) -> None:
    """Time a generated library's operations.

    A library for another processor is run under QEMU, which counts its instructions. Cycles are
    then estimated from the published timings of a core.
    """
    with open_build(folder, cc, cflags) as build:
        announce(build)
        report = with_cycles(build, measure_costs(build, only))
    print_report("bench", summary(build, report), as_json)

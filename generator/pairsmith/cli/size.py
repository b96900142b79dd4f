"""pairsmith size"""

from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, only_option, print_report
from pairsmith.errors import CheckError
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.size import (
    CALLER_FRAME,
    HOST_SIZE_FLAGS,
    SIZE_FLAGS,
    SizeReport,
    measure_size,
)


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
    print_report(build, report, as_json, _print_table)
    if not report.passed:
        raise CheckError("\n".join(report.problems))


def _print_table(report: SizeReport) -> None:
    click.echo(f"{'bytes':<36}{'flash':>9}{'stack':>9}{'measured':>10}")
    for name, entry in report.entry_points.items():
        measured = "" if entry.stack_measured is None else f"{entry.stack_measured:>10,}"
        note = "  and the callback's stack" if entry.calls_back else ""
        click.echo(f"{name:<36}{entry.flash:>9,}{entry.stack:>9,}{measured}{note}")
    click.echo(f"\nAll together: {report.flash:,} of flash, {report.static_ram:,} of static RAM.")
    click.echo(f"A measured run includes its caller's frame, of up to {CALLER_FRAME} bytes.")

"""pairsmith bench"""

from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, only_option, print_report
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import Measurements, measure_costs


@click.command("bench")
@build_options
@only_option("Measure this operation alone.")
def command(
    folder: Path, cc: str | None, cflags: str | None, as_json: bool, only: tuple[str, ...]
) -> None:
    """Time a generated library's operations.

    A library for Cortex-M is run under QEMU, which counts instructions, not cycles.
    """
    with open_build(folder, cc, cflags) as build:
        announce(build)
        report = measure_costs(build, only)
    print_report(build, report, as_json, _print_table)


def _print_table(report: Measurements) -> None:
    for name, cost in report.operations.items():
        figure = _duration(cost) if report.unit == "ns" else f"{cost:>14,} {report.unit}"
        click.echo(f"{name:<32}{figure}")


def _duration(nanoseconds: float) -> str:
    if nanoseconds < 1e4:
        return f"{nanoseconds:>10.1f} ns"
    if nanoseconds < 1e7:
        return f"{nanoseconds / 1e3:>10.1f} us"
    return f"{nanoseconds / 1e6:>10.1f} ms"

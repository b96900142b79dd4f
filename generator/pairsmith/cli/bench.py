"""pairsmith bench"""

from dataclasses import asdict
from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, print_heading, print_json
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import measure_costs


@click.command("bench")
@build_options
@click.option(
    "--only", metavar="NAME", multiple=True, help="Measure this operation alone. May be repeated."
)
def command(
    folder: Path, cc: str | None, cflags: str | None, as_json: bool, only: tuple[str, ...]
) -> None:
    """Time a generated library's operations.

    A library for Cortex-M is run under QEMU, which counts instructions, not cycles.
    """
    with open_build(folder, cc, cflags) as build:
        announce(build)
        report = measure_costs(build, only)

    if as_json:
        print_json(build, asdict(report))
        return
    print_heading(build, report.kernels)
    for name, cost in report.operations.items():
        figure = _duration(cost) if report.unit == "ns" else f"{cost:>14,} {report.unit}"
        click.echo(f"{name:<32}{figure}")


def _duration(nanoseconds: float) -> str:
    if nanoseconds < 1e4:
        return f"{nanoseconds:>10.1f} ns"
    if nanoseconds < 1e7:
        return f"{nanoseconds / 1e3:>10.1f} us"
    return f"{nanoseconds / 1e6:>10.1f} ms"

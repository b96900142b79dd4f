"""What the commands that compile a library share: their options and the head of their reports."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import click

from pairsmith.tools.run.build import Build

Command = TypeVar("Command", bound=Callable[..., None])

REPORT_FORMAT = 1


def build_options(command: Command) -> Command:
    options = [
        click.argument("folder", metavar="DIR", type=click.Path(path_type=Path)),
        click.option(
            "--cc",
            metavar="COMPILER",
            multiple=True,
            callback=_only_one,
            help="The C compiler. Default: the GNU cross compiler for a microcontroller's library, "
            "else $CC, clang or gcc.",
        ),
        click.option(
            "--cflags",
            metavar="FLAGS",
            multiple=True,
            callback=lambda _context, _option, given: " ".join(given),
            help="Compiler flags. They follow the defaults, and so override them. May be repeated.",
        ),
        click.option("--json", "as_json", is_flag=True, help="Print the report as JSON."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _only_one(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> str | None:
    if len(given) > 1:
        raise click.BadParameter("it is given more than once. Run the command for each compiler.")
    return given[0] if given else None


def announce(build: Build) -> None:
    click.echo(f"Building {build.name} for {build.toolchain.platform.name} ...", err=True)


def print_heading(build: Build, kernels: str) -> None:
    facts = build.toolchain.describe()
    click.echo(f"{build.name} on {facts['machine']}")
    click.echo(f"compiler: {facts['cc']} {facts['cflags']} ({facts['cc_version']})")
    click.echo(f"kernels:  {kernels}\n")


def print_json(build: Build, report: Mapping[str, object]) -> None:
    heading = {"format": REPORT_FORMAT, "name": build.name, **build.toolchain.describe()}
    click.echo(json.dumps({**heading, **report}, indent=2))

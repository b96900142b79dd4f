"""What the commands that compile a library share: their options and the head of their reports."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import click

from pairsmith.cli.output import json_option
from pairsmith.tools.run.build import Build

Command = TypeVar("Command", bound=Callable[..., None])

REPORT_FORMAT = 1


def build_options(command: Command) -> Command:
    """Adds DIR, --cc, --cflags and --json."""
    options = [
        click.argument("folder", metavar="DIR", type=click.Path(path_type=Path)),
        click.option(
            "--cc",
            metavar="COMPILER",
            multiple=True,
            callback=_only_one,
            help="The C compiler. Default: a cross compiler if the library is for another "
            "processor, else $CC, clang or gcc.",
        ),
        click.option(
            "--cflags",
            metavar="FLAGS",
            multiple=True,
            callback=lambda _context, _option, given: " ".join(given),
            help="Compiler flags. They follow the defaults, and so override them. May be repeated.",
        ),
        json_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def only_option(description: str) -> Callable[[Command], Command]:
    text = f"{description} May be repeated."
    return click.option("--only", metavar="NAME", multiple=True, help=text)


def _only_one(
    _context: click.Context, _option: click.Parameter, given: Sequence[str]
) -> str | None:
    if len(given) > 1:
        raise click.BadParameter("it is given more than once. Run the command for each compiler.")
    return given[0] if given else None


def announce(build: Build) -> None:
    click.echo(f"Building {build.name} for {build.toolchain.platform.name} ...", err=True)


def summary(build: Build, report: Any) -> dict[str, object]:
    """The report, after the facts of how the library was built."""
    facts = build.toolchain.describe()
    return {"format": REPORT_FORMAT, "name": build.name, **facts, **asdict(report)}

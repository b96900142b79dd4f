"""pairsmith test"""

from pathlib import Path

import click

from pairsmith.cli.building import announce, build_options, only_option, summary
from pairsmith.cli.output import print_report
from pairsmith.errors import CheckError
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import VALGRIND_FLAGS, check_secrets, run_suites
from pairsmith.tools.run.toolchain import require


@click.command("test")
@build_options
@click.option(
    "--constant-time",
    is_flag=True,
    help="In place of the suites, check under Valgrind that no secret decides a branch or an "
    "address. On an emulated machine, check that several secrets give one instruction trace. "
    "On both, compare the stack that two secrets leave.",
)
@only_option("Run this suite alone, or this operation with --constant-time.")
def command(
    folder: Path,
    cc: str | None,
    cflags: str | None,
    as_json: bool,
    constant_time: bool,
    only: tuple[str, ...],
) -> None:
    """Build and run a generated library's tests.

    A library for another processor is cross-compiled and run under QEMU. Nothing is written
    to DIR.
    """
    host_flags = VALGRIND_FLAGS if constant_time else ""
    with open_build(folder, cc, cflags, host_flags=host_flags) as build:
        if constant_time and build.toolchain.platform.is_host:
            require("valgrind")
        announce(build)
        report = check_secrets(build, only) if constant_time else run_suites(build, only)
    print_report("test", summary(build, report), as_json)
    if not report.passed:
        raise CheckError(f"the tests of {folder} failed")

"""pairsmith verify"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from pairsmith.cli.output import json_option, print_json
from pairsmith.cli.progress import tell
from pairsmith.errors import CheckError, escaped
from pairsmith.tools.review.verify import Report, verify

_REPORT_FORMAT = 1
_SOURCES = {"fiat": "fiat-crypto's", "builtin": "builtin"}


@click.command("verify")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--curves",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Take the curve from this file or the catalogue, and not from the library's manifest.",
)
@json_option
def command(folder: Path, curves: tuple[Path, ...], as_json: bool) -> None:
    """Prove a generated library again, from its files.

    Kernels are proved from their text. Everything else is derived and proved anew, and the files
    must equal the result byte for byte. Nothing in DIR is executed or changed.
    """
    tell(f"Verifying {folder} ...")
    report = verify(folder, curves)
    if as_json:
        verdict = {"passed": report.passed, "unproved_kernels": list(report.reasons)}
        print_json({"format": _REPORT_FORMAT, **verdict, **asdict(report)})
    else:
        for line in (*_proofs(report), *_failures(report)):
            click.echo(escaped(line))
    if not report.passed:
        raise CheckError(f"{folder} is not verified")


def _proofs(report: Report) -> Iterator[str]:
    yield f"{report.name} for {report.target}, as defined by {report.definition}"
    if not report.routines:
        return
    for_p, for_r = (_SOURCES[report.field_sources[stem]] for stem in ("fp", "fr"))
    yield ""
    yield from _row(
        "assembly",
        len(report.assembly_kernels),
        "routines, read from the files: results, ranges, calling convention,",
        "and no branch or address that depends on data",
    )
    in_c = "in C, read from the files: results and ranges"
    yield from _row("kernels", len(report.c_kernels), in_c, f"({for_p} for p, {for_r} for r)")
    as_traced = "compute what was traced, and call each kernel within its range"
    yield from _row("routines", report.routines, as_traced)
    others = len(report.formulas_without_claim)
    identities = f"proved as polynomial identities; {others} others make no such claim"
    yield from _row("formulas", len(report.proved_formulas), identities)
    yield from _row("plans", len(report.plans), "derived and checked again, as listed in plans/")
    yield from _row("files", report.identical_files, "equal to a regeneration, byte for byte")
    yield ""
    yield "Trusted: the checker, the templates and your compiler."
    if report.not_examined:
        yield f"Not examined: {', '.join(report.not_examined)}"


def _row(title: str, count: int, first_line: str, *more: str) -> Iterator[str]:
    """What was proved of `count` things, if there are any."""
    if count:
        yield f"{title:<9}{count:>4} {first_line}"
        yield from (f"{'':<14}{line}" for line in more)


def _failures(report: Report) -> Iterator[str]:
    yield ""
    for name, reason in report.reasons.items():
        yield f"NOT PROVED  {name}: {reason}"
    for title, paths in (
        ("CHANGED", report.changed_files),
        ("MISSING", report.missing_files),
        ("EXTRA", report.extra_files),
    ):
        yield from (f"{title:<12}{path}" for path in paths)
    for problem in report.problems:
        yield from f"FAILED      {problem}".splitlines()
    if report.passed:
        yield "Verified."

"""pairsmith verify"""

from dataclasses import asdict
from pathlib import Path

import click

from pairsmith.cli.naming import curve_files
from pairsmith.cli.output import json_option, print_report
from pairsmith.cli.progress import tell
from pairsmith.errors import CheckError
from pairsmith.tools.review.verify import verify

_REPORT_FORMAT = 1


@click.command("verify")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@curve_files(help="Take the curve from this file or the catalogue, and not from the manifest.")
@json_option
def command(folder: Path, curves: tuple[Path, ...], as_json: bool) -> None:
    """Prove a generated library again, from its files.

    Kernels are proved from their text. Everything else is derived and proved anew, and the files
    must equal the result byte for byte. Nothing in DIR is executed or changed.
    """
    tell(f"Verifying {folder} ...")
    report = verify(folder, curves)
    verdict = {"passed": report.passed, "unproved_kernels": list(report.reasons)}
    print_report("verify", {"format": _REPORT_FORMAT, **verdict, **asdict(report)}, as_json)
    if not report.passed:
        raise CheckError(f"{folder} is not verified")

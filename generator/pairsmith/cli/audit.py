"""pairsmith audit"""

from math import isnan
from pathlib import Path

import click

from pairsmith.cli.naming import complete_curve, curves_option
from pairsmith.cli.output import json_option, print_report
from pairsmith.cli.progress import reporting
from pairsmith.curve.load import derive_curve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.security.audit import DEFAULT_SECONDS, audit


@click.command("audit")
@click.argument("name", metavar="CURVE", shell_complete=complete_curve)
@curves_option
@click.option(
    "--seconds",
    type=click.FloatRange(0, 1e7),
    default=DEFAULT_SECONDS,
    show_default=True,
    help="About how long to spend on factoring.",
)
@json_option
def command(name: str, curves: tuple[Path, ...], seconds: float, as_json: bool) -> None:
    """Examine a curve's cofactors and twists, and estimate its security.

    Among the factors, p160 is a probable prime of 160 bits, and c160 a composite.
    """
    if isnan(seconds):
        raise click.UsageError("--seconds must be a number")
    with reporting(f"deriving and checking {name}"):
        curve = derive_curve(Catalogue.open(*curves).describe(name))
    click.echo(f"Factoring for up to about {seconds:g} s.", err=True)
    with reporting("factoring"):
        report = audit(curve, seconds)
    print_report("audit", report, as_json, has_family=curve.security.form is not None)

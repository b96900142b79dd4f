"""pairsmith audit"""

from collections.abc import Iterator, Mapping
from math import isnan
from pathlib import Path
from typing import Any

import click

from pairsmith.cli.naming import complete_curve, curves_option
from pairsmith.cli.output import json_option, print_json
from pairsmith.cli.progress import reporting
from pairsmith.curve.load import derive_curve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.security.audit import DEFAULT_SECONDS, audit

_VERDICTS = {True: "yes", False: "no", None: "undecided"}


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
    if as_json:
        print_json(report)
        return
    for label, text in _rows(report, curve.security.form is not None):
        click.echo(f"{label:<18}{text}")


def _rows(report: Mapping[str, Any], has_family: bool) -> Iterator[tuple[str, str]]:
    yield "curve", report["name"]
    for group, cofactor in report["cofactors"].items():
        yield group, cofactor["factors"]
    verdict = _VERDICTS[report["subgroup_secure"]]
    yield "subgroup-secure", f"{verdict}: {report['subgroup_reason']}"
    for i, twist in enumerate(report["twists"]):
        yield ("", twist["factors"]) if i else ("twists over Fp", f"{twist['factors']} (quadratic)")
    bits, sieve = report["security_bits"], report["field_estimate"]
    yield "curve security", f"{bits['curve']:.0f} bits, by Pollard's rho"
    method = "an estimate for the tower number field sieve"
    yield "field security", f"{bits['field']:.0f} bits, {method}"
    yield "", f"polynomials: {sieve['polynomials']}; tower of degree {sieve['tower_degree']}"
    if not has_family:
        caveat = "This is too high if p comes from a polynomial family that the file does not give."
        yield "", caveat
    if report["published_security_bits"]:
        yield "published", f"{report['published_security_bits']} bits"
    yield "field size", f"p^k has {report['field_bits']} bits; comparing norms with RSA asks for"
    sizes = report["required_field_bits"].items()
    yield "", ", ".join(f"{size} at the {level}-bit level" for level, size in sizes)

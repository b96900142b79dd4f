"""pairsmith info"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.algebra.printing import polynomial_text
from pairsmith.cli.naming import (
    complete_curve,
    complete_family,
    curves_option,
    like_option,
    with_seed,
)
from pairsmith.cli.output import print_json, report_text
from pairsmith.cli.progress import reporting
from pairsmith.curve.identity import miller_entries, pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.curve.tower import tower_steps
from pairsmith.spec.catalogue import Catalogue, Description
from pairsmith.spec.curve_file import FORMAT
from pairsmith.spec.options import BuildOptions
from pairsmith.spec.render import as_yaml
from pairsmith.ternary.curve import derive_ternary


@click.command("info")
@click.argument("name", metavar="[CURVE]", required=False, shell_complete=complete_curve)
@curves_option
@click.option("--family", shell_complete=complete_family, help="With --seed: a curve in no file.")
@click.option("--seed", metavar="NUMBER", help="The seed, such as '-(2^63 + 2^16)' or 0xd201.")
@click.option("--name", "new_name", help="The new curve's name.")
@like_option
@click.option("--json", "as_json", is_flag=True, help="Print the manifest of its default library.")
@click.option("--pin", is_flag=True, help="Print the curve's whole identity as a curve file.")
def command(
    name: str | None,
    curves: tuple[Path, ...],
    family: str | None,
    seed: str | None,
    new_name: str | None,
    like: str | None,
    as_json: bool,
    pin: bool,
) -> None:
    """Show a curve, what was derived for it and why, and the costs of its operations."""
    catalogue = Catalogue.open(*curves)
    if family and seed is not None and not (name and new_name):
        catalogue, name = with_seed(catalogue, family, seed, name or new_name)
    elif not name or (family, seed, new_name) != (None, None, None):
        raise click.UsageError("give a curve's name, or --family with --seed")
    description = catalogue.describe(name, like=like)
    if description.is_ternary:
        return _show_ternary(description, as_json, pin)
    with reporting(f"deriving and checking {name}"):
        curve = derive_curve(description)
        content = pinned_file(curve) if pin else None
        identity = "" if pin or as_json else _identity(curve)
    if content:
        _show_file(content, as_json)
    elif as_json:
        print_json(_as_json(curve))
    else:
        click.echo(identity)
        click.echo(report_text("plans", _plans(curve)))


def _show_file(content: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(content)
    else:
        click.echo(as_yaml(content).rstrip("\n"))


# These three import late, so that --pin and refusals do not wait for the compiler to load.


def _show_ternary(description: Description, as_json: bool, pin: bool) -> None:
    curve = derive_ternary(description)
    if pin:
        return _show_file({"format": FORMAT, "curves": description.as_file()["curves"]}, as_json)
    from pairsmith.ternary.library import build_ternary

    manifest = build_ternary(curve, BuildOptions()).manifest
    if as_json:
        print_json(manifest.as_json() | {"source": description.curve.get("source")})
    else:
        click.echo(report_text("ternary", {"curve": curve, "manifest": manifest}))


def _as_json(curve: Curve) -> dict[str, Any]:
    """A manifest has the digest of every file, so for it alone the library is built."""
    from pairsmith.tools.generation import build_at_hand
    from pairsmith.tools.given import compare_given

    with reporting("starting") as progress:
        options = BuildOptions(like=curve.description.like)
        manifest = build_at_hand(curve, options, progress).manifest
        given = list(map(asdict, compare_given(curve)))
    return manifest.as_json() | {
        "derived": dict(curve.derived),
        "given": given,
        "source": curve.source,
        "two_adicity": _two_adicity(curve),
    }


def _plans(curve: Curve) -> dict[str, Any]:
    """What the default library would choose and cost, and what the user's own keys change."""
    from pairsmith.plan.library import plan_library
    from pairsmith.plan.setting import resolve
    from pairsmith.tools.given import compare_given

    with reporting("starting") as progress:
        plan = plan_library(resolve(curve, BuildOptions()), progress)
        progress("deriving what the curve file gives")
        given = list(compare_given(curve))
    exponents = sorted(plan.fixed_exponents())
    return {"plans": plan.facts(), "costs": plan.costs(), "given": given, "exponents": exponents}


def _two_adicity(curve: Curve) -> dict[str, int]:
    return {"p": trailing_zeros(curve.p - 1), "r": trailing_zeros(curve.r - 1)}


def _identity(curve: Curve) -> str:
    cubic = polynomial_text(map(curve.fp, (curve.b, curve.a, 0, 1)), "x")
    texts = {
        "cubic": cubic,
        "tower": tower_steps(curve.fpk),
        "miller_vector": miller_entries(curve),
        "two_adicity": _two_adicity(curve),
    }
    return report_text("curve", {"curve": curve, **texts})

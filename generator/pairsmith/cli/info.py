"""pairsmith info"""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.printing import polynomial_text
from pairsmith.cli.naming import complete_curve, complete_family, curves_option, with_seed
from pairsmith.cli.output import print_json
from pairsmith.cli.progress import reporting
from pairsmith.curve.identity import miller_entries, pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.curve.security.estimate import Security
from pairsmith.curve.tower import tower_steps
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from pairsmith.spec.render import as_yaml

_LABEL_WIDTH = 16
_TWISTS = {2: "quadratic", 3: "cubic", 4: "quartic", 6: "sextic"}


@click.command("info")
@click.argument("name", metavar="[CURVE]", required=False, shell_complete=complete_curve)
@curves_option
@click.option("--family", shell_complete=complete_family, help="With --seed: a curve in no file.")
@click.option("--seed", metavar="NUMBER", help="The seed, such as '-(2^63 + 2^16)' or 0xd201.")
@click.option("--name", "new_name", help="The new curve's name.")
@click.option("--json", "as_json", is_flag=True, help="Print the manifest of its default library.")
@click.option("--pin", is_flag=True, help="Print the curve's whole identity as a curve file.")
def command(
    name: str | None,
    curves: tuple[Path, ...],
    family: str | None,
    seed: str | None,
    new_name: str | None,
    as_json: bool,
    pin: bool,
) -> None:
    """Show a curve, what was derived for it and why, and the cost of its pairing."""
    catalogue = Catalogue.open(*curves)
    if family and seed is not None and not (name and new_name):
        catalogue, name = with_seed(catalogue, family, seed, name or new_name)
    elif not name or (family, seed, new_name) != (None, None, None):
        raise click.UsageError("give a curve's name, or --family with --seed")
    with reporting(f"deriving and checking {name}"):
        curve = derive_curve(catalogue.describe(name))
        content = pinned_file(curve) if pin else None
        identity = [] if pin or as_json else list(_identity(curve))
    if content and as_json:
        print_json(content)
    elif content:
        click.echo(as_yaml(content).rstrip("\n"))
    elif as_json:
        print_json(_manifest(curve) | {"derived": dict(curve.derived), "source": curve.source})
    else:
        _print(identity)
        _print(_pairing(curve))


# These two import late, so that --pin and refusals do not wait for the compiler to load.


def _manifest(curve: Curve) -> dict[str, Any]:
    """A manifest has the digest of every file, so for it alone the library is built."""
    from pairsmith.compile import build_library
    from pairsmith.plan.setting import resolve
    from pairsmith.plan.sources import sources_at_hand

    with reporting("starting") as progress:
        sources = sources_at_hand(resolve(curve, BuildOptions()))
        return build_library(curve, BuildOptions(), sources, progress=progress).manifest.as_json()


def _pairing(curve: Curve) -> Iterator[tuple[str, str]]:
    """The plan of the default library's pairing, and its cost, counted from the lowered code."""
    from pairsmith.lower.library import lower_library
    from pairsmith.plan.library import plan_library
    from pairsmith.plan.setting import resolve
    from pairsmith.plan.sources import sources_at_hand

    with reporting("starting") as progress:
        plan = plan_library(resolve(curve, BuildOptions(features=("pairing",))), progress)
        lowered = lower_library(plan, sources_at_hand(plan.setting), progress)
    facts: Mapping[str, Any] = plan.facts()
    loop, final = facts["miller"], facts["final_exp"]
    steps = f"{loop['doublings']} doublings and {loop['additions']} additions"
    yield "miller loop", f"{steps}, in {loop['coordinates']} coordinates"
    yield "hard part", "; ".join(final["formula"])
    yield "", f"method: {final['method']}"
    yield "", f"squaring: {final['squaring']}"
    in_loop, in_final = map(lowered.products, plan.pairing_calls().values())
    yield "cost", f"{in_loop + in_final} multiplications in Fp, counted from the emitted program"
    yield "", f"Miller loop {in_loop}, final exponentiation {in_final}"


def _identity(curve: Curve) -> Iterator[tuple[str, str]]:
    """Each row is a label and a text. Under a derived value comes the rule that chose it."""

    def rule(*keys: str) -> Iterator[tuple[str, str]]:
        for reason in dict.fromkeys(curve.derived[key] for key in keys if key in curve.derived):
            yield "", f"derived: {reason}"

    entry, twist = curve.description.curve, curve.twist
    yield "curve", curve.name
    yield from ((key, entry[key]) for key in ("source", "note") if key in entry)
    if curve.family and curve.seed is not None:
        yield "family", curve.family.name
        yield "seed", f"x = {show_integer(curve.seed, most_terms=9)}"
    yield "k", str(curve.k)
    yield "D", "not known" if curve.D is None else str(curve.D)
    for key in ("p", "r", "t", "h1", "h2"):
        yield key, _number(getattr(curve, key))
    yield "security", _level(curve.security)
    if (form := curve.security.form) and not (curve.family and curve.family.name == form.family):
        yield "", f"p is that of the family {form.family} at x = {show_integer(form.seed)}"
    yield "equation", "y^2 = " + polynomial_text(map(curve.fp, (curve.b, curve.a, 0, 1)), "x")
    yield from rule("a", "b")
    yield "tower", ", ".join(tower_steps(curve.fpk))
    yield from rule("tower")
    if twist.type:
        kind = f"{_TWISTS[twist.degree]}, type {twist.type}, by {twist.element}"
        yield "twist", f"{kind}; G2 lies over {curve.fq.name.title()}"
    else:
        yield "twist", f"none; G2 lies over {curve.fq.name.title()}"
    yield from rule("twist")
    for group in curve.groups:
        for axis, value in (("x", group.generator.x), ("y", group.generator.y)):
            for i, coefficient in enumerate(value.coeffs):
                yield "" if i else f"{group.name} {axis}", hex(coefficient)
        yield from rule(group.name)
    for group in curve.groups:
        yield f"{group.name} hash", group.suite.suite_id()
    yield "encoding", curve.wire.name
    yield "miller vector", f"[{', '.join(miller_entries(curve))}]"
    yield from rule("miller_vector")
    power = curve.pairing_power
    yield "pairing power", "1, the exact pairing" if power == 1 else _number(power)
    yield from rule("pairing_power")


def _level(security: Security) -> str:
    text = f"about {security.bits} bits"
    if security.bits == int(security.rho_bits):
        text += ", the cost of Pollard's rho"
    elif security.stated is None:
        text += ", by `pairsmith audit`'s estimate"
    return f"{text}: this curve is weak" if security.is_weak else text


def _number(value: int) -> str:
    return str(value) if abs(value) < 1 << 20 else f"{value:#x} ({value.bit_length()} bits)"


def _print(rows: Iterable[tuple[str, str]]) -> None:
    """Prose is wrapped, and a hexadecimal number is left whole."""
    for label, text in rows:
        shown = "".join(c if c.isprintable() else " " for c in text)
        lines = [shown] if "0x" in shown[:3] else textwrap.wrap(shown, 84, break_long_words=False)
        for i, line in enumerate(lines):
            click.echo(f"{'' if i else label:<{_LABEL_WIDTH}}{line}")

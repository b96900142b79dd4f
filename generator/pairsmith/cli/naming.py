"""What the commands that take a curve share: --curves, --like, a new seed, and completion."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from pairsmith.curve.parameters import parameters
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.names import chosen, fold
from pairsmith.spec.options import SYSTEMS


class Choice(click.Choice[str]):
    """In any letter case, and with _ for -."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(chosen(value, self.choices) or value, param, ctx)


_FILE = click.Path(path_type=Path)
curve_files = partial(click.option, "--curves", metavar="FILE", multiple=True, type=_FILE)
curves_option = curve_files(
    help="A curve file, which adds to the built-in families and curves. May be repeated."
)
like_option = click.option(
    "--like",
    type=Choice(SYSTEMS),
    help="Take that system's generators, bytes, pairing value and hash suites.",
)


def with_seed(
    catalogue: Catalogue, family: str, seed: str, name: str | None
) -> tuple[Catalogue, str]:
    """The catalogue with the curve of --family, --seed and --name, and that curve's name."""
    keys, origin = {"family": family, "seed": seed}, "command line"
    if name is None:
        family = catalogue.family(family)[0]
        found = parameters(catalogue.with_curve(family, keys, origin).describe(family))
        hyphen = "-" if family[-1].isdigit() else ""
        name = f"{family}{hyphen}{found.p.bit_length()}"
        if fold(name) in map(fold, catalogue.curve_names):
            raise InputError(f"there is already a curve called {name}. Give this one a --name.")
    return catalogue.with_curve(name, keys, origin), name.strip()


def complete_curve(ctx: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    return [name for name in _catalogue(ctx).curve_names if fold(name).startswith(fold(start))]


def complete_family(ctx: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    return [name for name in _catalogue(ctx).families if fold(name).startswith(fold(start))]


def _catalogue(ctx: click.Context) -> Catalogue:
    try:
        return Catalogue.open(*ctx.params.get("curves") or ())
    except InputError:
        return Catalogue()

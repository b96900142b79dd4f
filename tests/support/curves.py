"""Curves by a short description, each derived once."""

import json
from functools import cache

from pairsmith import load_curve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.any_curve import derive_any
from support.data import DATA


def prime_field_curves():
    """The names of the catalogue's, which leaves out those in characteristic 3."""
    catalogue = Catalogue()
    return [name for name in catalogue.curve_names if not catalogue.describe(name).is_ternary]


@cache
def curve(name):
    """A catalogue curve, `unseen/NAME` of unseen-families.yaml, `family:seed`, keys in JSON, or
    `NAME like SYSTEM`."""
    if " like " in name and not name.startswith("{"):
        name, system = name.split(" like ")
        return load_curve(name, like=system)
    if name.startswith("unseen/"):
        return load_curve(name.removeprefix("unseen/"), DATA / "unseen-families.yaml")
    if ":" not in name:
        return derive_any(Catalogue().describe(name))
    if name.startswith("{"):
        keys = json.loads(name)
    else:
        keys = dict(zip(("family", "seed"), name.split(":"), strict=True))
    return derive_any(Catalogue.of({"curves": {"toy": keys}}, "test").describe("toy"))


def all_points(elliptic_curve):
    """Every point but the identity of a tiny curve."""
    field = elliptic_curve.field
    for index in range(field.order):
        x = field([index // field.p**i for i in range(field.degree)])
        if point := elliptic_curve.lift_x(x):
            yield from {point.y.coeffs: point, (-point.y).coeffs: -point}.values()

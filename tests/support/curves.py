"""Curves by a short description, each derived once."""

import json
from functools import cache

from pairsmith import load_curve
from pairsmith.curve.load import derive_curve
from pairsmith.spec.catalogue import Catalogue
from support.data import DATA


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
        return load_curve(name)
    if name.startswith("{"):
        keys = json.loads(name)
    else:
        keys = dict(zip(("family", "seed"), name.split(":"), strict=True))
    return derive_curve(Catalogue.of({"curves": {"toy": keys}}, "test").describe("toy"))


def all_points(elliptic_curve):
    """Every point but the identity of a tiny curve."""
    field = elliptic_curve.field
    for index in range(field.order):
        x = field([index // field.p**i for i in range(field.degree)])
        if point := elliptic_curve.lift_x(x):
            yield from {point.y.coeffs: point, (-point.y).coeffs: -point}.values()

"""Internal: the functions that the package exports. Import them from `pairsmith`."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve import reference
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.emit.writer import write_library
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.source import LIBRARY_FOLDER
from pairsmith.tools.generation import Job, security_notice

__all__ = ["Curve", "generate", "load_curve", "pairing"]


def load_curve(
    name: str,
    curves: str | PathLike[str] | None = None,
    *,
    family: str | None = None,
    seed: int | str | None = None,
) -> Curve:
    """A curve of the catalogue or of the file `curves`; or a new one from `family` and `seed`."""
    catalogue = Catalogue.open(None if curves is None else Path(curves))
    if family is not None or seed is not None:
        catalogue = catalogue.with_curve(name, {"family": family, "seed": seed}, "load_curve")
    return derive_curve(catalogue.describe(name))


def generate(
    curve: Curve | str,
    out: str | PathLike[str] = "out",
    *,
    target: str | None = None,
    field: str | None = None,
    prefix: str | None = None,
    features: Iterable[str] | None = None,
    optimize: str | None = None,
    single_file: bool = False,
    license: str | None = None,
    force: bool = False,
) -> Path:
    """Write the curve's library in out/NAME, and return that folder.

    The options are those of `pairsmith generate`. Its notices arrive as warnings.
    """
    curve = load_curve(curve) if isinstance(curve, str) else curve
    features = features.split(",") if isinstance(features, str) else features
    chosen = None if features is None else tuple(features)
    options = BuildOptions(target, field, prefix, chosen, optimize, single_file, license)
    home = curve.description.folder
    job = Job(curve, options, Path(out) / curve.name, home / LIBRARY_FOLDER if home else None)
    notices: list[str] = []
    write_library(job.folder, job.build(notices.append).files, force)
    for notice in filter(None, [*notices, security_notice(curve)]):
        warnings.warn(notice, stacklevel=2)
    return job.folder


def pairing(curve: Curve, p: Point, q: Point) -> Element:
    """What the curve's library returns for p in G1 and q in G2. Slow, and not constant-time."""
    for name, point, e in (("G1", p, curve.e1), ("G2", q, curve.e2)):
        if point.curve != e or not (point * curve.r).is_identity:
            raise InputError(f"the point is not in {name} of {curve.name}")
    if curve.twist.degree == 1 and reference.psi(curve, q) != q * (curve.p % curve.r):
        raise InputError(f"the point is not in G2 of {curve.name}")
    return reference.pairing(curve, p, q)

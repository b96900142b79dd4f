"""The functions that the package exports. Import them from `pairsmith`."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike, fsencode, fspath
from pathlib import Path
from types import UnionType

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve import reference
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.errors import InputError, OperandError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions, split_names
from pairsmith.tools.any_curve import AnyCurve, derive_any
from pairsmith.tools.generation import Job, write_libraries

__all__ = ["Curve", "generate", "load_curve", "pairing"]


def load_curve(
    name: str,
    curves: str | PathLike[str] | None = None,
    *,
    family: str | None = None,
    seed: int | str | None = None,
    like: str | None = None,
) -> Curve:
    """A curve of the catalogue or of the file `curves`; or a new one from `family` and `seed`.

    `like` names the system whose form of the curve is wanted, as `--like` does.
    """
    _require(str, name=name)
    _require(str | None, family=family, like=like)
    _require(int | str | None, seed=seed)
    catalogue = Catalogue() if curves is None else Catalogue.open(_path("curves", curves))
    if family is not None or seed is not None:
        catalogue = catalogue.with_curve(name, {"family": family, "seed": seed}, "load_curve")
    return derive_curve(catalogue.describe(name, like=BuildOptions(like=like).like))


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
    min_security: int | None = None,
    like: str | None = None,
    bindings: Iterable[str] = (),
    resist_faults: bool = False,
    force: bool = False,
) -> Path:
    """Write the curve's library in out/NAME, and return that folder.

    The options are those of `pairsmith generate`. Its notices arrive as warnings.
    """
    _require(Curve | str, curve=curve)
    _require(str | None, target=target, field=field, prefix=prefix, optimize=optimize)
    _require(str | None, license=license, like=like)
    _require(int | None, min_security=min_security)
    _require(int, single_file=single_file, resist_faults=resist_faults, force=force)
    found: AnyCurve
    if isinstance(curve, str):
        found = derive_any(Catalogue().describe(curve, like=BuildOptions(like=like).like))
    else:
        found = curve
    if like not in (None, found.description.like):
        raise InputError(f"this curve was not loaded with like={like!r}")
    like = found.description.like
    options = BuildOptions(
        target=target,
        field=field,
        prefix=prefix,
        features=None if features is None else _names("features", features),
        optimize=optimize,
        single_file=bool(single_file),
        license=license,
        min_security=min_security,
        like=like,
        bindings=_names("bindings", bindings),
        resist_faults=bool(resist_faults),
    )
    job = Job(found, options, _path("out", out) / found.name)
    notices: list[str] = []
    try:
        write_libraries([job], force, notices.append)
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from None
    for notice in notices:
        warnings.warn(notice, stacklevel=2)
    return job.folder


def pairing(curve: Curve, p: Point, q: Point) -> Element:
    """What the curve's library returns for p in G1 and q in G2. Slow, and not constant-time."""
    _require(Curve, curve=curve)
    _require(Point, p=p, q=q)
    for group, point in zip(curve.groups, (p, q), strict=True):
        if not reference.is_member(group, point):
            raise InputError(f"the point is not in {group.title} of {curve.name}")
    return reference.pairing(curve, p, q)


def _require(kind: type | UnionType, **arguments: object) -> None:
    for name, value in arguments.items():
        if not isinstance(value, kind):
            raise OperandError(f"{name} cannot be of type {type(value).__name__}")


def _names(what: str, value: Iterable[str]) -> tuple[str, ...]:
    _require(Iterable, **{what: value})
    names = split_names(value) if isinstance(value, str) else tuple(value)
    for name in names:
        _require(str, **{f"an item of {what}": name})
    return names


def _path(name: str, value: str | PathLike[str]) -> Path:
    _require(str | PathLike, **{name: value})
    with suppress(UnicodeEncodeError):
        if isinstance(text := fspath(value), str) and b"\0" not in fsencode(text):
            return Path(text)
    raise OperandError(f"{name} is not a path: {value!r}")

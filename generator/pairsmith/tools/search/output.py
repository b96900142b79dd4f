"""The finds of a search as a curve file."""

from collections.abc import Iterable, Iterator, Mapping
from textwrap import indent
from typing import Any

from pairsmith.algebra.digits import naf, show_integer
from pairsmith.curve.equation import is_derivable
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.curve.parameters import evaluated
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.place import PlacedError
from pairsmith.spec.render import as_yaml
from pairsmith.tools.search import sparse
from pairsmith.tools.search.request import Request
from pairsmith.tools.search.units import Find, Notify

# A key of the family that fails for this many seeds, before any has passed, is taken to be wrong.
_MOST_MISFITS = 10
# Leaves room in a curve's name for its size and its number.
_NAME_STEM = 40


def curve_entries(
    catalogue: Catalogue,
    request: Request,
    finds: Iterable[Find],
    notify: Notify,
    first_name: str | None = None,
    level: int | None = None,
) -> Iterator[str]:
    """The curve file in pieces, one for each curve. Each curve is first derived in full.

    A curve below the `level` of security is passed over.
    """
    own = catalogue.own.families.get(request.name)
    head = as_yaml({"families": {request.name: dict(own.written)}}) if own else ""
    head, number, misfits = head + "curves:\n", 1, 0
    for find in finds:
        seed, found = show_integer(find.seed), evaluated(request.family, find.seed)
        keys: dict[str, Any] = {"family": request.name, "seed": seed}
        if find.discriminant:
            keys["D"] = find.discriminant
        if find.discriminant and not is_derivable(find.discriminant):
            # The loader would not build this curve, so the file must give its equation.
            notify(f"Building the curve for D = {find.discriminant}.")
            pair = sparse.coefficients(request.family, find.seed, find.discriminant)
            if pair is None:
                reason = f"its class number is over {sparse.MAX_CLASS_NUMBER}"
                notify(f"Left out seed {seed}, D = {find.discriminant}: {reason}.")
                continue
            keys |= {"a": -3 if pair[0] == found.p - 3 else hex(pair[0]), "b": hex(pair[1])}
        name = curve_name(first_name, request.name, found.p, number)
        try:
            curve = derive_curve(catalogue.with_curve(name, keys, "search").describe(name))
        except PlacedError as error:
            blames_family = all(problem.place.line for problem in error.problems)
            misfits += blames_family
            if number == 1 and misfits == _MOST_MISFITS:
                raise
            notify(f"Left out seed {seed}: {str(error).splitlines()[0]}")
            continue
        if level and curve.security_bits < level:
            continue
        yield head + entry_text(
            name, keys, f"weight {len(naf(find.seed))}, {sizes(curve, bool(level))}"
        )
        head, number = "", number + 1


def curve_name(first_name: str | None, stem: str, p: int, number: int) -> str:
    """`first_name` is the user's for the first find."""
    if first_name:
        return f"{first_name[:_NAME_STEM]}-{number}" if number > 1 else first_name
    return f"{stem[:_NAME_STEM]}-{p.bit_length()}-{number}"


def sizes(curve: Curve, with_level: bool = True) -> str:
    level = f", about {curve.security_bits} bits of security" if with_level else ""
    return f"p {curve.p.bit_length()} bits, r {curve.r.bit_length()} bits{level}"


def entry_text(name: str, keys: Mapping[str, Any], comment: str) -> str:
    return indent(as_yaml({name: keys}).replace("\n", f"  # {comment}\n", 1), "  ")

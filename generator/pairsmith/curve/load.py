"""From a description to a curve: derive what is absent, and check what is given."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.curve import equation, generators, given, miller_vector, tower, twisting, vectors
from pairsmith.curve.faults import Faults
from pairsmith.curve.hard_part import default_power
from pairsmith.curve.model import Curve, ShortVector, Twist
from pairsmith.curve.parameters import Parameters, parameters
from pairsmith.curve.security.estimate import Security
from pairsmith.curve.security.level import check_stated_level, security_of
from pairsmith.curve.size import check_size
from pairsmith.curve.wire import WireFormat
from pairsmith.spec.catalogue import Catalogue, Description
from pairsmith.spec.curve_file import EXPLICIT_KEYS
from pairsmith.spec.expression import Formula
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import PlacedError

# The keys of a hash suite, in the groups that stand or fall together.
_SUITE_KEYS = (("id",), ("field_bytes",), ("z",), ("isogeny", "map", "z"))


def load_curve(name: str, curves: Path | str | None = None) -> Curve:
    """The curve of this name, from the curve file `curves` or else from the catalogue."""
    if curves is None:
        return _built_in(name)
    return derive_curve(Catalogue.open(Path(curves)).describe(name))


@lru_cache(maxsize=1)
def _built_in(name: str) -> Curve:
    return derive_curve(Catalogue().describe(name))


def derive_curve(description: Description) -> Curve:
    """Raises InputError with every fault of the description."""
    faults = Faults()
    with faults.gather():
        curve = _curve(description, faults)
    faults.check()
    return curve


def _curve(description: Description, faults: Faults) -> Curve:
    entry = description.curve
    implied = [[key] for key in (*(EXPLICIT_KEYS if description.family else ()), "D")]
    c = faults.settle(lambda kept: parameters(replace(description, curve=kept)), entry, *implied)
    at_k, at_p = (description.family or entry).at("k"), entry.at("seed" if c.family else "p")
    check_size(c.k, c.D, c.p.bit_length(), at_k, at_p)
    security = security_of(c, description)
    with faults.gather():
        check_stated_level(security, description)
    wire = given.wire_format(c, entry, faults)
    rules: dict[str, str] = {}
    given_vectors = given.short_vectors(c, description, faults)
    pairing = _pairing(c, description, given_vectors.pop("miller", None), rules, faults)
    curve = _with_pins(_groups(c, security, wire, description, rules, faults), faults)
    short_vectors = {}
    for key, vector in given_vectors.items():
        with faults.gather():
            short_vectors[key] = vectors.checked(curve, key, vector)
    return replace(curve, **pairing, short_vectors=short_vectors, derived=rules)


def _groups(
    c: Parameters,
    security: Security,
    wire: WireFormat,
    description: Description,
    rules: dict[str, str],
    faults: Faults,
) -> Curve:
    """The curve with its equation, tower and twist."""
    entry = description.curve
    try:
        a, b, chosen = faults.settle(partial(equation.coefficients, c), entry, ("a", "b"))
    except PlacedError:
        if "tower" in entry:
            with faults.gather():
                tower.read_tower(c.p, c.k, entry["tower"], entry.at("tower"))
        # That a and b cannot be derived is no fault of a file that gives them.
        if {"a", "b"} & set(faults.replaced):
            faults.check()
        raise
    with faults.resting_on("tower", "twist_element"):
        fpk, twist, h2 = faults.settle(
            partial(_extension, c, a, b), entry, ("tower",), ("twist_element",), ("twist",)
        )
    rules |= chosen
    if "tower" not in entry:
        rules["tower"] = tower.RULE
    if "twist" not in entry and twist.type:
        rules["twist"] = twisting.RULE
    for name in ("g1", "g2"):
        if name not in entry.get("generators", {}):
            rules[name] = generators.RULE
    return Curve(
        name=description.name,
        k=c.k,
        p=c.p,
        r=c.r,
        t=c.t,
        D=c.D,
        a=a,
        b=b,
        seed=c.seed,
        family=c.family,
        fpk=fpk,
        twist=twist,
        h1=c.h1,
        h2=h2,
        miller_vector=(),
        description=description,
        wire=wire,
        security=security,
        expander=given.expander(security, entry, faults),
        source=entry.get("source"),
    )


def _extension(c: Parameters, a: int, b: int, entry: Entry) -> tuple[Field, Twist, int]:
    if "tower" in entry:
        fpk = tower.read_tower(c.p, c.k, entry["tower"], entry.at("tower"))
    else:
        fpk = tower.derive_tower(c.p, c.k, twisting.twist_degree(c.k, a, b))
    return fpk, *twisting.find_twist(c, a, b, fpk, entry)


def _with_pins(curve: Curve, faults: Faults) -> Curve:
    """With the generators and the hash suites that its file gives."""
    entry, points, suites = curve.description.curve, {}, {}
    for group in curve.groups:
        basis = ("a", "b") if group.is_first else ("a", "b", "tower", "twist_element", "twist")
        if group.name in entry.get("generators", {}):
            with faults.resting_on(*basis), faults.gather():
                points[group.name] = given.generator(group, entry["generators"][group.name])
        if group.name in entry.get("hash", {}):
            with faults.resting_on(*basis), faults.gather():
                read = partial(given.suite, group)
                suites[group.name] = faults.settle(read, entry["hash"][group.name], *_SUITE_KEYS)
    return replace(curve, pinned_generators=points, pinned_suites=suites)


def _pairing(
    c: Parameters,
    description: Description,
    miller: ShortVector | None,
    rules: dict[str, str],
    faults: Faults,
) -> dict[str, Any]:
    """The fields of the curve that define its pairing."""
    fields: dict[str, Any] = {}
    with faults.gather():
        if miller:
            vector, polynomials = miller_vector.checked_vector(c, miller)
        else:
            vector, polynomials = miller_vector.derive_vector(c)
            rules["miller_vector"] = (
                miller_vector.FAMILY_RULE if polynomials else miller_vector.NUMERIC_RULE
            )
        fields.update(miller_vector=vector, miller_polynomials=polynomials)
    multiple = None
    with faults.gather():
        formula, multiple, required = _final_exp(c, description)
        fields.update(final_exp=formula, final_exp_multiple=multiple, final_exp_required=required)
    with faults.gather():
        fields.update(pairing_power=_pairing_power(c, description, multiple, rules))
    return fields


def _final_exp(c: Parameters, description: Description) -> tuple[Formula | None, int | None, bool]:
    """The formula, its multiple of the hard part, and whether it must be the one used."""
    holder = description.holder("final_exp")
    if holder is None:
        return None, None, False
    place = holder.at("final_exp")
    optional = description.curve.get("cheapest_final_exp", holder.get("cheapest_final_exp", False))
    # A family's formula need not suit each of its seeds, but a curve's must suit the curve.
    may_lapse = optional and holder is description.family
    multiple = given.hard_part_multiple(c, holder["final_exp"], place, may_lapse)
    if multiple % c.r:
        return holder["final_exp"], multiple, not optional
    if may_lapse:
        return None, None, False
    raise place.error(
        "final_exp is a multiple of r times the hard part, so every pairing would be 1",
        "Correct it, or remove it to have one derived.",
    )


def _pairing_power(
    c: Parameters, description: Description, multiple: int | None, rules: dict[str, str]
) -> int:
    holder = description.holder("pairing_power")
    # A curve's own formula outranks its family's power.
    if holder and (holder is description.curve or "final_exp" not in description.curve):
        place = holder.at("pairing_power")
        if power := given.at_seed(c, holder["pairing_power"], place) % c.r:
            return power
        raise place.error("pairing_power is 0 mod r, so every pairing would be 1", "Write 1.")
    if multiple:
        rules["pairing_power"] = "the multiple of the hard part that final_exp computes"
        return multiple % c.r
    rules["pairing_power"] = "the multiple that the standard decomposition of the hard part has"
    return default_power(c.k, c.p, c.r, c.t, c.seed, c.family) % c.r

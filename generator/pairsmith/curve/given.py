"""The optional keys of a curve, each read into the curve's fields and checked."""

from dataclasses import replace
from typing import Any

from flint import fmpq

from pairsmith.algebra.cyclotomic import cyclotomic_value
from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.elliptic import Point
from pairsmith.curve.family import polynomial
from pairsmith.curve.faults import CORRECT_OR_REMOVE
from pairsmith.curve.hashing.expander import SHA256, Expander, expander_for
from pairsmith.curve.hashing.suite import HashSuite, Isogeny, SuiteError, hash_suite
from pairsmith.curve.model import Group, ShortVector
from pairsmith.curve.parameters import Parameters, parameters
from pairsmith.curve.reference import psi
from pairsmith.curve.security.estimate import Security
from pairsmith.curve.tower import read_coordinates, read_element
from pairsmith.curve.wire import NoRoomError, WireFormat, default_encoding, wire_format
from pairsmith.spec import limits
from pairsmith.spec.built_in import forms_of
from pairsmith.spec.catalogue import Catalogue, Description
from pairsmith.spec.chains import Chain
from pairsmith.spec.curve_file import GROUP_NAMES
from pairsmith.spec.expression import Expression, Formula, evaluate, length, size_bound, variables
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import Place, Problems

_NO_SEED = "A curve with no family has no seed. Write numbers."


def at_seed(c: Parameters, expression: Expression, place: Place) -> int:
    """The value of a polynomial in the seed, which must be an integer."""
    value = polynomial(expression)
    if c.seed is None and value.degree() > 0:
        raise place.error("this depends on the seed", _NO_SEED)
    if value.degree() * (c.seed or 0).bit_length() > limits.NUMBER_BITS:
        raise place.error(f"the value is too large: the limit is {limits.NUMBER_BITS} bits")
    number = value(c.seed or 0)
    if number.q != 1:
        raise place.error("this is not an integer at the curve's seed", CORRECT_OR_REMOVE)
    return int(number.p)


def short_vectors(
    c: Parameters, description: Description, problems: Problems
) -> dict[str, ShortVector]:
    """The curve's vectors, and those of its family that it does not replace, at its seed."""
    tables = [e.get("short_vectors", {}) for e in (description.family, description.curve) if e]
    vectors = {}
    for key, table in {name: one for one in tables for name in one}.items():
        place, entries = table.at(key), table[key]
        with problems.gather():
            if len(entries) > c.k + 1:
                raise place.error(
                    f"the vector {key} has more than k + 1 entries", CORRECT_OR_REMOVE
                )
            values = tuple(at_seed(c, entry, place) for entry in entries)
            is_cofactor = key.endswith("_cofactor")
            limit = limits.COFACTOR_VECTOR_BITS if is_cofactor else limits.VECTOR_BITS
            if sum(value.bit_length() for value in values) > limit:
                cause = f"the vector {key} is too long: the limit is {limit} bits in all"
                raise place.error(cause, CORRECT_OR_REMOVE)
            polynomials = tuple(map(polynomial, entries)) if c.family else None
            vectors[key] = ShortVector(values, polynomials, place)
    return vectors


def _p_and_seed(c: Parameters) -> tuple[dict[str, fmpq], dict[str, tuple[int, int]]]:
    """What the names of an exponent stand for, and their sizes as `size_bound` takes them."""
    values = {"p": c.p} | ({} if c.seed is None else {"x": c.seed})
    sizes = {name: (max(1, value.bit_length()), 0) for name, value in values.items()}
    return {name: fmpq(value) for name, value in values.items()}, sizes


def chains(c: Parameters, entry: Entry, problems: Problems) -> tuple[Chain, ...]:
    """Each must reach the size of its exponent. The sign is applied apart from the chain."""
    values, sizes = _p_and_seed(c)
    checked: dict[int, Chain] = {}
    for chain in entry.get("chains", ()):
        with problems.gather():
            if set(variables(chain.exponent)) - set(values):
                raise chain.place.error("this exponent depends on the seed", _NO_SEED)
            if max(size_bound(chain.exponent, sizes)) > limits.NUMBER_BITS:
                cause = f"the exponent is too large: the limit is {limits.NUMBER_BITS} bits"
                raise chain.place.error(cause)
            wanted = abs(evaluate(chain.exponent, values))
            if wanted != chain.result:
                size = show_integer(int(wanted.p)) if wanted.q == 1 else "no integer"
                cause = f"this chain ends at {show_integer(chain.result)}"
                raise chain.place.error(cause, f"Its exponent's size is {size}.", CORRECT_OR_REMOVE)
            if checked.setdefault(chain.result, chain) is not chain:
                raise chain.place.error("this exponent has a chain already", "Keep one.")
    return tuple(checked.values())


def encoding(c: Parameters, entry: Entry, problems: Problems) -> WireFormat:
    default = default_encoding(c.p)
    name = entry.get("encoding", default)
    points = entry.get("point_encoding") or _systems_own_choice(c, name)
    try:
        return wire_format(name, points, c.p, c.r, c.k)
    except NoRoomError as error:
        key = "point_encoding" if "point_encoding" in entry else "encoding"
        advice = f"Choose another, or remove the key to have {default}."
        problems.add(entry.at(key).error(f"the encoding {entry[key]} {error}", advice))
        return wire_format(default, None, c.p, c.r, c.k)


def _systems_own_choice(c: Parameters, system: str) -> str | None:
    """A system may make an exception of one curve's points. Its form in the catalogue says so."""
    for name in forms_of(system, having="point_encoding"):
        form = Catalogue().describe(name)
        if (other := parameters(form)).p == c.p and other.r == c.r:
            return str(form.curve["point_encoding"])
    return None


def hard_part_multiple(c: Parameters, formula: Formula, place: Place, optional: bool) -> int:
    """The m for which the formula is m Phi_k(p) / r.

    A family's formula may be off by a constant on some classes of seeds. If it is `optional`, that
    gives 0 and no error.
    """
    values, sizes = _p_and_seed(c)
    work = 0
    for name, expression in (*formula.definitions, ("", formula.expression)):
        try:
            sizes[name] = size_bound(expression, sizes)
        except KeyError:
            raise place.error("final_exp depends on the seed", _NO_SEED) from None
        if max(sizes[name]) > limits.FINAL_EXP_BITS:
            cause = f"final_exp is too large: the limit is {limits.FINAL_EXP_BITS} bits"
            raise place.error(cause, CORRECT_OR_REMOVE)
        work += length(expression) * max(sizes[name])
        if work > limits.EXPRESSION_WORK:
            raise place.error(
                "final_exp is over the limit of length for its size", CORRECT_OR_REMOVE
            )
    value = formula.evaluate(values)
    multiple = value / (cyclotomic_value(c.k, c.p) // c.r)
    if multiple.q != 1:
        if optional and c.family and multiple.q.bit_length() < 32:
            return 0
        cause = f"final_exp is not a multiple of the hard part, Phi_{c.k}(p) / r"
        raise place.error(cause, CORRECT_OR_REMOVE)
    return int(multiple.p)


def generator(group: Group, entry: Entry) -> Point:
    curve, e = group.parent, group.curve
    x, y = read_coordinates(e.field, entry)
    if not e.contains(x, y):
        cause = f"the generator {group.name} is not on the {'curve' if group.is_first else 'twist'}"
        keys = ("a", "b") if group.is_first else ("twist", "twist_element", "twist_a", "twist_b")
        if given := [key for key in keys if key in curve.description.curve]:
            cause += f" given by {' and '.join(given)}"
        order = "Coefficients run from the lowest up: [c0, c1] is c0 + c1*u."
        raise entry.place.error(cause, CORRECT_OR_REMOVE, order if e.field.base else "")
    point = e.point(x, y)
    if not (point * curve.r).is_identity:
        raise entry.place.error(
            f"the generator {group.name} does not have order r", CORRECT_OR_REMOVE
        )
    if group.shares_curve and psi(curve, point) != point * (curve.p % curve.r):
        cause = "Frobenius does not multiply the generator g2 by p"
        raise entry.place.error(cause, CORRECT_OR_REMOVE)
    return point


def expander(security: Security, entry: Entry, problems: Problems) -> Expander:
    table = entry.get("hash", {})
    # A suite with a name is one that is in use: its hash does not follow the level.
    is_named = any("id" in table.get(group, {}) for group in GROUP_NAMES)
    chosen = expander_for(security, table.get("expander", SHA256.name if is_named else None))
    if "security_bits" not in table:
        return chosen
    levels = chosen.levels
    if table["security_bits"] in levels:
        return replace(chosen, security_bits=table["security_bits"])
    cause = f"hash.security_bits must be {' or '.join(map(str, levels))} with {chosen.name}"
    problems.add(table.at("security_bits").error(cause, CORRECT_OR_REMOVE))
    return chosen


def suite(group: Group, entry: Entry) -> HashSuite:
    curve, e = group.parent, group.curve
    keys: dict[str, Any] = dict(entry)
    if "z" in entry:
        keys["z"] = read_element(e.field, entry["z"], entry.at("z"))
    if given := entry.get("isogeny"):
        parts: dict[str, Any] = {}
        for key, value in given.items():
            if len(value) > limits.ISOGENY_TERMS:
                raise given.at(key).error(f"the limit is {limits.ISOGENY_TERMS} coefficients")
            if key in ("a", "b"):
                parts[key] = read_element(e.field, value, given.at(key))
            else:
                parts[key] = tuple(read_element(e.field, c, given.at(key)) for c in value)
        keys["isogeny"] = Isogeny(**parts)
    try:
        return hash_suite(e, curve.r, curve.expander, **keys, group=group.name)
    except SuiteError as error:
        raise entry.at(error.key).error(str(error)) from None

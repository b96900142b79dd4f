"""The twist that holds G2, and its number of points."""

from collections.abc import Iterator
from dataclasses import replace
from math import gcd

from pairsmith.algebra.elliptic import EllipticCurve, twist_traces
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.faults import CORRECT_OR_REMOVE
from pairsmith.curve.model import Twist
from pairsmith.curve.parameters import Parameters
from pairsmith.curve.tower import read_coordinates, read_element
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import PlacedError

RULE = "the type whose number of points r divides, with the tower's last variable as its element"
GIVEN_RULE = "the twist that has the given equation or holds the given generator"
_EQUATION = ("twist_a", "twist_b")


def twist_degree(k: int, a: int, b: int) -> int:
    """The largest degree that both k and the curve's automorphisms allow."""
    return gcd(k, 6 if a == 0 else 4 if b == 0 else 2)


def find_twist(c: Parameters, a: int, b: int, fpk: Field, entry: Entry) -> tuple[Twist, int]:
    """The twist, and its number of points over r."""
    degree = twist_degree(c.k, a, b)
    if degree == 1:
        for key in ("twist", "twist_element", *_EQUATION):
            if key in entry and entry[key] != "none":
                raise entry.at(key).error(
                    f"this curve has no twist of a degree that divides k = {c.k}", f"Remove {key}."
                )
        return Twist(1, None, fpk.one, fpk(a), fpk(b)), _cofactor(c, fpk, 1, _trace(c, c.k), entry)
    fq = next((subfield for subfield in fpk.subfields if subfield.degree * degree == c.k), None)
    if fq is None:
        raise entry.at("tower").error(
            f"the tower has no subfield of degree {c.k // degree}, "
            f"over which the twist of degree {degree} lies",
            "Split a step to make that subfield, or remove `tower` to have one derived.",
        )
    element = _element(fpk, fq, entry)
    traces = {}
    for kind, scale in (("D", element), ("M", element.inverse())):
        trace = _twisted_trace(c, fq.degree, degree, int(scale.frobenius(fq.degree) / scale))
        if (fq.order + 1 - trace) % c.r == 0:
            traces[kind] = trace
    twists = [_twist(fq, a, b, kind, element) for kind in traces]
    if any(key in entry for key in _EQUATION):
        twist = _with_equation(twists, entry)
    else:
        twists = _of_given_type(twists, entry, "with this tower")
        twist = _through_generator(twists, c.r, entry) or twists[0]
    return twist, _cofactor(c, fq, degree, traces[twist.type or ""], entry)


def _twist(fq: Field, a: int, b: int, kind: str, element: Element) -> Twist:
    scale = element.inverse() if kind == "D" else element
    twisted_a, twisted_b = (fq(value.lowest()) for value in (a * scale**4, b * scale**6))
    return Twist(element.field.degree // fq.degree, kind, element, twisted_a, twisted_b)


def _of_given_type(twists: list[Twist], entry: Entry, basis: str) -> list[Twist]:
    if fitting := [twist for twist in twists if entry.get("twist", twist.type) == twist.type]:
        return fitting
    raise entry.at("twist").error(
        f"wrong twist: {basis}, G2 lies on the twist of type {twists[0].type}",
        f"Write `twist: {twists[0].type}`, or remove the key.",
    )


def _with_equation(twists: list[Twist], entry: Entry) -> Twist:
    """The twist that twist_a and twist_b give. One that is left out follows from the other."""
    fq, keys = twists[0].a.field, [key for key in _EQUATION if key in entry]
    wanted = {key[-1]: read_element(fq, entry[key], entry.at(key)) for key in keys}

    def fits(twist: Twist) -> bool:
        return all(getattr(twist, name) == value for name, value in wanted.items())

    def isomorphic(twist: Twist) -> list[Twist]:
        name = "b" if wanted.get("b") else "a"
        own, power = getattr(twist, name), 6 if name == "b" else 4
        return _rescaled(twist, {0: -wanted.get(name, fq.zero), power: own})

    fitting = list(filter(fits, twists))
    if not fitting and "twist_element" not in entry:
        fitting = [other for twist in twists for other in isomorphic(twist) if fits(other)]
    if fitting:
        return _of_given_type(fitting, entry, f"by {' and '.join(keys)}")[0]
    basis = next((key for key in ("twist_element", "tower") if key in entry), "the derived tower")
    raise entry.at(keys[-1]).error(
        f"the twist given by {' and '.join(keys)} contradicts {basis}: G2 does not lie on it",
        f"One that fits has twist_a = {twists[0].a} and twist_b = {twists[0].b}.",
        "Coefficients run from the lowest up, in the tower that the curve's source uses.",
    )


def _through_generator(twists: list[Twist], r: int, entry: Entry) -> Twist | None:
    """The twist on which the given generator of G2 has order r. Its faults are reported later."""
    try:
        x, y = read_coordinates(twists[0].a.field, entry["generators"]["g2"])
    except (KeyError, PlacedError):
        return None
    curves = [EllipticCurve(x.field, twist.a, twist.b) for twist in twists]
    if fitting := [twist for twist, e in zip(twists, curves, strict=True) if e.contains(x, y)]:
        return fitting[0]
    if "twist_element" in entry:
        return None
    for other in _rescaled(twists[0], {0: x**3 - y**2, 4: twists[0].a * x, 6: twists[0].b}):
        if (EllipticCurve(x.field, other.a, other.b).point(x, y) * r).is_identity:
            return other
    return None


def _rescaled(twist: Twist, terms: dict[int, Element]) -> list[Twist]:
    """y^2 = x^3 + a c^4 x + b c^6, for each root c of a polynomial. The simplest is first."""
    fq = twist.a.field
    polynomial = fq.polynomial([terms.get(i, 0) for i in range(max(terms) + 1)])
    roots = [fq.wrap(root) for root, _ in polynomial.roots()] if polynomial.degree() > 0 else []
    factors = {c if twist.type == "M" else c.inverse(): c for c in roots if c}
    return [
        replace(twist, element=twist.element * factor, a=twist.a * c**4, b=twist.b * c**6)
        for factor, c in sorted(factors.items(), key=lambda pair: _complexity(pair[0]))
    ]


def _complexity(element: Element) -> tuple[int, tuple[int, ...]]:
    return sum(map(abs, element.signed)), element.coeffs


def _cofactor(c: Parameters, fq: Field, degree: int, trace: int, entry: Entry) -> int:
    cofactor = (fq.order + 1 - trace) // c.r
    if cofactor % (c.r if degree > 1 else c.r**2) == 0:
        raise entry.at("seed").error(
            "r divides the cofactor of G2, so G2 cannot be split off", "Choose another curve."
        )
    return cofactor


def _element(fpk: Field, fq: Field, entry: Entry) -> Element:
    """An element z that generates Fp^k over Fq, with z^d in Fq."""
    degree = fpk.degree // fq.degree

    def suits(z: Element) -> bool:
        inside = [i for i in range(1, degree + 1) if (z**i).lowest().field.degree <= fq.degree]
        return inside == [degree]

    if "twist_element" in entry:
        given = read_element(fpk, entry["twist_element"], entry.at("twist_element"))
        if not suits(given):
            cause = f"the least power of the twist element in {fq.name.title()} must be {degree}"
            raise entry.at("twist_element").error(cause, CORRECT_OR_REMOVE)
        return given
    if element := next(filter(suits, _candidates(fpk, fq)), None):
        return element
    raise entry.at("tower").error(
        f"no product of the tower's variables can serve as a twist element of degree {degree}",
        f"Use binomial steps above {fq.name.title()}, or give `twist_element`.",
    )


def _candidates(fpk: Field, fq: Field) -> Iterator[Element]:
    """The last variable, then the product of all above Fq. A step is shifted to have trace 0."""
    product = fpk.one
    for subfield in reversed(fpk.subfields[len(fq.subfields) :]):
        product *= subfield.generator + subfield.modulus[-1] / subfield.step
        yield product


def _trace(c: Parameters, degree: int) -> int:
    """The trace of Frobenius over Fp^degree."""
    previous, trace = 2, c.t
    for _ in range(degree - 1):
        previous, trace = trace, c.t * trace - c.p * previous
    return trace


def _twisted_trace(c: Parameters, over: int, degree: int, root_of_unity: int) -> int:
    """Modulo p the trace is the Hasse invariant, which twisting divides by a root of unity."""
    trace = _trace(c, over)
    others = twist_traces(c.p**over, trace, degree)
    return next(other for other in others if (other * root_of_unity - trace) % c.p == 0)

"""The twist that holds G2, and its number of points."""

from collections.abc import Iterator
from math import gcd

from pairsmith.algebra.elliptic import twist_traces
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.faults import CORRECT_OR_REMOVE
from pairsmith.curve.model import Twist
from pairsmith.curve.parameters import Parameters
from pairsmith.curve.tower import read_element
from pairsmith.spec.kinds import Entry

RULE = "the type whose number of points r divides, with the tower's last variable as its element"


def twist_degree(k: int, a: int, b: int) -> int:
    """The largest degree that both k and the curve's automorphisms allow."""
    return gcd(k, 6 if a == 0 else 4 if b == 0 else 2)


def find_twist(c: Parameters, a: int, b: int, fpk: Field, entry: Entry) -> tuple[Twist, int]:
    """The twist, and its number of points over r."""
    degree, given = twist_degree(c.k, a, b), entry.get("twist")
    if degree == 1:
        for key in ("twist", "twist_element"):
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
    kind = given or next(iter(traces))
    if kind not in traces:
        raise entry.at("twist").error(
            f"wrong twist: with this tower, G2 lies on the twist of type {next(iter(traces))}",
            f"Write `twist: {next(iter(traces))}`, or remove the key.",
        )
    scale = element.inverse() if kind == "D" else element
    twisted_a, twisted_b = (fq(value.lowest()) for value in (a * scale**4, b * scale**6))
    twist = Twist(degree, kind, element, twisted_a, twisted_b)
    return twist, _cofactor(c, fq, degree, traces[kind], entry)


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

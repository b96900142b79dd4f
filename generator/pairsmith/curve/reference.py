"""The textbook pairing, against which generated code is tested. It is not constant-time.

It shares nothing with the generated code: affine points over Fp^k, dense lines, every vertical
line, and a plain power at the end.
"""

from collections.abc import Callable
from functools import wraps

from flint import fmpz_poly

from pairsmith.algebra.cyclotomic import cyclotomic_value
from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element
from pairsmith.curve.model import Curve, Group
from pairsmith.memo import memoized

_Pairing = Callable[[Curve, Point, Point], Element]


def _once_for_generators(function: _Pairing) -> _Pairing:
    """Several parts of a library ask for the value at the generators, so the curve keeps that."""
    kept = memoized(function)

    @wraps(function)
    def value(curve: Curve, p: Point, q: Point) -> Element:
        return (kept if p is curve.g1 and q is curve.g2 else function)(curve, p, q)

    return value


def untwist(curve: Curve, point: Point) -> Point:
    """Map a point of the twist to the curve over Fp^k."""
    full, scale = EllipticCurve(curve.fpk, curve.a, curve.b), curve.twist.scale
    return Point(full, point.x * scale**2, point.y * scale**3, point.is_identity)


def twist(curve: Curve, point: Point) -> Point:
    """The inverse of `untwist`. Raises ValueError for a point outside its image."""
    scale = curve.twist.scale
    x, y = (curve.fq(c.lowest()) for c in (point.x / scale**2, point.y / scale**3))
    return Point(curve.e2, x, y, point.is_identity)


def psi(curve: Curve, point: Point, power: int = 1) -> Point:
    """Untwist, apply Frobenius `power` times and twist back. On G2 it multiplies by p^power."""
    return twist(curve, untwist(curve, point).frobenius(power))


def is_member(group: Group, point: Point) -> bool:
    curve = group.parent
    if point.curve != group.curve or not (point * curve.r).is_identity:
        return False
    return not group.shares_curve or psi(curve, point) == point * (curve.p % curve.r)


def pairing(curve: Curve, p: Point, q: Point) -> Element:
    """What the curve's library returns for p in G1 and q in G2: `pairing_power` is applied."""
    return exact_pairing(curve, p, q) ** curve.pairing_power


@_once_for_generators
def exact_pairing(curve: Curve, p: Point, q: Point) -> Element:
    """The optimal ate pairing for the curve's Miller vector, with no further power."""
    return final_exponentiation(curve, miller_value(curve, p, q))


@_once_for_generators
def miller_value(curve: Curve, p: Point, q: Point) -> Element:
    """F(p), where F is monic with divisor sum c_i (([p^i] q) - (O)) for the Miller vector c."""
    value = curve.fpk.one
    if p.is_identity or q.is_identity:
        return value
    at = curve.fpk(p.x), curve.fpk(p.y)
    total = untwist(curve, curve.e2.identity)
    for i, coefficient in enumerate(curve.miller_vector):
        if coefficient:
            part, multiple = _miller(coefficient, untwist(curve, psi(curve, q, i)), at)
            line, vertical, total = _chord(total, multiple, at)
            value *= part * line / vertical
    return value


def final_exponentiation(curve: Curve, value: Element) -> Element:
    """value^((p^k - 1) / r), with no further power."""
    order = cyclotomic_value(curve.k, curve.p)
    return easy_part(curve, value) ** (order // curve.r)


def easy_part(curve: Curve, value: Element) -> Element:
    """value^((p^k - 1) / Phi_k(p)), which lies in the cyclotomic subgroup."""
    easy = fmpz_poly([-1, *[0] * (curve.k - 1), 1]) // fmpz_poly.cyclotomic(curve.k)
    result = curve.fpk.one
    for i, coefficient in enumerate(easy.coeffs()):
        if coefficient:
            result *= value.frobenius(i) ** int(coefficient)
    return result


def _miller(n: int, point: Point, at: tuple[Element, Element]) -> tuple[Element, Point]:
    """f(at) and [n] point, where f has divisor n (point) - ([n] point) - (n - 1) (O)."""
    numerator = denominator = point.curve.field.one
    multiple = point
    for bit in f"{abs(n):b}"[1:]:
        line, vertical, multiple = _chord(multiple, multiple, at)
        numerator, denominator = numerator * numerator * line, denominator * denominator * vertical
        if bit == "1":
            line, vertical, multiple = _chord(multiple, point, at)
            numerator, denominator = numerator * line, denominator * vertical
    if n > 0:
        return numerator / denominator, multiple
    vertical, _, _ = _chord(multiple, -multiple, at)
    return denominator / (numerator * vertical), -multiple


def _chord(a: Point, b: Point, at: tuple[Element, Element]) -> tuple[Element, Element, Point]:
    """The line through a and b and the vertical through a + b, both evaluated, and a + b."""
    x, y = at
    one = x.field.one
    if a.is_identity or b.is_identity:
        return one, one, a + b
    slope = a.slope(b)
    if slope is None:
        return x - a.x, one, a.curve.identity
    total = a + b
    return y - a.y - slope * (x - a.x), x - total.x, total

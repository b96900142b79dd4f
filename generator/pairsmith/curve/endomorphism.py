"""The cheap endomorphism of each group, and what polynomials in it do to all points of its curve.

On G2 it is psi: untwist, Frobenius, twist. On G1 it is the automorphism phi of order 3 or 4 that
has the smaller eigenvalue in [0, r). Curves with neither j = 0 nor j = 1728 get the identity map.
Vectors in a curve file are polynomials in these, so the choices are part of a curve's identity.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import isqrt

from flint import fmpz_poly

from pairsmith.algebra.cyclotomic import totient, value_at
from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.endomorphisms import Pair, QuadraticRing
from pairsmith.algebra.field import Element
from pairsmith.algebra.lattice import Vector
from pairsmith.curve.model import Curve, Group
from pairsmith.errors import CheckError
from pairsmith.memo import memoized

# Z[w] for a root of unity w of each order.
_UNIT_RINGS = {3: QuadraticRing(-1, 1), 4: QuadraticRing(0, 1), 6: QuadraticRing(1, 1)}


@dataclass(frozen=True)
class Endomorphism:
    """The map (x, y) -> (x_factor * x^p, y_factor * y^p) on the points of `curve`."""

    name: str
    curve: EllipticCurve
    x_factor: Element
    y_factor: Element
    # On the subgroup of order r it multiplies by `eigenvalue`, a root of unity of this order.
    r: int
    eigenvalue: int
    order: int
    # A polynomial in the map that sends every point of the curve to the identity.
    relation: Vector
    # The map is `element` in this ring, and the curve's points are the kernel of `annihilator`.
    ring: QuadraticRing
    element: Pair
    annihilator: Pair
    # For psi: the twist maps to the curve by (x scale^2, y scale^3).
    twist_scale: Element | None = None

    @property
    def dimension(self) -> int:
        """Into how many parts it splits a scalar."""
        return totient(self.order)

    def factors(self, power: int) -> tuple[Element, Element]:
        """The factors of the map's `power`-th iterate."""
        x = y = self.curve.field.one
        for _ in range(power):
            x, y = x.frobenius() * self.x_factor, y.frobenius() * self.y_factor
        return x, y

    def __call__(self, point: Point) -> Point:
        x, y = point.x.frobenius() * self.x_factor, point.y.frobenius() * self.y_factor
        return Point(self.curve, x, y, point.is_identity)

    def apply(self, vector: Sequence[int], point: Point) -> Point:
        """The sum of [vector[i]] map^i(point), by plain doubling and adding."""
        total = self.curve.identity
        for coefficient in reversed(vector):
            total = self(total) + coefficient * point
        return total

    def in_ring(self, vector: Sequence[int]) -> Pair:
        """The sum of vector[i] map^i, as an element of `ring`."""
        return self.ring.evaluate(vector, self.element)

    def vanishes_on_subgroup(self, vector: Sequence[int]) -> bool:
        return value_at(vector, self.eigenvalue) % self.r == 0

    def kernel_index(self, vectors: Sequence[Sequence[int]]) -> int:
        """A bound on the common kernel of the vectors. If it is r, the kernel is the subgroup."""
        return self.ring.index([self.annihilator, *map(self.in_ring, vectors)])

    def maps_onto_subgroup(self, vector: Sequence[int]) -> bool:
        """Do r and map - eigenvalue annihilate every image, while some image is not zero?"""
        ring, value = self.ring, self.in_ring(vector)
        tests = [self.in_ring([self.r]), self.in_ring([-self.eigenvalue, 1])]
        zero = ring.ideal([self.annihilator])
        inside = ring.ideal([self.annihilator, *(ring.multiply(value, t) for t in tests)]) == zero
        return inside and not self.vanishes_on_subgroup(vector)


@memoized
def endomorphism(group: Group) -> Endomorphism:
    result = _phi(group.parent) if group.is_first else _psi(group.parent)
    if result.ring.norm_of(result.annihilator) != group.cofactor * group.order:
        raise CheckError(f"the endomorphism ring of {group.title} gives a wrong number of points")
    return result


def _phi(curve: Curve) -> Endomorphism:
    fp, p, r = curve.fp, curve.p, curve.r
    order = 3 if curve.a == 0 else 4 if curve.b == 0 else 1
    if order == 1 or (p - 1) % order or (r - 1) % order:
        ring = QuadraticRing(curve.t, p)
        return Endomorphism("id", curve.e1, fp.one, fp.one, r, 1, 1, (-1, 1), ring, (0, 1), (-1, 1))
    eigenvalue = min(_roots_of_unity(order, r))
    image = eigenvalue * curve.g1
    factors = (image.x / curve.g1.x, fp.one) if order == 3 else (-fp.one, image.y / curve.g1.y)
    ring = _UNIT_RINGS[order]
    u, v = _frobenius(curve, ring, eigenvalue, 1)
    relation = (ring.norm, -ring.trace, 1)
    return Endomorphism(
        "phi", curve.e1, *factors, r, eigenvalue, order, relation, ring, (0, 1), (u - 1, v)
    )


def _psi(curve: Curve) -> Endomorphism:
    p, r, degree, steps = curve.p, curve.r, curve.twist.degree, curve.fq.degree
    scale = curve.twist.scale
    ratio = scale.frobenius() / scale
    x, y = (curve.fq((ratio**i).lowest()) for i in (2, 3))
    # psi^steps acts on the twist's points as `unit`, an automorphism of order `degree`.
    if degree > 2:
        ring, unit = _UNIT_RINGS[degree], (0, 1)
        element = _frobenius(curve, ring, pow(p, steps, r), p)
    else:
        ring, unit, element = QuadraticRing(curve.t, p), (1 if degree == 1 else -1, 0), (0, 1)
    power = ring.evaluate([*[0] * steps, 1], element)
    polynomial = fmpz_poly.cyclotomic(degree)(fmpz_poly([*[0] * steps, 1]))
    relation = tuple(int(c) for c in polynomial.coeffs())
    annihilator = power[0] - unit[0], power[1] - unit[1]
    return Endomorphism(
        "psi", curve.e2, x, y, r, p % r, curve.k, relation, ring, element, annihilator, scale
    )


def _roots_of_unity(order: int, prime: int) -> tuple[int, int]:
    """Both primitive roots of order 3 or 4."""
    powers = (pow(base, (prime - 1) // order, prime) for base in count(2))
    root = next(power for power in powers if power * power % prime != 1)
    return root, pow(root, -1, prime)


def _frobenius(curve: Curve, ring: QuadraticRing, unit_value: int, value: int) -> Pair:
    """Frobenius as u + v w, given what it and w multiply the subgroup by."""
    size = isqrt((4 * curve.p - curve.t**2) // (4 - ring.trace**2))
    for v in (size, -size):
        u = (curve.t - v * ring.trace) // 2
        if ring.norm_of((u, v)) == curve.p and (u + v * unit_value - value) % curve.r == 0:
            return u, v
    raise CheckError("Frobenius does not lie in the ring of the curve's automorphisms")

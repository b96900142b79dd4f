"""An endomorphism of degree 2, for curves with D = 7 or D = 2, which have no cheaper one.

It is Velu's isogeny from a point of order 2, followed by the isomorphism back to the curve. Only
scalar multiplication uses it, so it is no part of a curve's identity.
"""

from dataclasses import dataclass

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.model import Curve
from pairsmith.memo import memoized

# By D, the trace s of an element of norm 2, which is a root of X^2 - s X + 2.
_TRACES = {7: -1, 2: 0}


@dataclass(frozen=True)
class TwoIsogeny:
    """(x, y) -> (c^2 (x + v / d), c^3 y (1 - v / d^2)), where d = x - x0 and c is `scale`."""

    x0: Element
    v: Element
    scale: Element

    def __call__(self, point: Point) -> Point:
        """For a point outside the kernel."""
        d = point.x - self.x0
        x, y = point.x + self.v / d, point.y * (1 - self.v / (d * d))
        return point.curve.point(x * self.scale**2, y * self.scale**3)


@memoized
def two_isogeny(curve: Curve) -> tuple[TwoIsogeny, int] | None:
    """The map, and what it multiplies G1 by. None if the curve has no such map over Fp."""
    if curve.D not in _TRACES or not (curve.a and curve.b):
        return None
    fp, a, b = curve.fp, curve.e1.a, curve.e1.b
    eigenvalues = [int(root) for root in _roots(Field.prime(curve.r), [2, -_TRACES[curve.D], 1])]
    for x0 in _roots(fp, [curve.b, curve.a, 0, 1]):
        v = 3 * x0 * x0 + a
        image_a, image_b = a - 5 * v, b - 7 * v * x0
        root = (b * image_a / (a * image_b)).sqrt() if image_b else None
        if root and image_a * root**4 == a:
            for isogeny in (TwoIsogeny(x0, v, scale) for scale in (root, -root)):
                for eigenvalue in eigenvalues:
                    if isogeny(curve.g1) == eigenvalue * curve.g1:
                        return isogeny, eigenvalue
    return None


def _roots(field: Field, coefficients: list[int]) -> list[Element]:
    return sorted((field.wrap(root) for root, _ in field.polynomial(coefficients).roots()), key=int)

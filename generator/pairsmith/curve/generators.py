"""The frozen rule for generators: the first point, in order of x, times the cofactor.

It gives the standard generators of BLS12-381, which were chosen the same way.
"""

from collections.abc import Iterator

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.curve.encoding import is_large

RULE = "the cofactor times the first point, in order of x, that it does not annihilate"


def first_generator(curve: EllipticCurve, cofactor: int) -> Point:
    multiples = (cofactor * point for point in points_in_order(curve))
    return next(point for point in multiples if not point.is_identity)


def trace_zero_generator(curve: EllipticCurve, cofactor: int) -> Point:
    """For a curve that holds all of E[r]: Frobenius minus one projects that onto G2."""
    torsion = (cofactor * point for point in points_in_order(curve))
    images = (point.frobenius() - point for point in torsion)
    return next(point for point in images if not point.is_identity)


def points_in_order(curve: EllipticCurve) -> Iterator[Point]:
    """Points with x = 0, 1, 2, ... and the smaller y.

    If the curve is defined over a subfield, those would stay in or near it, so x then starts
    from the sum of the tower's variables.
    """
    field = curve.field
    start = field.zero
    coefficients = (curve.a, curve.b)
    if any(all(c.frobenius(i) == c for c in coefficients) for i in range(1, field.degree)):
        start = sum((subfield.generator for subfield in field.subfields[1:]), start)
    for offset in range(field.p):
        if point := curve.lift_x(start + offset):
            yield -point if is_large(point.y) else point

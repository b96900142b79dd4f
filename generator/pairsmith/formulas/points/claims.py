"""The textbook affine group law with its denominators cleared, as claims about Jacobian triples."""

from functools import partial

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element
from pairsmith.curve.two_isogeny import TwoIsogeny
from pairsmith.formulas.tower.steps import times
from pairsmith.ir.trace import Claim, Claimant
from pairsmith.ir.value import Value, constant, select

Triple = tuple[Value, Value, Value]


def triple(point: Value) -> Triple:
    """The coordinates of a Jacobian point, or of an affine one with z = 1."""
    x, y, *z = point.parts
    return x, y, z[0] if z else constant(x.field.one)


def _third_point(a: Triple, b: Triple, out: Triple, rise: Value) -> list[Value]:
    """With slope = rise / z3: x3 = slope^2 - x1 - x2 and y3 = slope (x1 - x3) - y1."""
    (x1, y1, z1), (x2, _, z2), (x3, y3, z3) = a, b, out
    zz1, zz2, zz3 = z1 * z1, z2 * z2, z3 * z3
    return [
        (x3 - rise * rise) * zz1 * zz2 + (x1 * zz2 + x2 * zz1) * zz3,
        (y3 + rise * x3) * zz1 * z1 - (rise * x1 * z1 - y1 * z3) * zz3,
    ]


def chord_law(a: Triple, b: Triple, out: Triple) -> list[Value]:
    """The slope is (y2 - y1) / (x2 - x1), and z3 is its denominator."""
    (x1, y1, z1), (x2, y2, z2) = a, b
    rise = y2 * z1 * z1 * z1 - y1 * z2 * z2 * z2
    run = (x2 * z1 * z1 - x1 * z2 * z2) * z1 * z2
    return [out[2] - run, *_third_point(a, b, out, rise)]


def tangent_law(a: Triple, out: Triple, coefficient: Element) -> list[Value]:
    """The slope is (3 x^2 + coefficient) / (2 y), and z3 is its denominator."""
    x, y, z = a
    rise = 3 * x * x + times(z * z * z * z, constant(coefficient))
    return [out[2] - 2 * y * z, *_third_point(a, a, out, rise)]


def chord(a: Value, b: Value, out: Value) -> Claim:
    return Claim(chord_law(triple(a), triple(b), triple(out)))


def tangent(coefficient: Element) -> Claimant:
    return lambda a, out: Claim(tangent_law(triple(a), triple(out), coefficient))


def complete(coefficient: Element) -> Claimant:
    """Each case of the group law. For opposite points, the chord's z3 is zero."""

    def claim(a: Value, b: Value, out: Value) -> Claim:
        first, second, total = triple(a), triple(b), triple(out)
        (x1, y1, z1), z2 = first, second[2]
        x_gap, y_gap = _same_point(second, first)
        same = x_gap.is_zero() & y_gap.is_zero()
        doubled = tangent_law((x1 * z2 * z2, y1 * z2 * z2 * z2, z1 * z2), total, coefficient)
        added = chord_law(first, second, total)
        finite = [select(same, twice, sum_) for twice, sum_ in zip(doubled, added, strict=True)]
        cases = zip(total, first, second, finite, strict=True)
        zero1, zero2 = z1.is_zero(), z2.is_zero()
        return Claim([select(zero1, c - c2, select(zero2, c - c1, f)) for c, c1, c2, f in cases])

    return claim


def _same_point(a: Triple, b: Triple) -> list[Value]:
    (x1, y1, z1), (x2, y2, z2) = a, b
    return [x1 * z2 * z2 - x2 * z1 * z1, y1 * z2 * z2 * z2 - y2 * z1 * z1 * z1]


def right_side(curve: EllipticCurve, x: Value) -> Value:
    return x * x * x + times(x, constant(curve.a)) + curve.b


def on_curve(curve: EllipticCurve) -> Claimant:
    return lambda x, y, out: Claim([out ^ (y * y - right_side(curve, x)).is_zero()])


def opposite(a: Value, out: Value) -> Claim:
    x, y, z = triple(a)
    return Claim([*_same_point((x, -y, z), triple(out)), out["z"] - z])


def equal(a: Value, b: Value, out: Value) -> Claim:
    x_gap, y_gap = _same_point(triple(b), triple(a))
    a_zero, b_zero = a["z"].is_zero(), b["z"].is_zero()
    finite = ~a_zero & ~b_zero
    return Claim([out ^ ((finite & x_gap.is_zero() & y_gap.is_zero()) ^ (a_zero & b_zero))])


def twisted_frobenius(scale: Element, power: int) -> Claimant:
    """Untwist by (x scale^2, y scale^3), raise to p^power, and twist back."""

    def claim(a: Value, out: Value) -> Claim:
        ratio = scale.frobenius(power) / scale
        parts = zip(a.parts, out.parts, (2, 3, 0), strict=False)
        return Claim([new - old.frobenius(power) * (ratio**n).lowest() for old, new, n in parts])

    return claim


def _jacobian_excess(curve: EllipticCurve, a: Value) -> Value:
    """Vanishes if a Jacobian point is on the curve."""
    x, y, z = triple(a)
    zz = z * z
    return y * y - x * x * x - (x * curve.a + zz * curve.b) * zz * zz


def automorphism(point: Point, image: Point) -> Claimant:
    """It scales x and y so that the curve is kept, and so that `point` goes to `image`.

    Then it is a homomorphism, and multiplies every multiple of `point` by the same number.
    """

    excess = partial(_jacobian_excess, point.curve)

    def claim(a: Value, out: Value) -> Claim:
        ratios = image.x / point.x, image.y / point.y, point.x.field.one
        scaled = [new - old * c for old, new, c in zip(a.parts, out.parts, ratios, strict=False)]
        return Claim([*scaled, excess(out) - excess(a) * (image.y / point.y) ** 2])

    return claim


def isogeny(curve: EllipticCurve, phi: TwoIsogeny) -> Claimant:
    """It is the rational map phi, and keeps the curve."""

    def claim(a: Value, out: Value) -> Claim:
        (x, y, z), (x3, y3, z3) = triple(a), triple(out)
        zz = z * z
        d, v = x - zz * phi.x0, zz * zz * phi.v
        factor = (d * d - v) * d * phi.scale**3
        kept = _jacobian_excess(curve, out) - _jacobian_excess(curve, a) * factor * factor
        return Claim([x3 - (x * d + v) * d * phi.scale**2, y3 - y * factor, z3 - z * d, kept])

    return claim


def table_factor(exact: bool) -> Claimant:
    def claim(z: Value, factor: Value, product: Value) -> Claim:
        error = product - (1 if exact else product.frobenius())
        return Claim(
            [product - z * factor, select(z.is_zero(), factor, error)],
            nonzero=[select(z.is_zero(), constant(z.field.one), factor)],
        )

    return claim


def rescaled(a: Value, factor: Value, out: Value) -> Claim:
    return Claim(_same_point(triple(a), (out["x"], out["y"], factor)))


def table_start(coefficient: Element) -> Claimant:
    def claim(a: Value, first: Value, twice: Value, z: Value) -> Claim:
        doubled = tangent_law(triple(a), (twice["x"], twice["y"], z), coefficient)
        return Claim([*doubled, *_same_point(triple(a), (first["x"], first["y"], z))])

    return claim


def table_step(a: Value, b: Value, total: Value, again: Value, ratio: Value) -> Claim:
    """Stated for z = 1. The chord law reads neither coefficient, so it holds for any common z."""
    added = chord_law(triple(a), triple(b), (total["x"], total["y"], ratio))
    return Claim([*added, *_same_point(triple(a), (again["x"], again["y"], ratio))])


def chord_start(a: Value, b: Value, product: Value, share: Value, following: Value) -> Claim:
    (x1, y1), (x2, y2) = a.parts, b.parts
    return Claim([share + product * y1 - product * y2, following + product * x1 - product * x2])


def line_start(coefficient: Element) -> Claimant:
    """Two points of the curve with one x are equal or opposite, so y1 + y2 is 2 y or 0.

    A product of runs is never zero, so it does not change which of the two vanishes.
    """

    def claim(a: Value, b: Value, product: Value, *results: Value) -> Claim:
        (x1, y1), (x2, y2), (share, following, start, end, cancel) = a.parts, b.parts, results
        same, flat = ((x2 - x1) * product).is_zero(), ((y1 + y2) * product).is_zero()
        run = select(same, select(flat, constant(x1.field.one), y1 + y2), x2 - x1)
        rise = select(same, 3 * x1 * x1 + coefficient, y2 - y1)
        errors = [share - product * rise, following - product * run, end - start - run]
        return Claim([*errors, cancel ^ (same & flat)])

    return claim


def line_finish(a: Value, x: Value, start: Value, end: Value, *rest: Value) -> Claim:
    share, inverse, out, following = rest
    errors = _third_point(triple(a), (x, x, triple(a)[2]), triple(out), share * inverse)
    return Claim([*errors, following + inverse * start - inverse * end])


def homogenized(a: Value, out: Value) -> Claim:
    x, y, z = a.parts
    return Claim([out["x"] - x * z, out["y"] - y, out["z"] - z * z * z])


def dehomogenized(a: Value, out: Value) -> Claim:
    x, y, z = a.parts
    return Claim([out["x"] - x * z, out["y"] - y * z * z, out["z"] - z])


def homogeneous_tangent(curve: EllipticCurve) -> Claimant:
    """The tangent law, up to the scale. A z of 8 y^3 z fixes that."""

    def claim(a: Value, out: Value) -> Claim:
        x, y, z = a.parts
        rise = 3 * x * x + times(z * z, constant(curve.a))
        errors = _homogeneous_sum(a, a, out, rise, 2 * y * z)
        return Claim([*errors, out["z"] - 8 * y * y * y * z], given=[_excess(curve, a)])

    return claim


def homogeneous_chord(curve: EllipticCurve) -> Claimant:
    """The chord law, up to the scale. That is the y of a - b, which shows where a sum fails."""

    def claim(a: Value, b: Value, out: Value) -> Claim:
        (x1, y1, z1), (x2, y2, z2) = triple(a), triple(b)
        run, zz = x2 * z1 - x1 * z2, z1 * z2
        # The x and y of a - b, times run^2 zz and run^3 zz.
        fall = -y2 * z1 - y1 * z2
        x = fall * fall * zz - run * run * (x1 * z2 + x2 * z1)
        y = fall * (run * run * x1 * z2 - x) - run * run * run * y1 * z2
        errors = _homogeneous_sum(a, b, out, y2 * z1 - y1 * z2, run)
        given = [_excess(curve, a), _excess(curve, b)]
        return Claim([*errors, out["z"] * zz * zz - y], given)

    return claim


def _excess(curve: EllipticCurve, point: Value) -> Value:
    """Vanishes if a point in homogeneous coordinates is on the curve."""
    x, y, z = triple(point)
    a, b = constant(curve.a), constant(curve.b)
    return x * x * x + (times(x, a) + times(z, b)) * z * z - y * y * z


def _homogeneous_sum(a: Value, b: Value, out: Value, rise: Value, run: Value) -> list[Value]:
    """With slope = rise / run: x3 = slope^2 - x1 - x2 and y3 = slope (x1 - x3) - y1."""
    (x1, y1, z1), (x2, _, z2), (x3, y3, z3) = a.parts, triple(b), out.parts
    return [
        run * run * (x3 * z1 * z2 + (x1 * z2 + x2 * z1) * z3) - rise * rise * z1 * z2 * z3,
        run * (y3 * z1 + y1 * z3) - rise * (x1 * z3 - x3 * z1),
    ]

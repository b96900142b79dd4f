"""The pairing, the hash and the bytes, by their definitions: a library's known answers."""

from typing import Any

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve.encoding import byte_length, is_odd
from pairsmith.curve.hashing.expander import uniform_bytes
from pairsmith.ternary.curve import TernaryCurve, number


def pairing(curve: TernaryCurve, p: Point, q: Point) -> list[Element]:
    """Duursma and Lee's, as the coefficients of 1, rho, rho^2, sigma, sigma rho and sigma rho^2.

    A value is held as real + imaginary * sigma, with two polynomials in rho.
    """
    field = curve.field
    modulus, rho = field.polynomial([-curve.b, -1, 0, 1]), field.polynomial([0, 1])
    real, imaginary = field.polynomial([1]), field.polynomial([])
    # n cubes lead back to the start, so the cube roots of q are its cubes in reverse.
    cubes = [(q.x, q.y)]
    for _ in range(curve.n):
        cubes.append((cubes[-1][0] ** 3, cubes[-1][1] ** 3))
    for x, y in cubes[:0:-1]:
        p = Point(p.curve, p.x**3, p.y**3)
        mu = field.polynomial([p.x + x + curve.b])
        a, c = -(mu * mu + mu * rho + rho * rho), field.polynomial([-p.y * y])
        real, imaginary = (real * a - imaginary * c) % modulus, (real * c + imaginary * a) % modulus
    # The power q^3 - 1 is the conjugate over the value, or its square over the norm.
    scale = (real * real + imaginary * imaginary).inverse_mod(modulus)
    parts: list[Any] = [real * real - imaginary * imaginary, -2 * real * imaginary]
    padding = (field.zero,) * 3
    return [c for part in parts for c in (field.coefficients(part * scale % modulus) + padding)[:3]]


def hash_bytes(curve: TernaryCurve) -> int:
    """How many uniform bytes make one element of the field."""
    return uniform_bytes(curve.q, curve.expander.security_bits)


def hash_to_group(curve: TernaryCurve, message: bytes, tag: bytes) -> Point:
    """As RFC 9380's hash_to_curve, with each element an integer modulo 3^n."""
    size = hash_bytes(curve)
    stream = curve.expander.expand(message, tag, 2 * size)
    first, second = (curve.element(int.from_bytes(part)) for part in (stream[:size], stream[size:]))
    return curve.cofactor * (_map(curve, first) + _map(curve, second))


def _map(curve: TernaryCurve, u: Element) -> Point:
    """The simplified SWU map with Z = -1. Its poles, the three u in F3, give the identity."""
    if not (pole := u**4 - u**2):
        return curve.equation.identity
    x = curve.b * (1 + pole.inverse())
    point = curve.equation.lift_x(x) or curve.equation.lift_x(-u * u * x)
    assert point
    return point if is_odd(point.y) == is_odd(u) else -point


def as_bytes(curve: TernaryCurve, *elements: Element) -> bytes:
    return b"".join(number(element).to_bytes(byte_length(curve.q)) for element in elements)


def compressed(curve: TernaryCurve, point: Point) -> bytes:
    return bytes([2 + is_odd(point.y)]) + as_bytes(curve, point.x)

"""Hashing to a curve, written as the specifications print it. Known answers come from here.

Nothing here is constant-time, and cofactors are left to `curve.cofactor`.
"""

from collections.abc import Sequence

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.encoding import is_odd
from pairsmith.curve.hashing.expander import Expander
from pairsmith.curve.hashing.suite import (
    HashSuite,
    Isogeny,
    exceptional_z,
    has_exceptional_point,
    root_of_minus_three,
)


def _elements(field: Field, data: bytes, size: int) -> list[Element]:
    numbers = [int.from_bytes(data[i : i + size]) for i in range(0, len(data), size)]
    return [field(numbers[i : i + field.degree]) for i in range(0, len(numbers), field.degree)]


def hash_to_curve(
    e: EllipticCurve, suite: HashSuite, message: bytes, tag: bytes, uniform: bool = True
) -> Point:
    """The point of the curve, before its cofactor is cleared."""
    size = e.field.degree * suite.field_bytes
    if suite.takes_two_elements:
        data = suite.expander.expand(message, tag, 2 * size + 1)
        elements = _elements(e.field, data[:-1], suite.field_bytes)
        return map_to_curve(e, suite, elements, sign=data[-1] % 2 == 1)
    data = suite.expander.expand(message, tag, 2 * size if uniform else size)
    elements = _elements(e.field, data, suite.field_bytes)
    return sum((map_to_curve(e, suite, [u]) for u in elements), e.identity)


def map_to_curve(
    e: EllipticCurve, suite: HashSuite, elements: Sequence[Element], sign: bool = False
) -> Point:
    """One evaluation of the suite's map. Only the two-element maps read `sign`."""
    if suite.takes_two_elements:
        t1, t2 = elements
        candidates = (_swiftec if suite.map == "swiftec" else _koshelev)(e, t1, t2)
        return _first_point(e, candidates[::-1], sign) if candidates else e.identity
    (u,) = elements
    assert suite.z is not None
    if suite.map == "svdw":
        return _first_point(e, _svdw(e, suite.z, u), is_odd(u))
    isogeny = suite.isogeny
    domain = EllipticCurve(e.field, isogeny.a, isogeny.b) if isogeny else e
    point = _first_point(domain, _sswu(domain, suite.z, u), is_odd(u))
    return _apply_isogeny(e, isogeny, point) if isogeny else point


def _first_point(e: EllipticCurve, candidates: Sequence[Element], odd: bool) -> Point:
    point = next(point for x in candidates if (point := e.lift_x(x)) is not None)
    return point if is_odd(point.y) == odd else -point


def _sswu(e: EllipticCurve, z: Element, u: Element) -> list[Element]:
    """RFC 9380, section 6.6.2."""
    denominator = z**2 * u**4 + z * u**2
    x1 = -e.b / e.a * (1 + 1 / denominator) if denominator else e.b / (exceptional_z(e, z) * e.a)
    return [x1, z * u**2 * x1]


def _svdw(e: EllipticCurve, z: Element, u: Element) -> list[Element]:
    """RFC 9380, section 6.6.1."""
    g, slope = e.y_squared(z), 3 * z**2 + 4 * e.a
    plus, minus = 1 + u**2 * g, 1 - u**2 * g
    if not plus * minus and not has_exceptional_point(e, z):
        return _svdw(e, z, e.field.zero)
    inverse = 1 / (plus * minus) if plus * minus else e.field.zero
    root = (-g * slope).sqrt()
    assert root is not None
    offset = u * minus * inverse * root
    return [-z / 2 - offset, -z / 2 + offset, z - 4 * g / slope * (plus**2 * inverse) ** 2]


def _swiftec(e: EllipticCurve, t1: Element, t2: Element) -> list[Element]:
    """Chavez-Saab, Rodriguez-Henriquez and Tibouchi, "SwiftEC", for a = 0."""
    if not t1 * t2 * (t1**3 + e.b + t2**2):
        return []
    x = (t1**3 + e.b - t2**2) / (2 * t2)
    y = (x + t2) / (root_of_minus_three(e.field) * t1)
    return [(x / y - t1) / 2, (-x / y - t1) / 2, t1 + 4 * y**2]


def _koshelev(e: EllipticCurve, t: Element, t2: Element) -> list[Element]:
    """As in "A short-list of pairing-friendly curves resistant to the Special TNFS algorithm at
    the 192-bit security level", section 4.2."""
    a, b, tau = e.a, e.b, root_of_minus_three(e.field)
    omega, mixed = (tau - 1) / 2, 24 * tau * t**3 * t2**2
    d1 = -2 * tau * omega * (t**6 + 24 * tau * b * t**3 + 64 * a**3 + mixed) * t
    d3 = -432 * (t**2 - 4 * a) ** 2 * t**4 * t2**2
    if not d1 or not d3:
        return []

    def numerator(w: Element) -> Element:
        return (
            t**8 + 4 * w * a * t**6 + 24 * tau * b * t**5 + 96 * tau * w * a * b * t**3
            + 64 * a**3 * t**2 + 256 * w * a**4 + (w * t**2 + 4 * a) * mixed
        )  # fmt: skip

    n3 = (
        t**12 + 48 * tau * b * t**9 + 64 * (2 * a**3 - 27 * b**2) * t**6
        + 3072 * tau * a**3 * b * t**3 + 4096 * a**6
        - mixed * (t**6 - 12 * a * t**4 - 48 * tau * b * t**3 - 48 * a**2 * t**2 + 64 * a**3)
        + mixed**2
    )  # fmt: skip
    return [numerator(omega**2) / d1, numerator(omega) / (d1 * omega), n3 / d3]


def _apply_isogeny(e: EllipticCurve, isogeny: Isogeny, point: Point) -> Point:
    x_num, x_den, y_num, y_den = (
        sum((c * point.x**i for i, c in enumerate(polynomial)), e.field.zero)
        for polynomial in (isogeny.x_num, isogeny.x_den, isogeny.y_num, isogeny.y_den)
    )
    return e.point(x_num / x_den, point.y * y_num / y_den) if y_den else e.identity


def key_bytes(r: int) -> int:
    """How many bytes KeyGen reduces: ceil(3 ceil(log2 r) / 16)."""
    return (3 * r.bit_length() + 15) // 16


def derive_key(
    expander: Expander, r: int, seed: bytes, info: bytes, salt: bytes | None = None
) -> int:
    """KeyGen of the IETF draft on BLS signatures."""
    length, key = key_bytes(r), 0
    salt = expander.digest(b"BLS-SIG-KEYGEN-SALT-") if salt is None else salt
    while not key:
        extracted = expander.mac(salt, seed + b"\0")
        blocks = [b""]
        while expander.digest_bytes * (len(blocks) - 1) < length:
            text = blocks[-1] + info + length.to_bytes(2) + bytes([len(blocks)])
            blocks.append(expander.mac(extracted, text))
        key = int.from_bytes(b"".join(blocks)[:length]) % r
        salt = expander.digest(salt)
    return key

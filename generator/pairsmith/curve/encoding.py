"""The wire forms of points: the rule that picks one, and a plain reference for writing them."""

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element

ZCASH_COMPRESSED, ZCASH_IDENTITY, ZCASH_SIGN = 0x80, 0x40, 0x20
SEC1_IDENTITY, SEC1_COMPRESSED, SEC1_UNCOMPRESSED = 0x00, 0x02, 0x04


def byte_length(modulus: int) -> int:
    return (modulus.bit_length() + 7) // 8


def wire_format(p: int) -> str:
    """Zcash's where p leaves three bits of its first byte for flags, else SEC 1's prefix byte."""
    return "zcash" if 8 * byte_length(p) - p.bit_length() >= 3 else "sec1"


def is_odd(a: Element) -> bool:
    """RFC 9380's sgn0: the parity of the lowest non-zero coefficient."""
    return next((c for c in a.coeffs if c), 0) % 2 == 1


def is_large(a: Element) -> bool:
    """Whether the highest non-zero coefficient exceeds (p - 1) / 2."""
    return 2 * next((c for c in reversed(a.coeffs) if c), 0) > a.field.p


def tower_bytes(*elements: Element) -> bytes:
    """Lowest coefficient first, as in coordinates."""
    return b"".join(c.to_bytes(byte_length(a.field.p)) for a in elements for c in a.coeffs)


def wire_bytes(*elements: Element) -> bytes:
    """Highest coefficient first, as in both wire forms."""
    return b"".join(c.to_bytes(byte_length(a.field.p)) for a in elements for c in a.coeffs[::-1])


def encode_point(point: Point, compressed: bool) -> bytes:
    body = wire_bytes(point.x) if compressed else wire_bytes(point.x, point.y)
    if wire_format(point.curve.field.p) == "zcash":
        flags = ZCASH_IDENTITY * point.is_identity
        if compressed:
            flags |= ZCASH_COMPRESSED | ZCASH_SIGN * is_large(point.y)
        return bytes([body[0] | flags]) + body[1:]
    if point.is_identity:
        return bytes([SEC1_IDENTITY]) + body
    return bytes([SEC1_COMPRESSED | is_odd(point.y) if compressed else SEC1_UNCOMPRESSED]) + body

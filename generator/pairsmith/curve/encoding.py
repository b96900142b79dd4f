"""Field elements as bytes, and their two signs. The formats of points are in `curve.wire`."""

from pairsmith.algebra.field import Element


def byte_length(modulus: int) -> int:
    return (modulus.bit_length() + 7) // 8


def is_odd(a: Element) -> bool:
    """RFC 9380's sgn0: the parity of the lowest non-zero coefficient."""
    return next((c for c in a.coeffs if c), 0) % 2 == 1


def is_large(a: Element) -> bool:
    """Whether the highest non-zero coefficient exceeds (p - 1) / 2."""
    return 2 * next((c for c in reversed(a.coeffs) if c), 0) > a.field.p


def tower_bytes(*elements: Element) -> bytes:
    """Big-endian coefficients, the lowest first, as the C API gives coordinates."""
    return b"".join(c.to_bytes(byte_length(a.field.p)) for a in elements for c in a.coeffs)

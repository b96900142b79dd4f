"""The wire formats of points: a record and a reference writer for each.

Known answers come from the reference writer, and the library's own reader and writer from the
template that has the format's name. `spec.curve_file` lists the names that a curve file may give.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pairsmith.algebra.elliptic import Point
from pairsmith.curve.encoding import byte_length, is_large, is_odd


@dataclass(frozen=True)
class WireFormat:
    # The value of the key `encoding`, in curve files and manifests.
    name: str
    # The reference writer, which is told whether to compress.
    encode: Callable[[Point, bool], bytes]
    # Where the flags are: in bytes before x, or in top bits of x, which p must leave free.
    prefix_bytes: int = 0
    flag_bits: int = 0

    def fits(self, p: int) -> bool:
        return 8 * byte_length(p) - p.bit_length() >= self.flag_bits


def _coordinates(point: Point, compressed: bool) -> bytes:
    """x and, unless compressed, y. Each has its highest coefficient first, and is big-endian."""
    size = byte_length(point.curve.field.p)
    elements = [point.x] if compressed else [point.x, point.y]
    return b"".join(c.to_bytes(size) for element in elements for c in reversed(element.coeffs))


def _encode_zcash(point: Point, compressed: bool) -> bytes:
    """The top three bits say: compressed, the identity, and y is the larger root."""
    flags = compressed << 7 | point.is_identity << 6 | (compressed and is_large(point.y)) << 5
    body = _coordinates(point, compressed)
    return bytes([body[0] | flags]) + body[1:]


def _encode_sec1(point: Point, compressed: bool) -> bytes:
    """The prefix is 2 or 3 by y's parity, or 4 with y written out. The identity is all zeros."""
    prefix = 2 + is_odd(point.y) if compressed else 4
    return bytes([0 if point.is_identity else prefix]) + _coordinates(point, compressed)


ZCASH = WireFormat("zcash", _encode_zcash, flag_bits=3)
SEC1 = WireFormat("sec1", _encode_sec1, prefix_bytes=1)
WIRE_FORMATS = {wire.name: wire for wire in (ZCASH, SEC1)}


def default_format(p: int) -> WireFormat:
    """This rule is part of a curve's identity, so it never changes."""
    return ZCASH if ZCASH.fits(p) else SEC1

"""The wire formats: how points, scalars and elements of GT are written.

A format is a record. Known answers come from its methods, and the library's own readers and writers
from templates that lay it out. `spec.curve_file` lists the names that a curve file may give.
"""

from dataclasses import dataclass, replace

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve.encoding import byte_length, is_large, is_odd


class NoRoomError(ValueError):
    """p leaves too few bits free for a format's flags."""


@dataclass(frozen=True)
class Layout:
    """How the integers below a modulus are written, alone or as an element's coefficients."""

    modulus: int
    # The length of each is a multiple of this.
    unit: int = 1
    little_endian: bool = False
    highest_first: bool = False

    @property
    def padding(self) -> int:
        return -byte_length(self.modulus) % self.unit

    @property
    def size(self) -> int:
        return byte_length(self.modulus) + self.padding

    @property
    def spare_bits(self) -> int:
        return 8 * self.size - self.modulus.bit_length()

    @property
    def is_plain(self) -> bool:
        """Whether an integer is written as in coordinates."""
        return not self.little_endian and not self.padding

    @property
    def byte_order(self) -> str:
        return "little-endian" if self.little_endian else "big-endian"

    def integer(self, value: int) -> bytes:
        return value.to_bytes(self.size, "little" if self.little_endian else "big")

    def element(self, value: Element) -> bytes:
        return b"".join(map(self.integer, value.coeffs[:: -1 if self.highest_first else 1]))


@dataclass(frozen=True)
class Form:
    """A point as x, or as x and y. Flags are in the first byte, or if little-endian the last."""

    layout: Layout
    coordinates: int
    # The bits that are flags. If they are all eight, that byte is one more than the coordinates'.
    mask: int = 0
    # The flags of a point, and of the identity, whose coordinates are zeros.
    point: int = 0
    identity: int = 0
    # The flag that is added if y is the larger of its two values or, `by_parity`, the odd one.
    sign: int = 0
    by_parity: bool = False

    @property
    def extra_bytes(self) -> int:
        return int(self.mask == 0xFF)

    @property
    def start(self) -> int:
        """Where x begins."""
        return 0 if self.layout.little_endian else self.extra_bytes

    def length(self, degree: int) -> int:
        return self.coordinates * degree * self.layout.size + self.extra_bytes

    def encode(self, point: Point) -> bytes:
        is_negative = (is_odd if self.by_parity else is_large)(point.y)
        flags = self.identity if point.is_identity else self.point | self.sign * is_negative
        body = b"".join(map(self.layout.element, (point.x, point.y)[: self.coordinates]))
        data = bytearray(bytes(self.start) + body + bytes(self.extra_bytes - self.start))
        data[-1 if self.layout.little_endian else 0] |= flags
        return bytes(data)


@dataclass(frozen=True)
class WireFormat:
    # The value of the key `encoding`, and that of `point_encoding` if it is another.
    name: str
    point_encoding: str | None
    # Whose flags a compressed point has.
    flags: str
    short: Form
    long: Form
    gt: Layout
    scalar: Layout

    def encode(self, point: Point, compressed: bool) -> bytes:
        return (self.short if compressed else self.long).encode(point)


def default_encoding(p: int) -> str:
    """This rule is part of a curve's identity, so it never changes."""
    return "zcash" if Layout(p).spare_bits >= 3 else "sec1"


def wire_format(name: str, point_encoding: str | None, p: int, r: int, k: int) -> WireFormat:
    gt, scalar = Layout(p), Layout(r)
    if name == "gnark":
        # It writes whole words, and Fp24 alone of its fields from the lowest coefficient up.
        gt, scalar = Layout(p, unit=8, highest_first=k != 24), Layout(r, unit=8)
    elif name == "arkworks":
        gt, scalar = Layout(p, little_endian=True), Layout(r, little_endian=True)
    other = None if point_encoding == name else point_encoding
    return WireFormat(
        name, other, *_FORMS[other or name](Layout(p, highest_first=True)), gt, scalar
    )


_Forms = tuple[str, Form, Form]


def _require_room(layout: Layout, bits: int) -> None:
    if layout.spare_bits < bits:
        raise NoRoomError(f"needs {bits} bits for flags, and p leaves {layout.spare_bits} free")


def _zcash(layout: Layout) -> _Forms:
    _require_room(layout, 3)
    short = Form(layout, 1, mask=0xE0, point=0x80, identity=0xC0, sign=0x20)
    return "zcash", short, Form(layout, 2, mask=0xE0, identity=0x40)


def _sec1(layout: Layout) -> _Forms:
    short = Form(layout, 1, mask=0xFF, point=2, sign=1, by_parity=True)
    return "sec1", short, Form(layout, 2, mask=0xFF, point=4)


def _gnark(layout: Layout) -> _Forms:
    layout = replace(layout, unit=8)
    if layout.spare_bits >= 3:
        return _zcash(layout)
    _require_room(layout, 2)
    short = Form(layout, 1, mask=0xC0, point=0x80, identity=0x40, sign=0x40)
    return "gnark", short, Form(layout, 2, mask=0xC0)


def _arkworks(layout: Layout) -> _Forms:
    layout = Layout(layout.modulus, little_endian=True)
    short = Form(layout, 1, mask=0xC0 if layout.spare_bits >= 2 else 0xFF, identity=0x40, sign=0x80)
    return "arkworks", short, replace(short, coordinates=2)


def _ethereum(layout: Layout) -> _Forms:
    """EIP-196 and EIP-197 if p fits one word of 32 bytes, and else EIP-2537. Neither compresses."""
    flags, short, _ = _FORMS[default_encoding(layout.modulus)](layout)
    return flags, short, Form(replace(layout, unit=32, highest_first=layout.size <= 32), 2)


_FORMS = {
    "zcash": _zcash,
    "sec1": _sec1,
    "gnark": _gnark,
    "arkworks": _arkworks,
    "ethereum": _ethereum,
}

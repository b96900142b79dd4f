"""Arbitrary inputs for known answers, the same on every machine.

The self-test and the suites share them, so that the slow reference computes each answer once.
"""

import hashlib
from itertools import count
from typing import Protocol

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Group
from pairsmith.memo import memoized

# It serves as a scalar, as a message and as a tag.
TEXT = "Any bytes will do, if they are longer than the group order or fill several words."


class _Ordered(Protocol):
    """A curve of any characteristic."""

    @property
    def r(self) -> int: ...


def text_scalar(curve: _Ordered) -> int:
    return int.from_bytes(TEXT.encode()) % curve.r


def sample_scalar(curve: _Ordered) -> int:
    """Neither 0 nor 1, even in a tiny group."""
    return max(2, text_scalar(curve))


def can_refuse(curve: _Ordered) -> bool:
    """In a tiny group a wrong signature is right too often for a test to count on refusals."""
    return curve.r.bit_length() > 24


@memoized
def multiple(group: Group, scalar: int) -> Point:
    return scalar * group.generator


def sample_element(field: Field, label: str) -> Element:
    size = byte_length(field.p) + 1
    streams = (hashlib.shake_128(f"{label} {i}".encode()) for i in range(field.degree))
    return field([int.from_bytes(stream.digest(size)) for stream in streams])


@memoized
def stray_point(group: Group) -> tuple[Point, Point]:
    """A point of the curve outside a group that has a cofactor, and r times that point."""
    lifted = (group.curve.lift_x(sample_element(group.field, f"stray {i}")) for i in count())
    # A point of order 2 is no use, since it has no second sign.
    pairs = ((point, group.order * point) for point in lifted if point and point.y)
    return next((point, rest) for point, rest in pairs if not rest.is_identity)

"""Short Weierstrass curves with the textbook affine group law."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt
from random import Random
from typing import Any

from pairsmith.algebra.field import Element, Field, integer
from pairsmith.errors import OperandError

Coordinate = Element | int | Sequence[int]
# A point as a pair of flint's own values, on which the group law runs. None is the identity.
_Native = tuple[Any, Any] | None


def automorphism_count(discriminant: int | None) -> int:
    """Over Fp. Only the curves with j = 0 and j = 1728 have more than negation."""
    return 6 if discriminant == 3 else 4 if discriminant == 1 else 2


def twist_traces(q: int, trace: int, automorphisms: int) -> list[int]:
    """The traces of the other twists of a curve over Fq. The quadratic twist's is first."""
    norm, others = 4 * q - trace**2, []
    if automorphisms == 4:
        others = [isqrt(norm)]
    elif automorphisms in (3, 6):
        others = [(trace + sign * isqrt(3 * norm)) // 2 for sign in (1, -1)]
    return [-trace, *(sign * other for other in others for sign in (1, -1))]


@dataclass(frozen=True, init=False)
class EllipticCurve:
    """y^2 = x^3 + a x + b over `field`."""

    field: Field
    a: Element
    b: Element

    def __init__(self, field: Field, a: Coordinate, b: Coordinate) -> None:
        object.__setattr__(self, "field", field)
        object.__setattr__(self, "a", field(a))
        object.__setattr__(self, "b", field(b))

    @property
    def is_singular(self) -> bool:
        return not 4 * self.a**3 + 27 * self.b**2

    @property
    def identity(self) -> Point:
        return Point(self, self.field.zero, self.field.zero, is_identity=True)

    def y_squared(self, x: Element) -> Element:
        return (x * x + self.a) * x + self.b

    def contains(self, x: Coordinate, y: Coordinate) -> bool:
        return self.field(y) ** 2 == self.y_squared(self.field(x))

    def point(self, x: Coordinate, y: Coordinate) -> Point:
        """The point (x, y). Raises OperandError if it is not on the curve."""
        if not self.contains(x, y):
            raise OperandError("the point is not on the curve")
        return Point(self, self.field(x), self.field(y))

    def lift_x(self, x: Coordinate) -> Point | None:
        """The point above x whose y is `Element.sqrt`'s choice, or None if there is none."""
        x = self.field(x)
        y = self.y_squared(x).sqrt()
        return None if y is None else Point(self, x, y)

    def random_point(self, rng: Random) -> Point:
        """A point of the curve, in any subgroup, other than the identity."""
        while (point := self.lift_x(self.field.random(rng))) is None:
            pass
        return -point if rng.getrandbits(1) else point


@dataclass(frozen=True)
class Point:
    """An affine point. The identity has x = y = 0."""

    curve: EllipticCurve
    x: Element
    y: Element
    is_identity: bool = False

    def slope(self, other: Point) -> Element | None:
        """The slope of the chord or tangent through two finite points; None if it is vertical."""
        slope = _slope(self.curve.a.native, self._native, other._native)
        return None if slope is None else self.curve.field.wrap(slope)

    @property
    def _native(self) -> Any:
        field = self.curve.field
        return None if self.is_identity else (field(self.x).native, field(self.y).native)

    def _from_native(self, pair: _Native) -> Point:
        wrap = self.curve.field.wrap
        return Point(self.curve, wrap(pair[0]), wrap(pair[1])) if pair else self.curve.identity

    def frobenius(self, power: int = 1) -> Point:
        """Both coordinates to the power p^power. The curve must be defined over Fp."""
        return Point(self.curve, self.x.frobenius(power), self.y.frobenius(power), self.is_identity)

    def __neg__(self) -> Point:
        return Point(self.curve, self.x, -self.y, self.is_identity)

    def _require_same_curve(self, other: object) -> None:
        if not isinstance(other, Point):
            raise OperandError(f"a {type(other).__name__} cannot be added to a point")
        if other.curve is not self.curve and other.curve != self.curve:
            raise OperandError("these points lie on different curves, so they cannot be added")

    def __add__(self, other: Point) -> Point:
        self._require_same_curve(other)
        return self._from_native(_add(self.curve.a.native, self._native, other._native))

    def __sub__(self, other: Point) -> Point:
        self._require_same_curve(other)
        return self + -other

    # Python calls these only if the left operand is not a point, which is then refused.
    __radd__ = __rsub__ = __add__

    def __mul__(self, scalar: int) -> Point:
        """Double and add, with no reduction of the scalar: right off the subgroup too."""
        scalar = integer(scalar)
        a, plus, minus = self.curve.a.native, self._native, (-self)._native
        if scalar < 0:
            scalar, plus, minus = -scalar, minus, plus
        # The bits of 3n less those of n are twice the non-adjacent form of n.
        triple, total = f"{3 * scalar:b}", None
        for high, low in zip(triple[:-1], f"{scalar:0{len(triple)}b}", strict=False):
            total = _add(a, total, total)
            if high != low:
                total = _add(a, total, plus if high == "1" else minus)
        return self._from_native(total)

    __rmul__ = __mul__

    def __repr__(self) -> str:
        return "Point(identity)" if self.is_identity else f"Point({self.x}, {self.y})"


def _slope(a: Any, first: tuple[Any, Any], second: tuple[Any, Any]) -> Any:
    (x1, y1), (x2, y2) = first, second
    if x1 != x2:
        return (y2 - y1) * (x2 - x1).inverse()
    if (y1 + y2).is_zero():
        return None
    square = x1 * x1
    return (square + square + square + a) * (y1 + y1).inverse()


def _add(a: Any, first: _Native, second: _Native) -> _Native:
    if first is None or second is None:
        return first or second
    if (slope := _slope(a, first, second)) is None:
        return None
    x = slope * slope - first[0] - second[0]
    return x, slope * (first[0] - x) - first[1]

"""Doubling and adding on the twist, each with the line through the points.

The projective formulas follow Costello, Lange and Naehrig, "Faster Pairing Computations on
Curves with High-Degree Twists". None handles an exceptional case: the schedule has none.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from pairsmith.algebra.field import Element
from pairsmith.formulas.cost import price_of
from pairsmith.formulas.tower.steps import times
from pairsmith.ir.value import Value, constant, symbol

Coordinates = tuple[Value, ...]


@dataclass(frozen=True)
class LineStep:
    """The new point, and the line run * y - rise * x + offset."""

    point: Coordinates
    run: Value
    rise: Value
    offset: Value
    # The new point's x is point[0] / (run * stretch), where such a factor is at hand.
    stretch: Value | None = None
    # With that point (x, y): a multiple of (1, slope, x, x^2 + slope * y), if there is a short
    # way to it.
    cubic: tuple[Value, Value, Value, Value] | None = None


@dataclass(frozen=True)
class System(ABC):
    """Coordinates (X, Y, Z) for the point (X / z^i, Y / z^j), where z = unit * Z.

    A twist's coefficient is often a small number over the non-residue. With that non-residue as
    the unit, the formulas need only small constants.
    """

    a: Element
    b: Element
    unit: Element

    name: ClassVar[str]
    weights: ClassVar[tuple[int, int]]
    members: ClassVar[str] = "xyz"

    def start(self, x: Value, y: Value) -> Coordinates:
        """The coordinates of an affine point."""
        i, j = self.weights
        return x * self.unit**i, y * self.unit**j, constant(x.field.one)

    def affine(self, *point: Value) -> Coordinates:
        """The reverse of `start`, for a point other than the identity."""
        inverse = (point[2] * self.unit).inv().named("inverse", "1/z")
        powers = {1: inverse, 2: inverse.sqr()}
        powers[3] = powers[2] * inverse
        return tuple(c * powers[weight] for c, weight in zip(point, self.weights, strict=False))

    def denominator(self, point: Coordinates, weight: int) -> Value:
        """z^weight."""
        result = constant(self.a.field.one)
        for _ in range(weight if len(point) == 3 else 0):
            result = result * (point[2] * self.unit)
        return result

    def _scaled_constant(self, coefficient: Element, role: str) -> Value:
        """The factor of Z^2 that gives coefficient * z^2."""
        role = role if self.unit == 1 else f"{role}_scaled"
        return constant(coefficient * self.unit**2, f"miller_{role}", role)

    @abstractmethod
    def double(self, *point: Value) -> LineStep:
        """Double the point, and give its tangent."""

    @abstractmethod
    def add(self, x2: Value, y2: Value, *point: Value) -> LineStep:
        """Add the affine point (x2, y2)."""


class Affine(System):
    """One inversion a step, which pays where Fq is large."""

    name = "affine"
    weights = (0, 0)
    members = "xy"

    def start(self, x: Value, y: Value) -> Coordinates:
        return x, y

    def affine(self, *point: Value) -> Coordinates:
        return point

    def double(self, *point: Value) -> LineStep:
        x, y = point
        return _along(
            (3 * x.sqr() + constant(self.a, "miller_twist_a", "twist_a")) * (2 * y).inv(), x, y, x
        )

    def add(self, x2: Value, y2: Value, *point: Value) -> LineStep:
        x, y = point
        return _along((y - y2) * (x - x2).inv(), x, y, x2)


def _along(slope: Value, x: Value, y: Value, x2: Value) -> LineStep:
    """The step along the line of this slope through (x, y) and a point with x2."""
    offset = (slope.named("slope") * x - y).named("offset")
    x3 = (slope.sqr() - x - x2).named("x3")
    one = constant(x.field.one)
    return LineStep((x3, offset - slope * x3), one, slope, offset, stretch=one)


class Homogeneous(System):
    """For a = 0."""

    name = "homogeneous"
    weights = (1, 1)

    def double(self, *point: Value) -> LineStep:
        x, y, z = point
        xx, yy, zz = x.sqr().named("xx"), y.sqr().named("yy"), z.sqr().named("zz")
        e = times(zz, self._scaled_constant(3 * self.b, "3b")).named("e")
        yz2 = _twice_product(y, z, yy, zz).named("yz2", "2*t.y*t.z")
        minus, plus = (yy - 3 * e).named("minus"), (yy + 3 * e).named("plus")
        run, rise, stretch = yz2 * self.unit, 3 * xx, 4 * yy
        x3 = _twice_product(x, y, xx, yy).named("xy2", "2*t.x*t.y") * minus
        y3 = plus.sqr() - 12 * e.sqr()
        cubic = run.sqr(), rise * run, (x * z) * minus * self.unit, xx * plus
        return LineStep((x3, y3, stretch * yz2), run, rise, yy - e, stretch, cubic)

    def add(self, x2: Value, y2: Value, *point: Value) -> LineStep:
        x, y, z = point
        scaled = z * self.unit
        rise, run = (y - y2 * scaled).named("rise"), (x - x2 * scaled).named("run")
        run2 = run.sqr().named("run2")
        run3, g = (run * run2).named("run3"), (x * run2).named("g")
        h = (run3 + scaled * rise.sqr() - 2 * g).named("h")
        result = run * h, rise * (g - h) - y * run3, z * run3
        return LineStep(result, run, rise, rise * x2 - run * y2, stretch=scaled * run2)


class Weighted(System):
    """For b = 0."""

    name = "weight (1, 2)"
    weights = (1, 2)

    def double(self, *point: Value) -> LineStep:
        x, y, z = point
        xx, yy, zz = x.sqr().named("xx"), y.sqr().named("yy"), z.sqr().named("zz")
        azz = times(zz, self._scaled_constant(self.a, "twist_a")).named("azz")
        minus = (xx - azz).named("minus")
        x3 = minus.sqr().named("x3")
        y3 = _twice_product(y, minus, yy, x3) * (2 * (xx + azz).sqr() - x3)
        run = _twice_product(y, z, yy, zz) * (2 * self.unit)
        rise = (z * (3 * xx + azz)) * (2 * self.unit)
        return LineStep(self._scaled(x3, y3, 4 * yy), run, rise, _twice_product(x, minus, xx, x3))

    def add(self, x2: Value, y2: Value, *point: Value) -> LineStep:
        x, y, z = point
        z = z * self.unit
        x2z, rise = (x2 * z).named("x2z"), (y - y2 * z.sqr()).named("rise")
        gap = (x - x2z).named("gap")
        run = (gap * z).named("run")
        offset = (rise * x2 - run * y2).named("offset")
        x3, z3 = (rise.sqr() - (x + x2z) * (gap * run)).named("x3"), run.sqr().named("z3")
        return LineStep(self._scaled(x3, run * (offset * z3 - rise * x3), z3), run, rise, offset)

    def _scaled(self, x: Value, y: Value, z: Value) -> Coordinates:
        return x * self.unit, y * self.unit**2, z


class Jacobian(System):
    """For any curve. The unit must be 1."""

    name = "Jacobian"
    weights = (2, 3)

    def double(self, *point: Value) -> LineStep:
        x, y, z = point
        xx, yy, zz = x.sqr().named("xx"), y.sqr().named("yy"), z.sqr().named("zz")
        yyyy = yy.sqr().named("yyyy")
        s = (2 * _twice_product(x, yy, xx, yyyy)).named("s", "4*t.x*yy")
        m = (3 * xx + times(zz.sqr(), constant(self.a, "miller_twist_a", "twist_a"))).named("m")
        x3, z3 = (
            (m.sqr() - 2 * s).named("x3"),
            _twice_product(y, z, yy, zz).named("z3", "2*t.y*t.z"),
        )
        return LineStep((x3, m * (s - x3) - 8 * yyyy, z3), z3 * zz, m * zz, m * x - 2 * yy)

    def add(self, x2: Value, y2: Value, *point: Value) -> LineStep:
        x, y, z = point
        zz = z.sqr().named("zz")
        x2zz, rise = (x2 * zz).named("x2zz"), (y - y2 * (z * zz)).named("rise")
        gap = (x - x2zz).named("gap")
        z3 = (z * gap).named("z3")
        x3 = (rise.sqr() - gap.sqr() * (x + x2zz)).named("x3")
        offset = (rise * x2 - z3 * y2).named("offset")
        return LineStep((x3, offset * z3.sqr() - rise * x3, z3), z3, rise, offset, stretch=z3)


def _twice_product(a: Value, b: Value, a_squared: Value, b_squared: Value) -> Value:
    """2ab, from a square where that is the cheaper."""
    s, t = symbol("s", a.field), symbol("t", a.field)
    if price_of(s.sqr()) < price_of(s * t):
        return (a + b).sqr() - a_squared - b_squared
    return 2 * (a * b)

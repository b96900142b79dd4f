"""What one step of Miller's loop contributes, by the degree of the twist.

The contribution is the line through two points over the vertical through their sum, up to
factors that the final exponentiation removes. Its coefficients lie in Fq and depend on Q alone.
Each is multiplied by a monomial in P = (x, y), and by a power of the twist's scale.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pairsmith.algebra.field import Element
from pairsmith.curve.model import Curve
from pairsmith.formulas.lines.steps import LineStep, System
from pairsmith.formulas.tower.steps import assemble, split
from pairsmith.ir.value import Value, constant, symbol

Line = Sequence[Value]


@dataclass(frozen=True)
class LineTerm:
    """A coefficient, which multiplies sign * x^x_power * y^y_power * scale^grade."""

    name: str
    sign: int = 1
    x_power: int = 0
    y_power: int = 0
    grade: int = 0

    @property
    def monomial(self) -> tuple[int, int, int]:
        return self.sign, self.x_power, self.y_power

    def over(self, other: "LineTerm") -> "LineTerm":
        x_power, y_power = self.x_power - other.x_power, self.y_power - other.y_power
        return LineTerm(self.name, self.sign * other.sign, x_power, y_power, self.grade)


@dataclass(frozen=True)
class FractionPoint:
    """A point (x / under_x, y / (under_x * extra))."""

    x: Value
    y: Value
    under_x: Value
    extra: Value

    @property
    def under_y(self) -> Value:
        return self.under_x * self.extra

    def form(self, of_x: Value, of_y: Value, offset: Value | int = 0) -> Value:
        """A linear form at the point, times under_y."""
        return of_y * self.y + (of_x * self.x + self.under_x * offset) * self.extra


@dataclass(frozen=True)
class Shape(ABC):
    """Every shape begins with two coefficients whose ratio is the line's slope."""

    curve: Curve

    terms: ClassVar[tuple[LineTerm, ...]]
    summary: ClassVar[str]

    @abstractmethod
    def line(self, system: System, step: LineStep) -> Line: ...

    @abstractmethod
    def conditions(self, line: Line, total: FractionPoint) -> list[Value]:
        """What vanishes if the other coefficients suit the slope and the sum of the points."""

    def scales(self, line: Line) -> list[Value]:
        """The coefficients to which `conditions` tie the others. They must not be zero."""
        return [line[0]]

    def vertical(self, x: Value, exponent: int) -> Line | None:
        """The vertical through x to the power 1 or -1. None if it may be left out."""
        return None

    def vertical_conditions(self, line: Line, x: Value, exponent: int) -> list[Value]:
        """What vanishes if the line is that power of the vertical, wherever it is evaluated."""
        return []

    def factors(self, line: Line) -> Sequence[Value]:
        """The element of Fp^k that a line stands for, once the monomials are multiplied in."""
        fq = self.curve.fq
        columns = [split(power, fq) for power in self._powers()]
        rows = (zip(line, row, strict=True) for row in zip(*columns, strict=True))
        zero = constant(fq.zero)
        return [assemble(self.curve.fpk, [sum((c * e for c, e in row), zero) for row in rows])]

    def meaning(self, line: Line) -> Sequence[Value]:
        """The same as `factors`, by products in Fp^k."""
        terms = [c * power for c, power in zip(line, self._powers(), strict=True)]
        return [sum(terms[1:], terms[0])]

    def _powers(self) -> list[Element]:
        twist, top = self.curve.twist, max(term.grade for term in self.terms)
        scale = self.curve.fpk(twist.scale)
        # For type M the scale has a denominator, so the line is multiplied through.
        shift = top if twist.type == "M" else 0
        return [scale ** (term.grade - shift) for term in self.terms]


def _through(line: Line, total: FractionPoint) -> Value:
    """Vanishes if the line passes through the negative of the sum."""
    run, rise, offset = line[:3]
    return total.form(rise, run, -offset)


class EvenTwist(Shape):
    terms = (
        LineTerm("run", y_power=1),
        LineTerm("rise", -1, x_power=1, grade=1),
        LineTerm("offset", grade=3),
    )
    summary = "run*y - rise*x + offset. Verticals lie in a subfield, and are left out"

    def line(self, system: System, step: LineStep) -> Line:
        return step.run, step.rise, step.offset

    def conditions(self, line: Line, total: FractionPoint) -> list[Value]:
        return [_through(line, total)]


class CubicTwist(Shape):
    """With the sum (x3, y3), line / vertical = (x^2 + x3 x + x3^2) / (y - y3) - slope.

    That denominator lies in Fq. From Lin, Zhao, Zhang and Wang, "Computing the Ate Pairing on
    Elliptic Curves with Embedding Degree k = 9".
    """

    terms = (
        LineTerm("run", x_power=2),
        LineTerm("rise", -1, y_power=1, grade=1),
        LineTerm("across", x_power=1, grade=2),
        LineTerm("offset", grade=4),
    )
    summary = "run*x^2 - rise*y + across*x + offset: a line over a vertical, up to a factor in Fq"

    def line(self, system: System, step: LineStep) -> Line:
        if step.cubic:
            return step.cubic
        assert step.stretch is not None
        x, y, z = *step.point[:2], system.denominator(step.point, 1)
        rise = step.rise * step.stretch
        return z.sqr(), rise * z, x * z, x.sqr() + rise * y

    def conditions(self, line: Line, total: FractionPoint) -> list[Value]:
        run, rise, across, offset = line
        return [run * total.x - across * total.under_x, total.form(across, rise, -offset)]

    def vertical(self, x: Value, exponent: int) -> Line:
        zero, one = constant(x.field.zero), constant(x.field.one)
        return (one, zero, -x, zero) if exponent > 0 else (one, zero, x, x.sqr())

    def vertical_conditions(self, line: Line, x: Value, exponent: int) -> list[Value]:
        """The final exponentiation removes the factors `at` and at^3 - x^3."""
        (run, rise, across, offset), at = line, symbol("at", x.field)
        value = (run * at + across) * at + offset
        if exponent > 0:
            return [rise, value - at * (at - x)]
        return [rise, value * (at - x) - (at.sqr() * at - x.sqr() * x)]


class NoTwist(Shape):
    """No factor of Fq may be dropped, so the loop keeps a numerator and a denominator."""

    terms = (
        LineTerm("run", y_power=1),
        LineTerm("rise", -1, x_power=1),
        LineTerm("offset"),
        LineTerm("stretch"),
        LineTerm("under", -1, x_power=1),
        LineTerm("across"),
    )
    summary = "(run*y - rise*x + offset) * stretch / (across - under*x)"

    def line(self, system: System, step: LineStep) -> Line:
        under, x = system.denominator(step.point, system.weights[0]), step.point[0]
        if step.stretch is None:
            return step.run, step.rise, step.offset, under, under * step.run, x * step.run
        return step.run, step.rise, step.offset, step.stretch, under, x

    def conditions(self, line: Line, total: FractionPoint) -> list[Value]:
        run, _, _, stretch, under, across = line
        return [
            _through(line, total),
            run * stretch - under,
            under * total.x - across * total.under_x,
        ]

    def scales(self, line: Line) -> list[Value]:
        run, _, _, stretch, _, _ = line
        return [run, stretch]

    def vertical(self, x: Value, exponent: int) -> Line:
        zero, one = constant(x.field.zero), constant(x.field.one)
        return (zero, one, x, one, zero, one) if exponent > 0 else (zero, zero, one, one, one, x)

    def vertical_conditions(self, line: Line, x: Value, exponent: int) -> list[Value]:
        (run, rise, offset, stretch, under, across), at = line, symbol("at", x.field)
        fraction = (offset - rise * at) * stretch, across - under * at
        vertical, unit = fraction if exponent > 0 else fraction[::-1]
        return [run, vertical - (x - at), unit - 1]

    def factors(self, line: Line) -> Sequence[Value]:
        run, rise, offset, stretch, under, across = line
        return (run + rise + offset) * stretch, under + across

    meaning = factors


def shape_of(curve: Curve) -> Shape:
    return {1: NoTwist, 3: CubicTwist}.get(curve.twist.degree, EvenTwist)(curve)

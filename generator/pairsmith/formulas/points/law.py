"""The group law of y^2 = x^3 + a x + b in Jacobian coordinates, where (x, y, z) is (x/z^2, y/z^3).

Any triple with z = 0 is the identity. No formula assumes that the order of a point is odd.
"""

from dataclasses import dataclass
from functools import cached_property

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.algebra.field import Field
from pairsmith.curve.model import Group
from pairsmith.formulas.points import claims
from pairsmith.formulas.tower.steps import times
from pairsmith.ir.trace import Function, Unit, equals, formula
from pairsmith.ir.types import Record
from pairsmith.ir.value import Value, constant, join, select
from pairsmith.memo import memoized

_COHEN = "Cohen, Miyaji and Ono, Efficient elliptic curve exponentiation"


def point_type(group: Group) -> Record:
    members = tuple((name, group.field) for name in "xyz")
    summary = "A point in Jacobian coordinates: (x/z^2, y/z^3), or the identity if z = 0."
    return Record(f"{group.name}_point", members, summary, public=True)


def affine_type(group: Group) -> Record:
    members = tuple((name, group.field) for name in "xy")
    summary = "A point other than the identity, with z left out."
    return Record(f"{group.name}_affine", members, summary, public=True)


@dataclass(frozen=True)
class GroupLaw:
    """The traced formulas of one group. Get it from `group_law`, so that each is traced once."""

    group: Group

    @property
    def curve(self) -> EllipticCurve:
        return self.group.curve

    @property
    def field(self) -> Field:
        return self.curve.field

    @property
    def point(self) -> Record:
        return point_type(self.group)

    @property
    def affine(self) -> Record:
        return affine_type(self.group)

    def unit(self, subject: str = "law") -> Unit:
        """A source file of this group, whose functions begin with the group's name."""
        return Unit(f"{self.group.name}_{subject}", f"{self.group.name}_")

    def from_jacobian(self, a: Value) -> Value:
        """The same point in the coordinates of this law."""
        return a

    def to_jacobian(self, a: Value) -> Value:
        return a

    def tangent_rise(self, x: Value, z: Value) -> Value:
        """The numerator of the tangent's slope, whose denominator is 2 y z."""
        a = constant(self.curve.a, f"{self.group.name}_a", "curve_a")
        return 3 * x.sqr() + times(z.sqr().sqr(), a)

    @cached_property
    def right_side(self) -> Function:
        claim = equals(lambda x: claims.right_side(self.curve, x))

        @formula(self.unit(), "out = x^3 + a x + b", self.field, claim=claim)
        def y_squared(x: Value) -> Value:
            a = constant(self.curve.a, f"{self.group.name}_a", "curve_a")
            return (x.sqr() + a) * x + constant(self.curve.b, f"{self.group.name}_b", "curve_b")

        return y_squared

    @cached_property
    def on_curve(self) -> Function:
        field, claim = self.field, claims.on_curve(self.curve)

        @formula(self.unit(), "Whether (x, y) is on the curve", field, field, claim=claim)
        def on_curve(x: Value, y: Value) -> Value:
            return (y.sqr() - self.right_side(x)).is_zero()

        return on_curve

    @cached_property
    def neg(self) -> Function:
        @formula(self.unit(), "out = -a", self.point, claim=claims.opposite)
        def point_neg(a: Value) -> Value:
            return join(self.point, [a["x"], -a["y"], a["z"]])

        return point_neg

    @cached_property
    def equal(self) -> Function:
        summary = "Whether a and b are the same point"

        @formula(self.unit(), summary, self.point, self.point, claim=claims.equal)
        def point_equal(a: Value, b: Value) -> Value:
            u1, s1 = stretch(a, b["z"], "1")
            u2, s2 = stretch(b, a["z"], "2")
            same = ((u2 - u1).is_zero() & (s2 - s1).is_zero()).named("same")
            a_zero, b_zero = a["z"].is_zero(), b["z"].is_zero()
            return (a_zero & b_zero) | (same & ~(a_zero | b_zero))

        return point_equal

    @cached_property
    def double(self) -> Function:
        claim = claims.tangent(self.curve.a)

        @formula(self.unit(), "out = 2a, for any point", self.point, source=_COHEN, claim=claim)
        def point_double(a: Value) -> Value:
            x, y, z = a.parts
            rise = self.tangent_rise(x, z).named("rise")
            yy2 = (2 * y.sqr()).named("yy2")
            u = ((2 * x) * yy2).named("u")
            z3 = (2 * y) * z
            x3 = (rise.sqr() - 2 * u).named("x3")
            return join(self.point, [x3, rise * (u - x3) - 2 * yy2.sqr(), z3])

        return point_double

    def _chord(self, u1: Value, s1: Value, run: Value, rise: Value, z: Value) -> Value:
        """The sum of (u1, s1, z) and (u1 + run, s1 + rise, z), for a run that is not zero."""
        run2 = run.sqr().named("run2")
        run3 = (run * run2).named("run3")
        u = (u1 * run2).named("u")
        z3 = z * run
        x3 = (rise.sqr() - run3 - 2 * u).named("x3")
        return join(self.point, [x3, rise * (u - x3) - s1 * run3, z3])

    @cached_property
    def add_distinct(self) -> Function:
        summary = "out = a + b. If either is the identity, or a = b, then out.z = 0 instead"

        @formula(self.unit(), summary, self.point, self.point, source=_COHEN, claim=claims.chord)
        def point_add_distinct(a: Value, b: Value) -> Value:
            u1, s1 = stretch(a, b["z"], "1")
            u2, s2 = stretch(b, a["z"], "2")
            run, rise = (u2 - u1).named("run"), (s2 - s1).named("rise")
            return self._chord(u1, s1, run, rise, a["z"] * b["z"])

        return point_add_distinct

    @cached_property
    def add_affine(self) -> Function:
        summary = "out = a + b. If a is the identity, or a = b, then out.z = 0 instead"

        @formula(self.unit(), summary, self.point, self.affine, source=_COHEN, claim=claims.chord)
        def point_add_affine(a: Value, b: Value) -> Value:
            x, y, z = a.parts
            u2, s2 = stretch(b, z, "2")
            return self._chord(x, y, (u2 - x).named("run"), (s2 - y).named("rise"), z)

        return point_add_affine

    @cached_property
    def add(self) -> Function:
        """The complete addition."""
        summary = "out = a + b, for any two points: the slope is the chord's or the tangent's"

        @formula(self.unit(), summary, self.point, self.point, claim=claims.complete(self.curve.a))
        def point_add(a: Value, b: Value) -> Value:
            u1, s1 = stretch(a, b["z"], "1")
            u2, s2 = stretch(b, a["z"], "2")
            z = (a["z"] * b["z"]).named("z")
            run, rise = u2 - u1, s2 - s1
            same = (run.is_zero() & rise.is_zero()).named("same")
            run = select(same, 2 * s1, run).named("run")
            rise = select(same, self.tangent_rise(u1, z), rise).named("rise")
            run2 = run.sqr().named("run2")
            run3 = (run * run2).named("run3")
            u = (u1 * run2).named("u")
            # u2 * run2 - u, which is run3 on a chord and zero on a tangent.
            gap = select(same, constant(self.field.zero), run3).named("gap")
            x3 = (rise.sqr() - gap - 2 * u).named("x3")
            total = join(self.point, [x3, rise * (u - x3) - s1 * run3, z * run])
            return select(a["z"].is_zero(), b, select(b["z"].is_zero(), a, total))

        return point_add


@memoized
def group_law(group: Group) -> GroupLaw:
    return GroupLaw(group)


def stretch(point: Value, factor: Value, suffix: str = "") -> tuple[Value, Value]:
    """The point's x and y once its z has been multiplied by `factor`."""
    square = factor.sqr().named(f"zz{suffix}")
    x, y = point["x"] * square, point["y"] * (square * factor).named(f"zzz{suffix}")
    return (x.named(f"u{suffix}"), y.named(f"s{suffix}")) if suffix else (x, y)

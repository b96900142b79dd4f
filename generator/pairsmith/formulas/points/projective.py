"""The group law in homogeneous coordinates, where (x, y, z) is (x/z, y/z).

It takes more products than the Jacobian law, but in two rounds of independent ones, and it tests
for no special case. That suits lanes, and secret terms that may be related in any way. A sum fails,
and gives (0, 0, 0), only where the difference of the points has order 2 (Bosma and Lenstra,
"Complete Systems of Two Addition Laws for Elliptic Curves"). So the law is complete in any group of
odd order.
"""

from functools import cached_property

from pairsmith.curve.model import Group
from pairsmith.formulas.points import claims
from pairsmith.formulas.points.law import GroupLaw, point_type
from pairsmith.formulas.tower.steps import times
from pairsmith.ir.trace import Function, formula
from pairsmith.ir.types import Record
from pairsmith.ir.value import Value, constant, join
from pairsmith.memo import memoized

_SOURCE = 'Renes, Costello and Batina, "Complete Addition Formulas for Prime Order Elliptic Curves"'


class ProjectiveLaw(GroupLaw):
    """Of its formulas, only the additions, `double` and `neg` are for these coordinates."""

    @cached_property
    def point(self) -> Record:
        members = tuple((name, self.field) for name in "xyz")
        summary = "A point in homogeneous coordinates: (x/z, y/z), or the identity if z = 0."
        return Record(f"{self.group.name}_projective", members, summary)

    def from_jacobian(self, a: Value) -> Value:
        """An identity with y = 0 gives (0, 0, 0), as all its multiples then do."""
        return self.homogenize(a)

    def to_jacobian(self, a: Value) -> Value:
        return self.dehomogenize(a)

    @cached_property
    def homogenize(self) -> Function:
        summary = "The same point in homogeneous coordinates"

        @formula(self.unit(), summary, point_type(self.group), claim=claims.homogenized)
        def from_jacobian(a: Value) -> Value:
            x, y, z = a.parts
            return join(self.point, [x * z, y, z.sqr().named("zz") * z])

        return from_jacobian

    @cached_property
    def dehomogenize(self) -> Function:
        summary = "The same point in Jacobian coordinates"

        @formula(self.unit(), summary, self.point, claim=claims.dehomogenized)
        def to_jacobian(a: Value) -> Value:
            x, y, z = a.parts
            return join(point_type(self.group), [x * z, y * z.sqr().named("zz"), z])

        return to_jacobian

    @cached_property
    def neg(self) -> Function:
        @formula(self.unit(), "out = -a", self.point, claim=claims.opposite)
        def projective_neg(a: Value) -> Value:
            return join(self.point, [a["x"], -a["y"], a["z"]])

        return projective_neg

    @cached_property
    def double(self) -> Function:
        claim = claims.homogeneous_tangent(self.curve)

        @formula(self.unit(), "out = 2a, for any point", self.point, source=_SOURCE, claim=claim)
        def projective_double(a: Value) -> Value:
            x, y, z = a.parts
            yy, zz = y.sqr().named("yy"), z.sqr().named("zz")
            xy, yz = ((2 * x) * y).named("xy"), ((2 * y) * z).named("yz")
            if self.curve.a:
                x3, y3, _ = self._combine(x.sqr(), yy, zz, xy, yz, (2 * x) * z)
            else:
                e = times(zz, self._three_b).named("e")
                minus = (yy - 3 * e).named("minus")
                x3, y3 = xy * minus, minus * (yy + e) + (4 * yy) * (2 * e)
            return join(self.point, [x3, y3, (4 * yy) * yz])

        return projective_double

    @cached_property
    def add(self) -> Function:
        summary = "out = a + b, for any two points of a group of odd order"
        claim = claims.homogeneous_chord(self.curve)

        @formula(self.unit(), summary, self.point, self.point, source=_SOURCE, claim=claim)
        def projective_add(a: Value, b: Value) -> Value:
            alike = [(a[u] * b[u]).named(u + u) for u in "xyz"]
            mixed = [(a[u] * b[v] + a[v] * b[u]).named(u + v) for u, v in ("xy", "yz", "xz")]
            return join(self.point, self._combine(*alike, *mixed))

        return projective_add

    @cached_property
    def add_affine(self) -> Function:
        summary = "out = a + b, for any two points of a group of odd order"
        claim = claims.homogeneous_chord(self.curve)

        @formula(self.unit(), summary, self.point, self.affine, source=_SOURCE, claim=claim)
        def projective_add_affine(a: Value, b: Value) -> Value:
            (x1, y1, z1), (x2, y2) = a.parts, b.parts
            xx, yy = (x1 * x2).named("xx"), (y1 * y2).named("yy")
            xy = ((x1 + y1) * (x2 + y2) - xx - yy).named("xy")
            yz, xz = (y2 * z1 + y1).named("yz"), (x2 * z1 + x1).named("xz")
            return join(self.point, self._combine(xx, yy, z1, xy, yz, xz))

        return projective_add_affine

    @property
    def _three_b(self) -> Value:
        return constant(3 * self.curve.b, f"{self.group.name}_3b", "3b")

    def _combine(
        self, xx: Value, yy: Value, zz: Value, xy: Value, yz: Value, xz: Value
    ) -> list[Value]:
        """The second round, from the symmetric products of two points' coordinates."""
        a = constant(self.curve.a, f"{self.group.name}_a", "curve_a")
        azz = times(zz, a).named("azz")
        e = (times(xz, a) + times(zz, self._three_b)).named("e")
        f = (times(xx - azz, a) + times(xz, self._three_b)).named("f")
        g = (3 * xx + azz).named("g")
        minus, plus = (yy - e).named("minus"), (yy + e).named("plus")
        return [xy * minus - yz * f, g * f + plus * minus, yz * plus + xy * g]


@memoized
def projective_law(group: Group) -> ProjectiveLaw:
    return ProjectiveLaw(group)

"""The functions of Miller's loop, for one curve and one system of coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.model import Curve
from pairsmith.formulas.lines.shapes import FractionPoint, Shape, shape_of
from pairsmith.formulas.lines.steps import Affine, Homogeneous, Jacobian, LineStep, System, Weighted
from pairsmith.formulas.lines.toom import UNIT, toom_basis
from pairsmith.formulas.lines.values import Form, accumulator_type, pack, unpack
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import affine_type, group_law, point_type, stretch
from pairsmith.formulas.tower import operations as tower
from pairsmith.formulas.tower.steps import flatten, times
from pairsmith.ir.trace import Claim, Function, formula
from pairsmith.ir.types import FLAG, Record, is_small
from pairsmith.ir.value import Value, constant, join, select
from pairsmith.profile import Profile

_SOURCE = (
    'Costello, Lange and Naehrig, "Faster Pairing Computations on Curves with High-Degree Twists"'
)


def candidates(curve: Curve, profile: Profile) -> list["LineFormulas"]:
    """One set of formulas for each system of coordinates that suits the twist."""
    shape, prices = shape_of(curve), profile.toom_prices
    toom = toom_basis(curve.fpk, curve.fq, prices) if prices else None
    twist, one = curve.twist, curve.fq.one
    a, b = curve.fq(twist.a), twist.b
    systems: list[System] = [Jacobian(a, b, one)]
    if not a or not b:
        residue = curve.fq((twist.element**twist.degree).lowest())
        units = [one, residue] if twist.type == "D" and is_small(residue) else [one]
        systems = [(Weighted if a else Homogeneous)(a, b, unit) for unit in units]
    stored = Form(shape, monic=twist.degree > 1, public=True, toom=toom)
    direct = Form(shape, monic=False, public=False, toom=toom) if stored.monic else stored
    projective = [LineFormulas(shape, system, direct, stored) for system in systems]
    return [*projective, LineFormulas(shape, Affine(a, b, one), stored, stored)]


@dataclass(frozen=True)
class LineFormulas:
    """All that the loop calls. `shape` follows from the twist, and `system` is a choice."""

    shape: Shape
    system: System
    # The form of the lines that the steps give, and of those that a prepared point holds.
    direct: Form
    stored: Form

    @cached_property
    def base(self) -> Record:
        """An affine point of G2, which the loop adds to its own."""
        return affine_type(self.shape.curve.group2)

    @cached_property
    def point(self) -> Record:
        system = self.system
        members = tuple((name, self.shape.curve.fq) for name in system.members)
        unit = "" if system.unit == 1 else f", with z divided by {system.unit}"
        return Record("miller_point", members, f"A point of G2 in {system.name} coordinates{unit}.")

    @cached_property
    def load(self) -> Function:
        form = self.direct

        def claim(p: Value, q: Value, at: Value, base: Value, skip: Value) -> Claim:
            x, y, z = q.parts
            skipped = z.is_zero() | form.at_pole(p)
            errors = base["x"] * z * z - x, base["y"] * z * z * z - y
            affine = select(skipped, base, join(self.base, errors))
            return Claim([skip ^ skipped, *form.misplacement(p, at, skipped), affine])

        summary = "Make p and q affine with one inversion. If either is the identity, at is zero"
        types = map(point_type, self.shape.curve.groups)

        @formula(UNIT, summary, *types, outputs=("at", "base", "skip"), claim=claim)
        def miller_load(p: Value, q: Value) -> Sequence[Value]:
            both = self._divisor(p, q).named("both")
            return *self._affine(p, q, both.inv().named("inverse")), both.is_zero()

        return miller_load

    @cached_property
    def load_halves(self) -> tuple[Function, Function]:
        """`load` before its inversion and after it, so that several pairs can share one.

        They have no claims of their own: they are traced from the code that `load` is proved for.
        """
        curve = self.shape.curve
        types = [point_type(group) for group in curve.groups]
        before = formula(
            UNIT, "What making p and q affine divides by", *types, name="miller_divisor"
        )
        summary = "Make p and q affine, given the inverse of their divisor. If that is 0, so is at"
        outputs = "at", "base"
        after = formula(UNIT, summary, *types, curve.fq, name="miller_affine", outputs=outputs)
        return before(self._divisor), after(self._affine)

    def _divisor(self, p: Value, q: Value) -> Value:
        return q["z"] * self.direct.pivot(p)

    def _affine(self, p: Value, q: Value, inverse: Value) -> Sequence[Value]:
        p_scale = (inverse * q["z"]).named("p_scale")
        at = self.direct.locate(p, flatten(p_scale, self.shape.curve.fp)[0])
        scale = (inverse * self.direct.pivot(p)).named("q_scale", "1/q.z")
        return at, join(self.base, stretch(q, scale))

    @cached_property
    def load_prepared(self) -> Function:
        curve, form = self.shape.curve, self.stored

        def claim(p: Value, identity: Value, at: Value, skip: Value) -> Claim:
            skipped = identity | form.at_pole(p)
            return Claim([skip ^ skipped, *form.misplacement(p, at, skipped)])

        summary = "Make p affine for prepared lines. If either point is the identity, at is zero"

        @formula(UNIT, summary, point_type(curve.group1), FLAG, outputs=("at", "skip"), claim=claim)
        def miller_load_prepared(p: Value, identity: Value) -> Sequence[Value]:
            pivot = select(identity, constant(curve.fp.zero), form.pivot(p)).named("pivot")
            return form.locate(p, pivot.inv().named("inverse")), pivot.is_zero()

        return miller_load_prepared

    def image(self, power: int) -> Function:
        """psi^power: untwist, apply Frobenius and twist back."""
        group = self.shape.curve.group2
        return tables.image(group_law(group), endomorphism(group), power, self.base)

    @cached_property
    def start(self) -> Function:
        def claim(q: Value, out: Value) -> Claim:
            t = self._fractions(out)
            errors = [t.x - q["x"] * t.under_x, t.y - q["y"] * t.under_y]
            return Claim(errors, nonzero=[t.under_y])

        @formula(UNIT, "out = q", self.base, claim=claim)
        def miller_start(q: Value) -> Value:
            return join(self.point, self.system.start(*q.parts))

        return miller_start

    @cached_property
    def base_of(self) -> Function:
        def claim(t: Value, out: Value) -> Claim:
            point = self._fractions(t)
            errors = [point.x - out["x"] * point.under_x, point.y - out["y"] * point.under_y]
            return Claim(errors, unless=t.parts[2:])

        @formula(UNIT, "out = t, made affine for the next loop to add", self.point, claim=claim)
        def miller_base(t: Value) -> Value:
            return join(self.base, self.system.affine(*t.parts))

        return miller_base

    def times_kept(self, exponent: int) -> Function:
        """The loop's value times another such, to the power 1 or -1. The latter needs an even k."""
        kind, half = accumulator_type(self.shape), self.shape.curve.k // 2

        def meaning(f: Value, g: Value) -> Value:
            factors = unpack(g) if exponent > 0 else [g.frobenius(half)]
            return pack(kind, [a * b for a, b in zip(unpack(f), factors, strict=True)])

        def claim(f: Value, g: Value, out: Value) -> Claim:
            return Claim([a - b for a, b in zip(unpack(out), unpack(meaning(f, g)), strict=True)])

        name, summary = "miller_times_kept", "out = f * g"
        if exponent < 0:
            name, summary = (
                "miller_over_kept",
                "out = f / g, times the norm of g, which is harmless",
            )
        return formula(UNIT, summary, kind, kind, name=name, claim=claim)(meaning)

    @cached_property
    def tangent(self) -> Function:
        def claim(t: Value, out: Value, line: Value) -> Claim:
            one = self._fractions(t)
            run, rise = self.direct.coefficients(line)[:2]
            xx = one.under_x.sqr()
            slope = run * (3 * one.x.sqr() + times(xx, constant(self.system.a))) * one.under_y
            slope -= rise * (2 * one.y) * xx
            return Claim(
                [slope, *self._sum_conditions(one, one, out, line)],
                given=[self._equation(t)],
                nonzero=self._scales(out, line),
                unless=t.parts[1:],
            )

        summary = "out = 2t, and the tangent at t"
        source = None if isinstance(self.system, Affine) else _SOURCE

        @formula(UNIT, summary, self.point, outputs=("out", "line"), source=source, claim=claim)
        def miller_tangent(t: Value) -> Sequence[Value]:
            return self._results(self.system.double(*t.parts))

        return miller_tangent

    @cached_property
    def chord(self) -> Function:
        def claim(t: Value, q: Value, out: Value, line: Value) -> Claim:
            unit = constant(self.shape.curve.fq.one)
            one, two = self._fractions(t), FractionPoint(q["x"], q["y"], unit, unit)
            run, rise = self.direct.coefficients(line)[:2]
            slope = one.form(-rise, run, -two.form(-rise, run))
            return Claim(
                [slope, *self._sum_conditions(two, one, out, line)],
                nonzero=self._scales(out, line),
                unless=[one.x - two.x * one.under_x, *t.parts[2:]],
            )

        summary = "out = t + q, and the line through t and q, for t other than q and -q"

        @formula(UNIT, summary, self.point, self.base, outputs=("out", "line"), claim=claim)
        def miller_chord(t: Value, q: Value) -> Sequence[Value]:
            return self._results(self.system.add(*q.parts, *t.parts))

        return miller_chord

    def vertical(self, exponent: int) -> Function | None:
        """The vertical through q to the power 1 or -1. None if it may be left out."""
        shape, form = self.shape, self.direct
        if shape.vertical(constant(shape.curve.fq.one), exponent) is None:
            return None

        def claim(q: Value, line: Value) -> Claim:
            return Claim(shape.vertical_conditions(form.coefficients(line), q["x"], exponent))

        name = "miller_vertical" if exponent > 0 else "miller_over_vertical"
        summary = f"out = {'' if exponent > 0 else '1 / '}the vertical through q"

        @formula(UNIT, summary, self.base, name=name, claim=claim)
        def vertical(q: Value) -> Value:
            return form.hold(shape.vertical(q["x"], exponent) or ())

        return vertical

    @cached_property
    def store(self) -> Function | None:
        """What turns a step's line into a prepared one, if they differ."""
        if self.direct == self.stored:
            return None

        def claim(line: Value, out: Value) -> Claim:
            first, *rest = line.parts
            return Claim(
                [a * first - b for a, b in zip(out.parts, rest, strict=True)], unless=[first]
            )

        summary = "out = the line, divided by its first coefficient"

        @formula(UNIT, summary, self.direct.line, claim=claim)
        def miller_line_store(line: Value) -> Value:
            return self.stored.hold(line.parts)

        return miller_line_store

    @cached_property
    def square(self) -> Function:
        """What squares the loop's value, perhaps up to a factor that does not matter."""
        kind, toom = accumulator_type(self.shape), self.direct.toom
        if isinstance(kind, Record):

            def claim(f: Value, out: Value) -> Claim:
                return Claim([out[name] - f[name] * f[name] for name, _ in kind.members])

            @formula(UNIT, "out = f^2", kind, claim=claim)
            def miller_fraction_sqr(f: Value) -> Value:
                return join(kind, [part.sqr() for part in f.parts])

            return miller_fraction_sqr
        plain = tower.square(kind)
        if toom is None:
            return plain
        return toom.faster(
            plain, "miller_sqr", "f^2", {"f": kind}, lambda f: (f, f), lambda f: f * f
        )

    @cached_property
    def divide(self) -> Function | None:
        """What turns the loop's fraction into an element, if it keeps a fraction."""
        kind = accumulator_type(self.shape)
        if not isinstance(kind, Record):
            return None

        def claim(f: Value, out: Value) -> Claim:
            return Claim([out * f["denominator"] - f["numerator"]], unless=[f["denominator"]])

        @formula(UNIT, "out = numerator / denominator", kind, claim=claim)
        def miller_fraction_value(f: Value) -> Value:
            return f["numerator"] * f["denominator"].inv()

        return miller_fraction_value

    def _results(self, step: LineStep) -> Sequence[Value]:
        return join(self.point, step.point), self.direct.hold(self.shape.line(self.system, step))

    def _fractions(self, point: Value) -> FractionPoint:
        i, j = self.system.weights
        under_x, extra = (self.system.denominator(point.parts, weight) for weight in (i, j - i))
        return FractionPoint(point["x"], point["y"], under_x, extra)

    def _equation(self, point: Value) -> Value:
        """The twist's equation, with denominators cleared by the least power of z."""
        system, (i, j) = self.system, self.system.weights
        x, y, top = point["x"], point["y"], max(3 * i, 2 * j)
        terms = (y.sqr(), 2 * j), (x.sqr() * x, 3 * i), (x, i), (constant(x.field.one), 0)
        yy, xxx, x, one = (t * system.denominator(point.parts, top - weight) for t, weight in terms)
        return xxx + times(x, constant(system.a)) + times(one, constant(system.b)) - yy

    def _scales(self, out: Value, line: Value) -> list[Value]:
        """A step's conditions are homogeneous, so they would also hold if these were zero."""
        return [self._fractions(out).under_y, *self.shape.scales(self.direct.coefficients(line))]

    def _sum_conditions(
        self, one: FractionPoint, two: FractionPoint, out: Value, line: Value
    ) -> list[Value]:
        """The chord-and-tangent law: x3 = slope^2 - x1 - x2 and y3 = slope (x1 - x3) - y1."""
        total, coefficients = self._fractions(out), self.direct.coefficients(line)
        run, rise = coefficients[:2]
        both = one.under_x * two.under_x
        xs = (one.x * two.under_x + two.x * one.under_x) * total.under_x + total.x * both
        return [
            run.sqr() * xs - rise.sqr() * (both * total.under_x),
            one.form(-rise, run) * total.under_y + total.form(rise, run) * one.under_y,
            *self.shape.conditions(coefficients, total),
        ]

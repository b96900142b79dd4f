"""Affine additions that share one inversion, by Montgomery's trick.

A pair of points has the slope rise / run. Going forward, `product` gathers the runs, and each pair
keeps its rise times the product so far: its share. Going back, `inverse` is the inverse of the
product up to and with this pair, so that the slope is share * inverse.
"""

from pairsmith.formulas.points import claims
from pairsmith.formulas.points.law import GroupLaw
from pairsmith.ir.trace import Function, formula
from pairsmith.ir.value import Value, constant, join, select
from pairsmith.memo import memoized

_SUM = "out", "next"


@memoized
def batched_addition(law: GroupLaw) -> tuple[Function, ...]:
    field, affine, unit = law.field, law.affine, law.unit("pairs")
    given, gathered = (affine, affine, field), ("share", "next")

    summary = "Takes the chord through a and b into a batch. Their x must differ"

    @formula(unit, summary, *given, outputs=gathered, claim=claims.chord_start)
    def chord_start(a: Value, b: Value, product: Value) -> tuple[Value, Value]:
        return (b["y"] - a["y"]) * product, (b["x"] - a["x"]) * product

    summary = "The same for any two points. The run is to - from, and is 1 if they cancel"
    outputs, claim = (*gathered, "from", "to", "cancel"), claims.line_start(law.curve.a)

    @formula(unit, summary, *given, outputs=outputs, claim=claim)
    def line_start(a: Value, b: Value, product: Value) -> tuple[Value, ...]:
        # Only products are tested and only terms selected, since a lazy difference is dear to tidy.
        (x1, y1), (x2, y2), zero, one = a.parts, b.parts, constant(field.zero), constant(field.one)
        chord, tangent = (
            ((x2 - x1) * product).named("chord"),
            ((y1 + y2) * product).named("tangent"),
        )
        same = chord.is_zero().named("same")
        cancel = same & tangent.is_zero()
        rise = select(same, law.tangent_rise(x1, one), y2) - select(same, zero, y1)
        following = select(same, select(cancel, product, tangent), chord)
        start = select(same, select(cancel, zero, -y1), x1)
        return rise * product, following, start, select(same, select(cancel, one, y2), x2), cancel

    summary = "out = a + the point at x on the pair's line. Its run, to - from, leaves the inverse"
    names, five = ("a", "x", "from", "to", "share", "inverse"), [field] * 5

    @formula(unit, summary, affine, *five, parameters=names, outputs=_SUM, claim=claims.line_finish)
    def line_finish(a: Value, x: Value, *rest: Value) -> tuple[Value, Value]:
        (x1, y1), (start, end, share, inverse) = a.parts, rest
        slope = (share * inverse).named("slope")
        following = inverse * (end - start)
        x3 = (slope.sqr() - x1 - x).named("x3")
        return join(affine, [x3, slope * (x1 - x3) - y1]), following

    return chord_start, line_start, line_finish

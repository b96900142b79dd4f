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


@memoized
def batched_addition(law: GroupLaw) -> tuple[Function, ...]:
    field, affine, unit = law.field, law.affine, law.unit("pairs")
    given, gathered = (affine, affine, field), ("share", "next")

    summary = "Takes the chord through a and b into a batch. Their x must differ"

    @formula(unit, summary, *given, outputs=gathered, claim=claims.chord_start)
    def chord_start(a: Value, b: Value, product: Value) -> tuple[Value, Value]:
        return (b["y"] - a["y"]) * product, (b["x"] - a["x"]) * product

    summary = "The same for any two points. The run is far - a.x, and is 1 if they cancel"
    claim = claims.line_start(law.curve.a)

    @formula(unit, summary, *given, outputs=(*gathered, "far", "cancel"), claim=claim)
    def line_start(a: Value, b: Value, product: Value) -> tuple[Value, ...]:
        (x1, y1), (x2, y2), one = a.parts, b.parts, constant(field.one)
        run, height = (x2 - x1).named("run"), (y1 + y2).named("height")
        same = run.is_zero().named("same")
        cancel = same & height.is_zero()
        run = select(same, select(cancel, one, height), run).named("run")
        rise = select(same, law.tangent_rise(x1, one), y2 - y1).named("rise")
        return rise * product, run * product, x1 + run, cancel

    summary = "out = a + the point at x on the pair's line. Its run, far - a.x, leaves the inverse"
    types, outputs = (affine, *[field] * 4), ("out", "next")

    @formula(unit, summary, *types, outputs=outputs, claim=claims.line_finish)
    def line_finish(
        a: Value, x: Value, far: Value, share: Value, inverse: Value
    ) -> tuple[Value, Value]:
        x1, y1 = a.parts
        slope = (share * inverse).named("slope")
        following = inverse * (far - x1)
        x3 = (slope.sqr() - x1 - x).named("x3")
        return join(affine, [x3, slope * (x1 - x3) - y1]), following

    return chord_start, line_start, line_finish

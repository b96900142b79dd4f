"""The simplified SWU map and the isogeny that follows it, with no inversion.

The two points of a hash are added before the isogeny, which is then evaluated only once.
"""

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.curve.hashing.suite import Coefficients, exceptional_z
from pairsmith.curve.model import Group
from pairsmith.formulas.maps.candidates import cubic, map_constant, map_unit
from pairsmith.formulas.points.law import point_type
from pairsmith.formulas.roots import Roots, exact_root, non_square
from pairsmith.ir.trace import Function, formula
from pairsmith.ir.value import Value, constant, join, select

_FRACTIONS = ("x_num", "x_den", "y_num", "y_den")


def _domain(to: Group) -> EllipticCurve:
    """The curve that the map lands on."""
    isogeny = to.suite.isogeny
    return EllipticCurve(to.field, isogeny.a, isogeny.b) if isogeny else to.curve


def sswu(to: Group, roots: Roots) -> Function:
    e, z = _domain(to), to.suite.z
    assert z is not None
    summary = "The point (num/den, y) for u, up to the sign of y"
    source = "simplified SWU, RFC 9380 section 6.6.2"

    @formula(map_unit(to), summary, e.field, outputs=("num", "den", "y"), source=source)
    def sswu(u: Value) -> tuple[Value, Value, Value]:
        ratio = (u.sqr() * map_constant(to, "z", z)).named("ratio")
        total = (ratio.sqr() + ratio).named("total")
        num = ((total + 1) * map_constant(to, "b", e.b)).named("first")
        spare = exceptional_z(e, z)
        fallback = map_constant(to, "z" if spare == z else "exceptional_z", spare)
        den = select(total.is_zero(), fallback, -total) * map_constant(to, "a", e.a)
        top, bottom = cubic(to, e, num, den)
        root, is_square = roots.inverse_root.call(top * bottom)
        y = (top * root.named("root")).named("first_y")
        # The cubic at the second x is ratio^3 times that at the first.
        fix = constant(exact_root(z * non_square(e.field)), f"{to.name}_map_root_fix")
        return select(is_square, num, num * ratio), den, select(is_square, y, y * ratio * u * fix)

    return sswu


def domain_sum(to: Group) -> Function:
    """The complete addition on the isogenous curve, of points as `sswu` gives them."""
    e, source = _domain(to), "chord and tangent"
    summary = "The sum of two points of the isogenous curve. The identity has x_den = 0"

    @formula(map_unit(to), summary, *[e.field] * 6, name="sum", outputs=_FRACTIONS, source=source)
    def add(
        num1: Value, den1: Value, y1: Value, num2: Value, den2: Value, y2: Value
    ) -> list[Value]:
        den = (den1 * den2).named("den")
        x1, x2 = (num1 * den2).named("x1"), (num2 * den1).named("x2")
        run, rise = (x2 - x1).named("run"), (y2 - y1).named("rise")
        same = (run.is_zero() & rise.is_zero()).named("same")
        d1_2 = den1.sqr().named("d1_2")
        tangent = 3 * num1.sqr() + d1_2 * map_constant(to, "a", e.a)
        rise = select(same, tangent, rise * den).named("slope_num")
        run = select(same, 2 * (y1 * d1_2), run).named("slope_den")
        run2 = run.sqr().named("run2")
        x_num, x_den = rise.sqr() * den - (x1 + x2) * run2, run2 * den
        y_den = x_den * run
        return [x_num, x_den, rise * (x1 * run2 - x_num) - y1 * y_den, y_den]

    return add


def isogeny_image(to: Group) -> Function:
    isogeny, field = to.suite.isogeny, to.field
    assert isogeny is not None
    polynomials = {"x_num": isogeny.x_num, "y_num": isogeny.y_num, "kernel": isogeny.kernel}
    if not isogeny.has_odd_degree:
        polynomials["x_den"] = isogeny.x_den
    summary = "out = the image of (x_num/x_den, y_num/y_den). The kernel goes to the identity"

    @formula(map_unit(to), summary, *[field] * 4, name="isogeny")
    def image(x_num: Value, x_den: Value, y_num: Value, y_den: Value) -> Value:
        at = _homogeneous(polynomials, x_num, x_den, f"{to.name}_isogeny")
        scale = (x_den * y_den).named("scale")
        if isogeny.has_odd_degree:
            x, y, z = at["x_num"] * y_den, at["y_num"] * x_den, at["kernel"]
        else:
            z = (at["x_den"] * at["kernel"]).named("bottom")
            x, y = at["x_num"] * y_den * z * at["kernel"], at["y_num"] * x_den * z.sqr()
        return join(point_type(to), [x * scale, y * y_num * scale.sqr(), z * scale])

    return image


def _homogeneous(
    polynomials: dict[str, Coefficients], num: Value, den: Value, stem: str
) -> dict[str, Value]:
    """Each polynomial at num/den, times den^degree. One running power of den serves them all."""
    values = {
        name: constant(polynomial[-1], f"{stem}_{name}_{len(polynomial) - 1}")
        for name, polynomial in polynomials.items()
    }
    power = den
    for step in range(1, max(map(len, polynomials.values()))):
        for name, polynomial in polynomials.items():
            if (degree := len(polynomial) - 1 - step) >= 0:
                term = power * constant(polynomial[degree], f"{stem}_{name}_{degree}")
                values[name] = values[name] * num + term
        power = power * den
    return {name: value.named(f"at_{name}") for name, value in values.items()}

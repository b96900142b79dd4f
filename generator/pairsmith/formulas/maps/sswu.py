"""The simplified SWU map and the isogeny that follows it, with no inversion.

The two points of a hash are added before the isogeny, which is then evaluated only once.
"""

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.curve.hashing.suite import Coefficients
from pairsmith.curve.model import Group
from pairsmith.formulas.maps.candidates import cubic
from pairsmith.formulas.points.law import point_type
from pairsmith.formulas.roots import Roots, exact_root, non_square
from pairsmith.ir.trace import Function, Value, constant, join, select, trace

_FRACTIONS = ("x_num", "x_den", "y_num", "y_den")


def _domain(to: Group) -> EllipticCurve:
    isogeny = to.suite.isogeny
    return EllipticCurve(to.field, isogeny.a, isogeny.b) if isogeny else to.curve


def sswu(to: Group, roots: Roots) -> Function:
    e, z, stem = _domain(to), to.suite.z, f"{to.name}_map"
    assert z is not None

    def formula(u: Value) -> tuple[Value, Value, Value]:
        ratio = (u.sqr() * constant(z, f"{stem}_z")).named("ratio")
        total = (ratio.sqr() + ratio).named("total")
        num = ((total + 1) * constant(e.b, f"{stem}_b")).named("first")
        den = select(total.is_zero(), constant(z, f"{stem}_z"), -total) * constant(e.a, f"{stem}_a")
        top, bottom = cubic(e, num, den, to.name)
        root, is_square = roots.inverse_root.call(top * bottom)
        y = (top * root.named("root")).named("first_y")
        # The cubic at the second x is ratio^3 times that at the first.
        fix = constant(exact_root(z * non_square(e.field)), f"{stem}_root_fix")
        return select(is_square, num, num * ratio), den, select(is_square, y, y * ratio * u * fix)

    return trace(
        f"{stem}_sswu",
        formula,
        {"u": e.field},
        unit=f"{to.name}_map",
        outputs=("num", "den", "y"),
        summary="The point (num/den, y) for u, up to the sign of y",
        source="simplified SWU, RFC 9380 section 6.6.2",
    )


def domain_sum(to: Group) -> Function:
    e = _domain(to)

    def formula(n1: Value, d1: Value, y1: Value, n2: Value, d2: Value, y2: Value) -> list[Value]:
        den = (d1 * d2).named("den")
        x1, x2 = (n1 * d2).named("x1"), (n2 * d1).named("x2")
        run, rise = (x2 - x1).named("run"), (y2 - y1).named("rise")
        same = (run.is_zero() & rise.is_zero()).named("same")
        d1_2 = d1.sqr().named("d1_2")
        tangent = 3 * n1.sqr() + d1_2 * constant(e.a, f"{to.name}_map_a")
        rise = select(same, tangent, rise * den).named("slope_num")
        run = select(same, 2 * (y1 * d1_2), run).named("slope_den")
        run2 = run.sqr().named("run2")
        x_num, x_den = rise.sqr() * den - (x1 + x2) * run2, run2 * den
        y_den = x_den * run
        return [x_num, x_den, rise * (x1 * run2 - x_num) - y1 * y_den, y_den]

    return trace(
        f"{to.name}_map_sum",
        formula,
        dict.fromkeys(("num1", "den1", "y1", "num2", "den2", "y2"), e.field),
        unit=f"{to.name}_map",
        outputs=_FRACTIONS,
        summary="The sum of two points of the isogenous curve. The identity has x_den = 0",
        source="chord and tangent",
    )


def isogeny_image(to: Group) -> Function:
    isogeny, field = to.suite.isogeny, to.field
    assert isogeny is not None
    polynomials = {"x_num": isogeny.x_num, "y_num": isogeny.y_num, "kernel": isogeny.kernel}
    if not isogeny.has_odd_degree:
        polynomials["x_den"] = isogeny.x_den

    def formula(num: Value, den: Value, y_num: Value, y_den: Value) -> Value:
        at = _homogeneous(polynomials, num, den, f"{to.name}_isogeny")
        scale = (den * y_den).named("scale")
        if isogeny.has_odd_degree:
            x, y, z = at["x_num"] * y_den, at["y_num"] * den, at["kernel"]
        else:
            z = (at["x_den"] * at["kernel"]).named("bottom")
            x, y = at["x_num"] * y_den * z * at["kernel"], at["y_num"] * den * z.sqr()
        return join(point_type(to), [x * scale, y * y_num * scale.sqr(), z * scale])

    return trace(
        f"{to.name}_map_isogeny",
        formula,
        dict.fromkeys(_FRACTIONS, field),
        unit=f"{to.name}_map",
        summary="out = the image of (x_num/x_den, y_num/y_den). The kernel goes to the identity",
    )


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

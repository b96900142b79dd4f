"""The maps that offer three candidates for x, one of which always lies on the curve.

Each gives its candidates over one denominator, in order of preference. The C picks one by two
Legendre symbols, takes one root, and never inverts.
"""

from collections.abc import Callable

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.curve.hashing.suite import root_of_minus_three
from pairsmith.curve.model import Group
from pairsmith.formulas.points.law import point_type
from pairsmith.formulas.roots import Roots, exact_root
from pairsmith.ir.trace import Function, Value, constant, join, select, trace

Candidates = tuple[Value, Value, Value, Value]


def candidates(to: Group) -> Function:
    formula, source = _MAPS[to.suite.map]
    names = ("t1", "t2") if to.suite.takes_two_elements else ("u",)
    return trace(
        f"{to.name}_map_candidates",
        lambda *elements: formula(to, *elements),
        dict.fromkeys(names, to.field),
        unit=f"{to.name}_map",
        outputs=("first", "second", "third", "den"),
        summary="Three numerators over den, one of which is the x of a point unless den is 0",
        source=source,
    )


def witness(to: Group) -> Function:
    return trace(
        f"{to.name}_map_witness",
        lambda num, den: cubic(to.curve, num, den, to.name)[0] * den,
        {"num": to.field, "den": to.field},
        unit=f"{to.name}_map",
        summary="out is a square just when num/den is the x of a point",
    )


def ordinate(to: Group, roots: Roots) -> Function:
    def formula(num: Value, den: Value) -> Value:
        top, bottom = cubic(to.curve, num, den, to.name)
        return top * roots.inverse_root.call(top * bottom)[0].named("root")

    return trace(
        f"{to.name}_map_ordinate",
        formula,
        {"num": to.field, "den": to.field},
        unit=f"{to.name}_map",
        summary="out is the y of a point whose x is num/den",
    )


def placement(to: Group) -> Function:
    def formula(num: Value, den: Value, y: Value) -> Value:
        return join(point_type(to), [num * den, y * (den.sqr() * den), den])

    return trace(
        f"{to.name}_map_place",
        formula,
        dict.fromkeys(("num", "den", "y"), to.field),
        unit=f"{to.name}_map",
        summary="out = (num/den, y), or the identity if den is 0",
    )


def cubic(e: EllipticCurve, num: Value, den: Value, stem: str) -> tuple[Value, Value]:
    """x^3 + a x + b at x = num/den, as a numerator and a denominator."""
    den2 = den.sqr().named("den2")
    den3 = (den2 * den).named("den3")
    a, b = constant(e.a, f"{stem}_map_a"), constant(e.b, f"{stem}_map_b")
    return ((num.sqr() + den2 * a) * num + den3 * b).named("cubic"), den3


def _svdw(to: Group, u: Value) -> Candidates:
    e, z = to.curve, to.suite.z
    assert z is not None
    value, slope = e.y_squared(z), 3 * z * z + 4 * e.a
    c1, c2, c3, c4 = (
        constant(element, f"{to.name}_map_c{i}")
        for i, element in enumerate(
            (value, -z / 2, exact_root(-value * slope), -4 * value / slope), start=1
        )
    )
    zero, one = constant(e.field.zero), constant(e.field.one)
    scaled = (u.sqr() * c1).named("scaled")
    plus, minus = (1 + scaled).named("plus"), (1 - scaled).named("minus")
    minus2 = minus.sqr().named("minus2")
    den = plus * minus2
    # The RFC takes the inverse of zero to be zero, which leaves -z/2 and z.
    exceptional = den.is_zero().named("exceptional")
    den = select(exceptional, one, den)
    offset = select(exceptional, zero, u * minus2 * c3).named("offset")
    excess = select(exceptional, zero, plus.sqr() * plus * c4).named("excess")
    middle = (den * c2).named("middle")
    return middle - offset, middle + offset, excess - 2 * middle, den


def _swiftec(to: Group, t1: Value, t2: Value) -> Candidates:
    tau = constant(root_of_minus_three(to.field), f"{to.name}_map_tau")
    t1_2, t2_2 = t1.sqr().named("t1_2"), t2.sqr().named("t2_2")
    value = (t1_2 * t1 + constant(to.curve.b, f"{to.name}_map_b")).named("value")
    total = (value + t2_2).named("total")
    scale = (-3 * (t1_2 * t2_2)).named("scale")
    common = (scale * t1).named("common")
    middle = (common * total).named("middle")
    offset = (common * (value - t2_2) * tau).named("offset")
    first = 2 * (middle + total.sqr() * total)
    return first, -offset - middle, offset - middle, 2 * (total * scale)


def _koshelev(to: Group, t: Value, t2: Value) -> Candidates:
    root = root_of_minus_three(to.field)
    tau = constant(24 * root, f"{to.name}_map_tau")
    omega = constant((root - 1) / 2, f"{to.name}_map_omega")
    a4 = constant(4 * to.curve.a, f"{to.name}_map_4a")
    a64 = constant(64 * to.curve.a**3, f"{to.name}_map_64a3")
    b = constant(to.curve.b, f"{to.name}_map_b")

    square = t.sqr().named("square")
    scaled_cube = (square * t * tau).named("scaled_cube")
    t2_2 = t2.sqr().named("t2_2")
    mixed = (scaled_cube * t2_2).named("mixed")
    base = (square.sqr() * square + scaled_cube * b + a64).named("base")
    rotated = (square * omega).named("rotated")
    ends = (base * a4).named("ends")
    ends_rotated = (ends * omega).named("ends_rotated")
    shared = (base * square + mixed * a4).named("shared")
    turned = (ends_rotated + rotated * mixed).named("turned")
    # The two numerators differ in omega against omega^2 = -1 - omega.
    n2 = (shared + turned).named("n2")
    n1 = (shared - turned - ends - square * mixed).named("n1")
    tail = (3 * (square * (square + a4) * a4)).named("tail")
    n3 = (base.sqr() + mixed * (mixed + tail + 3 * (scaled_cube * b) - base)).named("n3")
    d2 = ((base + mixed) * t * constant(3 - root, f"{to.name}_map_scale") * -1).named("d2")
    d3 = (-432 * (((square - a4) * square).sqr() * t2_2)).named("d3")
    return n3 * d2, n2 * d3, n1 * omega * d3, d2 * d3


_MAPS: dict[str, tuple[Callable[..., Candidates], str]] = {
    "svdw": (_svdw, "Shallue-van de Woestijne, RFC 9380 section 6.6.1"),
    "swiftec": (_swiftec, "Chavez-Saab, Rodriguez-Henriquez and Tibouchi, SwiftEC"),
    "koshelev": (_koshelev, "Koshelev's form of SwiftEC"),
}

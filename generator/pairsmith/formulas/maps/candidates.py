"""The maps that offer three candidates for x, one of which always lies on the curve.

Each gives its candidates over one denominator, in order of preference. The C picks one by two
Legendre symbols, takes one root, and never inverts.
"""

from collections.abc import Callable
from functools import partial

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.algebra.field import Element
from pairsmith.curve.hashing.suite import has_exceptional_point, root_of_minus_three
from pairsmith.curve.model import Group
from pairsmith.formulas.points.law import point_type
from pairsmith.formulas.roots import Roots, exact_root
from pairsmith.ir.trace import Function, Unit, formula
from pairsmith.ir.value import Value, constant, join, select

Candidates = tuple[Value, Value, Value, Value]


def map_unit(to: Group) -> Unit:
    return Unit(f"{to.name}_map", f"{to.name}_map_")


def map_constant(to: Group, name: str, element: Element) -> Value:
    """A constant of the group's map. Its a and b are those of the curve that the map lands on."""
    return constant(element, f"{to.name}_map_{name}", f"map_{name}")


def candidates(to: Group) -> Function:
    body, source = _MAPS[to.suite.map]
    summary = "Three numerators over den, one of which is the x of a point unless den is 0"
    types = [to.field] * (2 if to.suite.takes_two_elements else 1)
    outputs = "first", "second", "third", "den"
    traced = formula(
        map_unit(to), summary, *types, name="candidates", outputs=outputs, source=source
    )
    return traced(partial(body, to))


def witness(to: Group) -> Function:
    summary = "out is a square just when num/den is the x of a point"

    @formula(map_unit(to), summary, to.field, to.field)
    def witness(num: Value, den: Value) -> Value:
        return cubic(to, to.curve, num, den)[0] * den

    return witness


def ordinate(to: Group, roots: Roots) -> Function:
    @formula(map_unit(to), "out is the y of a point whose x is num/den", to.field, to.field)
    def ordinate(num: Value, den: Value) -> Value:
        top, bottom = cubic(to, to.curve, num, den)
        return top * roots.inverse_root.call(top * bottom)[0].named("root")

    return ordinate


def placement(to: Group) -> Function:
    @formula(map_unit(to), "out = (num/den, y), or the identity if den is 0", *[to.field] * 3)
    def place(num: Value, den: Value, y: Value) -> Value:
        return join(point_type(to), [num * den, y * (den.sqr() * den), den])

    return place


def cubic(to: Group, e: EllipticCurve, num: Value, den: Value) -> tuple[Value, Value]:
    """x^3 + a x + b at x = num/den, as a numerator and a denominator."""
    den2 = den.sqr().named("den2")
    den3 = (den2 * den).named("den3")
    a, b = map_constant(to, "a", e.a), map_constant(to, "b", e.b)
    return ((num.sqr() + den2 * a) * num + den3 * b).named("cubic"), den3


def _svdw(to: Group, u: Value) -> Candidates:
    """The Shallue-van de Woestijne map, which suits any curve. c1 to c4 are those of the RFC."""
    e, z = to.curve, to.suite.z
    assert z is not None
    value, slope = e.y_squared(z), 3 * z * z + 4 * e.a
    elements = value, -z / 2, exact_root(-value * slope), -4 * value / slope
    c1, c2, c3, c4 = (map_constant(to, f"c{i}", c) for i, c in enumerate(elements, start=1))
    zero, one = constant(e.field.zero), constant(e.field.one)
    scaled = (u.sqr() * c1).named("scaled")
    plus, minus = (1 + scaled).named("plus"), (1 - scaled).named("minus")
    minus2 = minus.sqr().named("minus2")
    den = plus * minus2
    # The RFC takes the inverse of zero to be zero, which leaves -z/2 and z.
    exceptional = den.is_zero().named("exceptional")
    den = select(exceptional, one, den)
    offset = select(exceptional, zero, u * minus2 * c3).named("offset")
    otherwise = zero if has_exceptional_point(e, z) else c4
    excess = select(exceptional, otherwise, plus.sqr() * plus * c4).named("excess")
    middle = (den * c2).named("middle")
    return middle - offset, middle + offset, excess - 2 * middle, den


def _swiftec(to: Group, t1: Value, t2: Value) -> Candidates:
    """SwiftEC for a = 0, where tau^2 = -3. One call on two elements gives a whole hash."""
    tau = map_constant(to, "tau", root_of_minus_three(to.field))
    t1_2, t2_2 = t1.sqr().named("t1_2"), t2.sqr().named("t2_2")
    value = (t1_2 * t1 + map_constant(to, "b", to.curve.b)).named("value")
    total = (value + t2_2).named("total")
    scale = (-3 * (t1_2 * t2_2)).named("scale")
    common = (scale * t1).named("common")
    middle = (common * total).named("middle")
    offset = (common * (value - t2_2) * tau).named("offset")
    first = 2 * (middle + total.sqr() * total)
    return first, -offset - middle, offset - middle, 2 * (total * scale)


def _koshelev(to: Group, t1: Value, t2: Value) -> Candidates:
    """SwiftEC for any a, where omega is a cube root of unity."""
    root = root_of_minus_three(to.field)
    tau = map_constant(to, "tau", 24 * root)
    omega = map_constant(to, "omega", (root - 1) / 2)
    a4 = map_constant(to, "4a", 4 * to.curve.a)
    a64 = map_constant(to, "64a3", 64 * to.curve.a**3)
    b = map_constant(to, "b", to.curve.b)

    square = t1.sqr().named("square")
    scaled_cube = (square * t1 * tau).named("scaled_cube")
    t2_2 = t2.sqr().named("t2_2")
    mixed = (scaled_cube * t2_2).named("mixed")
    base = (square.sqr() * square + scaled_cube * b + a64).named("base")
    rotated = (square * omega).named("rotated")
    ends = (base * a4).named("ends")
    ends_rotated = (ends * omega).named("ends_rotated")
    shared = (base * square + mixed * a4).named("shared")
    rotation = (ends_rotated + rotated * mixed).named("rotation")
    # The two numerators differ in omega against omega^2 = -1 - omega.
    n2 = (shared + rotation).named("n2")
    n1 = (shared - rotation - ends - square * mixed).named("n1")
    tail = (3 * (square * (square + a4) * a4)).named("tail")
    n3 = (base.sqr() + mixed * (mixed + tail + 3 * (scaled_cube * b) - base)).named("n3")
    d2 = ((base + mixed) * t1 * map_constant(to, "scale", 3 - root) * -1).named("d2")
    d3 = (-432 * (((square - a4) * square).sqr() * t2_2)).named("d3")
    return n3 * d2, n2 * d3, n1 * omega * d3, d2 * d3


_MAPS: dict[str, tuple[Callable[..., Candidates], str]] = {
    "svdw": (_svdw, "Shallue-van de Woestijne, RFC 9380 section 6.6.1"),
    "swiftec": (_swiftec, "Chavez-Saab, Rodriguez-Henriquez and Tibouchi, SwiftEC"),
    "koshelev": (_koshelev, "Koshelev's form of SwiftEC"),
}

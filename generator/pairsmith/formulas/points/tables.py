"""Tables of odd multiples that share one z, and the endomorphism on their entries."""

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.printing import monomial
from pairsmith.curve.endomorphism import Endomorphism
from pairsmith.curve.generators import first_generator
from pairsmith.curve.two_isogeny import TwoIsogeny
from pairsmith.formulas.points import claims
from pairsmith.formulas.points.law import GroupLaw, stretch
from pairsmith.ir.trace import Function, formula
from pairsmith.ir.types import Record
from pairsmith.ir.value import Value, constant, join
from pairsmith.memo import memoized, memoized_in

_MELONI = "Meloni, New point addition formulae for ECC applications"


@memoized
def rescale(law: GroupLaw) -> Function:
    summary = "The x and y of the same point once its z has been multiplied by factor"

    @formula(law.unit(), summary, law.affine, law.field, claim=claims.rescaled)
    def rescale(a: Value, factor: Value) -> Value:
        return join(law.affine, stretch(a, factor))

    return rescale


@memoized
def table_start(law: GroupLaw) -> Function:
    outputs, claim = ("first", "twice", "z"), claims.table_start(law.curve.a)

    @formula(law.unit(), "a and 2a, with the same z", law.point, outputs=outputs, claim=claim)
    def table_start(a: Value) -> tuple[Value, Value, Value]:
        x, y, z = law.double(a).parts
        first = rescale(law)(join(law.affine, a.parts[:2]), 2 * a["y"])
        return first, join(law.affine, [x, y]), z

    return table_start


@memoized
def table_step(law: GroupLaw) -> Function:
    """The co-Z addition, which makes each odd multiple from the one before."""
    summary = "For distinct a and b with the same z: their sum and a again, both with z times ratio"
    types, outputs = (law.affine, law.affine), ("sum", "again", "ratio")

    @formula(law.unit(), summary, *types, outputs=outputs, source=_MELONI, claim=claims.table_step)
    def table_step(a: Value, b: Value) -> tuple[Value, Value, Value]:
        (x1, y1), (x2, y2) = a.parts, b.parts
        run, rise = (x2 - x1).named("run"), (y2 - y1).named("rise")
        run2 = run.sqr().named("run2")
        u1, u2 = (x1 * run2).named("u1"), (x2 * run2).named("u2")
        s1 = (y1 * (u2 - u1)).named("s1")
        x3 = (rise.sqr() - u1 - u2).named("x3")
        return join(law.affine, [x3, rise * (u1 - x3) - s1]), join(law.affine, [u1, s1]), run

    return table_step


def are_affine(law: GroupLaw) -> bool:
    """Whether the z of every table is made 1, by an inversion."""
    return bool(law.curve.a) or law.field.degree > 2


@memoized
def table_factor(law: GroupLaw) -> Function | None:
    """A factor for the table's z, after which its entries can be added as if they were affine.

    They are affine on the curve with a z^4 and b z^6. No formula reads b, so for a = 0 any z will
    do that the endomorphism leaves alone: any z of Fp. None means that z is one such already.
    """
    if not law.curve.a and law.field.degree == 1:
        return None

    by_inverse = are_affine(law)
    promise = "is 1" if by_inverse else "lies in Fp"
    summary = f"A factor for which product = z * factor {promise}, or 0 if z is 0"
    claim = claims.table_factor(by_inverse)

    @formula(law.unit(), summary, law.field, outputs=("factor", "product"), claim=claim)
    def table_factor(z: Value) -> tuple[Value, Value]:
        factor = z.inv() if by_inverse else z.frobenius()
        return factor, z * factor

    return table_factor


@memoized
def _subgroup_point(action: Endomorphism) -> Point:
    return first_generator(action.curve, action.ring.norm_of(action.annihilator) // action.r)


@memoized_in(lambda _, action, *__: action)
def image(law: GroupLaw, action: Endomorphism, power: int, kind: Record) -> Function:
    """The endomorphism's `power`-th iterate, on Jacobian or on affine points."""
    name = f"{action.name}{power}"
    stem = kind.name.removeprefix(f"{law.group.name}_")
    if action.twist_scale is None:
        point = _subgroup_point(action)
        claim = claims.automorphism(point, pow(action.eigenvalue, power, action.r) * point)
    else:
        claim = claims.twisted_frobenius(action.twist_scale, power)
    summary = f"out = {monomial(action.name, power)}(a)"

    @formula(law.unit(), summary, kind, name=f"{stem}_{name}", claim=claim)
    def iterate(a: Value) -> Value:
        x, y, *z = (part.frobenius(power) for part in a.parts)
        x_factor, y_factor = action.factors(power)
        x *= constant(x_factor, f"{law.group.name}_{name}_x")
        y *= constant(y_factor, f"{law.group.name}_{name}_y")
        return join(kind, [x, y, *z])

    return iterate


def isogeny_image(law: GroupLaw, phi: TwoIsogeny) -> Function:
    """It does not keep z, so it is applied to a table's base and not to its entries."""
    summary, stem = "out = phi(a), for the endomorphism of degree 2", f"{law.group.name}_phi"

    @formula(law.unit(), summary, law.point, claim=claims.isogeny(law.curve, phi))
    def point_phi(a: Value) -> Value:
        x, y, z = a.parts
        zz = z.sqr().named("zz")
        d = (x - zz * constant(phi.x0, f"{stem}_x0")).named("d")
        vzzzz = (zz.sqr() * constant(phi.v, f"{stem}_v")).named("vzzzz")
        x3 = (x * d + vzzzz) * d * constant(phi.scale**2, f"{stem}_x")
        y3 = y * (d.sqr() - vzzzz) * d * constant(phi.scale**3, f"{stem}_y")
        return join(law.point, [x3, y3, z * d])

    return point_phi

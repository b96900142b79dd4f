"""The traced maps against the plain reference, on every input of small fields."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.hashing.expander import SHA256
from pairsmith.curve.hashing.reference import map_to_curve
from pairsmith.curve.hashing.suite import Isogeny, SuiteError, hash_suite
from pairsmith.formulas.maps import candidates as maps
from pairsmith.formulas.maps import sswu as maps_sswu
from pairsmith.plan.roots import plan_roots
from pairsmith.profile import FAST
from support.evaluate import evaluate

F37, F103 = Field.prime(37), Field.prime(103)
F121 = Field.prime(11).extend("u", [1, 0])


def group_on(e: EllipticCurve, suite) -> SimpleNamespace:
    """All that the maps ask of a group: these small curves have no pairing."""
    return SimpleNamespace(name="g1", curve=e, field=e.field, suite=suite)


def elements(field: Field) -> list[Element]:
    return [field(coefficients) for coefficients in product(range(field.p), repeat=field.degree)]


def affine(e: EllipticCurve, jacobian: tuple[Element, ...]) -> Point:
    x, y, z = jacobian
    return e.point(x / z**2, y / z**3) if z else e.identity


def up_to_sign(point: Point) -> set[Point]:
    return {point, -point}


@pytest.mark.parametrize(
    ("name", "field", "a", "b"),
    [
        ("svdw", F103, 0, 5),
        ("svdw", F37, 2, 0),
        ("svdw", F121, 3, [1, 1]),
        ("swiftec", F37, 0, 3),
        ("swiftec", F121, 0, [2, 1]),
        ("koshelev", F37, 2, 0),
        ("koshelev", F37, 5, 7),
        ("koshelev", F121, [1, 2], 0),
    ],
)
def test_three_candidates(name: str, field: Field, a: int, b: int) -> None:
    e = EllipticCurve(field, a, b)
    to = group_on(e, hash_suite(e, 7, SHA256, map=name))
    candidates, witness = maps.candidates(to), maps.witness(to)
    ordinate, placement = maps.ordinate(to, plan_roots(to.field, FAST)), maps.placement(to)
    inputs = list(product(elements(field), repeat=len(candidates.inputs)))
    for given in Random(1).sample(inputs, min(len(inputs), 1400 // field.degree**2)):
        *numerators, den = evaluate(candidates, *given)
        num = next(num for num in numerators if evaluate(witness, num, den).is_square())
        point = affine(e, evaluate(placement, num, den, evaluate(ordinate, num, den)))
        assert point in up_to_sign(map_to_curve(e, to.suite, given))


@pytest.mark.parametrize("field", [F37, F103, F121])
def test_sswu_without_an_isogeny(field: Field) -> None:
    e = EllipticCurve(field, 3, 5)
    to = group_on(e, hash_suite(e, 7, SHA256, map="sswu"))
    sswu, placement = maps_sswu.sswu(to, plan_roots(to.field, FAST)), maps.placement(to)
    for u in elements(field):
        point = affine(e, evaluate(placement, *evaluate(sswu, u)))
        assert point in up_to_sign(map_to_curve(e, to.suite, [u]))


def velu(x0: int, a: int, b: int) -> tuple[EllipticCurve, Isogeny]:
    """The isogeny of degree 2 or 3 whose kernel has this x, by Velu's formulas."""
    domain, x = EllipticCurve(F37, a, b), F37(x0)
    u, one = 4 * domain.y_squared(x), F37.one
    v = (3 * x * x + a) * (2 if u else 1)
    codomain = EllipticCurve(F37, a - 5 * v, b - 7 * (u + x * v))
    square = (x * x, -2 * x, one)
    if not u:
        parts = (v, -x, one), (-x, one), (x * x - v, -2 * x, one), square
        return codomain, Isogeny(domain.a, domain.b, *parts)
    x_num = (u - v * x, x * x + v, -2 * x, one)
    y_num = (v * x - x**3 - 2 * u, 3 * x * x - v, -3 * x, one)
    cube = (-(x**3), 3 * x * x, -3 * x, one)
    return codomain, Isogeny(domain.a, domain.b, x_num, square, y_num, cube)


@pytest.mark.parametrize("degree", [2, 3])
def test_sum_then_isogeny_for_every_pair_of_points(degree: int) -> None:
    """This reaches doubling, opposite points, points of order 2 and the kernel."""
    domain, x = next(
        (e, point.x)
        for e in (EllipticCurve(F37, 2, b) for b in range(1, 37))
        for point in filter(None, map(e.lift_x, range(37)))
        if not e.is_singular and (point * degree).is_identity
    )
    e, isogeny = velu(int(x), 2, int(domain.b))
    to = group_on(e, hash_suite(e, 7, SHA256, isogeny=isogeny))
    add, image = maps_sswu.domain_sum(to), maps_sswu.isogeny_image(to)
    lifted = filter(None, map(domain.lift_x, range(37)))
    points = [signed for point in lifted for signed in (point, -point)]

    def expected(point: Point) -> Point:
        x_num, x_den, y_num, y_den = (
            sum((c * point.x**i for i, c in enumerate(polynomial)), F37.zero)
            for polynomial in (isogeny.x_num, isogeny.x_den, isogeny.y_num, isogeny.y_den)
        )
        return e.point(x_num / x_den, point.y * y_num / y_den) if x_den else e.identity

    for first, second in product(points, repeat=2):
        total = evaluate(add, first.x * 3, F37(3), first.y, second.x * 5, F37(5), second.y)
        assert affine(e, evaluate(image, *total)) == expected(first) + expected(second)


@pytest.mark.parametrize(
    ("field", "a", "b", "given", "key", "words"),
    [
        (F37, 0, 3, {"map": "sswu"}, "map", "isogeny"),
        (F37, 2, 3, {"map": "swiftec"}, "map", "a = 0"),
        (F37, 0, 3, {"map": "koshelev"}, "map", "non-zero a"),
        (Field.prime(11), 0, 3, {"map": "swiftec"}, "map", "square root of -3"),
        (F37, 0, 3, {"map": "elligator"}, "map", "one of"),
        (F37, 0, 3, {"z": F37.one}, "z", "no constant"),
        (F37, 3, 5, {"map": "sswu", "z": F37(4)}, "z", "a square"),
        (F37, 0, 3, {"field_bytes": 8}, "field_bytes", "between 17"),
        (F37, 0, 3, {"id": 'a"b'}, "id", "letters"),
        (F37, 0, 3, {"isogeny": velu(1, 2, 34)[1]}, "isogeny", "does not lead"),
    ],
)
def test_unusable_suites_are_refused(
    field: Field, a: int, b: int, given: dict[str, object], key: str, words: str
) -> None:
    with pytest.raises(SuiteError, match=words) as caught:
        hash_suite(EllipticCurve(field, a, b), 7, SHA256, **given)  # type: ignore[arg-type]
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("name", "field", "a", "b"),
    [("sswu", F37, 3, 5), ("sswu", Field.prime(43), 3, 5), ("svdw", Field.prime(47), 0, 5)],
)
def test_every_z_that_is_accepted_has_a_point_for_every_input(name, field, a, b):
    e, missed = EllipticCurve(field, a, b), set()
    roots = plan_roots(field, FAST)
    for z in elements(field):
        try:
            to = group_on(e, hash_suite(e, 7, SHA256, map=name, z=z))
        except SuiteError:
            continue
        missed |= {text[-2] for text in to.suite.missed}
        first = maps_sswu.sswu(to, roots) if name == "sswu" else maps.candidates(to)
        for u in elements(field):
            expected = map_to_curve(e, to.suite, [u])
            assert e.contains(expected.x, expected.y)
            if name == "sswu":
                num, den, y = evaluate(first, u)
                assert e.point(num / den, y) in up_to_sign(expected)
            else:
                *numerators, den = evaluate(first, u)
                assert next(x for n in numerators if e.lift_x(x := n / den)) == expected.x
    assert missed == ({"4"} if name == "svdw" else {"3", "4"} if field.p == 37 else {"2", "3", "4"})

"""The traced square roots, run on field elements and judged by squaring."""

from itertools import product
from random import Random

import pytest

from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.roots import absolute_norm, non_square
from pairsmith.plan.roots import plan_roots
from pairsmith.profile import Profile
from support.evaluate import evaluate

PROFILE = Profile(root_table_bytes=1024)
BLS12_377_SEED = 0x8508C00000000001
BLS12_377 = (BLS12_377_SEED - 1) ** 2 * (
    BLS12_377_SEED**4 - BLS12_377_SEED**2 + 1
) // 3 + BLS12_377_SEED


def tower(p: int, steps: tuple[int, ...], rng: Random) -> Field:
    """Random steps: some are binomials and some have a linear term."""
    field = Field.prime(p)
    for variable, step in zip("uvwz", steps, strict=False):
        while True:
            modulus = [field.random(rng), rng.choice([0, 1, field.random(rng)]), *[0] * (step - 2)]
            if modulus[0] and field.is_irreducible(modulus):
                break
        field = field.extend(variable, modulus)
    return field


def check_root(a: Element) -> None:
    field = a.field
    euler = a ** (field.order // 2) != -1
    root, is_square = evaluate(plan_roots(field, PROFILE).square_root, a)
    assert is_square == euler
    assert not euler or root * root == a
    y, _ = evaluate(plan_roots(field, PROFILE).inverse_root, a)
    assert not a or y * y * a * (1 if euler else non_square(field)) == 1
    if field.base:
        assert evaluate(absolute_norm(field), a) == a ** ((field.order - 1) // (field.p - 1))


@pytest.mark.parametrize(
    ("p", "steps"),
    [(3, ()), (5, ()), (7, ()), (13, ()), (97, ()), (257, ()), (7, (2,)), (13, (2,)), (5, (3,))],
)
def test_every_element_of_a_small_field(p: int, steps: tuple[int, ...]) -> None:
    field = tower(p, steps, Random(p))
    for coefficients in product(range(p), repeat=field.degree):
        check_root(field(coefficients))


@pytest.mark.parametrize("p", [1019, 12289, 2**61 - 1])
@pytest.mark.parametrize("steps", [(2,), (3,), (5,), (2, 2), (2, 3), (3, 2), (3, 3), (2, 2, 2)])
def test_every_shape_of_tower(p: int, steps: tuple[int, ...]) -> None:
    rng = Random(p)
    field = tower(p, steps, rng)
    for subfield in field.subfields:
        for a in (subfield.zero, subfield.generator, non_square(subfield), subfield.random(rng)):
            check_root(field(a))
            check_root(field(-a))


def test_real_non_square_has_a_root_in_the_quadratic_extension() -> None:
    fp = Field.prime(BLS12_377)
    assert not fp(5).is_square()
    root, is_square = evaluate(
        plan_roots(fp2 := fp.extend("u", [5, 0]), PROFILE).square_root, fp2(5)
    )
    assert is_square
    assert root * root == 5

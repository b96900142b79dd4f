"""The tower's formulas, run on field elements and priced."""

from random import Random

import pytest

from pairsmith.algebra.field import Field
from pairsmith.formulas.cost import price
from pairsmith.formulas.tower import operations as tower
from support.evaluate import evaluate

# 1 modulo each degree below, so that binomial steps exist.
SMOOTH = 17 * 4 * 3 * 5 * 7 * 11 * 13 * 19 * 10**6


def _prime(residue: int, modulus: int) -> int:
    return next(p for p in range(residue + modulus, 1 << 80, modulus) if pow(2, p - 1, p) == 1)


def _tower(p: int, degrees: tuple[int, ...], linear: int = 0) -> Field:
    field = Field.prime(p)
    for degree, variable in zip(degrees, "uvwzs", strict=False):
        moduli = ([field.generator + c, linear, *[0] * (degree - 2)] for c in range(1000))
        field = field.extend(variable, next(filter(field.is_irreducible, moduli)))
    return field


SHAPES = [(2, 3, 2), (2, 2, 3), (3, 3), (5, 3), (7, 2), (11,), (13,), (19,), (4,), (6,)]


@pytest.mark.parametrize("linear", [0, 1], ids=["binomial", "trinomial"])
@pytest.mark.parametrize("degrees", SHAPES, ids=str)
def test_formulas_agree_with_the_field(degrees: tuple[int, ...], linear: int) -> None:
    rng = Random(1)
    for field in _tower(_prime(1, SMOOTH), degrees, linear).subfields[1:]:
        a, b = field.random(rng), field.random(rng)
        assert evaluate(tower.product(field), a, b) == a * b
        assert evaluate(tower.square(field), a) == a * a
        assert evaluate(tower.inverse(field), a) * a == 1
        assert evaluate(tower.inverse(field), field.zero) == 0
        for lower in field.subfields[:-1]:
            c = lower.random(rng)
            assert evaluate(tower.product(field, lower), a, c) == a * c


@pytest.mark.parametrize("degrees", [(2, 3, 2), (2, 2, 3, 2), (3, 3, 2), (5, 3)], ids=str)
@pytest.mark.parametrize("residue", [1, 7])
def test_each_frobenius_map_is_the_plain_power(degrees: tuple[int, ...], residue: int) -> None:
    p = _prime(1 if residue == 1 else 31, 60 << 20)
    field = _tower(p, degrees)
    a = field.random(Random(2))
    for power in range(1, field.degree):
        assert evaluate(tower.frobenius(field, power), a) == a ** (p**power)


# Table 9 of Aranha, Fotiadis and Guillevic, "A short-list of pairing-friendly curves resistant
# to the Special TNFS algorithm at the 192-bit security level": product, square.
TABLE_9 = {
    (2,): (3, 2),
    (3,): (6, 5),
    (2, 2): (9, 6),
    (5,): (13, 13),
    (2, 3): (18, 12),
    (7,): (22, 22),
    (2, 2, 2): (27, 18),
    (3, 3): (36, 27),
    (5, 2): (39, 26),
    (2, 3, 2): (54, 36),
    (5, 3): (78, 65),
    (2, 2, 2, 2): (81, 54),
    (3, 3, 2): (108, 72),
    (5, 2, 2): (117, 78),
    (7, 3): (132, 110),
    (2, 2, 3, 2): (162, 108),
    (3, 3, 3): (216, 153),
    (7, 2, 2): (198, 132),
}


@pytest.mark.parametrize("degrees", TABLE_9, ids=str)
def test_products_are_no_dearer_than_the_published_ones(degrees: tuple[int, ...]) -> None:
    field = _tower(_prime(1, SMOOTH), degrees)
    product, square = TABLE_9[degrees]
    assert price(tower.product(field)) <= product
    assert price(tower.square(field)) <= square


@pytest.mark.parametrize(
    ("degree", "product", "square"),
    [(3, 6, 5), (5, 13, 12), (7, 22, 20), (11, 46, 40), (13, 60, 52), (19, 111, 93)],
)
def test_the_documented_prices_of_a_step(degree: int, product: int, square: int) -> None:
    field = _tower(_prime(1, SMOOTH), (degree,))
    assert (price(tower.product(field)), price(tower.square(field))) == (product, square)

"""Valid curves with towers, coefficients and twist elements that no one would choose."""

from math import prod
from random import Random

from flint import fmpz

from pairsmith.algebra.field import Field
from pairsmith.curve.tower import tower_steps

# In bits. Below 15 a product by a constant is made of additions, and None is as large as p.
SIZES = (2, 4, 8, 11, 14, 15, 16, 31, 64, None)


def random_definition(model, label):
    """The keys that give a curve isomorphic to `model`, fixed by `label`."""
    rng = Random(label)
    twist = model.twist.degree
    field = Field.prime(model.p)
    steps = _steps(model.k // twist, rng) + _steps(twist, rng)
    for variable, degree in zip("uvwzs", steps, strict=False):
        field = field.extend(variable, _modulus(field, degree, rng))
    scale = _number(model.p, rng.choice((1, *SIZES)), rng)
    keys = {
        "tower": tower_steps(field),
        "a": model.a * scale**4 % model.p,
        "b": model.b * scale**6 % model.p,
    }
    if twist > 1:
        keys["twist_element"] = str(_twist_element(field, twist, rng))
    return keys


def _steps(degree, rng):
    primes = [int(prime) for prime, times in fmpz(degree).factor() for _ in range(times)]
    rng.shuffle(primes)
    return [prod(primes[:2]), *primes[2:]] if primes and rng.random() < 0.15 else primes


def _number(p, bits, rng):
    """Not 0 modulo p."""
    bits = bits or p.bit_length()
    return rng.choice((1, -1)) * rng.randrange(1 << (bits - 1), 1 << bits) % p or 1


def _element(field, bits, rng):
    density = rng.choice((0.2, 0.5, 1))
    return field(
        [_number(field.p, bits, rng) if rng.random() < density else 0 for _ in range(field.degree)]
    )


def _modulus(field, degree, rng):
    while True:
        bits = rng.choice(SIZES)
        zeros = [field.zero] * (degree - 1)
        modulus = rng.choice(
            [
                [-field.generator, *zeros],
                [field.generator + _number(field.p, bits, rng), *zeros],
                [_element(field, bits, rng), *zeros],
                [_element(field, bits, rng) for _ in range(degree)],
            ]
        )
        if modulus[0] and field.is_irreducible(modulus):
            return modulus


def _twist_element(field, degree, rng):
    """Lagrange's resolvent, which Frobenius over Fq multiplies by a root of unity."""
    fq = next(subfield for subfield in field.subfields if subfield.degree * degree == field.degree)
    while True:
        root = field.subfields[0](rng.randrange(1, field.p)) ** ((field.p - 1) // degree)
        seed = field.generator if rng.random() < 0.5 else _element(field, rng.choice(SIZES), rng)
        element = sum(seed.frobenius(i * fq.degree) * root**i for i in range(degree)) / degree
        if element and all(root**i != 1 for i in range(1, degree)):
            return element

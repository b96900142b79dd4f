"""The frozen rule for clearing cofactors: a polynomial in the group's endomorphism.

Different polynomials land on different points of the subgroup, so the choice decides what a
message hashes to, and is part of a curve's identity.
"""

from collections.abc import Iterator
from math import gcd

from flint import fmpq_poly

from pairsmith.algebra.cyclotomic import ZETA, cyclotomic, inverse, to_vector
from pairsmith.algebra.digits import balanced_digits, hidden_denominator
from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.endomorphisms import Pair, QuadraticRing
from pairsmith.algebra.lattice import Vector
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.model import Curve, Group
from pairsmith.errors import CheckError
from pairsmith.memo import memoized

# A smaller seed is no use as the base of digits.
_SMALL_SEED = 32
# For a shorter seed, this many multipliers are tried one by one.
_SHORT_SEED = 1 << 32
_MOST_TRIED = 400


@memoized
def cofactor_vector(group: Group) -> Vector:
    """The c for which sum [c_i] map^i sends all points of the curve onto the subgroup."""
    action = endomorphism(group)
    if given := group.parent.short_vectors.get(f"{group.name}_cofactor"):
        return given.values
    candidates = (_first_candidates if group.is_first else _second_candidates)(group.parent)
    for vector in candidates:
        if action.maps_onto_subgroup(vector):
            return vector
    raise CheckError(f"found no way to clear the cofactor of {group.title}")


def clear_cofactor(group: Group, point: Point) -> Point:
    return endomorphism(group).apply(cofactor_vector(group), point)


def _first_candidates(curve: Curve) -> Iterator[Vector]:
    """The exponent of the cofactor's group (Wahby and Boneh), unless phi halves the length."""
    phi = endomorphism(curve.group1)
    if phi.dimension == 2:
        u, v = _generator(phi.ring, phi.ring.ideal([phi.annihilator, (curve.h1, 0)]))
        exponent = curve.h1 // gcd(u, v)
        yield (exponent,) if exponent <= 4 * max(abs(u), abs(v)) else (u, v)
    yield (curve.h1,)


def _generator(ring: QuadraticRing, ideal: list[Vector]) -> Pair:
    """An ideal's shortest element, by Gauss's reduction; of its associates, the least."""
    a, b = ((row[0], row[1]) for row in ideal)
    while True:
        a, b = sorted((a, b), key=ring.norm_of)
        u, v = ring.multiply(b, ring.conjugate(a))
        quotient = (2 * u + ring.trace * v + ring.norm_of(a)) // (2 * ring.norm_of(a))
        b = b[0] - quotient * a[0], b[1] - quotient * a[1]
        if ring.norm_of(b) >= ring.norm_of(a):
            break
    associates = []
    for _ in range(4):
        a = ring.multiply(a, (0, 1))
        associates += [a, (-a[0], -a[1])]
    return min(associates, key=lambda c: (abs(c[0]) + abs(c[1]), abs(c[1]), -c[0], -c[1]))


def _second_candidates(curve: Curve) -> Iterator[Vector]:
    """A polynomial in psi that annihilates the twist, over the Miller vector, whose kernel is G2.

    On BLS curves this is Budroni and Pintore's formula.
    """
    if curve.h2 == 1:
        yield (1,)
    psi, modulus = endomorphism(curve.group2), cyclotomic(curve.k)
    degree, unit = curve.twist.degree, ZETA**curve.fq.degree
    if degree > 2:
        annihilator = ZETA - psi.element[0] - psi.element[1] * unit
    else:
        annihilator = ZETA**2 - curve.t * ZETA + curve.p
    divisor = inverse(fmpq_poly(list(curve.miller_vector)) % modulus, modulus)
    # Off G2, psi is a root of its relation but need not be one of the cyclotomic polynomial.
    relation = fmpq_poly(list(psi.relation))
    projection = relation // modulus
    # In Z[w], a denominator of 2 or 3 is a square up to a unit, and its root may be enough.
    roots = {3: 1 + 2 * unit, 4: 1 + unit, 6: 1 - 2 * unit}
    factors = [1, *([roots[degree]] if degree in roots else [])]
    quotients = [annihilator * divisor * factor % modulus for factor in factors]
    integral = [q * q.denom() for q in quotients] + [quotients[0] * (curve.r * divisor).denom()]
    vectors = []
    for polynomial in integral:
        polynomial = polynomial * projection * _multiplier(to_vector(polynomial), curve.seed)
        rotated = [to_vector(polynomial * ZETA**i % relation) for i in range(curve.k)]
        vectors.append(min(rotated, key=lambda v: (_weight(v, curve.seed), len(v), v[-1] < 0)))
    yield from sorted(vectors, key=lambda vector: _weight(vector, curve.seed))
    yield (curve.h2,) if degree > 1 else (-curve.h2 // curve.r, curve.h2 // curve.r)


def _multiplier(vector: Vector, seed: int | None) -> int:
    """A factor that rotated fractions of the seed among the digits into small integers."""
    if seed is None or abs(seed) < _SMALL_SEED:
        return 1
    if (multiplier := hidden_denominator(vector, seed)) > 1:
        return multiplier
    # A short seed has too few bits to show the fraction, but then trial is cheap.
    trials = range(1, _MOST_TRIED if abs(seed) < _SHORT_SEED else 2)
    weights = {m: _weight(tuple(m * entry for entry in vector), seed) for m in trials}
    best = min(weights, key=weights.__getitem__)
    return best if 3 * weights[best] < 2 * weights[1] else 1


def _weight(vector: Vector, seed: int | None) -> int:
    """The bits in all the digits, to the base of the seed."""
    if seed is not None and abs(seed) >= _SMALL_SEED:
        vector = tuple(digit for entry in vector for digit in balanced_digits(entry, seed))
    return sum(digit.bit_length() for digit in vector)

"""The cofactors of G1, G2 and GT as polynomials in the seed, and their irreducible factors.

By Definition 1 of "Subgroup Security in Pairing-Based Cryptography", a curve is subgroup-secure if
no irreducible factor of at least the degree of r(x) has a prime factor below r at the seed.
"""

from dataclasses import dataclass
from math import gcd
from typing import Any

from flint import fmpq_poly

from pairsmith.algebra.cyclotomic import cyclotomic
from pairsmith.algebra.elliptic import automorphism_count
from pairsmith.curve.family import Family
from pairsmith.curve.parameters import evaluated
from pairsmith.memo import memoized

GROUPS = ("h1", "h2", "hT")
# The definition lets "smaller than r" be relaxed where the sizes are close.
SLACK_BITS = 4
_CLASS_SAMPLES = 48


@dataclass(frozen=True)
class PolynomialFactor:
    """An irreducible factor of one cofactor, with coprime integer coefficients."""

    group: str
    polynomial: Any
    # Whether the definition covers it: it does if the degree is at least that of r(x).
    must_be_prime: bool


def cm_root(family: Family) -> tuple[int, Any] | None:
    """(D, y) with 4p - t^2 = D y^2 as polynomials. None for a sparse family, where D varies."""
    content, factors = (4 * family.p - family.t**2).factor()
    if any(times % 2 for _, times in factors) or content <= 0:
        return None
    discriminant, y = 1, fmpq_poly([1]) / content.q
    for prime, times in (content.p * content.q).factor():
        discriminant, y = discriminant * int(prime) ** (times % 2), y * prime ** (times // 2)
    for factor, times in factors:
        y *= factor ** (times // 2)
    return discriminant, y


def family_twist_degree(family: Family) -> int:
    discriminant, _ = cm_root(family) or (None, None)
    return gcd(family.k, automorphism_count(discriminant))


def _twist_order(family: Family) -> Any:
    """The number of points on the twist that holds G2."""
    _, y = cm_root(family) or (0, fmpq_poly())
    degree = family_twist_degree(family)
    # Lucas sequences: the e-th power of Frobenius is (trace + y * other * sqrt(-D)) / 2.
    before, trace = fmpq_poly([2]), family.t
    earlier, other = fmpq_poly(), fmpq_poly([1])
    for _ in range(family.k // degree - 1):
        before, trace = trace, family.t * trace - family.p * before
        earlier, other = other, family.t * other - family.p * earlier
    v = y * other
    traces = {
        1: [trace],
        2: [-trace],
        3: [(3 * v - trace) / 2, (-3 * v - trace) / 2],
        4: [v, -v],
        6: [(3 * v + trace) / 2, (trace - 3 * v) / 2],
    }[degree]
    orders = (family.p ** (family.k // degree) + 1 - twisted for twisted in traces)
    return next(order for order in orders if not order % family.r)


@memoized
def cofactor_factors(family: Family) -> tuple[PolynomialFactor, ...]:
    orders = (family.p + 1 - family.t, _twist_order(family), cyclotomic(family.k)(family.p))
    return tuple(
        PolynomialFactor(group, factor, factor.degree() >= family.r.degree())
        for group, order in zip(GROUPS, orders, strict=True)
        for factor, times in (order // family.r).numer().factor()[1]
        for _ in range(times)
    )


@memoized
def _forced(family: Family, residue: int) -> tuple[int, ...]:
    """For each factor, what divides it at every seed of this class that could give a curve."""
    period = family.period

    def plausible(seed: int) -> bool:
        found = evaluated(family, seed)
        return gcd(found.p * found.r, 210) == 1

    nearby = [seed for seed in range(residue, residue + 420 * period, period) if plausible(seed)]
    seeds = nearby[:_CLASS_SAMPLES] or range(residue, residue + _CLASS_SAMPLES * period, period)
    return tuple(
        gcd(*(int(f.polynomial(seed)) for seed in seeds)) for f in cofactor_factors(family)
    )


def free_values(family: Family, seed: int) -> list[tuple[PolynomialFactor, int]]:
    """Each factor with its value at the seed, less the constant that the family forces on it."""
    forced = _forced(family, seed % family.period)
    values = (abs(int(factor.polynomial(seed))) for factor in cofactor_factors(family))
    return [
        (factor, value // gcd(value, constant))
        for factor, value, constant in zip(cofactor_factors(family), values, forced, strict=True)
    ]

"""The hard part of the final exponentiation, as a polynomial in the seed.

On the cyclotomic subgroup, Frobenius acts as a primitive k-th root of unity zeta, and the exponent
p(x) - zeta sends every element to 1. Over Q(zeta) it splits as alpha(x) * quotient(x), where the
kernel of alpha is GT. So the quotient maps onto GT, and no exponent of lower degree in x does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd, lcm
from typing import Any

from flint import fmpq_mat, fmpq_poly

from pairsmith.algebra.cyclotomic import ZETA, cyclotomic, cyclotomic_value, totient
from pairsmith.curve.family import Family
from pairsmith.curve.parameters import Parameters
from pairsmith.memo import memoized

# A polynomial in x over Q(zeta): its coefficients, lowest first, each a polynomial in zeta.
Polynomial = tuple[Any, ...]


@dataclass(frozen=True)
class Splitting:
    """p(x) - zeta = alpha(x) * quotient(x), where alpha is the monic factor shared with r(x)."""

    alpha: Polynomial
    quotient: Polynomial

    @property
    def scale(self) -> int:
        """The least integer that clears the quotient's denominators."""
        return lcm(*(int(c.denom()) for c in self.quotient))


def over_zeta(polynomial: Any) -> Polynomial:
    return tuple(fmpq_poly([c]) for c in polynomial.coeffs())


def divide(dividend: Sequence[Any], monic: Polynomial, k: int) -> Polynomial:
    """The quotient of two polynomials over Q(zeta), without the remainder."""
    rest, degree = list(dividend), len(monic) - 1
    for top in reversed(range(degree, len(rest))):
        for j, coefficient in enumerate(monic[:-1], start=top - degree):
            rest[j] = (rest[j] - rest[top] * coefficient) % cyclotomic(k)
    return tuple(rest[degree:])


@memoized
def splitting(family: Family) -> Splitting | None:
    """None if Q[x]/r is not a field that p(x) embeds Q(zeta) in, as when r(x) is reducible."""
    size, width = family.r.degree(), totient(family.k)
    degree, extra = divmod(size, width)
    if extra or not 0 < degree <= family.p.degree():
        return None
    # In Q[x]/r, zeta is p(x), and alpha is the relation that writes x^degree in lower powers.
    x, zetas = ZETA, [fmpq_poly([1])]
    for _ in range(width - 1):
        zetas.append(zetas[-1] * family.p % family.r)
    basis = [x**j * zeta % family.r for j in range(degree) for zeta in zetas]
    top = -(x**degree) % family.r
    try:
        matrix = fmpq_mat([[element[i] for element in basis] for i in range(size)])
        weights = matrix.solve(fmpq_mat([[top[i]] for i in range(size)])).entries()
    except ZeroDivisionError:
        return None
    lower = (fmpq_poly(weights[j * width : (j + 1) * width]) for j in range(degree))
    alpha = (*lower, fmpq_poly([1]))
    return Splitting(alpha, divide(over_zeta(family.p), alpha, family.k))


def default_power(c: Parameters) -> int:
    """The power of the pairing that a curve returns when its file does not say.

    It is the one that the quotient gives once it is scaled to integers, or 1 with no family. This
    rule is part of a curve's identity, and must never change.
    """
    split, seed = splitting(c.family) if c.family else None, c.seed
    if split is None or seed is None:
        return 1
    hard = cyclotomic_value(c.k, c.p) // c.r
    exponent = sum(int((q * split.scale)(c.p)) * seed**j for j, q in enumerate(split.quotient))
    # A small prime of the hard part may divide alpha(seed) rather than the quotient.
    return int(exponent // gcd(exponent, hard) % c.r) or 1

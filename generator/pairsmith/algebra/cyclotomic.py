"""Vectors as elements of Q(zeta), for a primitive k-th root of unity zeta.

On G2 and GT, Frobenius acts as such a root, so the vector c stands for sum c_i zeta^i.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from flint import fmpq_poly, fmpz_poly

from pairsmith.algebra.lattice import Vector

ZETA = fmpq_poly([0, 1])


@cache
def cyclotomic(k: int) -> Any:
    """Phi_k, as a polynomial over Q."""
    return fmpq_poly(fmpz_poly.cyclotomic(k))


def totient(k: int) -> int:
    return int(cyclotomic(k).degree())


def cyclotomic_value(k: int, argument: int) -> int:
    return int(fmpz_poly.cyclotomic(k)(argument))


def inverse(element: Any, modulus: Any) -> Any:
    """In Q[x] / modulus."""
    divisor, cofactor, _ = element.xgcd(modulus)
    if divisor != 1:
        raise ZeroDivisionError("the polynomial has no inverse for this modulus")
    return cofactor


def to_vector(element: Any, length: int = 0) -> Vector:
    """The numerator's coefficients, with zeros added up to `length`."""
    entries = [int(c) for c in element.numer().coeffs()]
    return (*entries, *[0] * (length - len(entries)))


def rotations(vector: Sequence[int], k: int) -> list[Vector]:
    """The vector times each power of zeta, with phi(k) entries."""
    element = fmpq_poly(list(vector))
    return [to_vector(element * ZETA**i % cyclotomic(k), totient(k)) for i in range(k)]


def value_at(vector: Sequence[int], argument: int) -> int:
    """The sum of vector[i] * argument^i."""
    return int(fmpz_poly(list(vector))(argument))

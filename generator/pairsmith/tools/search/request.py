"""What a search looks for, and the exact test of one seed."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from flint import fmpq_poly, fmpz

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.curve.family import Family
from pairsmith.curve.parameters import Parameters, evaluated, is_usable
from pairsmith.curve.tower import derive_tower
from pairsmith.spec import limits
from pairsmith.tools.security.cofactors import family_twist_degree, free_values

ANY_SIZE = (1, limits.PRIME_BITS)
_CHEAP_CONSTANT = 2

# A polynomial as its numerator's coefficients and its denominator, which can be hashed and sent.
Plain = tuple[tuple[int, ...], int]


def _plain(polynomial: Any) -> Plain:
    return tuple(int(c) for c in polynomial.numer().coeffs()), int(polynomial.denom())


@dataclass(frozen=True)
class Request:
    """A family and the requirements on its seeds. Sizes are in bits, with both ends included.

    The repr identifies a search in its checkpoint, so a change of the fields orphans stored ones.
    """

    name: str
    k: int
    polynomials: tuple[Plain, ...]
    p_bits: tuple[int, int] = ANY_SIZE
    r_bits: tuple[int, int] = ANY_SIZE
    max_weight: int | None = None
    two_adicity: int = 0
    p_two_adicity: int = 0
    spare_bits: int = 0
    cheap_tower: bool = False
    subgroup_secure: bool = False

    @staticmethod
    def of(family: Family, **requirements: Any) -> "Request":
        polynomials = tuple(map(_plain, family.polynomials))
        return Request(family.name, family.k, polynomials, **requirements)

    @property
    def family(self) -> Family:
        return _family(self.name, self.k, self.polynomials)

    def allows_p_bits(self, bits: int) -> bool:
        return self.p_bits[0] <= bits <= self.p_bits[1] and -bits % 64 >= self.spare_bits

    def accepts(self, seed: int) -> bool:
        """The cheapest tests come first."""
        family = self.family
        p = family.p(seed)
        if p.q != 1 or p < 5 or not self.allows_p_bits(p.p.bit_length()):
            return False
        if (p.p - 1) % (1 << self.p_two_adicity) or not p.p.is_probable_prime():
            return False
        if not family.is_integral(seed):
            return False
        found = evaluated(family, seed)
        if not self.r_bits[0] <= found.r.bit_length() <= self.r_bits[1] or not is_usable(found):
            return False
        return (
            trailing_zeros(found.r - 1) >= self.two_adicity
            and (not self.subgroup_secure or _has_prime_cofactors(family, seed))
            and (not self.cheap_tower or _has_cheap_tower(family, found))
        )

    def solves_cm(self, seed: int, discriminant: int | None) -> bool:
        """Whether 4p - t^2 is the discriminant times a square. True if none is named."""
        norm = 4 * self.family.p(seed) - self.family.t(seed) ** 2
        return bool(fmpz(norm.p * (discriminant or 0)).is_square())


@lru_cache(maxsize=2)
def _family(name: str, k: int, polynomials: tuple[Plain, ...]) -> Family:
    p, r, t = (fmpq_poly(list(top), bottom) for top, bottom in polynomials)
    return Family(name, k, p, r, t)


def _has_prime_cofactors(family: Family, seed: int) -> bool:
    values = sorted(value for factor, value in free_values(family, seed) if factor.must_be_prime)
    return all(fmpz(value).is_probable_prime() for value in values)


def _has_cheap_tower(family: Family, found: Parameters) -> bool:
    return all(
        not any(subfield.modulus[1:])
        and max(map(abs, subfield.modulus[0].signed)) <= _CHEAP_CONSTANT
        for subfield in derive_tower(found.p, found.k, family_twist_degree(family)).subfields[1:]
    )

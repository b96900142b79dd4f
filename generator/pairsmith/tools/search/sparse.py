"""Sparse families, such as MNT's: seeds from a Pell equation, curves by complex multiplication.

Here 4p - t^2 is a quadratic in the seed, and only for rare seeds is it a small D times a square.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import gcd, isqrt

from flint import fmpz
from sympy.ntheory import divisors, sqrt_mod_iter

from pairsmith.algebra.digits import naf
from pairsmith.curve.equation import by_complex_multiplication, class_number
from pairsmith.curve.family import Family
from pairsmith.curve.parameters import evaluated
from pairsmith.errors import InputError
from pairsmith.memo import memoized
from pairsmith.tools.search.request import Request
from pairsmith.tools.search.seeds import spans
from pairsmith.tools.search.units import Find, Outcome

# The class polynomial has this degree. Near this limit, it takes minutes to build and solve.
MAX_CLASS_NUMBER = 1000
# Counting the classes of a larger discriminant is slow, and their number is rarely within reach.
_MAX_DISCRIMINANT = 10**10
_MAX_SCALE = 1 << 40
_UNIT = 20_000


@dataclass(frozen=True)
class Pell:
    """With X = slope * seed + offset, the CM equation is X^2 - scale * D * y^2 = norm."""

    slope: int
    offset: int
    scale: int
    norm: int


@memoized
def pell_equation(family: Family) -> Pell:
    quadratic = 4 * family.p - family.t**2
    if quadratic.degree() != 2 or quadratic[2] < 0:
        raise InputError(
            f"4p - t^2 of {family.name} is neither a constant times a square nor a positive "
            "quadratic, so there is no way to find seeds with a small discriminant"
        )
    c, b, a = (int(entry) for entry in quadratic.numer().coeffs())
    scale, shared = 4 * a * int(quadratic.denom()), gcd(2 * a, b)
    if scale > _MAX_SCALE:
        raise InputError(f"the Pell equation of {family.name} has too large a coefficient")
    g = max(g for g, _ in _square_divisors(scale) if shared % g == 0)
    return Pell(2 * a // g, b // g, scale // (g * g), (b * b - 4 * a * c) // (g * g))


@lru_cache(maxsize=64)
def _square_divisors(norm: int) -> list[tuple[int, int]]:
    """Each f with f^2 | norm, and norm / f^2."""
    return [(f, norm // (f * f)) for f in divisors(abs(norm)) if norm % (f * f) == 0]


@lru_cache(maxsize=4096)
def _square_roots(residue: int, modulus: int) -> list[int]:
    return [int(root) for root in sqrt_mod_iter(residue, modulus)] if modulus > 1 else [0]


def solve_pell(delta: int, norm: int, bound: int) -> list[int]:
    """The X up to `bound` with X^2 - delta * y^2 = norm for some y > 0.

    A solution with coprime X and y is a convergent of (z + sqrt(delta)) / |norm|, for a square
    root z of delta modulo the norm (Lagrange, Matthews and Mollin). SymPy's `diop_DN` cannot stop
    at a bound, and takes over ten times as long.
    """
    root, found = isqrt(delta), set()
    if root * root == delta:
        squares = ((x, x * x - norm) for x in range(min(bound, abs(norm)) + 1))
        return [x for x, n in squares if n > 0 and n % delta == 0 and isqrt(n) ** 2 == n]
    for f, m in _square_divisors(norm):
        for top in _square_roots(delta % abs(m), abs(m)):
            bottom, earlier, x, before, y = abs(m), -top, abs(m), 1, 0
            while y * f <= bound:
                digit = (top + root + (bottom < 0)) // bottom
                top = digit * bottom - top
                bottom = (delta - top * top) // bottom
                earlier, x, before, y = x, digit * x + earlier, y, digit * y + before
                if abs(bottom) == 1 and x * x - delta * y * y == m:
                    found.add(abs(x) * f)
    return sorted(x for x in found if x <= bound)


@dataclass(frozen=True)
class DiscriminantUnit:
    """The discriminants from `first` to `last`, out of `total`."""

    request: Request
    largest_seed: int
    first: int
    last: int
    total: int

    @property
    def stage(self) -> tuple[str, int]:
        return "discriminants", self.total

    def run(self) -> Outcome:
        finds = (find for d in range(self.first, self.last + 1) for find in self._finds(d))
        return Outcome(tuple(finds), self.last + 1 - self.first)

    def _finds(self, discriminant: int) -> Iterator[Find]:
        request = self.request
        pell = pell_equation(request.family)
        if not _is_possible(discriminant, pell.norm):
            return
        bound = pell.slope * self.largest_seed + abs(pell.offset)
        for x in solve_pell(pell.scale * discriminant, pell.norm, bound):
            for seed, rest in (divmod(sign * x - pell.offset, pell.slope) for sign in (1, -1)):
                is_light = request.max_weight is None or len(naf(seed)) <= request.max_weight
                if not rest and is_light and request.accepts(seed):
                    yield Find(seed, discriminant)


def _is_possible(discriminant: int, norm: int) -> bool:
    """D is square-free, and the norm is a square modulo each of its odd primes."""
    odd = discriminant if discriminant % 2 else discriminant // 2
    if odd % 2 == 0 or fmpz(norm).jacobi(odd) < 0:
        return False
    return all(times == 1 and fmpz(norm).jacobi(prime) >= 0 for prime, times in fmpz(odd).factor())


def discriminant_units(request: Request, first: int, last: int) -> Iterator[DiscriminantUnit]:
    if abs(pell_equation(request.family).norm) > 1 << 20:
        raise InputError(f"the Pell equation of {request.name} has too large a right-hand side")
    largest = max((span.high for span in spans(request)), default=0)
    if not largest:
        raise InputError(f"no seed of {request.name} gives these sizes of p and r")
    return (
        DiscriminantUnit(request, largest, start, min(last, start + _UNIT - 1), last + 1 - first)
        for start in range(first, last + 1, _UNIT)
    )


def coefficients(family: Family, seed: int, discriminant: int) -> tuple[int, int] | None:
    """a and b, or None where the class number makes them too slow to find."""
    if discriminant > _MAX_DISCRIMINANT or class_number(discriminant) > MAX_CLASS_NUMBER:
        return None
    return by_complex_multiplication(evaluated(family, seed), discriminant)

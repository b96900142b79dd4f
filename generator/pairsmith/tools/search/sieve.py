"""Rules out seeds by congruences, thousands at a time.

A seed is a prefix plus one of a fixed list of tails. For each small modulus, the tails that survive
depend only on the prefix's residue, so they are kept as the bits of one integer.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Any

from flint import fmpz_poly, nmod_poly
from sympy.ntheory import primefactors, primerange
from sympy.ntheory.modular import crt

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.curve.family import Family
from pairsmith.curve.parameters import evaluated
from pairsmith.errors import InputError
from pairsmith.memo import memoized
from pairsmith.tools.search.request import Request
from pairsmith.tools.security.cofactors import cofactor_factors

_PRIMES = list(primerange(600))
_MOST_CLASSES = 4096
# The memory that the masks may take.
_MASK_BITS = 1 << 28

# The seeds that are `residue` modulo `modulus`.
ResidueClass = tuple[int, int]


@dataclass(frozen=True)
class Rule:
    """A seed must lie in one of the classes, or, if the rule `forbids`, in none."""

    classes: tuple[ResidueClass, ...]
    forbids: bool = False

    @property
    def modulus(self) -> int:
        return max(modulus for _, modulus in self.classes)


def _roots(polynomials: Sequence[tuple[Any, int]], prime: int) -> list[ResidueClass] | None:
    """Where each polynomial is divisible by its power of the prime. None if in too many classes."""
    found, pending = [], [(0, 1)]
    while pending:
        residue, modulus = pending.pop()
        shifted = [
            [int(c) for c in f(fmpz_poly([residue, modulus])).coeffs() or [0]]
            for f, _ in polynomials
        ]
        # On the class, a polynomial is fixed modulo the gcd of all but its constant term.
        fixed = [
            (c[0], int(fmpz_poly([power, *c[1:]]).content()), power)
            for c, (_, power) in zip(shifted, polynomials, strict=True)
        ]
        if any(value % known for value, known, _ in fixed):
            continue
        if all(known == power for _, known, power in fixed):
            found.append((residue, modulus))
        else:
            pending += [(residue + i * modulus, modulus * prime) for i in range(prime)]
        if len(found) + len(pending) > _MOST_CLASSES:
            return None
    return found


@memoized
def _integrality(family: Family) -> list[Rule]:
    """The rules that make p, r and t integers: one for each prime of their denominators."""
    rules = []
    for prime in primefactors(family.period):
        needs = [
            (f.numer(), gcd(int(f.denom()), prime ** f.denom().bit_length()))
            for f in family.polynomials
        ]
        classes = _roots(needs, prime) if prime < _MOST_CLASSES else None
        if classes == []:
            raise InputError(f"no seed makes p, r and t of {family.name} all integers")
        if classes:
            rules.append(Rule(tuple(classes)))
    return rules


@memoized
def r_constants(family: Family) -> tuple[int, ...] | None:
    """The constants that r(x) loses on the classes of seeds. None if the classes are too many."""
    period, classes = family.period, [(0, 1)]
    for rule in _integrality(family):
        classes = [
            (int(crt([m, n], [a, b])[0]), m * n) for a, m in classes for b, n in rule.classes
        ]
    if sum(period // modulus for _, modulus in classes) > _MOST_CLASSES:
        return None
    seeds = (seed + period for a, m in classes for seed in range(a, a + max(m, period), m))
    pairs = ((int(family.r(seed).p), evaluated(family, seed).r) for seed in seeds)
    return tuple(sorted({value // prime for value, prime in pairs if prime})) or None


def _two_adicity(request: Request) -> Iterator[Rule]:
    family = request.family
    for letter, f, bits, constants in (
        ("p", family.p, request.p_two_adicity, (1,)),
        ("r", family.r, request.two_adicity, r_constants(family)),
    ):
        if not bits or constants is None:
            continue
        bottom = int(f.denom())
        options = [
            _roots([(f.numer() - c * bottom, 1 << bits + trailing_zeros(c * bottom))], 2)
            for c in constants
        ]
        if None not in options:
            if not any(options):
                raise InputError(f"no seed of {family.name} makes 2^{bits} divide {letter} - 1")
            yield Rule(tuple(c for classes in options for c in classes or ()))


def _zeros(polynomial: Any, prime: int) -> set[int]:
    reduced = nmod_poly([int(c) % prime for c in polynomial.coeffs()], prime)
    return {int(root) for root, _ in reduced.roots()} if reduced else set(range(prime))


def _small_factors(request: Request) -> Iterator[Rule]:
    """For each small prime, the seeds at which it divides a number that must be prime."""
    family = request.family
    cofactors = cofactor_factors(family) if request.subgroup_secure else ()
    for prime in (prime for prime in _PRIMES if family.period % prime):
        bad = _zeros(family.p.numer(), prime)
        if len(bad) == prime:
            raise InputError(f"p(x) of {family.name} is always a multiple of {prime}")
        # A prime that divides every value is forced by the family, and is divided out.
        if len(zeros := _zeros(family.r.numer(), prime)) < prime:
            bad |= zeros
        if len(bad) == prime:
            raise InputError(f"{prime} divides p or r for every seed of {family.name}")
        others = (bad | _zeros(f.polynomial, prime) for f in cofactors if f.must_be_prime)
        bad = bad.union(*(zeros for zeros in others if len(zeros) < prime))
        if len(bad) == prime:
            raise InputError(
                f"no {family.name} curve is subgroup-secure, because of the prime {prime}"
            )
        if bad:
            yield Rule(tuple((root, prime) for root in sorted(bad)), forbids=True)


def rules(request: Request, tiny: bool) -> list[Rule]:
    """Raises InputError if they leave no seed. A `tiny` p or r may itself be a small prime."""
    required = [*_integrality(request.family), *_two_adicity(request)]
    return required if tiny else [*required, *_small_factors(request)]


class Sieve:
    """The rules for one list of tails, as many as fit the memory. A survivor is tested in full."""

    def __init__(self, rules: Sequence[Rule], tails: Sequence[int]) -> None:
        self.tails = tails
        self._filters: list[tuple[int, _Masks]] = []
        room = _MASK_BITS // len(tails)
        for rule in rules:
            if rule.forbids and (room := room - rule.modulus) < 0:
                break
            self._filters.append((rule.modulus, _Masks(rule, tails)))

    def survivors(self, prefix: int, count: int) -> Iterator[int]:
        """Of the prefix plus each of the first `count` tails."""
        alive = (1 << count) - 1
        for modulus, masks in self._filters:
            alive &= masks[prefix % modulus]
            if not alive:
                return
        while alive:
            index = alive.bit_length() - 1
            alive ^= 1 << index
            yield prefix + self.tails[index]


class _Masks(dict[int, int]):
    """For each residue of a prefix, the tails that one rule lets through. Filled on demand."""

    def __init__(self, rule: Rule, tails: Sequence[int]) -> None:
        self._rule, self._tails = rule, tails
        self._positions: dict[int, dict[int, list[int]]] = {}

    def _by_residue(self, modulus: int) -> dict[int, list[int]]:
        if modulus not in self._positions:
            positions = self._positions[modulus] = defaultdict(list)
            for index, tail in enumerate(self._tails):
                positions[tail % modulus].append(index)
        return self._positions[modulus]

    def __missing__(self, prefix: int) -> int:
        bits = bytearray(len(self._tails) // 8 + 1)
        for residue, modulus in self._rule.classes:
            for index in self._by_residue(modulus).get((residue - prefix) % modulus, ()):
                bits[index >> 3] |= 1 << (index & 7)
        if len(self) > _MOST_CLASSES:
            self.clear()
        mask = int.from_bytes(bits, "little")
        self[prefix] = ~mask if self._rule.forbids else mask
        return self[prefix]

"""Residues: one element, modulo a prime of its own in each lane.

The primes form two bases, with products M and N. A reduction is Montgomery's, with M as the radix:
the first base gives the q for which M divides wide + q p, the second base gives that quotient, and
the first is then restored from the second. Scaling the lanes by square roots is an idea of VROOM
(ePrint 2026/393).
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count, islice
from math import prod

from flint import fmpz

from pairsmith.ir.lanes.representation import (
    FACTOR_LIMIT,
    LANES,
    Bounds,
    Interval,
    RangeError,
    Representation,
    Terms,
)

MODULUS_BITS = 50
# By how many times the headroom exceeds the storage bound, for the sums inside a tower's product.
_GROWTH = 256


def _moduli() -> Iterator[int]:
    """Primes just below 2^50. They are 3 modulo 4, so a number or its negative is a square."""
    return (m for m in count((1 << MODULUS_BITS) - 1, -4) if fmpz(m).is_prime())


class Residues(Representation):
    """Integers may be negative. A sum adds multiples of the moduli, which change only its lanes."""

    name = "residues"
    stem = "rns"
    inputs = 1
    interleaved = 24
    by_vector = True
    has_square = False
    tidy_lanes = Interval(0, (1 << MODULUS_BITS) + (1 << 32))
    schoolbook_degree = 8
    inline_degree = 4

    @cached_property
    def base_size(self) -> int:
        """The fewest moduli with which a stored value may be twice what a reduction gives."""
        spare = ((t, MODULUS_BITS * t - 1 - self.p.bit_length()) for t in count(1))
        return next(t for t, bits in spare if 2**bits >= 2 * (t + 2) * _GROWTH)

    @cached_property
    def bases(self) -> tuple[list[int], list[int]]:
        moduli = list(islice(_moduli(), 2 * self.base_size))
        return moduli[::2], moduli[1::2]

    @cached_property
    def radix(self) -> int:
        return prod(self.bases[0])

    @cached_property
    def scales(self) -> dict[int, int]:
        """By modulus: what its lane multiplies the integer by.

        In the first base, that makes the lanes of a product the digits of q, up to their signs.
        In the second, it makes them the first term of the quotient.
        """
        first, second = self.bases
        squares = {m: -FACTOR_LIMIT * pow(self.p * (self.radix // m), -1, m) for m in first}
        roots = {m: pow(square, (m + 1) // 4, m) for m, square in squares.items()}
        return roots | {n: FACTOR_LIMIT * pow(self.radix, -1, n) % n for n in second}

    @cached_property
    def signs(self) -> dict[int, int]:
        """Those of the digits of q, by modulus."""
        p, radix = self.p, self.radix
        return {
            m: -1 if (self.scales[m] ** 2 * p * (radix // m) + FACTOR_LIMIT) % m else 1
            for m in self.bases[0]
        }

    @property
    def vectors(self) -> int:
        return 2 * -(-self.base_size // LANES)

    @cached_property
    def layout(self) -> list[list[int]]:
        """The modulus of each lane. Those that a base leaves over repeat its last."""
        length = self.vectors // 2 * LANES
        lanes = [m for base in self.bases for m in (base + base[-1:] * LANES)[:length]]
        return [lanes[i : i + LANES] for i in range(0, len(lanes), LANES)]

    @cached_property
    def stored(self) -> Bounds:
        size = min(8 * (self.base_size + 2), self.headroom // _GROWTH)
        return Bounds(Interval(-size, size), self.tidy_lanes)

    def spread(self, integer: int) -> list[list[int]]:
        return [[integer * self.scales[m] % m for m in vector] for vector in self.layout]

    def offset(self, terms: Terms) -> int:
        return -(self.wide_sum(terms).lanes.least // self._moduli_bounds.lanes.least)

    def sum(self, terms: Terms, offset: int, tidy: bool) -> Bounds:
        integer, lanes = self.wide_sum([*terms, (offset, self._moduli_bounds)])
        if lanes.least < 0 or (lanes.most >= FACTOR_LIMIT and not tidy):
            raise RangeError("the lanes of a sum may not be those of a factor")
        return Bounds(integer, self.tidy_lanes if tidy else lanes)

    def product(self, left: Bounds, right: Bounds) -> Bounds:
        return Bounds(left.integer.times(right.integer), Interval(0, FACTOR_LIMIT - 1))

    def reduction(self, wide: Bounds) -> Bounds:
        """(wide + q p) / M, where q has one digit for each modulus and each adds up to M or so."""
        size = self.base_size + 1 + -(-wide.integer.size // self.headroom)
        if size > self.stored.integer.size:
            raise RangeError("a wide value is too large to be reduced")
        return Bounds(Interval(-size, size), self.tidy_lanes)

    @property
    def _moduli_bounds(self) -> Bounds:
        first, second = self.bases
        return Bounds(Interval(0, 0), Interval(second[-1], first[0]))

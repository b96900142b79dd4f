"""Limbs: lane i holds element i of eight, and each vector one limb of 52 bits of them all."""

from functools import cached_property

from pairsmith.ir.lanes.representation import (
    FACTOR_BITS,
    FACTOR_LIMIT,
    LANES,
    Bounds,
    Interval,
    RangeError,
    Representation,
    Terms,
)
from pairsmith.ir.words import split_words

# With fewer, the sums in a point addition would need reductions of their own.
_SPARE_BITS = 11


class Limbs(Representation):
    """No integer is negative: a sum adds a multiple of p, and so does a reduction."""

    name = "limbs"
    stem = "x8"
    inputs = LANES
    interleaved = 1
    by_vector = False
    has_square = True
    tidy_lanes = Interval(0, FACTOR_LIMIT - 1)
    schoolbook_degree = 1
    inline_degree = 2

    @cached_property
    def vectors(self) -> int:
        return -(-(self.p.bit_length() + _SPARE_BITS) // FACTOR_BITS)

    @property
    def radix(self) -> int:
        return 1 << FACTOR_BITS * self.vectors

    @property
    def stored(self) -> Bounds:
        return Bounds(Interval(0, 12), self.tidy_lanes)

    def spread(self, integer: int) -> list[list[int]]:
        return [[limb] * LANES for limb in split_words(integer, self.vectors, FACTOR_BITS)]

    def offset(self, terms: Terms) -> int:
        return max(0, -self.wide_sum(terms).integer.least)

    def sum(self, terms: Terms, offset: int, tidy: bool) -> Bounds:
        total = self.wide_sum([*terms, (offset, Bounds(Interval(1, 1), self.tidy_lanes))]).integer
        if not tidy or not Interval(0, self.headroom).covers(total):
            raise RangeError("a sum may not fit its limbs")
        return Bounds(total, self.tidy_lanes)

    def product(self, left: Bounds, right: Bounds) -> Bounds:
        lanes = Interval(0, 2 * self.vectors * FACTOR_LIMIT)
        return Bounds(left.integer.times(right.integer), lanes)

    def reduction(self, wide: Bounds) -> Bounds:
        """(wide + q p) / radix + p, for a q below the radix."""
        if wide.integer.size > self.headroom:
            raise RangeError("a wide value is too large to be reduced")
        return Bounds(Interval(0, 3), self.tidy_lanes)

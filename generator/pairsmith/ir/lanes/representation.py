"""What the two ways of filling the lanes have in common: the contracts of their kernels.

A vector has eight lanes of 64 bits. Its multiplier reads the low 52 bits of two lanes, and adds
either half of their product to a third. So sums need no carries, and may be negative, but a
factor's lanes must lie between 0 and 2^52.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pairsmith.algebra.field import Field
from pairsmith.errors import CheckError

LANES = 8
FACTOR_BITS = 52
FACTOR_LIMIT = 1 << FACTOR_BITS
# No lane of a sum is further from zero. That leaves a reduction room for its own additions.
LANE_LIMIT = 1 << 61


class RangeError(CheckError):
    """A value is outside what a kernel accepts."""


class Interval(NamedTuple):
    least: int
    most: int

    @property
    def size(self) -> int:
        return max(-self.least, self.most)

    def covers(self, other: "Interval") -> bool:
        return self.least <= other.least and other.most <= self.most

    def times(self, other: "Interval") -> "Interval":
        ends = [a * b for a in self for b in other]
        return Interval(min(ends), max(ends))

    @staticmethod
    def total(terms: Iterable[tuple[int, "Interval"]]) -> "Interval":
        """Of the sum of factor * term."""
        ends = [sorted((factor * least, factor * most)) for factor, (least, most) in terms]
        return Interval(sum(low for low, _ in ends), sum(high for _, high in ends))


class Bounds(NamedTuple):
    """On the integer that a value holds, in multiples of p or if wide of p^2, and on each lane."""

    integer: Interval
    lanes: Interval

    def covers(self, other: "Bounds") -> bool:
        return self.integer.covers(other.integer) and self.lanes.covers(other.lanes)


Terms = Sequence[tuple[int, Bounds]]


@dataclass(frozen=True, eq=False)
class Representation(ABC):
    """An element x of Fp is held as an integer that is congruent to x * radix.

    The methods on bounds are the kernels' contracts, and raise RangeError outside them. They
    depend only on the length of p, so that a new seed leaves the formulas as they were.
    """

    field: Field

    name: ClassVar[str]
    # What the names of its C functions and files start with.
    stem: ClassVar[str]
    # How many independent elements one value holds.
    inputs: ClassVar[int]
    # How many reductions may run interleaved.
    interleaved: ClassVar[int]
    # Whether its sums and products treat each vector apart, so that a loop may take them in turn.
    by_vector: ClassVar[bool]
    # Whether a square has a kernel of its own.
    has_square: ClassVar[bool]
    # The lanes of a tidy value, as reductions give it and as it is stored.
    tidy_lanes: ClassVar[Interval]
    # Fields up to these degrees have schoolbook products, and are written out where they are used.
    schoolbook_degree: ClassVar[int]
    inline_degree: ClassVar[int]

    @property
    def p(self) -> int:
        return self.field.p

    @property
    @abstractmethod
    def vectors(self) -> int:
        """How many hold a value. A wide one has twice as many."""

    @property
    @abstractmethod
    def radix(self) -> int:
        """What a reduction divides by."""

    @property
    def headroom(self) -> int:
        """What radix / p is at least, for any prime of this length."""
        return 1 << self.radix.bit_length() - 1 - self.p.bit_length()

    @property
    @abstractmethod
    def stored(self) -> Bounds:
        """Of every value that a routine takes or returns, unless its result is wide."""

    @property
    def constant(self) -> Bounds:
        return Bounds(Interval(0, 1), self.tidy_lanes)

    @abstractmethod
    def spread(self, integer: int) -> list[list[int]]:
        """The vectors that hold an integer from 0 to p."""

    @abstractmethod
    def offset(self, terms: Terms) -> int:
        """How many times a sum must add the modulus, so that no tidy lane is negative."""

    @abstractmethod
    def sum(self, terms: Terms, offset: int, tidy: bool) -> Bounds:
        """Of a sum of tidy values. Even if it is not made tidy, it can be a factor."""

    @abstractmethod
    def product(self, left: Bounds, right: Bounds) -> Bounds: ...

    @abstractmethod
    def reduction(self, wide: Bounds) -> Bounds: ...

    @staticmethod
    def wide_sum(terms: Terms) -> Bounds:
        """Also what any sum starts from."""
        lanes = Interval.total((factor, term.lanes) for factor, term in terms)
        if lanes.size > LANE_LIMIT:
            raise RangeError("the lanes of a sum may overflow")
        return Bounds(Interval.total((factor, term.integer) for factor, term in terms), lanes)

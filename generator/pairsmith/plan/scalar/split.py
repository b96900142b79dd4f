"""Splitting a scalar into short parts by Babai's rounding, with a bound that holds for all scalars.

With e the endomorphism's eigenvalue, k = sum part_i e^i (mod r). The parts are (k, 0, ..., 0) less
a nearby vector of the lattice of all c with sum c_i e^i = 0 (mod r).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from flint import fmpq_mat

from pairsmith.algebra.cyclotomic import rotations, value_at
from pairsmith.algebra.lattice import Vector, coordinates, matrix, reduce_basis, relations, vectors
from pairsmith.curve.endomorphism import Endomorphism, endomorphism
from pairsmith.curve.model import Group
from pairsmith.errors import CheckError
from pairsmith.memo import memoized

# Each multiplier has this many bits after the point beyond those of r, rounded up to whole words.
GUARD_BITS = 32
_BY_REDUCTION = "by lattice reduction"


@dataclass(frozen=True)
class Split:
    """The rounding as the C code does it. Its congruences are checked when it is made."""

    r: int
    eigenvalue: int
    basis: tuple[Vector, ...]
    # Row j is subtracted (k * multipliers[j] + 2^(shift - 1)) >> shift times.
    multipliers: tuple[int, ...]
    shift: int
    # No vector of the lattice but zero has every entry below 2^safe_bits in size.
    safe_bits: int
    origin: str

    def __post_init__(self) -> None:
        if any(value_at(row, self.eigenvalue) % self.r for row in self.basis):
            raise CheckError("a row of the basis for splitting scalars is not 0 modulo r")

    @property
    def dimension(self) -> int:
        return len(self.basis)

    @cached_property
    def bound(self) -> int:
        """No part of any k in [0, r) is larger in size.

        The parts are sum (k c_j - weight_j) row_j, with c the exact coordinates of (1, 0, ..., 0).
        A weight is off by at most 1/2 for rounding, and r times the error of its multiplier.
        """
        errors = [
            Fraction(1, 2) + self.r * abs(exact - Fraction(multiplier, 1 << self.shift))
            for exact, multiplier in zip(coordinates(self.basis), self.multipliers, strict=True)
        ]
        columns = zip(*self.basis, strict=True)
        return max(
            int(sum(e * abs(c) for e, c in zip(errors, col, strict=True))) for col in columns
        )

    @property
    def bits(self) -> int:
        """The width in which every part fits, in two's complement."""
        return self.bound.bit_length() + 1

    @property
    def all_ones(self) -> int:
        """The scalar whose parts are all 1."""
        return value_at([1] * self.dimension, self.eigenvalue) % self.r


@memoized
def split(group: Group, word: int) -> Split:
    """The split of G1, or the one that G2 and GT share."""
    curve, action = group.parent, endomorphism(group)
    basis: Sequence[Vector] = short_basis(group)
    safe_bits, origin = _safe_bits(basis), _BY_REDUCTION
    if given := curve.short_vectors.get(group.split_name):
        basis, origin = _multiples(given.values, action), "from short_vectors"
    return _rounded(curve.r, action.eigenvalue, basis, word, safe_bits, origin)


def split_in_two(r: int, eigenvalue: int, word: int) -> Split:
    """The split along an endomorphism that is no root of unity."""
    basis = reduce_basis(relations(eigenvalue, r, 2))
    return _rounded(r, eigenvalue, basis, word, _safe_bits(basis), _BY_REDUCTION)


def _rounded(
    r: int, eigenvalue: int, basis: Sequence[Vector], word: int, safe_bits: int, origin: str
) -> Split:
    # Rows are negated so that no multiplier is negative.
    signed = list(zip(basis, coordinates(basis), strict=True))
    shift = word * -(-(r.bit_length() + GUARD_BITS) // word)
    rows = tuple(row if c >= 0 else tuple(-entry for entry in row) for row, c in signed)
    multipliers = tuple(round(abs(c) * (1 << shift)) for _, c in signed)
    return Split(r, eigenvalue, rows, multipliers, shift, safe_bits, origin)


@memoized
def short_basis(group: Group) -> tuple[Vector, ...]:
    """A reduced basis of all the relations among the eigenvalue's first powers."""
    curve, action = group.parent, endomorphism(group)
    rows = relations(action.eigenvalue, curve.r, action.dimension)
    if not group.is_first:
        # The Miller vector's multiples are short already, and usually span the whole lattice.
        multiples = _multiples(curve.miller_vector, action)
        if abs(matrix(multiples).det()) == curve.r:
            rows = multiples
    basis = reduce_basis(rows)
    if abs(matrix(basis).det()) != curve.r or not all(map(action.vanishes_on_subgroup, basis)):
        raise CheckError("the reduced basis does not span the relations modulo r")
    return tuple(basis)


def _multiples(vector: Vector, action: Endomorphism) -> list[Vector]:
    return rotations(vector, action.order)[: action.dimension]


def _safe_bits(basis: Sequence[Vector]) -> int:
    """A lattice vector v has some coordinate of size 1 or more, and that is v times a column of
    the inverse. So max |v_i| is at least the reciprocal of the largest sum down a column."""
    numerators, denominator = fmpq_mat(matrix(basis)).inv().numer_denom()
    largest = max(sum(map(abs, column)) for column in vectors(numerators.transpose()))
    return max(int(denominator) // largest, 1).bit_length() - 1

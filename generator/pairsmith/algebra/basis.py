"""The change of basis between a tower and the powers of one primitive element."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flint import fmpz_mod_ctx, fmpz_mod_mat

# For each basis vector, the (position, weight) pairs of its image. Most weights are zero.
SparseMatrix = Sequence[Sequence[tuple[int, int]]]


@dataclass(frozen=True)
class PowerBasis:
    """1, theta, theta^2, ... against the tower basis. Conversions do not reduce modulo p."""

    degree: int
    powers: SparseMatrix
    inverse: SparseMatrix
    minimal_polynomial: list[int]

    def to_tower(self, coefficients: Sequence[int]) -> list[int]:
        return self._apply(self.powers, coefficients)

    def from_tower(self, coefficients: Sequence[int]) -> list[int]:
        return self._apply(self.inverse, coefficients)

    def _apply(self, matrix: SparseMatrix, vector: Sequence[int]) -> list[int]:
        result = [0] * self.degree
        for value, image in zip(vector, matrix, strict=False):
            if value:
                for position, weight in image:
                    result[position] += value * weight
        return result


def power_basis(p: int, rows: list[list[int]]) -> PowerBasis | None:
    """The basis from theta^0 .. theta^n in tower form, or None if theta lies in a subfield."""
    degree = len(rows) - 1
    make: Any = fmpz_mod_mat
    ring = fmpz_mod_ctx(p)
    powers = make(rows[:-1], ring)
    if powers.rank() < degree:
        return None
    inverse = powers.inv()
    top = (make(rows[-1:], ring) * inverse).entries()
    minimal = [-int(c) % p for c in top] + [1]
    return PowerBasis(degree, _sparse(rows[:-1], p), _sparse(inverse.tolist(), p), minimal)


def _sparse(rows: Sequence[Sequence[Any]], p: int) -> SparseMatrix:
    return [
        [(i, c - p if 2 * c > p else c) for i, c in enumerate(map(int, row)) if c] for row in rows
    ]

"""Integer lattices. Everything is exact, because curves' identities depend on the results."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import Any

from flint import fmpq_mat, fmpz, fmpz_mat

Vector = tuple[int, ...]


def matrix(rows: Sequence[Sequence[int]]) -> Any:
    return fmpz_mat([list(row) for row in rows])


def vectors(rows: Any) -> list[Vector]:
    """The non-zero rows of a flint matrix."""
    return [tuple(int(entry) for entry in row) for row in rows.tolist() if any(row)]


def reduce_basis(rows: Sequence[Sequence[int]]) -> list[Vector]:
    """LLL with delta = 99/100 on independent rows, in integers alone (de Weger's form).

    flint's is faster, but its floating point makes the result depend on version and machine.
    """
    basis = [[fmpz(entry) for entry in row] for row in rows]
    # minors[i] is the Gram determinant of the first i rows, and scales the coefficients mu.
    minors, mu = [fmpz(1)], [[fmpz(0)] * len(basis) for _ in basis]

    def subtract_multiple(i: int, j: int) -> None:
        """Size-reduce row i by row j. A tie rounds up."""
        if factor := (2 * mu[i][j] + minors[j + 1]) // (2 * minors[j + 1]):
            basis[i] = [a - factor * b for a, b in zip(basis[i], basis[j], strict=True)]
            mu[i][j] -= factor * minors[j + 1]
            mu[i][:j] = [a - factor * b for a, b in zip(mu[i][:j], mu[j], strict=False)]

    def swap(i: int) -> None:
        """Exchange rows i - 1 and i."""
        basis[i], basis[i - 1] = basis[i - 1], basis[i]
        mu[i][: i - 1], mu[i - 1][: i - 1] = mu[i - 1][: i - 1], mu[i][: i - 1]
        link = mu[i][i - 1]
        minor = (minors[i - 1] * minors[i + 1] + link * link) // minors[i]
        for row in mu[i + 1 : len(minors) - 1]:
            old = row[i]
            row[i] = (minors[i + 1] * row[i - 1] - link * old) // minors[i]
            row[i - 1] = (minor * old + link * row[i]) // minors[i + 1]
        minors[i] = minor

    i = 0
    while i < len(basis):
        if i == len(minors) - 1:
            # The row is new: extend the Gram-Schmidt data to it.
            for j in range(i + 1):
                value = sum((a * b for a, b in zip(basis[i], basis[j], strict=True)), fmpz(0))
                for m in range(j):
                    value = (minors[m + 1] * value - mu[i][m] * mu[j][m]) // minors[m]
                mu[i][j] = value
            minors.append(mu[i][i])
        if i:
            subtract_multiple(i, i - 1)
            # Lovasz's condition, with the denominators cleared.
            if 100 * (minors[i + 1] * minors[i - 1] + mu[i][i - 1] ** 2) < 99 * minors[i] ** 2:
                swap(i)
                i = max(i - 1, 1)
                continue
        for j in reversed(range(i - 1)):
            subtract_multiple(i, j)
        i += 1
    return [tuple(int(entry) for entry in row) for row in basis]


def relations(root: int, modulus: int, length: int) -> list[Vector]:
    """A basis, not reduced, of the vectors c with sum c_i root^i = 0 modulo `modulus`."""
    rows = [
        (-pow(root, i, modulus), *(int(i == j) for j in range(1, length))) for i in range(length)
    ]
    return [(modulus, *[0] * (length - 1)), *rows[1:]]


def integer_kernel(rows: Sequence[Sequence[int]]) -> list[Vector]:
    """The basis in Hermite form of all integer vectors c with sum c_i rows[i] = 0."""
    null, rank = matrix(rows).transpose().nullspace()
    if not rank:
        return []
    spanning = matrix(vectors(null.transpose()))
    # Dividing by the lattice of the columns leaves every integer point of the rational span.
    columns = matrix(vectors(spanning.transpose().hnf())).transpose()
    return vectors((fmpq_mat(columns).inv() * spanning).numer_denom()[0].hnf())


def coordinates(basis: Sequence[Vector]) -> list[Fraction]:
    """The vector (1, 0, ..., 0) in terms of the basis."""
    first_row = fmpq_mat(matrix(basis)).inv().tolist()[0]
    return [Fraction(int(entry.p), int(entry.q)) for entry in first_row]


def short_representative(value: int, basis: Sequence[Vector]) -> Vector:
    """(value, 0, ..., 0) less a lattice vector near it, by Babai's rounding."""
    weights = [round(value * coordinate) for coordinate in coordinates(basis)]
    near = (matrix([weights]) * matrix(basis)).entries()
    return tuple(value * (i == 0) - int(entry) for i, entry in enumerate(near))


def pair_sums(rows: Sequence[Vector], factors: Sequence[int]) -> Iterator[Vector]:
    """a + factor * b, for each two rows and each factor."""
    for (a, b), factor in product(combinations(rows, 2), factors):
        yield tuple(x + factor * y for x, y in zip(a, b, strict=True))

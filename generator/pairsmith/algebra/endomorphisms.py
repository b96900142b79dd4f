"""The ring Z[e] of an endomorphism e with e^2 - trace * e + norm = 0, and its ideals.

A group of points is a module over it. Which points a polynomial in e sends to the identity is
therefore a question about ideals, which two-dimensional lattices answer exactly.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.algebra.lattice import Vector, matrix, vectors

# (u, v) stands for u + v e.
Pair = tuple[int, int]


@dataclass(frozen=True)
class QuadraticRing:
    trace: int
    norm: int

    def multiply(self, a: Pair, b: Pair) -> Pair:
        top = a[1] * b[1]
        return a[0] * b[0] - top * self.norm, a[0] * b[1] + a[1] * b[0] + top * self.trace

    def evaluate(self, vector: Sequence[int], at: Pair) -> Pair:
        """The sum of vector[i] * at^i."""
        u = v = 0
        for coefficient in reversed(vector):
            u, v = self.multiply((u, v), at)
            u += coefficient
        return u, v

    def conjugate(self, a: Pair) -> Pair:
        return a[0] + a[1] * self.trace, -a[1]

    def norm_of(self, a: Pair) -> int:
        return self.multiply(a, self.conjugate(a))[0]

    def ideal(self, generators: Sequence[Pair]) -> list[Vector]:
        """The ideal's basis in Hermite form, which is the same for the same ideal."""
        rows = [row for a in generators for row in (a, self.multiply(a, (0, 1)))]
        return vectors(matrix(rows).hnf())

    def index(self, generators: Sequence[Pair]) -> int:
        """How many classes the ideal has in the ring."""
        first, second = self.ideal(generators)
        return first[0] * second[1]

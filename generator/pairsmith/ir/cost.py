"""What an operation costs, in products, squarings and inversions of Fp."""

from __future__ import annotations

from dataclasses import dataclass

# What the papers charge for an inversion in Fp, in products.
INVERSION_COST = 25


@dataclass(frozen=True, slots=True)
class Cost:
    """A product by a large constant is a product. Sums and small constants are free."""

    mul: int = 0
    sqr: int = 0
    inv: int = 0

    def __add__(self, other: Cost) -> Cost:
        return Cost(self.mul + other.mul, self.sqr + other.sqr, self.inv + other.inv)

    def __rmul__(self, times: int) -> Cost:
        return Cost(times * self.mul, times * self.sqr, times * self.inv)

    def __bool__(self) -> bool:
        return self != Cost()

    def __str__(self) -> str:
        """Such as "36 mul, 2 sqr"."""
        counts = {"mul": self.mul, "sqr": self.sqr, "inv": self.inv}
        return ", ".join(f"{count} {name}" for name, count in counts.items() if count) or "0 mul"

    def total(self, inversion: int = INVERSION_COST) -> int:
        """As one number of products, in which a squaring is one."""
        return self.mul + self.sqr + inversion * self.inv

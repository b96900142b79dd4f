"""The roots of unity modulo r whose order is a power of two.

Provers store values that depend on which root is taken, so the rule never changes.
"""

from dataclasses import dataclass
from itertools import count

from flint import fmpz

from pairsmith.algebra.digits import odd_part, trailing_zeros

_SMALL_PRIMES_BELOW = 1 << 10


@dataclass(frozen=True)
class Unity:
    r: int

    @property
    def adicity(self) -> int:
        return trailing_zeros(self.r - 1)

    @property
    def generator(self) -> int:
        """The least number that is no q-th power for any small prime q that divides r - 1.

        That is nearly always the least primitive root, which other libraries take, and it needs no
        factoring.
        """
        r = self.r
        small = [
            q for q in range(2, _SMALL_PRIMES_BELOW) if (r - 1) % q == 0 and fmpz(q).is_prime()
        ]
        return next(g for g in count(1) if all(pow(g, (r - 1) // q, r) != 1 for q in small))

    @property
    def top_root(self) -> int:
        """Of order 2^adicity. The others are its powers."""
        return pow(self.generator, odd_part(self.r - 1), self.r)

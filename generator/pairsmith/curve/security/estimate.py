"""A curve's level of security: the cost of the cheaper attack, on the curve or on the field."""

from dataclasses import dataclass
from math import floor, log2, pi

from pairsmith.algebra.elliptic import automorphism_count
from pairsmith.curve.security.sieve import SieveCost, SpecialForm, sieve_cost

WEAK_BELOW_BITS = 120
# Published figures lie within 6% of our estimate.
_MOST_OVERSTATEMENT = 1.1


@dataclass(frozen=True)
class Security:
    k: int
    p: int
    r: int
    D: int | None
    form: SpecialForm | None
    # The curve file's figure for the field, which allows for the tower number field sieve.
    stated: int | None

    @property
    def rho_bits(self) -> float:
        """Pollard's rho on classes of points under the curve's automorphisms."""
        return (log2(self.r) + log2(pi / (2 * automorphism_count(self.D)))) / 2

    @property
    def sieve(self) -> SieveCost:
        return sieve_cost(self.k, self.p, self.r, self.form)

    @property
    def bits(self) -> int:
        return min(self.stated or round(self.sieve.bits), floor(self.rho_bits))

    @property
    def is_weak(self) -> bool:
        return self.bits < WEAK_BELOW_BITS

    @property
    def is_overstated(self) -> bool:
        return self.stated is not None and self.stated > _MOST_OVERSTATEMENT * self.sieve.bits

    def exceeds(self, bits: int) -> bool:
        """Spares the estimate for the field where rho decides."""
        return self.rho_bits > bits and self.bits > bits

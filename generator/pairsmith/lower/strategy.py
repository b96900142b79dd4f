"""How one library holds its values: what follows from the modulus and the profile together."""

from dataclasses import dataclass, replace

from pairsmith.ir.kernel import Modulus
from pairsmith.profile import Profile

# The storage bound is p plus a whole number of these parts of p.
_PARTS = 16


@dataclass(frozen=True)
class Strategy:
    """The bounds and sizes that all routines of a library share."""

    modulus: Modulus
    profile: Profile
    # Values that are stored, passed or returned are below this bound.
    storage_bound: int
    # Words that a wide value has beyond twice the modulus's.
    spare_words: int = 0

    @property
    def wide_words(self) -> int:
        return 2 * self.modulus.limbs + self.spare_words

    @property
    def sure_headroom(self) -> int:
        """What R / p is at least, for any prime of this size.

        Choices that go by this stay the same for a new seed, which keeps its diff short.
        """
        return self.modulus.radix >> self.modulus.value.bit_length()

    @property
    def greatest_magnitude(self) -> int:
        """How many multiples of the storage bound an uncorrected sum may reach."""
        fitting = self.modulus.radix // self.storage_bound
        return min(fitting, self.sure_headroom, self.profile.sum_magnitude)


def choose_strategy(modulus: Modulus, profile: Profile, canonical_only: bool = False) -> Strategy:
    """`canonical_only` says that the kernels' producer, like fiat-crypto, has only four operations.

    These are the product, sum, difference and negative of values below p.
    """
    if canonical_only or not profile.lazy_reduction:
        profile = replace(
            profile,
            lazy_reduction=False,
            lazy_degree=0,
            sum_terms=profile.canonical_sum_terms,
            montgomery_kernels=True,
            square_kernels=False,
            fused_limbs=0,
        )
        return Strategy(modulus, profile, modulus.value)
    return Strategy(modulus, profile, _storage_bound(modulus))


def _storage_bound(modulus: Modulus) -> int:
    """The least bound under which products need no final subtraction, if there is a low one.

    A Montgomery product of two values below B is below B^2 / R + p. The first choice is a bound
    that allows a sum of two such products, for any prime of this size, and the last one that
    allows a single product, for this prime. Failing that, any bound a little above p still spares
    the subtraction after a quotient estimate.
    """
    p, radix = modulus.value, modulus.radix
    bounds = [p + parts * p // _PARTS for parts in range(1, _PARTS // 2)]
    sure_radix = p * (radix >> p.bit_length())
    for products, divisor, most in ((2, sure_radix, 3), (1, sure_radix, 7), (1, radix, 7)):
        for bound in bounds[:most]:
            if products * bound * bound // divisor + p < bound:
                return bound
    return bounds[0] if bounds[0] <= radix else p

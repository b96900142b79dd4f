"""The choices that steer lowering, from the modulus, the target and the goal."""

from dataclasses import dataclass, replace

from pairsmith.ir.kernel import Modulus
from pairsmith.profile import Profile

# The resting bound is p plus a whole number of these parts of p.
_PARTS = 16


@dataclass(frozen=True)
class Strategy:
    modulus: Modulus
    # Values that are stored, passed or returned are below this bound.
    storage_bound: int
    # The only kernels are the canonical product, sum, difference and negative.
    basic: bool = False
    # Products stay unreduced in floors up to this degree.
    lazy_degree: int = 0
    # Words that a wide value has beyond twice the modulus's.
    spare_words: int = 0
    # How many terms one sum may gather.
    terms: int = 2
    # The most multiples of the resting bound that a product's operand may reach uncorrected.
    operand_level: int = 8
    # Whether a reduced product is one kernel, and not a wide product and a reduction.
    montgomery: bool = True
    # Whether squares have kernels of their own.
    squares: bool = False
    # The most steps in a fused kernel, or 0 for none.
    fused_steps: int = 0

    @property
    def wide_words(self) -> int:
        return 2 * self.modulus.limbs + self.spare_words

    @property
    def sure_headroom(self) -> int:
        """What R / p is at least, for any prime of this size.

        Choices that go by this stay the same for a new seed, which keeps its diff short.
        """
        return self.modulus.radix >> self.modulus.value.bit_length()

    def roomier(self) -> "Strategy":
        return replace(self, spare_words=1)


def choose_strategy(modulus: Modulus, source: str, profile: Profile) -> Strategy:
    """`source` is the producer of the kernels. fiat-crypto has only canonical operations."""
    if not profile.lazy_reduction or source == "fiat":
        terms = 3 if profile.lazy_reduction else profile.sum_terms
        return Strategy(modulus, modulus.value, basic=True, terms=terms)
    return Strategy(
        modulus,
        _storage_bound(modulus),
        lazy_degree=profile.lazy_degree,
        terms=profile.sum_terms,
        montgomery=profile.montgomery_kernels,
        squares=profile.square_kernels,
        fused_steps=profile.fused_steps if modulus.limbs <= profile.fused_limbs else 0,
    )


def _storage_bound(modulus: Modulus) -> int:
    """The least bound under which products need no final subtraction, if there is a low one.

    Any bound a little above p already spares the subtraction after a quotient estimate.
    """
    p, radix = modulus.value, modulus.radix
    bounds = [p + parts * p // _PARTS for parts in range(1, _PARTS // 2)]
    sure_radix = p * (radix >> p.bit_length())
    for products, divisor, most in ((2, sure_radix, 3), (1, sure_radix, 7), (1, radix, 7)):
        for bound in bounds[:most]:
            if products * bound * bound // divisor + p < bound:
                return bound
    return bounds[0] if bounds[0] <= radix else p

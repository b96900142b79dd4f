"""Sums of multiples: how many terms share their doublings, and the prices of each method.

Which method is the cheapest depends on the number of terms and on the scratch space, so the C
chooses, by these prices.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.windows import naf_price, widths, window_price
from pairsmith.profile import Profile

# The most scratch space that is ever asked for, in points. Callers rely on it.
MOST_SCRATCH = 1 << 15
# More terms would save little.
MOST_TERMS = 16


@dataclass(frozen=True)
class Sharing:
    """Straus's method: so many terms share their doublings, each with a table of its own."""

    width: int
    terms: int

    @property
    def entries(self) -> int:
        return 1 << self.width - 1


@dataclass(frozen=True)
class SumPrices:
    """In hundredths of a mixed addition."""

    doubling: int
    # In variable time: a term that shares its doublings, and those doublings.
    term: int
    doublings: int
    # What a bucket adds to the cost of a window, in Jacobian coordinates.
    bucket: int
    # An affine addition without its inversion, and that. None rules those buckets out.
    affine_addition: int | None
    inversion: int

    def in_lanes(self, walk_share: float, addition_share: float) -> "SumPrices":
        """With a term's and an affine addition's time in lanes, over that in scalar code."""
        return replace(
            self,
            term=round(self.term * walk_share),
            doublings=round(self.doublings * walk_share),
            affine_addition=round((self.affine_addition or 0) * addition_share),
        )


@dataclass(frozen=True)
class Sums:
    secret: Sharing
    public: Sharing
    prices: SumPrices


def plan_sums(split: Split, prices: GroupPrices, element_bytes: int, profile: Profile) -> Sums:
    """`element_bytes` are those of a coordinate."""
    doublings = split.bits * prices.square

    def sharing(price: Callable[[Split, GroupPrices, int], float], digit_bytes: int) -> Sharing:
        def fitting(width: int) -> Sharing:
            term_bytes = (2**width + 2) * element_bytes + digit_bytes
            return Sharing(width, max(1, min(MOST_TERMS, profile.sum_table_bytes // term_bytes)))

        choices = map(fitting, widths(split, prices.max_table))
        return min(choices, key=lambda s: price(split, prices, s.width) + doublings / s.terms)

    def hundredths(price: float) -> int:
        return round(100 * price / prices.multiply)

    bits = split.bits * split.dimension
    public, affine = sharing(naf_price, bits), profile.affine_addition_price
    sum_prices = SumPrices(
        doubling=hundredths(prices.square),
        # A quarter more is for making the table affine, and for the images of its entries.
        term=hundredths(1.25 * naf_price(split, prices, public.width)),
        doublings=hundredths(doublings),
        # Summing the buckets takes two additions for each, and each one's first point is free.
        bucket=round(100 * (2 * profile.jacobian_addition_price - 1)),
        affine_addition=round(100 * affine) if affine else None,
        # The price of an addition leaves out its sums, which take half as long again.
        inversion=50 + hundredths(profile.inversion_price / 1.5),
    )
    return Sums(sharing(window_price, bits // 8), public, sum_prices)

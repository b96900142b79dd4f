"""When Pippenger's bucket method pays, and with what width of digit."""

from collections.abc import Callable
from math import ceil

from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.windows import naf_width
from pairsmith.profile import Profile

WIDEST_DIGIT = 16
# Stands for a number of points that is never reached.
NEVER = (1 << 32) - 1


def bucket_thresholds(split: Split, prices: GroupPrices, profile: Profile) -> list[tuple[int, int]]:
    """For each width from 1 up: from how many points it beats the width below, and from how many
    it beats a multiplication for each point."""
    bits, naf_bits = split.r.bit_length() + 1, naf_width(split, prices)
    single = (
        split.bits * (prices.square + split.dimension * prices.multiply / (naf_bits + 2))
        + (1 << naf_bits - 1) * prices.table_entry
    )

    def buckets(width: int) -> Callable[[int], float]:
        # Summing the buckets takes two additions for each, and each one's first point is free.
        overhead = (1 << width - 1) * (2 * profile.jacobian_addition_price - 1)
        return lambda n: bits * prices.square + bits / width * (n + overhead) * prices.multiply

    costs = [buckets(width) for width in range(1, WIDEST_DIGIT + 1)]
    wider = [0, *map(_crossing, costs[1:], costs)]
    return [
        (n, _crossing(cost, lambda n: n * single)) for n, cost in zip(wider, costs, strict=True)
    ]


def _crossing(new: Callable[[int], float], old: Callable[[int], float]) -> int:
    """The least n from which one linear cost is below another."""
    gain = (old(1) - old(0)) - (new(1) - new(0))
    return min(NEVER, max(1, ceil((new(0) - old(0)) / gain))) if gain > 0 else NEVER

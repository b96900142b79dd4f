"""When Pippenger's bucket method pays, and with what width of digit."""

from collections.abc import Callable
from math import ceil

from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.windows import Costs

WIDEST_DIGIT = 16
# Stands for a number of points that is never reached.
NEVER = (1 << 32) - 1
# A sum of two Jacobian points, in sums with an affine one.
_FULL_ADDITION = 1.45


def bucket_thresholds(split: Split, costs: Costs, naf_width: int) -> list[tuple[int, int]]:
    """For each width from 1 up: from how many points it beats the width below, and from how many
    it beats a multiplication for each point."""
    bits = split.r.bit_length() + 1
    single = (
        split.bits * (costs.double + split.dimension * costs.add / (naf_width + 2))
        + (1 << naf_width - 1) * costs.table_entry
    )

    def buckets(width: int) -> Callable[[int], float]:
        # Summing the buckets takes two additions for each, and each one's first point is free.
        overhead = (1 << width - 1) * (2 * _FULL_ADDITION - 1)
        return lambda n: bits * costs.double + bits / width * (n + overhead) * costs.add

    return [
        (
            _crossing(buckets(width), buckets(width - 1)) if width > 1 else 0,
            _crossing(buckets(width), lambda n: n * single),
        )
        for width in range(1, WIDEST_DIGIT + 1)
    ]


def _crossing(new: Callable[[int], float], old: Callable[[int], float]) -> int:
    """The least n from which one linear cost is below another."""
    gain = (old(1) - old(0)) - (new(1) - new(0))
    return min(NEVER, max(1, ceil((new(0) - old(0)) / gain))) if gain > 0 else NEVER

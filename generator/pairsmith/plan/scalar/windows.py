"""How the parts of a scalar are read: window widths, the comb, and where additions can fail.

In constant time the scalar (k - sum e^i) / 2 is split, and each part c stands for the odd number
2c + 1. Every bit of c + 2^(n - 1) is then a digit of +1 or -1, so a window of w bits is an odd
digit below 2^w in size: never zero, and found without a carry.
"""

from dataclasses import dataclass
from functools import partial

from pairsmith.errors import CheckError
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.split import Split

# A window of wNAF is one bit wider, and its digits must fit in a signed byte.
WIDEST = 6


@dataclass(frozen=True)
class Walk:
    """`steps` digits of `width` bits from each part. Step 0 is the last and least significant."""

    width: int
    steps: int
    # So many of the last steps may add a point to itself or to the identity.
    complete_steps: int

    @property
    def bits(self) -> int:
        return self.width * self.steps

    @property
    def entries(self) -> int:
        return 1 << self.width - 1


def window_walk(split: Split, prices: GroupPrices) -> Walk:
    """The cheapest walk through a table of odd multiples.

    An addition fails only if the sum so far, or that sum plus or minus the entry, is a relation.
    Those vectors are not zero, and their entries are below 2^(bits read so far).
    """

    def cost(width: int) -> float:
        doublings = (-(-split.bits // width) - 1) * width
        return window_price(split, prices, width) + doublings * prices.square

    width = min(widths(split, prices.max_table), key=cost)
    steps = -(-split.bits // width)
    return Walk(width, steps, max(0, steps - split.safe_bits // width))


def naf_width(split: Split, prices: GroupPrices) -> int:
    """The w for which a table of the odd multiples below 2^w is cheapest in variable time."""
    return min(widths(split, prices.max_table), key=partial(naf_price, split, prices))


def window_price(split: Split, prices: GroupPrices, width: int) -> float:
    """Of the table and the additions for a secret scalar, without the doublings."""
    additions, entries = -(-split.bits // width) * split.dimension, 1 << width - 1
    addition = prices.multiply + entries * prices.table_scan
    return additions * addition + entries * prices.table_entry


def naf_price(split: Split, prices: GroupPrices, width: int) -> float:
    """The same for a public one."""
    additions = split.bits * split.dimension / (width + 2)
    return additions * prices.multiply + (1 << width - 1) * prices.table_entry


def comb_walk(split: Split, most_entries: int) -> Walk:
    """A signed comb, whose teeth are `steps` bits apart (Hamburg, Fast and compact ECC).

    With m columns read, the entries of the sum are below 2^(m + the top tooth's position).
    """
    for width in reversed(widths(split, most_entries)):
        steps = -(-split.bits // width)
        walk = Walk(width, steps, min(steps, max(0, width * steps - split.safe_bits)))
        if all(multiple % split.r for multiple in comb_multiples(walk)):
            return walk
    raise CheckError("every comb has the identity among its entries")


def comb_multiples(walk: Walk) -> list[int]:
    """What each entry multiplies the generator by. Bit t of its index is the sign of tooth t."""
    return [
        sum((2 * (index >> tooth & 1) - 1) << tooth * walk.steps for tooth in range(walk.width))
        for index in range(walk.entries, 2 * walk.entries)
    ]


def widths(split: Split, most_entries: int) -> list[int]:
    """A table must fit, and its multiples must be distinct and not the identity."""
    wider = range(2, WIDEST + 1)
    return [1, *(w for w in wider if 1 << w - 1 <= most_entries and 1 << w <= split.r)]

"""Addition sequences: short programs that pass through every number of a set.

Read backwards, a sequence for c1, c2, ... computes a^c1 * b^c2 * ... with the same squarings
(Olivos, "On vectorial addition chains"). The search is a beam over the choices of Bos and Coster.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.memo import memoized_in
from pairsmith.plan.prices import GroupPrices

# How many partial sequences are kept, and how many of the next smaller numbers are subtracted.
_BEAM = 6
_NEAREST = 3


class Link(NamedTuple):
    """One number of a sequence, from earlier ones: left * 2^shift + right.

    `right` may be negative, or 0.
    """

    left: int
    shift: int
    right: int

    @property
    def value(self) -> int:
        return (self.left << self.shift) + self.right


@memoized_in(lambda _, prices: prices)
def find_sequence(targets: frozenset[int], prices: GroupPrices) -> tuple[Link, ...]:
    """Links for all the positive `targets` and what they need, largest first, down to 1."""

    def price(link: Link) -> float:
        inverse = (prices.invert or 0) if link.right < 0 else 0
        return link.shift * prices.square + (prices.multiply if link.right else 0) + inverse

    def estimate(pending: frozenset[int]) -> float:
        return len(pending) * prices.multiply + max(pending).bit_length() * prices.square

    beam: dict[frozenset[int], tuple[float, tuple[Link, ...]]] = {targets | {1}: (0, ())}
    finished = []
    while beam:
        following: dict[frozenset[int], tuple[float, tuple[Link, ...]]] = {}
        for pending, (spent, links) in beam.items():
            if len(pending) == 1:
                finished.append((spent, links))
                continue
            *smaller, largest = sorted(pending)
            for link in _ways_to(largest, smaller, prices.has_cheap_inverse):
                rest = frozenset({*smaller, link.left, abs(link.right) or 1})
                total = spent + price(link)
                if rest not in following or total < following[rest][0]:
                    following[rest] = (total, (*links, link))
        ranked = sorted(following.items(), key=lambda state: state[1][0] + estimate(state[0]))
        beam = dict(ranked[:_BEAM])
    return min(finished, key=lambda state: state[0])[1]


def _ways_to(number: int, smaller: list[int], signed: bool) -> Iterator[Link]:
    """Ways to make `number` from the smaller ones, with at most one new helper."""
    known = set(smaller)
    if number % 2 == 0:
        yield Link(number // 2, 1, 0)
    for right in reversed(smaller):
        for term in (right, -right) if signed else (right,):
            rest = number - term
            zeros = trailing_zeros(rest)
            shifts = range(term < 0, zeros + 1)
            shift = next((shift for shift in shifts if rest >> shift in known), None)
            if shift is not None:
                yield Link(rest >> shift, shift, term)
            elif zeros > 1 or (zeros and term == 1):
                yield Link(rest >> 1, 1, term)
    for right in smaller[-_NEAREST:]:
        if 4 * right > number:
            yield Link(number - right, 0, right)

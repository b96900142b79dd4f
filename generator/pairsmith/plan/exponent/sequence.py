"""Addition sequences: short programs that pass through every number of a set.

Read backwards, a sequence for c1, c2, ... computes a^c1 * b^c2 * ... with the same squarings
(Olivos, "On vectorial addition chains"). The search is a beam over the choices of Bos and Coster.
"""

from collections.abc import Iterator

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.ir.chain import Entry
from pairsmith.memo import memoized_in
from pairsmith.plan.prices import GroupPrices

_BEAM = 6
_NEAREST = 3


@memoized_in(lambda _, prices: prices)
def find_sequence(targets: frozenset[int], prices: GroupPrices) -> tuple[Entry, ...]:
    """Entries for all the positive `targets` and what they need, largest first, down to 1."""

    def price(entry: Entry) -> float:
        inverse = prices.invert or 0 if entry.right < 0 else 0
        return entry.shift * prices.square + bool(entry.right) * prices.multiply + inverse

    def outlook(pending: frozenset[int]) -> float:
        return len(pending) * prices.multiply + max(pending).bit_length() * prices.square

    beam: dict[frozenset[int], tuple[float, tuple[Entry, ...]]] = {targets | {1}: (0, ())}
    finished = []
    while beam:
        following: dict[frozenset[int], tuple[float, tuple[Entry, ...]]] = {}
        for pending, (spent, entries) in beam.items():
            if len(pending) == 1:
                finished.append((spent, entries))
                continue
            *smaller, largest = sorted(pending)
            for entry in _ways_to(largest, smaller, prices.has_cheap_inverse):
                rest = frozenset({*smaller, entry.left, abs(entry.right) or 1})
                total = spent + price(entry)
                if rest not in following or total < following[rest][0]:
                    following[rest] = (total, (*entries, entry))
        ranked = sorted(following.items(), key=lambda state: state[1][0] + outlook(state[0]))
        beam = dict(ranked[:_BEAM])
    return min(finished, key=lambda state: state[0])[1]


def _ways_to(number: int, smaller: list[int], signed: bool) -> Iterator[Entry]:
    """Ways to make `number` from the smaller ones, with at most one new helper."""
    known = set(smaller)
    if number % 2 == 0:
        yield Entry(number // 2, 1, 0)
    for right in reversed(smaller):
        for term in (right, -right) if signed else (right,):
            rest = number - term
            zeros = trailing_zeros(rest)
            shifts = range(term < 0, zeros + 1)
            shift = next((shift for shift in shifts if rest >> shift in known), None)
            if shift is not None:
                yield Entry(rest >> shift, shift, term)
            elif zeros > 1 or (zeros and term == 1):
                yield Entry(rest >> 1, 1, term)
    for right in smaller[-_NEAREST:]:
        if 4 * right > number:
            yield Entry(number - right, 0, right)

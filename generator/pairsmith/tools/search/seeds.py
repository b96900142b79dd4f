"""Seeds in non-adjacent form: the range that a request allows, and walks through it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from pairsmith.tools.search.request import Request
from pairsmith.tools.search.sieve import r_constants

# Below this, a family's polynomials need not grow with the seed.
_ERRATIC = 64


@dataclass(frozen=True)
class Prefix:
    """The highest terms of a positive number. The next may be at bit `top` or below."""

    value: int
    top: int


@dataclass(frozen=True)
class Span:
    """The seeds sign * n, for n from `low` to `high`."""

    sign: int
    low: int
    high: int

    @property
    def root(self) -> Prefix:
        return Prefix(0, self.high.bit_length())

    @property
    def heaviest(self) -> int:
        return self.root.top // 2 + 1

    def _children(self, prefix: Prefix, later: int) -> Iterator[Prefix]:
        """With one more term, in rising order, if `later` others can then lead into the span."""
        bits = range(2 * later, prefix.top + 1)
        downward = [(bit, -1) for bit in reversed(bits)] if prefix.value else []
        for bit, sign in downward + [(bit, 1) for bit in bits]:
            value = prefix.value + (sign << bit)
            slack = _largest_tail(bit - 2, later)
            if value + slack >= self.low and value - slack <= self.high:
                yield Prefix(value, bit - 2)

    def extend(self, prefix: Prefix, terms: int, later: int) -> Iterator[Prefix]:
        """Every way to add `terms` terms and leave room for `later` more, in rising order."""
        if not terms:
            yield prefix
            return
        for child in self._children(prefix, terms - 1 + later):
            yield from self.extend(child, terms - 1, later)

    def count(self, prefix: Prefix, terms: int) -> int:
        """How many seeds of the span have this prefix and `terms` more terms."""
        slack = _largest_tail(prefix.top, terms)
        if prefix.value and self.low <= prefix.value - slack and prefix.value + slack <= self.high:
            return tail_count(prefix.top, terms)
        return (
            sum(self.count(c, terms - 1) for c in self._children(prefix, terms - 1)) if terms else 0
        )


@lru_cache(maxsize=1 << 14)
def _largest_tail(top: int, terms: int) -> int:
    """The most that this many terms can add, with none above bit `top`."""
    return sum(1 << bit for bit in range(top, -1, -2)[:terms])


def tail_count(top: int, terms: int) -> int:
    """How many forms have this many terms, none above bit `top`."""
    return comb(max(0, top + 2 - terms), terms) << terms


def tails(top: int, terms: int) -> list[int]:
    """Those forms, with the ones that fit under a lower `top` first."""
    if not terms:
        return [0]
    lower = tails(top - 2, terms - 1)
    return [
        (sign << bit) + rest
        for bit in range(top + 1)
        for sign in (1, -1)
        for rest in lower[: tail_count(bit - 2, terms - 1)]
    ]


def least_seed(reached: Callable[[int], bool]) -> int:
    """The least n from _ERRATIC on for which a rising condition holds."""
    low, high = _ERRATIC - 1, _ERRATIC
    while not reached(high):
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if reached(middle) else (middle, high)
    return high


@lru_cache(maxsize=2)
def spans(request: Request) -> list[Span]:
    """They hold every seed whose p and r have the sizes asked for, and perhaps a few more."""
    family = request.family
    constants = r_constants(family) or (1, int(family.r.denom()) << 64)
    p_sizes = [bits for bits in range(request.p_bits[1] + 1) if request.allows_p_bits(bits)]
    if not p_sizes:
        return []
    bounds = [
        (family.p, 1 << p_sizes[0] - 1, 1 << p_sizes[-1]),
        (family.r, min(constants) << request.r_bits[0] - 1, max(constants) << request.r_bits[1]),
    ]

    def span(sign: int) -> Span:
        low = least_seed(lambda n: all(abs(f(sign * n)) >= least for f, least, _ in bounds))
        high = least_seed(lambda n: any(abs(f(sign * n)) >= beyond for f, _, beyond in bounds)) - 1
        small = [n for n in range(1, _ERRATIC) if all(a <= f(sign * n) < b for f, a, b in bounds)]
        return Span(sign, min([low, *small]), high)

    return [found for found in map(span, (1, -1)) if found.low <= found.high]

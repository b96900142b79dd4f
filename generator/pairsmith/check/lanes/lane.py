"""Exact reasoning about one lane of a vector.

A lane is a linear form in unknown integers, with an interval. The unknowns are the inputs, products
of two lanes, and quotients by powers of two, rounded down. Each quotient is first brought to a
normal form, so that two which differ by a linear form are seen to. That is how the low half of one
product cancels against that of another.

The machine wraps at 2^64 and the forms do not. They agree wherever a value is looked at: low bits
are the same either way, and a shift is refused unless the interval shows that nothing has wrapped.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from pairsmith.errors import CheckError
from pairsmith.ir.lanes.representation import FACTOR_BITS, Interval

# Coefficients by the number of the unknown. Number 0 is the integer 1.
Form = dict[int, int]

_SIGNED_WORD = Interval(-(1 << 63), (1 << 63) - 1)


@dataclass(frozen=True)
class Lane:
    form: Form
    range: Interval

    @staticmethod
    def of(value: int) -> "Lane":
        return Lane({0: value} if value else {}, Interval(value, value))

    @property
    def constant(self) -> int | None:
        return None if any(self.form) else self.form.get(0, 0)

    def is_multiple_of(self, modulus: int) -> bool:
        """Whatever the unknowns are."""
        return not any(c % modulus for c in self.form.values())


def total(terms: Iterable[tuple[int, Lane]]) -> Lane:
    """The sum of factor * lane."""
    terms = list(terms)
    form: Form = {}
    for factor, lane in terms:
        for unknown, c in lane.form.items():
            form[unknown] = form.get(unknown, 0) + factor * c
    ends = Interval.total((factor, lane.range) for factor, lane in terms)
    return Lane({unknown: c for unknown, c in form.items() if c}, ends)


class Unknowns:
    """Those of one proof."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def fresh(self, within: Interval) -> Lane:
        return Lane({self._number(object()): 1}, within)

    def product(self, a: Lane, b: Lane) -> Lane:
        """Of the low bits that the multiplier reads."""
        a, b = self.low_bits(a, FACTOR_BITS), self.low_bits(b, FACTOR_BITS)
        for x, y in (a, b), (b, a):
            if x.constant is not None:
                return total([(x.constant, y)])
        pair = frozenset(frozenset(lane.form.items()) for lane in (a, b))
        return Lane({self._number(pair): 1}, a.range.times(b.range))

    def low_bits(self, a: Lane, bits: int) -> Lane:
        kept = Interval(0, (1 << bits) - 1)
        if kept.covers(a.range):
            return a
        return Lane(total([(1, a), (-1 << bits, self.quotient(a, bits))]).form, kept)

    def shift(self, a: Lane, bits: int) -> Lane:
        if not (_SIGNED_WORD.covers(a.range) and 0 < bits < 64):
            raise CheckError("a lane that is shifted may have overflowed")
        return self.quotient(a, bits)

    def quotient(self, a: Lane, bits: int) -> Lane:
        """a / 2^bits, rounded down."""
        size = 1 << bits
        within = Interval(a.range.least >> bits, a.range.most >> bits)
        if within.least == within.most:
            return Lane.of(within.least)
        rest = {n: r for n, c in a.form.items() if n and (r := (c + size // 2) % size - size // 2)}
        whole = {n: q for n, c in a.form.items() if n and (q := (c - rest.get(n, 0)) >> bits)}
        # Rounded down, x / size is minus (size - 1 - x) / size.
        sign = -1 if rest and rest[min(rest)] < 0 else 1
        constant = a.form.get(0, 0) if sign > 0 else size - 1 - a.form.get(0, 0)
        terms = [(1, Lane(whole, within)), (sign, Lane.of(constant >> bits))]
        if rest:
            name = bits, constant % size, frozenset((n, sign * r) for n, r in rest.items())
            terms.append((sign, Lane({self._number(name): 1}, within)))
        return Lane(total(terms).form, within)

    def _number(self, name: Hashable) -> int:
        return self._numbers.setdefault(name, len(self._numbers) + 1)

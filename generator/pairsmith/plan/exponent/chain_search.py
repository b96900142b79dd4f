"""The search for a cheap addition chain.

For a given dictionary of odd digits, the cheapest recoding is a shortest path. The search starts
from the best sliding window and changes one digit at a time, until nothing helps or its allowance
of steps is spent.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.ir.exponent import Argument, Instruction, Opcode
from pairsmith.memo import memoized, memoized_in
from pairsmith.plan.exponent.sequence import Link
from pairsmith.plan.prices import GroupPrices

DEFAULT_EFFORT = 30_000
_LONGEST_DIGIT = 12
_CANDIDATES = 24

# The odd powers that a table offers, 1 among them.
Dictionary = frozenset[int]
# A digit that fits at a bit: (that bit, the next bit that needs a digit, the digit).
_Edge = tuple[int, int, int]


@dataclass(frozen=True)
class Chain:
    """A table of small powers, and the exponent as a sum of digit * 2^bit over those powers."""

    table: tuple[Link, ...]
    # As (bit, digit) pairs, highest first.
    terms: tuple[tuple[int, int], ...]

    @property
    def digits(self) -> Dictionary:
        return frozenset(abs(digit) for _, digit in self.terms)

    def price(self, prices: GroupPrices) -> float:
        """That of its program, which the search is spared writing."""
        factors = [link.right for link in self.table if link.right]
        factors += [digit for _, digit in self.terms[1:]]
        squarings = sum(link.shift for link in self.table) + self.terms[0][0]
        inverses = len({factor for factor in factors if factor < 0}) * (prices.invert or 0)
        return len(factors) * prices.multiply + squarings * prices.square + inverses

    def write(
        self, steps: list[Instruction], base: Argument, suffix: str = "", shift: int = 0
    ) -> Argument:
        """Append the steps that raise `base`, and return the result.

        Where `base` is itself a power 2^shift of the input, `suffix` is its name.
        """
        slots = {1: base.slot}

        def advance(slot: int, squarings: int, digit: int, bit: int | None = None) -> int:
            if squarings:
                steps.append(Instruction(Opcode.SQUARE, (Argument(slot),), squarings))
                slot = len(steps)
            if digit:
                factor = Argument(slots[abs(digit)], negative=digit < 0)
                steps.append(Instruction(Opcode.MULTIPLY, (Argument(slot), factor), bit=bit))
                slot = len(steps)
            return slot

        for link in self.table:
            slots[link.value] = advance(slots[link.left], link.shift, link.right)
            # In hexadecimal once the bit pattern says more than the number.
            number = str(link.value) if link.value < 1024 else f"_{link.value:#x}"
            steps[-1] = steps[-1]._replace(suffix=suffix + number)
        slot = slots[self.terms[0][1]]
        for (higher, _), (bit, digit) in pairwise([*self.terms, (0, 0)]):
            slot = advance(slot, higher - bit, digit, bit + shift)
        return Argument(slot)


@memoized_in(lambda _, prices: prices)
def find_chain(exponent: int, prices: GroupPrices, effort: int = DEFAULT_EFFORT) -> Chain:
    """A cheap chain for a positive exponent, with at most `prices.max_table` digits besides 1.

    `effort` bounds the steps of the search.
    """
    signs = [False] if prices.invert is None else [False, True]
    recoder, bits, max_table = _Recoder(exponent), exponent.bit_length(), prices.max_table

    def cheapest(dictionaries: list[Dictionary], signs: list[bool]) -> Chain:
        chains = (recoder.chain(digits, signed) for digits in dictionaries for signed in signs)
        return min(chains, key=lambda chain: (chain.price(prices), len(chain.digits)))

    best = cheapest(list(_first_dictionaries(exponent, max_table)), signs)
    candidates = _frequent_digits(exponent, signs[-1]) if max_table and effort else []
    while candidates:
        digits = best.digits | {1}
        allowance = effort // (bits * (max(digits).bit_length() + 2))
        trials = list(_neighbours(digits, candidates, max_table))[:allowance]
        if not trials:
            break
        effort -= len(trials) * bits * 3
        rival = cheapest(trials, signs[-1:])
        if rival.price(prices) >= best.price(prices):
            break
        best = rival
    return best


def _first_dictionaries(number: int, max_table: int) -> Iterator[Dictionary]:
    """Sliding windows of several sizes, and one dictionary for long runs of ones."""
    sizes = {min(size, max_table, number.bit_length() // 8) for size in (0, 1, 3, 7, 15, 31)}
    for size in sorted(sizes):
        yield frozenset(range(1, 2 * size + 2, 2))
    longest_run = max(map(len, f"{number:b}".split("0")))
    lengths = [1 << i for i in range(1, longest_run.bit_length() - 1)]
    if len(lengths) > 2 and max_table:
        yield frozenset({1, *((1 << length) - 1 for length in lengths[-max_table:])})


def _frequent_digits(number: int, signed: bool) -> list[int]:
    """The odd bit patterns of `number` that promise to save most products."""
    seen: Counter[int] = Counter()
    for bit in range(number.bit_length()):
        rest = (number >> bit) | 1
        patterns = set()
        for length in range(2, _LONGEST_DIGIT + 1):
            low = rest % (1 << length)
            if number >> bit & 1:
                patterns.add(low)
            if signed and (number >> bit ^ (number << 1) >> bit) & 1:
                patterns.update((low, (1 << length) - low))
        seen.update(patterns - {1})
    ranked = sorted(seen, key=lambda digit: (-(seen[digit] - 1) * digit.bit_length(), digit))
    return [digit for digit in ranked if seen[digit] > 1][:_CANDIDATES]


def _neighbours(digits: Dictionary, candidates: list[int], max_table: int) -> Iterator[Dictionary]:
    """The dictionaries with one digit added, removed or exchanged."""
    fresh = [digit for digit in candidates if digit not in digits]
    removable = sorted(digits - {1}, reverse=True)
    if len(digits) <= max_table:
        yield from (digits | {digit} for digit in fresh)
    yield from (digits - {digit} for digit in removable)
    yield from (digits - {old} | {new} for new in fresh[:8] for old in removable)


@dataclass(frozen=True, eq=False)
class _Recoder:
    """Writes one number in the digits of many dictionaries.

    Digits are taken off from the low end. Whatever was taken so far, what is left at a bit is odd,
    and so is (number >> bit) | 1. The bits are therefore the nodes of a graph, in which each digit
    that fits is an edge, and the edges do not depend on the dictionary.
    """

    number: int

    @memoized
    def _edges(self, length: int) -> dict[int, list[_Edge]]:
        """The edges of each digit that has this many bits, of either sign."""
        edges = defaultdict(list)
        top = self.number.bit_length() + 1
        for bit in range(top):
            rest = self.number >> bit | 1
            low = rest & ((1 << length) - 1)
            for digit in (low, low - (1 << length)):
                if digit.bit_length() == length and digit < rest:
                    following = bit + trailing_zeros(rest - digit)
                    if following <= top:
                        edges[digit].append((bit, following, digit))
        return edges

    def chain(self, digits: Dictionary, signed: bool) -> Chain:
        """The chain with the fewest terms."""
        usable = [*digits, *(-digit for digit in digits)] if signed else digits
        edges: list[_Edge] = []
        for digit in usable:
            edges += self._edges(digit.bit_length()).get(digit, ())
        edges.sort(key=itemgetter(0))
        length = self.number.bit_length()
        highest = range(max(0, length - max(digits).bit_length()), length + 2)
        ends = {bit for bit in highest if self.number >> bit | 1 in digits}
        # For each bit that can be reached: the fewest terms below it, and the last of them.
        counts = {trailing_zeros(self.number): 0}
        last_terms: dict[int, tuple[int, int]] = {}
        for bit, following, digit in edges:
            if bit in counts and bit not in ends:
                count = counts[bit] + 1
                if count < counts.get(following, count + 1):
                    counts[following], last_terms[following] = count, (bit, digit)
        _, bit = min((counts[bit], bit) for bit in ends if bit in counts)
        terms = [(bit, self.number >> bit | 1)]
        while terms[-1][0] in last_terms:
            terms.append(last_terms[terms[-1][0]])
        return Chain(_table(frozenset(abs(digit) for _, digit in terms), signed), tuple(terms))


@lru_cache(maxsize=256)
def _table(digits: Dictionary, signed: bool) -> tuple[Link, ...]:
    """An addition sequence through the digits, smallest first."""
    links: dict[int, Link] = {}
    known = [1]

    def add(link: Link) -> None:
        if link.value not in known:
            links[link.value] = link
            known.append(link.value)

    def make(target: int) -> None:
        if target in known:
            return
        for shift in range(target.bit_length() + 1):
            for left in reversed(known):
                right = target - (left << shift)
                if right == 0 or (abs(right) if signed else right) in known:
                    if shift == 1:  # a doubled value is often useful again
                        add(Link(left, 1, 0))
                        left, shift = 2 * left, 0
                    add(Link(left, shift, right))
                    return
        half = target.bit_length() // 2
        low, high = target % (1 << half), target >> half
        make(low)
        make(high >> trailing_zeros(high))
        make(target)

    for digit in sorted(digits):
        make(digit)
    return tuple(links.values())

"""The search for a cheap addition chain.

For a given dictionary of odd digits, the cheapest recoding is a shortest path. The search starts
from the best sliding window and changes one digit at a time, until nothing helps or its allowance
of steps is spent.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.ir.chain import Chain, Entry, Step
from pairsmith.memo import memoized_in
from pairsmith.plan.prices import GroupPrices

DEFAULT_EFFORT = 30_000
_LONGEST_DIGIT = 12
_CANDIDATES = 24

Dictionary = frozenset[int]
# The terms chosen so far, as a linked list: bit, digit, the terms below.
Path: TypeAlias = "tuple[int, int, Path] | None"


def chain_price(chain: Chain, prices: GroupPrices) -> float:
    inverses = chain.inversions * (prices.invert or 0)
    return chain.products * prices.multiply + chain.squarings * prices.square + inverses


@memoized_in(lambda _, prices, *__: prices)
def find_chain(exponent: int, prices: GroupPrices, effort: int = DEFAULT_EFFORT) -> Chain:
    """A cheap chain whose walk reads at most `max_table` powers besides the base.

    `effort` bounds the steps of the search, each about a microsecond.
    """
    if exponent == 0 or (exponent < 0 and prices.invert is None):
        raise ValueError(f"no chain reaches {exponent} with these operations")
    signs = [False] if prices.invert is None else [False, True]

    def cheapest(dictionaries: list[Dictionary], signs: list[bool]) -> Chain:
        chains = (_chain(exponent, digits, signed) for digits in dictionaries for signed in signs)
        return min(chains, key=lambda chain: (chain_price(chain, prices), len(chain.digits)))

    magnitude, max_table = abs(exponent), prices.max_table
    bits = magnitude.bit_length()
    best = cheapest(list(_first_dictionaries(magnitude, max_table)), signs)
    candidates = _frequent_digits(magnitude, signs[-1]) if max_table else []
    while candidates:
        digits = frozenset({1, *best.digits})
        allowance = effort // (bits * (max(digits).bit_length() + 2))
        trials = list(_neighbours(digits, candidates, max_table))[:allowance]
        if not trials:
            break
        effort -= len(trials) * bits * 3
        rival = cheapest(trials, signs[-1:])
        if chain_price(rival, prices) >= chain_price(best, prices):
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
    fresh = [digit for digit in candidates if digit not in digits]
    removable = sorted(digits - {1}, reverse=True)
    if len(digits) <= max_table:
        yield from (digits | {digit} for digit in fresh)
    yield from (digits - {digit} for digit in removable)
    yield from (digits - {old} | {new} for new in fresh[:8] for old in removable)


def _chain(exponent: int, digits: Dictionary, signed: bool) -> Chain:
    (bit, start), *rest = _recode(abs(exponent), digits, signed)
    steps = []
    for lower, digit in rest:
        steps.append(Step(bit - lower, digit))
        bit = lower
    if bit:
        steps.append(Step(bit, 0))
    used = {start} | {abs(digit) for _, digit in rest}
    return Chain(exponent, _table(frozenset(used), signed), start, tuple(steps))


def _recode(number: int, digits: Dictionary, signed: bool) -> list[tuple[int, int]]:
    """The fewest (bit, digit) terms that sum to `number`, highest first."""
    lengths = sorted({digit.bit_length() for digit in digits})
    top = number.bit_length() + 1
    # frontier[bit] maps what is left of the number at that bit to the best way there.
    frontier: list[dict[int, tuple[int, Path]]] = [{} for _ in range(top + 1)]
    first = trailing_zeros(number)
    frontier[first][number >> first] = (0, None)
    endings = []
    for bit, states in enumerate(frontier):
        for rest, (count, path) in states.items():
            if rest in digits:
                endings.append((count, bit, rest, path))
                continue
            for length in lengths:
                low = rest & ((1 << length) - 1)
                for digit in (low, low - (1 << length)) if signed else (low,):
                    if abs(digit) not in digits or digit >= rest:
                        continue
                    zeros = trailing_zeros(rest - digit)
                    if bit + zeros > top:
                        continue
                    later, key = frontier[bit + zeros], (rest - digit) >> zeros
                    if key not in later or later[key][0] > count + 1:
                        later[key] = (count + 1, (bit, digit, path))
    _, bit, rest, path = min(endings, key=lambda ending: ending[:3])
    terms = [(bit, rest)]
    while path is not None:
        bit, digit, path = path
        terms.append((bit, digit))
    return terms


@lru_cache(maxsize=256)
def _table(digits: Dictionary, signed: bool) -> tuple[Entry, ...]:
    """An addition sequence through the digits, smallest first."""
    entries: dict[int, Entry] = {}
    known = [1]

    def add(entry: Entry) -> None:
        if entry.value not in known:
            entries[entry.value] = entry
            known.append(entry.value)

    def make(target: int) -> None:
        if target in known:
            return
        for shift in range(target.bit_length() + 1):
            for left in reversed(known):
                right = target - (left << shift)
                if right == 0 or (abs(right) if signed else right) in known:
                    if shift == 1:  # a doubled value is often useful again
                        add(Entry(left, 1, 0))
                        left, shift = 2 * left, 0
                    add(Entry(left, shift, right))
                    return
        half = target.bit_length() // 2
        low, high = target % (1 << half), target >> half
        make(low)
        make(high >> trailing_zeros(high))
        make(target)

    for digit in sorted(digits):
        make(digit)
    return tuple(entries.values())

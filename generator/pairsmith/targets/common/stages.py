"""The expansion of a step into stages, which is the same for every back end.

A modular step is one stage that computes a value congruent to the result, then up to two
corrections that bring the value below the step's limit. For example, 3a - b with a, b < p is

    Accumulate(3a - b + p), SubtractEstimate(...), SubtractIfPossible(p)

All reasoning about bounds happens here: a stage says only what to do, and on how many words. So
steps that differ in their bounds may have equal stages, and then equal code. Bounds are exclusive.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pairsmith.ir.kernel import ModularSum, Modulus, Montgomery, Product, Reduction, Slot, Step, Sum

Terms = tuple[tuple[int, Slot], ...]


@dataclass(frozen=True)
class Accumulate:
    """value = offset + sum(factor * term). The offset is a multiple of p that keeps it positive."""

    terms: Terms
    offset: int
    words: int


@dataclass(frozen=True)
class SubtractAndRestore:
    """value = sum(factor * term) - subtrahend, plus `offset` if that borrows. It has n words."""

    terms: Terms
    subtrahend: Slot
    offset: int


@dataclass(frozen=True)
class Reduce:
    """value = (wide + m * p) / R + offset, for the m below R that makes the division exact.

    The offset is added to the high half of `wide`, and that sum wraps at the size of the half.
    """

    wide: Slot
    offset: int
    words: int


@dataclass(frozen=True)
class MultiplyAndReduce:
    """value = (left * right + m * p) / R.

    If each round takes one word of `right`, the value between rounds has `running_words`.
    """

    left: Slot
    right: Slot
    running_words: int
    words: int


@dataclass(frozen=True)
class SubtractEstimate:
    """value -= q * p, where q is the high word of (value >> shift) * reciprocal.

    value >> shift fits a word, and q is at most value / p. At most a little over p is left.
    """

    shift: int
    reciprocal: int
    words: int


@dataclass(frozen=True)
class SubtractIfPossible:
    """value -= multiple, unless that would make it negative. The result has n words."""

    multiple: int


Correction = SubtractEstimate | SubtractIfPossible
Stage = Sum | Product | Accumulate | SubtractAndRestore | Reduce | MultiplyAndReduce | Correction


def expand(modulus: Modulus, step: Step) -> tuple[Stage, ...]:
    """The stages of a step. The value of the last one is its result."""
    first: Stage
    match step:
        case Sum() | Product():
            return (step,)
        case ModularSum():
            first, bound = _modular_sum(modulus, step)
        case Reduction():
            bound = _reduced_bound(modulus, step.wide.bound - 1)
            first = Reduce(step.wide.slot, step.offset, modulus.words_below(bound))
        case Montgomery(_, left, right):
            bound = _reduced_bound(modulus, (left.bound - 1) * (right.bound - 1))
            running = _running_words(modulus, left.bound)
            first = MultiplyAndReduce(left.slot, right.slot, running, modulus.words_below(bound))
    return first, *_corrections(modulus, bound, step.limit)


def _modular_sum(modulus: Modulus, step: ModularSum) -> tuple[Stage, int]:
    """The first stage, and a bound on its value."""
    p = modulus.value
    highest = sum(factor * (term.bound - 1) for factor, term in step.terms if factor > 0)
    lowest = sum(factor * (term.bound - 1) for factor, term in step.terms if factor < 0)
    offset = -(lowest // p) * p
    bound, restored_bound = highest + offset + 1, max(highest + 1, offset)
    terms = tuple((factor, term.slot) for factor, term in step.terms)
    match [term for term in terms if term[0] < 0]:
        case [(-1, subtrahend)] if restored_bound <= step.limit < bound:
            added = tuple(term for term in terms if term[0] > 0)
            return SubtractAndRestore(added, subtrahend, offset), restored_bound
    return Accumulate(terms, offset, modulus.words_below(bound)), bound


def _reduced_bound(modulus: Modulus, largest: int) -> int:
    """The bound on (wide + m * p) / R, where wide is at most `largest`."""
    return (largest + (modulus.radix - 1) * modulus.value) // modulus.radix + 1


def _running_words(modulus: Modulus, left_bound: int) -> int:
    """The value stays below p + left. Each is rounded up to its top word, as a proof sees it."""
    top_unit = modulus.radix >> modulus.word
    rounded = (-(-bound // top_unit) * top_unit for bound in (modulus.value, left_bound))
    return modulus.words_below(sum(rounded) + 1)


def _corrections(modulus: Modulus, bound: int, limit: int) -> Iterator[Correction]:
    """The cheapest way from `bound` down to `limit`."""
    p = modulus.value
    if bound <= limit:
        return
    multiple = -(-(bound - limit) // p) * p
    if multiple > limit or multiple >= modulus.radix:
        estimate, bound = _estimate(modulus, bound, limit)
        multiple = p
        yield estimate
    if bound > limit:
        yield SubtractIfPossible(multiple)


@lru_cache(maxsize=256)
def _estimate(modulus: Modulus, bound: int, limit: int) -> tuple[SubtractEstimate, int]:
    """An estimate, and a bound on what it leaves.

    A shift trades the bits that it drops against the rounding of the reciprocal. The usual one
    keeps a quarter of a word of p, and serves unless another leaves less work after it.
    """
    p, word = modulus.value, modulus.word
    usual = max(0, p.bit_length() - word // 4)

    def remainder_bound(shift: int) -> int:
        # Both losses are doubled, so that a coarse proof suffices.
        return p + (2 << shift) + ((2 * p * ((bound >> shift) + 1)) >> word)

    def work(shift: int) -> tuple[int, ...]:
        left = remainder_bound(shift)
        return left > 2 * p, left > limit, left > modulus.radix, shift != usual, left

    shifts = range(max(0, bound.bit_length() - word), p.bit_length())
    shift = min(shifts, key=work, default=0)
    if not shifts or (left := remainder_bound(shift)) > 2 * p:
        raise ValueError(f"a value of {bound // p} times the modulus is too large to correct")
    return SubtractEstimate(shift, (1 << (shift + word)) // p, modulus.words_below(left)), left

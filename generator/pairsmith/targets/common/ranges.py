"""What every target must know about a step's value: how large it gets, and how it is corrected.

All bounds are exclusive.
"""

from dataclasses import dataclass
from functools import lru_cache

from pairsmith.ir.kernel import ModularSum, Modulus, Montgomery, Reduction


@dataclass(frozen=True)
class Estimate:
    """Take q * p from a value V, where q is the high word of (V >> shift) * reciprocal.

    V >> shift fits a word and q is at most V / p. What is left is below `bound`, a little above p.
    """

    shift: int
    reciprocal: int
    bound: int


@dataclass(frozen=True)
class Correction:
    """How a value below `bound` gets below a limit.

    First the estimate, if any. Then `multiple`, unless it is 0, is subtracted if that leaves the
    value not negative.
    """

    bound: int
    estimate: Estimate | None = None
    multiple: int = 0

    @property
    def needed(self) -> bool:
        return bool(self.estimate or self.multiple)


def words_below(bound: int, modulus: Modulus) -> int:
    """The words that hold any value below `bound`, and no fewer than the modulus has."""
    return max(modulus.limbs, -(-(bound - 1).bit_length() // modulus.word))


def montgomery_factor(modulus: Modulus) -> int:
    """-1/p modulo the size of a word."""
    return pow(-modulus.value, -1, 1 << modulus.word)


def correction(modulus: Modulus, bound: int, limit: int) -> Correction:
    """The cheapest way from `bound` down to `limit`."""
    p = modulus.value
    if bound <= limit:
        return Correction(bound)
    multiple = -(-(bound - limit) // p) * p
    if multiple <= limit and multiple < modulus.radix:
        return Correction(bound, multiple=multiple)
    estimate = _estimate(modulus, bound, limit)
    return Correction(bound, estimate, p if estimate.bound > limit else 0)


def usual_estimate(modulus: Modulus) -> tuple[int, int]:
    """The shift and the reciprocal that most estimates share: a quarter of a word of p."""
    shift = max(0, modulus.value.bit_length() - modulus.word // 4)
    return shift, (1 << (shift + modulus.word)) // modulus.value


@lru_cache(maxsize=256)
def _estimate(modulus: Modulus, bound: int, limit: int) -> Estimate:
    """The usual shift, unless another leaves less work after it.

    A shift trades the bits that it drops against the rounding of the reciprocal.
    """
    p, word, usual = modulus.value, modulus.word, usual_estimate(modulus)[0]

    def remainder_bound(shift: int) -> int:
        # Both losses are doubled, so that a coarse proof suffices.
        return p + (2 << shift) + ((2 * p * ((bound >> shift) + 1)) >> word)

    def work(shift: int) -> tuple[int, ...]:
        left = remainder_bound(shift)
        return left > 2 * p, left > limit, left > modulus.radix, shift != usual, left

    shifts = range(max(0, bound.bit_length() - word), p.bit_length())
    shift = min(shifts, key=work, default=0)
    if not shifts or remainder_bound(shift) > 2 * p:
        raise ValueError(f"a value of {bound // p} times the modulus is too large to correct")
    return Estimate(shift, (1 << (shift + word)) // p, remainder_bound(shift))


def reduction_bound(modulus: Modulus, step: Reduction | Montgomery) -> int:
    """The bound on (wide + m * p) / R before any correction."""
    if isinstance(step, Reduction):
        largest = step.wide.bound - 1
    else:
        largest = (step.left.bound - 1) * (step.right.bound - 1)
    return (largest + (modulus.radix - 1) * modulus.value) // modulus.radix + 1


def accumulator_words(modulus: Modulus, step: Montgomery) -> int:
    """The words of the running value between rounds, each of which takes a word of `right`.

    It stays below p + left. Bounds are rounded up to the top word, as a proof sees them.
    """
    grain = modulus.radix >> modulus.word
    bounds = [modulus.value, step.left.bound]
    return words_below(sum(-(-bound // grain) * grain for bound in bounds) + 1, modulus)


@dataclass(frozen=True)
class SumPlan:
    """A ModularSum as: the terms plus `offset`, then the correction.

    With `on_borrow`, the terms fit the modulus's words, only one is negative and its factor is -1.
    It is subtracted last, the offset is added only if that borrows, and no correction follows.
    """

    offset: int
    on_borrow: bool
    correction: Correction


def plan_sum(modulus: Modulus, step: ModularSum) -> SumPlan:
    p = modulus.value
    highest = sum(factor * (term.bound - 1) for factor, term in step.terms if factor > 0)
    lowest = sum(factor * (term.bound - 1) for factor, term in step.terms if factor < 0)
    offset = -(lowest // p) * p
    bound = highest + offset + 1
    one_subtraction = [factor for factor, _ in step.terms if factor < 0] == [-1]
    if one_subtraction and max(highest + 1, offset) <= step.limit < bound:
        return SumPlan(offset, True, Correction(max(highest + 1, offset)))
    return SumPlan(offset, False, correction(modulus, bound, step.limit))

"""Products of powers with shared squarings: a^m * b^n * ..."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

from flint import fmpz

from pairsmith.algebra.digits import trailing_zeros
from pairsmith.ir.exponent import Argument
from pairsmith.plan.exponent.builder import Builder, ExponentRing, Item
from pairsmith.plan.exponent.sequence import find_sequence

# Up to this size, exponents share one addition sequence. Longer ones use windows.
_SHORT_BITS = 28
# The search for that sequence is cubic in their number, so beyond this all use windows.
_MOST_SHORT = 100

Weighted = tuple[int, Argument]


def combine(builder: Builder, terms: Sequence[Weighted]) -> Item:
    """The product of argument^weight over the terms."""
    groups: dict[int, list[Item]] = defaultdict(list)
    for weight, argument in _collect(builder.ring, terms):
        groups[abs(weight)].append(builder.ring.apply_map(argument, 0, weight < 0))
    long = sorted(weight for weight in groups if weight.bit_length() > _SHORT_BITS)
    if len(groups) - len(long) > _MOST_SHORT:
        long = sorted(groups)
    if len(long) > 1:
        weighted = [(weight, _product(builder, groups.pop(weight))) for weight in long]
        groups[1].append(_interleave(builder, [(w, a) for w, a in weighted if a]))
    elif long and (base := _product(builder, groups.pop(long[0]))):
        groups[1].append(builder.power(base, long[0]))
    # An addition sequence, read backwards, hands each group down to two smaller weights.
    for link in find_sequence(frozenset(groups), builder.prices):
        value = _product(builder, groups.pop(link.value, []))
        groups[link.left].append(builder.square(value, link.shift))
        if value and link.right:
            groups[abs(link.right)].append(builder.ring.apply_map(value, 0, link.right < 0))
    return _product(builder, groups[1])


def _product(builder: Builder, items: Sequence[Item]) -> Item:
    """Arguments of one sign go together, and of one frame, so that each map is applied once."""
    frames: dict[tuple[bool, int], Item] = {}
    dear = not builder.prices.has_cheap_inverse
    for item in sorted(filter(None, items), key=lambda argument: argument.slot):
        key = (dear and item.negative, item.frobenius)
        frames[key] = builder.multiply(frames.get(key), item)
    sides = ([item for (sign, _), item in frames.items() if sign == s] for s in (False, True))
    return builder.multiply(*(reduce(builder.multiply, side, None) for side in sides))


def _collect(ring: ExponentRing, terms: Sequence[Weighted]) -> list[Weighted]:
    """Merge the terms of each slot, and shorten them by sums of roots that vanish."""
    slots: dict[int, list[int]] = defaultdict(lambda: [0] * len(ring.roots))
    for weight, argument in terms:
        slots[argument.slot][argument.frobenius] += -weight if argument.negative else weight
    vanishing = _vanishing_sums(ring)
    return [
        (weight, Argument(slot, power))
        for slot, weights in slots.items()
        for power, weight in enumerate(_shorten(weights, vanishing))
        if weight
    ]


def _vanishing_sums(ring: ExponentRing) -> list[list[tuple[int, int]]]:
    """Each as (power, sign) pairs: 1 + p^4 + p^8, say, when the period is 12."""
    sums = []
    for prime, _ in fmpz(ring.period).factor():
        stride = ring.period // int(prime)
        for start in range(stride if prime > 2 else 0):
            images = [ring.apply_map(Argument(0), i) for i in range(start, ring.period, stride)]
            pairs = [(o.frobenius, -1 if o.negative else 1) for o in images]
            if sum(sign * ring.roots[power] for power, sign in pairs) % ring.modulus == 0:
                sums.append(pairs)
    return sums


def _shorten(weights: list[int], vanishing: list[list[tuple[int, int]]]) -> list[int]:
    """Subtract multiples of the vanishing sums, for as long as that makes the weights smaller."""

    def size(entries: list[int]) -> int:
        return sum(3 + entry.bit_length() for entry in entries if entry)

    improved = sum(map(bool, weights)) > 1
    while improved:
        improved = False
        for pairs in vanishing:
            entries = [sign * weights[power] for power, sign in pairs]
            shift = min([0, *entries], key=lambda s: size([entry - s for entry in entries]))
            for power, sign in pairs:
                weights[power] -= sign * shift
            improved |= shift != 0
    return weights


def _interleave(builder: Builder, terms: Sequence[Weighted]) -> Item:
    """Straus's method with sliding windows. Arguments of one slot share a table."""
    signed = builder.prices.has_cheap_inverse
    bits = sum(weight.bit_length() for weight, _ in terms)
    tables = len({argument.slot for _, argument in terms})
    window = min(
        range(1, builder.prices.max_window + 1),
        key=lambda w: bits / (w + 1 + signed) + tables * 2 ** (w - 1),
    )
    columns: dict[int, list[Item]] = defaultdict(list)
    for weight, argument in terms:
        odd_powers: list[Item] = [argument]
        while len(odd_powers) < 2 ** (window - 1):
            odd_powers.append(builder.multiply(odd_powers[-1], builder.square(argument, 1)))
        for bit, digit in _windows(weight, window, signed):
            entry = odd_powers[abs(digit) // 2]
            columns[bit].append(entry and builder.ring.apply_map(entry, 0, digit < 0))
    result, position = None, max(columns, default=0)
    for bit in sorted(columns, reverse=True):
        result = builder.square(result, position - bit)
        result, position = reduce(builder.multiply, columns[bit], result), bit
    return builder.square(result, position)


def _windows(number: int, window: int, signed: bool) -> list[tuple[int, int]]:
    """(bit, digit) pairs with odd digits below 2^window in size."""
    pairs, bit = [], 0
    while number:
        zeros = trailing_zeros(number)
        number, bit = number >> zeros, bit + zeros
        digit = number % (1 << window + signed)
        if digit >> window:
            digit -= 2 << window
        pairs.append((bit, digit))
        number -= digit
    return pairs

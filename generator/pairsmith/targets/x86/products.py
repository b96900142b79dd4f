"""Products, squares and Montgomery reductions.

The accumulator lives in registers. One that is too long for them is cut into strips.
"""

from collections.abc import Sequence

from pairsmith.ir.kernel import Montgomery, Product, Reduction, Slot
from pairsmith.targets.common import ranges
from pairsmith.targets.common.ranges import words_below
from pairsmith.targets.x86 import sums
from pairsmith.targets.x86.machine import MULTIPLIER, REGISTERS, Machine, Word, cells, is_register
from pairsmith.targets.x86.rows import ADD, chain, pieces, row

# A row also needs two registers for a product, and one for a pointer.
_LONGEST_STRIP = REGISTERS - 3
# Below this, a true squaring saves too little to pay for its second pass.
_SHORTEST_SQUARING = 4


def product(machine: Machine, step: Product) -> None:
    out, size = cells(step.out), 2 * machine.modulus.limbs
    _product_into(machine, out[:size], step.left, step.right)
    machine.store([0] * len(out[size:]), out[size:])


def _product_into(machine: Machine, out: Sequence[Word], left: Slot, right: Slot) -> None:
    if left == right and left.words >= _SHORTEST_SQUARING:
        _square(machine, out, cells(left), 0)
    else:
        _multiply(machine, out, cells(left), cells(right))


def _multiply(
    machine: Machine, out: Sequence[Word], left: Sequence[Word], right: Sequence[Word]
) -> None:
    for strip in pieces(len(left), _LONGEST_STRIP):
        words, places = left[strip.start : strip.stop], out[strip.start :]
        total: list[str] = []
        for factor, place in zip(right, places, strict=False):
            machine.set_multiplier(factor)
            low, *total = row(machine, total, words, len(strip) + 1, place if strip.start else None)
            machine.store([low], [place])
        machine.store(total, places[len(right) :][: len(strip)])


def _cross_products(
    machine: Machine, a: Sequence[Word], out: Sequence[Word], kept: int
) -> list[Word]:
    """The sum of a[i] * a[j] for i < j, as words 1 to 2n - 2.

    Some stay in registers, but those above the `kept` lowest must leave room for these.
    """
    n = len(a)
    cross: list[Word] = []
    for strip in pieces(n - 1, _LONGEST_STRIP):
        # The strip holds a[start + 1 : stop + 1], and meets each word below its top.
        total: list[str] = []
        earlier = len(cross)
        for i in range(strip.stop):
            first = max(strip.start, i) + 1
            place = i + first - 1
            addend = cross[place] if place < earlier else None
            machine.set_multiplier(a[i])
            total = row(machine, total, a[first : strip.stop + 1], strip.stop + 2 - first, addend)
            for offset in range(1 + (i >= strip.start)):
                word: Word = total.pop(0)
                held = kept + sum(map(is_register, cross[max(kept - 1, 0) :]))
                if n > _LONGEST_STRIP or held >= _LONGEST_STRIP - 1 or machine.room() < 2:
                    machine.store([word], [out[place + offset + 1]])
                    word = out[place + offset + 1]
                cross[place + offset : place + offset + 1] = [word]
    return cross


def _square(machine: Machine, out: Sequence[Word], a: Sequence[Word], kept: int) -> list[str]:
    """out = a^2, except that the `kept` lowest words are returned in registers instead."""
    cross: list[Word | None] = [None, *_cross_products(machine, a, out, kept), None]
    result: list[str] = []
    for i, word in enumerate(a):
        machine.set_multiplier(word)
        halves = machine.take(), machine.take()
        if not i:
            machine.clear_flags(halves[0])
        machine.emit("mulxq", MULTIPLIER, *halves)
        for index, half in enumerate(halves, 2 * i):
            if index:
                twice = cross[index] or machine.constants.word(0, "zero")
                machine.emit("adcxq", twice, half)
                machine.emit("adoxq", twice, half)
                machine.give_back([twice])
            if index < kept:
                result.append(half)
            else:
                machine.store([half], [out[index]])
    return result


def _cancel_low_word(
    machine: Machine, total: Sequence[str], count: int, size: int, quotient: Word | None = None
) -> list[str]:
    """Add the multiple of p's `count` low words that clears total's lowest, and drop that."""
    constants, modulus = machine.constants, machine.modulus
    machine.set_multiplier(total[0])
    machine.emit("imulq", constants.word(ranges.montgomery_factor(modulus), "factor"), MULTIPLIER)
    if quotient:
        machine.emit("movq", MULTIPLIER, quotient)
    return row(machine, total, constants.words(modulus.value, count), size + 1, drop_lowest=True)


def _reduces_in_registers(machine: Machine) -> bool:
    """The rounds need no pointer. A remainder just above a full modulus needs one more word."""
    return words_below(2 * machine.modulus.value, machine.modulus) <= REGISTERS - 2


def _reduce_in_blocks(machine: Machine, low: Sequence[Word]) -> list[Word]:
    """(low + m * p) / R in the frame, for a few words of m at a time."""
    n = len(low)
    modulus = machine.constants.words(machine.modulus.value, n)
    blocks = pieces(n, _LONGEST_STRIP)
    result, quotients = machine.frame_words(n), machine.frame_words(len(blocks[0]))
    for size in map(len, blocks):
        total = [machine.load(word) for word in low[:size]]
        for quotient in quotients[:size]:
            total = _cancel_low_word(machine, total, size, size, quotient)
        for index, factor in enumerate(modulus[size:], size):
            machine.set_multiplier(factor)
            lowest, *total = row(machine, total, quotients[:size], size + 1, low[index])
            machine.store([lowest], [result[index - size]])
        machine.store(total, result[n - size :])
        low = result
    return result


def _reduce(
    machine: Machine,
    step: Reduction | Montgomery,
    wide: Sequence[Word],
    loaded: Sequence[str] = (),
) -> None:
    """Reduce the low half alone, which may be `loaded` already, and then add the high half."""
    modulus = machine.modulus
    n, bound = modulus.limbs, ranges.reduction_bound(modulus, step)
    size = words_below(bound, modulus)
    high, offset = wide[n:][:size], step.offset if isinstance(step, Reduction) else 0
    if offset and len(high) < size:
        # The offset must wrap at the size of the input, which is less than that of the sum.
        high, offset = sums.combine_into(machine, machine.frame_words(n), [(1, high)], offset), 0
    correction = ranges.correction(modulus, bound, step.limit)
    if not _reduces_in_registers(machine):
        terms = [(1, _reduce_in_blocks(machine, wide[:n])), (1, high)]
        if correction.needed:
            sums.finish(machine, step.out, sums.combine(machine, size, terms, offset), correction)
        else:
            sums.combine_into(machine, cells(step.out), terms, offset)
        return
    total = list(loaded) or [machine.load(word) for word in wide[:n]]
    for _ in range(n):
        total = _cancel_low_word(machine, total, n, n)
    total += [machine.load(0) for _ in range(size - n)]
    chain(machine, ADD, total, high)
    if offset:
        chain(machine, ADD, total, machine.constants.addends(offset, size))
    sums.finish(machine, step.out, total, correction)


def reduction(machine: Machine, step: Reduction) -> None:
    _reduce(machine, step, cells(step.wide.slot))


def montgomery(machine: Machine, step: Montgomery) -> None:
    modulus = machine.modulus
    n, words = modulus.limbs, ranges.accumulator_words(modulus, step)
    left, right = step.left.slot, step.right.slot
    squaring = left == right and n >= _SHORTEST_SQUARING
    if squaring and n <= _LONGEST_STRIP - 2:
        wide = machine.frame_words(2 * n)
        loaded = _square(machine, wide, cells(left), n)
        machine.keep_pointers(step.out)
        _reduce(machine, step, wide, loaded)
    elif words < _LONGEST_STRIP and not squaring:
        _interleaved(machine, step, words)
    else:
        wide = machine.frame_words(2 * n)
        _product_into(machine, wide, left, right)
        machine.keep_pointers(step.out)
        _reduce(machine, step, wide)


def _interleaved(machine: Machine, step: Montgomery, words: int) -> None:
    """Each round adds one row of the product, then cancels the lowest word."""
    modulus = machine.modulus
    total: list[str] = []
    for index in range(modulus.limbs):
        machine.set_multiplier(cells(step.right.slot)[index])
        total = row(machine, total, cells(step.left.slot), (words if total else modulus.limbs) + 1)
        total = _cancel_low_word(machine, total, modulus.limbs, words)
    bound = ranges.reduction_bound(modulus, step)
    size = words_below(bound, modulus)
    machine.give_back(total[size:])
    sums.finish(machine, step.out, total[:size], ranges.correction(modulus, bound, step.limit))

"""Products, squares and Montgomery reductions.

The accumulator lives in registers. One that is too long for them is cut into strips.
"""

from collections.abc import Sequence

from pairsmith.ir.kernel import Slot
from pairsmith.targets.common.stages import MultiplyAndReduce
from pairsmith.targets.x86 import sums
from pairsmith.targets.x86.emitter import MULTIPLIER, REGISTERS, Emitter, Limb, cells, registers
from pairsmith.targets.x86.rows import ADD, LONGEST_ROW, chain, pieces, row

# Below this, a true squaring saves too little to pay for its second pass.
_SHORTEST_SQUARING = 4


def product(code: Emitter, out: Sequence[Limb], left: Slot, right: Slot) -> Sequence[Limb]:
    """out = left * right, with zero in any word above the 2n of the product."""
    size = 2 * left.words
    if left == right and left.words >= _SHORTEST_SQUARING:
        _square(code, out[:size], cells(left), 0)
    else:
        _multiply(code, out[:size], cells(left), cells(right))
    code.store([0] * len(out[size:]), out[size:])
    return out


def _multiply(
    code: Emitter, out: Sequence[Limb], left: Sequence[Limb], right: Sequence[Limb]
) -> None:
    """The schoolbook product: for each strip of `left`, a row for each word of `right`."""
    for strip in pieces(len(left), LONGEST_ROW):
        words, places = left[strip.start : strip.stop], out[strip.start :]
        total: list[str] = []
        for factor, place in zip(right, places, strict=False):
            code.set_multiplier(factor)
            low, *total = row(code, total, words, len(strip) + 1, place if strip.start else None)
            code.store([low], [place])
        code.store(total, places[len(right) :][: len(strip)])


def _cross_products(code: Emitter, a: Sequence[Limb], out: Sequence[Limb], kept: int) -> list[Limb]:
    """The sum of a[i] * a[j] for i < j, as words 1 to 2n - 2.

    Some stay in registers, but those above the `kept` lowest must leave room for these.
    """
    n = len(a)
    cross: list[Limb] = []
    for strip in pieces(n - 1, LONGEST_ROW):
        # The strip holds a[start + 1 : stop + 1], and meets each word below its top.
        total: list[str] = []
        earlier = len(cross)
        for i in range(strip.stop):
            first = max(strip.start, i) + 1
            place = i + first - 1
            addend = cross[place] if place < earlier else None
            code.set_multiplier(a[i])
            total = row(code, total, a[first : strip.stop + 1], strip.stop + 2 - first, addend)
            for offset in range(2 if i >= strip.start else 1):
                word: Limb = total.pop(0)
                held = kept + len(registers(cross[max(kept - 1, 0) :]))
                if n > LONGEST_ROW or held >= LONGEST_ROW - 1 or code.room() < 2:
                    (word,) = code.store([word], [out[place + offset + 1]])
                cross[place + offset : place + offset + 1] = [word]
    return cross


def _square(code: Emitter, out: Sequence[Limb], a: Sequence[Limb], kept: int) -> list[str]:
    """out = a^2, except that the `kept` lowest words are returned in registers instead."""
    cross: list[Limb | None] = [None, *_cross_products(code, a, out, kept), None]
    result: list[str] = []
    for i, word in enumerate(a):
        code.set_multiplier(word)
        halves = code.take(), code.take()
        if not i:
            code.clear_flags(halves[0])
        code.emit("mulxq", MULTIPLIER, *halves)
        for index, half in enumerate(halves, 2 * i):
            if index:
                twice = cross[index] or code.named_word("zero", 0)
                code.emit("adcxq", twice, half)
                code.emit("adoxq", twice, half)
                code.give_back([twice])
            if index < kept:
                result.append(half)
            else:
                code.store([half], [out[index]])
    return result


def _cancel_low_word(
    code: Emitter, total: Sequence[str], count: int, size: int, quotient: Limb | None = None
) -> list[str]:
    """Add the multiple of p's `count` low words that clears total's lowest, and drop that."""
    modulus = code.modulus
    code.set_multiplier(total[0])
    code.emit("imulq", code.named_word("factor", modulus.montgomery_factor), MULTIPLIER)
    if quotient:
        code.emit("movq", MULTIPLIER, quotient)
    return row(code, total, code.constant(modulus.value, count), size + 1, drop_lowest=True)


def _reduce_in_blocks(code: Emitter, low: Sequence[Limb]) -> list[Limb]:
    """(low + m * p) / R in the frame, for a few words of m at a time."""
    n = len(low)
    modulus = code.constant(code.modulus.value, n)
    blocks = pieces(n, LONGEST_ROW)
    result, quotients = code.frame_words(n), code.frame_words(len(blocks[0]))
    for size in map(len, blocks):
        total = [code.load(word) for word in low[:size]]
        for quotient in quotients[:size]:
            total = _cancel_low_word(code, total, size, size, quotient)
        for index, factor in enumerate(modulus[size:], size):
            code.set_multiplier(factor)
            lowest, *total = row(code, total, quotients[:size], size + 1, low[index])
            code.store([lowest], [result[index - size]])
        code.store(total, result[n - size :])
        low = result
    return result


def reduce(
    code: Emitter,
    wide: Sequence[Limb],
    size: int,
    into: Sequence[Limb] | None,
    offset: int = 0,
    loaded: Sequence[str] = (),
) -> Sequence[Limb]:
    """Reduce the low half alone, which may be `loaded` already, and then add the high half.

    The value has `size` words. One that the registers cannot hold goes `into` these, if any.
    """
    n = code.modulus.limbs
    high = wide[n:][:size]
    if offset and len(high) < size:
        # The offset must wrap at the size of the input, which is less than that of the sum.
        high, offset = sums.combine_into(code, code.frame_words(n), [(1, high)], offset), 0
    # The rounds need no pointer. A remainder just above a full modulus needs one more word.
    if code.modulus.words_below(2 * code.modulus.value) > REGISTERS - 2:
        terms = [(1, _reduce_in_blocks(code, wide[:n])), (1, high)]
        if into:
            return sums.combine_into(code, into, terms, offset)
        return sums.combine(code, size, terms, offset)
    total = list(loaded) or [code.load(word) for word in wide[:n]]
    for _ in range(n):
        total = _cancel_low_word(code, total, n, n)
    total += [code.load(0) for _ in range(size - n)]
    chain(code, ADD, total, high)
    chain(code, ADD, total, code.addends(offset, size))
    return total


def montgomery(
    code: Emitter, stage: MultiplyAndReduce, out: Slot, into: Sequence[Limb] | None
) -> Sequence[Limb]:
    """Interleaved if the registers allow it. A squaring comes before its reduction."""
    n = code.modulus.limbs
    squaring = stage.left == stage.right and n >= _SHORTEST_SQUARING
    if stage.running_words < LONGEST_ROW and not squaring:
        return _interleaved(code, stage)
    wide, loaded = code.frame_words(2 * n), []
    if squaring and n <= LONGEST_ROW - 2:
        loaded = _square(code, wide, cells(stage.left), n)
    else:
        product(code, wide, stage.left, stage.right)
    code.keep_pointers(out)
    return reduce(code, wide, stage.words, into, loaded=loaded)


def _interleaved(code: Emitter, stage: MultiplyAndReduce) -> Sequence[Limb]:
    """Each round adds one row of the product, then cancels the lowest word."""
    n, left = code.modulus.limbs, cells(stage.left)
    total: list[str] = []
    for factor in cells(stage.right):
        code.set_multiplier(factor)
        total = row(code, total, left, (stage.running_words if total else n) + 1)
        total = _cancel_low_word(code, total, n, stage.running_words)
    code.give_back(total[stage.words :])
    return total[: stage.words]

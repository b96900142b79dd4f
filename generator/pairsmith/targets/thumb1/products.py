"""Products, Montgomery reduction and quotient estimates, row by row.

MULS gives only 32 bits, so a product of two words is four of their halves. One operand is split
beforehand. The other gives each row its factor, and the rows add up in a window on the stack.
"""

from collections.abc import Sequence

from pairsmith.ir.words import split_words
from pairsmith.targets.common.frame import WORD, WORD_BYTES, Span
from pairsmith.targets.common.stages import SubtractEstimate
from pairsmith.targets.thumb1.emitter import REACH, Emitter
from pairsmith.targets.thumb1.sums import OUT_POINTER, combine

_HALF = WORD // 2
_FACTOR_LOW, _FACTOR_HIGH, _HALVES, _CARRY = "r0", "r1", "r2", "r3"
_A, _B, _LOW, _CROSS = "r4", "r5", "r6", "r7"


def multiply(code: Emitter, out: Span, left: Span, right: Span) -> None:
    """The word that drops out of the window is the next of the result."""
    n, window = left.words, code.window
    with code.scope():
        halves = _split(code, left)
        code.point(_A, right)
        code.emit("str", _A, code.next_factor)
        code.point(_A, out)
        code.emit("str", _A, code.next_result)
        combine(code, window.part(1, n), ())
        with code.repeat(n, _A):
            code.emit("ldr", _A, code.next_factor)
            code.load_next(_A, [_FACTOR_HIGH])
            code.emit("str", _A, code.next_factor)
            code.point(_HALVES, halves)
            _shifting_row(code)
            code.emit("ldr", _A, code.next_result)
            code.emit("ldr", _B, code.on_stack(window))
            code.store_next(_A, [_B])
            code.emit("str", _A, code.next_result)
    combine(code, out.part(n, out.words - n), [(1, window.part(1, n))])
    code.ends_at(OUT_POINTER, out.words)


def reduce(code: Emitter, work: Span, low: Span) -> Span:
    modulus, n = code.modulus, code.modulus.limbs
    # The Montgomery factor goes before the halves of p, so that one pointer serves both.
    words = (modulus.montgomery_factor, *split_words(modulus.value, 2 * n, _HALF))
    table, window = _table(code, f"{code.pool.prime}_halves", words), code.window.part(1, n)
    combine(code, window, [(1, low)])
    code.point(_HALVES, table)
    with code.repeat(n, _A):
        code.load_next(_HALVES, [_A])
        code.emit("ldr", _FACTOR_HIGH, code.on_stack(window))
        code.emit("muls", _FACTOR_HIGH, _A)
        _shifting_row(code)
        code.move_pointer("subs", _HALVES, WORD_BYTES * table.words)
    return window


def subtract_estimate(code: Emitter, out: Span, value: Span, estimate: SubtractEstimate) -> None:
    """Adds q times the two's complement of p."""
    if value.offset(value.words - 1) > REACH:
        combine(code, code.window, [(1, value)])
        value = code.window
    index, count = divmod(estimate.shift, WORD)
    code.emit("ldr", _FACTOR_HIGH, code.on_stack(value, index))
    if count:
        code.emit("lsrs", _FACTOR_HIGH, _FACTOR_HIGH, f"#{count}")
        if index + 1 < value.words:
            code.emit("ldr", _A, code.on_stack(value, index + 1))
            code.emit("lsls", _A, _A, f"#{WORD - count}")
            code.emit("orrs", _FACTOR_HIGH, _A)
    negated = split_words(-code.modulus.value, 2 * out.words, _HALF)
    words = (*split_words(estimate.reciprocal, 2, _HALF), *negated)
    code.point(_HALVES, _table(code, "estimate_halves", words))
    _split_factor(code)
    _word_product(code, is_first=True)
    code.emit("mov", _FACTOR_HIGH, _CARRY)
    rest = value.part(0, out.words)
    _row(code, rest, rest)
    code.result = code.on_stack(rest)
    if out != rest:
        combine(code, out, [(1, rest)])


def _table(code: Emitter, title: str, words: Sequence[int]) -> Span:
    value = sum(word << (WORD * i) for i, word in enumerate(words))
    return Span(code.pool.table(title, value, len(words)), 0, len(words))


def _split(code: Emitter, integer: Span) -> Span:
    """Its halves, each in a word of the frame."""
    halves, source = code.reserve(2 * integer.words), _CARRY
    code.point(source, integer)
    code.point(_HALVES, halves)
    with code.repeat(integer.words, _A):
        code.load_next(source, [_FACTOR_HIGH])
        _split_factor(code)
        code.store_next(_HALVES, [_FACTOR_LOW, _FACTOR_HIGH])
    return halves


def _split_factor(code: Emitter) -> None:
    code.emit("uxth", _FACTOR_LOW, _FACTOR_HIGH)
    code.emit("lsrs", _FACTOR_HIGH, _FACTOR_HIGH, f"#{_HALF}")


def _shifting_row(code: Emitter) -> None:
    """A row over the upper n words of the window, whose n + 1 words of result fill it."""
    n = code.modulus.limbs
    _row(code, code.window.part(0, n), code.window.part(1, n))
    code.set(_A, 0)
    code.emit("adcs", _CARRY, _A)
    code.emit("str", _CARRY, code.on_stack(code.window, n))


def _row(code: Emitter, out: Span, addend: Span) -> None:
    """out = addend + factor * halves. What is left over is the carry register plus the flag."""
    _split_factor(code)
    for i in range(out.words):
        _word_product(code, is_first=i == 0)
        code.emit("ldr", _A, code.on_stack(addend, i))
        code.emit("adds", _LOW, _A)
        code.emit("str", _LOW, code.on_stack(out, i))


def _word_product(code: Emitter, is_first: bool) -> None:
    """carry:low = factor * the next word, and unless it is the first, plus carry and the flag."""
    code.load_next(_HALVES, [_A, _B])
    for copy, half in (_LOW, _A), (_CROSS, _B):
        code.emit("mov", copy, half)
        code.emit("muls", copy, _FACTOR_LOW)
        code.emit("muls", half, _FACTOR_HIGH)
    if is_first:
        code.emit("mov", _CARRY, _B)
    else:
        code.emit("adcs", _LOW, _CARRY)
        code.set(_CARRY, 0)
        code.emit("adcs", _CARRY, _B)
    for cross in _A, _CROSS:
        code.emit("lsls", _B, cross, f"#{_HALF}")
        code.emit("lsrs", cross, cross, f"#{_HALF}")
        code.emit("adds", _LOW, _B)
        code.emit("adcs", _CARRY, cross)

"""Products and Montgomery reduction, by operand caching (Hutter and Wenger).

A strip of four words of one operand stays in registers, beside a window of four words of the
result. Each word of the other operand then costs four UMAAL, and moves the window up by one.
"""

from collections.abc import Callable, Sequence

from pairsmith.ir.kernel import Modulus
from pairsmith.targets.common.ranges import montgomery_factor
from pairsmith.targets.thumb.routine import WORD_BYTES, Number, Routine

# Pointers and streamed words are in low registers, where loads and stores have short encodings.
_RESULT, _STREAM = "r0", "r1"
_ADDENDS = ("r2", "r3")
_FACTORS = ("r4", "r5")
_STRIP = ("r6", "r7", "r8", "r9")
_WINDOW = ("r10", "r11", "r12", "lr")
_WIDTH = len(_STRIP)

# Moves the words of the rows from the given one on, between memory and these registers.
_Transfer = Callable[[Sequence[str], int], None]


def multiply(code: Routine, out: Number, left: Number, right: Number, looped: bool) -> None:
    """out = left * right. out overlaps neither."""
    n = left.words
    code.point(_RESULT, out)
    if looped and n >= 2 * _WIDTH:
        _looped_strips(code, left, right)
    else:
        for start in range(0, n, _WIDTH):
            width = min(_WIDTH, n - start)
            code.point(_STREAM, left.part(start, width))
            code.load_next(_STREAM, _STRIP[:width])
            _product_strip(code, right, width, is_first=start == 0)
    if out.words > 2 * n:
        code.set(_STREAM, 0)
        code.emit("str", _STREAM, f"[{_RESULT}, #{WORD_BYTES * n}]")


def _looped_strips(code: Routine, left: Number, right: Number) -> None:
    n = left.words
    count, odd = divmod(n, _WIDTH)
    if odd:
        code.point(_STREAM, left)
        code.load_next(_STREAM, _STRIP[:odd])
        _product_strip(code, right, odd, is_first=True)
    else:
        zeros = (*_ADDENDS, *_FACTORS)
        for register in zeros:
            code.set(register, 0)
        for _ in range(count):
            code.store_next(_RESULT, zeros)
        code.emit("sub", _RESULT, _RESULT, f"#{WORD_BYTES * n}")
    with code.scope():
        next_strip = code.reserve(1).on_stack(0)
        code.point(_STREAM, left.part(odd, n - odd))
        with code.repeat(count, _ADDENDS[0]):
            code.load_next(_STREAM, _STRIP)
            code.emit("str", _STREAM, next_strip)
            _product_strip(code, right, _WIDTH, is_first=False)
            code.emit("ldr", _STREAM, next_strip)


def _product_strip(code: Routine, right: Number, width: int, is_first: bool) -> None:
    """Add strip * right at the result pointer, and advance that by the width of the strip."""

    def load(registers: Sequence[str], _: int) -> None:
        if not is_first:
            code.transfer("ld", registers, f"[{_RESULT}, #0]")
            return
        for register in registers:
            code.set(register, 0)

    code.point(_STREAM, right)
    for register in _WINDOW[:width]:
        code.set(register, 0)
    _rows(code, width, right.words, load, lambda words, _: code.store_next(_RESULT, words))
    code.store_next(_RESULT, _WINDOW[:width])
    code.emit("sub", _RESULT, _RESULT, f"#{WORD_BYTES * right.words}")


def modulus_table(code: Routine, modulus: Modulus) -> Number:
    """The words of p, then -1/p modulo the size of a word."""
    value = modulus.value + montgomery_factor(modulus) * modulus.radix
    return code.tables.get("modulus", value, modulus.limbs + 1)


def reduce_low_half(
    code: Routine, modulus: Modulus, out: Number, low: Number, looped: bool
) -> None:
    """out = (low + m * p) / R, for the m below R that makes it whole. out is on the stack."""
    remaining = modulus.limbs
    while remaining:
        width = remaining % _WIDTH or _WIDTH
        count = remaining // _WIDTH if looped and width == _WIDTH and low == out else 1
        with code.scope(), code.repeat(count, _RESULT):
            _reduction_block(code, modulus, out, low, width)
        remaining -= count * width
        low = out


def _reduction_block(code: Routine, modulus: Modulus, out: Number, low: Number, width: int) -> None:
    """Find `width` words of m from the lowest words of p, then use them as a strip on the rest."""
    rest = modulus.limbs - width
    window, lowest = _WINDOW[:width], (*_ADDENDS, *_FACTORS)[:width]
    code.point(_RESULT, low)
    code.load_next(_RESULT, window)
    code.point(_STREAM, modulus_table(code, modulus))
    code.load_next(_STREAM, lowest)
    for quotient in _STRIP[:width]:
        code.emit("ldr", quotient, f"[{_STREAM}, #{WORD_BYTES * rest}]")
        code.emit("mul", quotient, quotient, window[0])
        code.set(_RESULT, 0)
        _row(code, _RESULT, lowest, quotient)
    if rest:
        code.point(_RESULT, low.part(width, rest))
    _rows(
        code,
        width,
        rest,
        lambda words, _: code.load_next(_RESULT, words),
        lambda words, row: code.transfer("st", words, out.on_stack(row)),
    )
    for start in range(0, width, 2):
        code.transfer("st", window[start : start + 2], out.on_stack(rest + start))


def _rows(code: Routine, width: int, count: int, load: _Transfer, store: _Transfer) -> None:
    """Rows go in pairs, which halves the loads and stores."""
    for row in range(0, count, 2):
        addends, factors = _ADDENDS[: count - row], _FACTORS[: count - row]
        code.load_next(_STREAM, factors)
        load(addends, row)
        for addend, factor in zip(addends, factors, strict=True):
            _row(code, addend, _STRIP[:width], factor)
        store(addends, row)


def _row(code: Routine, addend: str, words: Sequence[str], factor: str) -> None:
    """addend + W * window = addend + window + words * factor, where W is the size of a word."""
    low = addend
    for high, word in zip(_WINDOW, words, strict=False):
        code.emit("umaal", low, high, word, factor)
        low = high

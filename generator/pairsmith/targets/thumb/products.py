"""Products and Montgomery reduction, by operand caching (Hutter and Wenger).

A strip of four words of one operand stays in registers, beside a window of four words of the
result. Each word of the other operand then costs four UMAAL, and moves the window up by one.
"""

from collections.abc import Callable, Sequence

from pairsmith.targets.thumb.emitter import WORD_BYTES, Emitter, Span

# Pointers and streamed words are in low registers, where loads and stores have short encodings.
RESULT, _STREAM = "r0", "r1"
_ADDENDS = ("r2", "r3")
_FACTORS = ("r4", "r5")
_STRIP = ("r6", "r7", "r8", "r9")
_WINDOW = ("r10", "r11", "r12", "lr")
STRIP_WORDS = len(_STRIP)

# Moves the words of the rows from the given one on, between memory and these registers.
_Transfer = Callable[[Sequence[str], int], None]


def multiply(code: Emitter, out: Span, left: Span, right: Span, looped: bool) -> Span:
    """out = left * right. out overlaps neither."""
    n = left.words
    code.point(RESULT, out)
    if looped and n >= 2 * STRIP_WORDS:
        _looped_strips(code, left, right)
    else:
        for start in range(0, n, STRIP_WORDS):
            width = min(STRIP_WORDS, n - start)
            code.point(_STREAM, left.part(start, width))
            code.load_next(_STREAM, _STRIP[:width])
            _product_strip(code, right, width, is_first=start == 0)
    if out.words > 2 * n:
        code.set(_STREAM, 0)
        code.emit("str", _STREAM, f"[{RESULT}, #{WORD_BYTES * n}]")
    return out


def _looped_strips(code: Emitter, left: Span, right: Span) -> None:
    """A narrower strip goes first. Without one, the low half of the result is cleared."""
    n = left.words
    count, odd = divmod(n, STRIP_WORDS)
    if odd:
        code.point(_STREAM, left)
        code.load_next(_STREAM, _STRIP[:odd])
        _product_strip(code, right, odd, is_first=True)
    else:
        zeros = (*_ADDENDS, *_FACTORS)
        for register in zeros:
            code.set(register, 0)
        for _ in range(count):
            code.store_next(RESULT, zeros)
        code.emit("sub", RESULT, RESULT, f"#{WORD_BYTES * n}")
    with code.scope():
        next_strip = code.reserve(1).on_stack(0)
        code.point(_STREAM, left.part(odd, n - odd))
        with code.repeat(count, _ADDENDS[0]):
            code.load_next(_STREAM, _STRIP)
            code.emit("str", _STREAM, next_strip)
            _product_strip(code, right, STRIP_WORDS, is_first=False)
            code.emit("ldr", _STREAM, next_strip)


def _product_strip(code: Emitter, right: Span, width: int, is_first: bool) -> None:
    """Add strip * right at the result pointer, and advance that by the width of the strip."""

    def load(registers: Sequence[str], _: int) -> None:
        if not is_first:
            code.transfer("ld", registers, f"[{RESULT}, #0]")
            return
        for register in registers:
            code.set(register, 0)

    code.point(_STREAM, right)
    for register in _WINDOW[:width]:
        code.set(register, 0)
    _rows(code, width, right.words, load, lambda words, _: code.store_next(RESULT, words))
    code.store_next(RESULT, _WINDOW[:width])
    code.emit("sub", RESULT, RESULT, f"#{WORD_BYTES * right.words}")


def reduce_low_half(code: Emitter, out: Span, low: Span, looped: bool) -> None:
    """out = (low + m * p) / R, for the m below R that makes this exact. out is on the stack."""
    remaining = code.modulus.limbs
    while remaining:
        width = remaining % STRIP_WORDS or STRIP_WORDS
        count = remaining // STRIP_WORDS if looped and width == STRIP_WORDS and low == out else 1
        with code.scope(), code.repeat(count, RESULT):
            _reduction_block(code, out, low, width)
        remaining -= count * width
        low = out


def _reduction_block(code: Emitter, out: Span, low: Span, width: int) -> None:
    """Find `width` words of m from the lowest words of p, then use them as a strip on the rest."""
    modulus, rest = code.modulus, code.modulus.limbs - width
    # The Montgomery factor follows the words of p, so that one pointer serves both.
    value = modulus.value + modulus.montgomery_factor * modulus.radix
    table = Span(code.pool.table(code.pool.prime, value, modulus.limbs + 1), 0, modulus.limbs + 1)
    window, lowest = _WINDOW[:width], (*_ADDENDS, *_FACTORS)[:width]
    code.point(RESULT, low)
    code.load_next(RESULT, window)
    code.point(_STREAM, table)
    code.load_next(_STREAM, lowest)
    for quotient in _STRIP[:width]:
        code.emit("ldr", quotient, f"[{_STREAM}, #{WORD_BYTES * rest}]")
        code.emit("mul", quotient, quotient, window[0])
        code.set(RESULT, 0)
        _row(code, RESULT, lowest, quotient)
    if rest:
        code.point(RESULT, low.part(width, rest))
    _rows(
        code,
        width,
        rest,
        lambda words, _: code.load_next(RESULT, words),
        lambda words, row: code.transfer("st", words, out.on_stack(row)),
    )
    for start in range(0, width, 2):
        code.transfer("st", window[start : start + 2], out.on_stack(rest + start))


def _rows(code: Emitter, width: int, count: int, load: _Transfer, store: _Transfer) -> None:
    """Rows go in pairs, which halves the loads and stores."""
    for row in range(0, count, 2):
        addends, factors = _ADDENDS[: count - row], _FACTORS[: count - row]
        code.load_next(_STREAM, factors)
        load(addends, row)
        for addend, factor in zip(addends, factors, strict=True):
            _row(code, addend, _STRIP[:width], factor)
        store(addends, row)


def _row(code: Emitter, addend: str, words: Sequence[str], factor: str) -> None:
    """addend + W * window = addend + window + words * factor, where W is the size of a word."""
    low = addend
    for high, word in zip(_WINDOW, words, strict=False):
        code.emit("umaal", low, high, word, factor)
        low = high

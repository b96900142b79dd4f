"""Products and Montgomery reduction, by operand caching (Hutter and Wenger).

A strip of four words of one operand stays in registers, beside a window of four words of the
result. Each word of the other operand then costs four UMAAL, and moves the window up by one.
"""

from collections.abc import Callable, Sequence

from pairsmith.targets.thumb.emitter import WORD_BYTES, Emitter, Span

# That leaves one register for a pointer, so either the result or the other operand is on the stack.
# It and the streamed words are in low registers, where loads and stores have short encodings.
POINTER = "r0"
_ADDENDS = ("r1", "r2")
_FACTORS = ("r3", "r4")
_STRIP = ("r5", "r6", "r7", "r8")
_WINDOW = ("r10", "r11", "r12", "lr")
STRIP_WORDS = len(_STRIP)

# Moves the words of the rows from the given one on, between memory and these registers.
_Transfer = Callable[[Sequence[str], int], None]


def copy(code: Emitter, out: Span, source: Span) -> Span:
    """out = source, through all the registers that a product uses."""
    registers = (*_ADDENDS, *_FACTORS, *_STRIP, *_WINDOW)
    for start in range(0, out.words, len(registers)):
        words = registers[: out.words - start]
        code.point(POINTER, source.part(start, len(words)))
        code.load_next(POINTER, words)
        code.point(POINTER, out.part(start, len(words)))
        code.store_next(POINTER, words)
    return out


def multiply(code: Emitter, out: Span, left: Span, right: Span, looped: bool) -> Span:
    """out = left * right. out overlaps neither."""
    n = left.words
    with code.scope():
        right = copy(code, code.reserve(right.words), right)
        code.point(POINTER, out)
        if looped and n >= 2 * STRIP_WORDS:
            _looped_strips(code, left, right)
        else:
            for start in range(0, n, STRIP_WORDS):
                width = min(STRIP_WORDS, n - start)
                _load_strip(code, left.part(start, width))
                _product_strip(code, right, width, is_first=start == 0)
    if out.words > 2 * n:
        code.set(_ADDENDS[0], 0)
        code.emit("str", _ADDENDS[0], f"[{POINTER}, #{WORD_BYTES * n}]")
    return out


def _load_strip(code: Emitter, words: Span) -> None:
    code.point(_FACTORS[0], words)
    code.load_next(_FACTORS[0], _STRIP[: words.words])


def _looped_strips(code: Emitter, left: Span, right: Span) -> None:
    """A narrower strip goes first. Without one, the low half of the result is cleared."""
    n = left.words
    count, odd = divmod(n, STRIP_WORDS)
    if odd:
        _load_strip(code, left.part(0, odd))
        _product_strip(code, right, odd, is_first=True)
    else:
        zeros = (*_ADDENDS, *_FACTORS)
        for register in zeros:
            code.set(register, 0)
        for _ in range(count):
            code.store_next(POINTER, zeros)
        code.emit("sub", POINTER, POINTER, f"#{WORD_BYTES * n}")
    strips, next_strip = _FACTORS[0], code.reserve(1).on_stack(0)
    code.point(strips, left.part(odd, n - odd))
    with code.repeat(count, _ADDENDS[0]):
        code.load_next(strips, _STRIP)
        code.emit("str", strips, next_strip)
        _product_strip(code, right, STRIP_WORDS, is_first=False)
        code.emit("ldr", strips, next_strip)


def _product_strip(code: Emitter, right: Span, width: int, is_first: bool) -> None:
    """Add strip * right at the pointer, and advance that by the width of the strip."""

    def load(registers: Sequence[str], _: int) -> None:
        if not is_first:
            code.transfer("ld", registers, f"[{POINTER}, #0]")
            return
        for register in registers:
            code.set(register, 0)

    for register in _WINDOW[:width]:
        code.set(register, 0)
    _rows(
        code,
        width,
        right.words,
        lambda words, row: code.transfer("ld", words, right.on_stack(row)),
        load,
        lambda words, _: code.store_next(POINTER, words),
    )
    code.store_next(POINTER, _WINDOW[:width])
    code.emit("sub", POINTER, POINTER, f"#{WORD_BYTES * right.words}")


def reduce_low_half(code: Emitter, low: Span, looped: bool) -> None:
    """low = (low + m * p) / R, for the m below R that makes this exact. It is on the stack."""
    remaining = code.modulus.limbs
    while remaining:
        width = remaining % STRIP_WORDS or STRIP_WORDS
        count = remaining // STRIP_WORDS if looped and width == STRIP_WORDS else 1
        with code.scope(), code.repeat(count, POINTER):
            _reduction_block(code, low, width)
        remaining -= count * width


def _reduction_block(code: Emitter, low: Span, width: int) -> None:
    """Find `width` words of m from the lowest words of p, then use them as a strip on the rest."""
    modulus, rest = code.modulus, code.modulus.limbs - width
    # The Montgomery factor follows the words of p, so that one pointer serves both.
    value = modulus.value + modulus.montgomery_factor * modulus.radix
    table = Span(code.pool.table(code.pool.prime, value, modulus.limbs + 1), 0, modulus.limbs + 1)
    window, lowest = _WINDOW[:width], (*_ADDENDS, *_FACTORS)[:width]
    code.point(POINTER, low)
    code.load_next(POINTER, window)
    code.point(POINTER, table)
    code.load_next(POINTER, lowest)
    # The factor waits in the register of the last quotient.
    factor = _STRIP[width - 1]
    code.emit("ldr", factor, f"[{POINTER}, #{WORD_BYTES * rest}]")
    # Each row leaves the addend zero, for that is how its quotient is chosen.
    code.set(POINTER, 0)
    for quotient in _STRIP[:width]:
        code.emit("mul", quotient, factor, window[0])
        _row(code, POINTER, lowest, quotient)
    if rest:
        code.point(POINTER, table.part(width, rest))
    _rows(
        code,
        width,
        rest,
        lambda words, _: code.load_next(POINTER, words),
        lambda words, row: code.transfer("ld", words, low.on_stack(width + row)),
        lambda words, row: code.transfer("st", words, low.on_stack(row)),
    )
    for start in range(0, width, 2):
        code.transfer("st", window[start : start + 2], low.on_stack(rest + start))


def _rows(
    code: Emitter, width: int, count: int, stream: _Transfer, load: _Transfer, store: _Transfer
) -> None:
    """Rows go in pairs, which halves the loads and stores."""
    for row in range(0, count, 2):
        addends, factors = _ADDENDS[: count - row], _FACTORS[: count - row]
        stream(factors, row)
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

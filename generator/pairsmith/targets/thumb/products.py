"""Products and Montgomery reduction, by operand caching (Hutter and Wenger).

A strip of four words of one operand stays in registers, beside a window of four words of the
result. Each word of the other operand then costs four UMAAL, and moves the window up by one.
"""

from collections.abc import Callable, Sequence

from pairsmith.targets.common.frame import WORD_BYTES, Span
from pairsmith.targets.thumb.emitter import Emitter

# That leaves one register for a pointer, so either the result or the other operand is on the stack.
# It and the streamed words are in low registers, where loads and stores have short encodings.
_POINTER = "r0"
_ADDENDS = ("r1", "r2")
_FACTORS = ("r3", "r4")
_STRIP = ("r5", "r6", "r7", "r8")
_WINDOW = ("r10", "r11", "r12", "lr")
_STRIP_WORDS = len(_STRIP)

# Moves the words of the rows from the given one on, between memory and these registers.
_Transfer = Callable[[Sequence[str], int], None]


def _copy(code: Emitter, out: Span, source: Span) -> Span:
    """out = source, on the stack, through all the registers but the pointer."""
    registers = (*_ADDENDS, *_FACTORS, *_STRIP, *_WINDOW)
    for start in range(0, out.words, len(registers)):
        words = registers[: out.words - start]
        code.transfer_span("ld", words, source.part(start, len(words)), _POINTER)
        code.transfer_span("st", words, out.part(start, len(words)), _POINTER)
    return out


def _is_looped(code: Emitter) -> bool:
    return code.modulus.limbs > code.profile.unrolled_product_limbs


def multiply(code: Emitter, out: Span, left: Span, right: Span) -> None:
    n, is_square = left.words, left == right
    with code.scope():
        right = _copy(code, code.reserve(n), right)
        if _is_looped(code) and n >= 2 * _STRIP_WORDS:
            code.point(_POINTER, out)
            _looped_strips(code, left, right)
        elif is_square and n > _STRIP_WORDS:
            _cross_products(code, out, right)
            _double_and_add_squares(code, out, right)
        else:
            code.point(_POINTER, out)
            for start in range(0, n, _STRIP_WORDS):
                width = min(_STRIP_WORDS, n - start)
                _load_strip(code, left.part(start, width))
                _product_strip(code, right, width, is_first=start == 0)
    # The pointer has moved past the low half.
    code.ends_at(_POINTER, n)
    if out.words > 2 * n:
        code.set(_ADDENDS[0], 0)
        code.emit("str", _ADDENDS[0], f"[{_POINTER}, #{WORD_BYTES * n}]")


def _cross_products(code: Emitter, out: Span, a: Span) -> None:
    """The products of two different words, each once. They fill out but for its two ends."""
    n = a.words
    for start in range(0, n - 1, _STRIP_WORDS):
        # Each word of the strip meets those before it, and then the strip meets all later words.
        strip = _STRIP[: n - start]
        width = min(_STRIP_WORDS, n - start - 1)
        _load_strip(code, a.part(start, len(strip)))
        code.point(_POINTER, out.part(2 * start + 1, 0))
        code.clear(_WINDOW[:width])
        addends = (*_ADDENDS, *_FACTORS)[: len(strip) - 1]
        _load_addends(code, addends, is_first=start == 0)
        for row, addend in enumerate(addends, start=1):
            _row(code, addend, strip[:row], strip[row])
        code.store_next(_POINTER, addends)
        later = a.part(start + len(strip), n - start - len(strip))
        _strip_rows(code, later, width, is_first=start == 0)


def _double_and_add_squares(code: Emitter, out: Span, a: Span) -> None:
    """The flag carries the doubling, and UMAAL the squares of the words."""
    n, total, (carry, zero, *words) = a.words, (*_ADDENDS, *_FACTORS, *_STRIP), _WINDOW
    code.point(_POINTER, out)
    code.set(carry, 0)
    code.set(zero, 0)
    code.emit("str", zero, f"[{_POINTER}, #0]")
    code.emit("str", zero, f"[{_POINTER}, #{WORD_BYTES * (2 * n - 1)}]")
    for start in range(0, 2 * n, len(total)):
        chunk = total[: 2 * n - start]
        code.transfer("ld", chunk, _POINTER)
        for i, register in enumerate(chunk):
            index, is_high = divmod(start + i, 2)
            if i % 4 == 0:
                code.transfer("ld", words[: n - index], "sp", a.offset(index))
            code.emit("adcs" if start + i else "adds", register, register, register)
            factor = zero if is_high else words[index % 2]
            code.emit("umaal", register, carry, factor, factor)
        code.store_next(_POINTER, chunk)
    code.emit("sub", _POINTER, _POINTER, f"#{WORD_BYTES * n}")


def _load_strip(code: Emitter, words: Span) -> None:
    code.transfer_span("ld", _STRIP[: words.words], words, _FACTORS[0])


def _looped_strips(code: Emitter, left: Span, right: Span) -> None:
    """A narrower strip goes first. Without one, the low half of the result is cleared."""
    n = left.words
    count, odd = divmod(n, _STRIP_WORDS)
    if odd:
        _load_strip(code, left.part(0, odd))
        _product_strip(code, right, odd, is_first=True)
    else:
        zeros = (*_ADDENDS, *_FACTORS)
        code.clear(zeros)
        for _ in range(count):
            code.store_next(_POINTER, zeros)
        code.emit("sub", _POINTER, _POINTER, f"#{WORD_BYTES * n}")
    strips, next_strip = _FACTORS[0], code.on_stack(code.reserve(1))
    code.point(strips, left.part(odd, n - odd))
    with code.repeat(count, _ADDENDS[0]):
        code.load_next(strips, _STRIP)
        code.emit("str", strips, next_strip)
        _product_strip(code, right, _STRIP_WORDS, is_first=False)
        code.emit("ldr", strips, next_strip)


def _product_strip(code: Emitter, right: Span, width: int, is_first: bool) -> None:
    """Add strip * right at the pointer, and advance that by the width of the strip."""
    code.clear(_WINDOW[:width])
    _strip_rows(code, right, width, is_first)
    code.emit("sub", _POINTER, _POINTER, f"#{WORD_BYTES * right.words}")


def _strip_rows(code: Emitter, right: Span, width: int, is_first: bool) -> None:
    """A row for each word of right, and then the window goes to memory too."""
    _rows(
        code,
        width,
        right.words,
        lambda words, row: code.transfer("ld", words, "sp", right.offset(row)),
        lambda words, _: _load_addends(code, words, is_first),
        lambda words, _: code.store_next(_POINTER, words),
    )
    code.store_next(_POINTER, _WINDOW[:width])


def _load_addends(code: Emitter, registers: Sequence[str], is_first: bool) -> None:
    """What earlier strips have left at the pointer."""
    if is_first:
        code.clear(registers)
    else:
        code.transfer("ld", registers, _POINTER)


def reduce(code: Emitter, work: Span, low: Span) -> Span:
    if low != work:
        _copy(code, work, low)
    remaining = code.modulus.limbs
    while remaining:
        width = remaining % _STRIP_WORDS or _STRIP_WORDS
        count = remaining // _STRIP_WORDS if _is_looped(code) and width == _STRIP_WORDS else 1
        with code.scope(), code.repeat(count, _POINTER):
            _reduction_block(code, work, width)
        remaining -= count * width
    return work


def _reduction_block(code: Emitter, low: Span, width: int) -> None:
    """Find `width` words of m from the lowest words of p, then use them as a strip on the rest."""
    table, rest = code.prime(), code.modulus.limbs - width
    window, lowest = _WINDOW[:width], (*_ADDENDS, *_FACTORS)[:width]
    code.transfer_span("ld", window, low, _POINTER)
    code.point(_POINTER, table)
    code.load_next(_POINTER, lowest)
    # The factor waits in the register of the last quotient.
    factor = _STRIP[width - 1]
    code.emit("ldr", factor, f"[{_POINTER}, #{WORD_BYTES * rest}]")
    # Each row leaves the addend zero, for that is how its quotient is chosen.
    code.set(_POINTER, 0)
    for quotient in _STRIP[:width]:
        code.emit("mul", quotient, factor, window[0])
        _row(code, _POINTER, lowest, quotient)
    if rest:
        code.point(_POINTER, table.part(width, rest))
    _rows(
        code,
        width,
        rest,
        lambda words, _: code.load_next(_POINTER, words),
        lambda words, row: code.transfer("ld", words, "sp", low.offset(width + row)),
        lambda words, row: code.transfer("st", words, "sp", low.offset(row)),
    )
    for start in range(0, width, 2):
        code.transfer("st", window[start : start + 2], "sp", low.offset(rest + start))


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

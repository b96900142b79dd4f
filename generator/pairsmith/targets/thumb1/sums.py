"""Sums and corrections, as passes over memory that each add or subtract one term."""

from collections.abc import Sequence

from pairsmith.targets.common.frame import Addend, Span
from pairsmith.targets.thumb1.emitter import Emitter

_POINTERS = OUT_POINTER, _BASE_POINTER, _TERM_POINTER = "r0", "r1", "r2"
_MASK = "r3"
_TOTAL, _TERM = ("r4", "r5"), ("r6", "r7")


def combine(code: Emitter, out: Span, terms: Sequence[Addend]) -> None:
    """Horner's rule over the bits of the factors: a pass is far cheaper than a row of products."""
    passes: list[Addend | None] = []  # None doubles the total
    for bit in reversed(range(max((abs(factor) for factor, _ in terms), default=0).bit_length())):
        present = [(1 if f > 0 else -1, span) for f, span in terms if abs(f) >> bit & 1]
        passes += [None] if passes else []
        passes += sorted(present, key=lambda term: -term[0])
    total = None
    if passes and passes[0] and passes[0][0] > 0:
        total, passes = passes[0][1], passes[1:]
    with code.scope():
        partial = code.reserve(out.words) if len(passes) > 1 else out
        for count, term in enumerate(passes, start=1):
            target = out if count == len(passes) else partial
            _pass(code, target, total, term or (1, total or target))
            total = target
    if not passes:
        _pass(code, out, total, None)


def subtract_and_restore(
    code: Emitter, out: Span, work: Span, left: Span, right: Span, multiple: Span
) -> None:
    _pass(code, work, left, (-1, right))
    code.emit("sbcs", _MASK, _MASK)
    _pass(code, out, work, (1, multiple), is_masked=True)


def _pass(
    code: Emitter, out: Span, base: Span | None, signed: Addend | None, is_masked: bool = False
) -> None:
    """out = base + or - signed, wrapping. Shorter integers count as padded with zeros."""
    sign, term = signed or (0, None)
    is_doubling = sign > 0 and term == base and not is_masked
    spans = out, base, None if is_doubling else term
    for pointer, span in zip(_POINTERS, spans, strict=True):
        if span:
            code.point(pointer, span)
    # With no second integer to load, the chunks are twice as wide.
    registers = _TOTAL if spans[-1] else _TOTAL + _TERM
    first, later = ("adds", "adcs") if sign > 0 else ("subs", "sbcs")
    for start in range(0, out.words, len(registers)):
        words = total = registers[: out.words - start]
        code.load_padded(_BASE_POINTER, total, base.words - start if base else 0)
        if term and not is_doubling:
            code.load_padded(_TERM_POINTER, words := _TERM[: len(total)], term.words - start)
        for i, register in enumerate(total if term else ()):
            if is_masked:
                code.emit("ands", words[i], _MASK)
            code.emit(later if start + i else first, register, words[i])
        code.store_next(OUT_POINTER, total)
    code.ends_at(OUT_POINTER, out.words)

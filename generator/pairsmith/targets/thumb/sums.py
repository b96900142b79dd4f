"""Sums and corrections, as passes over memory in chunks of four words.

A pass has two carry chains: the flag adds or subtracts one term, and UMAAL adds a scaled one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.targets.common.stages import SubtractEstimate
from pairsmith.targets.thumb.emitter import WORD, Emitter, Span

# A factor and the integer that it multiplies.
Addend = tuple[int, Span]

_TOTAL = ("r0", "r1", "r2", "r3")
_TERM = ("r4", "r5", "r6", "r7")
OUT_POINTER = "r12"
_BASE_POINTER, _SIGNED_POINTER, _SCALED_POINTER = "lr", "r8", "r9"
_FACTOR, _CARRY = "r10", "r11"


@dataclass(frozen=True)
class _Scaled:
    """An integer times `factor`, or times what the factor register holds."""

    span: Span
    factor: int | None = None


def combine(code: Emitter, out: Span, terms: Sequence[Addend]) -> Span:
    """out = sum(factor * term), wrapping. Only the last pass writes out, so a term may be out."""
    added = [span for factor, span in terms if factor == 1]
    subtracted = [span for factor, span in terms if factor == -1]
    scaled = [_Scaled(span, factor) for factor, span in terms if abs(factor) > 1]
    doubled = next((term for term in scaled if term.factor == 2), None)
    if doubled and not added:
        scaled.remove(doubled)
        added = [doubled.span] * 2

    base = added.pop(0) if added else None
    with code.scope():
        partial: Span | None = None
        while True:
            signed = (-1, subtracted.pop(0)) if subtracted else (1, added.pop(0)) if added else None
            third = scaled.pop(0) if scaled else _Scaled(added.pop(0), 1) if added else None
            if not (added or subtracted or scaled):
                _pass(code, out, base, signed, third)
                return out
            partial = partial or code.reserve(out.words)
            _pass(code, partial, base, signed, third)
            base = partial


def subtract_and_restore(
    code: Emitter, out: Span, work: Span, left: Span, right: Span, multiple: Span
) -> Span:
    """out = left - right, plus `multiple` if that borrows. work is as long as the longer one."""
    _pass(code, work, left, (-1, right), None)
    code.set(_FACTOR, 0)
    code.emit("it", "cc")
    code.emit("movcc", _FACTOR, "#1")
    _pass(code, out, work, None, _Scaled(multiple))
    return out


def subtract_estimate(code: Emitter, out: Span, value: Span, estimate: SubtractEstimate) -> Span:
    """Adds q times the two's complement of p to a value on the stack."""
    index, count = divmod(estimate.shift, WORD)
    leading, other = _TOTAL[:2]
    code.emit("ldr", leading, value.on_stack(index))
    if count:
        code.emit("lsr", leading, leading, f"#{count}")
        if index + 1 < value.words:
            code.emit("ldr", other, value.on_stack(index + 1))
            code.emit("orr", leading, leading, other, f"lsl #{WORD - count}")
    code.set(other, estimate.reciprocal)
    code.emit("umull", leading, _FACTOR, leading, other)
    words = code.modulus.limbs + 1
    negated = Span(code.pool.integer(-code.modulus.value, words), 0, words)
    _pass(code, out, value, None, _Scaled(negated))
    return out


def _pass(
    code: Emitter, out: Span, base: Span | None, signed: Addend | None, scaled: _Scaled | None
) -> None:
    """out = base + or - signed + scaled, wrapping. Shorter integers count as padded with zeros."""
    code.point(OUT_POINTER, out)
    if base:
        code.point(_BASE_POINTER, base)
    if signed:
        code.point(_SIGNED_POINTER, signed[1])
    is_negative = scaled is not None and (scaled.factor or 0) < 0
    if scaled:
        code.point(_SCALED_POINTER, scaled.span)
        if scaled.factor is not None:
            code.set(_FACTOR, abs(scaled.factor))
        # -f * x = f * ~x + f
        code.set(_CARRY, abs(scaled.factor or 0) if is_negative else 0)

    for start in range(0, out.words, len(_TOTAL)):
        total = _TOTAL[: out.words - start]
        term = _TERM[: len(total)]
        _load_padded(code, _BASE_POINTER, total, base.words - start if base else 0)
        if signed:
            sign, span = signed
            present = term[: max(0, span.words - start)]
            code.load_next(_SIGNED_POINTER, present)
            first, later = ("adds", "adcs") if sign > 0 else ("subs", "sbcs")
            for i, register in enumerate(total):
                word = present[i] if i < len(present) else "#0"
                code.emit(later if start + i else first, register, register, word)
        if scaled:
            _load_padded(code, _SCALED_POINTER, term, scaled.span.words - start)
            for register, word in zip(total, term, strict=True):
                if is_negative:
                    code.emit("mvn", word, word)
                code.emit("umaal", register, _CARRY, word, _FACTOR)
        code.store_next(OUT_POINTER, total)


def _load_padded(code: Emitter, pointer: str, registers: Sequence[str], available: int) -> None:
    count = max(0, available)
    code.load_next(pointer, registers[:count])
    for register in registers[count:]:
        code.set(register, 0)

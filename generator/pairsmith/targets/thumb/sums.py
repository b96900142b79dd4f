"""Sums and corrections, as passes over memory in chunks of up to four words.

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
# A pass that reads three integers has narrower chunks, which frees a register for the third.
_POINTERS = ("lr", "r8", _TERM[-1])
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
    free = iter(_POINTERS)
    base_pointer, signed_pointer, scaled_pointer = (
        next(free) if present else "" for present in (base, signed, scaled)
    )
    width = len(_TERM) - (scaled_pointer in _TERM)
    code.point(OUT_POINTER, out)
    if base:
        code.point(base_pointer, base)
    if signed:
        code.point(signed_pointer, signed[1])
    is_negative = scaled is not None and (scaled.factor or 0) < 0
    if scaled:
        code.point(scaled_pointer, scaled.span)
        if scaled.factor is not None:
            code.set(_FACTOR, abs(scaled.factor))
        # -f * x = f * ~x + f
        code.set(_CARRY, abs(scaled.factor or 0) if is_negative else 0)

    for start in range(0, out.words, width):
        total = _TOTAL[: min(width, out.words - start)]
        term = _TERM[: len(total)]
        _load_padded(code, base_pointer, total, base.words - start if base else 0)
        if signed:
            sign, span = signed
            present = term[: max(0, span.words - start)]
            code.load_next(signed_pointer, present)
            first, later = ("adds", "adcs") if sign > 0 else ("subs", "sbcs")
            for i, register in enumerate(total):
                word = present[i] if i < len(present) else "#0"
                code.emit(later if start + i else first, register, register, word)
        if scaled:
            _load_padded(code, scaled_pointer, term, scaled.span.words - start)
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

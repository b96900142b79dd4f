"""Sums and corrections, as passes over memory in chunks of up to four words.

A pass has two carry chains: the flag adds or subtracts one term, and UMAAL adds a scaled one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from pairsmith.targets.common.frame import WORD, Addend, Span
from pairsmith.targets.common.stages import SubtractEstimate
from pairsmith.targets.thumb.emitter import LOW, Emitter

# In the order that a list must have.
_REGISTERS = (*LOW, "r8", "r12", "lr")
_WIDEST = 4
# A pass that reads three integers has narrower chunks, which frees a register for the third.
_POINTERS = ("r12", "lr", "r8", "r7")
_FACTOR, _CARRY = "r10", "r11"


@dataclass(frozen=True)
class _Scaled:
    """An integer times `factor`, or times what the factor register holds."""

    span: Span
    factor: int | None = None
    # Whether it is added to the pass's signed term, and so takes that term's sign.
    joins_signed: bool = False

    @property
    def is_negative(self) -> bool:
        return (self.factor or 0) < 0


def combine(code: Emitter, out: Span, terms: Sequence[Addend]) -> None:
    """Only the last pass writes out, so a term may be out."""
    positive = [(factor, span) for factor, span in terms if factor > 0]
    negative = sorted(((-f, span) for f, span in terms if f < 0), key=lambda term: term[0])
    with code.scope():
        match positive, negative:
            case [(1, base)], [(1, first), (factor, second)]:
                _pass(code, out, base, (-1, first), _Scaled(second, factor, joins_signed=True))
            case _, [_, _, *_]:
                # A scaled term is cheaper to add than to subtract.
                partial = code.reserve(out.words)
                _passes(code, partial, negative, partial)
                _passes(code, out, [*positive, (-1, partial)], partial)
            case _:
                _passes(code, out, terms, None)


def _passes(code: Emitter, out: Span, terms: Sequence[Addend], partial: Span | None) -> None:
    """The first pass takes the term of factor -1, so `partial` may be that term."""
    added = [span for factor, span in terms if factor == 1]
    subtracted = [span for factor, span in terms if factor == -1]
    scaled = [_Scaled(span, factor) for factor, span in terms if abs(factor) > 1]
    doubled = next((term for term in scaled if term.factor == 2), None)
    if doubled and not added:
        scaled.remove(doubled)
        added = [doubled.span] * 2

    base = added.pop(0) if added else None
    while True:
        signed = (-1, subtracted.pop(0)) if subtracted else (1, added.pop(0)) if added else None
        third = scaled.pop(0) if scaled else _Scaled(added.pop(0), 1) if added else None
        if not (added or scaled):
            _pass(code, out, base, signed, third)
            return
        partial = partial or code.reserve(out.words)
        _pass(code, partial, base, signed, third)
        base = partial


def subtract_and_restore(
    code: Emitter, out: Span, work: Span, left: Span, right: Span, multiple: Span
) -> None:
    _pass(code, work, left, (-1, right), None)
    code.set(_FACTOR, 0)
    code.emit("it", "cc")
    code.emit("movcc", _FACTOR, "#1")
    _pass(code, out, work, None, _Scaled(multiple))


def subtract_estimate(code: Emitter, out: Span, value: Span, estimate: SubtractEstimate) -> None:
    """Adds q times the two's complement of p to a value on the stack."""
    index, count = divmod(estimate.shift, WORD)
    leading, other = LOW[:2]
    code.emit("ldr", leading, code.on_stack(value, index))
    if count:
        code.emit("lsr", leading, leading, f"#{count}")
        if index + 1 < value.words:
            code.emit("ldr", other, code.on_stack(value, index + 1))
            code.emit("orr", leading, leading, other, f"lsl #{WORD - count}")
    code.set(other, estimate.reciprocal)
    code.emit("umull", leading, _FACTOR, leading, other)
    words = code.modulus.limbs + 1
    negated = Span(code.pool.integer(-code.modulus.value, words), 0, words)
    _pass(code, out, value, None, _Scaled(negated))


def _pass(
    code: Emitter, out: Span, base: Span | None, signed: Addend | None, scaled: _Scaled | None
) -> None:
    """out = base + or - signed + scaled, wrapping. Shorter integers count as padded with zeros."""
    spans = out, base, signed[1] if signed else None, scaled.span if scaled else None
    pointers = _pointers(code, spans)
    out_pointer, base_pointer, signed_pointer, scaled_pointer = pointers
    free = [register for register in _REGISTERS if register not in pointers]
    width = min(_WIDEST, len(free) // 2)
    if scaled:
        if scaled.factor is not None:
            code.set(_FACTOR, abs(scaled.factor))
        # -f * x = f * ~x + f
        code.set(_CARRY, abs(scaled.factor or 0) if scaled.is_negative else 0)

    for start in range(0, out.words, width):
        total = free[: min(width, out.words - start)]
        term = free[width : width + len(total)]
        if signed and scaled and scaled.joins_signed:
            code.load_padded(signed_pointer, term, signed[1].words - start)
            _add_scaled(code, term, total, scaled_pointer, scaled, start)
            code.load_padded(base_pointer, total, base.words - start if base else 0)
            _chain(code, signed[0], total, term, start)
        else:
            code.load_padded(base_pointer, total, base.words - start if base else 0)
            if signed:
                present = term[: max(0, signed[1].words - start)]
                code.load_next(signed_pointer, present)
                _chain(code, signed[0], total, present, start)
            if scaled:
                _add_scaled(code, total, term, scaled_pointer, scaled, start)
        code.store_next(out_pointer, total)
    code.ends_at(out_pointer, out.words)


def _chain(code: Emitter, sign: int, total: Sequence[str], term: Sequence[str], start: int) -> None:
    first, later = ("adds", "adcs") if sign > 0 else ("subs", "sbcs")
    for i, (register, word) in enumerate(zip_longest(total, term, fillvalue="#0"), start):
        code.emit(later if i else first, register, register, word)


def _add_scaled(
    code: Emitter,
    total: Sequence[str],
    spare: Sequence[str],
    pointer: str,
    term: _Scaled,
    start: int,
) -> None:
    code.load_padded(pointer, spare, term.span.words - start)
    for register, word in zip(total, spare, strict=True):
        if term.is_negative:
            code.emit("mvn", word, word)
        code.emit("umaal", register, _CARRY, word, _FACTOR)


def _pointers(code: Emitter, spans: Sequence[Span | None]) -> list[str]:
    """A register that points to each. A routine's first pass finds its arguments in place."""
    pointers: list[str] = []
    for span in spans:
        in_place = code.argument_register(span) if span else None
        pointers.append(in_place if in_place and in_place not in pointers else "")
    free = iter(_POINTERS)
    for i, span in enumerate(spans):
        if span and not pointers[i]:
            pointers[i] = next(free)
            code.point(pointers[i], span)
    return pointers

"""Sums and corrections, each as one pass that gathers all terms of a word.

A pass keeps one word of carries for the terms that it adds, and one for those that it subtracts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pairsmith.targets.common.frame import WORD, Addend, Span
from pairsmith.targets.common.stages import SubtractEstimate
from pairsmith.targets.riscv.emitter import Emitter, Pointer


@dataclass(frozen=True)
class _Term:
    """An integer, times a factor or under a mask. Either of these is in a register."""

    sign: int
    span: Span
    factor: str | None = None
    mask: str | None = None


def combine(code: Emitter, out: Span, terms: Sequence[Addend]) -> None:
    with code.scope():
        factors = {abs(factor): "" for factor, _ in terms if abs(factor) > 1}
        for factor in factors:
            factors[factor] = code.take()
            code.emit("li", factors[factor], str(factor))
        signed = [_Term(1 if f > 0 else -1, span, factors.get(abs(f))) for f, span in terms if f]
        _Pass(code, out, signed).write()


def subtract_and_restore(
    code: Emitter, out: Span, work: Span, left: Span, right: Span, multiple: Span
) -> None:
    with code.scope():
        mask = code.take()
        with code.scope():
            difference = _Pass(code, work, [_Term(1, left), _Term(-1, right)], keeps_carries=True)
            difference.write()
            code.emit("neg", mask, difference.carries[-1])
        _Pass(code, out, [_Term(1, work), _Term(1, multiple, mask=mask)]).write()


def subtract_estimate(code: Emitter, out: Span, value: Span, estimate: SubtractEstimate) -> None:
    index, count = divmod(estimate.shift, WORD)
    with code.scope():
        quotient = code.take()
        with code.scope():
            pointer, other = code.pointer(value), code.take()
            code.emit("lw", quotient, pointer.word(value, index))
            if count:
                code.emit("srli", quotient, quotient, str(count))
                if index + 1 < value.words:
                    code.emit("lw", other, pointer.word(value, index + 1))
                    code.emit("slli", other, other, str(WORD - count))
                    code.emit("or", quotient, quotient, other)
            code.emit("li", other, f"{estimate.reciprocal:#x}")
            code.emit("mulhu", quotient, quotient, other)
        prime = code.constant(code.modulus.value, out.words)
        _Pass(code, out, [_Term(1, value), _Term(-1, prime, factor=quotient)]).write()


class _Pass:
    """out = the sum of the terms, wrapping. A term may be out, or shorter than it."""

    def __init__(
        self, code: Emitter, out: Span, terms: Sequence[_Term], keeps_carries: bool = False
    ) -> None:
        self.code, self.out, self.terms, self.keeps_carries = code, out, terms, keeps_carries
        self.total, self.word, self.bit, self.gathered = (code.take() for _ in range(4))
        self.high = code.take() if any(term.factor for term in terms) else ""
        # By sign: the register that carries into the next word, once there is something to carry.
        self.carries: dict[int, str] = {}
        self.pointers: dict[Span, Pointer] = {}

    def write(self) -> None:
        code, out = self.code, self.out
        spans = [out, *(term.span for term in self.terms)]
        is_long = out.words > code.profile.unrolled_sum_words
        for span in dict.fromkeys(spans):
            self.pointers[span] = code.moving_pointer(span) if is_long else code.pointer(span)
        # Between the ends of the terms, each word takes the same instructions.
        ends = sorted({0, *(min(span.words, out.words) for span in spans)})
        for start, end in pairwise(ends):
            for index in range(self._loop(start, end), end):
                self._word(index, self.keeps_carries or index < out.words - 1)
        code.result = self.pointers[out].word(out)

    def _loop(self, start: int, end: int) -> int:
        """Write as many of these words in a loop as pays, and give the first that is left."""
        most = self.code.profile.unrolled_sum_words
        width = min(range(most // 2 + 1, most + 1), key=lambda w: ((end - start) % w, -w))
        if (count := (end - start) // width) < 2:
            return start
        for sign in 1, -1:
            if self._carries_out(sign, start) and sign not in self.carries:
                self.carries[sign] = self.code.take()
                self.code.emit("li", self.carries[sign], "0")
        moving = [pointer for span, pointer in self.pointers.items() if span.words > start]
        with self.code.repeat(count, moving, width):
            for index in range(start, start + width):
                self._word(index, carries_on=True)
        return start + count * width

    def _present(self, sign: int, index: int) -> list[_Term]:
        return [term for term in self.terms if term.sign == sign and index < term.span.words]

    def _carries_out(self, sign: int, index: int) -> bool:
        terms = self._present(sign, index)
        return len(terms) > (sign > 0) or any(term.factor for term in terms)

    def _word(self, index: int, carries_on: bool) -> None:
        """One word of the result. The first added term starts the total, with no carry."""
        added = self._present(1, index)
        first = added.pop(0) if added else None
        if first:
            self._load(self.total, first, index, self.gathered if carries_on else "")
        else:
            self.code.emit("li", self.total, "0")
        has_high = carries_on and bool(first and first.factor)
        self._chain(1, added, index, carries_on, has_gathered=has_high)
        self._chain(-1, self._present(-1, index), index, carries_on, has_gathered=False)
        self.code.emit("sw", self.total, self.pointers[self.out].word(self.out, index))

    def _load(self, register: str, term: _Term, index: int, high: str) -> None:
        self.code.emit("lw", register, self.pointers[term.span].word(term.span, index))
        if term.mask:
            self.code.emit("and", register, register, term.mask)
        if term.factor:
            if high:
                self.code.emit("mulhu", high, register, term.factor)
            self.code.emit("mul", register, register, term.factor)

    def _chain(
        self, sign: int, terms: Sequence[_Term], index: int, carries_on: bool, has_gathered: bool
    ) -> None:
        """Add or subtract the terms and then the last word's carries, and gather the new ones."""
        code, total, incoming = self.code, self.total, self.carries.get(sign)
        items = [*terms, *([None] if incoming else [])]
        if carries_on and not incoming and (items or has_gathered):
            self.carries[sign] = code.take()
        for position, term in enumerate(items, start=1):
            word = self.word if term else self.carries[sign]
            if term:
                self._load(word, term, index, self.high if carries_on else "")
            if not carries_on:
                code.emit("add" if sign > 0 else "sub", total, total, word)
                continue
            target = self.carries[sign] if position == len(items) else self.gathered
            others = [self.gathered] * has_gathered + [self.high] * bool(term and term.factor)
            bit = self.bit if others or target == word else target
            steps = [("sltu", bit, total, word), ("sub", total, total, word)]
            for step in [("add", total, total, word), steps[0]] if sign > 0 else steps:
                code.emit(*step)
            self._gather(target, [*others, bit])
            has_gathered = True
        if has_gathered and not items:
            self._gather(self.carries[sign], [self.gathered])

    def _gather(self, target: str, registers: Sequence[str]) -> None:
        """target = the sum of the registers."""
        first, *rest = registers
        if not rest and first != target:
            self.code.emit("mv", target, first)
        for register in rest:
            self.code.emit("add", target, first, register)
            first = target

"""Kernels for cores with too few registers to hold a value: the passes that make up each stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pairsmith.ir.kernel import Kernel, Product, Slot, Step, Sum
from pairsmith.profile import Profile
from pairsmith.targets.common import stages
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation
from pairsmith.targets.common.frame import STACK, Addend, Code, Frame, Span

C = TypeVar("C", bound=Code)


@dataclass(frozen=True, kw_only=True)
class CarryChains(Generic[C]):
    """What a core brings. The first span that each function takes is its output, `out`."""

    code: Callable[[Kernel, ConstantPool, Frame, Profile], C]
    # out = sum(factor * term), wrapping. A term may be out, or shorter than it.
    combine: Callable[[C, Span, Sequence[Addend]], None]
    # (out, work, left, right, multiple): out = left - right, plus the multiple if that borrows.
    # work is on the stack, and as long as the longer of the two.
    subtract_and_restore: Callable[[C, Span, Span, Span, Span, Span], None]
    # (out, value): the value is on the stack, and may be overwritten.
    subtract_estimate: Callable[[C, Span, Span, stages.SubtractEstimate], None]
    # (out, left, right): out = left * right, which overlaps neither and has 2n words or more.
    multiply: Callable[[C, Span, Span, Span], None]
    # (work, low): where (low + m * p) / R is, for the m below R that makes this exact.
    # work is n words of the stack, which may be low.
    reduce: Callable[[C, Span, Span], Span]

    def routine(self, kernel: Kernel, pool: ConstantPool, profile: Profile) -> Assembly:
        """Addresses depend on the frame, and the frame on the body, so that is written twice."""
        frame = _Writer(self, kernel, self.code(kernel, pool, Frame(), profile)).body()
        code = self.code(kernel, pool, frame, profile)
        _Writer(self, kernel, code).body()
        return code.finished()


class _Writer(Generic[C]):
    """A stage takes its room from the frame, or writes to `out`."""

    def __init__(self, chains: CarryChains[C], kernel: Kernel, code: C) -> None:
        self.chains, self.kernel, self.code, self.n = chains, kernel, code, kernel.modulus.limbs
        self.buffers = {buffer: Span(i, 0, 0) for i, buffer in enumerate(kernel.parameters)}
        # Scratch buffers go to the top of the frame: some loads address only its lowest part.
        self.scratch_words = 0
        for buffer in kernel.scratch:
            self.scratch_words += buffer.words * len(buffer.members)
            self.buffers[buffer] = Span(STACK, code.frame.words - self.scratch_words, 0)

    def body(self) -> Frame:
        """Write it, and give the frame that it needs."""
        for step in self.kernel.steps:
            if len(self.kernel.steps) > 1:
                self.code.comment(equation(step, self.code.pool.prime))
            with self.code.scope():
                self.step(step)
        self.code.peak += self.scratch_words
        return self.code.frame_needed()

    def step(self, step: Step) -> None:
        expansion = stages.expand(self.kernel.modulus, step)
        value = out = self.span(step.out)
        for stage in expansion:
            value = self.stage(stage, value, out if stage is expansion[-1] else None)
        self.code.comment(f"step done: {self.code.result}")

    def span(self, slot: Slot) -> Span:
        return self.buffers[slot.buffer].part(slot.index * slot.words, slot.words)

    def addends(self, terms: stages.Terms, offset: int, words: int) -> list[Addend]:
        addends = [(factor, self.span(slot)) for factor, slot in terms]
        return [*addends, (1, self.code.constant(offset, words))] if offset else addends

    def stage(self, stage: stages.Stage, value: Span, into: Span | None) -> Span:
        """Where the stage's value is. The last stage is given `into`, and puts it there."""
        code, chains = self.code, self.chains
        match stage:
            case Sum(out, terms, constant):
                return self.combine(self.span(out), self.addends(terms, constant, out.words))
            case Product(out, left, right):
                return self.multiply(self.span(out), left, right)
            case stages.Accumulate(terms, offset, words):
                return self.combine(into or code.reserve(words), self.addends(terms, offset, words))
            case stages.SubtractAndRestore(terms, subtrahend, offset):
                work, added = code.reserve(self.n), self.addends(terms, 0, 0)
                is_plain = [factor for factor, _ in added] == [1]
                minuend = added[0][1] if is_plain else self.combine(work, added)
                operands = minuend, self.span(subtrahend), code.constant(offset, self.n)
                chains.subtract_and_restore(code, into or work, work, *operands)
                return into or work
            case stages.Reduce(wide, offset, words):
                return self.reduce(code.reserve(self.n + 1), self.span(wide), offset, words, into)
            case stages.MultiplyAndReduce(left, right, _, words):
                product = self.multiply(code.reserve(2 * self.n), left, right)
                return self.reduce(product, product, 0, words, into)
            case stages.SubtractEstimate():
                code.hint_congruent(value)
                rest = into or value.part(0, stage.words)
                chains.subtract_estimate(code, rest, value, stage)
                return rest
            case stages.SubtractIfPossible():
                code.hint_congruent(value)
                multiple = code.constant(stage.multiple, self.n)
                chains.subtract_and_restore(code, into or value, value, value, multiple, multiple)
                return into or value

    def combine(self, out: Span, terms: Sequence[Addend]) -> Span:
        self.chains.combine(self.code, out, terms)
        return out

    def multiply(self, out: Span, left: Slot, right: Slot) -> Span:
        self.chains.multiply(self.code, out, self.span(left), self.span(right))
        return out

    def reduce(self, work: Span, wide: Span, offset: int, words: int, into: Span | None) -> Span:
        """work is n + 1 words of the stack, which may be the start of wide."""
        code, n = self.code, self.n
        low = self.chains.reduce(code, work.part(0, n), wide.part(0, n))
        high = wide.part(n, wide.words - n)
        terms = [(1, high), *self.addends((), offset, min(words, high.words))]
        if offset and words > high.words:
            # The offset wraps at the size of wide, and the sum that follows must not.
            terms = [(1, self.combine(code.reserve(high.words), terms))]
        return self.combine(into or work.part(0, words), [(1, low), *terms])

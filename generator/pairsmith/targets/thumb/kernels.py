"""Kernels as Thumb-2 routines: which products and passes make up each stage of a step."""

from pairsmith.ir.kernel import Kernel, Product, Slot, Step, Sum
from pairsmith.profile import Profile
from pairsmith.targets.common import stages
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation
from pairsmith.targets.thumb import products, sums
from pairsmith.targets.thumb.emitter import WORD_BYTES, Emitter, Frame, Span


def routine(kernel: Kernel, pool: ConstantPool, profile: Profile) -> Assembly:
    """Addresses depend on the frame, and the frame on the body, so the body is written twice."""
    frame = _Writer(kernel, pool, Frame(), profile).body().frame_needed()
    return _Writer(kernel, pool, frame, profile).body().finished()


class _Writer:
    """Every value is in memory: a stage takes its room from the frame, or writes to `out`."""

    def __init__(self, kernel: Kernel, pool: ConstantPool, frame: Frame, profile: Profile) -> None:
        self.kernel, self.n = kernel, kernel.modulus.limbs
        self.looped = self.n > profile.unrolled_product_limbs
        self.code = Emitter(len(kernel.parameters), pool, frame)
        self.buffers = {buffer: Span(i, 0, 0) for i, buffer in enumerate(kernel.parameters)}
        # Scratch buffers go to the top of the frame: LDRD and STRD address only its lowest part.
        self.scratch_words = 0
        for buffer in kernel.scratch:
            self.scratch_words += buffer.words * len(buffer.members)
            self.buffers[buffer] = Span("sp", frame.words - self.scratch_words, 0)

    def body(self) -> Emitter:
        for step in self.kernel.steps:
            if len(self.kernel.steps) > 1:
                self.code.comment(equation(step, self.code.pool.prime))
            with self.code.scope():
                self.step(step)
        self.code.peak += self.scratch_words
        return self.code

    def step(self, step: Step) -> None:
        expansion = stages.expand(self.kernel.modulus, step)
        value = out = self.span(step.out)
        for stage in expansion:
            value = self.stage(stage, value, out if stage is expansion[-1] else None)
        # The pointer that wrote the result has moved past it, or past the low half of a product.
        if isinstance(step, Product):
            self.code.comment(f"step done: [{products.POINTER}, #-{WORD_BYTES * self.n}]")
        else:
            self.code.comment(f"step done: [{sums.OUT_POINTER}, #-{WORD_BYTES * out.words}]")

    def span(self, slot: Slot) -> Span:
        return self.buffers[slot.buffer].part(slot.index * slot.words, slot.words)

    def addends(self, terms: stages.Terms, offset: int, words: int) -> list[sums.Addend]:
        addends = [(factor, self.span(slot)) for factor, slot in terms]
        return [*addends, (1, self.code.constant(offset, words))] if offset else addends

    def stage(self, stage: stages.Stage, value: Span, into: Span | None) -> Span:
        """Where the stage's value is. The last stage is given `into`, and puts it there."""
        code = self.code
        match stage:
            case Sum(out, terms, constant):
                return sums.combine(code, self.span(out), self.addends(terms, constant, out.words))
            case Product(out, left, right):
                return self.multiply(self.span(out), left, right)
            case stages.Accumulate(terms, offset, words):
                total = into or code.reserve(words)
                return sums.combine(code, total, self.addends(terms, offset, words))
            case stages.SubtractAndRestore(terms, subtrahend, offset):
                work, added = code.reserve(self.n), self.addends(terms, 0, 0)
                is_plain = [factor for factor, _ in added] == [1]
                minuend = added[0][1] if is_plain else sums.combine(code, work, added)
                operands = minuend, self.span(subtrahend), code.constant(offset, self.n)
                return sums.subtract_and_restore(code, into or work, work, *operands)
            case stages.Reduce(wide, offset, words):
                return self.reduce(code.reserve(self.n + 1), self.span(wide), offset, words, into)
            case stages.MultiplyAndReduce(left, right, _, words):
                product = self.multiply(code.reserve(2 * self.n), left, right)
                return self.reduce(product, product, 0, words, into)
            case stages.SubtractEstimate():
                code.hint_congruent(value)
                rest = into or value.part(0, stage.words)
                return sums.subtract_estimate(code, rest, value, stage)
            case stages.SubtractIfPossible():
                code.hint_congruent(value)
                multiple = code.constant(stage.multiple, self.n)
                operands = value, multiple, multiple
                return sums.subtract_and_restore(code, into or value, value, *operands)

    def multiply(self, out: Span, left: Slot, right: Slot) -> Span:
        return products.multiply(self.code, out, self.span(left), self.span(right), self.looped)

    def reduce(self, work: Span, wide: Span, offset: int, words: int, into: Span | None) -> Span:
        """work is n + 1 words of the stack, which may be the start of wide."""
        code, n = self.code, self.n
        low, source, high = work.part(0, n), wide.part(0, n), wide.part(n, wide.words - n)
        if source != low:
            products.copy(code, low, source)
        products.reduce_low_half(code, low, self.looped)
        terms = [(1, high), *self.addends((), offset, min(words, high.words))]
        if offset and words > high.words:
            # The offset wraps at the size of wide, and the sum that follows must not.
            terms = [(1, sums.combine(code, code.reserve(high.words), terms))]
        return sums.combine(code, into or work.part(0, words), [(1, low), *terms])

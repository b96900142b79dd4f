"""Kernels as Thumb-2 routines: which products and passes make up each kind of step."""

from collections.abc import Sequence

from pairsmith.ir.kernel import (
    Kernel,
    ModularSum,
    Montgomery,
    Product,
    Reduction,
    Slot,
    Step,
    Sum,
)
from pairsmith.profile import Profile
from pairsmith.targets.common import ranges
from pairsmith.targets.common.steps import formula
from pairsmith.targets.target import Assembly
from pairsmith.targets.thumb import products, sums
from pairsmith.targets.thumb.routine import WORD_BYTES, Frame, Number, Routine, Tables


def write(kernels: Sequence[Kernel], stem: str, profile: Profile) -> Assembly:
    """The routines and tables of kernels of one modulus."""
    tables = Tables(stem)
    blocks, stack_bytes = [], 0
    for kernel in kernels:
        frame = _Writer(kernel, Tables(stem), Frame(), profile).routine().frame_needed()
        routine = _Writer(kernel, tables, frame, profile).routine()
        lines, stack_bytes = routine.lines(), max(stack_bytes, routine.stack_bytes)
        blocks.append("\n".join([f"/* {kernel.summary} */", *lines]))
    if tables.values:
        blocks.append("\n".join(["CONSTANTS_BEGIN", *tables.lines(), "CONSTANTS_END"]))
    return Assembly("\n\n".join(blocks), stack_bytes)


class _Writer:
    def __init__(self, kernel: Kernel, tables: Tables, frame: Frame, profile: Profile) -> None:
        self.kernel = kernel
        self.modulus = kernel.modulus
        self.looped = self.modulus.limbs > profile.unrolled_product_limbs
        self.code = Routine(kernel.name, len(kernel.parameters), tables, frame)
        self.buffers = {
            buffer: Number(position, 0, 0) for position, buffer in enumerate(kernel.parameters)
        }
        # Scratch buffers go to the top of the frame: LDRD and STRD reach only its lowest part.
        self.scratch_words = 0
        for buffer in kernel.scratch:
            self.scratch_words += buffer.words * len(buffer.members)
            self.buffers[buffer] = Number("sp", frame.words - self.scratch_words, 0)
        # First, so that other constants can share its words.
        products.modulus_table(self.code, self.modulus)

    def routine(self) -> Routine:
        for step in self.kernel.steps:
            if len(self.kernel.steps) > 1:
                self.code.comment(formula(step))
            with self.code.scope():
                self.code.comment(f"step done: {self.step(step)}")
        self.code.peak += self.scratch_words
        return self.code

    def number(self, slot: Slot) -> Number:
        return self.buffers[slot.buffer].part(slot.index * slot.words, slot.words)

    def offset(self, value: int, words: int) -> list[sums.Term]:
        name = f"{self.kernel.name}_offset"
        return [(1, self.code.tables.get(name, value, words))] if value else []

    def step(self, step: Step) -> str:
        """Write a step, and return the address of its result."""
        out = self.number(step.out)
        match step:
            case Sum():
                terms = [(factor, self.number(slot)) for factor, slot in step.terms]
                sums.combine(self.code, out, terms + self.offset(step.constant, out.words))
            case ModularSum():
                self.modular_sum(out, step)
            case Product():
                left, right = self.number(step.left), self.number(step.right)
                products.multiply(self.code, out, left, right, self.looped)
                return f"[r0, #-{WORD_BYTES * left.words}]"
            case Reduction():
                work = self.code.reserve(self.modulus.limbs + 1)
                self.reduce(out, work, self.number(step.wide.slot), step, step.offset)
            case Montgomery():
                self.montgomery(out, step)
        return f"[{sums.OUT_POINTER}, #-{WORD_BYTES * out.words}]"

    def modular_sum(self, out: Number, step: ModularSum) -> None:
        plan = ranges.plan_sum(self.modulus, step)
        terms = [(factor, self.number(term.slot)) for factor, term in step.terms]
        count = ranges.words_below(plan.correction.bound, self.modulus)
        if not plan.on_borrow:
            work = self.code.reserve(count) if plan.correction.needed else out
            self.finish(out, work, terms + self.offset(plan.offset, count), plan.correction)
            return
        work = self.code.reserve(count)
        positive = [term for term in terms if term[0] > 0]
        negative = next(number for factor, number in terms if factor < 0)
        if [factor for factor, _ in positive] == [1]:
            left = positive[0][1]
        else:
            sums.combine(self.code, work, positive)
            left = work
        name = f"modulus_times_{plan.offset // self.modulus.value}"
        multiple = self.code.tables.get(name, plan.offset, count)
        sums.subtract_modulo(self.code, out, work, left, negative, multiple)

    def montgomery(self, out: Number, step: Montgomery) -> None:
        left, right = self.number(step.left.slot), self.number(step.right.slot)
        wide = self.code.reserve(2 * self.modulus.limbs)
        products.multiply(self.code, wide, left, right, self.looped)
        self.reduce(out, wide, wide, step, 0)

    def reduce(
        self, out: Number, work: Number, wide: Number, step: Reduction | Montgomery, offset: int
    ) -> None:
        """work is n + 1 words of the stack, which may be the start of wide."""
        n = self.modulus.limbs
        bound = ranges.reduction_bound(self.modulus, step)
        count = ranges.words_below(bound, self.modulus)
        low, high = work.part(0, n), wide.part(n, wide.words - n)
        source = wide.part(0, n)
        if self.looped and source != low and n % 4 == 0:
            sums.combine(self.code, low, [(1, source)])
            source = low
        products.reduce_low_half(self.code, self.modulus, low, source, self.looped)

        terms = [(1, high), *self.offset(offset, min(count, high.words))]
        if offset and count > high.words:
            # The offset wraps at the size of wide, and the sum that follows must not.
            raised = self.code.reserve(high.words)
            sums.combine(self.code, raised, terms)
            terms = [(1, raised)]
        correction = ranges.correction(self.modulus, bound, step.limit)
        self.finish(out, work.part(0, count), [(1, low), *terms], correction)

    def finish(
        self, out: Number, work: Number, terms: Sequence[sums.Term], correction: ranges.Correction
    ) -> None:
        sums.combine(self.code, work if correction.needed else out, terms)
        sums.correct(self.code, self.modulus, out, work, correction)

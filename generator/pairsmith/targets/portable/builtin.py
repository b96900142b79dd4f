"""Our own word-level program for any step and any modulus.

Products go row by row in a loop, so the code grows with the limb count and not with its square.
"""

from collections.abc import Sequence

from pairsmith.ir.kernel import ModularSum, Modulus, Montgomery, Product, Reduction, Slot, Step, Sum
from pairsmith.ir.words import (
    Add,
    Cell,
    Instruction,
    Move,
    Multiply,
    Program,
    Repeat,
    Select,
    Shift,
    Subtract,
    Table,
    Whole,
    Word,
    split_words,
)
from pairsmith.profile import FAST, Profile
from pairsmith.targets.common import ranges
from pairsmith.targets.common.ranges import Correction, Estimate, words_below


def synthesize(modulus: Modulus, step: Step, profile: Profile = FAST) -> Program:
    """A program for the step, which is right under the aliasing that steps permit."""
    writer = _Writer(modulus)
    match step:
        case Sum() if step.out.words > profile.unrolled_sum_words:
            writer.looped_sum(step)
        case Sum():
            writer.store(step.out, writer.combine(step.terms, step.constant, step.out.words))
        case ModularSum():
            writer.modular_sum(step)
        case Product():
            writer.product(step)
        case Reduction():
            writer.reduction(step)
        case Montgomery():
            writer.montgomery(step)
    return tuple(writer.program)


def _cells(slot: Slot) -> list[Word]:
    return [Cell(slot, i) for i in range(slot.words)]


def _variables(letter: str, count: int) -> list[str]:
    return [f"{letter}{i}" for i in range(count)]


def _word(words: Sequence[Word], index: int) -> Word:
    return words[index] if index < len(words) else 0


def _chain(
    kind: type[Add] | type[Subtract],
    outs: Sequence[str | None],
    left: Sequence[Word],
    right: Sequence[Word],
    keep_carry: bool = False,
) -> list[Instruction]:
    """outs = left + right or left - right, leaving the last `carry` or `borrow` on request."""
    flag = "carry" if kind is Add else "borrow"
    kept = len(outs) - (not keep_carry)
    return [
        kind(out, flag if i < kept else None, _word(left, i), _word(right, i), flag if i else 0)
        for i, out in enumerate(outs)
    ]


def _row(
    outs: Sequence[str | Cell | None],
    words: Sequence[Word],
    factor: Word,
    addends: Sequence[Word],
    high: str | None = "carry",
) -> list[Instruction]:
    """outs = words * factor + addends, with the word above them in `high`."""
    return [
        Multiply(
            out,
            "carry" if i < len(outs) - 1 else high,
            _word(words, i),
            factor,
            _word(addends, i),
            "carry" if i else 0,
        )
        for i, out in enumerate(outs)
    ]


class _Writer:
    def __init__(self, modulus: Modulus) -> None:
        self.modulus = modulus
        self.program: list[Instruction | Repeat] = []

    def constant(self, value: int, count: int) -> tuple[int, ...]:
        return split_words(value, count, self.modulus.word)

    def assign(self, variables: Sequence[str], words: Sequence[Word]) -> None:
        self.program += [Move(name, _word(words, i)) for i, name in enumerate(variables)]

    def store(self, slot: Slot, words: Sequence[Word], start: int = 0) -> None:
        places = range(start, slot.words)
        self.program += [Move(Cell(slot, i), _word(words, i - start)) for i in places]

    def combine(self, terms: Sequence[tuple[int, Slot]], constant: int, count: int) -> list[Word]:
        """constant + sum(factor * term), wrapping at `count` words."""
        total = _variables("t", count)
        value: list[Word] = list(self.constant(constant, count)) if constant else []
        for factor, slot in sorted(terms, key=lambda term: (term[0] != 1, term[0] < 0)):
            words = _cells(slot)
            if factor == 1 and not value:
                value = words
                continue
            if factor == 2 and not value:
                self.program += _chain(Add, total, words, words)
            elif abs(factor) <= 2 and factor:
                for _ in range(abs(factor)):
                    self.program += _chain(Add if factor > 0 else Subtract, total, value, words)
                    value = list(total)
            elif factor >= 0:
                self.program += _row(total, words, factor, value, high=None)
            else:
                scaled = _variables("s", count)
                self.program += _row(scaled, words, -factor, (), high=None)
                self.program += _chain(Subtract, total, value, scaled)
            value = list(total)
        return value

    def looped_sum(self, step: Sum) -> None:
        """A word of the result in each round, with a carry for each term."""
        count = step.out.words
        value: Word = Table(self.constant(step.constant, count)) if step.constant else 0
        body: list[Instruction] = []
        carries = []
        for factor, slot in sorted(step.terms, key=lambda term: (term[0] != 1, term[0] < 0)):
            word: Word = Cell(slot, 0, stride=1)
            carry, borrow = f"carry_{slot.buffer.name}", f"borrow_{slot.buffer.name}"
            if factor == 1 and value == 0:
                value = word
                continue
            if factor == 1:
                body.append(Add("sum", carry, value, word, carry))
            elif factor >= 0:
                body.append(Multiply("sum", carry, word, factor, value, carry))
            else:
                if factor != -1:
                    body.append(Multiply("scaled", carry, word, -factor, 0, carry))
                    word = "scaled"
                body.append(Subtract("sum", borrow, value, word, borrow))
            carries += [carry] * (factor != -1) + [borrow] * (factor < 0)
            value = "sum"
        self.assign(carries, ())
        self.program.append(Repeat(count, (*body, Move(Cell(step.out, 0, stride=1), value))))

    def modular_sum(self, step: ModularSum) -> None:
        plan = ranges.plan_sum(self.modulus, step)
        terms = [(factor, term.slot) for factor, term in step.terms]
        if not plan.on_borrow:
            count = words_below(plan.correction.bound, self.modulus)
            self.finish(step.out, self.combine(terms, plan.offset, count), plan.correction)
            return
        n = self.modulus.limbs
        total, masked = _variables("t", n), _variables("s", n)
        positive = self.combine([term for term in terms if term[0] > 0], 0, n)
        negative = next(slot for factor, slot in terms if factor < 0)
        self.program += _chain(Subtract, total, positive, _cells(negative), keep_carry=True)
        for name, word in zip(masked, self.constant(plan.offset, n), strict=True):
            self.program.append(Select(name, "borrow", word, 0))
        self.program += _chain(Add, total, total, masked)
        self.store(step.out, total)

    def product(self, step: Product) -> None:
        n = self.modulus.limbs
        total = _variables("t", n)
        self.assign(total, ())
        outs: list[str | Cell] = [Cell(step.out, 0, stride=1), *total[:-1]]
        row = _row(outs, _cells(step.left), Cell(step.right, 0, stride=1), total, total[-1])
        self.program.append(Repeat(n, tuple(row)))
        self.store(step.out, total, start=n)

    def cancel_low_word(self, total: Sequence[str], high: str) -> list[Instruction]:
        """Add the multiple of p that clears the lowest of n words, and move the others down."""
        n = self.modulus.limbs
        return [
            Multiply("m", None, total[0], ranges.montgomery_factor(self.modulus)),
            *_row([None, *total[: n - 1]], self.constant(self.modulus.value, n), "m", total, high),
        ]

    def reduction(self, step: Reduction) -> None:
        n = self.modulus.limbs
        bound = ranges.reduction_bound(self.modulus, step)
        wide, low = _cells(step.wide.slot), _variables("t", n)
        total = _variables("t", words_below(bound, self.modulus))
        self.assign(low, wide)
        self.program.append(Repeat(n, tuple(self.cancel_low_word(low, low[-1]))))
        high: Sequence[Word] = wide[n:][: len(total)]
        if step.offset:
            lifted = _variables("s", len(high))
            self.program += _chain(Add, lifted, high, self.constant(step.offset, len(high)))
            high = lifted
        self.program += _chain(Add, total, low, high)
        self.finish(step.out, total, ranges.correction(self.modulus, bound, step.limit))

    def montgomery(self, step: Montgomery) -> None:
        n = self.modulus.limbs
        total = _variables("t", ranges.accumulator_words(self.modulus, step))
        # The words above the lowest n, which a round makes one longer before it shifts.
        upper = _variables("top", len(total) - n + 1)
        above, factor = total[n:], Cell(step.right.slot, 0, stride=1)
        body = _row(total[:n], _cells(step.left.slot), factor, total, "high" if above else upper[0])
        if above:
            body += _chain(Add, upper, above, ["high"])
        body += self.cancel_low_word(total, "high")
        body += _chain(Add, total[n - 1 :], upper, ["high"])
        self.assign(total, ())
        self.program.append(Repeat(n, tuple(body)))
        bound = ranges.reduction_bound(self.modulus, step)
        value = total[: words_below(bound, self.modulus)]
        self.finish(step.out, value, ranges.correction(self.modulus, bound, step.limit))

    def finish(self, out: Slot, value: Sequence[Word], correction: Correction) -> None:
        """Correct a value and store it."""
        if correction.estimate:
            self.program.append(Whole(tuple(value)))
            value = self.subtract_estimate(value, correction.estimate)
        if not correction.multiple:
            self.store(out, value)
            return
        self.program.append(Whole(tuple(value)))
        n = self.modulus.limbs
        less = _variables("s", n)
        outs = [*less, *[None] * (len(value) - n)]
        multiple = self.constant(correction.multiple, n)
        self.program += _chain(Subtract, outs, value, multiple, keep_carry=True)
        self.program += [Select(Cell(out, i), "borrow", value[i], less[i]) for i in range(n)]

    def subtract_estimate(self, value: Sequence[Word], estimate: Estimate) -> Sequence[Word]:
        index, count = divmod(estimate.shift, self.modulus.word)
        leading = value[index]
        if count:
            self.program.append(Shift("q", leading, _word(value, index + 1), count))
            leading = "q"
        self.program.append(Multiply(None, "q", leading, estimate.reciprocal))
        total = _variables("t", words_below(estimate.bound, self.modulus))
        negated = self.constant(-self.modulus.value, len(total))
        self.program += _row(total, negated, "q", value, high=None)
        return total

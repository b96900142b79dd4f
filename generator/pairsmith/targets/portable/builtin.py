"""Our own word-level program for any step and any modulus.

Products go row by row in a loop, so the code grows with the limb count and not with its square.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pairsmith.ir import words as op
from pairsmith.ir.kernel import Modulus, Product, Slot, Step, Sum
from pairsmith.ir.words import Cell, Instruction, Program, Word, split_words
from pairsmith.profile import FAST, Profile
from pairsmith.targets.common import stages


def synthesize(modulus: Modulus, step: Step, profile: Profile = FAST) -> Program:
    """A program for the step, which is right under the aliasing that steps permit."""
    writer = _Writer(modulus)
    if isinstance(step, Sum) and step.out.words > profile.unrolled_sum_words:
        writer.looped_sum(step)
    else:
        value: Sequence[Word] = ()
        for stage in stages.expand(modulus, step):
            value = writer.stage(stage, value)
        writer.store(step.out, value)
    return tuple(writer.program)


def _cells(slot: Slot) -> list[Cell]:
    return [Cell(slot, i) for i in range(slot.words)]


def _variables(letter: str, count: int) -> list[str]:
    return [f"{letter}{i}" for i in range(count)]


def _word(words: Sequence[Word], index: int) -> Word:
    return words[index] if index < len(words) else 0


def _chain(
    kind: type[op.Add] | type[op.Subtract],
    outs: Sequence[str | None],
    left: Sequence[Word],
    right: Sequence[Word],
    keep_carry: bool = False,
) -> list[Instruction]:
    """outs = left + right or left - right, leaving the last `carry` or `borrow` on request."""
    flag = "carry" if kind is op.Add else "borrow"
    kept = len(outs) if keep_carry else len(outs) - 1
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
    carries: list[Any] = [0, *["carry"] * (len(outs) - 1), high]
    return [
        op.Multiply(out, carries[i + 1], _word(words, i), factor, _word(addends, i), carries[i])
        for i, out in enumerate(outs)
    ]


class _Writer:
    def __init__(self, modulus: Modulus) -> None:
        self.modulus = modulus
        self.program: list[Instruction | op.Repeat] = []

    def constant(self, value: int, count: int) -> tuple[int, ...]:
        return split_words(value, count, self.modulus.word)

    def assign(self, variables: Sequence[str], words: Sequence[Word]) -> None:
        self.program += [op.Move(name, _word(words, i)) for i, name in enumerate(variables)]

    def stage(self, stage: stages.Stage, value: Sequence[Word]) -> Sequence[Word]:
        """The words of the stage's value, given those of the stage before."""
        match stage:
            case Sum(out, terms, constant):
                return self.combine(terms, constant, out.words)
            case Product():
                return self.product(stage)
            case stages.Accumulate(terms, offset, words):
                return self.combine(terms, offset, words)
            case stages.SubtractAndRestore():
                return self.subtract_and_restore(stage)
            case stages.Reduce():
                return self.reduce(stage)
            case stages.MultiplyAndReduce():
                return self.montgomery(stage)
            case stages.SubtractEstimate():
                return self.subtract_estimate(stage, value)
            case stages.SubtractIfPossible(multiple):
                return self.subtract_if_possible(multiple, value)

    def store(self, out: Slot, value: Sequence[Word]) -> None:
        """If the last instructions are a pass that leaves the value, they write it themselves."""
        cells, tail = _cells(out), self.program[-out.words :]
        results = [next(iter(vars(each).items())) for each in tail]
        if [result for _, result in results] == list(value):
            changes: list[dict[str, Any]] = [{results[i][0]: cell} for i, cell in enumerate(cells)]
            self.program[-out.words :] = [replace(x, **changes[i]) for i, x in enumerate(tail)]
            return
        moves = (op.Move(cell, _word(value, i)) for i, cell in enumerate(cells))
        self.program += [move for move in moves if move.out != move.value]

    def combine(self, terms: stages.Terms, constant: int, count: int) -> list[Word]:
        """constant + sum(factor * term), wrapping at `count` words."""
        total = _variables("t", count)
        value: list[Word] = list(self.constant(constant, count)) if constant else []
        for factor, slot in sorted(terms, key=lambda term: (term[0] != 1, term[0] < 0)):
            words = _cells(slot)
            if factor == 1 and not value:
                value = [*words]
                continue
            if factor == 2 and not value:
                self.program += _chain(op.Add, total, words, words)
            elif abs(factor) <= 2 and factor:
                for _ in range(abs(factor)):
                    self.program += _chain(
                        op.Add if factor > 0 else op.Subtract, total, value, words
                    )
                    value = list(total)
            elif factor >= 0:
                self.program += _row(total, words, factor, value, high=None)
            else:
                scaled = _variables("s", count)
                self.program += _row(scaled, words, -factor, (), high=None)
                self.program += _chain(op.Subtract, total, value, scaled)
            value = list(total)
        return value

    def looped_sum(self, step: Sum) -> None:
        """A word of the result in each round, with a carry for each term."""
        count = step.out.words
        value: Word = op.Table(self.constant(step.constant, count)) if step.constant else 0
        body: list[Instruction] = []
        carries = []
        for factor, slot in sorted(step.terms, key=lambda term: (term[0] != 1, term[0] < 0)):
            word: Word = Cell(slot, 0, stride=1)
            carry, borrow = f"carry_{slot.buffer.name}", f"borrow_{slot.buffer.name}"
            if factor == 1 and value == 0:
                value = word
                continue
            if factor == 1:
                body.append(op.Add("sum", carry, value, word, carry))
            elif factor >= 0:
                body.append(op.Multiply("sum", carry, word, factor, value, carry))
            else:
                if factor != -1:
                    body.append(op.Multiply("scaled", carry, word, -factor, 0, carry))
                    word = "scaled"
                body.append(op.Subtract("sum", borrow, value, word, borrow))
            if factor != -1:
                carries.append(carry)
            if factor < 0:
                carries.append(borrow)
            value = "sum"
        self.assign(carries, ())
        self.program.append(op.Repeat(count, (*body, op.Move(Cell(step.out, 0, stride=1), value))))

    def subtract_and_restore(self, stage: stages.SubtractAndRestore) -> Sequence[Word]:
        n = self.modulus.limbs
        total, masked = _variables("t", n), _variables("s", n)
        added = self.combine(stage.terms, 0, n)
        self.program += _chain(op.Subtract, total, added, _cells(stage.subtrahend), keep_carry=True)
        for name, word in zip(masked, self.constant(stage.offset, n), strict=True):
            self.program.append(op.Select(name, "borrow", word, 0))
        self.program += _chain(op.Add, total, total, masked)
        return total

    def product(self, step: Product) -> Sequence[Word]:
        """Each round finishes one word of the low half, in place."""
        n = self.modulus.limbs
        total = _variables("t", n)
        self.assign(total, ())
        outs: list[str | Cell] = [Cell(step.out, 0, stride=1), *total[:-1]]
        row = _row(outs, _cells(step.left), Cell(step.right, 0, stride=1), total, total[-1])
        self.program.append(op.Repeat(n, tuple(row)))
        return [*_cells(step.out)[:n], *total]

    def cancel_low_word(self, total: Sequence[str], high: str) -> list[Instruction]:
        """Add the multiple of p that clears the lowest of n words, and move the others down."""
        n = self.modulus.limbs
        return [
            op.Multiply("m", None, total[0], self.modulus.montgomery_factor),
            *_row([None, *total[: n - 1]], self.constant(self.modulus.value, n), "m", total, high),
        ]

    def reduce(self, stage: stages.Reduce) -> Sequence[Word]:
        """Reduce the low half alone, and then add the high half."""
        n = self.modulus.limbs
        wide, low, total = _cells(stage.wide), _variables("t", n), _variables("t", stage.words)
        self.assign(low, wide)
        self.program.append(op.Repeat(n, tuple(self.cancel_low_word(low, low[-1]))))
        high: Sequence[Word] = wide[n:][: stage.words]
        if stage.offset:
            lifted = _variables("s", len(high))
            self.program += _chain(op.Add, lifted, high, self.constant(stage.offset, len(high)))
            high = lifted
        self.program += _chain(op.Add, total, low, high)
        return total

    def montgomery(self, stage: stages.MultiplyAndReduce) -> Sequence[Word]:
        """Each round adds one row of the product, then cancels the lowest word."""
        n = self.modulus.limbs
        total = _variables("t", stage.running_words)
        # The words above the lowest n, which a round makes one longer before it shifts.
        upper = _variables("top", len(total) - n + 1)
        above, factor = total[n:], Cell(stage.right, 0, stride=1)
        body = _row(total[:n], _cells(stage.left), factor, total, "high" if above else upper[0])
        if above:
            body += _chain(op.Add, upper, above, ["high"])
        body += self.cancel_low_word(total, "high")
        body += _chain(op.Add, total[n - 1 :], upper, ["high"])
        self.assign(total, ())
        self.program.append(op.Repeat(n, tuple(body)))
        return total[: stage.words]

    def subtract_estimate(
        self, stage: stages.SubtractEstimate, value: Sequence[Word]
    ) -> Sequence[Word]:
        """Adds q times the two's complement of p."""
        self.program.append(op.Congruent(tuple(value)))
        index, count = divmod(stage.shift, self.modulus.word)
        leading = value[index]
        if count:
            self.program.append(op.Shift("q", leading, _word(value, index + 1), count))
            leading = "q"
        self.program.append(op.Multiply(None, "q", leading, stage.reciprocal))
        total = _variables("t", stage.words)
        negated = self.constant(-self.modulus.value, stage.words)
        self.program += _row(total, negated, "q", value, high=None)
        return total

    def subtract_if_possible(self, multiple: int, value: Sequence[Word]) -> Sequence[Word]:
        self.program.append(op.Congruent(tuple(value)))
        n = self.modulus.limbs
        less = _variables("s", n)
        outs = [*less, *[None] * (len(value) - n)]
        self.program += _chain(
            op.Subtract, outs, value, self.constant(multiple, n), keep_carry=True
        )
        self.program += [op.Select(name, "borrow", value[i], name) for i, name in enumerate(less)]
        return less

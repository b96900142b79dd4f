"""Linear combinations of integers, in registers or a few words at a time."""

from collections.abc import Sequence

from pairsmith.targets.common.stages import Terms
from pairsmith.targets.x86.emitter import Emitter, Limb, cells, registers
from pairsmith.targets.x86.passes import Action, Pass, plan_passes
from pairsmith.targets.x86.rows import ADD, LONGEST_ROW, SUBTRACT, chain, pieces, row

# A factor and the words that it multiplies.
Addend = tuple[int, Sequence[Limb]]

_SMALLEST_PIECE = 3


def in_memory(terms: Terms) -> list[Addend]:
    return [(factor, cells(slot)) for factor, slot in terms]


def store(code: Emitter, value: Sequence[Limb], out: Sequence[Limb]) -> None:
    """Put the low words of a value in `out`, unless they are there."""
    if registers(value):
        code.give_back(value[len(out) :])
        code.store(value[: len(out)], out)
    elif value != out:
        combine_into(code, out, [(1, value[: len(out)])])


def combine(
    code: Emitter, count: int, terms: Sequence[Addend], constant: int = 0
) -> Sequence[Limb]:
    """constant + sum(factor * term), wrapping at `count` words, in registers or in the frame."""
    if count <= LONGEST_ROW:
        return _Combination(code, count, terms, constant).piece(range(count))
    return combine_into(code, code.frame_words(count), terms, constant)


def combine_into(
    code: Emitter, out: Sequence[Limb], terms: Sequence[Addend], constant: int = 0
) -> Sequence[Limb]:
    """The same in `out`, in pieces as long as the free registers allow."""
    combination = _Combination(code, len(out), terms, constant)
    scales = any(each.action is Action.SCALE for each in combination.passes)
    room = code.room() - 2 if scales else code.room()
    for part in pieces(len(out), min(max(room, _SMALLEST_PIECE), LONGEST_ROW)):
        code.store(combination.piece(part), out[part.start : part.stop])
    return out


class _Combination:
    """Makes every pass over one piece of the words at a time. Carries wait in the frame."""

    def __init__(self, code: Emitter, count: int, terms: Sequence[Addend], constant: int) -> None:
        self.code = code
        self.count = count
        self.terms = [words for _, words in terms]
        self.passes = list(plan_passes(tuple(factor for factor, _ in terms), bool(constant)))
        actions = {each.action for each in self.passes}
        if Action.COMPLEMENT in actions:
            constant += 1
        if constant:
            self.terms.append(code.addends(constant, count))
            if actions <= {Action.SUBTRACT}:
                self.passes.insert(0, Pass(Action.LOAD, len(terms)))
            else:
                self.passes.append(Pass(Action.ADD, len(terms)))
        # Additions commute, so the pass that ends one piece can begin the next with its carry.
        self.commutes = actions <= {Action.LOAD, Action.ADD, Action.SUBTRACT}
        self.order = list(range(len(self.passes)))
        self.waiting: dict[int, Limb] = {}
        self.in_flag: int | None = None

    def piece(self, part: range) -> list[str]:
        """These words of the sum, in registers. Pieces must be asked for from the lowest up."""
        total: list[str] = []
        for number in self.order:
            action = self.passes[number].action
            words = self.terms[self.passes[number].term][part.start : part.stop]
            if action is Action.SCALE:
                total = self.scale(number, total, words, part)
            elif action is Action.LOAD:
                total = self.loaded(words, part)
            elif action is Action.COMPLEMENT:
                for register in total:
                    self.code.emit("notq", register)
            else:
                total = total or self.loaded([], part)
                self.carry_chain(number, total, total if action is Action.DOUBLE else words, part)
        if self.commutes:
            self.order.sort(key=lambda number: number != self.in_flag)
            self.order.sort(key=lambda number: self.passes[number].action is not Action.LOAD)
        return total or self.loaded([], part)

    def loaded(self, words: Sequence[Limb], part: range) -> list[str]:
        return [self.code.load(word) for word in [*words, *[0] * (len(part) - len(words))]]

    def carry_chain(
        self, number: int, total: Sequence[str], words: Sequence[Limb], part: range
    ) -> None:
        """One pass of additions or subtractions, which resumes its carry from the piece before."""
        code = self.code
        carry_in = number == self.in_flag or number in self.waiting
        if not carry_in and all(word == 0 for word in words):
            return
        if number != self.in_flag:
            self.put_carry_aside()
            if carry_in:
                code.emit("addb", -1, self.waiting.pop(number))
        kind = SUBTRACT if self.passes[number].action is Action.SUBTRACT else ADD
        chain(code, kind, total, words, carry_in)
        self.in_flag = number if part.stop < self.count else None

    def put_carry_aside(self) -> None:
        if self.in_flag is not None:
            (self.waiting[self.in_flag],) = self.code.frame_words(1)
            self.code.emit("setc", self.waiting[self.in_flag])
            self.in_flag = None

    def scale(self, number: int, total: list[str], words: Sequence[Limb], part: range) -> list[str]:
        """One pass of products, whose high word waits in the frame for the next piece."""
        code, more = self.code, part.stop < self.count
        self.put_carry_aside()
        code.set_multiplier(self.passes[number].factor)
        total = row(code, total, words, len(part) + more, self.waiting.get(number))
        if more:
            (self.waiting[number],) = code.frame_words(1)
            code.store([total.pop()], [self.waiting[number]])
        return total

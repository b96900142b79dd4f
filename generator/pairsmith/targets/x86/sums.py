"""Sums, and the corrections that end every modular step.

A value is a list of words: all registers while they last, and else all memory.
"""

from collections.abc import Sequence

from pairsmith.ir.kernel import ModularSum, Slot, Sum
from pairsmith.targets.common import ranges
from pairsmith.targets.common.ranges import Correction, Estimate, words_below
from pairsmith.targets.x86.machine import MULTIPLIER, REGISTERS, Machine, Word, cells, is_register
from pairsmith.targets.x86.passes import Action, Pass, plan_passes
from pairsmith.targets.x86.rows import ADD, SUBTRACT, chain, pieces, row

Term = tuple[int, Sequence[Word]]

# Leaves two registers for a product and one for a pointer.
_MOST_IN_REGISTERS = REGISTERS - 3
_SMALLEST_PIECE = 3


def plain_sum(machine: Machine, step: Sum) -> None:
    terms = [(factor, cells(slot)) for factor, slot in step.terms]
    combine_into(machine, cells(step.out), terms, step.constant)


def modular_sum(machine: Machine, step: ModularSum) -> None:
    plan = ranges.plan_sum(machine.modulus, step)
    terms: list[Term] = [(factor, cells(term.slot)) for factor, term in step.terms]
    if plan.on_borrow:
        _subtract_and_restore(machine, step.out, terms, plan.offset)
        return
    count = words_below(plan.correction.bound, machine.modulus)
    finish(machine, step.out, combine(machine, count, terms, plan.offset), plan.correction)


def combine(machine: Machine, count: int, terms: Sequence[Term], constant: int) -> list[Word]:
    """constant + sum(factor * term), wrapping at `count` words, in registers or in the frame."""
    if count <= _MOST_IN_REGISTERS:
        return list(_Combination(machine, count, terms, constant).piece(range(count)))
    return combine_into(machine, machine.frame_words(count), terms, constant)


def combine_into(
    machine: Machine, out: Sequence[Word], terms: Sequence[Term], constant: int = 0
) -> list[Word]:
    combination = _Combination(machine, len(out), terms, constant)
    room = machine.room() - 2 * any(each.action is Action.SCALE for each in combination.passes)
    for part in pieces(len(out), min(max(room, _SMALLEST_PIECE), _MOST_IN_REGISTERS)):
        machine.store(combination.piece(part), out[part.start : part.stop])
    return list(out)


class _Combination:
    """Makes every pass over one piece of the words at a time. Carries wait in the frame."""

    def __init__(self, machine: Machine, count: int, terms: Sequence[Term], constant: int) -> None:
        self.machine = machine
        self.count = count
        self.terms = [words for _, words in terms]
        self.passes = plan_passes([factor for factor, _ in terms], bool(constant))
        actions = {each.action for each in self.passes}
        constant += Action.COMPLEMENT in actions
        if constant:
            self.terms.append(machine.constants.addends(constant, count))
            if actions <= {Action.SUBTRACT}:
                self.passes.insert(0, Pass(Action.LOAD, len(terms)))
            else:
                self.passes.append(Pass(Action.ADD, len(terms)))
        # Additions commute, so the pass that ends one piece can begin the next with its carry.
        self.commutes = actions <= {Action.LOAD, Action.ADD, Action.SUBTRACT}
        self.order = list(range(len(self.passes)))
        self.waiting: dict[int, Word] = {}
        self.in_flag: int | None = None

    def piece(self, part: range) -> list[str]:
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
                    self.machine.emit("notq", register)
            else:
                total = total or self.loaded([], part)
                self.carry_chain(number, total, total if action is Action.DOUBLE else words, part)
        if self.commutes:
            self.order.sort(key=lambda number: number != self.in_flag)
            self.order.sort(key=lambda number: self.passes[number].action is not Action.LOAD)
        return total or self.loaded([], part)

    def loaded(self, words: Sequence[Word], part: range) -> list[str]:
        return [self.machine.load(word) for word in [*words, *[0] * (len(part) - len(words))]]

    def carry_chain(
        self, number: int, total: Sequence[str], words: Sequence[Word], part: range
    ) -> None:
        machine = self.machine
        carry_in = number == self.in_flag or number in self.waiting
        if not carry_in and all(word == 0 for word in words):
            return
        if number != self.in_flag:
            self.put_carry_aside()
            if carry_in:
                machine.emit("addb", -1, self.waiting.pop(number))
        kind = SUBTRACT if self.passes[number].action is Action.SUBTRACT else ADD
        chain(machine, kind, total, words, carry_in)
        self.in_flag = number if part.stop < self.count else None

    def put_carry_aside(self) -> None:
        if self.in_flag is not None:
            (self.waiting[self.in_flag],) = self.machine.frame_words(1)
            self.machine.emit("setc", self.waiting[self.in_flag])
            self.in_flag = None

    def scale(self, number: int, total: list[str], words: Sequence[Word], part: range) -> list[str]:
        machine, more = self.machine, part.stop < self.count
        self.put_carry_aside()
        machine.set_multiplier(self.passes[number].factor)
        total = row(machine, total, words, len(part) + more, self.waiting.get(number))
        if more:
            (self.waiting[number],) = machine.frame_words(1)
            machine.store([total.pop()], [self.waiting[number]])
        return total


def _registers(value: Sequence[Word]) -> list[str]:
    """The value's registers: none if it is in memory."""
    return [word for word in value if is_register(word)]


def _difference(
    machine: Machine, out: Sequence[Word], a: Sequence[Word], b: Sequence[Word]
) -> None:
    """out = a - b in memory, leaving the borrow of all of a's words in the carry flag."""
    for index, word in enumerate(a):
        register = machine.load(word)
        machine.emit(SUBTRACT[bool(index)], b[index] if index < len(b) else 0, register)
        if index < len(out):
            machine.emit("movq", register, out[index])
        machine.give_back([register])


def _subtract_and_restore(machine: Machine, out: Slot, terms: Sequence[Term], offset: int) -> None:
    """Subtract the one negative term last, and add the offset if that borrows."""
    n = machine.modulus.limbs
    positive = [term for term in terms if term[0] > 0]
    negative = next(words for factor, words in terms if factor < 0)
    if n > _MOST_IN_REGISTERS and [factor for factor, _ in positive] == [1]:
        value = list(positive[0][1])
    else:
        value = combine(machine, n, positive, 0)
    if total := _registers(value):
        chain(machine, SUBTRACT, total, negative)
    else:
        value, minuend = machine.frame_words(n), value
        _difference(machine, value, minuend, negative)
    machine.keep_pointers(out)
    masked: list[Word] = []
    for word in machine.constants.words(offset, n):
        masked.append(machine.load(0))
        machine.emit("cmovcq", word, masked[-1])
        if not total or (len(masked) < n and not machine.room()):
            place = machine.frame_words(1)
            machine.store([masked.pop()], place)
            masked += place
    if total:
        chain(machine, ADD, total, masked)
        machine.give_back(masked)
        machine.store(total, cells(out))
    else:
        combine_into(machine, cells(out), [(1, value), (1, masked)])


def finish(machine: Machine, out: Slot, value: Sequence[Word], correction: Correction) -> None:
    """Correct a value and store it. The step's inputs are not read again."""
    n = machine.modulus.limbs
    machine.keep_pointers(out)
    if correction.estimate:
        machine.whole(value)
        into = None if correction.multiple else cells(out)
        value = _subtract_estimate(machine, value, correction.estimate, into)
        if value == into:
            return
    if correction.multiple:
        machine.whole(value)
        _subtract_if_possible(machine, out, value, correction.multiple)
    elif _registers(value):
        machine.give_back(value[n:])
        machine.store(value[:n], cells(out))
    else:
        combine_into(machine, cells(out), [(1, value[:n])])


def _subtract_estimate(
    machine: Machine, value: Sequence[Word], estimate: Estimate, into: list[Word] | None
) -> list[Word]:
    """A value that is in memory goes `into` these words if they are given."""
    index, count = divmod(estimate.shift, machine.modulus.word)
    machine.set_multiplier(value[index])
    if count and index + 1 < len(value):
        above = value[index + 1] if _registers(value) else machine.load(value[index + 1])
        machine.emit("shrdq", count, above, MULTIPLIER)
        machine.give_back([above] * (above not in value))
    elif count:
        machine.emit("shrq", count, MULTIPLIER)
    size = len(into) if into else words_below(estimate.bound, machine.modulus)
    machine.give_back(value[size:])
    unused = machine.take()
    reciprocal = machine.constants.word(estimate.reciprocal, "reciprocal")
    machine.emit("mulxq", reciprocal, unused, MULTIPLIER)
    machine.give_back([unused])
    negated = machine.constants.words(-machine.modulus.value, size)
    if total := _registers(value[:size]):
        return list(row(machine, total, negated, size))
    result = into or list(value[:size])
    carry: list[str] = []
    for part in pieces(size, _MOST_IN_REGISTERS - 2):
        total = [machine.load(value[i]) for i in part]
        words, more = negated[part.start : part.stop], part.stop < size
        total = row(machine, total, words, len(part) + more, carry[0] if carry else None)
        machine.give_back(carry)
        carry = total[len(part) :]
        machine.store(total[: len(part)], result[part.start : part.stop])
    return result


def _subtract_if_possible(
    machine: Machine, out: Slot, value: Sequence[Word], multiple: int
) -> None:
    n = machine.modulus.limbs
    subtrahend = machine.constants.words(multiple, n)
    places = cells(out)
    if not (total := _registers(value)):
        _difference(machine, places, value, subtrahend)
        for place, word in zip(places, value, strict=False):
            register = machine.load(place)
            machine.emit("cmovcq", word, register)
            machine.store([register], [place])
        return
    # The value waits in registers that cost nothing, and the rest of it in the output.
    machine.operand(places[0])  # the output's pointer gets its register first
    before: list[Word] = []
    for register, place in zip(total, places, strict=False):
        before.append(machine.take() if machine.idle else place)
        machine.emit("movq", register, before[-1])
    chain(machine, SUBTRACT, total, subtrahend)
    for register, word in zip(total, before, strict=False):
        machine.emit("cmovcq", word, register)
    machine.give_back([*before, *total[n:]])
    machine.store(total[:n], places)

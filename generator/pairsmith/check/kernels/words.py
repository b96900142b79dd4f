"""Prove that a word-level program meets the contract of a step, for every permitted input.

The program runs once on unknown words. A selection splits the proof into its two cases, and a
`Whole` hint into what comes before it and what comes after.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pairsmith.check.kernels import contract
from pairsmith.check.kernels.circuit import Circuit, Form, Term, Variable, form_of
from pairsmith.check.kernels.contract import Goal
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Modulus, Product, Slot, Step, Sum
from pairsmith.ir.words import (
    Add,
    Cell,
    Instruction,
    Move,
    Multiply,
    Place,
    Program,
    Select,
    Shift,
    Subtract,
    Table,
    Whole,
    Word,
    unrolled,
)

_MOST_NESTED_CASES = 3


@dataclass(frozen=True)
class Bitwise:
    """Assembly's logic. One operand must be a mask, or the two must have no bit in common."""

    out: Place
    operator: Literal["and", "or", "xor"]
    left: Word
    right: Word


def prove_step(modulus: Modulus, step: Step, program: Program) -> None:
    """Raise CheckError unless the program is right, also when `out` is one of its inputs."""
    prove_instructions(modulus, step, list(unrolled(program)))


def prove_instructions(
    modulus: Modulus, step: Step, instructions: Sequence[Instruction | Bitwise]
) -> None:
    """The same for a program without loops."""
    circuit = Circuit(modulus.word, modulus.limbs)
    inputs, goal = contract.state(circuit, modulus, step)
    slots: dict[Slot, list[Term | None]] = {step.out: [None] * step.out.words}
    slots |= {slot: list(words) for slot, words in inputs.items()}
    _Case(circuit, modulus.value, step, goal, {}, slots, set()).run(instructions)


@dataclass
class _Case:
    """The state of a run, for the inputs on which the `vanishing` forms are zero."""

    circuit: Circuit
    p: int
    step: Step
    goal: Goal
    variables: dict[str, Term]
    slots: dict[Slot, list[Term | None]]
    written: set[int]  # which words of out
    vanishing: tuple[Form, ...] = ()

    def run(self, instructions: Sequence[Instruction | Bitwise]) -> None:
        for position, instruction in enumerate(instructions):
            if isinstance(instruction, Select):
                flag = self.bit(instruction.flag)
                if isinstance(flag, Variable):
                    self.split(flag, instructions[position:])
                    return
                self.write(instruction.out, self.choose(flag, instruction))
            else:
                self.execute(instruction)
        self.conclude()

    def choose(self, flag: int, select: Select) -> Term:
        return [self.read(select.if_clear), self.read(select.if_set)][flag]

    def execute(self, instruction: Instruction | Bitwise) -> None:
        circuit, read = self.circuit, self.read
        match instruction:
            case Add(out, carry, left, right, carry_in):
                terms = [(1, read(left)), (1, read(right)), (1, self.bit(carry_in))]
                self.divide(out, carry, terms, circuit.base)
            case Multiply(low, high, left, right, addend, carry_in):
                product = circuit.product(read(left), read(right))
                terms = [product, (1, read(addend)), (1, read(carry_in))]
                self.divide(low, high, terms, circuit.base)
            case Subtract(out, borrow, left, right, borrow_in):
                terms = [(1, read(left)), (-1, read(right)), (-1, self.bit(borrow_in))]
                self.divide(out, borrow, terms, -circuit.base)
            case Move(out, value):
                self.write(out, read(value))
            case Shift(out, lower, upper, count) if 0 < count < circuit.word:
                _, bottom = circuit.halves(read(lower), count)
                top, _ = circuit.halves(read(upper), count)
                self.divide(out, None, [(1, bottom), (circuit.base >> count, top)], circuit.base)
            case Bitwise(out, operator, left, right):
                self.divide(
                    out, None, self.bitwise(operator, read(left), read(right)), circuit.base
                )
            case Whole(words):
                self.cut([read(word) for word in words])
            case _:
                raise CheckError(f"{instruction} is not modelled")

    def bitwise(self, operator: str, left: Term, right: Term) -> list[tuple[int, Term]]:
        ones = self.circuit.base - 1
        for one, other in (left, right), (right, left):
            if one == ones:
                full: dict[str, list[tuple[int, Term]]]
                full = {"and": [(1, other)], "or": [(1, ones)], "xor": [(1, ones), (-1, other)]}
                return full[operator]
            above = 1 << (one if isinstance(one, int) else one.most).bit_length()
            if self.circuit.is_multiple(other, above):
                return [] if operator == "and" else [(1, one), (1, other)]
        raise CheckError(f"a bitwise {operator} has operands whose bits may overlap")

    def divide(
        self, low: Place | None, high: Place | None, terms: Iterable[tuple[int, Term]], base: int
    ) -> None:
        if low is not None and low == high:
            raise CheckError(f"{low} takes both results of one instruction")
        for place, term in zip((low, high), self.circuit.divide(form_of(terms), base), strict=True):
            if place is not None:
                self.write(place, term)

    def read(self, word: Word) -> Term:
        term: Term | None = None
        if isinstance(word, str):
            term = self.variables.get(word)
        elif isinstance(word, int):
            term = word if 0 <= word < self.circuit.base else None
        elif not isinstance(word, Table) and 0 <= word.index < word.slot.words and not word.stride:
            out = self.step.out
            if word.index in self.written and word.slot.words == out.words and word.slot != out:
                raise CheckError(f"{_name(word)} is read after out, which may be the same, changed")
            term = words[word.index] if (words := self.slots.get(word.slot)) else None
        if term is None:
            raise CheckError(f"{_name(word)} is read, but has no value")
        return term

    def bit(self, word: Word) -> Term:
        term = self.read(word)
        if (term if isinstance(term, int) else term.most) > 1:
            raise CheckError(f"{_name(word)} is used as a flag, but may exceed 1")
        return term

    def write(self, place: Place, term: Term) -> None:
        if isinstance(place, str):
            self.variables[place] = term
        elif place.slot == self.step.out and 0 <= place.index < place.slot.words:
            self.slots[place.slot][place.index] = term
            self.written.add(place.index)
        else:
            raise CheckError(f"{_name(place)} is written, but is no part of the result")

    def substitute(self, changes: dict[Term, Term]) -> None:
        self.variables = {name: changes.get(term, term) for name, term in self.variables.items()}
        self.slots = {
            slot: [None if term is None else changes.get(term, term) for term in words]
            for slot, words in self.slots.items()
        }

    def split(self, flag: Variable, rest: Sequence[Instruction | Bitwise]) -> None:
        if len(self.vanishing) == _MOST_NESTED_CASES:
            raise CheckError("too many selections depend on different flags")
        unit = self.circuit.unit
        for value in 0, 1:
            zero = self.circuit.rewrite(form_of([(unit, flag), (-unit, value)]))
            case = replace(self, written=set(self.written), vanishing=(*self.vanishing, zero))
            case.substitute({flag: value})
            case.run(rest)

    def cut(self, words: Sequence[Term]) -> None:
        """Prove that the words are congruent to the result, then forget all else about them."""
        if isinstance(self.step, Sum | Product):
            raise CheckError("only modular steps take the hint of a whole value")
        least, most = contract.prove_congruent(
            self.circuit, self.p, words, self.goal, self.vanishing
        )
        fresh = zip(words, self.circuit.unknown(len(words), most), strict=True)
        renamed = [old if isinstance(old, int) else new for old, new in fresh]
        self.substitute(dict(zip(words, renamed, strict=True)))
        self.goal = Goal(self.circuit.whole(renamed), least, most)

    def conclude(self) -> None:
        step = self.step
        words = [self.read(Cell(step.out, i)) for i in range(step.out.words)]
        if isinstance(step, Sum | Product):
            contract.prove_exact(self.circuit, words, self.goal)
            return
        _, most = contract.prove_congruent(self.circuit, self.p, words, self.goal, self.vanishing)
        if most >= step.limit:
            raise CheckError(f"the result may reach {most / self.p:.3f} p, which is over its limit")


def _name(word: Word) -> str:
    if isinstance(word, Cell):
        return f"word {word.slot.index * word.slot.words + word.index} of {word.slot.buffer.name}"
    return str(word)

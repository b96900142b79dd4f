"""Prove that a word-level program meets the contract of a step, for every permitted input.

The program runs once on unknown words. A selection splits the proof into its two cases, and a
`Congruent` hint into what comes before it and what comes after.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pairsmith.check.kernels import contract
from pairsmith.check.kernels.circuit import Circuit, LinearForm, Symbol, Variable, form_of
from pairsmith.check.kernels.contract import Goal
from pairsmith.errors import CheckError
from pairsmith.ir import words as op
from pairsmith.ir.kernel import Modulus, Product, Slot, Step, Sum, detached, slots
from pairsmith.ir.words import Cell, Destination, Instruction, Program, Word, unrolled

_MOST_NESTED_CASES = 3


@dataclass(frozen=True)
class DisjointOr:
    """out = left | right, where it must be proved that all of left's bits are below right's."""

    out: Destination
    left: Word
    right: Word


@dataclass(frozen=True)
class LowBits:
    """out = word modulo 2^bits."""

    out: Destination
    word: Word
    bits: int


# What a model of an instruction set may record.
Operation = Instruction | DisjointOr | LowBits


def prove_step(modulus: Modulus, step: Step, program: Program) -> None:
    """Raise CheckError unless the program is right, also when `out` is one of its inputs."""
    prove_instructions(modulus, step, list(unrolled(program)))


def prove_instructions(modulus: Modulus, step: Step, instructions: Sequence[Operation]) -> None:
    """The same for a program without loops."""
    has_carry_in = any(type(each) is op.Add and each.carry_in != 0 for each in instructions)
    circuit = Circuit(modulus.word, modulus.limbs, has_carry_in)
    inputs, goal = contract.goal_of(circuit, modulus, step)
    memory: dict[Slot, list[Symbol | None]] = {step.out: [None] * step.out.words}
    memory |= {slot: list(words) for slot, words in inputs.items()}
    _Case(circuit, modulus.value, step, goal, {}, memory, set()).run(instructions)


def proof_key(modulus: Modulus, step: Step, instructions: Sequence[Operation]) -> object:
    """All that a proof depends on. It sees of slots only their lengths and which are the same."""
    positions = {slot: position for position, slot in enumerate(slots(step))}

    def anonymous(word: object) -> object:
        if type(word) is Cell:
            return positions.get(word.slot), word.index, word.stride
        return tuple(map(anonymous, word)) if type(word) is tuple else word

    program = [(type(each), *map(anonymous, vars(each).values())) for each in instructions]
    return modulus, detached(step), *map(positions.get, slots(step)), *program


@dataclass
class _Case:
    """The state of a run, for the inputs on which the `vanishing` forms are zero."""

    circuit: Circuit
    p: int
    step: Step
    goal: Goal
    variables: dict[str, Symbol]
    memory: dict[Slot, list[Symbol | None]]
    written: set[int]  # which words of out
    vanishing: tuple[LinearForm, ...] = ()

    def run(self, instructions: Sequence[Operation]) -> None:
        for position, instruction in enumerate(instructions):
            if isinstance(instruction, op.Select):
                flag = self.bit(instruction.flag)
                if isinstance(flag, Variable):
                    self.split(flag, instructions[position:])
                    return
                if_clear, if_set = self.read(instruction.if_clear), self.read(instruction.if_set)
                self.write(instruction.out, if_set if flag else if_clear)
            else:
                self.execute(instruction)
        self.conclude()

    def execute(self, instruction: Operation) -> None:
        circuit, read = self.circuit, self.read
        match instruction:
            case op.Add(out, carry, left, right, carry_in):
                terms = [(1, read(left)), (1, read(right)), (1, self.bit(carry_in))]
                self.divide(out, carry, terms, circuit.base)
            case op.Multiply(low, high, left, right, addend, carry_in):
                product = circuit.product(read(left), read(right))
                terms = [product, (1, read(addend)), (1, read(carry_in))]
                self.divide(low, high, terms, circuit.base)
            case op.Subtract(out, borrow, left, right, borrow_in):
                terms = [(1, read(left)), (-1, read(right)), (-1, self.bit(borrow_in))]
                self.divide(out, borrow, terms, -circuit.base)
            case op.Move(out, value):
                self.write(out, read(value))
            case op.Shift(out, lower, upper, count) if 0 < count < circuit.word:
                _, bottom = circuit.halves(read(lower), count)
                top, _ = circuit.halves(read(upper), count)
                self.divide(out, None, [(1, bottom), (circuit.base >> count, top)], circuit.base)
            case DisjointOr(out, left, right):
                below, above = read(left), read(right)
                most = below if isinstance(below, int) else below.most
                if not circuit.is_multiple(above, 1 << most.bit_length()):
                    raise CheckError("a bitwise or has operands whose bits may overlap")
                self.divide(out, None, [(1, below), (1, above)], circuit.base)
            case LowBits(out, word, bits):
                self.write(out, circuit.low_bits(read(word), bits))
            case op.Congruent(words):
                self.cut([read(word) for word in words])
            case _:
                raise CheckError(f"{instruction} is not modelled")

    def divide(
        self,
        low: Destination | None,
        high: Destination | None,
        terms: Iterable[tuple[int, Symbol]],
        base: int,
    ) -> None:
        """Write the remainder and the quotient of a sum. With a negative base, that is a borrow."""
        if low is not None and low == high:
            raise CheckError(f"{low} takes both results of one instruction")
        remainder, quotient = self.circuit.divide(form_of(terms), base)
        if low is not None:
            self.write(low, remainder)
        if high is not None:
            self.write(high, quotient)

    def read(self, word: Word) -> Symbol:
        term: Symbol | None = None
        if isinstance(word, str):
            term = self.variables.get(word)
        elif isinstance(word, int):
            term = word if 0 <= word < self.circuit.base else None
        elif (
            not isinstance(word, op.Table) and 0 <= word.index < word.slot.words and not word.stride
        ):
            out = self.step.out
            if word.index in self.written and word.slot.words == out.words and word.slot != out:
                raise CheckError(f"{_name(word)} is read after out, which may be the same, changed")
            term = words[word.index] if (words := self.memory.get(word.slot)) else None
        if term is None:
            raise CheckError(f"{_name(word)} is read, but has no value")
        return term

    def bit(self, word: Word) -> Symbol:
        term = self.read(word)
        if (term if isinstance(term, int) else term.most) > 1:
            raise CheckError(f"{_name(word)} is used as a flag, but may exceed 1")
        return term

    def write(self, place: Destination, term: Symbol) -> None:
        if isinstance(place, str):
            self.variables[place] = term
        elif place.slot == self.step.out and 0 <= place.index < place.slot.words:
            self.memory[place.slot][place.index] = term
            self.written.add(place.index)
        else:
            raise CheckError(f"{_name(place)} is written, but is no part of the result")

    def substitute(self, changes: dict[Symbol, Symbol]) -> None:
        self.variables = {name: changes.get(term, term) for name, term in self.variables.items()}
        self.memory = {
            slot: [None if term is None else changes.get(term, term) for term in words]
            for slot, words in self.memory.items()
        }

    def split(self, flag: Variable, rest: Sequence[Operation]) -> None:
        """Prove the rest of the program twice: where the flag is 0, and where it is 1."""
        if len(self.vanishing) == _MOST_NESTED_CASES:
            raise CheckError("too many selections depend on different flags")
        unit = self.circuit.unit
        for value in 0, 1:
            zero = self.circuit.rewrite(form_of([(unit, flag), (-unit, value)]))
            case = replace(self, written=set(self.written), vanishing=(*self.vanishing, zero))
            case.substitute({flag: value})
            case.run(rest)

    def cut(self, words: Sequence[Symbol]) -> None:
        """Prove that the words are congruent to the result, then forget all else about them."""
        if isinstance(self.step, Sum | Product):
            raise CheckError("only modular steps take the hint of a congruent value")
        least, most = contract.prove_congruent(
            self.circuit, self.p, words, self.goal, self.vanishing
        )
        fresh = zip(words, self.circuit.unknown(len(words), most), strict=True)
        renamed = [old if isinstance(old, int) else new for old, new in fresh]
        self.substitute(dict(zip(words, renamed, strict=True)))
        self.goal = Goal(self.circuit.integer(renamed), least, most)

    def conclude(self) -> None:
        """At the end, out must hold the result, and a modular one must be below its limit."""
        step = self.step
        words = [self.read(Cell(step.out, i)) for i in range(step.out.words)]
        if isinstance(step, Sum | Product):
            contract.prove_exact(self.circuit, words, self.goal)
            return
        _, most = contract.prove_congruent(self.circuit, self.p, words, self.goal, self.vanishing)
        if most >= step.limit:
            raise CheckError(f"the result may be {most / self.p:.3f} p, which is over its limit")


def _name(word: Word) -> str:
    if isinstance(word, Cell):
        return f"word {word.slot.index * word.slot.words + word.index} of {word.slot.buffer.name}"
    return str(word)

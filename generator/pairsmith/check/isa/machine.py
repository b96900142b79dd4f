"""A processor on which pointers and constants are known, and data is not.

Running a routine on it leaves a word-level program for each step. Nothing but a known pointer can
serve as an address, and nothing but a constant can steer a branch. So a routine that runs to its
end takes the same path, and touches the same addresses, for all data.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pairsmith.check.kernels.words import (
    DisjointOr,
    LowBits,
    Operation,
    proof_key,
    prove_instructions,
)
from pairsmith.errors import CheckError
from pairsmith.ir import words as op
from pairsmith.ir.kernel import Kernel, Slot
from pairsmith.ir.words import Cell

# In decimal or hexadecimal. A leading zero would make it octal.
NUMBER = r"-?(?:0x[0-9a-fA-F]+|[1-9][0-9]*|0)"
STACK = "the stack"
# A larger frame could step over the guard page of the stack.
_MOST_FRAME_BYTES = 4096


class Address(NamedTuple):
    """So many bytes into a parameter (by position), a table (by label) or the stack."""

    region: int | str
    offset: int

    def plus(self, distance: int) -> "Address":
        return Address(self.region, self.offset + distance)


@dataclass(frozen=True)
class Opaque:
    """Bits that may be copied, but not computed with."""

    what: str
    detail: object = None


class SavedCarry(Opaque):
    """A byte that holds the carry which `detail` names."""


class Mask(SavedCarry):
    """A word of ones if that carry is set, and else of zeros."""


UNDEFINED = Opaque("an undefined value")
Data = int | str | Cell  # a constant, a variable of this step's program, or a word of a slot
Content = Data | Address | Opaque
Location = str | Address  # a register or flag, or a word of memory


def constant(text: str, allowed: range) -> int:
    if not re.fullmatch(NUMBER, text) or int(text, 0) not in allowed:
        raise CheckError(f"{text} is not a constant that this instruction takes")
    return int(text, 0)


def operand_forms(table: Mapping[str, str]) -> dict[str, list[str]]:
    """`Machine.forms`, from a table whose keys and values are lists with spaces between."""
    return {name: forms.split(" ") for names, forms in table.items() for name in names.split()}


class Machine(ABC):
    """The state of one routine's run: registers, flags and memory, with the calling convention.

    A subclass is the model of one instruction set. It decodes each instruction into the reads,
    writes and word operations below, which refuse whatever could be unsafe.
    """

    word: ClassVar[int]
    stack_pointer: ClassVar[str]
    stack_alignment: ClassVar[int] = 1  # in words
    arguments: ClassVar[tuple[Location, ...]]
    callee_saved: ClassVar[tuple[str, ...]]
    return_address: ClassVar[Location]
    # For each mnemonic, the operands that it can encode: a letter of `operand_kind` for each.
    forms: ClassVar[Mapping[str, Sequence[str]]]
    register_name: ClassVar[re.Pattern[str]]
    data_directive: ClassVar[str]
    modes: ClassVar[tuple[str, ...]] = ()  # the directives that must come before the routines
    # The definitions of macros that hold code. They are trusted, and tested.
    entries: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, kernel: Kernel, tables: Mapping[str, Sequence[int]], proved: set[object]
    ) -> None:
        """`proved` has the `proof_key` of each step proved so far, in any routine of the file."""
        if kernel.modulus.word != self.word or len(kernel.parameters) > len(self.arguments):
            raise CheckError("its contract is for another machine")
        self.kernel, self.tables, self.proved = kernel, tables, proved
        self.size, self.ones = self.word // 8, (1 << self.word) - 1
        self.program: list[Operation] = []
        self.steps_done = 0
        self.returned = False
        self.jump: str | None = None  # to a numbered label, backwards or forwards: "1b" or "2f"
        self._written: set[int] = set()  # offsets in the output
        self._lowest = 0  # of the offsets in the stack that may hold something
        self._on_entry: dict[Location, Content] = {
            place: Opaque("a value of the caller's", place)
            for place in (*self.callee_saved, self.return_address)
        }
        self.state = self._on_entry | {self.stack_pointer: Address(STACK, 0)}
        for position in range(len(kernel.parameters)):
            self.state[self.arguments[position]] = Address(position, 0)
            self.state |= self._cells(position)

    @staticmethod
    @abstractmethod
    def operand_kind(operand: str) -> str:
        """The letter that stands for such an operand in `forms`."""

    @abstractmethod
    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        """Carry out one instruction, whose operands have a form that it can encode."""

    @abstractmethod
    def location(self, operand: str) -> Location:
        """The register or the word of memory that an operand names now."""

    def _cells(self, position: int) -> dict[Location, Content]:
        buffer = self.kernel.parameters[position]
        return {
            Address(position, self.size * i): Cell(
                Slot(buffer, i // buffer.words), i % buffer.words
            )
            for i in range(len(buffer.members) * buffer.words)
        }

    def _check_bounds(self, address: Address, writing: bool) -> None:
        region, offset = address
        if isinstance(region, int):
            buffer = self.kernel.parameters[region]
            start, end = 0, self.size * len(buffer.members) * buffer.words
        elif region == STACK:
            # Not every system has a red zone: an interrupt may write below the stack pointer.
            start = self.pointer(self.stack_pointer).offset
            end = 0 if writing or address not in self.state else offset + 1
        else:
            start, end = 0, self.size * len(self.tables.get(region, ()))
        if offset % self.size or not start <= offset < end:
            raise CheckError("the address is out of bounds or not aligned")
        if writing and region not in (0, STACK):
            raise CheckError("it writes to an input or a constant")

    def get(self, place: Location) -> Content:
        """Read within bounds, and never a word of an input that writing `out` may have changed."""
        if isinstance(place, Address):
            self._check_bounds(place, writing=False)
            region, offset = place
            if isinstance(region, str) and region != STACK:
                return self.tables[region][offset // self.size]
            if isinstance(region, int) and region and offset in self._written:
                out, buffer = self.kernel.parameters[0], self.kernel.parameters[region]
                alike = (buffer.ctype, buffer.words) == (out.ctype, out.words)
                if alike and buffer.name not in self.kernel.no_alias:
                    raise CheckError("it reads an input after out, which may be the same, changed")
        return self.state.get(place, UNDEFINED)

    def put(self, place: Location, content: Content) -> None:
        """Write within bounds. Raising the stack pointer forgets all below it."""
        if isinstance(place, Address):
            self._check_bounds(place, writing=True)
            if place.region == STACK:
                self._lowest = min(self._lowest, place.offset)
            else:
                self._written.add(place.offset)
        elif place == self.stack_pointer:
            if not isinstance(content, Address) or content.region != STACK or content.offset > 0:
                raise CheckError("the stack pointer leaves the routine's frame")
            if content.offset % (self.stack_alignment * self.size):
                raise CheckError("the stack pointer is not aligned")
            if -content.offset > _MOST_FRAME_BYTES:
                raise CheckError(f"the frame is larger than {_MOST_FRAME_BYTES} bytes")
            while self._lowest < content.offset:
                self.state.pop(Address(STACK, self._lowest), None)
                self._lowest += self.size
        self.state[place] = content

    def pointer(self, place: Location) -> Address:
        content = self.get(place)
        if not isinstance(content, Address):
            raise CheckError(f"the address in {place} is no known pointer: it may depend on data")
        return content

    def _results(self) -> tuple[str, str]:
        """Variables for the next instruction, named by its position so that equal steps match."""
        return f"low{len(self.program)}", f"high{len(self.program)}"

    @staticmethod
    def data(content: Content) -> Data:
        """The content, if arithmetic may use it."""
        if isinstance(content, (Address, Opaque)):
            what = content.what if isinstance(content, Opaque) else "a pointer"
            raise CheckError(f"it computes with {what}")
        return content

    def add(self, left: Content, right: Content, carry: Content = 0) -> tuple[Data, Data]:
        """The sum and the carry."""
        results = self._results()
        self.program.append(op.Add(*results, *map(self.data, (left, right, carry))))
        return results

    def carry_of(self, total: Content, term: Content) -> str | None:
        """The carry of the sum that gave `total`, if that added `term` and one other word."""
        if isinstance(total, str) and total.startswith("low"):
            match self.program[int(total.removeprefix("low"))]:
                case op.Add(_, str() as carry, left, right, 0) if term in (left, right):
                    return carry
        return None

    def subtract(self, left: Content, right: Content, borrow: Content = 0) -> tuple[Data, Data]:
        """The difference and the borrow. Constants stay constants, so that loops can count."""
        if isinstance(left, int) and isinstance(right, int) and isinstance(borrow, int):
            return (left - right - borrow) & self.ones, int(left < right + borrow)
        results = self._results()
        self.program.append(op.Subtract(*results, *map(self.data, (left, right, borrow))))
        return results

    def multiply(self, *factors_and_addends: Content) -> tuple[Data, Data]:
        """The low and the high word."""
        results = self._results()
        self.program.append(op.Multiply(*results, *map(self.data, factors_and_addends)))
        return results

    def shift(self, low: Content, high: Content, bits: int) -> Data:
        """The word that starts `bits` bits into a pair of words."""
        out, _ = self._results()
        self.program.append(op.Shift(out, self.data(low), self.data(high), bits))
        return out

    def select(self, flag: Content, if_set: Content, if_clear: Content) -> Data:
        out, _ = self._results()
        self.program.append(op.Select(out, *map(self.data, (flag, if_set, if_clear))))
        return out

    def disjoint_or(self, left: Content, right: Content) -> Data:
        out, _ = self._results()
        self.program.append(DisjointOr(out, self.data(left), self.data(right)))
        return out

    def low_bits(self, word: Content, bits: int) -> Data:
        out, _ = self._results()
        self.program.append(LowBits(out, self.data(word), bits))
        return out

    def masked(self, word: Content, mask: Content) -> Data:
        """The bitwise and."""
        match mask:
            case Mask(_, int() | str() as flag):
                return self.select(flag, word, 0)
        raise CheckError("the second operand is no mask")

    def table(self, label: str) -> Address:
        if label not in self.tables:
            raise CheckError(f"{label} is no table")
        return Address(label, 0)

    def hint_congruent(self, operands: Sequence[str]) -> None:
        """Have the proof check that these words are congruent to the step's result."""
        words = (self.data(self.get(self.location(operand))) for operand in operands)
        self.program.append(op.Congruent(tuple(words)))

    def hint_step_done(self, operand: str) -> None:
        """Prove the next step. From then on, all that is known of its result is where it is."""
        start = self.location(operand)
        if self.steps_done == len(self.kernel.steps) or not isinstance(start, Address):
            raise CheckError("the hint names no result of the contract")
        step = self.kernel.steps[self.steps_done]
        places = [start.plus(self.size * i) for i in range(step.out.words)]
        results = [self.data(self.get(place)) for place in places]
        cells = [Cell(step.out, i) for i in range(step.out.words)]
        self.program += [op.Move(f"result{i}", result) for i, result in enumerate(results)]
        self.program += [op.Move(cell, f"result{i}") for i, cell in enumerate(cells)]
        # Only kernels of several steps repeat a step often enough to pay for the key.
        key = len(self.kernel.steps) > 1 and proof_key(self.kernel.modulus, step, self.program)
        if not key or key not in self.proved:
            prove_instructions(self.kernel.modulus, step, self.program)
            self.proved.add(key)
        self.program = []
        self.steps_done += 1
        # The next step uses the same names for its variables, so none of these may survive.
        for place, content in self.state.items():
            is_outdated = isinstance(content, Cell) and content.slot == step.out
            if is_outdated or isinstance(content, (str, SavedCarry)):
                self.state[place] = UNDEFINED
        self.state.update(zip(places, cells, strict=True))

    def finish(self, target: Content) -> None:
        """Return to `target`, which must be the caller."""
        if self.steps_done < len(self.kernel.steps):
            raise CheckError("it returns before its last step is done")
        if target != self._on_entry[self.return_address]:
            raise CheckError("it does not return to its caller")
        expected = {place: self._on_entry[place] for place in self.callee_saved}
        for place, content in (expected | {self.stack_pointer: Address(STACK, 0)}).items():
            if self.state[place] != content:
                raise CheckError(f"it does not restore {place}")
        if any(self.state[place] != cell for place, cell in self._cells(0).items()):
            raise CheckError("its result is not where the caller expects it")
        self.returned = True

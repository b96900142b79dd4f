"""A processor on which pointers and constants are known, and data is not.

Running a routine on it leaves a word-level program for each step. Nothing but a known pointer can
serve as an address, and nothing but a constant can steer a branch. So a routine that runs to its
end takes the same path, and touches the same addresses, for all data.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, Literal, NamedTuple

from pairsmith.check.kernels.words import Bitwise, prove_instructions
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel, Slot
from pairsmith.ir.words import (
    Add,
    Cell,
    Instruction,
    Move,
    Multiply,
    Select,
    Shift,
    Subtract,
    Whole,
)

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


UNDEFINED = Opaque("an undefined value")
Data = int | str | Cell  # a constant, a variable of this step's program, or a word of a slot
Content = Data | Address | Opaque
Location = str | Address  # a register or flag, or a word of memory


class Machine:
    """What the instruction sets share. Each adds `operand_kind`, `execute` and `location`."""

    word: ClassVar[int]
    stack_pointer: ClassVar[str]
    red_zone: ClassVar[int]  # the bytes below the stack pointer that interrupts leave alone
    arguments: ClassVar[tuple[Location, ...]]
    callee_saved: ClassVar[tuple[str, ...]]
    return_address: ClassVar[Location]
    # For each mnemonic, the operands that it can encode: a letter of `operand_kind` for each.
    forms: ClassVar[Mapping[str, Sequence[str]]]
    register_name: ClassVar[re.Pattern[str]]
    data_directive: ClassVar[str]
    modes: ClassVar[tuple[str, ...]] = ()  # the directives that must come before the routines

    def __init__(self, kernel: Kernel, tables: Mapping[str, Sequence[int]]) -> None:
        if kernel.modulus.word != self.word or len(kernel.parameters) > len(self.arguments):
            raise CheckError("its contract is for another machine")
        self.kernel, self.tables = kernel, tables
        self.size, self.ones = self.word // 8, (1 << self.word) - 1
        self.program: list[Instruction | Bitwise] = []
        self.steps_done = 0
        self.returned = False
        self.jumps_back = False
        self._names = (f"x{i}" for i in count())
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
    def operand_kind(operand: str) -> str:
        raise NotImplementedError

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        raise NotImplementedError

    def location(self, operand: str) -> Location:
        raise NotImplementedError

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
            start = self.pointer(self.stack_pointer).offset - self.red_zone
            end = 0 if writing or address not in self.state else offset + 1
        else:
            start, end = 0, self.size * len(self.tables.get(region, ()))
        if offset % self.size or not start <= offset < end:
            raise CheckError("the address is out of bounds or not aligned")
        if writing and region not in (0, STACK):
            raise CheckError("it writes to an input or a constant")

    def get(self, place: Location) -> Content:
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
        if isinstance(place, Address):
            self._check_bounds(place, writing=True)
            if place.region == STACK:
                self._lowest = min(self._lowest, place.offset)
            else:
                self._written.add(place.offset)
        elif place == self.stack_pointer:
            if not isinstance(content, Address) or content.region != STACK or content.offset > 0:
                raise CheckError("the stack pointer leaves the routine's frame")
            if content.offset % self.size:
                raise CheckError("the stack pointer is not aligned")
            if self.red_zone - content.offset > _MOST_FRAME_BYTES:
                raise CheckError(f"the frame is larger than {_MOST_FRAME_BYTES} bytes")
            while self._lowest < content.offset - self.red_zone:
                self.state.pop(Address(STACK, self._lowest), None)
                self._lowest += self.size
        self.state[place] = content

    def pointer(self, place: Location) -> Address:
        content = self.get(place)
        if not isinstance(content, Address):
            raise CheckError(f"the address in {place} is no known pointer: it may depend on data")
        return content

    @staticmethod
    def data(content: Content) -> Data:
        if isinstance(content, Address | Opaque):
            what = content.what if isinstance(content, Opaque) else "a pointer"
            raise CheckError(f"it computes with {what}")
        return content

    def add(self, left: Content, right: Content, carry: Content = 0) -> tuple[Data, Data]:
        """The sum and the carry."""
        results = next(self._names), next(self._names)
        self.program.append(Add(*results, *map(self.data, (left, right, carry))))
        return results

    def subtract(self, left: Content, right: Content, borrow: Content = 0) -> tuple[Data, Data]:
        """The difference and the borrow. Constants stay constants, so that loops can count."""
        if isinstance(left, int) and isinstance(right, int) and isinstance(borrow, int):
            return (left - right - borrow) & self.ones, int(left < right + borrow)
        results = next(self._names), next(self._names)
        self.program.append(Subtract(*results, *map(self.data, (left, right, borrow))))
        return results

    def multiply(self, *factors_and_addends: Content) -> tuple[Data, Data]:
        """The low and the high word."""
        results = next(self._names), next(self._names)
        self.program.append(Multiply(*results, *map(self.data, factors_and_addends)))
        return results

    def shift(self, low: Content, high: Content, bits: int) -> Data:
        """The word that starts `bits` bits into a pair of words."""
        self.program.append(Shift(out := next(self._names), self.data(low), self.data(high), bits))
        return out

    def select(self, flag: Content, if_set: Content, if_clear: Content) -> Data:
        out = next(self._names)
        self.program.append(Select(out, *map(self.data, (flag, if_set, if_clear))))
        return out

    def bitwise(self, operator: Literal["and", "or", "xor"], left: Content, right: Content) -> Data:
        out = next(self._names)
        self.program.append(Bitwise(out, operator, self.data(left), self.data(right)))
        return out

    def hint_whole(self, operands: Sequence[str]) -> None:
        words = (self.data(self.get(self.location(operand))) for operand in operands)
        self.program.append(Whole(tuple(words)))

    def hint_step_done(self, operand: str) -> None:
        """Prove the next step. From then on, all that is known of its result is where it is."""
        start = self.location(operand)
        if self.steps_done == len(self.kernel.steps) or not isinstance(start, Address):
            raise CheckError("the hint names no result of the contract")
        step = self.kernel.steps[self.steps_done]
        places = [start.plus(self.size * i) for i in range(step.out.words)]
        results = [self.data(self.get(place)) for place in places]
        cells = [Cell(step.out, i) for i in range(step.out.words)]
        self.program += [Move(f"result{i}", result) for i, result in enumerate(results)]
        self.program += [Move(cell, f"result{i}") for i, cell in enumerate(cells)]
        prove_instructions(self.kernel.modulus, step, self.program)
        self.program = []
        self.steps_done += 1
        for place, content in self.state.items():
            if isinstance(content, str) or (isinstance(content, Cell) and content.slot == step.out):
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

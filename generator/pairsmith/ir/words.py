"""Programs over machine words: the form of one kernel step, from fiat-crypto or built in.

An instruction reads all its inputs, then writes its results. Variables may be written again.
A result of None is discarded. Below, W is 2^word, and a carry, borrow or flag is 0 or 1.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pairsmith.ir.kernel import Slot


@dataclass(frozen=True)
class Cell:
    """Word `index` of a slot. In round i of a Repeat, it is word `index + i * stride`."""

    slot: Slot
    index: int
    stride: int = 0


@dataclass(frozen=True)
class Table:
    """Within a Repeat, the constant `values[i]` in round i."""

    values: tuple[int, ...]


Destination = str | Cell  # a variable's name, or memory
Word = Destination | int | Table


@dataclass(frozen=True)
class Move:
    """out = value."""

    out: Destination
    value: Word


@dataclass(frozen=True)
class Add:
    """out + W * carry = left + right + carry_in."""

    out: Destination | None
    carry: Destination | None
    left: Word
    right: Word
    carry_in: Word = 0


@dataclass(frozen=True)
class Subtract:
    """out - W * borrow = left - right - borrow_in."""

    out: Destination | None
    borrow: Destination | None
    left: Word
    right: Word
    borrow_in: Word = 0


@dataclass(frozen=True)
class Multiply:
    """low + W * high = left * right + addend + carry_in, where all four may fill a word."""

    low: Destination | None
    high: Destination | None
    left: Word
    right: Word
    addend: Word = 0
    carry_in: Word = 0


@dataclass(frozen=True)
class Shift:
    """out = ((low + W * high) >> count) mod W, for 0 < count < word."""

    out: Destination
    low: Word
    high: Word
    count: int


@dataclass(frozen=True)
class Select:
    """out = if_set if flag is 1, else if_clear."""

    out: Destination
    flag: Word
    if_set: Word
    if_clear: Word


@dataclass(frozen=True)
class Congruent:
    """A hint with no effect: this integer, lowest word first, is congruent to the result."""

    words: tuple[Word, ...]


Instruction = Move | Add | Subtract | Multiply | Shift | Select | Congruent


@dataclass(frozen=True)
class Repeat:
    """`count` rounds of the body."""

    count: int
    body: tuple[Instruction, ...]


Program = tuple[Instruction | Repeat, ...]


def split_words(value: int, count: int, word: int) -> tuple[int, ...]:
    """The `count` low words of a value, in two's complement if it is negative."""
    return tuple((value >> (word * i)) & ((1 << word) - 1) for i in range(count))


def unrolled(program: Iterable[Instruction | Repeat]) -> Iterator[Instruction]:
    """The instructions in the order of execution, with no Table and no stride left."""
    for item in program:
        if not isinstance(item, Repeat):
            yield item
            continue
        varying = [_varying_fields(instruction) for instruction in item.body]
        for round_ in range(item.count):
            for instruction, fields in zip(item.body, varying, strict=True):
                changes: dict[str, Any] = {name: _in_round(word, round_) for name, word in fields}
                yield replace(instruction, **changes) if changes else instruction


def _varying_fields(instruction: Instruction) -> list[tuple[str, Cell | Table]]:
    return [
        (name, word)
        for name, word in vars(instruction).items()
        if isinstance(word, Table) or (isinstance(word, Cell) and word.stride)
    ]


def _in_round(word: Cell | Table, round_: int) -> Word:
    if isinstance(word, Table):
        return word.values[round_]
    return Cell(word.slot, word.index + round_ * word.stride)

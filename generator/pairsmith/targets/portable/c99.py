"""Word-level programs as C statements, over the helpers of src/words.h."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from pairsmith import c_text
from pairsmith.c_text import INDENT
from pairsmith.ir import words as op
from pairsmith.ir.words import Cell, Destination, Instruction, Program, Word
from pairsmith.targets.common.constants import ConstantPool

# Smaller words are printed as they are. They fit an `int` under every compiler.
_SMALLEST_NAMED_WORD = 1 << 15


def table(name: str, words: Sequence[int]) -> str:
    opening = f"static const limb {name}[] ="
    values = c_text.braced([_literal(word) for word in words], per_line=4)
    if "\n" not in values and len(opening + values) < c_text.WIDTH - 2 * len(INDENT):
        return f"{opening} {values};"
    return f"{opening}\n{textwrap.indent(values, INDENT)};"


def pooled_words(pool: ConstantPool) -> dict[int, tuple[str, int]]:
    """For each large word in the pool, the first table that has it and its index there."""
    places: dict[int, tuple[str, int]] = {}
    for label, words in pool.tables.items():
        for index, word in enumerate(words):
            if word >= _SMALLEST_NAMED_WORD:
                places.setdefault(word, (label, index))
    return places


def _literal(value: int) -> str:
    return str(value) if value < _SMALLEST_NAMED_WORD else f"{value:#x}u"


def _wrapping(operator: str, first: str = "0", *rest: str) -> str:
    """An expression that wraps at the size of a limb. Two literals would wrap at their own."""
    cast = "(limb)" if rest and first[0].isdigit() and rest[0][0].isdigit() else ""
    return cast + f" {operator} ".join((first, *rest))


class FunctionBody:
    """The `lines` between a function's braces, not yet indented. Slots are arrays of limbs.

    A constant that is in `pooled` goes by name, so that a new prime changes only the tables.
    """

    def __init__(self, program: Program, pooled: Mapping[int, tuple[str, int]]) -> None:
        self.pooled = pooled
        self.pooled_tables: set[str] = set()  # those that it reads
        self.variables: dict[str, None] = {}
        self.tables: dict[op.Table, str] = {}
        self.masked_flag: Word | None = None  # the flag that `choice` is the mask of
        statements = list(self.block(program))
        declarations = [table(name, each.values) for each, name in self.tables.items()]
        if self.variables:
            declarations.append(c_text.call("limb ", list(self.variables), ";", len(INDENT)))
        self.lines = [*declarations, "", *statements] if declarations else statements

    def block(self, program: Program) -> Iterator[str]:
        for item in program:
            if isinstance(item, op.Repeat):
                self.masked_flag = None
                yield f"for (size_t i = 0; i < {item.count}; i++) {{"
                yield from (INDENT + line for line in self.block(item.body))
                yield "}"
                continue
            if isinstance(item, op.Select) and item.flag != self.masked_flag:
                yield f"{self.place('choice')} = mask_from_bit({self.word(item.flag)});"
                self.masked_flag = item.flag
            if isinstance(item, op.Congruent):
                words = list(map(self.word, item.words))
                yield c_text.call("/* congruent: ", words, " */", len(INDENT))
            elif statement := self.statement(item):
                yield statement

    def word(self, word: Word) -> str:
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            if word not in self.pooled:
                return _literal(word)
            label, index = self.pooled[word]
            self.pooled_tables.add(label)
            return f"{label}[{index}]"
        if isinstance(word, op.Table):
            return self.tables.setdefault(word, f"offset{len(self.tables) or ''}") + "[i]"
        moving = {0: [], 1: ["i"]}.get(word.stride, [f"{word.stride} * i"])
        fixed = [str(word.index)] if word.index or not moving else []
        return f"{word.slot.buffer.name}[{' + '.join(fixed + moving)}]"

    def place(self, place: Destination) -> str:
        if place == self.masked_flag:
            self.masked_flag = None
        if not isinstance(place, Cell):
            self.variables[place] = None
        return self.word(place)

    def assign(self, out: Destination | None, value: str) -> str:
        return "" if out is None else f"{self.place(out)} = {value};"

    def call(self, helper: str, out: Destination | None, second: Destination, *words: Word) -> str:
        """A helper that returns one result and writes the other through a pointer."""
        target = "(void)" if out is None else f"{self.place(out)} = "
        return f"{target}{helper}(&{self.place(second)}, {', '.join(map(self.word, words))});"

    def terms(self, *words: Word) -> list[str]:
        return [self.word(word) for word in words if word != 0]

    def statement(self, instruction: Instruction) -> str:
        """Empty for an instruction whose results are all discarded."""
        match instruction:
            case op.Move(out, value):
                return self.assign(out, self.word(value))
            case op.Add(out, None, left, right, carry_in):
                return self.assign(out, _wrapping("+", *self.terms(left, right, carry_in)))
            case op.Add(out, str() | Cell() as carry, left, right, carry_in):
                return self.call("word_add", out, carry, left, right, carry_in)
            case op.Subtract(out, None, left, right, borrow_in):
                subtrahends = self.terms(right, borrow_in)
                return self.assign(out, _wrapping("-", self.word(left), *subtrahends))
            case op.Subtract(out, str() | Cell() as borrow, left, right, borrow_in):
                return self.call("word_sub", out, borrow, left, right, borrow_in)
            case op.Multiply(low, None, left, right, addend, carry_in):
                product = f"word_mul_low({self.word(left)}, {self.word(right)})"
                return self.assign(low, _wrapping("+", product, *self.terms(addend, carry_in)))
            case op.Multiply(low, str() | Cell() as high, left, right, 0, 0):
                return self.call("word_mul", low, high, left, right)
            case op.Multiply(low, str() | Cell() as high, left, right, addend, carry_in):
                return self.call("word_mul_add", low, high, left, right, addend, carry_in)
            case op.Shift(out, low, high, count):
                return self.assign(out, f"word_shift({self.word(low)}, {self.word(high)}, {count})")
            case op.Select(out, _, if_set, 0):
                return self.assign(out, f"choice & {self.word(if_set)}")
            case op.Select(out, _, if_set, if_clear):
                choices = f"{self.word(if_set)}, {self.word(if_clear)}"
                return self.assign(out, f"word_select(choice, {choices})")
        raise ValueError(f"no C statement for {instruction}")

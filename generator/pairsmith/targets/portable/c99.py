"""Word-level programs as C statements, over the helpers of src/words.h."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from pairsmith.ir.words import (
    Add,
    Cell,
    Instruction,
    Move,
    Multiply,
    Place,
    Program,
    Repeat,
    Select,
    Shift,
    Subtract,
    Table,
    Whole,
    Word,
)

INDENT = "    "
_WIDTH = 100 - len(INDENT)


def function_body(program: Program, names: Mapping[int, str]) -> list[str]:
    """The lines between a function's braces, not yet indented. Slots are arrays of limbs.

    `names` has expressions for constant words.
    """
    printer = _Printer(names)
    statements = list(printer.block(program))
    tables = [table(name, each.values) for each, name in printer.tables.items()]
    declarations = [line for text in tables for line in text.splitlines()]
    if printer.variables:
        declarations += wrapped(f"limb {', '.join(printer.variables)};")
    return [*declarations, *[""] * bool(declarations), *statements]


def wrapped(statement: str) -> list[str]:
    """A statement in lines that fit the page once they are indented."""
    if len(statement) <= _WIDTH:
        return [statement]
    return textwrap.wrap(
        statement, _WIDTH, subsequent_indent=INDENT, break_on_hyphens=False, break_long_words=False
    )


def wrapped_list(opening: str, items: Sequence[str], closing: str) -> list[str]:
    """A call or a function's head, broken only between its items."""
    joined = ", ".join(item.replace(" ", "\0") for item in items)
    return [line.replace("\0", " ") for line in wrapped(opening + joined + closing)]


def table(name: str, words: Sequence[int]) -> str:
    return "\n".join(
        wrapped(f"static const limb {name}[] = {{{', '.join(map(_literal, words))}}};")
    )


def _literal(value: int) -> str:
    return str(value) if value < 1 << 15 else f"{value:#x}u"


def _wrapping(operator: str, first: str = "0", *rest: str) -> str:
    """An expression that wraps at the size of a limb. Two literals would wrap at their own."""
    cast = "(limb)" if rest and first[0].isdigit() and rest[0][0].isdigit() else ""
    return cast + f" {operator} ".join((first, *rest))


class _Printer:
    def __init__(self, names: Mapping[int, str]) -> None:
        self.names = names
        self.variables: dict[str, None] = {}
        self.tables: dict[Table, str] = {}
        self.masked_flag: Word | None = None  # the flag that `choice` is the mask of

    def block(self, program: Program) -> Iterator[str]:
        for item in program:
            if isinstance(item, Repeat):
                self.masked_flag = None
                yield f"for (size_t i = 0; i < {item.count}; i++) {{"
                yield from (INDENT + line for line in self.block(item.body))
                yield "}"
                continue
            if isinstance(item, Select) and item.flag != self.masked_flag:
                yield f"{self.place('choice')} = mask_from_bit({self.word(item.flag)});"
                self.masked_flag = item.flag
            if isinstance(item, Whole):
                yield from wrapped(f"/* whole: {', '.join(map(self.word, item.words))} */")
            elif statement := self.statement(item):
                yield statement

    def word(self, word: Word) -> str:
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            return self.names.get(word) or _literal(word)
        if isinstance(word, Table):
            return self.tables.setdefault(word, f"constant{len(self.tables) or ''}") + "[i]"
        moving = {0: [], 1: ["i"]}.get(word.stride, [f"{word.stride} * i"])
        fixed = [str(word.index)] if word.index or not moving else []
        return f"{word.slot.buffer.name}[{' + '.join(fixed + moving)}]"

    def place(self, place: Place) -> str:
        if place == self.masked_flag:
            self.masked_flag = None
        if not isinstance(place, Cell):
            self.variables[place] = None
        return self.word(place)

    def assign(self, out: Place | None, value: str) -> str:
        return "" if out is None else f"{self.place(out)} = {value};"

    def call(self, helper: str, out: Place | None, second: Place, *words: Word) -> str:
        """A helper that returns one result and writes the other through a pointer."""
        target = "(void)" if out is None else f"{self.place(out)} = "
        return f"{target}{helper}(&{self.place(second)}, {', '.join(map(self.word, words))});"

    def terms(self, *words: Word) -> list[str]:
        return [self.word(word) for word in words if word != 0]

    def statement(self, instruction: Instruction) -> str:
        """Empty for an instruction whose results are all discarded."""
        match instruction:
            case Move(out, value):
                return self.assign(out, self.word(value))
            case Add(out, None, left, right, carry_in):
                return self.assign(out, _wrapping("+", *self.terms(left, right, carry_in)))
            case Add(out, str() | Cell() as carry, left, right, carry_in):
                return self.call("word_add", out, carry, left, right, carry_in)
            case Subtract(out, None, left, right, borrow_in):
                subtrahends = self.terms(right, borrow_in)
                return self.assign(out, _wrapping("-", self.word(left), *subtrahends))
            case Subtract(out, str() | Cell() as borrow, left, right, borrow_in):
                return self.call("word_sub", out, borrow, left, right, borrow_in)
            case Multiply(low, None, left, right, addend, carry_in):
                product = f"word_mul_low({self.word(left)}, {self.word(right)})"
                return self.assign(low, _wrapping("+", product, *self.terms(addend, carry_in)))
            case Multiply(low, str() | Cell() as high, left, right, 0, 0):
                return self.call("word_mul", low, high, left, right)
            case Multiply(low, str() | Cell() as high, left, right, addend, carry_in):
                return self.call("word_mul_add", low, high, left, right, addend, carry_in)
            case Shift(out, low, high, count):
                return self.assign(out, f"word_shift({self.word(low)}, {self.word(high)}, {count})")
            case Select(out, _, if_set, 0):
                return self.assign(out, f"choice & {self.word(if_set)}")
            case Select(out, _, if_set, if_clear):
                choices = f"{self.word(if_set)}, {self.word(if_clear)}"
                return self.assign(out, f"word_select(choice, {choices})")
        raise ValueError(f"no C statement for {instruction}")

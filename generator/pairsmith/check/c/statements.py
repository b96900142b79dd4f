"""The body of a C routine over limbs as a word-level program, by C's own rules.

Only C that means the same to every compiler is read. An `int` has from 16 bits to those of a limb,
so a limb is never promoted. Every operator must have a limb on one side: between two literals, C
computes in their type and not in a limb's. The helpers of words.h and base.h take limbs, to which
a literal converts exactly, and are trusted to do what their comments say.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from pairsmith.errors import CheckError
from pairsmith.ir import words as op
from pairsmith.ir.kernel import Slot
from pairsmith.ir.words import Cell, Destination, Instruction, Word

# Each helper that writes a second result through a pointer, and how many limbs it takes.
_WITH_TWO_RESULTS: dict[str, tuple[type[op.Add | op.Subtract | op.Multiply], int]] = {
    "word_add": (op.Add, 3),
    "word_sub": (op.Subtract, 3),
    "word_mul": (op.Multiply, 2),
    "word_mul_add": (op.Multiply, 4),
}
HELPERS = {*_WITH_TWO_RESULTS, "word_mul_low", "word_select", "word_shift", "mask_from_bit"}
TABLE = r"static const limb (?P<table>\w+)\[\] = \{(?P<values>[^{}]*)\}; "

_SMALLEST_INT_LIMIT = 1 << 15
# With a leading zero, a number would be octal.
_DECIMAL = r"(?:0|[1-9][0-9]{0,4})"
_LITERAL = re.compile(rf"({_DECIMAL})|(0x[0-9a-f]+)u")
_ELEMENT = re.compile(rf"(\w+)\[(?:({_DECIMAL})|(?:({_DECIMAL}) \+ )?(?:({_DECIMAL}) \* )?i)\]")
_DECLARATION = re.compile(rf"{TABLE}|limb (?P<variables>\w+(?:, \w+)*); ")
_STATEMENT = re.compile(
    rf"for \(size_t i = 0; i < (?P<count>{_DECIMAL}); i\+\+\) \{{ (?P<loop>[^{{}}]*)\}} "
    r"|\x00(?P<congruent>[^;]*); "
    r"|(?:\(void\)|(?P<out>[\w\[\] +*]+) = )"
    r"(?:(?!word_mul_low)(?P<helper>\w+)\((?P<arguments>[^;()]*)\)|(?P<expression>[^;]*)); "
)
# An operator that is not inside an index.
_OPERATOR = re.compile(r" ([-+&]) (?![^\[]*\])")
_LOW_PRODUCT = re.compile(r"word_mul_low\(([^(),]*), ([^(),]*)\)")


def each_of(pattern: re.Pattern[str], text: str, position: int = 0) -> Iterator[re.Match[str]]:
    """Matches that follow each other to the end of the text."""
    while position < len(text):
        if not (found := pattern.match(text, position)):
            raise CheckError(f"`{text[position : position + 60]}` is not understood")
        yield found
        position = found.end()


def table_values(table: re.Match[str], bits: int) -> tuple[int, ...]:
    return tuple(_literal(text, bits) for text in table["values"].split(", "))


def _literal(text: str, bits: int) -> int:
    """A decimal must be an `int` everywhere, and an unsigned literal must fit a limb."""
    if found := _LITERAL.fullmatch(text):
        value = int(found[1] or found[2], 0)
        if value < (_SMALLEST_INT_LIMIT if found[1] else 1 << bits):
            return value
    raise CheckError(f"{text} is not a literal that a limb is sure to hold")


class Body:
    """Reads a routine's body into its `program`, and notes the names that it has `declared`.

    `text` has one space after each token. `arrays` has the slot behind each parameter.

    A variable that is ever given a mask is used for nothing else. The program keeps its bit.
    """

    def __init__(
        self, text: str, arrays: Mapping[str, Slot], tables: Mapping[str, Sequence[int]], bits: int
    ) -> None:
        self.arrays, self.tables, self.bits = arrays, dict(tables), bits
        self.declared = ["i"]
        self.rounds = 0  # of the loop that is being read
        self.masks = set(re.findall(r"(\w+) = mask_from_bit\(", text))
        self.variables: set[str] = set()
        position = 0
        while found := _DECLARATION.match(text, position):
            if found["table"]:
                self.tables[found["table"]] = table_values(found, bits)
                self.declared.append(found["table"])
            else:
                self.variables.update(names := found["variables"].split(", "))
                self.declared += names
            position = found.end()
        if not self.masks <= self.variables:
            raise CheckError("a mask is not declared")
        self.variables -= self.masks
        self.program = tuple(map(self._item, each_of(_STATEMENT, text, position)))

    def _item(self, found: re.Match[str]) -> Instruction | op.Repeat:
        if found["count"] is None:
            return self._instruction(found)
        self.rounds = int(found["count"])
        body = tuple(map(self._instruction, each_of(_STATEMENT, found["loop"])))
        self.rounds = 0
        return op.Repeat(int(found["count"]), body)

    def _instruction(self, found: re.Match[str]) -> Instruction:
        try:
            if found["congruent"]:
                return op.Congruent(tuple(map(self._word, found["congruent"].split(", "))))
            if found["helper"]:
                return self._call(found["out"], found["helper"], found["arguments"].split(", "))
            if found["out"]:
                return self._operation(self._place(found["out"]), found["expression"])
            raise CheckError("it is not modelled")
        except CheckError as error:
            raise CheckError(f"`{found[0].strip()}`: {error}") from None

    def _call(self, out: str | None, helper: str, arguments: Sequence[str]) -> Instruction:
        if helper in _WITH_TWO_RESULTS:
            (kind, count), (second, *words) = _WITH_TWO_RESULTS[helper], arguments
            if len(words) == count and second.startswith("&"):
                first = self._place(out) if out else None
                return kind(first, self._place(second[1:]), *map(self._word, words))
        match helper, *arguments:
            case "mask_from_bit", bit if out and out in self.masks:
                return op.Select(out, self._word(bit), 1, 0)
            case "word_select", mask, if_set, if_clear if out and mask in self.masks:
                return op.Select(self._place(out), mask, self._word(if_set), self._word(if_clear))
            case "word_shift", low, high, distance if out:
                bits = _literal(distance, self.bits)
                return op.Shift(self._place(out), self._word(low), self._word(high), bits)
        raise CheckError("the call is not modelled")

    def _operation(self, out: Destination, expression: str) -> Instruction:
        """Each of these shapes groups from the left, so its first operator decides its type."""
        tokens = _OPERATOR.split(expression)
        operands, operators = tokens[::2], "".join(tokens[1::2])
        if operators == "&" and operands[0] in self.masks:
            return op.Select(out, operands[0], self._word(operands[1]), 0)
        if operators in ("", "+", "++") and (product := _LOW_PRODUCT.fullmatch(operands[0])):
            return op.Multiply(out, None, *map(self._word, [*product.groups(), *operands[1:]]))
        if operators and all(operand[:1].isdigit() for operand in operands[:2]):
            raise CheckError("C computes with two literals in their own type, not in a limb's")
        words = [self._word(operand.removeprefix("(limb)")) for operand in operands]
        match operators:
            case "":
                return op.Move(out, *words)
            case "+" | "++":
                return op.Multiply(out, None, 1, *words)
            case "-" | "--":
                return op.Subtract(out, None, *words)
        raise CheckError("the expression is not modelled")

    def _word(self, text: str) -> Word:
        if text in self.variables:
            return text
        if text[:1].isdigit():
            return _literal(text, self.bits)
        element = _ELEMENT.fullmatch(text)
        if not element or not (element[2] or self.rounds):
            raise CheckError(f"{text} is not a limb that is known here")
        name, fixed, start, stride = element.groups()
        first, step = (int(fixed), 0) if fixed else (int(start or 0), int(stride or 1))
        indices = [first + step * i for i in range(1 if fixed else self.rounds)]
        if name in self.arrays and indices[-1] < self.arrays[name].words:
            return Cell(self.arrays[name], first, step)
        if indices[-1] < len(values := self.tables.get(name, ())):
            return values[first] if fixed else op.Table(tuple(values[i] for i in indices))
        raise CheckError(f"{text} is out of bounds")

    def _place(self, text: str) -> Destination:
        if not isinstance(place := self._word(text), str | Cell):
            raise CheckError(f"{text} cannot be written")
        return place

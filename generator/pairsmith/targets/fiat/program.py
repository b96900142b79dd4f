"""fiat-crypto's JSON as word-level programs, statement for statement."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pairsmith.errors import InputError
from pairsmith.ir import words as op
from pairsmith.ir.kernel import Modulus, operand_slot
from pairsmith.ir.words import Cell, Destination, Instruction, Word
from pairsmith.targets.fiat import layout

OPERATIONS = ("mul", "add", "sub", "opp")
_ARRAYS = {"out1": "out", "arg1": "a", "arg2": "b"}


@dataclass(frozen=True)
class FiatProgram:
    """One output of fiat-crypto. It names no modulus: this is the one that its `add` subtracts."""

    modulus: Modulus
    text: str = field(repr=False)
    origin: str = field(compare=False)
    operations: Mapping[str, tuple[Instruction, ...]] = field(repr=False, compare=False)


def read_program(data: bytes, origin: str, is_laid_out: bool = False) -> FiatProgram:
    """Import the JSON. Anything whose meaning is in doubt is refused.

    Unless the data `is_laid_out` as the tool prints it, the program's text is laid out anew.
    """
    try:
        listed = list(layout.functions_in(data))
        functions = {f["operation"].rpartition("_")[2]: f for f in listed}
        if missing := [name for name in OPERATIONS if name not in functions]:
            raise ValueError(f"it has no {missing[0]} function")
        shape = re.fullmatch(r"u(32|64)\[(\d+)\]", functions["mul"]["returns"][0]["datatype"])
        if not shape:
            raise ValueError("its results are not arrays of 32-bit or 64-bit words")
        word, limbs = int(shape[1]), int(shape[2])
        operations = {
            name: _Importer(word, limbs).function(functions[name]["body"]) for name in OPERATIONS
        }
        text = data.decode() if is_laid_out else layout.text_of(listed)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        reason = str(error) if isinstance(error, ValueError) else "its structure is unknown"
        raise InputError(
            f"{origin}: this is not a fiat-crypto program that pairsmith can read: {reason}.\n"
            "  Expected: the output of word-by-word-montgomery --lang JSON --emit-all-casts, "
            f"for {' '.join(OPERATIONS)}."
        ) from error
    subtracted = [step.right for step in operations["add"] if isinstance(step, op.Subtract)]
    value = sum(x << (word * i) for i, x in enumerate(subtracted) if isinstance(x, int))
    return FiatProgram(Modulus(value, word), text, origin, operations)


class _Importer:
    """Translates one function. A cast is accepted only where it provably changes no value."""

    def __init__(self, word: int, limbs: int) -> None:
        self.word, self.limbs = word, limbs
        self.word_type = f"u{word}"
        self.ones = (1 << word) - 1
        self.instructions: list[Instruction] = []
        self.largest: dict[Word, int] = {}  # of each variable defined so far
        self.masks: dict[Word, Word] = {}  # all ones where this flag is set, else zero

    def function(self, body: list[Any]) -> tuple[Instruction, ...]:
        """The instructions, without the masks that only served to make a `Select`."""
        for statement in body:
            self.statement(statement, [self.place(name) for name in statement["name"]])
        read = {word for step in self.instructions for word in list(vars(step).values())[1:]}
        unread = self.masks.keys() - read
        return tuple(
            s for s in self.instructions if not isinstance(s, op.Select) or s.out not in unread
        )

    def cell(self, name: str) -> Cell | None:
        element = re.fullmatch(r"(out1|arg1|arg2)\[(\d+)\]", name)
        if not element or int(element[2]) >= self.limbs:
            return None
        return Cell(operand_slot(_ARRAYS[element[1]], "limb", self.limbs), int(element[2]))

    def place(self, name: str) -> Destination | None:
        if name == "_":
            return None
        if re.fullmatch(r"x[0-9]+", name) and name not in self.largest:
            return name
        if name.startswith("out") and (cell := self.cell(name)):
            return cell
        raise ValueError(f"it assigns to {name!r}")

    def bound(self, word: Word) -> int:
        return word if isinstance(word, int) else self.largest.get(word, self.ones)

    def value(self, node: Any, largest: int | None = None) -> Word:
        """The word that an argument stands for, which must be known to be at most `largest`."""
        result = self.atom(node) if isinstance(node, str) else self.expression(node)
        if not 0 <= self.bound(result) <= (self.ones if largest is None else largest):
            raise ValueError(f"{result} may not fit the type that it is given")
        return result

    def atom(self, name: str) -> Word:
        if name in self.largest:
            return name
        if name[:1].isdigit():
            return int(name, 0)
        if name.startswith("arg") and (cell := self.cell(name)):
            return cell
        raise ValueError(f"it reads {name!r}, which is not defined")

    def capacity(self, datatype: str) -> int:
        if not (unsigned := re.fullmatch(r"u(1|8|16|32|64|128)", datatype)):
            raise ValueError(f"it uses the type {datatype}")
        return (1 << int(unsigned[1])) - 1

    def expression(self, node: Any) -> Word:
        if node["operation"] == "static_cast":
            (argument,) = node["arguments"]
            return self.value(argument, self.capacity(node["datatype"]))
        temporary = f"y{len(self.instructions)}"
        self.statement(node, [temporary])
        return temporary

    def statement(self, node: Any, results: list[Destination | None]) -> None:
        ones = self.ones
        instruction: Instruction
        if node.get("parameters", {}).get("size", self.word) not in (self.word, str(self.word)):
            raise ValueError(f"it has a carry that is not at bit {self.word}")
        match node["operation"], results, node["arguments"]:
            case "static_cast", [str() | Cell() as out], [{"operation": "+" | "&"} as inner] if (
                node["datatype"] == self.word_type
            ):
                self.statement(inner, [out])
                return
            case "static_cast", [str() | Cell() as out], _:
                value = self.expression(node)
                instruction, largest = op.Move(out, value), [self.bound(value)]
            case "mulx", [low, high], [a, b]:
                instruction = op.Multiply(low, high, self.value(a), self.value(b))
                largest = [ones, ones]
            case "addcarryx" | "subborrowx" as operation, [total, flag], [flag_in, a, b]:
                kind = op.Add if operation == "addcarryx" else op.Subtract
                instruction = kind(
                    total, flag, self.value(a), self.value(b), self.value(flag_in, 1)
                )
                largest = [ones, 1]
            case "+", [total], [a, b] if node["datatype"] == self.word_type:
                instruction, largest = op.Add(total, None, self.value(a), self.value(b)), [ones]
            case "cmovznz", [str() | Cell() as out], [condition, if_zero, otherwise]:
                flag_word = self.value(condition, 1)
                instruction = op.Select(out, flag_word, self.value(otherwise), self.value(if_zero))
                largest = [max(self.bound(instruction.if_set), self.bound(instruction.if_clear))]
                self.fits(largest[0], node["datatype"])
                if (instruction.if_set, instruction.if_clear) == (ones, 0):
                    self.masks[out] = flag_word
            case "&", [str() | Cell() as out], [a, b] if self.value(a) in self.masks:
                instruction = op.Select(out, self.masks[self.value(a)], self.value(b), 0)
                largest = [self.bound(instruction.if_set)]
                self.fits(largest[0], node["datatype"])
            case _:
                raise ValueError(f"it uses the operation {node['operation']!r} in an unknown way")
        self.instructions.append(instruction)
        for place, bound in zip(results, largest, strict=True):
            if isinstance(place, str):
                self.largest[place] = bound

    def fits(self, largest: int, datatype: str) -> None:
        if largest > self.capacity(datatype):
            raise ValueError(f"a result may not fit {datatype}")

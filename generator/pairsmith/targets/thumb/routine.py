"""One routine as it is written: its lines, its stack frame and the tables that it reads."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pairsmith.ir.words import split_words

WORD = 32
WORD_BYTES = 4
REGISTER_ARGUMENTS = 4

_CALLEE_SAVED = tuple(f"r{number}" for number in range(4, 12))
_WORDS_PER_LINE = 6


@dataclass(frozen=True)
class Number:
    """`words` words in memory, from word `start` of a base.

    The base is "sp", the label of a table, or the position of a pointer argument.
    """

    base: str | int
    start: int
    words: int

    def part(self, start: int, words: int) -> "Number":
        return replace(self, start=self.start + start, words=words)

    def on_stack(self, index: int) -> str:
        return f"[sp, #{WORD_BYTES * (self.start + index)}]"


class Tables:
    """The constants of one file. Equal constants share the table of the first to ask."""

    def __init__(self, stem: str) -> None:
        self.stem = stem
        self.values: dict[str, tuple[int, ...]] = {}

    def get(self, name: str, value: int, count: int) -> Number:
        words = split_words(value, count, WORD)
        for label, known in self.values.items():
            if known[:count] == words:
                return Number(label, 0, count)
        label = f"{self.stem}_table_{name.removeprefix(f'{self.stem}_')}"
        while label in self.values:
            label += "_next"
        self.values[label] = words
        return Number(label, 0, count)

    def lines(self) -> Iterator[str]:
        for label, words in self.values.items():
            yield f"{label}:"
            for start in range(0, len(words), _WORDS_PER_LINE):
                row = words[start : start + _WORDS_PER_LINE]
                yield "    .word " + ", ".join(f"{word:#010x}" for word in row)


@dataclass(frozen=True)
class Frame:
    """From sp upwards: `words` of the routine's own, the pointer arguments, then `saved` and lr."""

    words: int = 0
    saved: tuple[str, ...] = ()


class Routine:
    """Addresses depend on the frame, and the frame on the body. So a body is written twice: the
    first time only to learn `frame_needed`."""

    def __init__(self, name: str, arguments: int, tables: Tables, frame: Frame) -> None:
        self.name = name
        self.tables = tables
        self.frame = frame
        self.pushed = [f"r{i}" for i in range(min(arguments, REGISTER_ARGUMENTS))]
        self.body: list[str] = []
        self.used = 0
        self.peak = 0

    def emit(self, mnemonic: str, *operands: str) -> None:
        self.body.append(f"    {mnemonic:<6}{', '.join(operands)}")

    def comment(self, text: str) -> None:
        self.body.append(f"    /* {text} */")

    def reserve(self, words: int) -> Number:
        number = Number("sp", self.used, words)
        self.used += words
        self.peak = max(self.peak, self.used)
        return number

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is reserved inside is free again afterwards."""
        before = self.used
        yield
        self.used = before

    @contextmanager
    def repeat(self, count: int, spare: str) -> Iterator[None]:
        """A loop. Its counter lives in the frame, since the body needs every register."""
        if count == 1:
            yield
            return
        counter = self.reserve(1).on_stack(0)
        self.set(spare, count)
        self.body.append("1:")
        self.emit("str", spare, counter)
        yield
        self.emit("ldr", spare, counter)
        self.emit("subs", spare, spare, "#1")
        self.emit("bne", "1b")

    def set(self, register: str, value: int) -> None:
        """Load a constant, and leave the carry flag as it is."""
        if value < 256:
            self.emit("movs" if _is_low(register) else "mov", register, f"#{value}")
            return
        self.emit("movw", register, f"#{value & 0xFFFF:#x}")
        if value >> 16:
            self.emit("movt", register, f"#{value >> 16:#x}")

    def point(self, register: str, number: Number) -> None:
        offset = WORD_BYTES * number.start
        if number.base == "sp":
            self.emit("add", register, "sp", f"#{offset}")
            return
        if isinstance(number.base, str):
            self.emit("movw", register, f"#:lower16:{number.base}")
            self.emit("movt", register, f"#:upper16:{number.base}")
        else:
            self.emit("ldr", register, self._argument(number.base))
        if offset:
            self.emit("add", register, register, f"#{offset}")

    def load_next(self, pointer: str, registers: Sequence[str]) -> None:
        self._advance("ld", pointer, registers)

    def store_next(self, pointer: str, registers: Sequence[str]) -> None:
        self._advance("st", pointer, registers)

    def transfer(self, kind: str, registers: Sequence[str], address: str) -> None:
        """Load ("ld") or store ("st") one or two words."""
        self.emit(f"{kind}r" if len(registers) == 1 else f"{kind}rd", *registers, address)

    def frame_needed(self) -> Frame:
        named = set(re.findall(r"\br\d+\b", "\n".join(self.body)))
        return Frame(self.peak, tuple(name for name in _CALLEE_SAVED if name in named))

    @property
    def stack_bytes(self) -> int:
        return WORD_BYTES * (self.frame.words + len(self.pushed) + len(self.frame.saved) + 1)

    def lines(self) -> list[str]:
        body, self.body = self.body, []
        self.emit("push", _listed([*self.pushed, *self.frame.saved, "lr"]))
        if self.frame.words:
            self.emit("sub", "sp", "sp", f"#{WORD_BYTES * self.frame.words}")
        self.body += body
        self.emit("add", "sp", "sp", f"#{WORD_BYTES * (self.frame.words + len(self.pushed))}")
        self.emit("pop", _listed([*self.frame.saved, "pc"]))
        return [f"ROUTINE_BEGIN({self.name})", *self.body, f"ROUTINE_END({self.name})"]

    def _advance(self, kind: str, pointer: str, registers: Sequence[str]) -> None:
        if len(registers) == 1:
            self.emit(f"{kind}r", registers[0], f"[{pointer}]", f"#{WORD_BYTES}")
        elif registers:
            self.emit(f"{kind}m", f"{pointer}!", _listed(registers))

    def _argument(self, position: int) -> str:
        above = 0 if position < REGISTER_ARGUMENTS else len(self.frame.saved) + 1
        return f"[sp, #{WORD_BYTES * (self.frame.words + above + position)}]"


def _is_low(register: str) -> bool:
    """Whether the 16-bit encodings can name it."""
    return re.fullmatch("r[0-7]", register) is not None


def _listed(registers: Sequence[str]) -> str:
    return "{" + ", ".join(registers) + "}"

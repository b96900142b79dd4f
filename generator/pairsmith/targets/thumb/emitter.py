"""One routine as it is written: its lines and its stack frame."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool

WORD = 32
WORD_BYTES = 4
REGISTER_ARGUMENTS = 4

# r9 is left alone, since a platform may reserve it.
_CALLEE_SAVED = ("r4", "r5", "r6", "r7", "r8", "r10", "r11")
# Those that the 16-bit encodings can name.
_LOW = tuple(f"r{i}" for i in range(8))
# How many notes for unwinders share a line.
_NOTES = 5


@dataclass(frozen=True)
class Span:
    """`words` words in memory, from word `start` of a base.

    The base is "sp", the label of a table, or the position of a pointer argument.
    """

    base: str | int
    start: int
    words: int

    def part(self, start: int, words: int) -> "Span":
        return replace(self, start=self.start + start, words=words)

    def on_stack(self, index: int) -> str:
        return f"[sp, #{WORD_BYTES * (self.start + index)}]"


@dataclass(frozen=True)
class Frame:
    """From sp upwards: `words` of the routine's own, the pointer arguments, then `saved` and lr."""

    words: int = 0
    saved: tuple[str, ...] = ()


class Emitter:
    """Collects the body of a routine that has the given frame, and notes the frame it needs."""

    def __init__(self, arguments: int, pool: ConstantPool, frame: Frame) -> None:
        self.pool, self.modulus, self.frame = pool, pool.modulus, frame
        self.pushed = [f"r{i}" for i in range(min(arguments, REGISTER_ARGUMENTS))]
        self.body: list[str] = []
        self.operands: set[str] = set()
        # The words of the frame that are reserved now, and the most that ever were.
        self.used = self.peak = 0

    def emit(self, mnemonic: str, *operands: str) -> None:
        self.operands.update(operands)
        self.body.append(f"{mnemonic:<6}{', '.join(operands)}")

    def comment(self, text: str) -> None:
        self.body.append(f"/* {text} */")

    def hint_congruent(self, value: Span) -> None:
        """Tell the checker that a value on the stack is congruent to the result."""
        self.comment("congruent: " + " ".join(map(value.on_stack, range(value.words))))

    def constant(self, value: int, words: int) -> Span:
        """The low words of a positive integer, without zeros on top: a pass supplies those."""
        words = min(words, self.modulus.words_below(value + 1))
        return Span(self.pool.integer(value, words), 0, words)

    def reserve(self, words: int) -> Span:
        """Room in the frame, until the innermost `scope` ends."""
        span = Span("sp", self.used, words)
        self.used += words
        self.peak = max(self.peak, self.used)
        return span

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
            self.emit("movs" if register in _LOW else "mov", register, f"#{value}")
            return
        self.emit("movw", register, f"#{value & 0xFFFF:#x}")
        if value >> 16:
            self.emit("movt", register, f"#{value >> 16:#x}")

    def point(self, register: str, span: Span) -> None:
        """Load the address of the span's first word."""
        offset = WORD_BYTES * span.start
        if span.base == "sp":
            self.emit("add", register, "sp", f"#{offset}")
            return
        if isinstance(span.base, str):
            self.emit("movw", register, f"#:lower16:{span.base}")
            self.emit("movt", register, f"#:upper16:{span.base}")
        else:
            self.emit("ldr", register, self._argument(span.base))
        if offset:
            self.emit("add", register, register, f"#{offset}")

    def load_next(self, pointer: str, registers: Sequence[str]) -> None:
        """Load consecutive words, and move the pointer past them."""
        self._advance("ld", pointer, registers)

    def store_next(self, pointer: str, registers: Sequence[str]) -> None:
        self._advance("st", pointer, registers)

    def transfer(self, kind: str, registers: Sequence[str], address: str) -> None:
        """Load ("ld") or store ("st") one or two words."""
        self.emit(f"{kind}r" if len(registers) == 1 else f"{kind}rd", *registers, address)

    def frame_needed(self) -> Frame:
        return Frame(self.peak, tuple(name for name in _CALLEE_SAVED if name in self.operands))

    def finished(self) -> Assembly:
        """The routine from its entry to its return."""
        body, self.body = self.body, []
        pushed = [*self.pushed, *self.frame.saved, "lr"]
        own, arguments = WORD_BYTES * self.frame.words, WORD_BYTES * len(self.pushed)
        self.emit("push", _listed(pushed))
        notes = [f"PUSHED({name})" for name in ("lr", *reversed(self.frame.saved))]
        notes.append(f"RESERVED({arguments})")
        self.body += ("; ".join(notes[i : i + _NOTES]) for i in range(0, len(notes), _NOTES))
        if own:
            self.emit("sub", "sp", "sp", f"#{own}; RESERVED({own})")
        self.body += body
        self.emit("add", "sp", "sp", f"#{own + arguments}; RELEASED({own + arguments})")
        self.emit("pop", _listed([*self.frame.saved, "pc"]))
        return Assembly(self.body, WORD_BYTES * (self.frame.words + len(pushed)))

    def _advance(self, kind: str, pointer: str, registers: Sequence[str]) -> None:
        if len(registers) == 1:
            self.emit(f"{kind}r", registers[0], f"[{pointer}]", f"#{WORD_BYTES}")
        elif registers:
            self.operands.update(registers)
            self.emit(f"{kind}m", f"{pointer}!", _listed(registers))

    def _argument(self, position: int) -> str:
        above = 0 if position < REGISTER_ARGUMENTS else len(self.frame.saved) + 1
        return f"[sp, #{WORD_BYTES * (self.frame.words + above + position)}]"


def _listed(registers: Sequence[str]) -> str:
    return "{" + ", ".join(registers) + "}"

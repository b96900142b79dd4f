"""One routine in Thumb-2 as it is written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.frame import STACK, WORD_BYTES, Code, Span

ARGUMENTS = ("r0", "r1", "r2", "r3")
# Those that the 16-bit encodings can name.
LOW = tuple(f"r{i}" for i in range(8))
# How many notes for unwinders share a line.
_NOTES = 5


class Emitter(Code):
    """A frame has the routine's own words, the arguments if it reloads any, then what is saved."""

    # r9 is left alone, since a platform may reserve it.
    callee_saved = ("r4", "r5", "r6", "r7", "r8", "r10", "r11")
    reloads_arguments = False

    def on_stack(self, span: Span, index: int = 0) -> str:
        return f"[sp, #{span.offset(index)}]"

    def ends_at(self, pointer: str, words: int) -> None:
        """Note that the result starts so many words below where the pointer has moved."""
        self.result = f"[{pointer}, #-{WORD_BYTES * words}]"

    def argument_register(self, span: Span) -> str | None:
        """The register that points to the span's first word, if no code has touched it yet."""
        register = f"r{span.base}"
        return register if register in set(ARGUMENTS) - self.operands and not span.start else None

    @contextmanager
    def repeat(self, count: int, spare: str) -> Iterator[None]:
        """A loop. Its counter lives in the frame, since the body needs every register."""
        if count == 1:
            yield
            return
        counter = self.on_stack(self.reserve(1))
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
            self.emit("movs" if register in LOW else "mov", register, f"#{value}")
            return
        self.emit("movw", register, f"#{value & 0xFFFF:#x}")
        if value >> 16:
            self.emit("movt", register, f"#{value >> 16:#x}")

    def clear(self, registers: Sequence[str]) -> None:
        for register in registers:
            self.set(register, 0)

    def point(self, register: str, span: Span) -> None:
        """Load the address of the span's first word."""
        if self.argument_register(span) == register:
            return
        if span.base == STACK:
            self.emit("add", register, "sp", f"#{span.offset()}")
        elif isinstance(span.base, str):
            address = f"{span.base}+{span.offset()}" if span.start else span.base
            self.emit("movw", register, f"#:lower16:{address}")
            self.emit("movt", register, f"#:upper16:{address}")
        else:
            self.emit("ldr", register, self.on_stack(self.argument(span.base)))
            if span.start:
                self.emit("add", register, register, f"#{span.offset()}")

    def load_next(self, pointer: str, registers: Sequence[str]) -> None:
        """Load consecutive words, and move the pointer past them."""
        self.advance("ld", pointer, registers)

    def load_padded(self, pointer: str, registers: Sequence[str], available: int) -> None:
        """The same of as many as are available, and zeros for the rest."""
        count = max(0, available)
        self.load_next(pointer, registers[:count])
        self.clear(registers[count:])

    def store_next(self, pointer: str, registers: Sequence[str]) -> None:
        self.advance("st", pointer, registers)

    def transfer(self, kind: str, registers: Sequence[str], base: str, offset: int = 0) -> None:
        """Load ("ld") or store ("st") consecutive words. More than two must start at the base."""
        if len(registers) > 2:
            self.operands.update(registers)
            self.emit(f"{kind}m", base, listed(registers))
        else:
            mnemonic = f"{kind}r" if len(registers) == 1 else f"{kind}rd"
            self.emit(mnemonic, *registers, f"[{base}, #{offset}]")

    def transfer_span(self, kind: str, registers: Sequence[str], span: Span, spare: str) -> None:
        """The same of a span's first words. If no register points there, `spare` does."""
        base = "sp" if span.base == STACK and not span.start else self.argument_register(span)
        if not base:
            self.point(spare, span)
        self.transfer(kind, registers, base or spare)

    def advance(self, kind: str, pointer: str, registers: Sequence[str]) -> None:
        self.operands.update([pointer, *registers])
        if len(registers) == 1:
            self.emit(f"{kind}r", registers[0], f"[{pointer}]", f"#{WORD_BYTES}")
        elif registers:
            self.emit(f"{kind}m", f"{pointer}!", listed(registers))

    def argument(self, position: int) -> Span:
        """Where a pointer argument lies on the stack."""
        self.reloads_arguments = True
        above = 0 if position < len(ARGUMENTS) else len(self.frame.saved) + 1
        return Span(STACK, self.frame.words + above + position, 1)

    def move_stack(self, mnemonic: str, distance: int, note: str) -> None:
        if distance:
            self.emit(mnemonic, "sp", "sp", f"#{distance}; {note}({distance})")

    def finished(self) -> Assembly:
        body, self.body = self.body, []
        kept = ARGUMENTS[: self.arguments] if self.reloads_arguments else ()
        pushed = [*kept, *self.frame.saved, "lr"]
        own, arguments = WORD_BYTES * self.frame.words, WORD_BYTES * len(kept)
        self.emit("push", listed(pushed))
        notes = [f"PUSHED({name})" for name in ("lr", *reversed(self.frame.saved))]
        notes += [f"RESERVED({arguments})"] if kept else []
        self.body += ("; ".join(notes[i : i + _NOTES]) for i in range(0, len(notes), _NOTES))
        self.move_stack("sub", own, "RESERVED")
        self.body += body
        self.move_stack("add", own + arguments, "RELEASED")
        self.emit("pop", listed([*self.frame.saved, "pc"]))
        return Assembly(self.body, own + WORD_BYTES * len(pushed))


def listed(registers: Sequence[str]) -> str:
    return "{" + ", ".join(registers) + "}"

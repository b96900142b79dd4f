"""Products and Montgomery reduction, as a loop over rows.

A row adds an integer times one word to a window of n words, and moves the window down by one.
The window is kept in registers, and then as much of the integer as still fits.
"""

from pairsmith.targets.common.frame import Span
from pairsmith.targets.riscv.emitter import Emitter, Pointer


def multiply(code: Emitter, out: Span, left: Span, right: Span) -> None:
    """The word that drops out of the window is the next of the result."""
    n = left.words
    with code.scope():
        moves = left.base in (out.base, right.base)
        integer = code.pointer(left, own=moves and isinstance(left.base, int))
        factors, results = code.moving_pointer(right), code.moving_pointer(out)
        rows = _Rows(code, left, integer)
        for word in rows.window:
            rows.put(word, "zero")
        with code.repeat(n, [factors, results], 1):
            code.emit("lw", rows.factor, factors.word(right))
            rows.row(results.word(out))
        rows.store(results, out.part(n, n))
        if out.words > 2 * n:
            code.emit("sw", "zero", results.word(out, 2 * n))
        code.result = results.word(out)


def reduce(code: Emitter, work: Span, low: Span) -> Span:
    n, table = low.words, code.prime()
    with code.scope():
        prime, source, results = code.pointer(table), code.pointer(low), code.pointer(work)
        rows = _Rows(code, table.part(0, n), prime)
        for i, word in enumerate(rows.window):
            register = word if _is_register(word) else rows.low
            code.emit("lw", register, source.word(low, i))
            rows.put(word, register)
        with code.repeat(n):
            code.emit("lw", rows.factor, prime.word(table, n))
            code.emit("mul", rows.factor, rows.factor, rows.window[0])
            rows.row(None)
        rows.store(results, work)
    return work


def _is_register(word: str) -> bool:
    return "(" not in word


class _Rows:
    """Each word of the window and of the integer is a register, or else an operand in memory."""

    def __init__(self, code: Emitter, integer: Span, pointer: Pointer) -> None:
        self.code, n = code, integer.words
        self.factor, self.carry, self.low, self.high = (code.take() for _ in range(4))
        self.spare, in_memory = "", []
        if n >= len(code.free):
            self.spare = code.take()
            # One register is left for the loop, and one may have to point into the frame.
            rest = code.reserve(n - len(code.free) + 2)
            frame = code.pointer(rest)
            in_memory = [frame.word(rest, i) for i in range(rest.words)]
        self.window = [code.take() for _ in range(n - len(in_memory))] + in_memory
        self.words = [pointer.word(integer, i) for i in range(n)]
        for i, word in enumerate(self.words[: len(code.free) - 1]):
            self.words[i] = code.take()
            code.emit("lw", self.words[i], word)

    def put(self, word: str, register: str) -> None:
        if not _is_register(word):
            self.code.emit("sw", register, word)
        elif register == "zero":
            self.code.emit("li", word, "0")
        elif register != word:
            self.code.emit("mv", word, register)

    def fetch(self, word: str, register: str) -> str:
        if _is_register(word):
            return word
        self.code.emit("lw", register, word)
        return register

    def store(self, pointer: Pointer, out: Span) -> None:
        for i, word in enumerate(self.window):
            self.code.emit("sw", self.fetch(word, self.low), pointer.word(out, i))

    def row(self, lowest: str | None) -> None:
        """The lowest word of the sum goes to that operand, if there is one."""
        code, low, high, carry = self.code, self.low, self.high, self.carry
        top = self.window[-1]
        for i, word in enumerate(self.words):
            source = self.fetch(word, low)
            addend = self.fetch(self.window[i], self.spare)
            carry_out = top if i == len(self.words) - 1 and _is_register(top) else carry
            code.emit("mulhu", high, source, self.factor)
            code.emit("mul", low, source, self.factor)
            code.emit("add", low, low, addend)
            code.emit("sltu", addend, low, addend)
            code.emit("add", high if i else carry_out, high, addend)
            if i:
                below = self.window[i - 1]
                total = below if _is_register(below) else low
                code.emit("add", total, low, carry)
                code.emit("sltu", carry, total, carry)
                code.emit("add", carry_out, high, carry)
                self.put(below, total)
            elif lowest:
                code.emit("sw", low, lowest)
        self.put(top, carry_out)

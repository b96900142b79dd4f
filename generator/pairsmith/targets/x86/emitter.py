"""The registers, the frame and the text of one routine.

Pointers stay in registers until data needs the room. Then the one that was used longest ago goes
to the frame, and comes back on demand. Neither move touches the flags.
"""

from collections.abc import Iterable, Sequence, Set
from typing import TypeGuard

from pairsmith.ir.kernel import Buffer, Kernel, Slot, Step, slots
from pairsmith.ir.words import Cell, split_words
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool

# An operand as it is printed, an immediate, or a word that is addressed through a pointer.
Limb = str | int | Cell

MULTIPLIER = "%rdx"
CALLEE_SAVED = ("%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15")
_CALLER_SAVED = ("%rax", "%rcx", "%rsi", "%rdi", "%r8", "%r9", "%r10", "%r11")
_ARGUMENTS = ("%rdi", "%rsi", MULTIPLIER, "%rcx", "%r8", "%r9")
REGISTERS = len(_CALLER_SAVED) + len(CALLEE_SAVED)  # besides the multiplier
_IMMEDIATE_LIMIT = 1 << 31


def cells(slot: Slot) -> list[Limb]:
    return [Cell(slot, i) for i in range(slot.words)]


def is_register(word: Limb) -> TypeGuard[str]:
    return isinstance(word, str) and word.startswith("%")


def registers(value: Sequence[Limb]) -> list[str]:
    """The value's registers: none if it is in memory."""
    return [word for word in value if is_register(word)]


def _low_half(register: str) -> str:
    return f"{register}d" if register[2].isdigit() else f"%e{register[2:]}"


class Emitter:
    """Collects the instructions of one routine, and hands out its registers and frame words.

    `budget` is how many callee-saved registers are worth saving when there is a choice.
    """

    def __init__(self, kernel: Kernel, pool: ConstantPool, budget: int) -> None:
        self.modulus = kernel.modulus
        self.pool = pool
        self.budget = budget
        self.lines: list[str] = []
        self.pointers = dict(zip(kernel.parameters, _ARGUMENTS, strict=False))  # oldest first
        self.idle = [r for r in _CALLER_SAVED if r not in self.pointers.values()]
        self.saved: list[str] = []
        self.frame_used: set[int] = set()
        self.frame_size = 0
        self.temporary: set[int] = set()
        self.homes: dict[Buffer, str] = {}
        self.scratch = set(kernel.scratch)
        self.places: dict[Slot, range] = {}
        self.last_step = {slot: step for step in kernel.steps for slot in slots(step)}
        self.needed_later: Set[Buffer] = set()

    def emit(self, mnemonic: str, *operands: Limb) -> None:
        printed = ", ".join([w if isinstance(w, str) else self.operand(w) for w in operands])
        self.lines.append(f"{mnemonic} {printed}")

    def comment(self, text: str) -> None:
        self.lines.append(f"/* {text} */")

    def hint_congruent(self, words: Sequence[Limb]) -> None:
        """Tell the checker that these words are congruent to the result. None of them is a Cell."""
        self.comment(f"congruent: {' '.join(map(self.operand, words))}")

    def operand(self, word: Limb) -> str:
        """The word in AT&T syntax. This may emit a move that fetches its pointer."""
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            return f"${word}"
        slot = word.slot
        if slot.buffer in self.scratch:
            return self._in_frame(self.places[slot][word.index])
        offset = 8 * (slot.index * slot.words + word.index)
        return f"{offset or ''}({self._pointer(slot.buffer)})"

    # Constants

    def named_word(self, title: str, value: int) -> str:
        """A memory operand that holds one word."""
        return f"{self.pool.table(title, value)}(%rip)"

    def constant(self, value: int, count: int) -> list[str]:
        """Memory operands for the low words of an integer."""
        label = self.pool.integer(value, count)
        return [f"{label}+{8 * i}(%rip)" if i else f"{label}(%rip)" for i in range(count)]

    def addends(self, value: int, count: int) -> list[Limb]:
        """Operands for a chain of additions: small words are immediates."""
        n = self.modulus.limbs
        if count > n and value and not value % self.modulus.radix:
            return [*[0] * n, *self.addends(value // self.modulus.radix, count - n)]
        words = split_words(value, count, self.modulus.word)
        stored = self.constant(value, count) if max(words) >= _IMMEDIATE_LIMIT else []
        return [word if word < _IMMEDIATE_LIMIT else stored[i] for i, word in enumerate(words)]

    # Registers

    def take(self) -> str:
        """A register for data."""
        if self.idle:
            return self.idle.pop(0)
        if len(self.saved) < len(CALLEE_SAVED):
            self.saved.append(CALLEE_SAVED[len(self.saved)])
            return self.saved[-1]
        movable = [b for b, register in self.pointers.items() if register != MULTIPLIER]
        return self._evict(movable[0])

    def give_back(self, words: Iterable[Limb]) -> None:
        self.idle[:0] = [word for word in words if is_register(word) and word != MULTIPLIER]

    def room(self) -> int:
        """How many registers can be taken within the budget, with no pointer put aside."""
        return len(self.idle) + max(0, self.budget - len(self.saved))

    def load(self, word: Limb) -> str:
        register = self.take()
        self.move(word, register)
        return register

    def move(self, word: Limb, register: str) -> None:
        if isinstance(word, int):
            self.emit("movl", word, _low_half(register))
        else:
            self.emit("movq", word, register)

    def store(self, words: Sequence[Limb], places: Sequence[Limb]) -> Sequence[Limb]:
        """Write registers or immediates to `places`, and give the registers back."""
        for word, place in zip(words, places, strict=True):
            self.emit("movq", word, place)
            self.give_back([word])
        return places

    def clear_flags(self, register: str) -> None:
        """Zero a register, and with it both carry flags."""
        self.emit("xorl", _low_half(register), _low_half(register))

    def set_multiplier(self, word: Limb) -> None:
        """Load the implicit operand of MULX, moving out the pointer that arrived there."""
        for buffer in [b for b, register in self.pointers.items() if register == MULTIPLIER]:
            if self.room():
                self.pointers[buffer] = self.load(MULTIPLIER)
            else:
                self._evict(buffer)
        self.move(word, MULTIPLIER)

    # Pointers

    def _pointer(self, buffer: Buffer) -> str:
        register = self.pointers.pop(buffer, None) or self.load(self.homes[buffer])
        self.pointers[buffer] = register
        return register

    def _evict(self, buffer: Buffer) -> str:
        register = self.pointers.pop(buffer)
        if buffer not in self.homes:
            self.homes[buffer] = self._in_frame(self._reserve(1)[0])
            self.emit("movq", register, self.homes[buffer])
        return register

    def keep_pointers(self, *used: Slot) -> None:
        """Free the pointers that neither the used slots nor later steps need."""
        wanted = self.needed_later | {slot.buffer for slot in used}
        for buffer in [buffer for buffer in self.pointers if buffer not in wanted]:
            self.give_back([self.pointers.pop(buffer)])

    # The frame

    def _reserve(self, count: int) -> range:
        """The lowest free run of words."""
        start = 0
        while clash := self.frame_used.intersection(range(start, start + count)):
            start = max(clash) + 1
        self.frame_used.update(range(start, start + count))
        self.frame_size = max(self.frame_size, 8 * (start + count))
        return range(start, start + count)

    def _in_frame(self, index: int) -> str:
        return f"{8 * index or ''}(%rsp)"

    def frame_words(self, count: int) -> list[Limb]:
        """Memory that lasts until the step ends."""
        indices = self._reserve(count)
        self.temporary.update(indices)
        return [self._in_frame(index) for index in indices]

    def begin_step(self, step: Step, needed_later: Set[Buffer]) -> None:
        """Free the pointers that are no longer needed, and find room for a result in scratch."""
        self.needed_later = needed_later
        self.keep_pointers(*slots(step))
        if step.out.buffer in self.scratch and step.out not in self.places:
            self.places[step.out] = self._reserve(step.out.words)

    def end_step(self, step: Step) -> None:
        """Tell the checker where the result is, and free the frame words that are now dead."""
        self.comment(f"step done: {self.operand(Cell(step.out, 0))}")
        self.frame_used -= self.temporary
        self.temporary.clear()
        for slot in [slot for slot in self.places if self.last_step[slot] is step]:
            self.frame_used.difference_update(self.places.pop(slot))

    def finished(self) -> Assembly:
        """The routine from its entry to its return."""
        entry = [f"pushq {register}; PUSHED({register})" for register in self.saved]
        leave = [f"popq {register}; POPPED({register})" for register in reversed(self.saved)]
        if frame := self.frame_size:
            entry.append(f"subq ${frame}, %rsp; RESERVED({frame})")
            leave.insert(0, f"addq ${frame}, %rsp; RELEASED({frame})")
        entry.append("PROLOGUE_END")
        # The return address is on the stack too.
        stack_bytes = 8 * (1 + len(self.saved)) + frame
        return Assembly([*entry, *self.lines, *leave, "ret"], stack_bytes, spills=frame > 0)

"""The registers, the frame and the text of one routine.

Pointers stay in registers until data needs the room. Then the one that was used longest ago goes
to the frame, and comes back on demand. Neither move touches the flags.
"""

from collections.abc import Iterable, Sequence, Set
from typing import TypeGuard

from pairsmith.ir.kernel import Buffer, Kernel, Slot, Step
from pairsmith.ir.words import Cell
from pairsmith.targets.common import steps
from pairsmith.targets.x86.constants import Constants

# An operand as it is printed, an immediate, or a word that is reached through a pointer.
Word = str | int | Cell

MULTIPLIER = "%rdx"
CALLEE_SAVED = ("%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15")
_CALLER_SAVED = ("%rax", "%rcx", "%rsi", "%rdi", "%r8", "%r9", "%r10", "%r11")
_ARGUMENTS = ("%rdi", "%rsi", MULTIPLIER, "%rcx", "%r8", "%r9")
REGISTERS = len(_CALLER_SAVED) + len(CALLEE_SAVED)  # besides the multiplier
# The frame starts in the red zone, where offsets take one byte.
RED_ZONE = 128


def cells(slot: Slot) -> list[Word]:
    return [Cell(slot, i) for i in range(slot.words)]


def is_register(word: Word) -> TypeGuard[str]:
    return isinstance(word, str) and word.startswith("%")


def _low_half(register: str) -> str:
    return f"{register}d" if register[2].isdigit() else f"%e{register[2:]}"


class Machine:
    """`budget` is how many callee-saved registers are worth saving when there is a choice."""

    def __init__(self, kernel: Kernel, constants: Constants, budget: int) -> None:
        self.modulus = kernel.modulus
        self.constants = constants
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
        self.last_step = {slot: step for step in kernel.steps for slot in steps.arguments(step)}
        self.needed_later: Set[Buffer] = set()

    def emit(self, mnemonic: str, *operands: Word) -> None:
        printed = ", ".join([self.operand(word) for word in operands])
        self.lines.append(f"{mnemonic} {printed}")

    def comment(self, text: str) -> None:
        self.lines.append(f"/* {text} */")

    def whole(self, words: Sequence[Word]) -> None:
        """Tell the checker that these words are one integer. None of them is a Cell."""
        self.comment(f"whole: {' '.join(map(self.operand, words))}")

    def operand(self, word: Word) -> str:
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            return f"${word}"
        slot = word.slot
        if slot.buffer in self.scratch:
            return self._in_frame(self.places[slot][word.index])
        offset = 8 * (slot.index * slot.words + word.index)
        return f"{offset or ''}({self._pointer(slot.buffer)})"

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

    def give_back(self, words: Iterable[Word]) -> None:
        self.idle[:0] = [word for word in words if is_register(word) and word != MULTIPLIER]

    def room(self) -> int:
        """How many registers can be taken within the budget, with no pointer put aside."""
        return len(self.idle) + max(0, self.budget - len(self.saved))

    def load(self, word: Word) -> str:
        register = self.take()
        self.move(word, register)
        return register

    def move(self, word: Word, register: str) -> None:
        if isinstance(word, int):
            self.emit("movl", word, _low_half(register))
        else:
            self.emit("movq", word, register)

    def store(self, words: Sequence[Word], places: Sequence[Word]) -> None:
        """Write registers or immediates to memory, and give the registers back."""
        for word, place in zip(words, places, strict=True):
            self.emit("movq", word, place)
            self.give_back([word])

    def clear_flags(self, register: str) -> None:
        """Zero a register, and with it both carry flags."""
        self.emit("xorl", _low_half(register), _low_half(register))

    def set_multiplier(self, word: Word) -> None:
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

    def keep_pointers(self, *slots: Slot) -> None:
        """Free the pointers that neither these slots nor later steps need."""
        wanted = self.needed_later | {slot.buffer for slot in slots}
        for buffer in [buffer for buffer in self.pointers if buffer not in wanted]:
            self.give_back([self.pointers.pop(buffer)])

    # The frame

    def _reserve(self, count: int) -> range:
        start = 0
        while clash := self.frame_used.intersection(range(start, start + count)):
            start = max(clash) + 1
        self.frame_used.update(range(start, start + count))
        self.frame_size = max(self.frame_size, 8 * (start + count))
        return range(start, start + count)

    def _in_frame(self, index: int) -> str:
        return f"{8 * index - RED_ZONE or ''}(%rsp)"

    def frame_words(self, count: int) -> list[Word]:
        """Memory that lasts until the step ends."""
        indices = self._reserve(count)
        self.temporary.update(indices)
        return [self._in_frame(index) for index in indices]

    def begin_step(self, step: Step, needed_later: Set[Buffer]) -> None:
        self.needed_later = needed_later
        self.keep_pointers(*steps.arguments(step))
        if step.out.buffer in self.scratch and step.out not in self.places:
            self.places[step.out] = self._reserve(step.out.words)

    def end_step(self, step: Step) -> None:
        self.comment(f"step done: {self.operand(Cell(step.out, 0))}")
        self.frame_used -= self.temporary
        self.temporary.clear()
        for slot in [slot for slot in self.places if self.last_step[slot] is step]:
            self.frame_used.difference_update(self.places.pop(slot))

    @property
    def stack_bytes(self) -> int:
        """The return address, the saved registers, and the frame with all of the red zone."""
        return 8 * (1 + len(self.saved)) + (self.frame_size and max(self.frame_size, RED_ZONE))

    def finished(self) -> list[str]:
        """The whole routine, from its entry to its return."""
        below = self.frame_size - RED_ZONE
        return [
            *(f"pushq {register}" for register in self.saved),
            *[f"subq ${below}, %rsp"] * (below > 0),
            *self.lines,
            *[f"addq ${below}, %rsp"] * (below > 0),
            *(f"popq {register}" for register in reversed(self.saved)),
            "ret",
        ]

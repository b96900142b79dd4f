"""Registers for a program's words. When none is free, the word that is needed last gives way."""

from bisect import bisect_left
from collections.abc import Sequence

from pairsmith.targets.aarch64.program import (
    COMMENT,
    CONGRUENT,
    STACK,
    STEP_DONE,
    WORD_BYTES,
    ZERO,
    Operation,
    Place,
    Program,
    Word,
)
from pairsmith.targets.common.assembly import Assembly

# x18 belongs to the platform. x29 and x30 stay as they are, so a profiler can walk the stack.
_CALLER_SAVED = tuple(f"x{i}" for i in range(18))
_CALLEE_SAVED = tuple(f"x{i}" for i in range(19, 29))
# The greatest offset of LDP and STP.
_PAIR_REACH = 504
_NEVER = 1 << 62


def allocated(program: Program) -> Assembly:
    """The routine. Saving two registers takes two instructions, so as few are saved as pays."""
    uses = _uses(program.operations)
    tried = []
    for saved in range(0, len(_CALLEE_SAVED) + 1, 2):
        allocation = _Allocation(program, uses, saved)
        tried.append((allocation.run(), allocation))
        if not allocation.has_evicted:
            break
    return min(tried, key=lambda each: each[0])[1].finished()


def _uses(operations: Sequence[Operation]) -> dict[Word, list[int]]:
    """Where each word is needed."""
    uses: dict[Word, list[int]] = {}
    for position, operation in enumerate(operations):
        for word in operation.needs:
            uses.setdefault(word, []).append(position)
    return uses


class _Allocation:
    def __init__(self, program: Program, uses: dict[Word, list[int]], saved: int) -> None:
        self.program, self.uses = program, uses
        self.held = dict(zip(program.arguments.values(), _CALLER_SAVED, strict=False))
        self.order = {name: i for i, name in enumerate(_CALLER_SAVED + _CALLEE_SAVED[:saved])}
        self.free = set(self.order) - set(self.held.values())
        self.saved = _CALLEE_SAVED[:saved]
        self.spilled: dict[Word, int] = {}  # by word of the frame
        self.frame_words = program.scratch_words
        self.lines: list[str] = []
        self.position = 0
        self.locked: set[Word] = set()
        self.has_evicted = False

    def run(self) -> int:
        """Write the body, and give the routine's length."""
        for position, operation in enumerate(self.program.operations):
            self.position, self.locked = position, set()
            self.write(operation)
        return len(self.lines) + len(self.saved)

    def write(self, operation: Operation) -> None:
        mnemonic, words, place = operation.mnemonic, operation.operands, operation.place
        if mnemonic == COMMENT:
            self.lines.append(f"/* {operation.text} */")
        elif mnemonic == CONGRUENT:
            self.lines.append(f"/* {CONGRUENT}: {' '.join(map(self.anywhere, words))} */")
        elif mnemonic == STEP_DONE and place:
            self.lines.append(f"/* {STEP_DONE}: {self.address(place)} */")
        elif place:
            self.store([self.fetch(word) for word in words], place)
        sources = [self.fetch(word) for word in words] if operation.result else []
        self.release(operation)
        if result := operation.result:
            target = self.take(result) if result in self.uses else "xzr"
            self.emit(mnemonic, target, *sources, *filter(None, [operation.text]))

    def emit(self, mnemonic: str, *operands: str) -> None:
        self.lines.append(f"{mnemonic:<6}{', '.join(operands)}")

    def next_use(self, word: Word) -> int:
        uses = self.uses.get(word, [])
        index = bisect_left(uses, self.position)
        return uses[index] if index < len(uses) else _NEVER

    def place_of(self, word: Word) -> Place | None:
        return (STACK, WORD_BYTES * self.spilled[word]) if word in self.spilled else word.place

    def address(self, place: Place, beyond: int = 0) -> str:
        base, offset = self.fetch(place[0]), place[1] + beyond
        return f"[{base}, #{offset}]" if offset else f"[{base}]"

    def anywhere(self, word: Word) -> str:
        place = self.place_of(word)
        return self.address(place) if place and word not in self.held else self.fetch(word)

    def store(self, registers: Sequence[str], place: Place) -> None:
        if len(registers) == 2 and place[1] <= _PAIR_REACH:
            self.emit("stp", *registers, self.address(place))
            return
        for i, register in enumerate(registers):
            self.emit("str", register, self.address(place, WORD_BYTES * i))

    def fetch(self, word: Word) -> str:
        """Its register, which it keeps until the operation is written."""
        if word is ZERO or word is STACK:
            return "xzr" if word is ZERO else "sp"
        self.locked.add(word)
        if word not in self.held:
            if place := self.place_of(word):
                self.load(word, place)
            else:
                self.lines.append(f"ADDRESS({self.take(word)}, {word.label})")
        return self.held[word]

    def load(self, word: Word, place: Place) -> None:
        address, register, other = self.address(place), self.take(word), word.neighbour
        if other and place[1] <= _PAIR_REACH and self.deserves_a_register(other):
            self.emit("ldp", register, self.take(other), address)
        else:
            self.emit("ldr", register, address)

    def deserves_a_register(self, word: Word) -> bool:
        if word in self.held:
            return False
        return self.next_use(word) < (_NEVER if self.free else self.next_use(self.victim()))

    def victim(self) -> Word:
        self.has_evicted = True
        return max((word for word in self.held if word not in self.locked), key=self.next_use)

    def take(self, word: Word) -> str:
        if not self.free:
            self.evict(self.victim())
        self.held[word] = min(self.free, key=self.order.__getitem__)
        self.free.remove(self.held[word])
        return self.held[word]

    def evict(self, word: Word) -> None:
        register = self.held.pop(word)
        self.free.add(register)
        if not (word.label or self.place_of(word)):
            room = set(range(self.program.scratch_words, self.frame_words + 1))
            self.spilled[word] = min(room - set(self.spilled.values()))
            self.frame_words = max(self.frame_words, self.spilled[word] + 1)
            self.store([register], (STACK, WORD_BYTES * self.spilled[word]))

    def release(self, operation: Operation) -> None:
        """Free what the operation was the last to need."""
        for word in operation.needs:
            if self.uses[word][-1] == self.position:
                self.spilled.pop(word, None)
                if word in self.held:
                    self.free.add(self.held.pop(word))
        self.locked = set()

    def finished(self) -> Assembly:
        """Notes for unwinders have lines of their own: to Apple, a semicolon starts a comment."""
        frame = WORD_BYTES * (self.frame_words + self.frame_words % 2)
        entry: list[str] = []
        leave = [f"ROUTINE_EXIT({self.program.kernel.name})", "ret"]
        for pair in map(", ".join, zip(self.saved[::2], self.saved[1::2], strict=True)):
            entry += f"stp   {pair}, [sp, #-16]!", f"PUSHED_PAIR({pair})"
            leave[:0] = f"ldp   {pair}, [sp], #16", f"POPPED_PAIR({pair})"
        if frame:
            entry += f"sub   sp, sp, #{frame}", f"RESERVED({frame})"
            leave[:0] = f"add   sp, sp, #{frame}", f"RELEASED({frame})"
        stack_bytes = WORD_BYTES * len(self.saved) + frame
        return Assembly([*entry, *self.lines, *leave], stack_bytes, spills=frame > 0)

"""A routine as straight-line operations on words, before they are given registers."""

from dataclasses import dataclass, field
from itertools import pairwise

from pairsmith.ir.kernel import Kernel, Slot, Step, inputs
from pairsmith.ir.words import split_words
from pairsmith.targets.common.constants import ConstantPool

WORD, WORD_BYTES = 64, 8


@dataclass(eq=False)
class Word:
    """A value that never changes. It is computed, unless it has a `place` or a `label`."""

    # A pointer and an offset, from which it can be loaded at any time.
    place: "Place | None" = None
    # The word that lies after it there, so that one instruction may load both.
    neighbour: "Word | None" = None
    # For a pointer to a table.
    label: str | None = None


Place = tuple[Word, int]
ZERO, STACK = Word(), Word()


@dataclass(frozen=True)
class Operation:
    """An instruction, whose operands are printed in the order of these fields, or a comment."""

    mnemonic: str
    result: Word | None = None
    operands: tuple[Word, ...] = ()
    text: str = ""
    place: Place | None = None

    @property
    def needs(self) -> tuple[Word, ...]:
        """Its operands, and the pointers that reach them and its place."""
        places = (self.place, *(word.place for word in self.operands))
        return (*self.operands, *(place[0] for place in places if place))


COMMENT, CONGRUENT, STEP_DONE = "comment", "congruent", "step done"


def _words_at(pointer: Word, start: int, count: int) -> list[Word]:
    words = [Word((pointer, WORD_BYTES * (start + i))) for i in range(count)]
    for word, neighbour in pairwise(words):
        word.neighbour = neighbour
    return words


@dataclass
class Program:
    kernel: Kernel
    pool: ConstantPool
    operations: list[Operation] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.modulus = self.kernel.modulus
        self.arguments = {buffer: Word() for buffer in self.kernel.parameters}
        # Each scratch slot's first word in the frame, and how many words the slots ever take.
        self.scratch: dict[Slot, int] = {}
        self.scratch_words = 0
        self._tables: dict[str, list[Word]] = {}
        self._read: dict[Slot, list[Word]] = {}
        self._step_start = 0

    def compute(self, mnemonic: str, *operands: Word, text: str = "") -> Word:
        self.operations.append(Operation(mnemonic, result := Word(), operands, text))
        return result

    def read(self, slot: Slot) -> list[Word]:
        if slot not in self._read:
            self._read[slot] = _words_at(*self._start(slot), slot.words)
        return self._read[slot]

    def table(self, label: str) -> list[Word]:
        """Its words so far, in which zeros need no load."""
        values, known = self.pool.tables[label], self._tables.get(label, [])
        if len(known) < len(values):
            known = self._tables[label] = _words_at(Word(label=label), 0, len(values))
        return [word if value else ZERO for word, value in zip(known, values, strict=True)]

    def constant(self, value: int, count: int) -> list[Word]:
        """The low words of an integer."""
        if not any(split_words(value, count, WORD)):
            return []
        return self.table(self.pool.integer(value, count))[:count]

    def _start(self, slot: Slot) -> tuple[Word, int]:
        if slot.buffer in self.arguments:
            return self.arguments[slot.buffer], slot.index * slot.words
        return STACK, self.scratch[slot]

    def begin_step(self, step: Step, later: set[Slot]) -> None:
        """Find room for a result in scratch, beside the slots that this and later steps read."""
        self._step_start, self._read = len(self.operations), {}
        self.scratch = {slot: start for slot, start in self.scratch.items() if slot in later}
        if step.out.buffer not in self.arguments and step.out not in self.scratch:
            start = 0
            for slot, taken in sorted(self.scratch.items(), key=lambda item: item[1]):
                start = start if start + step.out.words <= taken else taken + slot.words
            self.scratch[step.out] = start
            self.scratch_words = max(self.scratch_words, start + step.out.words)

    def end_step(self, step: Step, value: list[Word]) -> None:
        """Store each pair of words as soon as it is known, and no input that it may be is read."""
        body = self.operations[self._step_start :]
        defined = {each.result: i for i, each in enumerate(body, start=1)}
        last_read = {word: i for i, each in enumerate(body, start=1) for word in each.operands}
        aliases = [self.read(slot) for slot in inputs(step) if slot.words == step.out.words]
        pointer, start = self._start(step.out)
        stores: dict[int, list[Operation]] = {}
        for i in range(0, step.out.words, 2):
            pair = tuple(value[i : i + 2])
            times = [defined.get(word, 0) for word in pair]
            times += [last_read.get(word, 0) for alias in aliases for word in alias[i : i + 2]]
            store = Operation("store", None, pair, place=(pointer, WORD_BYTES * (start + i)))
            stores.setdefault(max(times), []).append(store)
        self.operations[self._step_start :] = [
            *stores.get(0, ()),
            *(x for i, each in enumerate(body, start=1) for x in (each, *stores.get(i, ()))),
            Operation(STEP_DONE, place=(pointer, WORD_BYTES * start)),
        ]

"""A routine whose values all lie in memory, as it is written: its lines and its stack frame."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import ClassVar

from pairsmith.ir.kernel import Kernel
from pairsmith.profile import Profile
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool

WORD = 32
WORD_BYTES = 4
STACK = "sp"


@dataclass(frozen=True)
class Span:
    """`words` words in memory, from word `start` of a base.

    The base is STACK, the label of a table, or the position of a pointer argument.
    """

    base: str | int
    start: int
    words: int

    def part(self, start: int, words: int) -> "Span":
        return replace(self, start=self.start + start, words=words)

    def offset(self, index: int = 0) -> int:
        return WORD_BYTES * (self.start + index)


# A factor and the integer that it multiplies.
Addend = tuple[int, Span]


@dataclass(frozen=True)
class Frame:
    """From sp upwards: `words` of the routine's own, then the registers that it has `saved`."""

    words: int = 0
    saved: tuple[str, ...] = ()


class Code(ABC):
    """Collects the body of a routine that has the given frame, and notes the frame it needs."""

    callee_saved: ClassVar[tuple[str, ...]]

    def __init__(self, kernel: Kernel, pool: ConstantPool, frame: Frame, profile: Profile) -> None:
        self.pool, self.modulus, self.frame, self.profile = pool, pool.modulus, frame, profile
        self.arguments = len(kernel.parameters)
        self.body: list[str] = []
        self.operands: set[str] = set()
        # The words of the frame that are reserved now, and the most that ever were.
        self.used = self.peak = 0
        # An operand for the first word of the integer that was written last.
        self.result = ""

    @abstractmethod
    def on_stack(self, span: Span, index: int = 0) -> str:
        """The operand for a word of the frame."""

    @abstractmethod
    def finished(self) -> Assembly:
        """The routine from its entry to its return."""

    def emit(self, mnemonic: str, *operands: str) -> None:
        self.operands.update(operands)
        self.body.append(f"{mnemonic:<6}{', '.join(operands)}".rstrip())

    def comment(self, text: str) -> None:
        self.body.append(f"/* {text} */")

    def hint_congruent(self, value: Span) -> None:
        """Tell the checker that a value on the stack is congruent to the result."""
        self.comment("congruent: " + " ".join(self.on_stack(value, i) for i in range(value.words)))

    def constant(self, value: int, words: int) -> Span:
        """The low words of a positive integer, without zeros on top: a pass supplies those."""
        words = min(words, self.modulus.words_below(value + 1))
        return Span(self.pool.integer(value, words), 0, words)

    def prime(self) -> Span:
        """The words of p and then the Montgomery factor, so that one pointer serves both."""
        words = self.modulus.limbs + 1
        return Span(self.pool.prime_and_factor(), 0, words)

    def reserve(self, words: int) -> Span:
        """Room in the frame, until the innermost `scope` ends."""
        span = Span(STACK, self.used, words)
        self.used += words
        self.peak = max(self.peak, self.used)
        return span

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is reserved inside is free again afterwards."""
        before = self.used
        yield
        self.used = before

    def frame_needed(self) -> Frame:
        return Frame(self.peak, tuple(name for name in self.callee_saved if name in self.operands))

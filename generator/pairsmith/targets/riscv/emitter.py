"""One routine for RV32 as it is written: its registers, its pointers and its loops."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pairsmith.ir.kernel import Kernel
from pairsmith.profile import Profile
from pairsmith.targets.common.assembly import Assembly
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.frame import STACK, WORD_BYTES, Code, Frame, Span

_CALLER_SAVED = (*(f"a{i}" for i in range(8)), *(f"t{i}" for i in range(7)))
_ALIGNMENT = 16
# The greatest aligned offset of a load, and the most that ADDI adds.
_REACH = 2032


@dataclass
class Pointer:
    """A register, and how many bytes past the start of its base it points now."""

    register: str
    moved: int = 0

    def word(self, span: Span, index: int = 0) -> str:
        return f"{span.offset(index) - self.moved}({self.register})"


class Emitter(Code):
    """The pointer arguments stay in their registers, where loops may move them."""

    callee_saved = tuple(f"s{i}" for i in range(12))

    def __init__(self, kernel: Kernel, pool: ConstantPool, frame: Frame, profile: Profile) -> None:
        super().__init__(kernel, pool, frame, profile)
        self.pointers = [Pointer(name) for name in _CALLER_SAVED[: self.arguments]]
        self.free = [*_CALLER_SAVED[self.arguments :], *self.callee_saved]

    def on_stack(self, span: Span, index: int = 0) -> str:
        return Pointer("sp").word(span, index)

    def take(self) -> str:
        """A register, until the innermost `scope` ends."""
        return self.free.pop(0)

    @contextmanager
    def scope(self) -> Iterator[None]:
        free = list(self.free)
        with super().scope():
            yield
        self.free = free

    def pointer(self, span: Span, own: bool = False) -> Pointer:
        """One that reaches the span. With `own`, it is neither sp nor an argument's register."""
        if isinstance(span.base, int):
            shared = self.pointers[span.base]
        elif span.base == STACK:
            shared = Pointer("sp")
        else:
            self.emit("lla", register := self.take(), span.base)
            return Pointer(register)
        distance = span.offset() - shared.moved
        if not own and -_REACH <= distance <= _REACH - WORD_BYTES * span.words:
            return shared
        self._add(register := self.take(), shared.register, distance)
        return Pointer(register, span.offset())

    def moving_pointer(self, span: Span) -> Pointer:
        """One that a loop may move."""
        return self.pointer(span, own=span.base == STACK)

    @contextmanager
    def repeat(
        self, count: int, pointers: Sequence[Pointer] = (), words: int = 0
    ) -> Iterator[None]:
        """A loop that moves each pointer on by so many words. With none, it counts down."""
        end = self.take()
        moving = list({pointer.register: pointer for pointer in pointers}.values())
        if moving:
            self._add(end, moving[0].register, count * words * WORD_BYTES)
        else:
            self.emit("li", end, str(count))
        self.body.append("1:")
        yield
        for pointer in moving:
            self._add(pointer.register, pointer.register, words * WORD_BYTES)
            pointer.moved += count * words * WORD_BYTES
        if not moving:
            self.emit("addi", end, end, "-1")
        self.emit("bne", end, moving[0].register if moving else "zero", "1b")
        self.free.insert(0, end)

    def _add(self, target: str, source: str, distance: int) -> None:
        step = max(-_REACH, min(_REACH, distance))
        self.emit("addi", target, source, str(step))
        if step != distance:
            self._add(target, target, distance - step)

    def finished(self) -> Assembly:
        body, self.body = self.body, []
        saved = {name: WORD_BYTES * i for i, name in enumerate(self.frame.saved)}
        sizes = [
            -(-WORD_BYTES * n // _ALIGNMENT) * _ALIGNMENT for n in (len(saved), self.frame.words)
        ]
        # In a small frame the saved registers are within reach, and sp moves only once.
        top, own = sizes if sum(sizes) > _REACH else (sum(sizes), 0)
        places = {name: top - sizes[0] + offset for name, offset in saved.items()}
        self._move_stack(-top)
        for name, offset in places.items():
            self.emit("sw", name, f"{offset}(sp); SAVED({name}, {offset})")
        self._move_stack(-own)
        self.body += body
        self._move_stack(own)
        for name, offset in places.items():
            self.emit("lw", name, f"{offset}(sp); RESTORED({name})")
        self._move_stack(top)
        self.emit("ret")
        return Assembly(self.body, top + own, spills=self.frame.words > 0)

    def _move_stack(self, distance: int) -> None:
        sign, note = (1, "RELEASED") if distance > 0 else (-1, "RESERVED")
        for done in range(0, abs(distance), _REACH):
            step = min(_REACH, abs(distance) - done)
            self.emit("addi", "sp", "sp", f"{sign * step}; {note}({step})")

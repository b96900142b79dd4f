"""One routine for Armv6-M as it is written. It has only the low registers, and short offsets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pairsmith.ir.kernel import Kernel, Sum
from pairsmith.profile import Profile
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.frame import STACK, Frame, Span
from pairsmith.targets.thumb import emitter

# The most bytes that one instruction adds to a register and to sp, and reaches above sp.
_STEP, _STACK_STEP, REACH = 255, 508, 1020
# B jumps this many instructions back, and BL any number.
_JUMP = 1000


class Emitter(emitter.Emitter):
    def __init__(self, kernel: Kernel, pool: ConstantPool, frame: Frame, profile: Profile) -> None:
        super().__init__(kernel, pool, frame, profile)
        # What rows address from sp lies at the bottom of the frame, within reach.
        if not all(isinstance(step, Sum) for step in kernel.steps):
            self.counter, self.next_factor, self.next_result = (
                self.on_stack(self.reserve(1)) for _ in range(3)
            )
            self.window = self.reserve(self.modulus.limbs + 1)

    @contextmanager
    def repeat(self, count: int, spare: str) -> Iterator[None]:
        """A row is too long for a conditional branch, so one skips a plain one."""
        self.set(spare, count)
        self.body.append("1:")
        start = len(self.body)
        self.emit("str", spare, self.counter)
        yield
        self.emit("ldr", spare, self.counter)
        self.emit("subs", spare, "#1")
        self.emit("beq", "2f")
        self.emit("b" if len(self.body) - start < _JUMP else "bl", "1b")
        self.body.append("2:")

    def point(self, register: str, span: Span) -> None:
        """This changes the flags."""
        if self.argument_register(span) == register:
            return
        distance = span.offset()
        if span.base == STACK:
            self.emit("add", register, "sp", f"#{min(distance, REACH)}")
            distance -= min(distance, REACH)
        elif isinstance(span.base, str):
            self.operands.add(register)
            self.body.append(f"ADDRESS({register}, {span.base})")
        elif (argument := self.argument(span.base)).offset() <= REACH:
            self.emit("ldr", register, self.on_stack(argument))
        else:
            self.point(register, argument)
            self.emit("ldr", register, f"[{register}, #0]")
        self.move_pointer("adds", register, distance)

    def move_pointer(self, mnemonic: str, register: str, distance: int) -> None:
        for done in range(0, distance, _STEP):
            self.emit(mnemonic, register, f"#{min(_STEP, distance - done)}")

    def advance(self, kind: str, pointer: str, registers: Sequence[str]) -> None:
        if registers:
            self.operands.update([pointer, *registers])
            self.emit(f"{kind}m", f"{pointer}!", emitter.listed(registers))

    def move_stack(self, mnemonic: str, distance: int, note: str) -> None:
        for done in range(0, distance, _STACK_STEP):
            step = min(_STACK_STEP, distance - done)
            self.emit(mnemonic, "sp", f"#{step}; {note}({step})")

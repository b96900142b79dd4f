"""What Thumb-2 instructions do, in unified syntax and under Arm's procedure call standard."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from pairsmith.check.isa import machine
from pairsmith.check.isa.arm import Arm, immediate
from pairsmith.check.isa.machine import NUMBER, STACK, UNDEFINED, Address, Content, Location, Opaque
from pairsmith.errors import CheckError

# Without r9, which a platform may reserve: its interrupts may read it at any time.
_REGISTERS = (*(f"r{number}" for number in range(13) if number != 9), "sp", "lr")
_LOWER_HALF = "half of an address"
# Operands are sp (s), pc (p), another register (r), an immediate (i), memory (m), a list (l),
# a base that is written back (w), or other text (t).
_FORMS = {
    "mov movs movcc": "rr ri",
    "movw movt": "ri",
    "mvn": "rr",
    "mul": "rrr",
    "umaal umull": "rrrr",
    "adds adcs subs sbcs": "rrr rri",
    "add sub": "rri rsi ssi",
    "lsr": "rri",
    "orr": "rrrt",
    "it bne": "t",
    "ldr str": "rm rmi",
    "ldrd strd": "rrm",
    "ldm stm": "rl sl wl",
    "push pop": "l",
}
_ONE_WORD_OFFSETS, _TWO_WORD_OFFSETS = range(-255, 4096), range(-1020, 1021, 4)


def _register(operand: str) -> str:
    if operand not in _REGISTERS:
        raise CheckError(f"the operand {operand} is not modelled")
    return operand


def _immediate(operand: str, limit: int) -> int:
    return immediate(operand, range(limit))


@lru_cache(maxsize=1024)
def _memory(operand: str) -> tuple[str, int]:
    if not (match := re.fullmatch(rf"\[(\w+)(?:, ?#({NUMBER}))?\]", operand)):
        raise CheckError(f"the operand {operand} is not modelled")
    return _register(match[1]), int(match[2] or "0", 0)


def _within(operand: str, offsets: range) -> tuple[str, int]:
    base, offset = _memory(operand)
    if offset not in offsets:
        raise CheckError(f"the offset {offset} has no encoding")
    return base, offset


@lru_cache(maxsize=1024)
def _listed(operand: str) -> list[str]:
    """The processor takes a list in the order of its registers, however it is written."""
    names = re.split(", ?", operand[1:-1])
    if operand[0] + operand[-1] != "{}" or names != [r for r in (*_REGISTERS, "pc") if r in names]:
        raise CheckError(f"{operand} is not an ascending list of registers")
    if names[-2:] == ["lr", "pc"]:
        raise CheckError("the effect of this transfer is unpredictable")
    return names


class Thumb2(Arm):
    """The flag Z is kept if it is constant."""

    word = 32
    stack_pointer = "sp"
    arguments = ("r0", "r1", "r2", "r3", Address(STACK, 0), Address(STACK, 4))
    callee_saved = ("r4", "r5", "r6", "r7", "r8", "r10", "r11")
    return_address = "lr"
    forms = machine.operand_forms(_FORMS)
    register_name = re.compile(r"[acdfpqrsv]\d+|sb|sl|fp|ip|sp|lr|pc|wr")
    data_directive = ".word"
    modes = (".syntax unified", ".thumb")
    entries: ClassVar[tuple[str, ...]] = ("#define ROUTINE_ENTRY(name) .inst.w 0xf3af800f",)  # BTI
    after_it = False  # whether `it cc` has made the next instruction conditional

    @staticmethod
    def operand_kind(operand: str) -> str:
        if operand in (*_REGISTERS, "pc"):
            return {"sp": "s", "pc": "p"}.get(operand, "r")
        return {"#": "i", "[": "m", "{": "l"}.get(operand[:1], "w" if "!" in operand else "t")

    def location(self, operand: str) -> Location:
        if operand in _REGISTERS:
            return operand
        base, offset = _memory(operand)
        return self.pointer(base).plus(offset)

    def load(self, operand: str, limit: int = 1 << 12) -> Content:
        """A register or a constant. An assembler may replace an instruction with a larger one."""
        return self.get(operand) if operand in _REGISTERS else _immediate(operand, limit)

    def store(self, operand: str, content: Content) -> None:
        self.put(_register(operand), content)

    def set_zero(self, result: Content) -> None:
        self.state["Z"] = int(result == 0) if isinstance(result, int) else UNDEFINED

    def is_zero(self) -> bool:
        if not isinstance(zero := self.get("Z"), int):
            raise CheckError("the branch may depend on data")
        return bool(zero)

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        load, store = self.load, self.store
        is_conditional, self.after_it = self.after_it, False
        match mnemonic, *operands:
            case "movcc", target, source if is_conditional:
                store(target, self.select(self.flag("borrow"), load(source), load(target)))
            case _ if is_conditional:
                raise CheckError("only a move may be conditional")
            case "it", "cc":
                self.after_it = True
            case "umaal" | "umull", low, high, left, right if low != high:
                addends = (load(low), load(high)) if mnemonic == "umaal" else ()
                product = self.multiply(load(left), load(right), *addends)
                store(low, product[0])
                store(high, product[1])
            case "mul", target, left, right:
                store(target, self.multiply(load(left), load(right))[0])
            case "adds" | "adcs" | "subs" | "sbcs", target, left, right:
                store(target, total := self.arithmetic(mnemonic, load(left), load(right, 256)))
                self.set_zero(total)
            case "mvn", target, source:
                store(target, self.subtract(self.ones, load(source))[0])
            case "lsr", target, source, bits:
                store(target, self.shift(load(source), 0, _immediate(bits, 32)))
            case "orr", target, left, right, shift if shift.startswith("lsl "):
                moved = self.shift(0, load(right), 32 - _immediate(shift[4:], 32))
                store(target, self.disjoint_or(load(left), moved))
            case "mov", target, source:
                store(target, load(source))
            case "movs", target, source:
                store(target, content := load(source, 256))
                self.set_zero(content)
            case "movw" | "movt", target, half:
                store(target, self.lower(half) if mnemonic == "movw" else self.upper(target, half))
            case "add" | "sub", target, base, distance:
                step = _immediate(distance, 1 << 12) * (1 if mnemonic == "add" else -1)
                store(target, self.pointer(_register(base)).plus(step))
            case "bne", "1b":
                self.jump = None if self.is_zero() else "1b"
            case _:
                self.execute_transfer(mnemonic, operands)

    def in_table(self, address: str) -> Address:
        label, plus, offset = address.partition("+")
        return self.table(label).plus(machine.constant(offset, range(1 << 12)) if plus else 0)

    def lower(self, half: str) -> Content:
        """What movw loads: a constant, or half of a table's address that movt must complete."""
        address = half.removeprefix("#:lower16:")
        if address == half:
            return _immediate(half, 1 << 16)
        return Opaque(_LOWER_HALF, self.in_table(address))

    def upper(self, register: str, half: str) -> Content:
        lower, address = self.load(register), half.removeprefix("#:upper16:")
        if address != half and lower == Opaque(_LOWER_HALF, self.in_table(address)):
            return self.in_table(address)
        if not isinstance(lower, int):
            raise CheckError("the two halves do not belong together")
        return (_immediate(half, 1 << 16) << 16) | (lower & 0xFFFF)

    def offsets(self, address: str) -> range:
        """Those that a transfer of one word can encode."""
        return _ONE_WORD_OFFSETS

    def execute_transfer(self, mnemonic: str, operands: Sequence[str]) -> None:
        """Loads and stores."""
        loading = mnemonic in ("ldr", "ldrd", "ldm", "pop")
        match mnemonic, *operands:
            case "ldr" | "str", register, address:
                self.transfer(loading, [register], *_within(address, self.offsets(address)))
            case "ldr" | "str", register, address, distance if "," not in address:
                self.transfer(loading, [register], *_memory(address), _immediate(distance, 256))
            case "ldrd" | "strd", first, second, address if first != second or not loading:
                self.transfer(loading, [first, second], *_within(address, _TWO_WORD_OFFSETS))
            case "ldm" | "stm", base, listed:
                advance = 4 * len(_listed(listed)) if base.endswith("!") else None
                self.transfer(loading, _listed(listed), base.removesuffix("!"), 0, advance)
            case "push", listed:
                self.put("sp", self.pointer("sp").plus(-4 * len(_listed(listed))))
                self.transfer(False, _listed(listed), "sp", 0)
            case "pop", listed:
                self.transfer(True, _listed(listed), "sp", 0, 4 * len(_listed(listed)))
            case _:
                raise CheckError("this instruction is not modelled")

    def transfer(
        self,
        loading: bool,
        registers: Sequence[str],
        base: str,
        offset: int,
        advance: int | None = None,
    ) -> None:
        """Move consecutive words, then advance the base. Loading pc is the routine's return."""
        if "sp" in registers or (advance is not None and base in registers):
            raise CheckError("the effect of this transfer is unpredictable")
        start, target = self.pointer(_register(base)), None
        for i, register in enumerate(registers):
            place = start.plus(offset + 4 * i)
            if not loading:
                self.put(place, self.get(_register(register)))
            elif register == "pc":
                target = self.get(place)
            else:
                self.store(register, self.get(place))
        if advance:
            self.put(base, start.plus(advance))
        if target is not None:
            self.finish(target)

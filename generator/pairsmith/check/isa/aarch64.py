"""What A64 instructions do, under Arm's procedure call standard."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pairsmith.check.isa import machine
from pairsmith.check.isa.arm import Arm, immediate
from pairsmith.check.isa.machine import Address, Content, Location
from pairsmith.errors import CheckError

# Without x18, which belongs to the platform, the frame pointer x29 and the return address x30.
_REGISTERS = frozenset(f"x{number}" for number in range(29) if number != 18)
# Operands are a register or xzr (r), sp (s), an immediate (i), memory (m), memory with its base
# written back (w), or other text (t).
_FORMS = {
    "mov": "ri",
    "mul umulh adds adcs adc subs sbcs sbc": "rrr",
    "add sub": "rrr ssi",
    "extr": "rrri",
    "csel": "rrrt",
    "ldr str": "rm",
    "ldp": "rrm rrmi",
    "stp": "rrm rrw",
    "ret": "",
    "ADDRESS": "rt",
    "ROUTINE_EXIT": "t",
}
_ONE_WORD_OFFSETS, _TWO_WORD_OFFSETS = range(0, 32768, 8), range(-512, 512, 8)


@lru_cache(maxsize=1024)
def _memory(operand: str, offsets: range) -> tuple[str, int]:
    match = re.fullmatch(r"\[(\w+)(?:, (#[^]]*))?\]", operand)
    if not match or match[1] not in (*_REGISTERS, "sp"):
        raise CheckError(f"the operand {operand} is not modelled")
    return match[1], immediate(match[2] or "#0", offsets)


class AArch64(Arm):
    word = 64
    stack_pointer = "sp"
    stack_alignment = 2
    arguments = tuple(f"x{number}" for number in range(8))
    callee_saved = tuple(f"x{number}" for number in range(19, 29))
    return_address = "x30"
    forms = machine.operand_forms(_FORMS)
    register_name = re.compile(r"[bdhpqsvwxz]\d+|w?sp|[wx]zr|fp|lr|ip[01]")
    data_directive = ".quad"
    entries = (
        "#define ADDRESS(reg, label) adrp reg, label; add reg, reg, :lo12:label",
        "#define ADDRESS(reg, label) adrp reg, label@PAGE; add reg, reg, label@PAGEOFF",
        "#define ROUTINE_ENTRY(name) hint 34",
        "#define ROUTINE_ENTRY(name) hint 25; .cfi_negate_ra_state",
        "#define ROUTINE_EXIT(name) hint 29; .cfi_negate_ra_state",
        "#define ROUTINE_ENTRY(name) .cfi_b_key_frame; hint 27; .cfi_negate_ra_state",
        "#define ROUTINE_EXIT(name) hint 31; .cfi_negate_ra_state",
    )
    is_leaving = False  # whether ROUTINE_EXIT has authenticated the return address

    @staticmethod
    def operand_kind(operand: str) -> str:
        if operand in _REGISTERS or operand in ("xzr", "sp"):
            return "s" if operand == "sp" else "r"
        if operand.startswith("["):
            return "w" if operand.endswith("!") else "m"
        return "i" if operand.startswith("#") else "t"

    def location(self, operand: str) -> Location:
        return operand if operand == "xzr" or operand in _REGISTERS else self.address(operand)

    def address(self, operand: str, offsets: range = _ONE_WORD_OFFSETS) -> Address:
        base, offset = _memory(operand, offsets)
        return self.pointer(base).plus(offset)

    def get(self, place: Location) -> Content:
        return 0 if place == "xzr" else super().get(place)

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        get, put = self.get, self.put
        if self.is_leaving != (mnemonic == "ret"):
            raise CheckError("ROUTINE_EXIT must come just before the return")
        match mnemonic, *operands:
            case "add" | "sub", "sp", "sp", distance:
                step = immediate(distance, range(4097)) * (1 if mnemonic == "add" else -1)
                put("sp", self.pointer("sp").plus(step))
            case "add" | "adds" | "adc" | "adcs" | "sub" | "subs" | "sbc" | "sbcs", target, a, b:
                put(target, self.arithmetic(mnemonic, get(a), get(b)))
            case "mul" | "umulh", target, left, right:
                put(target, self.multiply(get(left), get(right))[mnemonic == "umulh"])
            case "extr", target, high, low, bits:
                put(target, self.shift(get(low), get(high), immediate(bits, range(1, 64))))
            case "csel", target, if_borrow, otherwise, "cc":
                put(target, self.select(self.flag("borrow"), get(if_borrow), get(otherwise)))
            case "mov", target, value:
                put(target, immediate(value, range(1 << 16)))
            case "ADDRESS", target, label if target != "xzr":
                put(target, self.table(label))
            case "ROUTINE_EXIT", _:
                self.is_leaving = True
            case ("ret",):
                self.finish(get("x30"))
            case _:
                self.execute_transfer(mnemonic, operands)

    def execute_transfer(self, mnemonic: str, operands: Sequence[str]) -> None:
        """Loads and stores. Only the stack pointer may be written back."""
        get, put = self.get, self.put
        match mnemonic, *operands:
            case "ldr", target, source:
                put(target, get(self.address(source)))
            case "str", source, target:
                put(self.address(target), get(source))
            case "ldp", first, second, source if first != second:
                start = self.address(source, _TWO_WORD_OFFSETS)
                put(first, get(start))
                put(second, get(start.plus(8)))
            case "ldp", first, second, "[sp]", "#16":
                self.execute_transfer("ldp", (first, second, "[sp]"))
                put("sp", self.pointer("sp").plus(16))
            case "stp", first, second, "[sp, #-16]!":
                put("sp", self.pointer("sp").plus(-16))
                self.execute_transfer("stp", (first, second, "[sp]"))
            case "stp", first, second, target:
                start = self.address(target, _TWO_WORD_OFFSETS)
                put(start, get(first))
                put(start.plus(8), get(second))
            case _:
                raise CheckError("this instruction is not modelled")

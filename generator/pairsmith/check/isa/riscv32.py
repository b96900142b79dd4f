"""What RV32IM instructions do, under the ILP32 calling convention."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pairsmith.check.isa import machine
from pairsmith.check.isa.machine import Address, Content, Data, Location, Mask, constant
from pairsmith.errors import CheckError

_CALLEE_SAVED = tuple(f"s{number}" for number in range(12))
# Without gp and tp, which interrupts may read, and the return address ra.
_REGISTERS = frozenset([*_CALLEE_SAVED, *(f"a{i}" for i in range(8)), *(f"t{i}" for i in range(7))])
# Operands are a register (r), sp (s), zero (z), an immediate (i), memory (m), or other text (t).
_FORMS = {
    "add sub sltu mul mulhu and or": "rrr",
    "addi": "rri rsi ssi",
    "slli srli": "rri",
    "mv neg": "rr",
    "li": "ri",
    "lla": "rt",
    "lw": "rm",
    "sw": "rm zm",
    "bne": "rrt rzt",
    "ret": "",
}
_TWELVE_BITS = range(-2048, 2048)


@lru_cache(maxsize=1024)
def _memory(operand: str) -> tuple[str, int]:
    match = re.fullmatch(r"([^(]+)\((\w+)\)", operand)
    if not match or match[2] not in (*_REGISTERS, "sp"):
        raise CheckError(f"the operand {operand} is not modelled")
    # Only a hint may name a word that no instruction can reach.
    return match[2], constant(match[1], range(-2048, 4096))


class RiscV32(machine.Machine):
    """There are no flags. A sum has carried if it is below one of its terms, which SLTU tests."""

    word = 32
    stack_pointer = "sp"
    stack_alignment = 4
    arguments = tuple(f"a{number}" for number in range(8))
    callee_saved = _CALLEE_SAVED
    return_address = "ra"
    forms = machine.operand_forms(_FORMS)
    register_name = re.compile(r"f?[astx]\d+|[fv]\d+|zero|ra|[fgst]p")
    data_directive = ".word"
    entries = ("#define ROUTINE_ENTRY(name) auipc zero, 0",)  # a landing pad

    @staticmethod
    def operand_kind(operand: str) -> str:
        if operand in _REGISTERS or operand in ("sp", "zero"):
            return {"sp": "s", "zero": "z"}.get(operand, "r")
        return "m" if "(" in operand else "i" if re.fullmatch(r"-?\d+|0x\w+", operand) else "t"

    def location(self, operand: str) -> Location:
        if operand in _REGISTERS:
            return operand
        base, offset = _memory(operand)
        return self.pointer(base).plus(offset)

    def reachable(self, operand: str) -> Location:
        if _memory(operand)[1] not in _TWELVE_BITS:
            raise CheckError("the offset has no encoding")
        return self.location(operand)

    def get(self, place: Location) -> Content:
        return 0 if place == "zero" else super().get(place)

    def is_below(self, left: Content, right: Content) -> Data:
        carry = self.carry_of(left, right)
        return self.subtract(left, right)[1] if carry is None else carry

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        get, put = self.get, self.put
        match mnemonic, *operands:
            case "add", target, left, right:
                put(target, self.add(get(left), get(right))[0])
            case "sltu", target, left, right:
                put(target, self.is_below(get(left), get(right)))
            case "sub", target, left, right:
                put(target, self.subtract(get(left), get(right))[0])
            case "mul" | "mulhu", target, left, right:
                put(target, self.multiply(get(left), get(right))[mnemonic == "mulhu"])
            case "lw", target, source:
                put(target, get(self.reachable(source)))
            case "sw", source, target:
                put(self.reachable(target), get(source))
            case "addi", target, source, distance:
                put(target, self.moved(get(source), constant(distance, _TWELVE_BITS)))
            case "slli", target, source, bits:
                put(target, self.shift(0, get(source), 32 - constant(bits, range(1, 32))))
            case "srli", target, source, bits:
                put(target, self.shift(get(source), 0, constant(bits, range(1, 32))))
            case "or", target, left, right:
                put(target, self.disjoint_or(get(left), get(right)))
            case "and", target, word, mask:
                put(target, self.masked(get(word), get(mask)))
            case "neg", target, flag:
                # A selection refuses a flag that may exceed 1.
                put(target, Mask("a mask", self.data(get(flag))))
            case "mv", target, source:
                put(target, get(source))
            case "li", target, value:
                put(target, constant(value, range(1 << 32)))
            case "lla", target, label:
                put(target, self.table(label))
            case "bne", left, right, "1b":
                self.jump = "1b" if self.differ(get(left), get(right)) else None
            case ("ret",):
                self.finish(get("ra"))
            case _:
                raise CheckError("this instruction is not modelled")

    def moved(self, start: Content, distance: int) -> Content:
        if isinstance(start, Address):
            return start.plus(distance)
        if not isinstance(start, int):
            raise CheckError("only a pointer or a counter may have a constant added")
        return (start + distance) & self.ones

    @staticmethod
    def differ(left: Content, right: Content) -> bool:
        match left, right:
            case int(), int():
                return left != right
            case Address(region, offset), Address(other, end) if region == other:
                return offset != end
        raise CheckError("the branch may depend on data")

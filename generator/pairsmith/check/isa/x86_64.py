"""What x86-64 instructions do, in AT&T syntax and under the System V calling convention."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pairsmith.check.isa import machine
from pairsmith.check.isa.machine import (
    NUMBER,
    STACK,
    UNDEFINED,
    Address,
    Content,
    Location,
    SavedCarry,
)
from pairsmith.errors import CheckError

_NAMES = [(f"%r{x}x", f"%e{x}x", f"%{x}l") for x in "abcd"]
_NAMES += [(f"%r{x}", f"%e{x}", f"%{x}l") for x in ("si", "di", "bp", "sp")]
_NAMES += [(f"%r{n}", f"%r{n}d", f"%r{n}b") for n in range(8, 16)]
_FULL, _LONG, _BYTE = ({names[i]: names[0] for names in _NAMES} for i in range(3))
# Operands are a register of 64, 32 or 8 bits (r, l, b), an immediate (i) or memory (m).
_FORMS = {
    "movq addq adcq subq sbbq": "rr mr ir rm im",
    "adcxq adoxq cmovcq": "rr mr",
    "imulq": "rr mr ir",
    "mulxq": "rrr mrr",
    "notq": "r m",
    "shrq": "ir im",
    "shrdq": "irr irm",
    "xorl": "ll",
    "movl": "il",
    "setc": "b m",
    "addb": "ib im",
    "pushq": "r m i",
    "popq": "r",
    "ret": "",
}
_ENTRIES = (
    "#define LANDING_PAD endbr64",
    "#define ROUTINE_ENTRY(name) LANDING_PAD",
    # A test of dispatch.c's flag, and a jump to the kernel in C.
    "#define ROUTINE_ENTRY(name) LANDING_PAD; "
    "testb $2, SYMBOL(kernel_choice)(%rip); jz SYMBOL(name##_in_c)",
    # A call of the routine, for a caller that follows Microsoft's convention.
    "#define FROM_WINDOWS(name) pushq %rdi; PUSHED(%rdi); pushq %rsi; PUSHED(%rsi); PROLOGUE_END; "
    "movq %rcx, %rdi; movq %rdx, %rsi; movq %r8, %rdx; movq %r9, %rcx; "
    "movq 56(%rsp), %r8; movq 64(%rsp), %r9; "
    "call SYMBOL(name##_system_v); nop; popq %rsi; popq %rdi; ret; .seh_endproc; "
    ".p2align 4; .seh_proc SYMBOL(name##_system_v); SYMBOL(name##_system_v):",
)


@lru_cache(maxsize=1024)
def _memory(operand: str) -> tuple[str | None, int, str]:
    """The label, the displacement and the base register."""
    if match := re.fullmatch(rf"([A-Za-z_]\w*)(?:\+({NUMBER}))?\(%rip\)", operand):
        return match[1], _displacement(match[2]), ""
    if (match := re.fullmatch(rf"({NUMBER})?\((%\w+)\)", operand)) and match[2] in _FULL:
        return None, _displacement(match[1]), match[2]
    raise CheckError(f"the operand {operand} is not modelled")


def _displacement(text: str | None) -> int:
    if not -(1 << 31) <= (value := int(text or "0", 0)) < 1 << 31:
        raise CheckError(f"the displacement {text} does not fit 32 bits")
    return value


def _immediate(operand: str, least: int = -(1 << 31), limit: int = 1 << 31) -> int:
    if not re.fullmatch(rf"\${NUMBER}", operand) or not least <= int(operand[1:], 0) < limit:
        raise CheckError(f"{operand} is not a constant that this instruction takes")
    return int(operand[1:], 0)


class X86(machine.Machine):
    """The instructions that kernels use, and no others.

    Of the flags, only CF and OF are followed, and OF only as the carry of adox.
    """

    word = 64
    stack_pointer = "%rsp"
    arguments = ("%rdi", "%rsi", "%rdx", "%rcx", "%r8", "%r9")
    callee_saved = ("%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15")
    return_address = Address(STACK, 0)
    forms = machine.operand_forms(_FORMS)
    register_name = re.compile("%.*")
    data_directive = ".quad"
    entries = _ENTRIES

    @staticmethod
    def operand_kind(operand: str) -> str:
        for kind, names in ("r", _FULL), ("l", _LONG), ("b", _BYTE):
            if operand in names:
                return kind
        return "i" if operand.startswith("$") else "m"

    def location(self, operand: str) -> Location:
        if operand in _FULL:
            return operand
        label, displacement, base = _memory(operand)
        if label is None:
            return self.pointer(base).plus(displacement)
        # Further out, the distance from %rip may not fit.
        if not 0 <= displacement < self.size * len(self.tables.get(label, ())):
            raise CheckError(f"{operand} is not within a table")
        return Address(label, displacement)

    def load(self, operand: str) -> Content:
        if operand.startswith("$"):
            return _immediate(operand) & self.ones
        return self.get(self.location(operand))

    def store(self, operand: str, content: Content) -> None:
        self.put(self.location(operand), content)

    def set_flags(self, carry: Content = UNDEFINED, overflow: Content = UNDEFINED) -> None:
        self.state["CF"], self.state["OF"] = carry, overflow

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        load, store = self.load, self.store
        match mnemonic, *operands:
            case "movq", source, target:
                store(target, load(source))
            case "mulxq", source, low, high:
                product = self.multiply(self.get("%rdx"), load(source))
                store(low, product[0])
                store(high, product[1])
            case "adcxq" | "adoxq", source, target:
                flag = "CF" if mnemonic == "adcxq" else "OF"
                total, self.state[flag] = self.add(load(target), load(source), self.get(flag))
                store(target, total)
            case "addq" | "subq", source, target if isinstance(start := load(target), Address):
                store(target, start.plus(_immediate(source) * (1 if mnemonic == "addq" else -1)))
                self.set_flags()
            case "addq" | "adcq" | "subq" | "sbbq", source, target:
                operation = self.add if mnemonic in ("addq", "adcq") else self.subtract
                carry = self.get("CF") if mnemonic in ("adcq", "sbbq") else 0
                total, carry = operation(load(target), load(source), carry)
                store(target, total)
                self.set_flags(carry)
            case "cmovcq", source, target:
                store(target, self.select(self.get("CF"), load(source), load(target)))
            case "imulq", source, target:
                store(target, self.multiply(load(target), load(source))[0])
                self.set_flags()
            case "notq", target:
                store(target, self.subtract(self.ones, load(target))[0])
            case "shrq", bits, target:
                store(target, self.shift(load(target), 0, _immediate(bits, 1, 64)))
                self.set_flags()
            case "shrdq", bits, high, target:
                store(target, self.shift(load(target), load(high), _immediate(bits, 1, 64)))
                self.set_flags()
            case _:
                self.execute_housekeeping(mnemonic, operands)

    def execute_housekeeping(self, mnemonic: str, operands: Sequence[str]) -> None:
        """Constants, saved carries and the stack."""
        match mnemonic, *operands:
            case "xorl", source, target if source == target:
                self.put(_LONG[target], 0)
                self.set_flags(0, 0)
            case "movl", source, target:
                self.put(_LONG[target], _immediate(source, 0, 1 << 32))
            case "setc", target:
                self.put(self.byte(target), SavedCarry("a saved carry", self.data(self.get("CF"))))
            case "addb", "$-1", target:
                match self.get(self.byte(target)):
                    case SavedCarry(_, int() | str() as carry):
                        self.put(self.byte(target), UNDEFINED)
                        self.set_flags(carry)
                    case _:
                        raise CheckError(f"{target} holds no saved carry")
            case "pushq", source:
                content, top = self.load(source), self.pointer("%rsp").plus(-8)
                self.put("%rsp", top)
                self.put(top, content)
            case "popq", target:
                content = self.get(top := self.pointer("%rsp"))
                self.put("%rsp", top.plus(8))
                self.put(target, content)
            case ("ret",):
                self.finish(self.get(self.pointer("%rsp")))
            case _:
                raise CheckError("this instruction is not modelled")

    def byte(self, operand: str) -> Location:
        """The word whose lowest byte this is."""
        return _BYTE.get(operand) or self.location(operand)

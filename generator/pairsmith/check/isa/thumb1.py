"""What the Thumb instructions of Armv6-M do. Most name only r0 to r7, and all sums set flags."""

import re
from collections.abc import Sequence

from pairsmith.check.isa import machine
from pairsmith.check.isa.arm import immediate
from pairsmith.check.isa.machine import UNDEFINED, Address, Mask
from pairsmith.check.isa.thumb2 import Thumb2
from pairsmith.errors import CheckError

# The letters are those of Thumb-2, but r, w and l admit only low registers. In a list with a
# capital, the last is lr or pc.
_FORMS = {
    "mov uxth ands orrs muls adcs sbcs": "rr",
    "movs": "ri",
    "adds subs": "rr ri",
    "lsls lsrs": "rri",
    "add": "rsi si",
    "sub": "si",
    "ldr str": "rm",
    "ldm stm": "wl",
    "push pop": "l L",
    "beq b bl": "t",
    "ADDRESS": "rt",
}
_KINDS = {
    "r": re.compile("r[0-7]"),
    "s": re.compile("sp"),
    "w": re.compile("r[0-7]!"),
    "m": re.compile(r"\[(?:r[0-7]|sp)\b.*"),
    "l": re.compile(r"\{r[0-7](?:, r[0-7])*\}"),
    "L": re.compile(r"\{(?:r[0-7], )*(?:lr|pc)\}"),
    "i": re.compile("#.*"),
}
_SHIFTED = "lsls reg, reg, 8; adds reg, :{}:label"


class Thumb1(Thumb2):
    forms = machine.operand_forms(_FORMS)
    entries = (
        "#define ADDRESS(reg, label) movw reg, :lower16:label; movt reg, :upper16:label",
        "#define ADDRESS(reg, label) ldr reg, 8f; b 9f; .p2align 2; 8: .word label; 9:",
        "#define ADDRESS(reg, label) movs reg, :upper8_15:label; "
        + "; ".join(map(_SHIFTED.format, ("upper0_7", "lower8_15", "lower0_7"))),
    )

    @staticmethod
    def operand_kind(operand: str) -> str:
        return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(operand)), "t")

    def offsets(self, address: str) -> range:
        return range(0, 1024 if address.startswith("[sp") else 128, 4)

    def execute(self, mnemonic: str, operands: Sequence[str]) -> None:
        load, store = self.load, self.store
        match mnemonic, *operands:
            case "ADDRESS", target, label:
                store(target, self.table(label))
                self.forget_flags()
            case "adds" | "subs", target, distance if isinstance(load(target), Address):
                step = immediate(distance, range(256)) * (1 if mnemonic == "adds" else -1)
                store(target, self.pointer(target).plus(step))
                self.forget_flags()
            case "sbcs", target, source if target == source:
                store(target, Mask("a mask", self.data(self.flag("borrow"))))
                self.forget_flags()
            case "adds" | "adcs" | "subs" | "sbcs", target, source:
                super().execute(mnemonic, (target, target, source))
            case "add" | "sub", "sp", distance:
                immediate(distance, range(0, 512, 4))
                super().execute(mnemonic, ("sp", "sp", distance))
            case "add", _, _, distance:
                immediate(distance, range(0, 1024, 4))
                super().execute(mnemonic, operands)
            case "lsls", target, source, bits:
                store(target, self.shift(0, load(source), 32 - immediate(bits, range(1, 32))))
                self.forget_flags()
            case "lsrs", target, source, bits:
                store(target, self.shift(load(source), 0, immediate(bits, range(1, 32))))
                self.forget_flags()
            case "uxth", target, source:
                store(target, self.low_bits(load(source), 16))
            case "muls", target, source:
                store(target, self.multiply(load(target), load(source))[0])
                self.set_zero(UNDEFINED)
            case "ands", target, mask:
                store(target, self.masked(load(target), load(mask)))
                self.set_zero(UNDEFINED)
            case "orrs", target, source:
                store(target, self.disjoint_or(load(target), load(source)))
                self.set_zero(UNDEFINED)
            case "beq", "2f":
                self.jump = "2f" if self.is_zero() else None
            case "b" | "bl", "1b":
                self.jump = "1b"
                if mnemonic == "bl":
                    store("lr", UNDEFINED)
            case "push" | "pop", listed if ("pc" if mnemonic == "push" else "lr") in listed:
                raise CheckError("this list has no encoding")
            case _:
                super().execute(mnemonic, operands)

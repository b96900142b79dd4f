"""What Arm's instruction sets share: one flag for carries and borrows, and their syntax."""

from pairsmith.check.isa.machine import UNDEFINED, Content, Data, Machine, constant
from pairsmith.errors import CheckError


def immediate(operand: str, allowed: range) -> int:
    if not operand.startswith("#"):
        raise CheckError(f"{operand} is not a constant that this instruction takes")
    return constant(operand[1:], allowed)


class Arm(Machine):
    """The flag C is kept as "carry" or as its complement, "borrow"."""

    def flag(self, name: str) -> Content:
        """The carry or the borrow, either of which may have to be derived from the other."""
        if name in self.state:
            return self.state[name]
        return self.subtract(1, self.get("carry" if name == "borrow" else "borrow"))[0]

    def forget_flags(self) -> None:
        self.state.pop("borrow", None)
        self.state["carry"] = self.state["Z"] = UNDEFINED

    def arithmetic(self, mnemonic: str, left: Content, right: Content) -> Data:
        """ADD, ADC, SUB or SBC. With an S at its end, it sets the flag."""
        adding = mnemonic.startswith("ad")
        name, operation = ("carry", self.add) if adding else ("borrow", self.subtract)
        total, outgoing = operation(left, right, self.flag(name) if mnemonic[2] == "c" else 0)
        if mnemonic.endswith("s"):
            self.state[name] = outgoing
            self.state.pop("borrow" if adding else "carry", None)
        return total

"""Builds a program one operation at a time, and never computes the same power twice.

Frobenius maps and inverses are postponed: a value is known up to both, and they are applied only
where a product needs its two factors in one frame: with the same map and sign still to be applied.
"""

from dataclasses import dataclass
from functools import cached_property

from pairsmith.ir.exponent import Argument, Instruction, Opcode, Program, exponents
from pairsmith.plan.exponent.budget import Budget
from pairsmith.plan.prices import GroupPrices

# None stands for the neutral element.
Item = Argument | None


@dataclass(frozen=True)
class ExponentRing:
    """The integers modulo `modulus`, in which Frobenius is `root`, with root^period = 1."""

    root: int
    modulus: int
    period: int

    @cached_property
    def roots(self) -> tuple[int, ...]:
        """The powers of the root that differ by more than a sign."""
        half = self.period // 2
        folds = self.period % 2 == 0 and pow(self.root, half, self.modulus) == self.modulus - 1
        return tuple(pow(self.root, i, self.modulus) for i in range(half if folds else self.period))

    def exponent_of(self, program: Program) -> int:
        """What the program raises its input to, found by running it."""
        return int(program.run(1, exponents(self.root, self.modulus)) % self.modulus)

    def apply_map(self, argument: Argument, power: int, negate: bool = False) -> Argument:
        """The argument times +-root^power."""
        wraps, frobenius = divmod((argument.frobenius + power) % self.period, len(self.roots))
        return Argument(argument.slot, frobenius, argument.negative ^ negate ^ bool(wraps))


class Builder:
    """A program in the making. Each method returns an argument that holds the power asked for."""

    def __init__(self, ring: ExponentRing, prices: GroupPrices, budget: Budget) -> None:
        self.ring = ring
        self.prices = prices
        self.budget = budget
        self._long_powers: set[int] = set()
        self._steps: list[Instruction] = []
        self._exponents: list[int] = []
        self._known: dict[int, Item] = {0: None}
        self._inverses: dict[int, int] = {}
        self.base = self._remember(1)

    def exponent(self, argument: Argument) -> int:
        value = self._exponents[argument.slot] * self.ring.roots[argument.frobenius]
        return (-value if argument.negative else value) % self.ring.modulus

    def has(self, exponent: int) -> bool:
        """Whether this power is at hand, up to a Frobenius map and an inverse."""
        return exponent % self.ring.modulus in self._known

    def get(self, exponent: int) -> Item:
        return self._known[exponent % self.ring.modulus]

    def _remember(self, exponent: int) -> Argument:
        """Note the power that the next slot holds, and all its images."""
        slot, modulus = len(self._exponents), self.ring.modulus
        self._exponents.append(value := exponent % modulus)
        for power in range(len(self.ring.roots)):
            self._known.setdefault(value, Argument(slot, power))
            self._known.setdefault(modulus - value, Argument(slot, power, True))
            # The root is far shorter than its powers, so this is the cheap way to them.
            value = value * self.ring.root % modulus
        return Argument(slot)

    def _emit(self, step: Instruction, exponent: int, frame: Argument) -> Item:
        """The step's value, of this exponent, with the map and sign of `frame`."""
        if not self.has(exponent):
            self.budget.spend()
            self._steps.append(step)
            self._remember(exponent)
        value = self.get(exponent)
        return value and self.ring.apply_map(value, frame.frobenius, frame.negative)

    def _read(self, argument: Argument) -> Argument:
        """The argument as an instruction reads it, with a dear inverse made once and kept."""
        if not (argument.negative and not self.prices.has_cheap_inverse):
            return argument
        if argument.slot not in self._inverses:
            self._steps.append(Instruction(Opcode.INVERT, (Argument(argument.slot),)))
            self._inverses[argument.slot] = len(self._exponents)
            self._exponents.append(-self._exponents[argument.slot])
        return Argument(self._inverses[argument.slot], argument.frobenius)

    def multiply(self, a: Item, b: Item) -> Item:
        if a is None or b is None:
            return a or b
        if self.has(total := self.exponent(a) + self.exponent(b)):
            return self.get(total)
        if a == b:
            return self.square(a, 1)

        def price(argument: Argument) -> float:
            return self.prices.frobenius(argument.frobenius) if argument.frobenius else 0

        def relative(pair: tuple[Argument, Argument]) -> Argument:
            """The second factor in the frame of the first."""
            return self.ring.apply_map(pair[1], -pair[0].frobenius, pair[0].negative)

        def preference(pair: tuple[Argument, Argument]) -> tuple[bool, float, int]:
            moved = relative(pair)
            inverts = not self.prices.has_cheap_inverse and moved.negative
            # The frame's own map may have to be applied in the end; an old value may recur.
            later = price(pair[0]) / 2 + (self.prices.multiply / 1000 if pair[0].negative else 0)
            return inverts and moved.slot not in self._inverses, price(moved) + later, moved.slot

        pair = min((a, b), (b, a), key=preference)
        plain, moved = Argument(pair[0].slot), relative(pair)
        exponent = self.exponent(plain) + self.exponent(moved)
        return self._emit(
            Instruction(Opcode.MULTIPLY, (plain, self._read(moved))), exponent, pair[0]
        )

    def square(self, a: Item, times: int) -> Item:
        if a is None or not times:
            return a
        step = Instruction(Opcode.SQUARE, (Argument(a.slot),), times)
        return self._emit(step, self._exponents[a.slot] << times, a)

    def power(self, a: Argument, exponent: int) -> Item:
        step = Instruction(Opcode.POWER, (Argument(a.slot),), abs(exponent))
        # The search for a chain is charged once, by its length.
        if step.amount not in self._long_powers:
            self._long_powers.add(step.amount)
            self.budget.spend(exponent.bit_length())
        frame = self.ring.apply_map(a, 0, exponent < 0)
        return self._emit(step, self._exponents[a.slot] * abs(exponent), frame)

    def finish(self, result: Argument) -> Program:
        result = self._read(result)
        return Program(tuple(self._steps), result).scheduled()

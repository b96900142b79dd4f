"""Builds a program one operation at a time, and never computes the same power twice.

Frobenius maps and inverses are postponed: a value is known up to both, and they are applied only
where a product needs its two operands in one frame.
"""

from dataclasses import dataclass
from functools import cached_property

from pairsmith.plan.exponent.budget import Budget
from pairsmith.plan.exponent.power import plan_power
from pairsmith.plan.exponent.program import (
    Instruction,
    Inverse,
    Operand,
    Power,
    Product,
    Program,
    Squares,
    exponents,
)
from pairsmith.plan.prices import GroupPrices

# None stands for the neutral element.
Item = Operand | None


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

    def apply_map(self, operand: Operand, power: int, negate: bool = False) -> Operand:
        """The operand times +-root^power."""
        wraps, frobenius = divmod((operand.frobenius + power) % self.period, len(self.roots))
        return Operand(operand.slot, frobenius, operand.negative ^ negate ^ bool(wraps))


def time_price(program: Program, prices: GroupPrices) -> float:
    """What it costs to run the program."""
    inverse = prices.multiply if prices.invert is None else prices.invert
    total = sum(
        (prices.frobenius(o.frobenius) if o.frobenius else 0) + o.negative * inverse
        for o in program.operands
    )
    for step in program.steps:
        match step:
            case Product():
                total += prices.multiply
            case Squares(_, times):
                total += times * prices.square
            case Inverse():
                total += inverse
            case Power(_, exponent):
                total += plan_power(exponent, prices).price(prices)
    return total


def program_price(program: Program, prices: GroupPrices) -> float:
    """What it costs in time, stack and code together."""
    room = prices.live_value * program.live_values + prices.routine * len(program.powers)
    return time_price(program, prices) + room


class Builder:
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

    def exponent(self, operand: Operand) -> int:
        value = self._exponents[operand.slot] * self.ring.roots[operand.frobenius]
        return (-value if operand.negative else value) % self.ring.modulus

    def has(self, exponent: int) -> bool:
        return exponent % self.ring.modulus in self._known

    def get(self, exponent: int) -> Item:
        return self._known[exponent % self.ring.modulus]

    def _remember(self, exponent: int) -> Operand:
        slot, modulus = len(self._exponents), self.ring.modulus
        self._exponents.append(value := exponent % modulus)
        for power in range(len(self.ring.roots)):
            self._known.setdefault(value, Operand(slot, power))
            self._known.setdefault(modulus - value, Operand(slot, power, True))
            # The root is far shorter than its powers, so this is the cheap way to them.
            value = value * self.ring.root % modulus
        return Operand(slot)

    def _emit(self, step: Instruction, exponent: int, frame: Operand) -> Item:
        """The step's value, of this exponent, turned as `frame` is."""
        if not self.has(exponent):
            self.budget.spend()
            self._steps.append(step)
            self._remember(exponent)
        value = self.get(exponent)
        return value and self.ring.apply_map(value, frame.frobenius, frame.negative)

    def _read(self, operand: Operand) -> Operand:
        """The operand as an instruction reads it, with a dear inverse made once and kept."""
        if not (operand.negative and not self.prices.has_cheap_inverse):
            return operand
        if operand.slot not in self._inverses:
            self._steps.append(Inverse((Operand(operand.slot),)))
            self._inverses[operand.slot] = len(self._exponents)
            self._exponents.append(-self._exponents[operand.slot])
        return Operand(self._inverses[operand.slot], operand.frobenius)

    def multiply(self, a: Item, b: Item) -> Item:
        if a is None or b is None:
            return a or b
        if self.has(total := self.exponent(a) + self.exponent(b)):
            return self.get(total)
        if a == b:
            return self.square(a, 1)

        def price(operand: Operand) -> float:
            return self.prices.frobenius(operand.frobenius) if operand.frobenius else 0

        def relative(pair: tuple[Operand, Operand]) -> Operand:
            return self.ring.apply_map(pair[1], -pair[0].frobenius, pair[0].negative)

        def burden(pair: tuple[Operand, Operand]) -> tuple[bool, float, int]:
            moved = relative(pair)
            inverts = not self.prices.has_cheap_inverse and moved.negative
            # The frame's own map may have to be applied in the end; an old value may recur.
            later = price(pair[0]) / 2 + pair[0].negative * self.prices.multiply / 1000
            return inverts and moved.slot not in self._inverses, price(moved) + later, moved.slot

        pair = min((a, b), (b, a), key=burden)
        still, moved = Operand(pair[0].slot), relative(pair)
        exponent = self.exponent(still) + self.exponent(moved)
        return self._emit(Product((still, self._read(moved))), exponent, pair[0])

    def square(self, a: Item, times: int) -> Item:
        if a is None or not times:
            return a
        return self._emit(Squares((Operand(a.slot),), times), self._exponents[a.slot] << times, a)

    def power(self, a: Operand, exponent: int) -> Item:
        step = Power((Operand(a.slot),), abs(exponent))
        if step.exponent not in self._long_powers:
            self._long_powers.add(step.exponent)
            self.budget.spend(exponent.bit_length())
        frame = self.ring.apply_map(a, 0, exponent < 0)
        return self._emit(step, self._exponents[a.slot] * abs(exponent), frame)

    def finish(self, result: Operand) -> Program:
        result = self._read(result)
        return Program(tuple(self._steps), result).scheduled()

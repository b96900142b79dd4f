"""Addition chains for fixed exponents: the program, its check and its listing.

A chain first builds a table of small powers, then walks the exponent from the top: square some
number of times, multiply by a table entry. Powers go by their exponents, so the base is 1, and a
negative number stands for the inverse of that power. `plan.chain_search` finds a chain.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pairsmith.algebra.digits import show_integer
from pairsmith.errors import CheckError

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    """A table entry: the power `left`, squared `shift` times, times the power `right` if any."""

    left: int
    shift: int
    right: int

    @property
    def value(self) -> int:
        return (self.left << self.shift) + self.right


@dataclass(frozen=True)
class Step:
    """Square the accumulator `shift` times, then multiply by the power `digit` if any."""

    shift: int
    digit: int


@dataclass(frozen=True)
class Operations(Generic[T]):
    """A group to run a chain in. `keep` is told the name of each table entry."""

    multiply: Callable[[T, T], T]
    square_times: Callable[[T, int], T]
    invert: Callable[[T], T]
    keep: Callable[[T, str], T] = lambda value, _name: value


@dataclass(frozen=True)
class Notation:
    """The words of a listing."""

    base: str = "f"
    square: str = "sqr"
    multiply: str = "mul"
    sign: str = "*"
    invert: str = "inv"


POWERS = Notation()
MULTIPLES = Notation(base="P", square="dbl", multiply="add", sign="+", invert="neg")
_EXPONENTS: Operations[int] = Operations(lambda a, b: a + b, lambda a, n: a << n, lambda a: -a)


@dataclass(frozen=True)
class Chain:
    """A program that raises to `exponent`. It is run on exponents when it is made."""

    exponent: int
    table: tuple[Entry, ...]
    start: int
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        try:
            reached = self.run(1, _EXPONENTS)
        except KeyError as missing:
            raise CheckError(f"a chain uses the power {missing} before making it") from None
        if reached != self.exponent:
            raise CheckError(f"the chain for {self.exponent:#x} reaches {reached:#x}")

    def run(self, base: T, group: Operations[T], name: str = "f") -> T:
        """Return base^exponent. An inverse is taken where it is used, so as not to be stored."""
        powers = {1: base}

        def advance(value: T, shift: int, digit: int) -> T:
            if shift:
                value = group.square_times(value, shift)
            if digit:
                factor = powers[abs(digit)]
                value = group.multiply(value, factor if digit > 0 else group.invert(factor))
            return value

        for entry in self.table:
            power = advance(powers[entry.left], entry.shift, entry.right)
            powers[entry.value] = group.keep(power, power_name(name, entry.value))
        result = powers[self.start]
        for step in self.steps:
            result = advance(result, step.shift, step.digit)
        return result if self.exponent > 0 else group.invert(result)

    @property
    def _factors(self) -> list[int]:
        return [entry.right for entry in self.table] + [step.digit for step in self.steps]

    @property
    def squarings(self) -> int:
        return sum(entry.shift for entry in self.table) + sum(step.shift for step in self.steps)

    @property
    def products(self) -> int:
        return sum(1 for factor in self._factors if factor)

    @property
    def inversions(self) -> int:
        """How many different powers are inverted, the result included."""
        return len({factor for factor in self._factors if factor < 0}) + (self.exponent < 0)

    @property
    def digits(self) -> tuple[int, ...]:
        """The powers that the walk reads, the base among them if it does."""
        return tuple(sorted({self.start} | {abs(s.digit) for s in self.steps if s.digit}))

    def lines(self, notation: Notation = POWERS) -> list[str]:
        """One step on each line, unnumbered, so that a new exponent makes a small diff."""

        def term(source: str, shift: int, digit: int) -> str:
            text = f"{notation.square}({source}, {shift:2})" if shift else source
            factor = power_name(notation.base, abs(digit))
            factor = f"{notation.invert}({factor})" if digit < 0 else factor
            return f"{text} {notation.sign} {factor}" if digit else text

        lines = [
            f"{power_name(notation.base, entry.value)} = "
            + term(power_name(notation.base, entry.left), entry.shift, entry.right)
            for entry in self.table
        ]
        bit = sum(step.shift for step in self.steps)
        lines.append(f"{'acc = ' + power_name(notation.base, self.start):32} # bit {bit}")
        for step in self.steps:
            bit -= step.shift
            line = "acc = " + term("acc", step.shift, step.digit)
            lines.append(f"{line:32} # bit {bit}" if step.digit else line)
        lines.append("return acc" if self.exponent > 0 else f"return {notation.invert}(acc)")
        return lines

    def listing(self, title: str, symbol: str = "e", notation: Notation = POWERS) -> str:
        cost = f"{self.squarings} {notation.square}, {self.products} {notation.multiply}"
        if self.inversions:
            cost += f", {self.inversions} {notation.invert}"
        body = "".join(f"  {line}\n" for line in self.lines(notation))
        return f"chain {title}\n{symbol} = {show_integer(self.exponent)}\n{body}cost: {cost}\n"


def power_name(base: str, power: int) -> str:
    """f, f3, f255; in hexadecimal once the bit pattern says more than the number."""
    if power == 1:
        return base
    return f"{base}{power}" if power < 1024 else f"{base}_{power:#x}"

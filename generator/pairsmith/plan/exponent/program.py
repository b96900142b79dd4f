"""Straight-line programs in a group with a Frobenius map: their meaning, order and listing."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from pairsmith.ir.chain import POWERS, Notation, Operations

T = TypeVar("T")


@dataclass(frozen=True)
class Operand:
    """The value in `slot` to the power +-p^frobenius. Slot 0 is the input; step i fills i + 1."""

    slot: int
    frobenius: int = 0
    negative: bool = False


@dataclass(frozen=True)
class Product:
    operands: tuple[Operand, Operand]


@dataclass(frozen=True)
class Squares:
    operands: tuple[Operand]
    times: int


@dataclass(frozen=True)
class Inverse:
    """An inverse that is dear enough to keep. Cheap ones are taken where they are read."""

    operands: tuple[Operand]


@dataclass(frozen=True)
class Power:
    """A long, positive, fixed power, which has a chain and a function of its own."""

    operands: tuple[Operand]
    exponent: int


Instruction = Product | Squares | Inverse | Power


@dataclass(frozen=True)
class Group(Generic[T]):
    """What a program runs in."""

    basic: Operations[T]
    frobenius: Callable[[T, int], T]
    power: Callable[[T, int], T]


def exponents(root: Any, modulus: Any) -> Group[Any]:
    """The group in which a value is its exponent: integers or polynomials, with p as `root`."""
    return Group(
        Operations(lambda a, b: (a + b) % modulus, lambda a, n: a * 2**n % modulus, lambda a: -a),
        frobenius=lambda a, i: a * root**i % modulus,
        power=lambda a, n: a * n % modulus,
    )


@dataclass(frozen=True)
class Program:
    steps: tuple[Instruction, ...]
    result: Operand

    def run(self, base: T, group: Group[T]) -> T:
        values = [base]

        def read(operand: Operand) -> T:
            value = values[operand.slot]
            if operand.frobenius:
                value = group.frobenius(value, operand.frobenius)
            return group.basic.invert(value) if operand.negative else value

        for step in self.steps:
            operands = [read(operand) for operand in step.operands]
            match step:
                case Product():
                    values.append(group.basic.multiply(*operands))
                case Squares(_, times):
                    values.append(group.basic.square_times(operands[0], times))
                case Inverse():
                    values.append(group.basic.invert(*operands))
                case Power(_, exponent):
                    values.append(group.power(operands[0], exponent))
        return read(self.result)

    @property
    def powers(self) -> Counter[int]:
        """How often each long power is taken."""
        return Counter(step.exponent for step in self.steps if isinstance(step, Power))

    @property
    def operands(self) -> list[Operand]:
        return [self.result, *(operand for step in self.steps for operand in step.operands)]

    def _last_reads(self) -> dict[int, int]:
        reads = {operand.slot: i for i, step in enumerate(self.steps) for operand in step.operands}
        return reads | {self.result.slot: len(self.steps)}

    def registers(self) -> list[int]:
        """A register for each slot, reusing those whose values are dead."""
        last_reads = self._last_reads()
        assigned = [0]
        busy = {0}
        for i, step in enumerate(self.steps):
            busy -= {assigned[o.slot] for o in step.operands if last_reads[o.slot] == i}
            assigned.append(min(set(range(len(busy) + 1)) - busy))
            busy.add(assigned[-1])
        return assigned

    @property
    def live_values(self) -> int:
        return max(self.registers()) + 1

    def scheduled(self) -> "Program":
        """The same steps without dead ones, in an order that keeps few values alive."""
        slots = {0: 0}
        steps: list[Instruction] = []
        for slot in self._order():
            step = self.steps[slot - 1]
            operands = tuple(replace(o, slot=slots[o.slot]) for o in step.operands)
            steps.append(replace(step, operands=operands))  # type: ignore[arg-type]
            slots[slot] = len(steps)
        return Program(tuple(steps), replace(self.result, slot=slots[self.result.slot]))

    def _order(self) -> Iterator[int]:
        """As written, except that a step goes early if it is the last to read some value."""
        needs = {i: {o.slot for o in step.operands} for i, step in enumerate(self.steps, start=1)}
        readers: dict[int, set[int]] = {self.result.slot: {0}}
        for slot in reversed(needs):
            for source in needs[slot] if slot in readers else ():
                readers.setdefault(source, set()).add(slot)
        done = {0}
        for slot in sorted(readers):
            ready = [slot]
            while ready:
                current = ready.pop()
                if current in done:
                    continue
                done.add(current)
                yield current
                for source in sorted(needs[current] | {current}):
                    readers[source].discard(current)
                    ready.extend(
                        reader
                        for reader in sorted(readers[source] - {0})
                        if needs[reader] <= done
                        and any(readers[operand] == {reader} for operand in needs[reader])
                    )

    def lines(
        self, power_name: Callable[[int], str], notation: Notation = POWERS, frobenius: str = "frob"
    ) -> list[str]:
        """The program on registers t0, t1, ..., of which t0 holds the input."""
        registers = self.registers()

        def show(operand: Operand) -> str:
            text = f"t{registers[operand.slot]}"
            if operand.frobenius:
                text = f"{frobenius}({text}, {operand.frobenius})"
            return f"{notation.invert}({text})" if operand.negative else text

        lines = []
        for step, register in zip(self.steps, registers[1:], strict=True):
            operands = [show(operand) for operand in step.operands]
            match step:
                case Product():
                    text = f" {notation.sign} ".join(operands)
                case Squares(_, times):
                    text = f"{notation.square}({operands[0]}, {times})"
                case Inverse():
                    text = f"{notation.invert}({operands[0]})"
                case Power(_, exponent):
                    text = f"{power_name(exponent)}({operands[0]})"
            lines.append(f"t{register} = {text}")
        return [*lines, f"return {show(self.result)}"]

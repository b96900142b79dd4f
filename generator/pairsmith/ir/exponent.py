"""Straight-line programs that raise to a fixed power: their meaning, their order and their listing.

An addition chain is such a program, and so are the hard part of the final exponentiation, a
membership test and the clearing of a cofactor. The group is written multiplicatively and may have
a Frobenius map. On a curve, a square is a doubling and that map is an endomorphism.

A program runs in any group that is given as `Operations`: on exponents to be checked, and on traced
values to become C.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from pairsmith.algebra.digits import show_integer
from pairsmith.errors import CheckError

T = TypeVar("T")


class Opcode(Enum):
    MULTIPLY = auto()
    # `amount` squarings in a row.
    SQUARE = auto()
    # An inverse that is dear enough to keep. A cheap one is taken where it is read.
    INVERT = auto()
    # The long, positive power `amount`, which has a program and a function of its own.
    POWER = auto()
    # Karabina's squarings, of a full or a compressed value. Their result cannot be multiplied
    # until it is decompressed, and they all come before the first decompression.
    SQUARE_COMPRESSED = auto()
    DECOMPRESS = auto()


class Argument(NamedTuple):
    """The value in `slot` to the power +-p^frobenius. Slot 0 is the input; step i fills i + 1."""

    slot: int
    frobenius: int = 0
    negative: bool = False


class Instruction(NamedTuple):
    opcode: Opcode
    arguments: tuple[Argument, ...]
    amount: int = 0
    # A value that is kept for later is named after the input: the suffix "3" gives f3, for f^3.
    suffix: str = ""
    # In the walk of a chain, the bit of the exponent that this step reaches.
    bit: int | None = None


def _missing(*_arguments: object) -> NoReturn:
    raise CheckError("a program uses an operation that its group does not have")


@dataclass(frozen=True)
class Operations(Generic[T]):
    """A group to run a program in."""

    multiply: Callable[[T, T], T]
    square: Callable[[T, int], T]
    invert: Callable[[T], T]
    frobenius: Callable[[T, int], T] = _missing
    power: Callable[[T, int], T] = _missing
    square_compressed: Callable[[T, int], T] = _missing
    # It is given all the compressed values at once, and returns what decompresses any of them.
    decompressor: Callable[[list[T]], Callable[[T], T]] = _missing
    # It is told the suffix of each value that has one.
    keep: Callable[[T, str], T] = lambda value, _suffix: value


def exponents(root: Any = 1, modulus: Any = None) -> Operations[Any]:
    """The group in which a value is its exponent: integers or polynomials, with p as `root`."""

    def scaled(a: Any, factor: Any) -> Any:
        return a * factor % modulus if modulus else a * factor

    return Operations(
        multiply=lambda a, b: a + b,
        square=lambda a, times: scaled(a, 2**times),
        invert=lambda a: -a,
        frobenius=lambda a, power: scaled(a, root**power),
        power=scaled,
        square_compressed=lambda a, times: scaled(a, 2**times),
        decompressor=lambda _compressed: lambda a: a,
    )


@dataclass(frozen=True)
class Notation:
    """The words of a listing."""

    base: str = "f"
    square: str = "sqr"
    multiply: str = "mul"
    sign: str = "*"
    invert: str = "inv"
    frobenius: str = "frob"

    def show_counts(self, counts: Counter[Opcode]) -> str:
        """Such as "63 sqr, 5 mul, 1 inv"."""
        words = {
            Opcode.SQUARE_COMPRESSED: f"compressed {self.square}",
            Opcode.DECOMPRESS: "decompressed",
            Opcode.SQUARE: self.square,
            Opcode.MULTIPLY: self.multiply,
            Opcode.INVERT: self.invert,
        }
        return ", ".join(f"{counts[op]} {w}" for op, w in words.items() if counts[op]) or "none"


POWERS = Notation()
MULTIPLES = Notation(base="P", square="dbl", multiply="add", sign="+", invert="neg")


@dataclass(frozen=True)
class Program:
    steps: tuple[Instruction, ...]
    result: Argument

    def run(self, base: T, group: Operations[T]) -> T:
        """The power of `base` that the program computes."""
        values = [base]
        compressed: list[T] = []
        decompress = None

        def read(argument: Argument) -> T:
            value = values[argument.slot]
            if argument.frobenius:
                value = group.frobenius(value, argument.frobenius)
            return group.invert(value) if argument.negative else value

        for step in self.steps:
            first, *others = map(read, step.arguments)
            match step.opcode:
                case Opcode.MULTIPLY:
                    value = group.multiply(first, *others)
                case Opcode.SQUARE:
                    value = group.square(first, step.amount)
                case Opcode.INVERT:
                    value = group.invert(first)
                case Opcode.POWER:
                    value = group.power(first, step.amount)
                case Opcode.SQUARE_COMPRESSED:
                    compressed.append(value := group.square_compressed(first, step.amount))
                case Opcode.DECOMPRESS:
                    decompress = decompress or group.decompressor(compressed)
                    value = decompress(first)
            values.append(group.keep(value, step.suffix) if step.suffix else value)
        return read(self.result)

    @property
    def exponent(self) -> int:
        """What a program without Frobenius maps raises to."""
        return int(self.run(1, exponents()))

    def checked(self, exponent: int) -> Program:
        """The program itself, once it has been seen to raise to this power."""
        if (reached := self.exponent) != exponent:
            raise CheckError(f"the chain for {exponent:#x} reaches {reached:#x}")
        return self

    @cached_property
    def arguments(self) -> list[Argument]:
        """Every read of a value, the result included."""
        return [self.result, *(argument for step in self.steps for argument in step.arguments)]

    @cached_property
    def powers(self) -> Counter[int]:
        """How often each long power is taken."""
        return Counter(step.amount for step in self.steps if step.opcode is Opcode.POWER)

    @cached_property
    def counts(self) -> Counter[Opcode]:
        """How often each operation is done, without those inside long powers.

        An inverse that is read twice counts once, as lowering computes it once.
        """
        counts = Counter({Opcode.INVERT: len({a for a in self.arguments if a.negative})})
        for step in self.steps:
            is_run = step.opcode in (Opcode.SQUARE, Opcode.SQUARE_COMPRESSED)
            counts[step.opcode] += step.amount if is_run else 1
        return counts

    @cached_property
    def _last_reads(self) -> dict[int, int]:
        """For each slot that is read, the slot that its last reader fills."""
        steps = enumerate(self.steps, start=1)
        reads = {argument.slot: slot for slot, step in steps for argument in step.arguments}
        return reads | {self.result.slot: len(self.steps) + 1}

    @property
    def live_values(self) -> int:
        """The most values that are held at once, if a result may overwrite what it is made from."""
        ends = Counter(self._last_reads.values())
        live = most = 1
        for slot in range(1, len(self.steps) + 1):
            live += 1 - ends[slot]
            most = max(most, live)
        return most

    def scheduled(self) -> Program:
        """The same steps without dead ones, in an order that keeps few values alive."""
        slots = {0: 0}
        steps: list[Instruction] = []

        def moved(argument: Argument) -> Argument:
            return Argument(slots[argument.slot], argument.frobenius, argument.negative)

        for slot in self._order():
            step = self.steps[slot - 1]
            steps.append(step._replace(arguments=tuple(map(moved, step.arguments))))
            slots[slot] = len(steps)
        return Program(tuple(steps), moved(self.result))

    def _order(self) -> Iterator[int]:
        """As written, except that a step goes early if it is the last to read some value."""
        needs = {i: {a.slot for a in step.arguments} for i, step in enumerate(self.steps, start=1)}
        # The reader 0 stands for the caller.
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
        self, notation: Notation = POWERS, power_name: Callable[[int], str] = _missing
    ) -> list[str]:
        """The program on temporaries t0, t1, ..., such as `t0 = sqr(t0, 9) * f3  # bit 48`.

        Steps are not numbered, so that a new exponent makes a small diff.
        """
        texts, lines = [notation.base], []
        reads = Counter(argument.slot for argument in self.arguments)
        # For each temporary, the step that last reads the value which it holds.
        busy_until: dict[str, int] = {}

        def show(argument: Argument) -> str:
            text = texts[argument.slot]
            if argument.frobenius:
                text = f"{notation.frobenius}({text}, {argument.frobenius})"
            return f"{notation.invert}({text})" if argument.negative else text

        for slot, step in enumerate(self.steps, start=1):
            text = _step_text(step, list(map(show, step.arguments)), notation, power_name)
            last_read = self._last_reads.get(slot, slot)
            is_factor = step.opcode in (Opcode.SQUARE, Opcode.DECOMPRESS) and not step.suffix
            if is_factor and reads[slot] == 1 and last_read == slot + 1:
                texts.append(text)
                continue
            if step.suffix:
                name = notation.base + step.suffix
            else:
                name = next(t for i in count() if busy_until.get(t := f"t{i}", 0) <= slot)
                busy_until[name] = last_read
            texts.append(name)
            line = f"{name} = {text}"
            lines.append(line if step.bit is None else f"{line:32} # bit {step.bit}")
        return [*lines, f"return {show(self.result)}"]

    def listing(self, title: str, notation: Notation = POWERS) -> str:
        """The file of a program for one power."""
        body = "".join(f"  {line}\n" for line in self.lines(notation))
        cost = notation.show_counts(self.counts)
        return f"chain {title}\ne = {show_integer(self.exponent)}\n{body}cost: {cost}\n"


def _step_text(
    step: Instruction, arguments: list[str], notation: Notation, power_name: Callable[[int], str]
) -> str:
    match step.opcode:
        case Opcode.MULTIPLY:
            return f" {notation.sign} ".join(arguments)
        case Opcode.SQUARE:
            return f"{notation.square}({arguments[0]}, {step.amount:2})"
        case Opcode.SQUARE_COMPRESSED:
            return f"compressed_{notation.square}({arguments[0]}, {step.amount:2})"
        case Opcode.POWER:
            return f"{power_name(step.amount)}({arguments[0]})"
        case Opcode.INVERT:
            return f"{notation.invert}({arguments[0]})"
        case Opcode.DECOMPRESS:
            return f"decompress({arguments[0]})"

"""Kernels as contracts: short programs over multi-word integers in memory.

A kernel is a list of steps, and each step states its result and the ranges that it relies on.
A target turns the steps into words, and the checker proves the words against the steps.

Aliasing: a step's `out` may be the very slot of an input of the same length. It never overlaps
an input in any other way. A target may compute a slot times itself as a true squaring.
All bounds and limits are exclusive.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain, count
from typing import Any

from pairsmith.ir.names import operand_name


@dataclass(frozen=True)
class Modulus:
    """An odd prime in `word`-bit limbs, with the Montgomery radix R = 2^(word * limbs)."""

    value: int
    word: int

    @property
    def limbs(self) -> int:
        return -(-self.value.bit_length() // self.word)

    @property
    def radix(self) -> int:
        return 1 << (self.word * self.limbs)

    @property
    def montgomery_factor(self) -> int:
        """-1/p modulo the size of a word."""
        return pow(-self.value, -1, 1 << self.word)

    def words_below(self, bound: int) -> int:
        """The words that hold any value below `bound`, and no fewer than the modulus has."""
        return max(self.limbs, -(-(bound - 1).bit_length() // self.word))


class Role(Enum):
    OUTPUT = "output"
    INPUT = "input"
    SCRATCH = "scratch"


@dataclass(frozen=True)
class Buffer:
    """Integers of `words` little-endian words each, back to back in a C object of type `ctype`.

    `members` has each integer's path in that type, such as "c0.limbs".
    """

    name: str
    role: Role
    ctype: str
    words: int
    members: tuple[str, ...] = ("limbs",)

    def __hash__(self) -> int:
        """Writers and proofs look a buffer up for every word, and the name is nearly unique."""
        return hash(self.name)


@dataclass(frozen=True)
class Slot:
    """One integer of a buffer."""

    buffer: Buffer
    index: int = 0

    @property
    def words(self) -> int:
        return self.buffer.words


@dataclass(frozen=True)
class Operand:
    """A slot whose value the caller keeps below `bound`."""

    slot: Slot
    bound: int


@dataclass(frozen=True)
class Sum:
    """out = constant + sum(factor * term), wrapping at the size of out. Any inputs will do.

    Terms are as long as out. Factors are signed and below 2^16; the constant is not negative.
    """

    out: Slot
    terms: tuple[tuple[int, Slot], ...]
    constant: int = 0


@dataclass(frozen=True)
class Product:
    """out = left * right exactly, for any inputs. out has 2n words, or 2n + 1 with 0 on top."""

    out: Slot
    left: Slot
    right: Slot


@dataclass(frozen=True)
class ModularSum:
    """out = sum(factor * term) mod p, below `limit`. Factors are signed and below 2^16."""

    out: Slot
    terms: tuple[tuple[int, Operand], ...]
    limit: int


@dataclass(frozen=True)
class Reduction:
    """out = wide / R mod p, below `limit`. wide has 2n or 2n + 1 words, in two's complement.

    `offset` is a multiple of p that makes it not negative: wide + offset * R, wrapping at the
    size of wide, is below `wide.bound`, which is at most 2^24 * p * R.
    """

    out: Slot
    wide: Operand
    limit: int
    offset: int = 0


@dataclass(frozen=True)
class Montgomery:
    """out = left * right / R mod p, below `limit`."""

    out: Slot
    left: Operand
    right: Operand
    limit: int


# A limit is p, for a canonical result, or more, up to R: then corrections that it makes
# needless are left out.
Step = Sum | Product | ModularSum | Reduction | Montgomery


def inputs(step: Step) -> tuple[Slot, ...]:
    """The slots that a step reads, in order and with repeats."""
    match step:
        case Sum():
            return tuple(slot for _, slot in step.terms)
        case ModularSum():
            return tuple(term.slot for _, term in step.terms)
        case Product():
            return step.left, step.right
        case Reduction():
            return (step.wide.slot,)
        case Montgomery():
            return step.left.slot, step.right.slot


def slots(step: Step) -> tuple[Slot, ...]:
    """The step's output, then its inputs."""
    return (step.out, *inputs(step))


# A slot, what is added to it, and the exclusive bound on the sum.
Range = tuple[Slot, int, int]


def required_ranges(step: Step, radix: int) -> Iterator[Range]:
    """The preconditions of a step."""
    match step:
        case ModularSum():
            yield from ((term.slot, 0, term.bound) for _, term in step.terms)
        case Montgomery():
            yield from ((factor.slot, 0, factor.bound) for factor in (step.left, step.right))
        case Reduction():
            yield step.wide.slot, step.offset * radix, step.wide.bound


def with_slots(part: Any, new: Callable[[Slot], Slot]) -> Any:
    """A step, or a part of one, with each slot replaced, in the order of `slots`."""
    if isinstance(part, Slot):
        return new(part)
    if isinstance(part, tuple):
        return tuple(with_slots(item, new) for item in part)
    return part if isinstance(part, int) else type(part)(*with_slots((*vars(part).values(),), new))


def detached(step: Step) -> Step:
    """The same step on slots of its own: out, then a, b, c and so on for `inputs(step)`."""
    names = chain(["out"], map(operand_name, count()))
    alone: Step = with_slots(step, lambda old: operand_slot(next(names), "limb", old.words))
    return alone


def operand_slot(name: str, ctype: str, words: int) -> Slot:
    """A parameter that is one integer. It is the output if it is called out."""
    return Slot(Buffer(name, Role.OUTPUT if name == "out" else Role.INPUT, ctype, words))


def canonical_steps(modulus: Modulus, ctype: str = "limb") -> dict[str, Step]:
    """The four operations on values below the modulus, under fiat-crypto's names for them."""
    p, out = modulus.value, operand_slot("out", ctype, modulus.limbs)
    a, b = (Operand(operand_slot(name, ctype, modulus.limbs), p) for name in "ab")
    return {
        "add": ModularSum(out, ((1, a), (1, b)), p),
        "sub": ModularSum(out, ((1, a), (-1, b)), p),
        "opp": ModularSum(out, ((-1, a),), p),
        "mul": Montgomery(out, a, b, p),
    }


@dataclass(frozen=True)
class Kernel:
    """A routine whose arguments are pointers to `parameters`: the output first, at most six."""

    name: str
    summary: str
    modulus: Modulus
    parameters: tuple[Buffer, ...]
    scratch: tuple[Buffer, ...]
    steps: tuple[Step, ...]
    # Inputs that are never the same object as the output.
    no_alias: frozenset[str] = frozenset()
    # For each parameter, a bound on its integers, if the steps were proved to keep to these.
    bounds: tuple[int, ...] = ()

"""Lowered formulas: calls on locations in memory. This is what is printed, priced and replayed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from pairsmith.algebra.field import Element, Field
from pairsmith.ir.kernel import Kernel
from pairsmith.ir.trace import Function
from pairsmith.ir.types import Type, coefficient_count, members
from pairsmith.memo import memoized


@dataclass(frozen=True)
class Wide:
    """An element before reduction: each coefficient is a signed integer of double length."""

    field: Field

    @property
    def name(self) -> str:
        return f"{self.field.name}_wide"


Storage = Type | Wide


@memoized
def parts_of(kind: Storage) -> tuple[tuple[str, Storage], ...]:
    """The names and types of the members of its C struct. The parts of a wide value are wide."""
    if not isinstance(kind, Wide):
        return members(kind)
    base = kind.field.base
    return tuple((name, Wide(base)) for name, _ in members(kind.field)) if base else ()


def value_type(kind: Storage) -> Type:
    """The type of the value that is stored, whether it is wide or not."""
    return kind.field if isinstance(kind, Wide) else kind


def cell_count(kind: Storage) -> int:
    """How many integers an object holds: one for each coefficient in Fp, and one for a flag."""
    return coefficient_count(value_type(kind))


@memoized
def _member(kind: Storage, path: tuple[int, ...]) -> tuple[Storage, slice, tuple[str, ...]]:
    """The type and the cells of the member that a path leads to, and the names on the way."""
    start, names = 0, []
    for index in path:
        start += sum(cell_count(earlier) for _, earlier in parts_of(kind)[:index])
        name, kind = parts_of(kind)[index]
        names.append(name)
    return kind, slice(start, start + cell_count(kind)), tuple(names)


def cells_of_part(kind: Storage, index: int) -> slice:
    return _member(kind, (index,))[1]


@dataclass(frozen=True)
class Variable:
    """A parameter, a local, or the constant `value`."""

    name: str
    type: Storage
    value: Element | None = None


@dataclass(frozen=True)
class Location:
    """A variable, or the member of it that `path` leads to: in Fp6, (2, 0) means `.c2.c0`."""

    variable: Variable
    path: tuple[int, ...] = ()

    @property
    def type(self) -> Storage:
        return _member(self.variable.type, self.path)[0]

    @property
    def cells(self) -> slice:
        """Which of the variable's Fp coefficients it covers."""
        return _member(self.variable.type, self.path)[1]

    @property
    def members(self) -> tuple[str, ...]:
        return _member(self.variable.type, self.path)[2]

    def part(self, *path: int) -> Location:
        return Location(self.variable, self.path + path)


class Primitive(Enum):
    """What templates provide, or C itself. Field operands are below the storage bound."""

    COPY = "copy"
    CLEAR = "clear"
    SELECT = "select"
    IS_ZERO = "is_zero"
    INVERT = "inv"
    AND = "and"
    OR = "or"
    XOR = "xor"
    NOT = "not"


@dataclass(frozen=True)
class Statement:
    """One call. If `times` is above 1, the callee is then repeated on its own result."""

    callee: Routine | Primitive
    outputs: tuple[Location, ...]
    inputs: tuple[Location, ...]
    times: int = 1
    # The formula's equation for the result, or its name.
    note: str = ""


@dataclass(frozen=True)
class Contract:
    """Exclusive bounds on the coefficients of each input, and on those of every result."""

    inputs: tuple[int, ...]
    results: int


@dataclass(frozen=True, eq=False)
class Routine:
    """A C function with a `body`, or a `kernel` on the same parameters.

    An output may be the very same object as an input that is not in `no_alias`.

    `function` is the formula that it was lowered from, and is proved against. Sums, reductions and
    products in Fp have none, so proofs follow each call into them. Likewise the ranges of a routine
    are proved once from its `contract`, or at each call if it has none, as when its result is wide.
    """

    name: str
    unit: str
    summary: str
    outputs: tuple[Variable, ...]
    inputs: tuple[Variable, ...]
    locals: tuple[Variable, ...] = ()
    body: tuple[Statement, ...] = ()
    kernel: Kernel | None = None
    no_alias: frozenset[str] = frozenset()
    contract: Contract | None = None
    function: Function | None = None
    # Of a sum: the factor of each input.
    factors: tuple[Element, ...] = ()
    # For its comment: the bounds of a variant that takes or returns more than stored values.
    bounds: str = ""

    @cached_property
    def callees(self) -> tuple[Routine, ...]:
        """The routines that it calls directly, each once."""
        return tuple(dict.fromkeys(s.callee for s in self.body if isinstance(s.callee, Routine)))

    @property
    def is_wide(self) -> bool:
        """Whether its result is left unreduced."""
        return isinstance(self.outputs[0].type, Wide)

    def renamed(self, name: str) -> Routine:
        return replace(self, name=name, kernel=self.kernel and replace(self.kernel, name=name))

    def __repr__(self) -> str:
        return f"Routine({self.name})"


def with_callees(roots: Iterable[Routine]) -> list[Routine]:
    """The routines and all that they call, callees first."""
    ordered: dict[Routine, None] = {}

    def visit(routine: Routine) -> None:
        if routine not in ordered:
            for callee in routine.callees:
                visit(callee)
            ordered[routine] = None

    for root in roots:
        visit(root)
    return list(ordered)

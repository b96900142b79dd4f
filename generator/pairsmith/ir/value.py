"""Traced values: arithmetic on them records a graph, with known zeros and ones folded away.

Products, squares, inverses and Frobenius maps stay abstract. What they cost and how they are
computed is decided in the subfield below, so that each level of the tower is proved on its own.
"""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pairsmith.algebra.field import Element, Field
from pairsmith.ir.types import FLAG, Type, is_small, members, product_matrix
from pairsmith.memo import memoized


@dataclass(frozen=True)
class Operation:
    """What a value is computed by. Two values with equal operations and operands are equal."""


@dataclass(frozen=True)
class Input(Operation):
    """An input of a formula, or a free variable of a claim."""

    name: str


@dataclass(frozen=True)
class Known(Operation):
    """A constant. `name` is what it is called in C, if it has to be stored.

    `role` is what equations call it, such as "3b". A product by a small constant is named after it.
    """

    element: Element
    name: str | None = None
    role: str | None = dataclasses.field(default=None, compare=False)


@dataclass(frozen=True)
class Linear(Operation):
    """The sum of factor * operand, where every factor is small and in the operands' field.

    A single term that came from a product by a named constant has that constant's `role`.
    """

    factors: tuple[Element, ...]
    role: str | None = dataclasses.field(default=None, compare=False)


class Multiply(Operation):
    """The product of two operands. The second may lie in a subfield."""


class Square(Operation):
    """The square of the operand."""


class Invert(Operation):
    """The inverse, or zero for zero."""


@dataclass(frozen=True)
class Frobenius(Operation):
    """The operand to the power p^power."""

    power: int


@dataclass(frozen=True)
class Part(Operation):
    """A coefficient over the subfield below, or a member of a record."""

    index: int


class Join(Operation):
    """The element or record whose parts are the operands."""


class IsZero(Operation):
    """A flag that is set if the operand is zero."""


@dataclass(frozen=True)
class Logic(Operation):
    """A flag computed from other flags."""

    operator: Literal["and", "or", "xor", "not"]


class Select(Operation):
    """The second operand where the first, a flag, is set; otherwise the third."""


_serials = itertools.count()


class Value:
    """A node of a trace. Nodes are emitted in the order in which the formula made them."""

    __slots__ = ("_parts", "meaning", "name", "operands", "operation", "serial", "type")

    def __init__(self, kind: Type, operation: Operation, operands: Sequence[Value] = ()) -> None:
        self.type = kind
        self.operation = operation
        self.operands = tuple(operands)
        self.serial = next(_serials)
        self.name: str | None = None
        self.meaning: str | None = None
        self._parts: tuple[Value, ...] | None = None

    @property
    def field(self) -> Field:
        if not isinstance(self.type, Field):
            raise TypeError(f"a {self.type.name} is not a field element")
        return self.type

    @property
    def known(self) -> Element | None:
        """The constant that this is, if it is one."""
        return self.operation.element if isinstance(self.operation, Known) else None

    @property
    def vanishes(self) -> bool:
        """Whether this is known to be zero while tracing."""
        return isinstance(self.operation, Known) and not self.operation.element

    def named(self, name: str, meaning: str | None = None) -> Value:
        """Give the value a name for the generated C. The first name stays.

        A comment there says how the value is computed. Give a `meaning` where that would hide
        what it is: "2*y*z" for (y + z)^2 - y^2 - z^2.
        """
        if self.name is None:
            self.name, self.meaning = name, meaning
        return self

    @property
    def parts(self) -> tuple[Value, ...]:
        """The coefficients over the subfield below, or a record's members."""
        if isinstance(self.operation, Join):
            return self.operands
        if self._parts is None:
            if self.known is not None:
                pieces = enumerate(self.known.parts)
                self._parts = tuple(self.derived(part, f"_c{i}") for i, part in pieces)
            else:
                kinds = enumerate(members(self.type))
                self._parts = tuple(Value(kind, Part(i), [self]) for i, (_, kind) in kinds)
        return self._parts

    def derived(self, element: Element, suffix: str = "") -> Value:
        """A constant that stands for this one, or with a suffix for a piece of it."""
        assert isinstance(self.operation, Known)
        name, role = self.operation.name, self.operation.role
        return constant(element, name and name + suffix, role and role + suffix)

    def __getitem__(self, member: str) -> Value:
        return self.parts[[name for name, _ in members(self.type)].index(member)]

    def lift(self, field: Field) -> Value:
        """The same element in its own field or in an extension of it."""
        if self.field == field:
            return self
        if field.base is None:
            raise TypeError(f"an element of {self.field.name} does not lie in {field.name}")
        if self.known is not None:
            return self.derived(field(self.known))
        zeros = [constant(field.base.zero)] * (field.step - 1)
        return join(field, [self.lift(field.base), *zeros])

    def _operand(self, other: Value | Element | int) -> Value:
        if isinstance(other, Value):
            return other
        return constant(_integer(self.field, other) if isinstance(other, int) else other)

    def _larger_field(self, other: Value) -> Field:
        mine, theirs = self.field, other.field
        return theirs if theirs.degree > mine.degree else mine

    def _combine(self, sign: int, other: Value | Element | int) -> Value:
        other = self._operand(other)
        field = self._larger_field(other)
        terms = [(field.one, self.lift(field)), (_integer(field, sign), other.lift(field))]
        return linear(field, terms)

    def __add__(self, other: Value | Element | int) -> Value:
        return self._combine(1, other)

    __radd__ = __add__

    def __sub__(self, other: Value | Element | int) -> Value:
        return self._combine(-1, other)

    def __rsub__(self, other: Element | int) -> Value:
        return self._operand(other) - self

    def __neg__(self) -> Value:
        return self * -1

    def __mul__(self, other: Value | Element | int) -> Value:
        other = self._operand(other)
        if other is self:
            return self.sqr()
        field = self._larger_field(other)
        if other.known is not None:
            return _scale(self.lift(field), other)
        if self.known is not None:
            return _scale(other.lift(field), self)
        left, right = (self, other) if self.field == field else (other, self)
        if right.field != field and _is_sparse(left):
            return join(field, [part * right for part in left.parts])
        return Value(field, Multiply(), [left, right])

    __rmul__ = __mul__

    def sqr(self) -> Value:
        if self.known is not None:
            return constant(self.known * self.known)
        return Value(self.field, Square(), [self])

    def inv(self) -> Value:
        return Value(self.field, Invert(), [self])

    def frobenius(self, power: int = 1) -> Value:
        """This element to the power p^power."""
        power %= self.field.degree
        if self.known is not None:
            return constant(self.known.frobenius(power))
        return Value(self.field, Frobenius(power), [self]) if power else self

    def is_zero(self) -> Value:
        return Value(FLAG, IsZero(), [self])

    def __and__(self, other: Value) -> Value:
        return Value(FLAG, Logic("and"), [self, other])

    def __or__(self, other: Value) -> Value:
        return Value(FLAG, Logic("or"), [self, other])

    def __xor__(self, other: Value) -> Value:
        return Value(FLAG, Logic("xor"), [self, other])

    def __invert__(self) -> Value:
        return Value(FLAG, Logic("not"), [self])


def symbol(name: str, kind: Type) -> Value:
    """An input of a formula, or a free variable of a claim."""
    return Value(kind, Input(name)).named(name)


def constant(element: Element, name: str | None = None, role: str | None = None) -> Value:
    """A value that is known while tracing. Name it if it may be large, and so need storing."""
    return Value(element.field, Known(element, name, role))


def join(kind: Type, parts: Sequence[Value]) -> Value:
    """The element with these coefficients, or the record with these members."""
    if [part.type for part in parts] != [member for _, member in members(kind)]:
        raise TypeError(f"{[part.type.name for part in parts]} are not the parts of {kind.name}")
    known = [part.known for part in parts if part.known is not None]
    if isinstance(kind, Field) and len(known) == len(parts):
        return constant(kind.from_parts(known))
    if isinstance(parts[0].operation, Part):
        source = parts[0].operands[0]
        if source.type == kind and source.parts == tuple(parts):
            return source
    return Value(kind, Join(), parts)


def select(flag: Value, if_set: Value, if_clear: Value) -> Value:
    """A choice without a branch, between two field elements or two records."""
    if flag.type != FLAG or if_set.type != if_clear.type:
        raise TypeError("select takes a flag and two values of one type")
    if if_set is if_clear:
        return if_set
    if isinstance(if_set.type, Field):
        return Value(if_set.type, Select(), [flag, if_set, if_clear])
    pairs = zip(if_set.parts, if_clear.parts, strict=True)
    return join(if_set.type, [select(flag, *pair) for pair in pairs])


def linear(field: Field, terms: Sequence[tuple[Element, Value]], role: str | None = None) -> Value:
    """The sum of factor * value, for small factors."""
    terms = [(factor, value) for factor, value in terms if factor and not value.vanishes]
    if len(terms) == 1 and terms[0][0] == field.one:
        return terms[0][1]
    known = [(factor, value.known) for factor, value in terms if value.known is not None]
    if len(known) == len(terms):
        return constant(sum((factor * element for factor, element in known), field.zero))
    if any(isinstance(value.operation, Join) or _is_sparse(value) for _, value in terms):
        return join(field, [linear(*_row(terms, i)) for i in range(field.step)])
    factors, operands = zip(*terms, strict=True)
    return Value(field, Linear(factors, role), operands)


@memoized
def _integer(field: Field, number: int) -> Element:
    return field(number)


def _row(
    terms: Sequence[tuple[Element, Value]], index: int
) -> tuple[Field, list[tuple[Element, Value]]]:
    """The field and the terms of one part of a sum."""
    row = [
        pair
        for factor, value in terms
        for pair in zip(product_matrix(factor)[index], value.parts, strict=True)
    ]
    return row[0][1].field, row


def _is_sparse(value: Value) -> bool:
    """Whether some part of an element is known to be zero."""
    if value.known is None and not isinstance(value.operation, Join):
        return False
    return value.field.base is not None and any(part.vanishes for part in value.parts)


def _scale(value: Value, factor: Value) -> Value:
    """Multiply by a constant in the cheapest way that its shape allows."""
    field = value.field
    assert isinstance(factor.operation, Known)
    element = field(factor.operation.element)
    if value.known is not None:
        return constant(value.known * element)
    if is_small(element):
        return linear(field, [(element, value)], factor.operation.role)
    lowest = element.lowest()
    if lowest.field.base is not None:
        matrix = product_matrix(element)
        large = sum(not is_small(entry) for row in matrix for entry in row)
        if (lowest.field == field and large <= field.step) or _is_sparse(value):
            entries = _entries(factor, matrix)
            rows = [[x * c for x, c in zip(value.parts, row, strict=True)] for row in entries]
            return join(field, [sum(row[1:], row[0]) for row in rows])
    elif _is_sparse(value):
        return join(field, [part * factor.derived(lowest) for part in value.parts])
    return Value(field, Multiply(), [value, factor.derived(lowest)])


def _entries(factor: Value, matrix: Sequence[Sequence[Element]]) -> list[list[Value]]:
    """The matrix of a product by a constant, with each entry named after that constant.

    The first column holds its coefficients c0, c1, ... Any other entry goes by its row and column.
    """
    suffixes = {row[0]: f"_c{i}" for i, row in enumerate(matrix)}
    return [
        [factor.derived(c, suffixes.get(c, f"_m{i}{j}")) for j, c in enumerate(row)]
        for i, row in enumerate(matrix)
    ]

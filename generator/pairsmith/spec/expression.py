"""Arithmetic expressions as trees: seeds, polynomials, tower steps and final exponents."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from flint import fmpq


@dataclass(frozen=True)
class Literal:
    """A non-negative integer."""

    value: int


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Negate:
    operand: Expression


@dataclass(frozen=True)
class Sum:
    """Two or more terms. A subtracted term is a `Negate`."""

    terms: tuple[Expression, ...]


@dataclass(frozen=True)
class Product:
    factors: tuple[Expression, ...]


@dataclass(frozen=True)
class Ratio:
    """A division. The divisor is a positive `Literal`, except in an element of a field."""

    dividend: Expression
    divisor: Expression


@dataclass(frozen=True)
class Power:
    """A power with a fixed exponent of 0 or more."""

    base: Expression
    exponent: int


Expression = Literal | Name | Negate | Sum | Product | Ratio | Power
_LOOSER_THAN_POWER = (Sum, Negate, Product, Ratio)


@dataclass(frozen=True)
class Formula:
    """An expression in the seed x, the prime p and its own definitions, which come in order."""

    expression: Expression
    definitions: tuple[tuple[str, Expression], ...] = ()

    def evaluate(self, values: Mapping[str, Any], number: Callable[[int], Any] = fmpq) -> Any:
        known = dict(values)
        for name, definition in self.definitions:
            known[name] = evaluate(definition, known, number)
        return evaluate(self.expression, known, number)

    @property
    def lines(self) -> list[str]:
        """The formula as a curve file has it: the definitions, then the expression."""
        named = [f"{name} = {show(definition)}" for name, definition in self.definitions]
        return [*named, show(self.expression)]

    def __str__(self) -> str:
        return "; ".join(self.lines)


def evaluate(
    expression: Expression, values: Mapping[str, Any], number: Callable[[int], Any] = fmpq
) -> Any:
    """The value in any ring: `values` has the names, and `number` brings integers into it.

    Divisions use `/`, so pass rationals or polynomials for names, not Python integers.
    """

    def walk(node: Expression) -> Any:
        match node:
            case Literal(value):
                return number(value)
            case Name(name):
                return values[name]
            case Negate(operand):
                return -walk(operand)
            case Sum(terms):
                return reduce(operator.add, map(walk, terms))
            case Product(factors):
                return reduce(operator.mul, map(walk, factors))
            case Ratio(dividend, divisor):
                return walk(dividend) / walk(divisor)
            case Power(base, exponent):
                return walk(base) ** exponent

    return walk(expression)


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression and all that it is made of, from left to right."""
    pending = [expression]
    while pending:
        yield (part := pending.pop())
        match part:
            case Negate(inner) | Power(inner):
                pending.append(inner)
            case Sum(operands) | Product(operands):
                pending += reversed(operands)
            case Ratio(dividend, divisor):
                pending += (divisor, dividend)


def variables(expression: Expression) -> list[str]:
    """The names in an expression, in order of appearance."""
    return list(dict.fromkeys(part.name for part in parts(expression) if isinstance(part, Name)))


def length(expression: Expression) -> int:
    """How many numbers, names and operations it has."""
    return sum(1 for _ in parts(expression))


def degree_bound(expression: Expression, degrees: Mapping[str, int]) -> int:
    """An upper bound on the degree of every part, found without evaluating anything."""
    match expression:
        case Literal():
            return 0
        case Name(name):
            return degrees[name]
        case Negate(inner):
            return degree_bound(inner, degrees)
        case Sum(terms):
            return max(degree_bound(term, degrees) for term in terms)
        case Product(factors):
            return sum(degree_bound(factor, degrees) for factor in factors)
        case Ratio(dividend, divisor):
            return degree_bound(dividend, degrees) + degree_bound(divisor, degrees)
        case Power(base, exponent):
            return degree_bound(base, degrees) * max(exponent, 1)


def size_bound(expression: Expression, sizes: Mapping[str, tuple[int, int]]) -> tuple[int, int]:
    """Upper bounds on log2 of the numerator and denominator of every part, without evaluating."""
    match expression:
        case Literal(value):
            return max(1, (value - 1).bit_length()), 0
        case Name(name):
            return sizes[name]
        case Negate(operand):
            return size_bound(operand, sizes)
        case Ratio(dividend, divisor):
            (top, bottom), (under, over) = size_bound(dividend, sizes), size_bound(divisor, sizes)
            return top + over, bottom + under
        case Sum(terms):
            tops, bottoms = zip(*(size_bound(term, sizes) for term in terms), strict=True)
            return max(tops) + sum(bottoms) + len(terms).bit_length(), sum(bottoms)
        case Product(factors):
            tops, bottoms = zip(*(size_bound(factor, sizes) for factor in factors), strict=True)
            return sum(tops), sum(bottoms)
        case Power(base, exponent):
            top, bottom = size_bound(base, sizes)
            return top * max(exponent, 1), bottom * max(exponent, 1)


def show(expression: Expression) -> str:
    """Text that parses back to the same value."""
    match expression:
        case Literal(value):
            return str(value) if value < 10**15 else hex(value)
        case Name(name):
            return name
        case Negate(operand):
            return "-" + _bracket(operand, Sum, Negate)
        case Sum((first, *rest)):
            signed = (
                f" - {_bracket(term.operand, Sum, Negate)}"
                if isinstance(term, Negate)
                else f" + {_bracket(term, Sum)}"
                for term in rest
            )
            return _bracket(first, Sum) + "".join(signed)
        case Product(factors):
            return "*".join(_bracket(factor, *_LOOSER_THAN_POWER) for factor in factors)
        case Ratio(dividend, divisor):
            return f"{_bracket(dividend, Sum, Negate)}/{_bracket(divisor, *_LOOSER_THAN_POWER)}"
        case Power(base, exponent):
            return f"{_bracket(base, *_LOOSER_THAN_POWER, Power)}^{exponent}"
    raise ValueError("a sum has no terms")


def _bracket(expression: Expression, *looser: type) -> str:
    return f"({show(expression)})" if isinstance(expression, looser) else show(expression)

"""Exponents as sums of products in the seed x and the prime p, in the shape they were written.

The shape says how to compute: a product is one power after another, and a sum is a product of
powers. Every node knows its value for this curve.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod


@dataclass(frozen=True, eq=False)
class Number:
    """A factor that gets an addition chain of its own, such as the seed."""

    value: int
    is_seed: bool = False
    has_frobenius = False

    @property
    def length(self) -> int:
        return self.value.bit_length()


@dataclass(frozen=True, eq=False)
class Term:
    """coefficient * p^frobenius * the factors."""

    p: int
    coefficient: Fraction
    frobenius: int = 0
    factors: tuple[Factor, ...] = ()

    @cached_property
    def value(self) -> int | Fraction:
        factors = prod(factor.value for factor in self.factors)
        return _simplest(self.coefficient * factors * self.p**self.frobenius)

    @cached_property
    def length(self) -> int:
        return sum(factor.length for factor in self.factors)


@dataclass(frozen=True, eq=False)
class Expression:
    """A sum of terms. Arithmetic on expressions keeps their shape."""

    p: int
    terms: tuple[Term, ...]

    @cached_property
    def value(self) -> int | Fraction:
        return _simplest(sum(term.value for term in self.terms))

    @cached_property
    def length(self) -> int:
        """Roughly how many squarings its longest term takes."""
        return max((term.length for term in self.terms), default=0)

    @cached_property
    def has_frobenius(self) -> bool:
        return any(
            term.frobenius or any(factor.has_frobenius for factor in term.factors)
            for term in self.terms
        )

    def _as_term(self) -> Term:
        return self.terms[0] if len(self.terms) == 1 else Term(self.p, Fraction(1), 0, (self,))

    def _lift(self, other: Expression | Fraction | int) -> Expression:
        if isinstance(other, Expression):
            return other
        return Expression(self.p, (Term(self.p, Fraction(other)),) if other else ())

    def sealed(self) -> Expression:
        """The same sum, kept whole when it is added to another, so that it can be shared."""
        return Expression(self.p, (self._as_term(),)) if self.terms else self

    def __add__(self, other: Expression | Fraction | int) -> Expression:
        return Expression(self.p, self.terms + self._lift(other).terms)

    def __sub__(self, other: Expression | Fraction | int) -> Expression:
        return self + self._lift(other) * -1

    def __mul__(self, other: Expression | Fraction | int) -> Expression:
        other = self._lift(other)
        if not self.terms or not other.terms:
            return Expression(self.p, ())
        a, b = self._as_term(), other._as_term()
        coefficient, frobenius = a.coefficient * b.coefficient, a.frobenius + b.frobenius
        return Expression(self.p, (Term(self.p, coefficient, frobenius, a.factors + b.factors),))

    def __pow__(self, power: int) -> Expression:
        return prod([self] * power, start=self._lift(1))


Factor = Number | Expression


@dataclass(frozen=True)
class Symbols:
    """The expressions that all others are built from."""

    x: Expression
    p: Expression

    @staticmethod
    def of(p: int, seed: int) -> Symbols:
        x = Term(p, Fraction(1), 0, (Number(seed, is_seed=True),))
        return Symbols(Expression(p, (x,)), Expression(p, (Term(p, Fraction(1), 1),)))

    def number(self, value: Fraction | int) -> Expression:
        return self.p**0 * value

    def sum(self, parts: Iterable[Expression]) -> Expression:
        return sum(parts, self.number(0))


def _simplest(value: int | Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value

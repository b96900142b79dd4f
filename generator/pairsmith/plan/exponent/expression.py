"""Exponents as sums of products in the seed x and the prime p, in the shape they were written.

The shape says how to compute: a product is one power after another, and a sum is a product of
powers. Every node knows its value for this curve.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm, prod

from pairsmith.plan.exponent.budget import Budget, Task
from pairsmith.spec.expression import Formula, evaluate


@dataclass(frozen=True, eq=False)
class Number:
    """A factor that gets an addition chain of its own, such as the seed."""

    value: int
    has_frobenius = False
    denominator = 1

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

    def __post_init__(self) -> None:
        # Factors work these out now, from their own factors, so that no later question recurses.
        for factor in set(self.factors):
            _ = factor.value, factor.length, factor.has_frobenius, factor.denominator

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

    @cached_property
    def denominator(self) -> int:
        """What clears every fraction that is written in it."""
        return lcm(
            *(
                term.coefficient.denominator * prod(factor.denominator for factor in term.factors)
                for term in self.terms
            )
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

    def __neg__(self) -> Expression:
        return self * -1

    def __truediv__(self, other: Expression) -> Expression:
        return self * Fraction(1, other.value)

    def __mul__(self, other: Expression | Fraction | int) -> Expression:
        other = self._lift(other)
        if not self.terms or not other.terms:
            return Expression(self.p, ())
        a, b = self._as_term(), other._as_term()
        coefficient, frobenius = a.coefficient * b.coefficient, a.frobenius + b.frobenius
        return Expression(self.p, (Term(self.p, coefficient, frobenius, a.factors + b.factors),))

    def scaled(self, factor: Fraction | int) -> Expression:
        """Each term times the factor."""
        terms = (replace(term, coefficient=term.coefficient * factor) for term in self.terms)
        return Expression(self.p, tuple(terms))

    def __pow__(self, power: int) -> Expression:
        if not power or not self.terms:
            return self if power else self._lift(1)
        a = self._as_term()
        term = Term(self.p, a.coefficient**power, a.frobenius * power, a.factors * power)
        return Expression(self.p, (term,))


Factor = Number | Expression


@dataclass(frozen=True)
class Symbols:
    """The expressions that all others are built from."""

    x: Expression
    p: Expression

    @staticmethod
    def of(p: int, seed: int) -> Symbols:
        x = Term(p, Fraction(1), 0, (Number(seed),))
        return Symbols(Expression(p, (x,)), Expression(p, (Term(p, Fraction(1), 1),)))

    def number(self, value: Fraction | int) -> Expression:
        return self.p**0 * value

    def sum(self, parts: Iterable[Expression]) -> Expression:
        return sum(parts, self.number(0))

    def vector(self, entries: Iterable[int]) -> Expression:
        return self.sum(self.p**i * entry for i, entry in enumerate(entries))

    def read(self, formula: Formula) -> Expression:
        names = {"x": self.x, "p": self.p}
        for name, definition in formula.definitions:
            names[name] = evaluate(definition, names, self.number).sealed()
        result: Expression = evaluate(formula.expression, names, self.number)
        return result


def without_fractions(expression: Expression, budget: Budget) -> Expression | None:
    """The same value with integer coefficients, if this seed lets every division be made.

    A divisor goes into a factor that is a multiple of it, which then gets a chain of its own.
    """
    known: dict[tuple[Expression, Fraction], Expression | None] = {}

    def clear(whole: Expression, scale: Fraction) -> Task[Expression | None]:
        if (whole, scale) not in known:
            known[whole, scale] = yield from clear_terms(whole, scale)
        return known[whole, scale]

    def clear_terms(whole: Expression, scale: Fraction) -> Task[Expression | None]:
        terms = []
        for term in whole.scaled(scale).terms:
            cleared = yield clear_term(term)
            if cleared is None:
                value = Fraction(whole.value * scale)
                if whole.has_frobenius or value.denominator > 1:
                    return None
                return Expression(whole.p, (Term(whole.p, Fraction(1), 0, (Number(int(value)),)),))
            terms.append(cleared)
        return Expression(whole.p, tuple(terms))

    def clear_term(term: Term) -> Task[Term | None]:
        coefficient, factors = term.coefficient, list(term.factors)
        for i, factor in enumerate(factors):
            if isinstance(factor, Expression) and (scale := factor.denominator) > 1:
                cleared = yield clear(factor, Fraction(1))
                if cleared is None:
                    cleared = yield clear(factor, Fraction(scale))
                    coefficient /= scale
                assert cleared is not None
                factors[i] = cleared
        for i, factor in sorted(
            enumerate(factors), key=lambda f: (f[1].has_frobenius, f[1].length)
        ):
            if coefficient.denominator == 1:
                break
            if not factor.has_frobenius:
                if (shared := gcd(int(factor.value), coefficient.denominator)) > 1:
                    factors[i] = Number(int(factor.value) // shared)
                    coefficient *= shared
            elif isinstance(factor, Expression) and (
                cleared := (yield clear(factor, Fraction(1, coefficient.denominator)))
            ):
                factors[i], coefficient = cleared, Fraction(coefficient.numerator)
        if coefficient.denominator > 1:
            return None
        return replace(term, coefficient=coefficient, factors=tuple(factors))

    return budget.run(clear(expression, Fraction(1)))


def _simplest(value: int | Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value

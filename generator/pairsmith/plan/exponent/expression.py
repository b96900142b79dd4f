"""Exponents as sums of products in the seed x and the prime p, in the shape they were written.

The shape says how to compute: a product is one power after another, and a sum is a product of
powers. Every node knows its value for this curve.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from math import gcd, lcm, prod

from pairsmith.algebra.printing import monomial, signed_sum
from pairsmith.plan.exponent.budget import Budget, Task
from pairsmith.spec.expression import Formula, evaluate

# When an exponent is printed, a sum of more characters than this gets a name.
_LONGEST_BRACKET = 40


@dataclass(frozen=True, eq=False)
class ChainFactor:
    """A factor that gets an addition chain of its own, such as the seed."""

    value: int
    has_frobenius = has_order = False
    denominator = 1

    @property
    def length(self) -> int:
        return self.value.bit_length()


@dataclass(frozen=True, eq=False)
class Summand:
    """coefficient * p^frobenius * the factors."""

    p: int
    coefficient: Fraction
    frobenius: int = 0
    factors: tuple[Factor, ...] = ()

    def __post_init__(self) -> None:
        # Factors work these out now, from their own factors, so that no later question recurses.
        for each in set(self.factors):
            _ = each.value, each.length, each.has_frobenius, each.has_order, each.denominator

    @cached_property
    def value(self) -> int | Fraction:
        factors = prod(factor.value for factor in self.factors)
        return _simplest(self.coefficient * factors * self.p**self.frobenius)

    @cached_property
    def length(self) -> int:
        return sum(factor.length for factor in self.factors)


@dataclass(frozen=True, eq=False)
class Exponent:
    """A sum of terms. Arithmetic on expressions keeps their shape."""

    p: int
    terms: tuple[Summand, ...]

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
    def has_order(self) -> bool:
        """Whether some product in it has different factors, so that their order is a choice."""
        products = (set(term.factors) for term in self.terms)
        return any(len(fs) > 1 or any(factor.has_order for factor in fs) for fs in products)

    @cached_property
    def denominator(self) -> int:
        """What clears every fraction that is written in it."""
        products = ((term.coefficient, *term.factors) for term in self.terms)
        return lcm(*(prod(factor.denominator for factor in each) for each in products))

    @property
    def lines(self) -> list[str]:
        """As a curve file would have it: definitions of the long sums, then the expression."""
        definitions: list[str] = []
        texts: dict[Factor, str] = {}

        def show(total: Exponent) -> Task[str]:
            terms = []
            for term in total.terms:
                for factor in term.factors:
                    if isinstance(factor, ChainFactor):
                        texts[factor] = "x"
                    elif factor not in texts:
                        texts[factor] = bracket_or_name((yield show(factor)))
                powers = [monomial(texts[f], len(list(run))) for f, run in groupby(term.factors)]
                powers.append(monomial("p", term.frobenius))
                terms.append((term.coefficient, "*".join(filter(None, powers))))
            return signed_sum(terms, _show_coefficient)

        def bracket_or_name(text: str) -> str:
            if len(text) <= _LONGEST_BRACKET:
                return f"({text})"
            definitions.append(f"a{len(definitions)} = {text}")
            return f"a{len(definitions) - 1}"

        last = Budget().run(show(self))
        return [*definitions, last]

    def _as_term(self) -> Summand:
        return self.terms[0] if len(self.terms) == 1 else Summand(self.p, Fraction(1), 0, (self,))

    def _lift(self, other: Exponent | Fraction | int) -> Exponent:
        if isinstance(other, Exponent):
            return other
        return Exponent(self.p, (Summand(self.p, Fraction(other)),) if other else ())

    def sealed(self) -> Exponent:
        """The same sum, kept in one piece when it is added to another, so that it can be shared."""
        return Exponent(self.p, (self._as_term(),)) if self.terms else self

    def __add__(self, other: Exponent | Fraction | int) -> Exponent:
        return Exponent(self.p, self.terms + self._lift(other).terms)

    def __neg__(self) -> Exponent:
        return self * -1

    def __truediv__(self, other: Exponent) -> Exponent:
        return self * Fraction(1, other.value)

    def __mul__(self, other: Exponent | Fraction | int) -> Exponent:
        other = self._lift(other)
        if not self.terms or not other.terms:
            return Exponent(self.p, ())
        a, b = self._as_term(), other._as_term()
        coefficient, frobenius = a.coefficient * b.coefficient, a.frobenius + b.frobenius
        return Exponent(self.p, (Summand(self.p, coefficient, frobenius, a.factors + b.factors),))

    def scaled(self, factor: Fraction | int) -> Exponent:
        """Each term times the factor."""
        terms = (replace(term, coefficient=term.coefficient * factor) for term in self.terms)
        return Exponent(self.p, tuple(terms))

    def __pow__(self, power: int) -> Exponent:
        if not power or not self.terms:
            return self if power else self._lift(1)
        a = self._as_term()
        term = Summand(self.p, a.coefficient**power, a.frobenius * power, a.factors * power)
        return Exponent(self.p, (term,))


Factor = ChainFactor | Exponent


@dataclass(frozen=True)
class Symbols:
    """The expressions that all others are built from."""

    x: Exponent
    p: Exponent

    @staticmethod
    def of(p: int, seed: int) -> Symbols:
        x = Summand(p, Fraction(1), 0, (ChainFactor(seed),))
        return Symbols(Exponent(p, (x,)), Exponent(p, (Summand(p, Fraction(1), 1),)))

    def number(self, value: Fraction | int) -> Exponent:
        return self.p**0 * value

    def sum(self, parts: Iterable[Exponent]) -> Exponent:
        return sum(parts, self.number(0))

    def vector(self, entries: Iterable[int]) -> Exponent:
        """The sum of entries[i] * p^i."""
        return self.sum(self.p**i * entry for i, entry in enumerate(entries))

    def read(self, formula: Formula) -> Exponent:
        """The exponent that a curve file gives."""
        names = {"x": self.x, "p": self.p}
        for name, definition in formula.definitions:
            names[name] = evaluate(definition, names, self.number).sealed()
        result: Exponent = evaluate(formula.expression, names, self.number)
        return result


def without_fractions(expression: Exponent, budget: Budget) -> Exponent | None:
    """The same value with integer coefficients, if this seed lets every division be made.

    A divisor goes into a factor that is a multiple of it, which then gets a chain of its own.
    """
    known: dict[tuple[Exponent, Fraction], Exponent | None] = {}

    def clear(total: Exponent, scale: Fraction) -> Task[Exponent | None]:
        if (total, scale) not in known:
            known[total, scale] = yield from clear_terms(total, scale)
        return known[total, scale]

    def clear_terms(total: Exponent, scale: Fraction) -> Task[Exponent | None]:
        terms = []
        for term in total.scaled(scale).terms:
            cleared = yield clear_term(term)
            if cleared is None:
                value = Fraction(total.value * scale)
                if total.has_frobenius or value.denominator > 1:
                    return None
                return Symbols.of(total.p, int(value)).x
            terms.append(cleared)
        return Exponent(total.p, tuple(terms))

    def clear_term(term: Summand) -> Task[Summand | None]:
        coefficient, factors = term.coefficient, list(term.factors)
        for i, factor in enumerate(factors):
            if isinstance(factor, Exponent) and (scale := factor.denominator) > 1:
                cleared = yield clear(factor, Fraction(1))
                if cleared is None:
                    cleared = yield clear(factor, Fraction(scale))
                    coefficient /= scale
                assert cleared is not None
                factors[i] = cleared
        plainest_first = sorted(enumerate(factors), key=lambda f: (f[1].has_frobenius, f[1].length))
        for i, factor in plainest_first:
            if coefficient.denominator == 1:
                break
            if not factor.has_frobenius:
                if (shared := gcd(int(factor.value), coefficient.denominator)) > 1:
                    factors[i] = ChainFactor(int(factor.value) // shared)
                    coefficient *= shared
            elif isinstance(factor, Exponent) and (
                cleared := (yield clear(factor, Fraction(1, coefficient.denominator)))
            ):
                factors[i], coefficient = cleared, Fraction(coefficient.numerator)
        if coefficient.denominator > 1:
            return None
        return replace(term, coefficient=coefficient, factors=tuple(factors))

    return budget.run(clear(expression, Fraction(1)))


def _show_coefficient(c: Fraction) -> str:
    return hex(c.numerator) if c.denominator == 1 and abs(c) >= 10**15 else str(c)


def _simplest(value: int | Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value

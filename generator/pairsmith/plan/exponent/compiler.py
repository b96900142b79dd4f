"""Compiles an exponent in the seed and Frobenius into a program.

The same compiler serves the final exponentiation, membership tests and cofactor clearing.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import gcd, inf
from typing import Any

from flint import fmpz_poly

from pairsmith.algebra.digits import balanced_digits
from pairsmith.errors import CheckError
from pairsmith.ir.exponent import Argument, Program, exponents
from pairsmith.plan.exponent.budget import Budget, Task
from pairsmith.plan.exponent.builder import Builder, ExponentRing, Item
from pairsmith.plan.exponent.expression import ChainFactor, Exponent, Factor, Summand, Symbols
from pairsmith.plan.exponent.multi_power import combine
from pairsmith.plan.exponent.power import program_price
from pairsmith.plan.prices import GroupPrices

# A number below this is not worth a function of its own.
_SMALL = 32
# An entry with more digits in the seed than this is no polynomial in it, but just a long number.
_MOST_DIGITS = 128


@dataclass(frozen=True)
class _Style:
    """The order in which a product's factors are applied, and which sums get their own chain."""

    rank: Callable[[Factor], Any]
    fold_bits: int = 0


def _as_written(_factor: Factor) -> int:
    return 0


def _shared_first(factor: Factor) -> tuple[bool, bool]:
    """Polynomials in the seed alone are the factors that several terms tend to share."""
    return isinstance(factor, ChainFactor), factor.has_frobenius


def _longest_first(factor: Factor) -> int:
    return -factor.length


@dataclass(frozen=True)
class _Compiler:
    """Follows the shape of an exponent, and asks the builder for each power on the way."""

    builder: Builder
    style: _Style

    def apply(self, factor: Factor, base: Argument) -> Task[Item]:
        """base^factor."""
        builder, value = self.builder, int(factor.value)
        if builder.has(exponent := builder.exponent(base) * value):
            return builder.get(exponent)
        if isinstance(factor, ChainFactor) or self._folds(factor):
            if abs(value) < _SMALL:
                return combine(builder, [(value, base)])
            return builder.power(base, value)
        # The longest term goes first: the others may find their powers on its way.
        terms = sorted(factor.terms, key=lambda term: -term.length)
        powers = []
        for term in terms:
            if power := (yield self._term(term, base)):
                powers.append((int(term.coefficient), power))
        return combine(builder, powers)

    def _folds(self, factor: Exponent) -> bool:
        """Whether a sum is taken as one number, with a chain of its own."""
        return not factor.has_frobenius and 0 < factor.length <= self.style.fold_bits

    def _term(self, term: Summand, base: Argument) -> Task[Item]:
        """base^term, but for the coefficient. A factor whose result is at hand goes first."""
        builder, pending = self.builder, sorted(term.factors, key=self.style.rank)
        result: Item = base
        while pending and result:
            exponent = builder.exponent(result)
            known = (f for f in dict.fromkeys(pending) if builder.has(exponent * int(f.value)))
            factor = next(known, pending[0])
            pending.remove(factor)
            result = yield self.apply(factor, result)
        return result and builder.ring.apply_map(result, term.frobenius)


def compile_expression(
    expression: Exponent,
    ring: ExponentRing,
    prices: GroupPrices,
    seed: int | None,
    most_steps: float = inf,
) -> Program:
    """The cheapest program found for a non-zero expression with integer coefficients.

    Raises OverBudgetError if an attempt takes more than `most_steps`.
    """

    def attempt(style: _Style) -> Program:
        builder = Builder(ring, prices, Budget(most_steps))
        compiler = _Compiler(builder, style)
        result = builder.budget.run(compiler.apply(expression, builder.base))
        if result is None:
            raise CheckError("an exponent that must not vanish does")
        return builder.finish(result)

    def price(program: Program) -> float:
        return program_price(program, prices)

    ranks = (_as_written, _shared_first, _longest_first) if expression.has_order else (_as_written,)
    programs = {rank: attempt(_Style(rank)) for rank in ranks}
    rank = min(programs, key=lambda rank: price(programs[rank]))
    if not seed or not expression.length:
        return programs[rank]
    return min(programs[rank], attempt(_Style(rank, seed.bit_length())), key=price)


def vector_expressions(vector: Sequence[int], root: int, seed: int | None) -> Iterator[Exponent]:
    """Ways to write sum vector[i] * root^i: as it is, and through its digits in the seed."""
    symbols = Symbols.of(root, seed or 0)
    yield symbols.vector(vector)
    if (common := gcd(*vector)) >= _SMALL:
        yield Symbols.of(root, common).x * symbols.vector(entry // common for entry in vector)
    if seed is None or abs(seed) < _SMALL:
        return
    digits = [balanced_digits(entry, seed) for entry in vector]
    if max(map(len, digits)) > _MOST_DIGITS:
        return
    rows = [
        symbols.vector(entry[j] if j < len(entry) else 0 for entry in digits)
        for j in range(max(map(len, digits)))
    ]
    yield symbols.sum(
        symbols.x**j * symbols.p**i * digit
        for i, entry in enumerate(digits)
        for j, digit in enumerate(entry)
    )
    horner = symbols.number(0)
    for row in reversed(rows):
        horner = horner * symbols.x + row
    yield horner


def compile_vector(
    vector: Sequence[int],
    relation: Sequence[int],
    order: int,
    seed: int | None,
    prices: GroupPrices,
) -> Program:
    """A checked program for sum vector[i] * X^i, where X is the group's Frobenius map.

    `relation` has the coefficients of a monic polynomial that X satisfies on the whole group, and
    that divides X^order - 1. The program is right wherever the relation holds.
    """
    modulus, wanted = fmpz_poly(list(relation)), fmpz_poly(list(vector))
    # Any integer without structure keeps the polynomials apart. The check below is exact.
    root = 3**61
    ring = ExponentRing(root, int(modulus(root)), order)
    expressions = vector_expressions(vector, root, seed)
    programs = (compile_expression(expression, ring, prices, seed) for expression in expressions)
    program = min(programs, key=lambda program: program_price(program, prices))
    reached = program.run(fmpz_poly([1]), exponents(fmpz_poly([0, 1]), modulus))
    if (reached - wanted) % modulus != 0:
        raise CheckError(f"the program for the vector {list(vector)} computes {reached}")
    return program

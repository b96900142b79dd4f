"""Sparse polynomials whose variables and coefficients lie in the fields of one tower.

A monomial is an integer: 16 bits for its degree, then 16 for each variable's exponent.
"""

import heapq
import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, islice

from pairsmith.algebra.field import Element, Field
from pairsmith.errors import CheckError
from pairsmith.memo import memoized

Coefficient = int | Element
Polynomial = dict[int, Coefficient]

_BITS = 16
_MASK = (1 << _BITS) - 1
_MOST_DEGREE = 1 << (_BITS - 1)
_MOST_PRODUCTS = 5_000_000
_MOST_PAIRS = 400


def plain(c: Coefficient) -> Coefficient:
    """The cheapest form of a coefficient: an integer, or else an element of its least field."""
    if isinstance(c, int):
        return c
    return c.lowest() if any(c.coeffs[1:]) else c.coeffs[0]


@memoized
def _power_basis(field: Field) -> list[Coefficient]:
    return [plain(field.generator**i) for i in range(field.step)]


@memoized
def _dual_basis(field: Field) -> list[Element]:
    """The coefficients of f(X) / (X - g), over f'(g), for the step's polynomial f and root g."""
    root, quotient, derivative = field.generator, [field.one], field.one
    for coefficient in reversed(field.modulus[1:]):
        quotient.append(quotient[-1] * root + coefficient)
        derivative = derivative * root + quotient[-1]
    return [coefficient / derivative for coefficient in reversed(quotient)]


def _exponents(monomial: int) -> Iterator[tuple[int, int]]:
    """Each variable that occurs, by its number, with its exponent."""
    while monomial > _MASK:
        position = (monomial.bit_length() - 1) // _BITS
        exponent, monomial = divmod(monomial, 1 << (_BITS * position))
        yield position - 1, exponent


def _monomial(exponents: Iterable[tuple[int, int]]) -> int:
    return sum((exponent << (_BITS * (number + 1))) + exponent for number, exponent in exponents)


def _union(monomials: Iterable[int]) -> int:
    """A number that has, in the place of each exponent, at least the largest of these."""
    return reduce(operator.or_, monomials, 0)


def _rank(monomial: int) -> tuple[int, int]:
    """The sort key that puts the leading monomial first."""
    return -(monomial & _MASK), -monomial


class Ring:
    """The variables so far. A conjugate of a variable is another variable."""

    def __init__(self, p: int) -> None:
        self.p = p
        self._variables: list[tuple[object, Field, int]] = []
        self.powers: set[int] = set()  # of the Frobenius maps that moved some variable

    def _number(self, name: object, subfield: Field, power: int) -> int:
        entry = name, subfield, power % subfield.degree
        if entry not in self._variables:
            self._variables.append(entry)
        return self._variables.index(entry)

    def variable(self, subfield: Field) -> Polynomial:
        return {_monomial([(self._number(object(), subfield, 0), 1)]): 1}

    def tidy(self, terms: Polynomial) -> Polynomial:
        """The polynomial with its integers reduced, and without the terms that are zero."""
        p = self.p
        return {m: d for m, c in terms.items() if (d := c % p if isinstance(c, int) else c)}

    def linear(self, terms: Iterable[tuple[Coefficient, Polynomial]]) -> Polynomial:
        """The sum of factor * polynomial."""
        total: Polynomial = {}
        for factor, polynomial in terms:
            is_one = isinstance(factor, int) and factor == 1
            for m, c in polynomial.items():
                term = c if is_one else c * factor
                total[m] = total[m] + term if m in total else term
        return self.tidy(total)

    def product(self, left: Polynomial, right: Polynomial) -> Polynomial:
        if not (left and right):
            return {}
        # A bound on the degree, and so on every exponent: none may carry into its neighbour.
        degree = (_union(left) & _MASK) + (_union(right) & _MASK)
        if degree >= _MOST_DEGREE or len(left) * len(right) > _MOST_PRODUCTS:
            raise CheckError("its polynomials are too large")
        total: Polynomial = {}
        for m, c in left.items():
            for n, d in right.items():
                key = m + n
                total[key] = total[key] + c * d if key in total else c * d
        return self.tidy(total)

    def reciprocal(self, c: Coefficient) -> Coefficient:
        return pow(c, -1, self.p) if isinstance(c, int) else plain(c.inverse())

    def quotient(self, dividend: Polynomial, divisor: Polynomial) -> Polynomial | None:
        """None unless the division is exact."""
        lead, result = min(divisor, key=_rank), {}
        while dividend:
            m = min(dividend, key=_rank)
            present = dict(_exponents(m))
            if any(present.get(number, 0) < exponent for number, exponent in _exponents(lead)):
                return None
            result[m - lead] = dividend[m] * self.reciprocal(divisor[lead])
            taken = self.product({m - lead: result[m - lead]}, divisor)
            dividend = self.linear([(1, dividend), (-1, taken)])
        return self.tidy(result)

    def frobenius(self, polynomial: Polynomial, power: int) -> Polynomial:
        """The polynomial to the power p^power."""

        def moved(number: int) -> int:
            name, subfield, earlier = self._variables[number]
            if power % subfield.degree:
                self.powers.add(power)
            return self._number(name, subfield, earlier + power)

        return {
            _monomial((moved(number), e) for number, e in _exponents(m)): (
                c if isinstance(c, int) else c.frobenius(power)
            )
            for m, c in polynomial.items()
        }

    def height(self, polynomial: Polynomial) -> int:
        """The degree of the largest field that one of its variables comes from."""
        used = _exponents(_union(polynomial))
        return max((self._variables[number][1].degree for number, _ in used), default=0)

    def join(self, parts: Sequence[Polynomial], field: Field) -> Polynomial:
        """The value of `field` that has these coefficients over the subfield below."""
        total = self.linear(zip(_power_basis(field), parts, strict=True))
        return {m: plain(c) for m, c in total.items()}

    def parts(self, value: Polynomial, field: Field) -> list[Polynomial]:
        """The coefficients, over the subfield below, of a value of `field`."""
        if self.height(value) < field.degree:
            parts: list[Polynomial] = [{} for _ in range(field.step)]
            for m, c in value.items():
                pieces: Sequence[Coefficient] = (
                    [c] if isinstance(c, int) else field(c.lowest()).parts
                )
                for part, piece in zip(parts, pieces, strict=False):
                    if piece:
                        part[m] = plain(piece)
            return parts
        # Part i is the trace of the value times element i of the dual basis.
        powers = range(0, field.degree, field.degree // field.step)
        conjugates = [self.frobenius(value, power) for power in powers]
        return [
            self.linear(zip(map(dual.frobenius, powers), conjugates, strict=True))
            for dual in _dual_basis(field)
        ]

    def cleared(self, polynomial: Polynomial, inverse: Polynomial, of: Polynomial) -> Polynomial:
        """Put 1 / `of` for the variable `inverse`, and multiply by the denominator."""
        (variable,) = inverse
        by_power: dict[int, Polynomial] = {}
        for m, c in polynomial.items():
            power = (m >> (variable.bit_length() - 1)) & _MASK
            by_power.setdefault(power, {})[m - power * variable] = c
        total: Polynomial = {}
        for power in range(max(by_power, default=0) + 1):
            total = self.linear([(1, self.product(total, of)), (1, by_power.get(power, {}))])
        return total


class Ideal:
    """Polynomials that are known to vanish. What it contains vanishes too."""

    def __init__(self, ring: Ring, generators: Sequence[Polynomial]) -> None:
        self.ring = ring
        self._basis: dict[int, Polynomial] = {}  # monic, by leading monomial
        self._paired: set[tuple[int, int]] = set()
        for generator in generators:
            self._add(generator)

    def contains(self, polynomial: Polynomial) -> bool:
        """True is certain. False may become True after `grow`."""
        return not self._remainder(polynomial)

    def grow(self) -> bool:
        """A round of Buchberger's algorithm, of the lowest degree. False when there is no more."""
        pending = []
        for pair in combinations(self._basis, 2):
            first, second = (dict(_exponents(lead)) for lead in pair)
            if pair not in self._paired and first.keys() & second.keys():
                common = ((n, max(first.get(n, 0), second.get(n, 0))) for n in first | second)
                pending.append((_monomial(common), pair))
        lowest = min((multiple & _MASK for multiple, _ in pending), default=0)
        chosen = (entry for entry in pending if entry[0] & _MASK == lowest)
        batch = list(islice(chosen, _MOST_PAIRS - len(self._paired)))
        for multiple, pair in batch:
            self._paired.add(pair)
            left, right = (self.ring.product({multiple - m: 1}, self._basis[m]) for m in pair)
            self._add(self.ring.linear([(1, left), (-1, right)]))
        return bool(batch)

    def _add(self, polynomial: Polynomial) -> None:
        if remainder := self._remainder(polynomial):
            lead = min(remainder, key=_rank)
            inverse = self.ring.reciprocal(remainder[lead])
            self._basis[lead] = self.ring.linear([(inverse, remainder)])

    def _remainder(self, polynomial: Polynomial) -> Polynomial:
        """Take out multiples of the basis for as long as they cancel the leading term."""
        if not (polynomial and self._basis):
            return self.ring.tidy(polynomial)
        terms = dict(polynomial)
        queue = sorted(map(_rank, terms))
        # Where an exponent is too small, a difference of monomials borrows into one of these bits.
        fields = max([0, *terms, *self._basis, *map(max, self._basis.values())]).bit_length()
        borrows = sum(_MOST_DEGREE << shift for shift in range(0, fields, _BITS))
        while queue:
            m = -heapq.heappop(queue)[1]
            c = terms.pop(m)
            if not (c := c % self.ring.p if isinstance(c, int) else c):
                continue
            lead = next((lead for lead in self._basis if not (m - lead) & borrows), None)
            if lead is None:
                return self.ring.tidy({**terms, m: c})
            for n, d in self._basis[lead].items():
                if n != lead:
                    key = m - lead + n
                    if key not in terms:
                        heapq.heappush(queue, _rank(key))
                    terms[key] = terms.get(key, 0) - c * d
        return {}

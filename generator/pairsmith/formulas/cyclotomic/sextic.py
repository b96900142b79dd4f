"""Cyclotomic squaring where Fp^k is Fq(z) with z^6 in Fq, plain and compressed.

An element is G0 + ... + G5 with Gi in Fq * z^i. The formulas are written on these graded terms,
which makes them the same however the tower arranges its last steps.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import mul

from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.cost import price_of
from pairsmith.formulas.tower.steps import assemble, basis, flatten, split
from pairsmith.ir.trace import Claim, Function, Unit, formula, repeat
from pairsmith.ir.types import Record, is_small
from pairsmith.ir.value import Value, join, select, symbol
from pairsmith.memo import memoized

UNIT = Unit("cyclotomic")
GRANGER_SCOTT = (
    'Granger and Scott, "Faster Squaring in the Cyclotomic Subgroup of Sixth Degree Extensions"'
)
KARABINA = 'Karabina, "Squaring in Cyclotomic Subgroups"'
_KEPT = (1, 2, 4, 5)

# For each grade i, the coefficient in Fq of the basis element of that grade.
Terms = Mapping[int, Value]


def relations(a: Value) -> list[Value]:
    """What vanishes on the cyclotomic subgroup: a^(q^2 - q + 1) = 1, and so a^(q^3 + 1) = 1."""
    q = a.field.degree // 6
    return [a.frobenius(2 * q) * a - a.frobenius(q), a.frobenius(3 * q) * a - 1]


@dataclass(frozen=True)
class Grading:
    """`field` as a sum of six lines Fq * z^i, with Fq as `subfield`. Get it from `grading`."""

    field: Field
    subfield: Field
    # Where each grade sits among the coefficients over the subfield.
    positions: tuple[int, ...]

    @memoized
    def carry(self, i: int, j: int) -> Element:
        """The basis elements of grades i and j multiply to this, times the one of grade i + j."""
        elements = basis(self.field, self.subfield)
        product = elements[self.positions[i]] * elements[self.positions[j]]
        return split(product, self.subfield)[self.positions[(i + j) % 6]]

    def terms(self, a: Value) -> Terms:
        coefficients = flatten(a, self.subfield)
        return {grade: coefficients[at] for grade, at in enumerate(self.positions)}

    def element(self, g: Terms) -> Value:
        return assemble(self.field, [g[self.positions.index(at)] for at in range(6)])

    def _product(self, g: Terms, i: int, j: int) -> Value:
        return (g[i] * g[j]) * self.carry(i, j)

    def _pair_square(self, g: Terms, i: int) -> tuple[Value, Value]:
        """(Gi + Gj)^2 for j = i + 3, as its terms of grades 2i and 2i + 3."""
        a, b = g[i], g[i + 3]
        left, right, mixed = self.carry(i, i), self.carry(i + 3, i + 3), self.carry(i, i + 3)
        # At an equal count, two products need fewer double-width sums than three squares.
        if 2 * price_of(a * b) <= 3 * price_of(a.sqr()) and is_small(left * right):
            cross = (a * b).named(f"g{i}g{i + 3}")
            even = (a + b) * (a * left + b * right) - cross * (left + right)
            return even, cross * (2 * mixed)
        aa, bb = a.sqr().named(f"g{i}g{i}"), b.sqr().named(f"g{i + 3}g{i + 3}")
        return aa * left + bb * right, ((a + b).sqr() - aa - bb) * mixed

    def _square_terms(self, g: Terms, pairs: Sequence[int]) -> Terms:
        """These pairs feed each other, so all are read first: a result may overwrite its input."""
        result, squares = {}, [self._pair_square(g, i) for i in pairs]
        for i, (even, odd) in zip(pairs, squares, strict=True):
            even.named(f"even{i}")
            odd.named(f"odd{i}")
            result[2 * i] = 3 * even - 2 * g[2 * i]
            result[(2 * i + 3) % 6] = 3 * odd + 2 * g[(2 * i + 3) % 6]
        return result

    def square(self, a: Value) -> Value:
        """Granger and Scott's formula: three squares in Fq^2."""
        g = self.terms(a)
        return self.element({**self._square_terms(g, (0,)), **self._square_terms(g, (1, 2))})

    @cached_property
    def compressed(self) -> Record:
        return Record(
            "compressed",
            tuple((f"g{i}", self.subfield) for i in _KEPT),
            "A cyclotomic element without its terms of grades 0 and 3, which the others fix.",
        )

    def _pack(self, g: Terms) -> Value:
        return join(self.compressed, [g[i] for i in _KEPT])

    def _unpack(self, c: Value) -> Terms:
        """The terms that `c` holds. The two that it lacks are free variables, for claims."""
        missing = {i: symbol(f"g{i}", self.subfield) for i in (0, 3)}
        return dict(zip(_KEPT, c.parts, strict=True)) | missing

    def compress(self, a: Value) -> Value:
        return self._pack(self.terms(a))

    @cached_property
    def compressed_square(self) -> Function:
        def claim(c: Value, out: Value) -> Claim:
            a = self.element(self._unpack(c))
            pairs = zip(out.parts, self.compress(a * a).parts, strict=True)
            return Claim([got - wanted for got, wanted in pairs], relations(a))

        summary = "out = a^2, both compressed"

        @formula(UNIT, summary, self.compressed, source=KARABINA, claim=claim)
        def compressed_sqr(a: Value) -> Value:
            return self._pack(self._square_terms(self._unpack(a), (1, 2)))

        return compressed_sqr

    @cached_property
    def missing_fraction(self) -> Function:
        """The first half of decompression, up to the division."""

        def claim(c: Value, top: Value, bottom: Value) -> Claim:
            g = self._unpack(c)
            # In the cyclotomic subgroup, only 1 has neither of these terms (Karabina).
            is_one = g[1].is_zero() & g[4].is_zero()
            return Claim(
                [g[3] * bottom - top, bottom.is_zero() ^ is_one], relations(self.element(g))
            )

        summary = "The missing g3 of a, as top / bottom. Both are 0 for a = 1, and only then"
        outputs = "top", "bottom"

        @formula(UNIT, summary, self.compressed, outputs=outputs, source=KARABINA, claim=claim)
        def compressed_fraction(a: Value) -> tuple[Value, Value]:
            g = self._unpack(a)
            rare = g[1].is_zero().named("rare")
            usual = self._product(g, 5, 5) + 3 * self._product(g, 2, 2) - 2 * g[4]
            top = select(rare, 2 * self._product(g, 2, 5), usual)
            return top, select(rare, g[4] * self.carry(3, 4), g[1] * (4 * self.carry(1, 3)))

        return compressed_fraction

    @cached_property
    def completion(self) -> Function:
        """The second half of decompression."""

        def claim(c: Value, g3: Value, out: Value) -> Claim:
            a = self.element({**self._unpack(c), 3: g3})
            return Claim([out - a], relations(a))

        summary = "out = a in full, given its g3"

        @formula(UNIT, summary, self.compressed, self.subfield, source=KARABINA, claim=claim)
        def compressed_complete(a: Value, g3: Value) -> Value:
            g = {**self._unpack(a), 3: g3}
            cross = self._product(g, 1, 5) - 3 * self._product(g, 2, 4)
            g[0] = 2 * self._product(g, 3, 3) + cross + 1
            return self.element(g)

        return compressed_complete

    def square_compressed(self, a: Value, times: int) -> Value:
        """a^(2^times) in compressed form, from either form."""
        compressed = a if a.type == self.compressed else self.compress(a)
        return repeat(times, self.compressed_square, compressed)

    def decompressor(self, powers: Sequence[Value]) -> Callable[[Value], Value]:
        """What decompresses any of several powers a^(2^n) of one element, with one inversion.

        The group's order is odd, so either all of them are 1 or none is. If all are, the shared
        inverse is that of 0, which is 0, as g3 must be.
        """
        tops, bottoms = zip(*(self.missing_fraction.call(c) for c in powers), strict=True)
        products = list(accumulate(bottoms, mul))
        inverse = products[-1].inv().named("inverse", "1/(the product of the denominators)")
        missing = {}
        for i in reversed(range(1, len(powers))):
            missing[powers[i]] = tops[i] * (inverse * products[i - 1])
            inverse = inverse * bottoms[i]
        missing[powers[0]] = tops[0] * inverse
        for c, g3 in missing.items():
            g3.named(f"g3_{c.name}", f"the missing term of {c.name}")
        return lambda c: self.completion(c, missing[c])


@memoized
def grading(field: Field) -> Grading | None:
    """None unless the powers of some basis element z run through the whole basis over Fq."""
    subfield = next((f for f in field.subfields if 6 * f.degree == field.degree), None)
    if subfield is None:
        return None
    for z in basis(field, subfield):
        supports = [[at for at, c in enumerate(split(z**i, subfield)) if c] for i in range(7)]
        if sorted(supports[1:]) == [[at] for at in range(6)] and supports[6] == [0]:
            return Grading(field, subfield, tuple(at for (at,) in supports[:6]))
    return None

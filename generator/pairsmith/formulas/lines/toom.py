"""Products for Miller's loop by evaluation and interpolation (Toom and Cook).

Interpolation divides by small numbers, which would cost products. The final exponentiation
removes any factor of Fp, and any power of the tower's top variable, so these formulas return a
multiple of the product and divide by nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from flint import fmpq_mat

from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.cost import price, price_of
from pairsmith.formulas.lines.sparse import cross_term
from pairsmith.formulas.tower.bilinear import Matrix, apply_matrix
from pairsmith.formulas.tower.steps import assemble, flatten, split
from pairsmith.ir.trace import Claim, Function, Unit
from pairsmith.ir.types import Type, is_small
from pairsmith.ir.value import Value, constant, symbol
from pairsmith.memo import memoized
from pairsmith.profile import ToomPrices

UNIT = Unit("lines")

# Projective points (x : z), the cheapest first.
_POINTS = (0, 1), (1, 0), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2)

# One or two coefficients over Fq. See `ToomBasis`.
_Block = Sequence[Value]


def _evaluation(points: int, length: int) -> Matrix:
    return [[x**i * z ** (length - 1 - i) for i in range(length)] for x, z in _POINTS[:points]]


@cache
def _interpolation(points: int) -> tuple[Matrix, int]:
    """The inverse of the evaluation, as an integer matrix and its denominator."""
    matrix, denominator = fmpq_mat(_evaluation(points, points)).inv().numer_denom()
    return [[int(entry) for entry in row] for row in matrix.tolist()], int(denominator)


@dataclass(frozen=True)
class ToomBasis:
    """Fp^k as Fq[g] / (g^d - residue), where g^i is signs[i] times basis element places[i].

    For d = 6 an element is three blocks, each in Fq[g^3]. Otherwise a block is in Fq.
    """

    field: Field
    residue: Element
    places: tuple[int, ...]
    signs: tuple[Element, ...]
    prices: ToomPrices

    @property
    def _length(self) -> int:
        return 3 if len(self.places) == 6 else len(self.places)

    def faster(
        self,
        plain: Function,
        name: str,
        text: str,
        inputs: Mapping[str, Type],
        factors: Callable[..., tuple[Value, Value]],
        meaning: Callable[..., Value],
    ) -> Function:
        """The usual formula for a product, or one for a multiple of it if that saves enough.

        `factors` makes the two factors from the inputs. `meaning` is their product for the claim,
        and `text` for the comment.
        """
        symbols = tuple(symbol(*entry) for entry in inputs.items())
        a, b = factors(*symbols)
        result, factor = self._square(a) if a is b else self._product(a, b)
        overhead = self.prices.square if a is b else self.prices.line
        saved = (price(plain) - price_of(result)) * self.field.p.bit_length()
        if saved < overhead * self.residue.field.degree:
            return plain

        def claim(*values: Value) -> Claim:
            """The result is `meaning`, times a factor with a power in Fq other than 0."""
            power = constant(factor ** len(self.places))
            outside = power - power.frobenius(self.residue.field.degree)
            return Claim([values[-1] - meaning(*values[:-1]) * factor, outside], nonzero=[power])

        summary = f"out = {factor} * {text}. The final exponentiation removes the factor"
        return Function(
            name, UNIT.stem, summary, "Toom and Cook", symbols, (result,), ("out",), claim
        )

    def _square(self, a: Value) -> tuple[Value, Element]:
        """A multiple of a^2, and its factor."""
        blocks = self._blocks(a)
        return self._toom(blocks, blocks)

    def _product(self, a: Value, sparse: Value) -> tuple[Value, Element]:
        """A multiple of a * sparse, and its factor."""
        options = []
        # A power of g moves the sparse factor's zeros to its top.
        for shift in (self.field.generator**i for i in range(self._length)):
            blocks = self._blocks(sparse * shift)
            while all(c.vanishes for c in blocks[-1]):
                blocks.pop()
            value, factor = self._toom(self._blocks(a), blocks)
            options.append((value, factor * shift))
        return min(options, key=lambda option: price_of(option[0]))

    def _blocks(self, a: Value) -> list[_Block]:
        flat = flatten(a, self.residue.field)
        terms = [flat[place] * sign for place, sign in zip(self.places, self.signs, strict=True)]
        return [terms[i :: self._length] for i in range(self._length)]

    def _toom(self, a: Sequence[_Block], b: Sequence[_Block]) -> tuple[Value, Element]:
        points = len(a) + len(b) - 1
        left = _apply(_evaluation(points, len(a)), a)
        if b is a:
            products = [self._block_square(x) for x in left]
        else:
            products = list(map(self._block_product, left, _apply(_evaluation(points, len(b)), b)))
        matrix, denominator = _interpolation(points)
        flat = [constant(self.residue.field.zero)] * len(self.places)
        for i, block in enumerate(_apply(matrix, products)):
            for j, c in enumerate(block):
                wraps, power = divmod(i + j * self._length, len(self.places))
                flat[self.places[power]] += c * (self.signs[power] * self.residue**wraps)
        return assemble(self.field, flat), self.field(denominator)

    def _block_product(self, x: _Block, y: _Block) -> _Block:
        if len(x) == 1:
            return [x[0] * y[0]]
        low, high = x[0] * y[0], x[1] * y[1]
        cross = cross_term(x, y, low, high)
        return [low + high * self.residue, cross]

    def _block_square(self, x: _Block) -> _Block:
        if len(x) == 1:
            return [x[0].sqr()]
        n, low, high, cross = self.residue, x[0].sqr(), x[1].sqr(), x[0] * x[1]
        squares = [low + high * n, (x[0] + x[1]).sqr() - low - high]
        products = [(x[0] + x[1]) * (x[0] + x[1] * n) - cross - cross * n, 2 * cross]
        return min(squares, products, key=lambda block: price_of(*block))


def _apply(matrix: Matrix, blocks: Sequence[_Block]) -> list[_Block]:
    return list(zip(*(apply_matrix(matrix, c) for c in zip(*blocks, strict=True)), strict=True))


@memoized
def toom_basis(field: Field, subfield: Field, prices: ToomPrices) -> ToomBasis | None:
    """None unless the steps above `subfield` are a chain of roots, of total degree 3, 4 or 6."""
    degree = field.degree // subfield.degree
    residue = (field.generator**degree).lowest()
    if degree not in (3, 4, 6) or residue.field.degree > subfield.degree or not is_small(residue):
        return None
    places, signs = [], []
    for power in range(degree):
        entries = enumerate(split(field.generator**power, subfield))
        (place, sign), *others = (entry for entry in entries if entry[1])
        if others or sign * sign != 1:
            return None
        places.append(place)
        signs.append(sign)
    return ToomBasis(field, subfield(residue), tuple(places), tuple(signs), prices)

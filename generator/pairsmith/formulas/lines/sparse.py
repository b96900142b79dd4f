"""Products in which some coefficients over a subfield are known, as those of a line are."""

from collections.abc import Callable, Sequence
from itertools import combinations, combinations_with_replacement
from operator import mul

from pairsmith.algebra.field import Field
from pairsmith.formulas.cost import price_of
from pairsmith.formulas.tower.steps import assemble, basis, flatten, fold, split
from pairsmith.ir.value import Value, constant


def cross_term(
    x: Sequence[Value],
    y: Sequence[Value],
    low: Value,
    high: Value,
    multiply: Callable[[Value, Value], Value] = mul,
) -> Value:
    """x0 y1 + x1 y0, given low = x0 y0 and high = x1 y1. Karatsuba's way, if that is cheaper."""
    plain = multiply(x[0], y[1]) + multiply(x[1], y[0])
    karatsuba = multiply(x[0] + x[1], y[0] + y[1]) - low - high
    return min(plain, karatsuba, key=lambda cross: price_of(cross, low, high))


def twin_product(a: Value, b: Value, subfield: Field) -> Value:
    """a * b, for factors with their zeros in the same places. It shows the product's zeros."""
    x, y, elements = flatten(a, subfield), flatten(b, subfield), basis(a.field, subfield)
    places = [i for i, c in enumerate(x) if not c.vanishes]
    diagonal = {i: (x[i] * y[i]).named(f"v{i}") for i in places}
    terms = [constant(subfield.zero)] * len(x)
    for i, j in combinations_with_replacement(places, 2):
        term = diagonal[i]
        if i != j:
            term = cross_term((x[i], x[j]), (y[i], y[j]), diagonal[i], diagonal[j])
        for n, factor in enumerate(split(elements[i] * elements[j], subfield)):
            terms[n] += term * factor
    return assemble(a.field, terms)


def sparse_product(a: Value, b: Value, subfield: Field) -> Value:
    """a * b for a sparse b, with Karatsuba's trick wherever it saves a product in `subfield`."""
    # Each product is made once, so that the price sees what two candidates share.
    made: dict[tuple[Value, Value], Value] = {}

    def is_dense(value: Value) -> bool:
        return all(c.known is None for c in flatten(value, subfield))

    def multiply(x: Value, y: Value) -> Value:
        if (x, y) not in made:
            known = x.known is not None or y.known is not None
            at_once = known or x.field == subfield or (is_dense(x) and is_dense(y))
            made[x, y] = x * y if at_once else by_parts(x, y)
        return made[x, y]

    def by_parts(left: Value, right: Value) -> Value:
        x, y, step = left.parts, right.parts, left.field.step
        diagonal = [multiply(x[i], y[i]) for i in range(step)]
        terms = [constant(x[0].field.zero)] * (2 * step - 1)
        terms[::2] = diagonal
        for i, j in combinations(range(step), 2):
            pairs = (x[i], x[j]), (y[i], y[j])
            terms[i + j] += cross_term(*pairs, diagonal[i], diagonal[j], multiply)
        return fold(left.field, terms)

    return multiply(a, b)

"""What arithmetic costs in passes: a pass loads, adds or stores each limb of an element of Fp."""

from collections.abc import Sequence

from pairsmith.algebra.field import Element
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.types import product_matrix
from pairsmith.memo import memoized_in

# A product by one word takes three passes, so no factor in a sum needs more.
_ROW = 3


@memoized_in(lambda factor: factor.field)
def _term_passes(factor: Element) -> int:
    """What it takes to add factor * x to a sum."""
    if factor.field.base is None:
        return min(abs(factor.signed[0]), _ROW)
    return sum(_term_passes(entry) for row in product_matrix(factor) for entry in row if entry)


def sum_passes(factors: Sequence[Element], overhead: int) -> int:
    """A sum with these factors. `overhead` is what each coefficient costs besides its terms."""
    return overhead * factors[0].field.degree + sum(map(_term_passes, factors))


def reduction_passes(modulus: Modulus) -> int:
    """A Montgomery reduction: a row for each limb, then the high half, a correction and a store."""
    return _ROW * modulus.limbs + 7

"""What the operations of a group cost: counted from its formulas, and weighed by the profile.

Every search for a chain, a program or a window reads one `GroupPrices`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pairsmith.curve.model import Curve
from pairsmith.formulas.cost import price, price_of, product_price
from pairsmith.formulas.cyclotomic.sextic import grading
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_inverse, cyclotomic_square
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.value import symbol
from pairsmith.memo import memoized
from pairsmith.profile import Profile
from pairsmith.spec.chains import Chain


@dataclass(frozen=True, eq=False)
class GroupPrices:
    """Prices in any one unit. The group is written multiplicatively: a doubling is a square.

    The results of searches are stored here, and so end with the curve that the prices are for.
    """

    multiply: float
    square: float
    # None if plans must not invert.
    invert: float | None = None
    # The price of a power of the Frobenius map, or of the endomorphism that takes its place.
    frobenius: Callable[[int], float] = lambda _power: 0

    # Karabina's squaring, or None if there is none to use; decompressing one value; and the
    # inversion that all the values of one power share.
    compressed_square: float | None = None
    decompress: float = 0
    shared_inversion: float = 0

    # Making one entry of a table of odd powers, and passing over one in constant time.
    table_entry: float = 0
    table_scan: float = 0

    # The stack of one more live value, and the code of one more function.
    live_value: float = 0
    routine: float = 0

    # The most entries in the table of a single power, and the widest digit of a joint one.
    max_table: int = 15
    max_window: int = 4

    # The user's chains, which take the place of the search for their exponents.
    chains: tuple[Chain, ...] = ()

    @property
    def has_cheap_inverse(self) -> bool:
        """Whether an inverse is better taken again at each use than kept."""
        return self.invert is not None and self.invert <= self.multiply / 3


@memoized
def point_prices(curve: Curve, profile: Profile) -> GroupPrices:
    """For fixed multiples of a point of the curve or of its twist, in complete additions."""
    return GroupPrices(
        multiply=1,
        square=profile.point_doubling_price,
        invert=profile.point_negation_price,
        frobenius=lambda _power: profile.point_map_price,
        live_value=profile.point_live_value_price,
        routine=profile.point_routine_price,
        max_table=3,
        max_window=3,
        chains=curve.chains,
    )


@memoized
def cyclotomic_prices(curve: Curve, profile: Profile) -> GroupPrices:
    """For fixed powers in the cyclotomic subgroup of Fp^k, in products of Fp."""
    field = curve.fpk
    reductions = field.degree * profile.reduction_price
    product = product_price(field) + reductions
    prices = GroupPrices(
        multiply=product,
        square=price(cyclotomic_square(field)) + reductions,
        # A pass over the coefficients may have no products, but is not free.
        invert=price(cyclotomic_inverse(field)) + profile.memory_pass_price,
        frobenius=lambda power: price(tower.frobenius(field, power)) + profile.memory_pass_price,
        live_value=product * profile.live_value_price,
        routine=product * profile.routine_price,
        max_table=profile.exponent_table_entries,
        max_window=profile.exponent_window,
        chains=curve.chains,
    )
    graded = grading(field)
    if graded is None or not profile.compressed_squares:
        return prices
    # Montgomery's trick takes three products for each value but the first, and the quotient one.
    small_product = product_price(graded.subfield)
    inversion = price_of(symbol("a", graded.subfield).inv(), inversion=profile.inversion_price)
    return replace(
        prices,
        compressed_square=price(graded.compressed_square),
        decompress=price(graded.missing_fraction) + price(graded.completion) + 4 * small_product,
        shared_inversion=inversion - 3 * small_product,
    )

"""How a library multiplies points, and raises elements of GT, by scalars given at run time."""

from dataclasses import dataclass, replace

from pairsmith.algebra.field import Field
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.model import Curve, Group
from pairsmith.curve.two_isogeny import two_isogeny
from pairsmith.formulas.cost import cost, price, product_price
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_square
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import group_law
from pairsmith.formulas.tower.operations import frobenius
from pairsmith.ir.cost import Cost
from pairsmith.ir.trace import Function
from pairsmith.memo import memoized
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.split import Split, split, split_in_two
from pairsmith.plan.scalar.sums import Sums, plan_sums
from pairsmith.plan.scalar.windows import Walk, comb_walk, naf_width, window_walk
from pairsmith.profile import Profile


@dataclass(frozen=True)
class Exponentiation:
    """Powers in GT, and what multiples of points have in common with them."""

    split: Split
    prices: GroupPrices
    # The iterates of the endomorphism that have a function. Higher ones repeat the first.
    images: tuple[Function, ...]

    @property
    def window(self) -> Walk:
        """The digits of a secret scalar."""
        return window_walk(self.split, self.prices)

    @property
    def naf_width(self) -> int:
        """The width of the sparse digits of a public scalar."""
        return naf_width(self.split, self.prices)

    def walk_cost(
        self, add: Cost, double: Cost, complete_add: Cost, comb: Walk | None = None
    ) -> Cost:
        """Of reading a secret scalar's digits, once the table is there."""
        walk, parts = comb or self.window, self.split.dimension
        doublings = (walk.steps - 1) * (1 if comb else walk.width)
        moves = [cost(image) for image in self.images]
        if 0 < len(moves) < parts - 1:
            moves = [part * moves[0] for part in range(1, parts)]
        # The first entry is only copied.
        additions = walk.steps * parts - 1
        complete = min(additions, walk.complete_steps * parts)
        sums = (additions - complete) * add + complete * complete_add
        return sums + doublings * double + walk.steps * sum(moves, Cost())


@dataclass(frozen=True)
class TwoTables(Exponentiation):
    """GLV with an endomorphism that is too dear for each entry: each half has its own table."""

    # It gives the base of the second.
    isogeny: Function


@dataclass(frozen=True)
class Multiplication(Exponentiation):
    """Multiples of points of G1 or G2. Those of a fixed base have a comb."""

    comb: Walk
    sums: Sums
    two_tables: TwoTables | None

    @property
    def single(self) -> Exponentiation:
        """For one multiple of a base that is new. Combs and sums gain nothing from two tables."""
        return self.two_tables or self


@memoized
def plan_multiplication(group: Group, profile: Profile, word: int) -> Multiplication:
    law, parts = group_law(group), split(group, word)
    prices = GroupPrices(
        multiply=price(law.add_affine),
        square=price(law.double),
        # An entry is brought to the table's common z once, and a few twice.
        table_entry=price(tables.table_step(law)) + 1.3 * price(tables.rescale(law)),
        table_scan=_scan_price(2, law.field, profile, word),
        # While the table is built, a third element is kept for each entry.
        max_table=_table_entries(3, law.field, profile, word),
    )
    action = endomorphism(group)
    images = tuple(tables.image(law, action, i, law.affine) for i in _iterates(parts, profile))
    comb = comb_walk(parts, profile.comb_entries)
    sums = plan_sums(parts, prices, element_bytes(law.field, word), profile)
    two_tables = None
    if group.is_first and (found := two_isogeny(group.parent)):
        halves, image = (
            split_in_two(group.order, found[1], word),
            tables.isogeny_image(law, found[0]),
        )
        entry, most = 2 * prices.table_entry, max(2, prices.max_table // 2)
        two_tables = TwoTables(
            halves, replace(prices, table_entry=entry, max_table=most), (), image
        )
    return Multiplication(parts, prices, images, comb, sums, two_tables)


@memoized
def plan_gt_power(curve: Curve, profile: Profile, word: int) -> Exponentiation:
    field, parts = curve.fpk, split(curve.group2, word)
    # For odd k an inverse costs products, so each entry of the table holds its inverse too.
    elements = 2 if curve.k % 2 else 1
    prices = GroupPrices(
        multiply=product_price(field),
        square=price(cyclotomic_square(field)),
        table_entry=elements * product_price(field),
        table_scan=_scan_price(elements, field, profile, word),
        max_table=_table_entries(elements, field, profile, word),
    )
    images = tuple(frobenius(field, power) for power in _iterates(parts, profile))
    return Exponentiation(parts, prices, images)


def _iterates(parts: Split, profile: Profile) -> range:
    return range(1, parts.dimension if profile.direct_map_powers else min(2, parts.dimension))


def _limbs(field: Field, word: int) -> int:
    return -(-field.p.bit_length() // word)


def element_bytes(field: Field, word: int) -> int:
    return field.degree * _limbs(field, word) * word // 8


def _scan_price(elements: int, field: Field, profile: Profile, word: int) -> float:
    """Masking an entry of so many elements, in products of Fp."""
    return elements * field.degree * profile.table_scan_price / _limbs(field, word)


def _table_entries(elements: int, field: Field, profile: Profile, word: int) -> int:
    """How many entries of so many elements fit on the stack. Fewer than two would be no table."""
    return max(2, profile.scalar_table_bytes // (elements * element_bytes(field, word)))

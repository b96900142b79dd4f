"""The operations of a library that run in lanes, where the estimates say that it pays.

Each has the meaning of a scalar function, whose name it takes. Residues serve one input, and limbs
eight. The formulas are those of the scalar plan, chosen again at the prices of lanes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from pairsmith.curve.endomorphism import endomorphism
from pairsmith.formulas.cost import price, product_price
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_inverse, cyclotomic_square
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import group_law
from pairsmith.formulas.points.projective import projective_law
from pairsmith.formulas.roots import Roots
from pairsmith.ir.lanes.limbs import Limbs
from pairsmith.ir.lanes.representation import LANES, Representation
from pairsmith.ir.lanes.residues import Residues
from pairsmith.ir.trace import Function
from pairsmith.ir.types import Type, coefficient_count, is_small
from pairsmith.memo import memoized
from pairsmith.plan.features import (
    Export,
    FeaturePlan,
    FieldOperation,
    FieldPlan,
    GroupPlan,
    GtPlan,
    PairingPlan,
)
from pairsmith.plan.lanes.estimates import Estimates, Work
from pairsmith.plan.pairing.cyclotomic import CyclotomicPlan
from pairsmith.plan.pairing.miller import plan_miller
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.multiplication import Exponentiation
from pairsmith.plan.setting import Setting
from pairsmith.plan.subgroup.cofactor import clearing_function
from pairsmith.profile import Profile

_VECTOR_BYTES = 8 * LANES
# Entering and leaving the lanes take a p of at least this many bits.
_LEAST_BITS = 128


@dataclass(frozen=True)
class Walk:
    """A multiple of a point, or a power in GT, by windows of a secret scalar."""

    # "glv" or "gls".
    split_name: str
    power: Exponentiation
    multiply: Export
    square: Function
    invert: Function
    # To the coordinates that those work in and back, if the scalar code has others.
    conversions: tuple[Function, Function] | None = None
    # Whether it is faster for the generator too than the scalar code with its stored table.
    beats_comb: bool = False

    @property
    def element(self) -> Type:
        return self.square.results[0].type

    @property
    def operand(self) -> Type:
        return self.conversions[0].inputs[0].type if self.conversions else self.element

    def exports(self) -> list[Export]:
        conversions = self.conversions or ()
        return [self.multiply, self.square, self.invert, *conversions, *self.power.images]


@dataclass(frozen=True)
class LaneOperation:
    """`share` estimates its time for each input, over that of the code that it replaces."""

    name: str
    work: Function | Walk | PairingPlan
    share: float

    @property
    def least_inputs(self) -> int:
        """With fewer than so many, eight at once take longer than each alone."""
        return max(2, ceil(LANES * self.share))

    def exports(self) -> Sequence[Export]:
        if isinstance(self.work, Function):
            return [self.work]
        if isinstance(self.work, Walk):
            return self.work.exports()
        # The scalar loop finds these among the exports of G2 and GT.
        curve = self.work.loop.formulas.shape.curve
        borrowed = FieldOperation(curve.fq, "neg"), FieldOperation(curve.fpk, "mul")
        return [*self.work.loop_exports(), *borrowed]


@dataclass(frozen=True)
class LanePlan(FeaturePlan):
    """Its exports are lowered apart from the scalar ones: see `exports_in`."""

    # Those that pay, by name. A representation in which none does is left out.
    operations: Mapping[Representation, Mapping[str, LaneOperation]]
    # The estimates of the rest, by the name of the representation.
    left_out: Mapping[str, Mapping[str, float]]
    # The programs in the cyclotomic subgroup, if they run in lanes.
    programs: CyclotomicPlan | None

    def exports_in(self, lanes: Representation) -> list[Export]:
        operations = self.operations[lanes].values()
        return list(dict.fromkeys(export for each in operations for export in each.exports()))

    def facts(self) -> Mapping[str, object]:
        chosen = {lanes.name: list(operations) for lanes, operations in self.operations.items()}
        return {"lanes": chosen | {"left_out": {k: list(v) for k, v in self.left_out.items()}}}


def plan_lanes(
    setting: Setting,
    fields: FieldPlan,
    groups: Sequence[GroupPlan],
    gt: GtPlan | None,
    pairing: PairingPlan | None,
) -> LanePlan | None:
    """None if the profile has no lanes."""
    prices, fp = setting.profile.lanes, setting.curve.fp
    if prices is None:
        return None
    estimates = Estimates(prices, setting.fp.limbs, Residues(fp), Limbs(fp))
    planner = _Planner(setting, estimates)
    candidates: dict[Representation, list[LaneOperation]] = {
        estimates.residues: [
            *(each for group in groups for each in planner.of_one_point(group)),
            *(planner.of_gt(gt) if gt else ()),
            *(planner.of_pairing(pairing) if pairing else ()),
        ],
        estimates.limbs: [
            *(each for group in groups for each in planner.of_eight_points(group)),
            *(planner.of_roots(fields.roots[plan.group.field]) for plan in groups),
        ],
    }
    limit = prices.worthwhile if fp.p.bit_length() >= _LEAST_BITS else 0
    operations, left_out = {}, {}
    for lanes, found in candidates.items():
        if paying := {each.name: each for each in found if each.share < limit}:
            operations[lanes] = paying
        if rest := {each.name: each.share for each in found if each.name not in paying}:
            left_out[lanes.name] = rest
    has_gt = gt and "gt_power" in operations.get(estimates.residues, ())
    return LanePlan(operations, left_out, planner.programs(gt) if gt and has_gt else None)


class _Planner:
    """Each operation is judged by the formula that takes most of its time."""

    def __init__(self, setting: Setting, estimates: Estimates) -> None:
        self.estimates = estimates
        self.profile: Profile = replace(
            setting.profile,
            # In residues a product is far cheaper than a reduction, and no dearer than a sum.
            # An inversion takes as long as ever.
            reduction_price=6,
            inversion_price=setting.profile.inversion_price * 16,
            toom_prices=None,
            compressed_squares=False,
            special_line_products=False,
        )

    def of_one_point(self, plan: GroupPlan) -> Iterator[LaneOperation]:
        group, estimates = plan.group, self.estimates
        scalar = estimates.scalar(price(group_law(group).double))
        double, add = map(estimates.in_residues, _projective_work(plan))
        yield self._multiple(plan, estimates.residues, double, add)
        # These two take any point of the curve, whose order may be even.
        law = projective_law(group) if group.cofactor % 2 else group_law(group)
        share = (double if group.cofactor % 2 else estimates.in_residues(_jacobian(plan))) / scalar
        if plan.membership.programs:
            test = replace(plan.membership, law=law).function
            yield LaneOperation(test.name, test, share)
        if plan.clearing.chains:
            clearing = clearing_function(plan.clearing, law)
            yield LaneOperation(clearing.name, clearing, share)

    def of_eight_points(self, plan: GroupPlan) -> Iterator[LaneOperation]:
        """Only where the formulas are written out whole, so that they seldom reduce."""
        estimates, limit = self.estimates, self.estimates.prices.worthwhile
        if plan.group.field.degree > Limbs.inline_degree:
            return
        alone = {each.name: each.share for each in self.of_one_point(plan) if each.share < limit}
        double, add = (estimates.in_limbs(work) / LANES for work in _projective_work(plan))
        operations = [self._multiple(plan, estimates.limbs, double, add)]
        if plan.membership.programs:
            test, scalar = plan.membership.function, price(group_law(plan.group).double)
            share = estimates.in_limbs(_jacobian(plan)) / LANES / estimates.scalar(scalar)
            operations.append(LaneOperation(test.name, test, share))
        yield from (
            replace(each, share=each.share / alone.get(each.name, 1)) for each in operations
        )

    def of_roots(self, roots: Roots) -> LaneOperation:
        """A long step's products have more terms than the lanes of a limb can hold."""
        field, estimates = roots.field, self.estimates
        share = estimates.in_limbs(Work(field.subfields[0], 1, [1])) / LANES / estimates.scalar(1)
        fits = all(each.step <= 3 for each in field.subfields)
        return LaneOperation(roots.square_root.name, roots.square_root, share if fits else 1)

    def of_gt(self, plan: GtPlan) -> Iterator[LaneOperation]:
        field, programs = plan.field, self.programs(plan)
        square = cyclotomic_square(field)
        multiply = self.estimates.in_residues(Work(field, 1, [1]))
        squaring = self.estimates.in_residues(
            Work(field, price(square) / product_price(field), [1])
        )
        share = squaring / self.estimates.scalar(price(square))
        prices = self._walk_prices(self.estimates.residues, field, multiply, squaring)
        product, power = FieldOperation(field, "mul"), replace(plan.power, prices=prices)
        walk = Walk("gls", power, product, square, cyclotomic_inverse(field))
        yield LaneOperation("gt_power", walk, share)
        for function in filter(None, [programs.membership_test, programs.final_exponentiation]):
            yield LaneOperation(function.name, function, share)

    def of_pairing(self, plan: PairingPlan) -> Iterator[LaneOperation]:
        """It keeps the scalar schedule, by which prepared points hold their lines."""
        curve, estimates = plan.loop.formulas.shape.curve, self.estimates
        loop = plan_miller(curve, self.profile, plan.loop.schedule)
        pair_bytes = 6 * curve.fq.degree * estimates.residues.vectors * _VECTOR_BYTES
        batch = max(2, min(plan.batch, self.profile.miller_batch_bytes // pair_bytes))
        product = estimates.in_residues(Work(curve.fpk, 1, [1]))
        share = product / estimates.scalar(product_price(curve.fpk))
        yield LaneOperation("miller", replace(plan, loop=loop, batch=batch), share)

    @memoized
    def programs(self, plan: GtPlan) -> CyclotomicPlan:
        return replace(plan.programs, profile=self.profile, listing_prefix=f"{Residues.stem}_")

    def _multiple(
        self, plan: GroupPlan, lanes: Representation, double: float, add: float
    ) -> LaneOperation:
        group, scalar = plan.group, plan.multiplication
        law, action = projective_law(group), endomorphism(group)
        powers = range(1, len(scalar.images) + 1)
        images = tuple(tables.image(law, action, power, law.point) for power in powers)
        prices = self._walk_prices(lanes, law.point, add, double)
        power = Exponentiation(scalar.split, prices, images)
        column = scalar.prices.square + scalar.split.dimension * scalar.prices.multiply
        comb, time = self.estimates.scalar(scalar.comb.steps * column), _walk_price(power)
        conversions = law.homogenize, law.dehomogenize
        beats_comb = lanes.inputs == 1 and time < comb
        walk = Walk(group.split_name, power, law.add, law.double, law.neg, conversions, beats_comb)
        share = time / self.estimates.scalar(_walk_price(scalar))
        return LaneOperation(f"{group.name}_point_mul", walk, share)

    def _walk_prices(
        self, lanes: Representation, element: Type, multiply: float, square: float
    ) -> GroupPrices:
        vectors = coefficient_count(element) * lanes.vectors
        return GroupPrices(
            multiply,
            square,
            table_entry=multiply,
            table_scan=vectors / lanes.inputs,
            max_table=max(2, self.profile.scalar_table_bytes // (vectors * _VECTOR_BYTES)),
        )


def _walk_price(power: Exponentiation) -> float:
    walk, prices = power.window, power.prices
    additions = walk.steps * power.split.dimension * prices.multiply
    return additions + walk.bits * prices.square + walk.entries * prices.table_entry


def _projective_work(plan: GroupPlan) -> tuple[Work, Work]:
    """A doubling and an addition. A large coefficient of the curve takes a round of its own."""
    curve, field = plan.group.curve, plan.group.field
    extra = [] if is_small(curve.a) and is_small(3 * curve.b) else [3 if curve.a else 1]
    double = Work(field, 13, [6, 3, *extra]) if curve.a else Work(field, 8, [4, 3, *extra])
    return double, Work(field, 15, [6, 3, *extra])


def _jacobian(plan: GroupPlan) -> Work:
    """A doubling."""
    field = plan.group.field
    return Work(field, 9, [4, 2, 1, 1]) if plan.group.curve.a else Work(field, 6, [3, 2, 1])

"""The operations of a library that run in lanes, where the estimates say that it pays.

Each has the meaning of a scalar function, whose name it takes. Residues serve one input, and limbs
eight. The formulas are those of the scalar plan, chosen again at the prices of lanes.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from pairsmith.algebra.field import Field
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.model import Group
from pairsmith.formulas.cost import price, product_price
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_inverse, cyclotomic_square
from pairsmith.formulas.maps.candidates import map_unit
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.batched import batched_addition
from pairsmith.formulas.points.law import group_law
from pairsmith.formulas.points.projective import projective_law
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
    HashPlan,
    PairingPlan,
)
from pairsmith.plan.lanes.estimates import Estimates, Work
from pairsmith.plan.pairing.cyclotomic import CyclotomicPlan
from pairsmith.plan.pairing.miller import plan_miller
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar import windows
from pairsmith.plan.scalar.multiplication import Exponentiation
from pairsmith.plan.scalar.sums import MOST_TERMS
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
    # For one point at a time: the walk for a fixed base, and how many terms of a sum may share
    # their doublings.
    comb: windows.Walk | None = None
    terms: int = 0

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
class Buckets:
    """Sums of points and of multiples, by affine additions in batches."""

    plan: GroupPlan

    def exports(self) -> list[Export]:
        law = group_law(self.plan.group)
        images = self.plan.multiplication.images[:1]
        return [*batched_addition(law), *images, FieldOperation(law.field, "neg")]


@dataclass(frozen=True)
class LaneOperation:
    """`share` estimates its time for each input, over that of the code that it replaces."""

    name: str
    work: Function | Walk | Buckets | PairingPlan
    share: float

    @property
    def least_inputs(self) -> int:
        """With fewer than so many, eight at once take longer than each alone."""
        return max(2, ceil(LANES * self.share))

    def exports(self) -> Sequence[Export]:
        if isinstance(self.work, Function):
            return [self.work]
        if isinstance(self.work, Walk | Buckets):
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

    def taking(self, inputs: int) -> Mapping[str, LaneOperation]:
        """The operations on one input, or those on eight."""
        return next((each for lanes, each in self.operations.items() if lanes.inputs == inputs), {})

    def hashes_together(self, group: Group) -> int:
        """How many hashes to this group fill the lanes with their maps."""
        in_lanes = any(name.startswith(map_unit(group).prefix) for name in self.taking(LANES))
        return LANES // (1 if group.suite.takes_two_elements else 2) if in_lanes else 1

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
    hashing: HashPlan | None,
) -> LanePlan | None:
    """None if the profile has no lanes. `hashing` is given if messages are hashed in batches."""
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
            *(planner.of_buckets(plan) for plan in groups if plan.has_affine_buckets),
            *(planner.of_root(fields.roots[plan.group.field].square_root) for plan in groups),
            *(planner.of_root(hashing.root_formula(plan.group)) for plan in groups if hashing),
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

    def of_buckets(self, plan: GroupPlan) -> LaneOperation:
        field, estimates = plan.group.field, self.estimates
        moves = estimates.prices.move * field.degree * estimates.limbs.vectors
        time = (estimates.in_limbs(Work(field, 7, [7])) + moves) / LANES
        share = time / estimates.scalar(6 * product_price(field))
        return LaneOperation(
            f"{plan.group.name}_buckets", Buckets(plan), share if _fits(field) else 1
        )

    def of_root(self, function: Function) -> LaneOperation:
        """A square root, or a formula that is mostly one."""
        field, estimates = function.inputs[0].field, self.estimates
        share = estimates.in_limbs(Work(field.subfields[0], 1, [1])) / LANES / estimates.scalar(1)
        return LaneOperation(function.name, function, share if _fits(field) else 1)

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
        conversions = law.homogenize, law.dehomogenize
        walk = Walk(plan.split_name, power, law.add, law.double, law.neg, conversions)
        if lanes.inputs == 1:
            entries = max(power.window.entries, 1 << power.naf_width - 1)
            table_bytes = entries * coefficient_count(law.point) * lanes.vectors * _VECTOR_BYTES
            terms = max(2, min(MOST_TERMS, self.profile.sum_table_bytes // table_bytes))
            walk = replace(walk, comb=scalar.comb, terms=terms if plan.shares_doublings else 0)
        share = _walk_price(power) / self.estimates.scalar(_walk_price(scalar))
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


def _fits(field: Field) -> bool:
    """A long step's products have more terms than the lanes of a limb can hold."""
    return all(each.step <= 3 for each in field.subfields)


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

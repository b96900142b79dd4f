"""The plan of each feature of a library: what was chosen for it, and what its templates call.

A template holds the loops and the handling of bytes, and calls generated functions for the
arithmetic. `exports` declares those calls. A library has exactly the exports of its features and
their callees, so a template that is to call something new must have it listed here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pairsmith.algebra.field import Field
from pairsmith.curve.hashing.expander import Expander
from pairsmith.curve.model import Group
from pairsmith.formulas.cost import cost, inverse_cost, price, product_cost, total_cost
from pairsmith.formulas.cyclotomic.subgroup import (
    cyclotomic_inverse,
    cyclotomic_square,
    cyclotomic_test,
)
from pairsmith.formulas.maps import candidates, sswu
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.batched import batched_addition
from pairsmith.formulas.points.law import group_law
from pairsmith.formulas.points.projective import projective_law
from pairsmith.formulas.roots import Roots, absolute_norm
from pairsmith.ir.cost import Cost
from pairsmith.ir.trace import Function
from pairsmith.plan.pairing.cyclotomic import CyclotomicPlan
from pairsmith.plan.pairing.miller import MillerPlan
from pairsmith.plan.pairing.schedule import Kind
from pairsmith.plan.scalar.multiplication import Exponentiation, Multiplication
from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.windows import Walk
from pairsmith.plan.subgroup.cofactor import clearing_function
from pairsmith.plan.subgroup.membership import Membership
from pairsmith.plan.subgroup.point_program import PointProgram

FIELD_OPERATIONS = ("add", "sub", "neg", "mul", "sqr", "inv")


@dataclass(frozen=True)
class FieldOperation:
    """One of FIELD_OPERATIONS, such as fp2_neg. Lowering knows the best form of each."""

    field: Field
    operation: str

    @property
    def name(self) -> str:
        return f"{self.field.name}_{self.operation}"


# A function that a template calls: stored values in and out, and safe under aliasing.
Export = Function | FieldOperation


def _operations(field: Field, *names: str) -> list[Export]:
    return [FieldOperation(field, name) for name in names]


class FeaturePlan:
    """What the later stages ask of any feature."""

    def exports(self) -> Sequence[Export]:
        """The generated functions that its templates call."""
        return ()

    def minor_exports(self) -> Sequence[Export]:
        """Those that are only ever a small part of a long operation, such as a map in a hash."""
        return ()

    def facts(self) -> Mapping[str, object]:
        """What was chosen and why, as JSON values for the manifest's `plans`."""
        return {}

    def costs(self) -> Mapping[str, Cost]:
        """Of its main operations, by name. Each count follows the operation's template."""
        return {}


@dataclass(frozen=True)
class FieldPlan(FeaturePlan):
    """The tower, as far up as the library needs it."""

    top: Field
    # For Fp and, in a library with G2, for the field of its coordinates.
    roots: Mapping[Field, Roots]

    @property
    def coordinate_fields(self) -> list[Field]:
        return list(self.roots)

    def exports(self) -> Sequence[Export]:
        fp = self.top.subfields[0]
        return [
            # The inverse in Fp is no formula: a template computes it by divsteps.
            *_operations(fp, "add", "sub", "neg", "mul", "sqr"),
            *(roots.square_root for roots in self.roots.values()),
            *self.minor_exports(),
        ]

    def minor_exports(self) -> Sequence[Export]:
        return [absolute_norm(field) for field in self.roots if field.base]

    def costs(self) -> Mapping[str, Cost]:
        return {f"{field.name}_sqrt": cost(each.square_root) for field, each in self.roots.items()}


@dataclass(frozen=True)
class ScalarPlan(FeaturePlan):
    """Arithmetic modulo r, and the splits of scalars: "glv" for G1, "gls" for G2 and GT."""

    splits: Mapping[str, Split]
    # How many share an inversion when they are inverted in place.
    copies: int

    def facts(self) -> Mapping[str, object]:
        return {
            name: {"parts": split.dimension, "bits": split.bits, "basis": split.origin}
            for name, split in self.splits.items()
        }


@dataclass(frozen=True)
class GroupPlan(FeaturePlan):
    """G1 or G2: the group law, scalar multiplication, membership, cofactor clearing and bytes."""

    group: Group
    multiplication: Multiplication
    membership: Membership
    clearing: PointProgram
    # Whether it has sums of multiples.
    has_msm: bool
    # Whether multiples by secret scalars are taken in homogeneous coordinates, and checked.
    resists_faults: bool = False

    @property
    def split_name(self) -> str:
        """Of the split that combs and sums read. Beside two tables, they take scalars whole."""
        return "whole" if self.multiplication.two_tables else self.group.split_name

    @property
    def splits(self) -> dict[str, Split]:
        power = self.multiplication
        return {self.group.split_name: power.single.split, self.split_name: power.split}

    @property
    def isogeny(self) -> Function | None:
        return self.multiplication.two_tables.isogeny if self.multiplication.two_tables else None

    @property
    def has_affine_tables(self) -> bool:
        return tables.are_affine(group_law(self.group))

    @property
    def has_affine_buckets(self) -> bool:
        return self.has_msm and self.multiplication.sums.prices.affine_addition is not None

    @property
    def shares_doublings(self) -> bool:
        sums = self.multiplication.sums
        return self.has_msm and max(sums.secret.terms, sums.public.terms) > 1

    @property
    def publishes_multiples(self) -> str:
        """The function of the templates that makes a public object of a secret multiple."""
        return "publish_if_on_curve" if self.resists_faults else "publish"

    @property
    def table_factor(self) -> Function | None:
        """See `formulas.points.tables`: only some group laws need one."""
        return tables.table_factor(group_law(self.group))

    def exports(self) -> Sequence[Export]:
        law, other = group_law(self.group), projective_law(self.group)
        complete = other.add_affine, other.double, other.dehomogenize
        return [
            *_operations(law.field, "neg", "mul", "sqr", "inv"),
            *(law.add, law.add_affine, law.double, law.neg, law.equal, law.on_curve),
            *(law.right_side, self.membership.function, clearing_function(self.clearing, law)),
            *self.multiplication.images,
            *(tables.table_start(law), tables.table_step(law), tables.rescale(law)),
            *filter(None, [self.table_factor, self.isogeny]),
            *([law.add_distinct] if self.has_msm else []),
            *(complete if self.shares_doublings or self.resists_faults else ()),
            *(batched_addition(law) if self.has_affine_buckets else ()),
        ]

    def minor_exports(self) -> Sequence[Export]:
        seldom = batched_addition(group_law(self.group))[1:2] if self.has_affine_buckets else ()
        return [*self.multiplication.images, *filter(None, [self.isogeny]), *seldom]

    def facts(self) -> Mapping[str, object]:
        tests = [list(map(hex, program.vector)) for program in self.membership.programs]
        return {
            f"{self.group.name}_membership": tests,
            f"{self.group.name}_cofactor": list(map(hex, self.clearing.vector)),
            f"{self.group.name}_comb_entries": self.multiplication.comb.entries,
        }

    def _walk_cost(self, power: Exponentiation, comb: Walk | None = None) -> Cost:
        """Under `resists_faults`, with all that homogeneous_mul.j2 adds but the result's check."""
        law, other = group_law(self.group), projective_law(self.group)
        if not self.resists_faults:
            return power.walk_cost(cost(law.add_affine), cost(law.double), cost(law.add), comb)
        add = cost(other.add_affine)
        total = power.walk_cost(add, cost(other.double), add, comb) + add + cost(other.dehomogenize)
        if comb or self.has_affine_tables:
            return total
        return total + inverse_cost(law.field) + power.window.entries * cost(tables.rescale(law))

    def costs(self) -> Mapping[str, Cost]:
        law, power = group_law(self.group), self.multiplication.single
        product, rescale = product_cost(law.field), cost(tables.rescale(law))
        entry, ends = cost(tables.table_step(law)) + product + rescale, product
        if self.table_factor:
            entry, ends = entry + product, cost(self.table_factor) + rescale
        table = cost(tables.table_start(law)) + (power.window.entries - 1) * entry + ends
        if self.isogeny:
            table = 2 * table + cost(self.isogeny)
        from_comb = self._walk_cost(self.multiplication, self.multiplication.comb)
        return {
            f"{self.group.name}_add": cost(law.add),
            f"{self.group.name}_mul": table + self._walk_cost(power) + product,
            f"{self.group.name}_mul_generator": from_comb,
            f"{self.group.name}_in_subgroup": cost(self.membership.function),
            f"{self.group.name}_clear_cofactor": cost(clearing_function(self.clearing, law)),
        }


@dataclass(frozen=True)
class HashPlan(FeaturePlan):
    """Hashing to scalars, and to each of the library's groups by its suite."""

    expander: Expander
    # How many uniform bytes are reduced to a scalar.
    scalar_bytes: int
    # The square roots that each group's map takes.
    roots: Mapping[Group, Roots]

    def root_formula(self, group: Group) -> Function:
        """The one that takes the square root, and so most of a map's time."""
        taker = sswu.sswu if group.suite.map == "sswu" else candidates.ordinate
        return taker(group, self.roots[group])

    def map_formulas(self, group: Group) -> list[Function]:
        """What one hash to this group calls, up to the clearing of the cofactor."""
        root = self.root_formula(group)
        if group.suite.map != "sswu":
            choice = candidates.candidates(group), candidates.witness(group)
            return [*choice, root, candidates.placement(group)]
        if group.suite.isogeny is None:
            return [root, candidates.placement(group)]
        return [root, sswu.domain_sum(group), sswu.isogeny_image(group)]

    def exports(self) -> Sequence[Export]:
        return [formula for group in self.roots for formula in self.map_formulas(group)]

    minor_exports = exports

    def facts(self) -> Mapping[str, object]:
        return {"hash_suites": {group.name: group.suite.suite_id() for group in self.roots}}

    def map_cost(self, group: Group) -> Cost:
        """Of one uniform hash, from its field elements up to the clearing of the cofactor."""
        first, *later = self.map_formulas(group)
        if group.suite.map == "sswu" and group.suite.isogeny:
            return total_cost({first: 2} | dict.fromkeys(later, 1))
        once = total_cost(dict.fromkeys([first, *later], 1))
        if group.suite.map != "sswu":
            # Two of the three candidates are tested.
            once += cost(candidates.witness(group))
        return once if group.suite.takes_two_elements else 2 * once + cost(group_law(group).add)


@dataclass(frozen=True)
class PairingPlan(FeaturePlan):
    """Miller's loop, for points and for prepared lines."""

    loop: MillerPlan
    # How many pairs share one pass of the loop.
    batch: int
    shares_inversions: bool

    def exports(self) -> Sequence[Export]:
        store = None if self.shares_inversions else self.loop.formulas.store
        return [*self.loop_exports(), *filter(None, [store])]

    def loop_exports(self) -> Sequence[Export]:
        """All but what prepares a point."""
        formulas = self.loop.formulas
        direct, stored = formulas.direct, formulas.stored
        return [
            *self._calls(),
            *(formulas.tangent, formulas.square, direct.multiply),
            *([direct.multiply_two] if self.loop.pairs_lines else []),
            *(formulas.load_prepared, stored.evaluate, stored.multiply),
        ]

    def _calls(self) -> list[Export]:
        formulas = self.loop.formulas
        if not self.shares_inversions:
            return [*self.loop.calls]
        shared = *formulas.load_halves, *_operations(formulas.shape.curve.fq, "mul", "inv")
        return [*shared, *(call for call in self.loop.calls if call is not formulas.load)]

    def minor_exports(self) -> Sequence[Export]:
        formulas = self.loop.formulas
        return [*self._calls(), formulas.load_prepared, formulas.stored.evaluate]

    def facts(self) -> Mapping[str, object]:
        kinds = [move.kind for move in self.loop.schedule.moves]
        loop = {
            "coordinates": self.loop.formulas.system.name,
            "doublings": kinds.count(Kind.DOUBLE) + kinds.count(Kind.TANGENT),
            "additions": kinds.count(Kind.CHORD),
            **({"loops": kinds.count(Kind.KEEP) + 1} if self.loop.links else {}),
            "lines": self.loop.line_count,
            "lines_in_pairs": self.loop.pairs_lines,
            "cost": self.loop.cost.total(),
        }
        return {"miller": loop}

    def costs(self) -> Mapping[str, Cost]:
        return {"miller_loop": self.loop.cost}


@dataclass(frozen=True)
class GtPlan(FeaturePlan):
    """GT: products, powers by scalars, the membership test and any final exponentiation."""

    field: Field
    power: Exponentiation
    programs: CyclotomicPlan

    def exports(self) -> Sequence[Export]:
        return [*_operations(self.field, "mul"), *self.minor_exports(), *self.programs.exports]

    def minor_exports(self) -> Sequence[Export]:
        return [*self.power.images, *_operations(self.field, "add")]

    def facts(self) -> Mapping[str, object]:
        plan = self.programs
        facts: dict[str, object] = {}
        if plan.hard and plan.final_exponentiation:
            facts["final_exp"] = {
                "method": plan.hard.method,
                "formula": plan.hard.formula.lines,
                "adjustment": plan.hard.adjustment,
                "squaring": cyclotomic_square(plan.curve.fpk).source or "general",
                "easy_part_cost": plan.easy_price,
                "hard_part_cost": price(plan.final_exponentiation) - plan.easy_price,
            }
        facts["gt_membership"] = {
            "vector": [str(entry) for entry in plan.membership.vector],
            "from": plan.membership.origin,
            "cost": price(plan.membership_test),
        }
        return facts

    def costs(self) -> Mapping[str, Cost]:
        field, entries = self.field, self.power.window.entries
        product, square = product_cost(field), cost(cyclotomic_square(field))
        # For odd k the table holds inverses too. For even k they are free.
        table = square + (entries - 1) * product + entries * cost(cyclotomic_inverse(field))
        final = self.programs.final_exponentiation
        return ({"final_exp": cost(final)} if final else {}) | {
            "gt_exp": table + self.power.walk_cost(product, square, product),
            "gt_in_subgroup": cost(cyclotomic_test(field)) + cost(self.programs.membership_test),
        }


@dataclass(frozen=True)
class BlsVariant:
    """Where the keys and the signatures lie: "g1" or "g2"."""

    name: str
    title: str
    key: str
    signature: str


@dataclass(frozen=True)
class BlsPlan(FeaturePlan):
    """BLS signatures, which need no arithmetic of their own."""

    # How many hashed messages wait to share a Miller loop.
    batch: int
    # How many are hashed at once, by the name of the group.
    hashes_together: Mapping[str, int]
    variants = BlsVariant("minpk", "MinPk", "g1", "g2"), BlsVariant("minsig", "MinSig", "g2", "g1")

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
from pairsmith.formulas.cost import price
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_square
from pairsmith.formulas.maps import candidates, sswu
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import group_law
from pairsmith.formulas.roots import Roots, absolute_norm
from pairsmith.ir.trace import Function
from pairsmith.plan.pairing.cyclotomic import CyclotomicPlan
from pairsmith.plan.pairing.miller import MillerPlan
from pairsmith.plan.pairing.schedule import Kind
from pairsmith.plan.scalar.multiplication import Exponentiation, Multiplication
from pairsmith.plan.scalar.split import Split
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


@dataclass(frozen=True)
class ScalarPlan(FeaturePlan):
    """Arithmetic modulo r, and the splits of scalars: "glv" for G1, "gls" for G2 and GT."""

    splits: Mapping[str, Split]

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
    # Whether it has sums of multiples, by Pippenger's buckets.
    has_msm: bool

    @property
    def table_factor(self) -> Function | None:
        """See `formulas.points.tables`: only some group laws need one."""
        return tables.table_factor(group_law(self.group))

    def exports(self) -> Sequence[Export]:
        law = group_law(self.group)
        return [
            *_operations(law.field, "neg", "mul", "sqr", "inv"),
            *(law.add, law.add_affine, law.double, law.neg, law.equal, law.on_curve),
            *(law.right_side, self.membership.function, clearing_function(self.clearing)),
            *self.multiplication.images,
            *(tables.table_start(law), tables.table_step(law), tables.rescale(law)),
            *filter(None, [self.table_factor, law.add_distinct if self.has_msm else None]),
        ]

    def minor_exports(self) -> Sequence[Export]:
        return self.multiplication.images

    def facts(self) -> Mapping[str, object]:
        tests = [list(map(hex, program.vector)) for program in self.membership.programs]
        return {
            f"{self.group.name}_membership": tests,
            f"{self.group.name}_cofactor": list(map(hex, self.clearing.vector)),
        }


@dataclass(frozen=True)
class HashPlan(FeaturePlan):
    """Hashing to scalars, and to each of the library's groups by its suite."""

    expander: Expander
    # How many uniform bytes are reduced to a scalar.
    scalar_bytes: int
    # The square roots that each group's map takes.
    roots: Mapping[Group, Roots]

    def map_formulas(self, group: Group) -> list[Function]:
        """What one hash to this group calls, up to the clearing of the cofactor."""
        roots = self.roots[group]
        if group.suite.map != "sswu":
            choice = candidates.candidates(group), candidates.witness(group)
            return [*choice, candidates.ordinate(group, roots), candidates.placement(group)]
        if group.suite.isogeny is None:
            return [sswu.sswu(group, roots), candidates.placement(group)]
        return [sswu.sswu(group, roots), sswu.domain_sum(group), sswu.isogeny_image(group)]

    def exports(self) -> Sequence[Export]:
        return [formula for group in self.roots for formula in self.map_formulas(group)]

    minor_exports = exports

    def facts(self) -> Mapping[str, object]:
        return {"hash_suites": {group.name: group.suite.suite_id() for group in self.roots}}


@dataclass(frozen=True)
class PairingPlan(FeaturePlan):
    """Miller's loop, for points and for prepared lines."""

    loop: MillerPlan
    # How many pairs share one pass of the loop.
    batch: int

    def exports(self) -> Sequence[Export]:
        formulas = self.loop.formulas
        direct, stored = formulas.direct, formulas.stored
        return [
            *self.loop.calls,
            *(formulas.tangent, formulas.square, direct.multiply),
            *([direct.multiply_two] if self.loop.pairs_lines else []),
            *(formulas.load_prepared, stored.evaluate, stored.multiply),
            *filter(None, [formulas.store]),
        ]

    def minor_exports(self) -> Sequence[Export]:
        formulas = self.loop.formulas
        return [*self.loop.calls, formulas.load_prepared, formulas.stored.evaluate]

    def facts(self) -> Mapping[str, object]:
        kinds = [move.kind for move in self.loop.schedule.moves]
        loop = {
            "coordinates": self.loop.formulas.system.name,
            "doublings": kinds.count(Kind.DOUBLE) + kinds.count(Kind.TANGENT),
            "additions": kinds.count(Kind.CHORD),
            "lines": self.loop.line_count,
            "lines_in_pairs": self.loop.pairs_lines,
            "cost": self.loop.cost,
        }
        return {"miller": loop}


@dataclass(frozen=True)
class GtPlan(FeaturePlan):
    """GT: products, powers by scalars, the membership test and any final exponentiation."""

    field: Field
    power: Exponentiation
    programs: CyclotomicPlan

    def exports(self) -> Sequence[Export]:
        return [*_operations(self.field, "mul"), *self.power.images, *self.programs.exports]

    def minor_exports(self) -> Sequence[Export]:
        return self.power.images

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


@dataclass(frozen=True)
class BlsVariant:
    """Where the keys and the signatures lie: "g1" or "g2"."""

    name: str
    key: str
    signature: str


@dataclass(frozen=True)
class BlsPlan(FeaturePlan):
    """BLS signatures, which need no arithmetic of their own."""

    # How many hashed messages wait to share a Miller loop.
    batch: int
    variants = BlsVariant("minpk", "g1", "g2"), BlsVariant("minsig", "g2", "g1")

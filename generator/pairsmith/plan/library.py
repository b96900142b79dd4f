"""The plan of a whole library: every choice of algorithm, made before anything is lowered.

A plan depends on the curve, the features and the profile alone. Lowering reads its exports,
`emit` lays out the rest, and `info` and `compare` report from it. To add a feature, give it a
record in `plan.features` and a field here.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from pairsmith.curve.encoding import byte_length
from pairsmith.curve.hashing.expander import uniform_bytes
from pairsmith.curve.model import Group
from pairsmith.formulas.roots import root_exponent
from pairsmith.ir.cost import Cost
from pairsmith.ir.types import coefficient_count
from pairsmith.plan import features
from pairsmith.plan.features import Export
from pairsmith.plan.lanes.plan import LanePlan, plan_lanes
from pairsmith.plan.pairing.cyclotomic import plan_cyclotomic
from pairsmith.plan.pairing.miller import plan_miller
from pairsmith.plan.roots import plan_roots
from pairsmith.plan.scalar.multiplication import plan_gt_power, plan_multiplication
from pairsmith.plan.setting import Setting
from pairsmith.plan.subgroup.cofactor import clearing
from pairsmith.plan.subgroup.membership import membership
from pairsmith.progress import Progress, silent

# The most pairs in one pass of Miller's loop, however much stack there is.
_MOST_PAIRS = 16
# With so many scalars, the inversion that they share is a small part of the work.
_MOST_COPIES = 128


@dataclass(frozen=True)
class LibraryPlan:
    """A feature that the library lacks is None."""

    setting: Setting
    fields: features.FieldPlan
    scalars: features.ScalarPlan
    groups: tuple[features.GroupPlan, ...]
    gt: features.GtPlan | None
    hashing: features.HashPlan | None
    pairing: features.PairingPlan | None
    bls: features.BlsPlan | None
    lanes: LanePlan | None

    @property
    def _feature_plans(self) -> list[features.FeaturePlan]:
        """Those that the library has, each after those that it builds on."""
        above = self.hashing, self.pairing, self.gt, self.bls, self.lanes
        return [plan for plan in (self.fields, self.scalars, *self.groups, *above) if plan]

    def exports(self) -> list[Export]:
        """Every generated function that a template calls."""
        return list(
            dict.fromkeys(export for plan in self._feature_plans for export in plan.exports())
        )

    def workloads(self) -> list[Mapping[Export, int]]:
        """The work whose speed counts: Miller's loop, and each export that is not minor."""
        minor = {export for plan in self._feature_plans for export in plan.minor_exports()}
        loop = dict[Export, int](self.pairing.loop.calls.items() if self.pairing else ())
        return [loop, *({export: 1} for export in self.exports() if export not in minor)]

    def facts(self) -> dict[str, object]:
        facts = {name: fact for plan in self._feature_plans for name, fact in plan.facts().items()}
        if chains := self.setting.curve.chains:
            used = self.fixed_exponents()
            facts["chains"] = {chain.label: chain.result in used for chain in chains}
        return facts

    def fixed_exponents(self) -> set[int]:
        """Those that have an addition chain of their own in this library."""
        top = self.fields.coordinate_fields[-1]
        exponents = {root_exponent(field) for field in top.subfields} - {0}
        for plan in self.groups:
            for program in (*plan.membership.programs, plan.clearing):
                exponents.update(program.chains)
        return exponents | set(self.gt.programs.powers if self.gt else ())

    def costs(self) -> dict[str, Cost]:
        """Of each main operation that the library has. Every command reports these."""
        costs = {name: cost for plan in self._feature_plans for name, cost in plan.costs().items()}
        if self.hashing:
            for group in self.hashing.roots:
                cleared = costs[f"{group.name}_clear_cofactor"]
                costs[f"{group.name}_hash"] = self.hashing.map_cost(group) + cleared
        if self.pairing:
            costs["pairing"] = costs["miller_loop"] + costs["final_exp"]
        return costs


def plan_library(setting: Setting, progress: Progress = silent) -> LibraryPlan:
    """Plan each feature that the setting names. A plan that fails its check raises CheckError."""
    curve, profile, wanted = setting.curve, setting.profile, setting.features
    progress("planning the fields")
    highest = curve.fq if "g2" in wanted else curve.fp
    roots = {field: plan_roots(field, profile, curve.chains) for field in (curve.fp, highest)}

    progress("planning the groups")
    groups = tuple(_plan_group(setting, group) for group in curve.groups if group.name in wanted)
    splits = {name: split for plan in groups for name, split in plan.splits.items()}

    gt = hashing = pairing = bls = None
    if "hash" in wanted:
        uniform = uniform_bytes(curve.r, curve.expander.security_bits)
        for_maps = {plan.group: roots[plan.group.field] for plan in groups}
        hashing = features.HashPlan(curve.expander, uniform, for_maps)
    if "pairing" in wanted:
        progress("planning Miller's loop")
        pairing = _plan_pairing(setting)
    if "gt" in wanted:
        progress("planning the powers in GT")
        programs = plan_cyclotomic(curve, profile, "pairing" in wanted)
        gt = features.GtPlan(curve.fpk, plan_gt_power(curve, profile, setting.word), programs)
        splits[curve.group2.split_name] = gt.power.split
    fields = features.FieldPlan(curve.fpk if gt else highest, roots)
    lanes = plan_lanes(setting, fields, groups, gt, pairing, hashing if "bls" in wanted else None)
    if "bls" in wanted:
        together = {g.name: lanes.hashes_together(g) if lanes else 1 for g in curve.groups}
        bls = features.BlsPlan(profile.signature_batch, together)
    scalar_bytes = (setting.fr.limbs + 1) * setting.word // 8
    copies = min(_MOST_COPIES, profile.scalar_table_bytes // (4 * scalar_bytes))
    scalars = features.ScalarPlan(splits, max(2, copies))
    return LibraryPlan(setting, fields, scalars, groups, gt, hashing, pairing, bls, lanes)


def _plan_group(setting: Setting, group: Group) -> features.GroupPlan:
    multiplication = plan_multiplication(group, setting.profile, setting.word)
    subgroup = membership(group, setting.profile), clearing(group, setting.profile)
    has_msm, resists_faults = "msm" in setting.features, setting.options.resist_faults
    return features.GroupPlan(group, multiplication, *subgroup, has_msm, resists_faults)


def _plan_pairing(setting: Setting) -> features.PairingPlan:
    """As many pairs share a pass of the loop as the profile's stack allows, and at least two."""
    loop = plan_miller(setting.curve, setting.profile)
    kept_for_a_pair = loop.formulas.point, loop.formulas.base, loop.formulas.direct.place
    pair_bytes = sum(map(coefficient_count, kept_for_a_pair)) * byte_length(setting.curve.p)
    fitting = setting.profile.miller_batch_bytes // pair_bytes
    return features.PairingPlan(
        loop, max(2, min(_MOST_PAIRS, fitting)), setting.profile.shared_inversions
    )

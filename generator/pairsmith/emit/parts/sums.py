"""Sums of points and of multiples, and tables for a fixed base."""

from collections.abc import Iterator

from pairsmith.emit.page import Page
from pairsmith.ir.lanes.representation import LANES, Representation
from pairsmith.plan.features import GroupPlan
from pairsmith.plan.lanes.plan import LanePlan, Walk
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.multiplication import element_bytes
from pairsmith.plan.scalar.sums import MOST_SCRATCH, SumPrices
from pairsmith.plan.setting import Setting

# The inputs that become affine together, at most.
_MOST_IN_CHUNK = 64


def pages(plan: LibraryPlan) -> Iterator[Page]:
    for each in (each for each in plan.groups if each.has_msm):
        name = each.group.name
        values = _values(each) | {"most_scratch": MOST_SCRATCH, "in_lanes": None}
        if plan.lanes and plan.lanes.operations:
            walk = plan.lanes.taking(1).get(f"{name}_point_mul")
            terms = walk.work.terms if walk and isinstance(walk.work, Walk) else 0
            values["in_lanes"] = terms and (_prices(each, plan.lanes), terms)
        yield Page(f"src/{name}_msm.c", "src/groups/msm.c.j2", values)
        yield Page(f"src/{name}_table.c", "src/groups/table.c.j2", values)
        if each.has_affine_buckets:
            values = bucket_values(plan.setting, each) | {"s": ""}
            yield Page(f"src/{name}_buckets.c", "src/groups/buckets.c.j2", values)


def bucket_values(
    setting: Setting,
    plan: GroupPlan,
    lane_plan: LanePlan | None = None,
    lanes: Representation | None = None,
) -> dict[str, object]:
    """For the template of the affine buckets, in scalar code or in `lanes`."""
    group, budget = plan.group, setting.profile.sum_table_bytes
    scalar_bytes = element_bytes(group.field, setting.word)
    held_bytes = group.field.degree * lanes.vectors * 8 * LANES if lanes else scalar_bytes
    chunk = min(_MOST_IN_CHUNK, budget // (6 * 2 * scalar_bytes))
    return _values(plan) | {
        "includes": [f"{group.name}.h", f"{plan.split_name}.h", "scalar.h"],
        "prices": _prices(plan, lane_plan),
        "width": lanes.inputs if lanes else 1,
        "chunk": max(1, chunk // LANES) * LANES,
        # A pair is seven elements.
        "stack_pairs": max(1, budget * 3 // 4 // (7 * held_bytes)),
    }


def _values(plan: GroupPlan) -> dict[str, object]:
    group, power = plan.group, plan.multiplication
    values = {"plan": plan, "group": group, "G": group.name, "F": group.field.name}
    return values | {"power": power, "sums": power.sums, "prices": power.sums.prices}


def _prices(plan: GroupPlan, lanes: LanePlan | None) -> SumPrices:
    def share(inputs: int, name: str) -> float:
        found = lanes.taking(inputs).get(f"{plan.group.name}_{name}") if lanes else None
        return found.share if found else 1

    return plan.multiplication.sums.prices.in_lanes(share(1, "point_mul"), share(LANES, "buckets"))

"""G1, G2 and GT: their public functions, scalar multiplications and sums of multiples."""

from collections.abc import Iterator

from pairsmith.algebra.elliptic import Point
from pairsmith.curve.encoding import byte_length
from pairsmith.emit.page import Page
from pairsmith.plan.features import GroupPlan, GtPlan, MsmPlan
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.buckets import WIDEST_DIGIT
from pairsmith.plan.scalar.multiplication import Exponentiation
from pairsmith.plan.scalar.windows import Walk


def pages(plan: LibraryPlan) -> Iterator[Page]:
    for group in plan.groups:
        yield from _group_pages(group)
    if plan.gt:
        yield from _gt_pages(plan.gt)
    yield from map(_msm_page, plan.msms)


def _group_pages(plan: GroupPlan) -> Iterator[Page]:
    group, comb = plan.group, plan.multiplication.comb
    values = _power_values(plan.multiplication) | {
        "G": group.name,
        "F": group.field.name,
        "field_bytes": group.field.degree * byte_length(group.field.p),
        "has_from_x": group.is_first,
        "holds_origin": not group.curve.b,
        "split_name": group.split_name,
        "has_factor": plan.table_factor is not None,
        "generator": group.generator,
        "comb": comb,
        "comb_table": _comb_table(group.generator, comb),
    }
    for suffix in (".h", ".c", "_constants.h", "_mul.c"):
        yield Page(f"src/{group.name}{suffix}", f"src/groups/group{suffix}.j2", values)


def _gt_pages(plan: GtPlan) -> Iterator[Page]:
    field = plan.field
    values = _power_values(plan.power) | {
        "F": field.name,
        "field_bytes": field.degree * byte_length(field.p),
        # For even k, the inverse is a conjugate.
        "cheap_inverse": field.degree % 2 == 0,
    }
    for name in ("gt.h", "gt.c"):
        yield Page(f"src/{name}", f"src/groups/{name}.j2", values)


def _msm_page(plan: MsmPlan) -> Page:
    group = plan.group
    values = {
        "G": group.name,
        "F": group.field.name,
        "bits": group.order.bit_length() + 1,
        "widest": WIDEST_DIGIT,
        "thresholds": plan.thresholds,
    }
    return Page(f"src/{group.name}_msm.c", "src/groups/msm.c.j2", values)


def _power_values(plan: Exponentiation) -> dict[str, object]:
    """How the digits of a scalar are read, for a multiple of a point or a power in GT."""
    return {
        "dimension": plan.split.dimension,
        "images": [function.name for function in plan.images],
        "window": plan.window,
        "naf_width": plan.naf_width,
    }


def _comb_table(generator: Point, comb: Walk) -> list[Point]:
    """The multiples of `comb_multiples`, each from an earlier one by one addition."""
    teeth = [generator]
    for _ in range(comb.width - 1):
        teeth.append((1 << comb.steps) * teeth[-1])
    table = [teeth[-1] - sum(teeth[:-1], generator.curve.identity)]
    for tooth in teeth[:-1]:
        twice = tooth + tooth
        table += [entry + twice for entry in table]
    return table

"""Multi-scalar multiplication in each of the groups that are wanted."""

from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.groups import wanted_groups
from pairsmith.emit.parts.scalar import suite_pages
from pairsmith.formulas.points.law import group_law
from pairsmith.plan.scalar.buckets import WIDEST_DIGIT
from pairsmith.plan.scalar.multiplication import plan_multiplication


def component(setting: Setting) -> Component:
    groups = wanted_groups(setting) if "msm" in setting.features else []
    pages, api = [], []
    for group in groups:
        plan = plan_multiplication(group, setting.profile, setting.word)
        values: dict[str, object] = {
            "G": group.name,
            "F": group.field.name,
            "bits": setting.curve.r.bit_length() + 1,
            "widest": WIDEST_DIGIT,
            "thresholds": plan.bucket_thresholds,
        }
        pages += [Page(f"src/{group.name}_msm.c", "src/groups/msm.c.j2", values)]
        pages += suite_pages(f"{group.name}_msm", "msm", values)
        api.append(Fragment("api/msm.h.j2", values))
    return Component(
        exports=[group_law(group).add_distinct for group in groups],
        pages=pages,
        api=api,
        suites=[f"{group.name}_msm" for group in groups],
    )

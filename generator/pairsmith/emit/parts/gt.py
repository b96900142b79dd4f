"""GT: products, powers and bytes. Its membership tests come with the final exponentiation."""

from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Curve
from pairsmith.emit.answers.groups import gt_answers
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.scalar import suite_pages
from pairsmith.plan.scalar.multiplication import plan_gt_power


def _signs(curve: Curve) -> int:
    """For odd k an inverse costs products, and the table holds the inverses too."""
    return 1 if curve.k % 2 == 0 else 2


def component(setting: Setting) -> Component:
    if "gt" not in setting.features:
        return Component()
    curve = setting.curve
    plan = plan_gt_power(curve, setting.profile, setting.word)
    field, parts, images = curve.fpk, plan.split, list(plan.images)
    values: dict[str, object] = {
        "F": field.name,
        "field_bytes": field.degree * byte_length(curve.p),
        "dimension": parts.dimension,
        "images": [function.name for function in images],
        "cheap_inverse": _signs(curve) == 1,
        "window": plan.window,
        "naf_width": plan.naf_width,
    }
    return Component(
        exports=images,
        pages=[
            Page("src/gt.h", "src/groups/gt.h.j2", values),
            Page("src/gt.c", "src/groups/gt.c.j2", values),
            *suite_pages("gt", "gt", values | gt_answers(curve, parts)),
        ],
        api=[Fragment("api/gt.h.j2", values)],
        suites=["gt"],
        listings={"gt_exp": plan.listing()},
    )

"""GT: products, powers and bytes. Its membership tests come with the final exponentiation."""

from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Curve
from pairsmith.emit.answers.groups import gt_answers
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.scalar import element_bytes, map_powers, most_entries, suite_pages
from pairsmith.formulas.cost import price, product_price
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_square
from pairsmith.formulas.tower.operations import frobenius
from pairsmith.plan.scalar.split import split
from pairsmith.plan.scalar.windows import Costs, naf_width, scan_cost, window_walk


def _signs(curve: Curve) -> int:
    """For odd k an inverse costs products, and the table holds the inverses too."""
    return 1 if curve.k % 2 == 0 else 2


def power_costs(setting: Setting) -> tuple[Costs, int]:
    """What the steps of a power cost, and the most entries that its table may have."""
    field, signs = setting.curve.fpk, _signs(setting.curve)
    product = product_price(field)
    costs = Costs(
        double=price(cyclotomic_square(field)),
        add=product,
        table_entry=signs * product,
        scan=scan_cost(signs * field.degree, setting.fp.limbs, setting.profile),
    )
    return costs, most_entries(setting, signs * element_bytes(setting, field))


def component(setting: Setting) -> Component:
    if "gt" not in setting.features:
        return Component()
    curve = setting.curve
    field, parts = curve.fpk, split(curve.group2, setting.word)
    costs, room = power_costs(setting)
    window, width = window_walk(parts, costs, room), naf_width(parts, costs, room)
    images = [frobenius(field, power) for power in map_powers(setting, parts)]
    values: dict[str, object] = {
        "F": field.name,
        "field_bytes": field.degree * byte_length(curve.p),
        "dimension": parts.dimension,
        "images": [function.name for function in images],
        "cheap_inverse": _signs(curve) == 1,
        "window": window,
        "naf_width": width,
    }
    listing = (
        "powers in GT, on the parts of gls.txt\n"
        f"constant time: {window.describe()}\n"
        f"variable time: sparse odd digits below 2^{width}\n"
    )
    return Component(
        exports=images,
        pages=[
            Page("src/gt.h", "src/groups/gt.h.j2", values),
            Page("src/gt.c", "src/groups/gt.c.j2", values),
            *suite_pages("gt", "gt", values | gt_answers(curve, parts)),
        ],
        api=[Fragment("api/gt.h.j2", values)],
        suites=["gt"],
        listings={"gt_exp": listing},
    )

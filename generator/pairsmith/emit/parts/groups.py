"""G1 and G2: the group law, scalar multiplication, membership and cofactor clearing."""

from collections.abc import Sequence

from pairsmith.algebra.elliptic import Point
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Group
from pairsmith.emit.answers.groups import group_answers
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.scalar import suite_pages
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import group_law
from pairsmith.plan.scalar.multiplication import plan_multiplication
from pairsmith.plan.scalar.windows import Walk
from pairsmith.plan.subgroup.cofactor import clearing
from pairsmith.plan.subgroup.membership import membership


def wanted_groups(setting: Setting) -> list[Group]:
    return [group for group in setting.curve.groups if group.name in setting.features]


def component(setting: Setting) -> Component:
    parts = [_group(setting, group) for group in wanted_groups(setting)]
    return Component(
        exports=[export for part in parts for export in part.exports],
        pages=[page for part in parts for page in part.pages],
        api=[fragment for part in parts for fragment in part.api],
        suites=[group.name for group in wanted_groups(setting)],
        listings={name: text for part in parts for name, text in part.listings.items()},
        facts={name: fact for part in parts for name, fact in part.facts.items()},
    )


def _group(setting: Setting, group: Group) -> Component:
    curve = setting.curve
    law = group_law(group)
    plan, test, cofactor = (
        plan_multiplication(group, setting.profile, setting.word),
        membership(group, setting.profile),
        clearing(group, setting.profile),
    )
    images = plan.images
    factor = tables.table_factor(law)
    generator = group.generator
    values: dict[str, object] = {
        "G": group.name,
        "F": law.field.name,
        "field_bytes": law.field.degree * byte_length(curve.p),
        "holds_origin": not generator.curve.b,
        "twisted": curve.twist.degree > 1,
        "split_name": group.split_name,
        "dimension": plan.split.dimension,
        "images": [function.name for function in images],
        "has_factor": factor is not None,
        "window": plan.window,
        "comb": plan.comb,
        "naf_width": plan.naf_width,
        "generator": generator,
        "comb_table": _comb_table(generator, plan.comb),
    }
    formulas = [law.add, law.add_affine, law.double, law.neg, law.equal, law.on_curve]
    formulas += [law.right_side, test.function, cofactor.function, *images]
    formulas += [tables.table_start(law), tables.table_step(law), tables.rescale(law)]
    suffixes = (".h", ".c", "_constants.h", "_mul.c")
    return Component(
        exports=[*formulas, factor] if factor else formulas,
        pages=[
            *(Page(f"src/{group.name}{s}", f"src/groups/group{s}.j2", values) for s in suffixes),
            *suite_pages(group.name, "group", values | group_answers(group, plan.split)),
        ],
        api=[Fragment("api/group.h.j2", values)],
        listings={
            f"{group.name}_mul": plan.listing(),
            f"{group.name}_membership": test.listing(),
            f"{group.name}_cofactor": cofactor.listing(),
        },
        facts={
            f"{group.name}_membership": [_hex(program.vector) for program in test.programs],
            f"{group.name}_cofactor": _hex(cofactor.program.vector),
        },
    )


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


def _hex(vector: Sequence[int]) -> list[str]:
    return [hex(entry) for entry in vector]

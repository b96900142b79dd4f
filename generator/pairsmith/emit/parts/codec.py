"""The wire forms of points, with a harness suite of the ways in which bytes can be wrong."""

from itertools import count

from pairsmith.algebra.elliptic import Point
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Group
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.parts.field_tools import coefficient_paths, sample_element, suite_pages
from pairsmith.emit.parts.groups import wanted_groups


def component(setting: Setting) -> Component:
    groups = wanted_groups(setting)
    if not groups:
        return Component()
    curve = setting.curve
    shared = {
        "flags_in_x": curve.wire.name == "zcash",
        "groups": {group.name: group.field for group in groups},
    }
    sources = [
        Page(
            f"src/{group.name}_codec.c",
            f"src/codec/{curve.wire.name}.c.j2",
            {
                **shared,
                "G": group.name,
                "field": group.field,
                "members": coefficient_paths(group.field),
            },
        )
        for group in groups
    ]
    answers = {group.name: _answers(group) for group in groups}
    tests = {**shared, "answers": answers, "prime": curve.p.to_bytes(byte_length(curve.p))}
    fuzzed = {
        **shared,
        **{f"has_{feature}": feature in setting.features for feature in ("gt", "pairing", "hash")},
        "order": curve.r.to_bytes(byte_length(curve.r)),
    }
    return Component(
        pages=[
            *sources,
            *suite_pages("codec", tests),
            Page("test/fuzz/decoders.c", "fuzz_decoders.c.j2", fuzzed),
        ],
        api=[Fragment("api/codec.h.j2", shared)],
        suites=["codec"],
    )


def _answers(group: Group) -> dict[str, bytes]:
    e, generator = group.curve, group.generator
    abscissas = (sample_element(e.field, f"codec {i}") for i in count())
    missing = next(x for x in abscissas if not e.y_squared(x).is_square())
    points = {"generator": generator, "negated": -generator, "identity": e.identity}
    if group.cofactor > 1:
        lifted = filter(None, map(e.lift_x, abscissas))
        points["outsider"] = next(
            point for point in lifted if not (point * group.order).is_identity
        )
    answers = {
        f"{name}_{form}": group.parent.wire.encode(point, form == "short")
        for name, point in points.items()
        for form in ("short", "long")
    }
    answers["no_point"] = group.parent.wire.encode(Point(e, missing, e.field.one), compressed=True)
    ordinates = (generator.y + step for step in count(1))
    wrong = next(y for y in ordinates if not e.contains(generator.x, y))
    answers["off_curve"] = group.parent.wire.encode(Point(e, generator.x, wrong), compressed=False)
    return answers

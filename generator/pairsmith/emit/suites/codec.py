"""The suite of the wire format: known bytes, and the ways in which bytes can be wrong.

That of the functions on many inputs takes its bad bytes from here.
"""

from collections.abc import Iterator
from itertools import count

from pairsmith.algebra.elliptic import Point
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Group
from pairsmith.emit.page import Suite
from pairsmith.emit.samples import sample_element, stray_point
from pairsmith.plan.library import LibraryPlan


def suites(plan: LibraryPlan) -> Iterator[Suite]:
    if plan.groups:
        p, short = plan.setting.curve.p, plan.setting.curve.wire.short
        answers = {each.group.name: _answers(each.group) for each in plan.groups}
        used = short.point | short.identity | short.sign
        values = {"prime": p.to_bytes(byte_length(p)), "lowest_flag": used & -used}
        yield Suite("codec", {"answers": answers, **values})
        yield Suite("each", {"answers": answers, "pairs": plan.pairing and plan.pairing.batch + 1})


def _answers(group: Group) -> dict[str, bytes]:
    e, generator, encode = group.curve, group.generator, group.parent.wire.encode
    abscissas = (sample_element(e.field, f"codec {i}") for i in count())
    missing = next(x for x in abscissas if not e.y_squared(x).is_square())
    points = {"generator": generator, "negated": -generator, "identity": e.identity}
    if group.cofactor > 1:
        points["outsider"], _ = stray_point(group)
    answers = {
        f"{name}_{form}": encode(point, form == "short")
        for name, point in points.items()
        for form in ("short", "long")
    }
    answers["no_point"] = encode(Point(e, missing, e.field.one), True)
    ordinates = (generator.y + step for step in count(1))
    wrong = next(y for y in ordinates if not e.contains(generator.x, y))
    answers["off_curve"] = encode(Point(e, generator.x, wrong), False)
    answers["no_y"] = encode(Point(e, generator.x or e.field.one, e.field.zero), False)
    return answers

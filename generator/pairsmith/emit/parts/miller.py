"""Miller's loop, the public functions of the pairing, and their suite in the harness."""

from pairsmith.curve import reference
from pairsmith.curve.encoding import byte_length, tower_bytes
from pairsmith.curve.model import Curve
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.formulas.cost import total_price
from pairsmith.formulas.lines.values import Form
from pairsmith.ir.types import coefficient_count
from pairsmith.plan.pairing.miller import MillerPlan, plan_miller
from pairsmith.plan.pairing.schedule import Kind

_MOVES = {
    Kind.START: "T = the point",
    Kind.TANGENT: "the tangent at T, and T = 2T",
    Kind.CHORD: "the line through T and the point, and T = T + the point",
    Kind.VERTICAL: "the vertical through the point",
    Kind.OVER_VERTICAL: "the inverse of that vertical",
    Kind.SQUARE: "f = f^2, while T is the identity",
}

# The most pairs in one pass of the loop.
_BATCH_LIMIT = 16


def component(setting: Setting) -> Component:
    if "pairing" not in setting.features:
        return Component()
    curve = setting.curve
    plan = plan_miller(curve, setting.profile)
    formulas, stored = plan.formulas, plan.formulas.stored
    exports = [
        *plan.calls,
        *(formulas.tangent, formulas.square, formulas.direct.multiply),
        *[formulas.direct.multiply_two] * plan.pairs_lines,
        *(formulas.load_prepared, stored.evaluate, stored.multiply),
        *filter(None, [formulas.store]),
    ]
    values = _loop_values(plan) | {"batch": _batch(setting, plan)}
    sources = "miller.h", "miller_schedule.h", "miller.c", "miller_prepared.c", "pairing.c"
    suite = {"batch": values["batch"], "F": curve.fpk.name, **_known_answers(curve)}
    header = {"F": curve.fpk.name, "power": curve.pairing_power, "line_count": plan.line_count}
    return Component(
        exports=list(dict.fromkeys(exports)),
        pages=[
            *(Page(f"src/{name}", f"src/pairing/{name}.j2", values) for name in sources),
            Page("test/test_pairing.c", "test_pairing.c.j2", suite),
            Page("test/ops_pairing.c", "ops_pairing.c.j2"),
        ],
        api=[Fragment("api/pairing.h.j2", header)],
        suites=["pairing"],
        listings={"miller": plan.listing()},
        facts={"miller": _facts(plan)},
        calls={"miller": plan.calls},
    )


def _facts(plan: MillerPlan) -> dict[str, object]:
    kinds = [move.kind for move in plan.schedule.moves]
    return {
        "coordinates": plan.formulas.system.name,
        "doublings": kinds.count(Kind.DOUBLE) + kinds.count(Kind.TANGENT),
        "additions": kinds.count(Kind.CHORD),
        "lines": plan.line_count,
        "lines_in_pairs": plan.pairs_lines,
        "cost": total_price(plan.calls),
    }


def _batch(setting: Setting, plan: MillerPlan) -> int:
    formulas = plan.formulas
    elements = sum(map(coefficient_count, (formulas.point, formulas.base, formulas.direct.place)))
    pair_bytes = elements * byte_length(setting.curve.p)
    budget = setting.profile.miller_batch_bytes
    return max(2, min(_BATCH_LIMIT, budget // pair_bytes))


def _form_values(form: Form) -> dict[str, object]:
    return {
        "monic": form.monic,
        "line": form.line.name,
        "place": form.place.name,
        "evaluate": form.evaluate.name,
        "expand": form.expand.name,
        "multiply": form.multiply.name,
        "multiply_two": form.multiply_two.name,
    }


def _loop_values(plan: MillerPlan) -> dict[str, object]:
    formulas, curve = plan.formulas, plan.formulas.shape.curve
    runs = [(move, count) for move, count in plan.schedule.runs() if plan.keeps(move)]
    used = {Kind.TANGENT} | {move.kind for move, _ in runs}
    verticals = [kind for kind in (Kind.VERTICAL, Kind.OVER_VERTICAL) if kind in used]
    schedule = [
        f"DOUBLE(loop, {count})"
        if move.kind is Kind.DOUBLE
        else f"STEP(loop, MILLER_{move.kind.name}, {move.power}, {move.sign:+})"
        for move, count in runs
    ]
    return {
        "F": curve.fpk.name,
        "Q": curve.fq.name,
        "schedule": list(zip(schedule, (move.bit for move, _ in runs), strict=True)),
        "moves": [(f"MILLER_{kind.name}", note) for kind, note in _MOVES.items() if kind in used],
        "chords": Kind.CHORD in used,
        "lone_squares": Kind.SQUARE in used,
        "verticals": [(f"MILLER_{kind.name}", plan.makers[kind].name) for kind in verticals],
        "images": {power: function.name for power, function in plan.images.items()},
        "direct": _form_values(formulas.direct),
        "stored": _form_values(formulas.stored),
        "store": formulas.store.name if formulas.store else None,
        "square": formulas.square.name,
        "fraction": formulas.divide is not None,
        "f": "&state->fraction" if formulas.divide else "state->out",
        "compact": plan.compact,
        "pairs_lines": plan.pairs_lines,
    }


def _known_answers(curve: Curve) -> dict[str, object]:
    value = reference.pairing(curve, curve.g1, curve.g2)
    # Fixed scalars that no structure of the curve relates, and that are never 0 mod r.
    a, b = (pow(base, 1001, curve.r - 1) + 1 for base in (3, 5))
    p, q = curve.g1 * a, curve.g2 * b
    return {
        "textbook_miller": reference.miller_value(curve, curve.g1, curve.g2),
        "of_generators": tower_bytes(value),
        "p": tower_bytes(p.x, p.y),
        "q": tower_bytes(q.x, q.y),
        "of_multiples": tower_bytes(value ** (a * b % curve.r)),
    }

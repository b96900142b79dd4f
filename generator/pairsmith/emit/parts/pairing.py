"""Miller's loop and the public functions of the pairing."""

from collections.abc import Iterator

from pairsmith.emit.page import Page
from pairsmith.formulas.lines.values import Form
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.pairing.miller import MillerPlan
from pairsmith.plan.pairing.schedule import Kind

_MOVES = {
    Kind.START: "T = the point",
    Kind.TANGENT: "the tangent at T, and T = 2T",
    Kind.CHORD: "the line through T and the point, and T = T + the point",
    Kind.VERTICAL: "the vertical through the point",
    Kind.OVER_VERTICAL: "the inverse of that vertical",
    Kind.SQUARE: "f = f^2, while T is the identity",
}


def pages(plan: LibraryPlan) -> Iterator[Page]:
    if not plan.pairing:
        return
    values = _loop_values(plan.pairing.loop) | {"batch": plan.pairing.batch}
    for name in ("miller.h", "miller_schedule.h", "miller.c", "miller_prepared.c", "pairing.c"):
        yield Page(f"src/{name}", f"src/pairing/{name}.j2", values)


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

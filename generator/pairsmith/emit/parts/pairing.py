"""Miller's loop and the public functions of the pairing."""

from collections.abc import Iterator

from pairsmith.emit.page import Page, listing_page
from pairsmith.formulas.cost import price
from pairsmith.plan.features import PairingPlan
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.pairing.schedule import BASE, Kind

_MOVES = {
    Kind.START: "T = the point",
    Kind.TANGENT: "the tangent at T, and T = 2T",
    Kind.CHORD: "the line through T and the point, and T = T + the point",
    Kind.VERTICAL: "the vertical through the point",
    Kind.OVER_VERTICAL: "the inverse of that vertical",
    Kind.KEEP: "B = T and g = f, for the next loop",
    Kind.TIMES_KEPT: "f = f * g",
    Kind.OVER_KEPT: "f = f / g",
    Kind.SQUARE: "f = f^2, while T is the identity",
}


def pages(plan: LibraryPlan) -> Iterator[Page]:
    if not plan.pairing:
        return
    values = loop_values(plan.pairing) | {"s": "", "S": ""}
    for name in ("miller.h", "miller_schedule.h", "miller.c", "miller_prepared.c", "pairing.c"):
        yield Page(f"src/{name}", f"src/pairing/{name}.j2", values)
    yield listing_page("miller", values)


def loop_values(pairing: PairingPlan) -> dict[str, object]:
    """For the loop's templates, which also want the stem of its names, as `s` and `S`."""
    plan = pairing.loop
    formulas, curve = plan.formulas, plan.formulas.shape.curve
    runs = [(move, count) for move, count in plan.schedule.runs() if plan.keeps(move)]
    used = {Kind.TANGENT} | {move.kind for move, _ in runs}
    verticals = [kind for kind in (Kind.VERTICAL, Kind.OVER_VERTICAL) if kind in used]
    return {
        "plan": plan,
        "batch": pairing.batch,
        "shares_inversions": pairing.shares_inversions,
        "price": price,
        "F": curve.fpk.name,
        "Q": curve.fq.name,
        "runs": runs,
        "moves": {kind.name: note for kind, note in _MOVES.items() if kind in used},
        "verticals": {kind.name: plan.makers[kind] for kind in verticals},
        "links": {kind.name: function for kind, function in plan.links.items()},
        "BASE": BASE,
        "direct": formulas.direct,
        "stored": formulas.stored,
        "f": "&state->fraction" if formulas.divide else "state->out",
    }

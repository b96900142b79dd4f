"""dispatch.c and dispatch.h: which kernels run, and the calls that lead into lanes."""

from collections.abc import Callable, Iterator, Sequence

from pairsmith.emit.c.lane_entries import Entry
from pairsmith.emit.c.outline import Mark, Names, Opening, Outline
from pairsmith.emit.page import Page
from pairsmith.ir.lanes.representation import LANES
from pairsmith.plan.library import LibraryPlan
from pairsmith.targets.common.assembly import Assembler, dispatched


def template_values(
    plan: LibraryPlan, assemblers: Sequence[Assembler], entries: Sequence[Entry]
) -> dict[str, object]:
    """What any template may ask about the choice of kernels."""
    return {
        "dispatched": dispatched(assemblers),
        "has_lanes": bool(plan.lanes and plan.lanes.operations),
        "fastest": _fastest({entry.name for entry in entries if entry.stands_in}),
        # The operations that take eight inputs at once, by name.
        "of_eight": plan.lanes.taking(LANES) if plan.lanes else {},
    }


def pages(assemblers: Sequence[Assembler], entries: Sequence[Entry]) -> Iterator[Page]:
    values = {"assemblers": assemblers, "entries": entries}
    yield Page("src/dispatch.c", "src/dispatch/dispatch.c.j2", values)
    if dispatched(assemblers):
        macros = [
            Outline(Opening.STATIC_INLINE, f"{each.name}_fastest", calls={each.name, each.c_name})
            for each in entries
            if each.stands_in
        ]
        yield Page("src/dispatch.h", "src/dispatch/dispatch.h.j2", values, macros)


def _fastest(in_lanes: set[str]) -> Callable[[Mark], Mark]:
    """For a function that has a twin in lanes, the one that chooses between the two."""
    return lambda symbol: Names(symbol)["fastest"] if symbol in in_lanes else symbol

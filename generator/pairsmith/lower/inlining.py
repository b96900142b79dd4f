"""A sum or a reduction that only one statement calls is printed in its place."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from pairsmith.ir.routine import Location, Routine, Statement, with_callees


def inline_wrappers(roots: Collection[Routine]) -> dict[Routine, Routine]:
    """For each routine that calls such a wrapper, one that has the wrapper's statements instead.

    A formula keeps its calls of products by constants, whose names explain them, and of wrappers
    with locals, which would then take room on the stack during all its other calls.
    """
    routines = with_callees(roots)
    uses = Counter([*roots, *(s.callee for routine in routines for s in routine.body)])
    inlined: dict[Routine, Routine] = {}
    for routine in routines:
        body, locals_ = list[Statement](), dict.fromkeys(routine.locals)
        for statement in routine.body:
            callee = statement.callee
            if isinstance(callee, Routine) and uses[callee] == 1:
                callee = inlined.get(callee, callee)
                if _is_wrapper(callee, routine):
                    body += _moved(callee, statement)
                    locals_ |= dict.fromkeys(callee.locals)
                    continue
            body.append(statement)
        if tuple(body) != routine.body:
            inlined[routine] = replace(routine, locals=tuple(locals_), body=tuple(body))
    return inlined


def _is_wrapper(callee: Routine, caller: Routine) -> bool:
    if callee.kernel or callee.function:
        return False
    if caller.function:
        return not callee.locals and len(callee.factors) != 1
    # The rows of a sum share one local, which must not be the caller's own.
    return not (callee.locals and caller.locals)


def _moved(callee: Routine, call: Statement) -> list[Statement]:
    """The callee's statements on the call's arguments. The first takes over the call's notes."""
    arguments = dict(zip(callee.outputs + callee.inputs, call.outputs + call.inputs, strict=True))

    def moved(locations: tuple[Location, ...]) -> tuple[Location, ...]:
        return tuple(
            arguments[at.variable].part(*at.path) if at.variable in arguments else at
            for at in locations
        )

    first, *rest = (
        replace(s, outputs=moved(s.outputs), inputs=moved(s.inputs)) for s in callee.body
    )
    return [replace(first, note=call.note), *rest]

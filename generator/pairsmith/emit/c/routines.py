"""Lowered routines as C functions."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pairsmith import c_text
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.formulas.cost import cost
from pairsmith.ir.routine import Location, Primitive, Routine, Statement, Variable, Wide
from pairsmith.ir.types import FLAG

_OPERATORS = {Primitive.AND: "&", Primitive.OR: "|", Primitive.XOR: "^"}
_NOTE_COLUMN = 48


@dataclass(frozen=True)
class Definition:
    """A function of src/`unit`.c. Only a shared one is declared in formulas.h."""

    name: str
    unit: str
    shared: bool
    summary: str
    comment: str
    head: str
    body: str
    outline: Outline


def definitions(routines: Sequence[Routine], outside: Collection[str]) -> list[Definition]:
    """`routines` come callees first. `outside` has the names that templates use."""
    callers: dict[str, set[str]] = {}
    for routine in routines:
        for statement in routine.body:
            callers.setdefault(_callee_name(statement), set()).add(routine.unit)

    def define(routine: Routine, name: str, notes: list[str], extra: list[str], body: str) -> None:
        shared = name in outside or bool(callers.get(name, set()) - {routine.unit})
        private = Opening.STATIC_NOINLINE if routine.locals else Opening.STATIC
        outline = _outline(routine, name, Opening.INTERNAL if shared else private)
        head = _head(routine, outline, extra)
        summary, comment = c_text.comment(notes[0]), c_text.comment(*notes)
        found.append(Definition(name, routine.unit, shared, summary, comment, head, body, outline))

    found: list[Definition] = []
    for routine in routines:
        if not routine.kernel:
            define(routine, routine.name, _notes(routine), [], _body(routine))
        if (repeated := f"{routine.name}_times") in callers:
            summary = f"{routine.name}, `count` times over, for count > 0."
            define(routine, repeated, [summary], ["unsigned count"], _loop(routine))
    return found


def _returns_flag(routine: Routine) -> bool:
    return [out.type for out in routine.outputs] == [FLAG]


def _outline(routine: Routine, name: str, opening: Opening) -> Outline:
    """For the depth of the stack. A name that is not the routine's is that of a loop over it."""
    if name != routine.name:
        return Outline(opening, name, calls={routine.name})
    printer = _Printer(routine)
    calls = [statement for statement in routine.body if _is_call(statement)]
    places = (p for s in calls for p in (*s.outputs, *s.inputs) if p.type != FLAG)
    taken = Counter(printer.address(place) for place in places)
    reused = sum(text.startswith("&") and uses > 1 for text, uses in taken.items())
    declared = [Declaration(local.type.name) for local in printer.locals]
    return Outline(opening, name, declared, set(map(_callee_name, calls)), reused)


def _is_call(statement: Statement) -> bool:
    """Of one of the library's functions. The rest are C's own operators, and memset."""
    if statement.callee is Primitive.CLEAR:
        return not isinstance(statement.outputs[0].type, Wide)
    return statement.callee not in (Primitive.COPY, Primitive.NOT, *_OPERATORS)


def _head(routine: Routine, outline: Outline, extra: list[str]) -> str:
    outputs = [] if _returns_flag(routine) else routine.outputs
    parameters = [f"{out.type.name} *{out.name}" for out in outputs] + [
        f"mask {v.name}" if v.type == FLAG else f"const {v.type.name} *{v.name}"
        for v in routine.inputs
    ]
    result = "mask" if _returns_flag(routine) else "void"
    return c_text.call(f"{outline.opening.value} {result} {outline.name}(", parameters + extra, ")")


def _notes(routine: Routine) -> list[str]:
    notes = [routine.summary.rstrip(".") + "."]
    if routine.no_alias:
        notes[0] += f" out must not be {' or '.join(sorted(routine.no_alias))}."
    if routine.bounds:
        notes[0] += f" Bounds: {routine.bounds}."
    if routine.function and routine.function.source:
        notes.append(f"From: {routine.function.source}")
    if routine.function and (counted := cost(routine.function)):
        notes.append(f"Cost: {counted} in Fp")
    return notes


def _loop(routine: Routine) -> str:
    out, given = routine.outputs[0].name, routine.inputs[0].name
    return (
        f"{routine.name}({out}, {given});\n"
        f"while (--count > 0) {{\n{c_text.INDENT}{routine.name}({out}, {out});\n}}"
    )


def _body(routine: Routine) -> str:
    printer = _Printer(routine)
    by_type: dict[str, list[str]] = {}
    for local in printer.locals:
        by_type.setdefault(local.type.name, []).append(local.name)
    lines = [c_text.call(f"{kind} ", names, ";", indent=4) for kind, names in by_type.items()]
    read = {place.variable for statement in routine.body for place in statement.inputs}
    lines += [f"(void){given.name};" for given in routine.inputs if given not in read]
    if lines:
        lines.append("")
    lines += [_annotated(printer.statement(s), s.note) for s in routine.body]
    if _returns_flag(routine):
        lines.append(f"return {routine.outputs[0].name};")
    return "\n".join(lines)


def _annotated(text: str, note: str) -> str:
    """A statement with its comment beside it, or above it if the line would be too long."""
    if not note:
        return text
    beside = f"{text:{_NOTE_COLUMN}} /* {c_text.inert(note)} */"
    if len(c_text.INDENT + beside) <= c_text.WIDTH:
        return beside
    return "\n".join([*(f"/* {c_text.inert(each)} */" for each in note.split("; ")), text])


def _callee_name(statement: Statement) -> str:
    callee = statement.callee
    if isinstance(callee, Routine):
        return f"{callee.name}_times" if statement.times > 1 else callee.name
    kind = (statement.inputs or statement.outputs)[-1].type
    return f"{kind.name}_{'set_zero' if callee is Primitive.CLEAR else callee.value}"


class _Printer:
    """Parameters are pointers, except that a mask is passed, and a lone one returned, by value."""

    def __init__(self, routine: Routine) -> None:
        returned = routine.outputs if _returns_flag(routine) else ()
        self.locals = (*routine.locals, *returned)
        by_value = {*returned, *(v for v in routine.inputs if v.type == FLAG)}
        self.pointers: set[Variable] = {*routine.outputs, *routine.inputs} - by_value

    def value(self, place: Location) -> str:
        name, members = place.variable.name, ".".join(place.members)
        if place.variable in self.pointers:
            return f"{name}->{members}" if members else f"*{name}"
        return f"{name}.{members}" if members else name

    def address(self, place: Location) -> str:
        return f"&{self.value(place)}".removeprefix("&*")

    def statement(self, statement: Statement) -> str:
        callee, out = statement.callee, statement.outputs[0]
        values = [self.value(place) for place in statement.inputs]
        if callee is Primitive.COPY:
            return f"{self.value(out)} = {values[0]};"
        if callee is Primitive.NOT:
            return f"{self.value(out)} = ~{values[0]};"
        if isinstance(callee, Primitive) and callee in _OPERATORS:
            return f"{self.value(out)} = {f' {_OPERATORS[callee]} '.join(values)};"
        if callee is Primitive.CLEAR and isinstance(out.type, Wide):
            return f"memset({self.address(out)}, 0, sizeof({out.type.name}));"
        arguments = [self.value(p) if p.type == FLAG else self.address(p) for p in statement.inputs]
        if statement.times > 1:
            arguments.append(str(statement.times))
        opening = f"{_callee_name(statement)}("
        if [place.type for place in statement.outputs] == [FLAG]:
            return c_text.call(f"{self.value(out)} = {opening}", arguments, ");", indent=4)
        outputs = [self.address(place) for place in statement.outputs]
        return c_text.call(opening, outputs + arguments, ");", indent=4)

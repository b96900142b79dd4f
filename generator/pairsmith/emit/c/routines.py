"""Lowered routines as C functions."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pairsmith import c_text
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.formulas.cost import cost
from pairsmith.ir.routine import Location, Primitive, Routine, Statement, Storage, Variable, Wide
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


class Printer:
    """Parameters are pointers, except that a mask is passed, and a lone one returned, by value."""

    # What the name of each function, type and constant starts with.
    stem = ""

    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.returns_flag = [out.type for out in routine.outputs] == [FLAG]
        returned = routine.outputs if self.returns_flag else ()
        self.locals = (*routine.locals, *returned)
        by_value = {*returned, *(v for v in routine.inputs if v.type == FLAG)}
        self.pointers: set[Variable] = {*routine.outputs, *routine.inputs} - by_value

    def type_name(self, kind: Storage) -> str:
        return kind.name if kind == FLAG else self.stem + kind.name

    def callee_name(self, statement: Statement) -> str:
        callee = statement.callee
        if isinstance(callee, Routine):
            return self.stem + (f"{callee.name}_times" if statement.times > 1 else callee.name)
        kind = (statement.inputs or statement.outputs)[-1].type
        return f"{self.type_name(kind)}_{'set_zero' if callee is Primitive.CLEAR else callee.value}"

    def parameters(self) -> list[str]:
        outputs = [] if self.returns_flag else self.routine.outputs
        return [f"{self.type_name(out.type)} *{out.name}" for out in outputs] + [
            f"mask {v.name}" if v.type == FLAG else f"const {self.type_name(v.type)} *{v.name}"
            for v in self.routine.inputs
        ]

    def head(self, outline: Outline, extra: list[str]) -> str:
        opening = f"{outline.opening.value} {'mask' if self.returns_flag else 'void'}"
        return c_text.call(f"{opening} {outline.name}(", self.parameters() + extra, ")")

    def outline(self, opening: Opening) -> Outline:
        """For the depth of the stack."""
        calls = [statement for statement in self.routine.body if _is_call(statement)]
        places = (p for s in calls for p in (*s.outputs, *s.inputs) if p.type != FLAG)
        taken = Counter(self.address(place) for place in places)
        reused = sum(text.startswith("&") and uses > 1 for text, uses in taken.items())
        declared = [Declaration(self.type_name(local.type)) for local in self.locals]
        callees = set(map(self.callee_name, calls))
        return Outline(opening, self.stem + self.routine.name, declared, callees, reused)

    def notes(self) -> list[str]:
        routine = self.routine
        notes = [routine.summary.rstrip(".") + "."]
        if routine.no_alias:
            notes[0] += f" out must not be {' or '.join(sorted(routine.no_alias))}."
        if routine.bounds:
            notes[0] += f" Bounds: {routine.bounds}."
        if routine.function and routine.function.source:
            notes.append(f"From: {routine.function.source}")
        if counted := self.cost():
            notes.append(f"Cost: {counted}")
        return notes

    def cost(self) -> str:
        counted = self.routine.function and cost(self.routine.function)
        return f"{counted} in Fp" if counted else ""

    def declared_names(self) -> dict[str, list[str]]:
        """The locals, by type."""
        by_type: dict[str, list[str]] = {}
        for local in self.locals:
            by_type.setdefault(self.type_name(local.type), []).append(local.name)
        return by_type

    def body(self) -> str:
        routine, by_type = self.routine, self.declared_names()
        lines = [c_text.call(f"{kind} ", names, ";", indent=4) for kind, names in by_type.items()]
        read = {place.variable for statement in routine.body for place in statement.inputs}
        lines += [f"(void){given.name};" for given in routine.inputs if given not in read]
        if lines:
            lines.append("")
        lines += self.statements()
        if self.returns_flag:
            lines.append(f"return {routine.outputs[0].name};")
        return "\n".join(lines)

    def statements(self) -> list[str]:
        return [annotated(self.statement(s), s.note) for s in self.routine.body]

    def loop(self) -> str:
        """The body of the function that repeats this one."""
        routine, name = self.routine, self.stem + self.routine.name
        out, given = routine.outputs[0].name, routine.inputs[0].name
        return (
            f"{name}({out}, {given});\n"
            f"while (--count > 0) {{\n{c_text.INDENT}{name}({out}, {out});\n}}"
        )

    def value(self, place: Location) -> str:
        variable, members = place.variable, ".".join(place.members)
        if variable in self.pointers:
            return f"{variable.name}->{members}" if members else f"*{variable.name}"
        name = variable.name if variable.value is None else self.stem + variable.name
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
        opening = f"{self.callee_name(statement)}("
        if [place.type for place in statement.outputs] == [FLAG]:
            return c_text.call(f"{self.value(out)} = {opening}", arguments, ");", indent=4)
        outputs = [self.address(place) for place in statement.outputs]
        return c_text.call(opening, outputs + arguments, ");", indent=4)


def definitions(
    routines: Sequence[Routine], outside: Collection[str], printer: type[Printer] = Printer
) -> list[Definition]:
    """`routines` come callees first. `outside` has the names that templates use."""
    printers = [printer(routine) for routine in routines]
    callers: dict[str, set[str]] = {printer.stem + name: {""} for name in outside}
    for each in printers:
        for statement in each.routine.body:
            callers.setdefault(each.callee_name(statement), set()).add(each.routine.unit)

    def opening(routine: Routine, name: str) -> Opening:
        if callers.get(name, set()) - {routine.unit}:
            return Opening.INTERNAL
        return Opening.STATIC_NOINLINE if routine.locals else Opening.STATIC

    def define(each: Printer, outline: Outline, notes: list[str], head: str, body: str) -> None:
        unit, shared = each.stem + each.routine.unit, outline.opening is Opening.INTERNAL
        summary, comment = c_text.comment(notes[0]), c_text.comment(*notes)
        found.append(Definition(outline.name, unit, shared, summary, comment, head, body, outline))

    found: list[Definition] = []
    for each in printers:
        routine, name = each.routine, each.stem + each.routine.name
        if not routine.kernel:
            outline = each.outline(opening(routine, name))
            define(each, outline, each.notes(), each.head(outline, []), each.body())
        if (repeated := f"{name}_times") in callers:
            outline = Outline(opening(routine, repeated), repeated, calls={name})
            summary = f"{name}, `count` times over, for count > 0."
            define(each, outline, [summary], each.head(outline, ["unsigned count"]), each.loop())
    return found


def _is_call(statement: Statement) -> bool:
    """Of one of the library's functions. The rest are C's own operators, and memset."""
    if statement.callee is Primitive.CLEAR:
        return not isinstance(statement.outputs[0].type, Wide)
    return statement.callee not in (Primitive.COPY, Primitive.NOT, *_OPERATORS)


def annotated(text: str, note: str, indent: int = 4) -> str:
    """A statement with its comment beside it, or above it if the line would be too long."""
    if not note:
        return text
    beside = f"{text:{_NOTE_COLUMN}} /* {c_text.inert(note)} */"
    if indent + len(beside) <= c_text.WIDTH:
        return beside
    return "\n".join([*(f"/* {c_text.inert(each)} */" for each in note.split("; ")), text])

"""Where values live: straight in their destination if that is safe, else in shared locals.

Every call first gets a new object for its result. One that is a part of a larger value, or of an
output, is given a home there, so that no copy is needed. But an output may be the same object as an
input, so a result that would overwrite what is still to be read goes to a local after all, and is
copied at the end. Objects without a home then share local variables, by a linear scan.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from pairsmith.ir.routine import Location, Primitive, Routine, Statement, Storage, Variable, Wide
from pairsmith.ir.types import FLAG

# Names of values in formulas that a local variable cannot have.
_KEYWORDS = {"double", "long", "short", "signed", "int", "if", "do", "default"}
_C_WORDS = _KEYWORDS | {"mask", "limb", "fp", "i"}


@dataclass(eq=False)
class Object:
    """A value's memory: a parameter or constant, a part of another object, or as yet nowhere."""

    type: Storage
    name: str | None = None
    variable: Variable | None = None
    home: Reference | None = None


@dataclass(frozen=True)
class Reference:
    """An object, or the member of it that `path` leads to."""

    object: Object
    path: tuple[int, ...] = ()

    def part(self, index: int) -> Reference:
        return Reference(self.object, (*self.path, index))

    def resolved(self) -> Reference:
        """The same memory as a part of an object that has no home."""
        if self.object.home is None:
            return self
        outer = self.object.home.resolved()
        return Reference(outer.object, outer.path + self.path)

    def overlaps(self, other: Reference) -> bool:
        """Whether they would share memory if their objects were one."""
        return all(a == b for a, b in zip(self.path, other.path, strict=False))


@dataclass(frozen=True)
class _PendingCall:
    """A statement whose operands have no variables yet."""

    callee: Routine | Primitive
    outputs: tuple[Object, ...]
    inputs: tuple[Reference, ...]
    note: str
    times: int = 1

    def may_overwrite(self, position: int) -> bool:
        callee = self.callee
        return isinstance(callee, Primitive) or callee.inputs[position].name not in callee.no_alias


class StackPlan:
    """Collects a routine's calls, then gives every object its variable."""

    def __init__(self, inputs: Sequence[Variable], outputs: Sequence[Variable]) -> None:
        self.inputs = [Object(v.type, variable=v) for v in inputs]
        self.outputs = [Object(v.type, variable=v) for v in outputs]
        self.calls: list[_PendingCall] = []

    def add(
        self,
        callee: Routine | Primitive,
        outputs: Sequence[Object],
        inputs: Sequence[Reference],
        note: str = "",
        times: int = 1,
    ) -> list[Reference]:
        self.calls.append(_PendingCall(callee, tuple(outputs), tuple(inputs), note, times))
        return [Reference(out) for out in outputs]

    def annotate(self, note: str) -> None:
        """Give the last call a comment, if it has none."""
        self.calls[-1] = replace(self.calls[-1], note=self.calls[-1].note or note)

    def place(self, value: Reference, home: Reference, kind: Storage) -> None:
        """Have the value computed at `home` if it is still free to move, or else copied there."""
        if value.path or value.object.variable or value.object.home:
            (value,) = self.add(Primitive.COPY, [Object(kind)], [value])
        value.object.home = home

    def finish(self) -> tuple[tuple[Variable, ...], tuple[Statement, ...]]:
        """The locals and the statements."""
        for position in range(len(self.calls)):
            for out in self.calls[position].outputs:
                while self._destroys_input(position, out):
                    self._divert(out)
        variables = _name_slots(self._share_slots(), self._reserved_names())

        def locate(reference: Reference) -> Location:
            root = reference.resolved()
            return Location(root.object.variable or variables[root.object], root.path)

        statements = []
        for call in self.calls:
            outputs = tuple(locate(Reference(out)) for out in call.outputs)
            name, shown = call.outputs[0].name, (outputs[0].variable.name, *outputs[0].members)[-1]
            is_hidden = name and _stem(name, outputs[0].type) != shown
            note = call.note or (name if name and is_hidden else "")
            inputs = tuple(map(locate, call.inputs))
            statements.append(Statement(call.callee, outputs, inputs, call.times, note))
        return tuple(dict.fromkeys(variables.values())), tuple(statements)

    def _destroys_input(self, position: int, written: Object) -> bool:
        """Whether the write could hit an input that is still needed, were an output that input."""
        target = Reference(written).resolved()
        if target.object not in self.outputs:
            return False
        return any(
            read.object in self.inputs
            and read.object.type == target.object.type
            and read.overlaps(target)
            and (later or read.path != target.path or not call.may_overwrite(i))
            for later, call in enumerate(self.calls[position:])
            for i, read in enumerate(call.inputs)
        )

    def _divert(self, written: Object) -> None:
        """Move a value out of the output, with all that is read together with it, until the end."""
        read = {reference.object for call in self.calls for reference in call.inputs}
        moved = enclosing = written
        while enclosing.home:
            moved = enclosing if enclosing in read else moved
            enclosing = enclosing.home.object
        copy = Object(moved.type, home=moved.home)
        moved.home = None
        self.add(Primitive.COPY, [copy], [Reference(moved)])

    def _reserved_names(self) -> set[str]:
        """The names that a local would hide."""
        read = [reference.object for call in self.calls for reference in call.inputs]
        named = {o.variable.name for o in (*self.inputs, *self.outputs, *read) if o.variable}
        return named | {call.callee.name for call in self.calls} | _C_WORDS

    def _share_slots(self) -> list[list[Object]]:
        """The objects of each local. A new one takes the free slot that was used last."""
        last_use: dict[Object, int] = {}
        for position, call in enumerate(self.calls):
            for reference in (*call.inputs, *map(Reference, call.outputs)):
                last_use[reference.resolved().object] = position
        slots: list[list[Object]] = []
        placed: set[Object] = set()
        for position, call in enumerate(self.calls):
            for out in call.outputs:
                root = Reference(out).resolved().object
                if root.variable or root in placed:
                    continue
                placed.add(root)
                free = [
                    slot
                    for slot in slots
                    if slot[-1].type == root.type
                    and last_use[slot[-1]] <= position
                    and (last_use[slot[-1]] < position or _in_place(call, out, slot[-1]))
                ]
                if free:
                    max(free, key=lambda slot: last_use[slot[-1]]).append(root)
                else:
                    slots.append([root])
        return slots


def _in_place(call: _PendingCall, out: Object, dying: Object) -> bool:
    """Whether the call can write `out` over an object that it is the last to read."""
    if any(Reference(other).resolved().object is dying for other in call.outputs):
        return False
    target = Reference(out).resolved()
    reads = [(i, read.resolved()) for i, read in enumerate(call.inputs)]
    return (target.object is out or len(call.outputs) == 1) and all(
        not read.overlaps(target) or (read.path == target.path and call.may_overwrite(i))
        for i, read in reads
        if read.object is dying
    )


def _stem(name: str, kind: Storage) -> str:
    return f"{name}_wide" if isinstance(kind, Wide) else name


def _name_slots(slots: list[list[Object]], taken: set[str]) -> dict[Object, Variable]:
    """A slot that holds one named value takes its name. The others are t0, w0 and so on."""
    variables: dict[Object, Variable] = {}
    for slot in slots:
        kind = slot[0].type
        names = {_stem(held.name, kind) if held.name else "" for held in slot}
        letter = "w" if isinstance(kind, Wide) else "flag" if kind == FLAG else "t"
        own = [name for name in names if len(names) == 1 and name.isidentifier()]
        candidates = chain(own, (f"{letter}{i}" for i in count()))
        taken.add(name := next(name for name in candidates if name not in taken))
        variables |= dict.fromkeys(slot, Variable(name, kind))
    return variables

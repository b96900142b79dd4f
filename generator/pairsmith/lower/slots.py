"""Where values live: straight in their destination if that is safe, else in shared locals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.ir.routine import Place, Primitive, Routine, Statement, Storage, Variable, Wide
from pairsmith.ir.types import FLAG


@dataclass(eq=False)
class Object:
    """A value's memory: a parameter or constant, a part of another object, or as yet nowhere."""

    type: Storage
    name: str | None = None
    variable: Variable | None = None
    home: Reference | None = None


@dataclass(frozen=True)
class Reference:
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
class Action:
    callee: Routine | Primitive
    outputs: tuple[Object, ...]
    inputs: tuple[Reference, ...]
    times: int = 1

    def may_overwrite(self, position: int) -> bool:
        callee = self.callee
        return isinstance(callee, Primitive) or callee.inputs[position].name not in callee.no_alias


class Layout:
    """Collects a routine's actions, then gives every object its place."""

    def __init__(self, inputs: Sequence[Variable], outputs: Sequence[Variable]) -> None:
        self.inputs = [Object(v.type, variable=v) for v in inputs]
        self.outputs = [Object(v.type, variable=v) for v in outputs]
        self.actions: list[Action] = []

    def add(
        self,
        callee: Routine | Primitive,
        outputs: Sequence[Object],
        inputs: Sequence[Reference],
        times: int = 1,
    ) -> list[Reference]:
        self.actions.append(Action(callee, tuple(outputs), tuple(inputs), times))
        return [Reference(out) for out in outputs]

    def settle(self, value: Reference, home: Reference, kind: Storage) -> None:
        """Have the value computed at `home` if it is still free to move, or else copied there."""
        if value.path or value.object.variable or value.object.home:
            (value,) = self.add(Primitive.COPY, [Object(kind)], [value])
        value.object.home = home

    def finish(self, reserved: set[str]) -> tuple[tuple[Variable, ...], tuple[Statement, ...]]:
        """The locals and the statements. No local takes a name in `reserved`."""
        for position in range(len(self.actions)):
            for out in self.actions[position].outputs:
                while self._destroys_input(position, out):
                    self._divert(out)
        variables = self._share_locals(reserved)

        def place(reference: Reference) -> Place:
            root = reference.resolved()
            return Place(root.object.variable or variables[root.object], root.path)

        statements = []
        for action in self.actions:
            outputs = tuple(place(Reference(out)) for out in action.outputs)
            name, shown = action.outputs[0].name, (outputs[0].variable.name, *outputs[0].members)
            note = name if name and _stem(name, outputs[0].type) != shown[-1] else ""
            inputs = tuple(map(place, action.inputs))
            statements.append(Statement(action.callee, outputs, inputs, action.times, note))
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
            and (later or read.path != target.path or not action.may_overwrite(i))
            for later, action in enumerate(self.actions[position:])
            for i, read in enumerate(action.inputs)
        )

    def _divert(self, written: Object) -> None:
        """Move a value out of the output, with all that is read together with it, until the end."""
        read = {reference.object for action in self.actions for reference in action.inputs}
        moved = enclosing = written
        while enclosing.home:
            moved = enclosing if enclosing in read else moved
            enclosing = enclosing.home.object
        copy = Object(moved.type, home=moved.home)
        moved.home = None
        self.add(Primitive.COPY, [copy], [Reference(moved)])

    def _share_locals(self, reserved: set[str]) -> dict[Object, Variable]:
        last_use: dict[Object, int] = {}
        for position, action in enumerate(self.actions):
            for reference in (*action.inputs, *map(Reference, action.outputs)):
                last_use[reference.resolved().object] = position
        slots: list[list[Object]] = []
        placed: set[Object] = set()
        for position, action in enumerate(self.actions):
            for out in action.outputs:
                root = Reference(out).resolved().object
                if root.variable or root in placed:
                    continue
                placed.add(root)
                free = [
                    slot
                    for slot in slots
                    if slot[-1].type == root.type
                    and last_use[slot[-1]] <= position
                    and (last_use[slot[-1]] < position or _in_place(action, out, slot[-1]))
                ]
                if not free:
                    slots.append([])
                max(free or slots[-1:], key=lambda s: last_use[s[-1]] if s else 0).append(root)
        return _name_slots(slots, reserved)


def _in_place(action: Action, out: Object, dying: Object) -> bool:
    """Whether the action can write `out` over an object that it is the last to read."""
    if any(Reference(other).resolved().object is dying for other in action.outputs):
        return False
    target = Reference(out).resolved()
    reads = [(i, read.resolved()) for i, read in enumerate(action.inputs)]
    return (target.object is out or len(action.outputs) == 1) and all(
        not read.overlaps(target) or (read.path == target.path and action.may_overwrite(i))
        for i, read in reads
        if read.object is dying
    )


def _stem(name: str, kind: Storage) -> str:
    return f"{name}_wide" if isinstance(kind, Wide) else name


def _name_slots(slots: list[list[Object]], reserved: set[str]) -> dict[Object, Variable]:
    """A slot that holds one named value takes its name. The others are t0, w0 and so on."""
    taken = set(reserved)
    variables: dict[Object, Variable] = {}
    for slot in slots:
        kind = slot[0].type
        names = {_stem(held.name, kind) if held.name else "" for held in slot}
        letter = "w" if isinstance(kind, Wide) else "flag" if kind == FLAG else "t"
        own = [name for name in names if len(names) == 1 and name.isidentifier()]
        candidates = [*own, *(f"{letter}{i}" for i in range(len(taken) + 1))]
        taken.add(name := next(name for name in candidates if name not in taken))
        variables |= dict.fromkeys(slot, Variable(name, kind))
    return variables

"""The structs of a library: the fields of the tower, their wide forms, and records."""

from collections.abc import Iterable
from dataclasses import dataclass

from pairsmith.algebra.field import Field
from pairsmith.curve.tower import tower_steps
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.ir.routine import Storage, Wide, parts_of
from pairsmith.ir.types import Flag, Record


@dataclass(frozen=True)
class Struct:
    name: str
    summary: str
    # Each type with the members that have it, as in `fp c0, c1`.
    members: tuple[tuple[str, str], ...]
    public: bool
    outline: Outline


def structs(kinds: Iterable[Storage]) -> list[Struct]:
    """The structs for these types and their members, members first. Fp itself is not among them."""
    ordered: dict[Storage, None] = {}

    def visit(kind: Storage) -> None:
        if not isinstance(kind, Flag) and kind not in ordered and parts_of(kind):
            for _, member in parts_of(kind):
                visit(member)
            ordered[kind] = None

    for kind in kinds:
        visit(kind)
    return [_struct(kind) for kind in sorted(ordered, key=_rank)]


def _rank(kind: Storage) -> tuple[int, int]:
    if isinstance(kind, Wide):
        return 1, kind.field.degree
    return (0, kind.degree) if isinstance(kind, Field) else (2, 0)


def _struct(kind: Storage) -> Struct:
    members: list[tuple[str, str]] = []
    for name, member in parts_of(kind):
        if members and members[-1][0] == member.name:
            name = f"{members.pop()[1]}, {name}"
        members.append((member.name, name))
    summary, public = "", False
    if isinstance(kind, Record):
        summary, public = kind.summary, kind.public
    elif isinstance(kind, Field):
        powers = ["c0", f"c1*{kind.variable}", "..."][: kind.step]
        summary, public = f"{' + '.join(powers)}, where {tower_steps(kind)[-1]} = 0.", True
    outline = Outline(Opening.STRUCT, kind.name, [Declaration(m.name) for _, m in parts_of(kind)])
    return Struct(kind.name, summary, tuple(members), public, outline)

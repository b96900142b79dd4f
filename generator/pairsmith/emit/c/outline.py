"""How a template declares what its C defines, holds on the stack and calls.

names.h and the depth of the stack wipe follow from these declarations, so nothing has to read the
C. A declaration is a mark: a piece of the text that also says what it stands for. With
`F = names("fp2")`, the template on the left prints the C on the right.

    {{ INTERNAL }} void {{ F.cube }}(fp2 *a)       INTERNAL void fp2_cube(fp2 *a)
    {                                              {
        {{ local(F) }} square;                         fp2 square;

        {{ F.sqr }}(&square, a);                       fp2_sqr(&square, a);
        {{ F.mul }}(a, a, &square);                    fp2_mul(a, a, &square);
    }                                              }

An `Opening` starts a definition, and the first symbol after it is its name. Each further
symbol is a call, and each `Declaration` a line of locals or members.

Some things take no stack and need no mark: prototypes, small inline functions with no array or
structure, and the scalars of a function that has 16 bytes of them at most.

A mark loses its meaning when it is joined to other text, as `~`, filters and macros do. The tests
read the printed C, and fail if it needs more stack than was declared.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Self


class Opening(Enum):
    """What a definition is, by the C that opens it."""

    PUBLIC = ""
    # Shared by the library's files, and never inlined.
    INTERNAL = "INTERNAL"
    INTERNAL_DATA = "INTERNAL_DATA"
    STATIC = "static"
    STATIC_INLINE = "static inline"
    STATIC_NOINLINE = "static NOINLINE"
    STRUCT = "typedef struct"


@dataclass(frozen=True)
class Declaration:
    """Locals or members of one C type: `singles` plain ones, and an array of each length."""

    type: str
    singles: int = 1
    lengths: tuple[int, ...] = ()


@dataclass
class Outline:
    """What the stack and the linker need to know of a function, a struct or a constant."""

    opening: Opening
    name: str = ""
    declarations: list[Declaration] = field(default_factory=list)
    calls: set[str] = field(default_factory=set)
    # How many addresses it takes more than once. Only formulas are long enough for that to matter.
    reused_addresses: int = 0


class Mark(str):
    """Text with a meaning: an `Opening`, a `Declaration`, a count of addresses, or a symbol."""

    meaning: Opening | Declaration | int | str

    def __new__(cls, text: str, meaning: Opening | Declaration | int | str) -> Self:
        mark = super().__new__(cls, text)
        mark.meaning = meaning
        return mark

    def __str__(self) -> Self:
        """Jinja calls `str` on all that it prints, which must not strip the meaning."""
        return self


class Names:
    """The symbols that share a stem. If G is `Names("g1")`, G prints g1 and G.add prints g1_add."""

    def __init__(self, *parts: object) -> None:
        self._stem = "_".join(map(str, parts))

    def __str__(self) -> str:
        return self._stem

    def __getitem__(self, ending: object) -> Mark:
        name = f"{self._stem}_{ending}" if self._stem else str(ending)
        return Mark(name, name)


def _local(kind: object, count: int = 1) -> Mark:
    return Mark(str(kind), Declaration(str(kind), count))


def _array(kind: object, *lengths: int, singles: int = 0) -> Mark:
    return Mark(str(kind), Declaration(str(kind), singles, lengths))


def _pointer(kind: object, *lengths: int) -> Mark:
    return Mark(f"{kind} *", Declaration("uintptr_t", 0 if lengths else 1, lengths))


def _reusing(addresses: int) -> Mark:
    return Mark("", addresses)


# What templates write their declarations with. `c` has the symbols without a stem, as `c.fp_mul`,
# and the renderer adds `public` for those that have the prefix.
MARKS = {
    **{each.name: Mark(each.value, each) for each in Opening},
    "names": Names,
    "c": Names(),
    "local": _local,
    "array": _array,
    "pointer": _pointer,
    "reusing": _reusing,
}


def outlines(pieces: Iterable[str]) -> list[Outline]:
    """What the marks among the pieces of a rendered template declare."""
    found: list[Outline] = []
    for meaning in (piece.meaning for piece in pieces if isinstance(piece, Mark)):
        if isinstance(meaning, Opening):
            found.append(Outline(meaning))
        elif isinstance(meaning, Declaration):
            found[-1].declarations.append(meaning)
        elif isinstance(meaning, int):
            found[-1].reused_addresses = meaning
        elif found[-1].name:
            found[-1].calls.add(meaning)
        else:
            found[-1].name = meaning
    return found

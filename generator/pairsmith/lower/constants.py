"""The field constants that routines read: a variable for each use, even if their values agree."""

from collections.abc import Iterable

from pairsmith.algebra.field import Element, Field
from pairsmith.ir.names import unused_name
from pairsmith.ir.routine import Routine, Variable


class Constants:
    """A constant is named for its use and not for its value, so a new seed renames nothing."""

    def __init__(self) -> None:
        self._variables: dict[tuple[str, Element], Variable] = {}
        self._names: set[str] = set()

    def variable(self, element: Element, name: str | None, formula: str) -> Variable:
        """A name of one word, or none, is completed by that of the formula."""
        if element == 1:
            name = f"{element.field.name}_one"
        elif name is None or "_" not in name:
            name = f"{formula}_{name or 'constant'}"
        if (name, element) not in self._variables:
            unique = unused_name(name, self._names)
            self._variables[name, element] = Variable(unique, element.field, element)
        return self._variables[name, element]


def stored_constants(
    fp: Field, routines: Iterable[Routine]
) -> tuple[dict[str, Element], dict[str, str]]:
    """Each value once, by the name of its first use, and that name for each further use.

    Templates read fp_one too.
    """
    read = (at.variable for routine in routines for call in routine.body for at in call.inputs)
    uses = {"fp_one": fp.one} | {v.name: v.value for v in read if v.value is not None}
    first: dict[tuple[Field, Element], str] = {}
    stored = {name: first.setdefault((value.field, value), name) for name, value in uses.items()}
    aliases = {name: target for name, target in stored.items() if name != target}
    return {name: uses[name] for name in first.values()}, aliases

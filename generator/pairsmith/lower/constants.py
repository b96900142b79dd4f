"""The field constants that routines read: a variable for each use, even if their values agree."""

from pairsmith.algebra.field import Element
from pairsmith.ir.names import unused_name
from pairsmith.ir.routine import Variable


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

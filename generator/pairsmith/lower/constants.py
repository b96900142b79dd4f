"""The field constants that routines read, each stored once."""

from pairsmith.algebra.field import Element
from pairsmith.ir.names import unused_name
from pairsmith.ir.routine import Variable


class Constants:
    """An unnamed constant is called after its first user, so a new seed renames nothing."""

    def __init__(self) -> None:
        self._variables: dict[tuple[object, ...], Variable] = {}
        self._names: set[str] = set()

    def declare(self, name: str, element: Element | None) -> None:
        """Make known a constant that templates use, so that formulas share it or avoid its name."""
        self._names.add(name)
        if element is not None:
            key = element.field, element.coeffs
            self._variables.setdefault(key, Variable(name, element.field, element))

    def variable(self, element: Element, name: str | None, user: str) -> Variable:
        key = element.field, element.coeffs
        if key not in self._variables:
            plain = f"{element.field.name}_one" if element == 1 else None
            long_enough = name if name and "_" in name else None
            wanted = plain or long_enough or f"{user}_{name or 'constant'}"
            self._variables[key] = Variable(
                unused_name(wanted, self._names), element.field, element
            )
        return self._variables[key]

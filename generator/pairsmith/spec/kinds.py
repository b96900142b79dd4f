"""The kinds of value in a curve file. Each has a reader and a JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any

from pairsmith.spec import expression as tree
from pairsmith.spec import limits
from pairsmith.spec.document import Node
from pairsmith.spec.expression import Expression, variables
from pairsmith.spec.names import NAME_RULE, chosen, fold, is_name, suggestion
from pairsmith.spec.parser import SEED_NAMES, integer_value, parse, rational_value
from pairsmith.spec.place import Place, Problems
from pairsmith.spec.spelling import ExpressionError

_DEFINITION = re.compile(r"\s*([A-Za-z][A-Za-z0-9_]*)\s*=(.*)", re.DOTALL)


@dataclass(frozen=True)
class Kind:
    """A type of value, such as an integer or a table of known keys.

    `read` takes the node and what it belongs to, such as `curve "sensor"`, for its errors.
    """

    read: Callable[[Node, str], Any]
    schema: Mapping[str, Any]


class Entry(dict[str, Any]):
    """A mapping whose keys and values have been checked one by one.

    `written` is the mapping as it was written, under the keys' proper names.
    """

    def __init__(
        self, values: Mapping[str, Any], places: Mapping[str, Place], place: Place, written: Any
    ) -> None:
        super().__init__(values)
        self.places, self.place, self.written = places, place, written

    def at(self, key: str) -> Place:
        """Where the key's value stands, or the mapping itself if it is absent."""
        return self.places.get(key, self.place)

    def without(self, keys: Container[str]) -> Entry:
        kept = {key: value for key, value in self.items() if key not in keys}
        return Entry(kept, self.places, self.place, self.written)

    def over(self, base: Entry, dropped: Container[str]) -> Entry:
        """With the keys of `base` that it lacks, and without those in `dropped`."""
        values = {key: value for key, value in (base | self).items() if key not in dropped}
        places, written = {**base.places, **self.places}, base.written | self.written
        inherited = {key: places[key].about(self.place.subject) for key in values}
        return Entry(values, inherited, self.place, {key: written[key] for key in values})


def scalar(convert: Callable[[str], Any], **schema: Any) -> Kind:
    """A single value. `convert` reads its text, or raises ExpressionError."""

    def read(node: Node, subject: str) -> Any:
        place = node.place.about(subject)
        if not isinstance(node.value, str):
            raise place.error("a single value is needed here, not a list or a mapping")
        try:
            return convert(node.value)
        except ExpressionError as error:
            raise place.error(str(error), error.advice) from None

    return Kind(read, schema or {"type": ["string", "integer"]})


def choice(*words: str) -> Kind:
    def convert(text: str) -> str:
        if word := chosen(text, words):
            return word
        raise ExpressionError(f"unknown value {text[:40]!r}", suggestion(text, words))

    return scalar(convert, enum=list(words))


def bounded(least: int, most: int) -> Kind:
    def convert(text: str) -> int:
        if not least <= (value := integer_value(parse(text, {}))) <= most:
            raise ExpressionError(f"this must lie between {least} and {most}")
        return value

    return scalar(convert)


def list_of(item: Kind, separator: str | None = None) -> Kind:
    """A single value stands for a list of one, or for several between separators."""

    def read(node: Node, subject: str) -> tuple[Any, ...]:
        if isinstance(node.value, str):
            texts = node.value.split(separator) if separator else [node.value]
            return tuple(item.read(Node(text.strip(), node.place), subject) for text in texts)
        if not isinstance(node.value, list) or not node.value:
            raise node.place.about(subject).error("a list of values is needed here, as in [a, b]")
        problems, items = Problems(), []
        for child in node.value:
            with problems.gather():
                items.append(item.read(child, subject))
        problems.check()
        return tuple(items)

    return Kind(read, {"anyOf": [{"type": "array", "items": item.schema}, item.schema]})


def table(keys: Mapping[str, Kind], required: tuple[str, ...] = ()) -> Kind:
    """A mapping with known keys, in any letter case. A key without a value counts as absent."""
    spellings = {fold(key).replace(" ", "-"): key for key in keys}

    def read(node: Node, subject: str) -> Entry:
        place = (node.key_place or node.place).about(subject)
        if not isinstance(node.value, dict):
            raise place.error("a mapping of keys to values is needed here")
        problems, values, places, written = Problems(), {}, {}, {}
        for spelling, child in node.value.items():
            key = spellings.get(fold(spelling).replace(" ", "-"))
            at_key = (child.key_place or child.place).about(subject)
            with problems.gather():
                if key is None:
                    raise at_key.error(f"unknown key {spelling[:40]!r}", suggestion(spelling, keys))
                if key in places:
                    raise at_key.error(f"duplicate key {key!r}", "Keep one.")
                if child.value is not None:
                    places[key], written[key] = child.place.about(subject), child.plain()
                    values[key] = keys[key].read(child, subject)
        if not problems and (missing := [key for key in required if key not in places]):
            problems.add(place.error(f"missing {', '.join(missing)}"))
        problems.check()
        return Entry(values, places, place, {key: written[key] for key in keys if key in written})

    properties = {key: kind.schema for key, kind in keys.items()}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return Kind(read, schema | ({"required": list(required)} if required else {}))


def _within_limits(expression: Expression, names: list[str], least_bits: int = 0) -> Expression:
    """Refuses what would be slow to evaluate.

    `least_bits` is the size that a coefficient may have however small it is written.
    """
    degree = tree.degree_bound(expression, dict.fromkeys(names, 1))
    if degree > limits.POLYNOMIAL_DEGREE:
        cause = f"the degree is over the limit of {limits.POLYNOMIAL_DEGREE}"
        raise ExpressionError(cause, "Check the exponents.")
    bits = max(*tree.size_bound(expression, dict.fromkeys(names, (1, 0))), least_bits)
    if bits > limits.NUMBER_BITS:
        cause = f"a number is too large: the limit is {limits.NUMBER_BITS} bits"
        raise ExpressionError(cause, "Check the exponents.")
    if tree.length(expression) * (degree + 1) * bits > limits.EXPRESSION_WORK:
        cause = "the expression is over the limit of length for its degree and size"
        raise ExpressionError(cause, "Collect like terms.")
    return expression


def _tower_polynomial(text: str) -> Expression:
    """A polynomial in any variables. `left = right` stands for left - right."""
    left, *right = (parse(side, in_field=True) for side in text.split("=", 1))
    expression = tree.Sum((left, tree.Negate(right[0]))) if right else left
    return _within_limits(expression, variables(expression), limits.PRIME_BITS)


def _formula(text: str) -> tree.Formula:
    """Definitions, then an expression, with semicolons or line ends between them."""
    *named, last = [line for line in re.split(r"[;\n]", text) if line.strip()] or [""]
    if len(named) > limits.DEFINITIONS:
        raise ExpressionError(f"there are over {limits.DEFINITIONS} definitions")
    names, definitions = {**SEED_NAMES, "p": "p"}, []
    for line in named:
        if not (match := _DEFINITION.fullmatch(line)):
            raise ExpressionError("every line but the last must read `name = expression`")
        if match[1] in ("x", "p") or names.get(match[1]) == match[1]:
            raise ExpressionError(f"the name {match[1]} is taken")
        definitions.append((match[1], parse(match[2], names)))
        names[match[1]] = match[1]
    return tree.Formula(parse(last, names), tuple(definitions))


def _read_formula(node: Node, subject: str) -> Any:
    text = ";".join(list_of(TEXT).read(node, subject))
    return scalar(_formula).read(Node(text, node.place), subject)


def _name(text: str) -> str:
    if not is_name(text.strip()):
        raise ExpressionError(f"{text[:60]!r} cannot be a name", NAME_RULE)
    return text.strip()


def _truth(text: str) -> bool:
    if fold(text) not in ("true", "yes", "on", "false", "no", "off"):
        raise ExpressionError("this must be true or false")
    return fold(text) in ("true", "yes", "on")


TEXT = scalar(str, type="string")
NAME = scalar(_name, type="string")
TRUTH = scalar(_truth, type="boolean")
INTEGER = scalar(lambda text: integer_value(parse(text, {})))
# Papers print a seed with its name, as in `u = 2^62 + 1`.
SEED = scalar(lambda text: integer_value(parse(re.sub(r"^\s*[xuz]_?[0₀]?\s*=", "", text), {})))
RATIONAL = scalar(lambda text: rational_value(parse(text, {}, in_field=True)))
POLYNOMIAL = scalar(lambda text: _within_limits(parse(text, SEED_NAMES), ["x"]))
TOWER_POLYNOMIAL = scalar(_tower_polynomial)
FORMULA = Kind(_read_formula, list_of(INTEGER).schema)
# A field element: a polynomial in the tower's variables, or the list of its coefficients.
ELEMENT = list_of(TOWER_POLYNOMIAL)

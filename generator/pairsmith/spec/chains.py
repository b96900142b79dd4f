"""The user's addition chains: a list of numbers, or a program as the addchain tool prints it."""

import re
from dataclasses import dataclass

from pairsmith.spec import expression as tree
from pairsmith.spec import kinds, limits
from pairsmith.spec.document import Node
from pairsmith.spec.expression import Expression
from pairsmith.spec.parser import SEED_NAMES, parse
from pairsmith.spec.place import Place, Problems
from pairsmith.spec.spelling import ExpressionError

_LINE = re.compile(r"\s*(?:(?P<name>\w+)\s*=|return\b)?(?P<sum>.*)")
_NOT_A_STEP = "A step adds or subtracts earlier values, which may be doubled: `b = (a << 3) + 1`."


@dataclass(frozen=True, eq=False)
class Chain:
    """Each step makes left + right from earlier numbers, starting at 1. `right` may be negated."""

    # The exponent as the file spells it, and parsed.
    label: str
    exponent: Expression
    steps: tuple[tuple[int, int], ...]
    result: int
    place: Place


class _Steps(dict[int, tuple[int, int]]):
    """The step that makes each number."""

    def add(self, left: int, right: int) -> int:
        if left + right <= 0:
            raise ExpressionError("a step of a chain must give a positive number")
        if left + right != 1:
            self.setdefault(left + right, (left, right))
        if len(self) > limits.CHAIN_STEPS:
            raise ExpressionError(f"the chain is over the limit of {limits.CHAIN_STEPS} steps")
        return left + right

    def of_numbers(self, numbers: tuple[int, ...]) -> int:
        known = {1: None}
        for position, number in enumerate(numbers, start=1):
            if number not in known:
                lefts = (n for n in (number // 2, *reversed(known)) if n in known)
                left = next((n for n in lefts if abs(number - n) in known), None)
                if left is None:
                    cause = f"number {position} is no sum or difference of two before it"
                    raise ExpressionError(cause)
                known[self.add(left, number - left)] = None
        return numbers[-1]

    def of_program(self, text: str) -> int:
        # Our names start with a letter, and our << binds more loosely than addchain's.
        text = re.sub(r"<<\s*([0-9]+)", r"* 2^\1", re.sub(r"\b_", "b_", text))
        values: dict[str, int] = {}
        result = 1
        for line in filter(str.strip, re.split(r"[;\n]", text)):
            parts = _LINE.fullmatch(line.strip())
            assert parts, "the pattern takes any line"
            result = self._value(parse(parts["sum"], {name: name for name in values}), values)
            if parts["name"]:
                values[parts["name"]] = result
        return result

    def _value(self, node: Expression, values: dict[str, int]) -> int:
        match node:
            case tree.Name(name):
                return values[name]
            case tree.Sum((first, *rest)):
                total = self._value(first, values)
                for term in rest:
                    sign, size = (-1, term.operand) if isinstance(term, tree.Negate) else (1, term)
                    total = self.add(total, sign * self._value(size, values))
                return total
        factors = node.factors if isinstance(node, tree.Product) else (node,)
        others = [factor for factor in factors if _doublings(factor) is None]
        if len(others) > 1 or others == [node]:
            raise ExpressionError(f"{tree.show(node)[:40]} is no step of a chain", _NOT_A_STEP)
        value = self._value(others[0], values) if others else 1
        for _ in range(sum(_doublings(factor) or 0 for factor in factors)):
            value = self.add(value, value)
        return value


def _doublings(factor: Expression) -> int | None:
    """n, if the factor is written as the number 2^n."""
    match factor:
        case tree.Literal(value) if value.bit_count() == 1:
            return value.bit_length() - 1
        case tree.Power(tree.Literal(2), exponent):
            return exponent
    return None


def _read_chain(label: str, node: Node, subject: str) -> Chain:
    at_label = Node(label, node.key_place or node.place)
    exponent = kinds.scalar(lambda text: parse(text, {**SEED_NAMES, "p": "p"}))
    text, steps = "\n".join(kinds.list_of(kinds.TEXT).read(node, subject)), _Steps()
    place = node.place.about(subject)
    try:
        if re.search("=|return", text):
            result = steps.of_program(text)
        else:
            result = steps.of_numbers(kinds.list_of(kinds.INTEGER, ",").read(node, subject))
    except ExpressionError as error:
        raise place.error(str(error), error.advice) from None
    return Chain(label, exponent.read(at_label, subject), (*steps.values(),), result, place)


def _read_chains(node: Node, subject: str) -> tuple[Chain, ...]:
    if not isinstance(node.value, dict):
        raise node.place.about(subject).error(
            "a mapping is needed here, from each exponent to its chain", "As in `x: [1, 2, 3]`."
        )
    problems, chains = Problems(), []
    for label, child in node.value.items():
        with problems.gather():
            chains.append(_read_chain(label, child, subject))
    problems.check()
    return tuple(chains)


CHAINS = kinds.Kind(
    _read_chains, {"type": "object", "additionalProperties": kinds.list_of(kinds.INTEGER).schema}
)

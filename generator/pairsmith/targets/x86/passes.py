"""A linear combination as passes over an accumulator, chosen for few instructions."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import product

from pairsmith.algebra.digits import binary, naf

# Beyond this many terms with a factor above 2, their signed digits are not searched.
_MOST_SEARCHED_TERMS = 6


class Action(Enum):
    LOAD = auto()
    ADD = auto()
    SUBTRACT = auto()
    DOUBLE = auto()
    SCALE = auto()  # add `factor` times the term
    COMPLEMENT = auto()  # x becomes -x - 1


@dataclass(frozen=True)
class Pass:
    action: Action
    term: int = 0
    factor: int = 1


@lru_cache(maxsize=256)
def plan_passes(factors: tuple[int, ...], has_constant: bool) -> Sequence[Pass]:
    """Passes that start from zero. A COMPLEMENT among them leaves the sum short by 1."""
    large = sum(abs(factor) > 2 for factor in factors)
    forms = [_digit_forms(f)[: 2 if large <= _MOST_SEARCHED_TERMS else 1] for f in factors]
    candidates = [_by_products(factors), *map(_by_doubling, product(*forms))]
    return min(candidates, key=lambda passes: _instructions_per_word(passes, has_constant))


def _instructions_per_word(passes: Sequence[Pass], has_constant: bool) -> int:
    actions = [each.action for each in passes]
    first = {Action.SCALE: -1, Action.SUBTRACT: 1}.get(actions[0], 0) if actions else 0
    lone_increment = Action.COMPLEMENT in actions and not has_constant
    return len(actions) + 2 * actions.count(Action.SCALE) + first + lone_increment


def _digit_forms(factor: int) -> list[tuple[tuple[int, int], ...]]:
    """The binary and non-adjacent forms of a factor, as (bit, sign) pairs."""
    return list(dict.fromkeys([tuple(binary(factor)), tuple(naf(factor))]))


def _by_doubling(forms: Sequence[Sequence[tuple[int, int]]]) -> list[Pass]:
    """Horner's rule, with the doublings shared by all terms."""
    passes: list[Pass] = []
    for place in reversed(range(max((bit + 1 for form in forms for bit, _ in form), default=0))):
        if passes:
            passes.append(Pass(Action.DOUBLE))
        _add_units(passes, [dict(form).get(place, 0) for form in forms])
    return passes


def _by_products(factors: Sequence[int]) -> list[Pass]:
    """A row of products for each factor above 3. Rows only add, so negative terms go first."""
    passes = [Pass(Action.SCALE, term, -f) for term, f in enumerate(factors) if f < -3]
    if passes:
        passes.append(Pass(Action.COMPLEMENT))
    passes += [Pass(Action.SCALE, term, f) for term, f in enumerate(factors) if f > 3]
    _add_units(passes, [factor if abs(factor) <= 3 else 0 for factor in factors])
    return passes


def _add_units(passes: list[Pass], counts: Sequence[int]) -> None:
    """Add each term as often as its count says, then subtract those with negative counts."""
    for term, count in enumerate(counts):
        for _ in range(count):
            passes.append(Pass(Action.ADD if passes else Action.LOAD, term))
    for term, count in enumerate(counts):
        passes += [Pass(Action.SUBTRACT, term)] * -count

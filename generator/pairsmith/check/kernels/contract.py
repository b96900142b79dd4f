"""What a step must compute, as a form in its input words, and the test that some words hold it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from pairsmith.check.kernels.circuit import (
    ONE,
    Circuit,
    LinearForm,
    Symbol,
    combined,
    form_of,
    interval,
)
from pairsmith.errors import CheckError
from pairsmith.ir import kernel as op
from pairsmith.ir.kernel import Modulus, Operand, Slot, Step


@dataclass(frozen=True)
class Goal:
    """The result must be value / divisor, where value is known to lie in [least, most]."""

    value: LinearForm
    least: int = 0
    most: int = 0
    divisor: int = 1


def goal_of(
    circuit: Circuit, modulus: Modulus, step: Step
) -> tuple[dict[Slot, list[Symbol]], Goal]:
    """Unknown words for each input slot, and the goal in terms of them."""
    words: dict[Slot, list[Symbol]] = {}

    def read(source: Slot | Operand) -> list[Symbol]:
        slot = source.slot if isinstance(source, Operand) else source
        if slot not in words:
            bound = source.bound if isinstance(source, Operand) else circuit.base**slot.words
            words[slot] = circuit.unknown(slot.words, bound - 1)
        return words[slot]

    def product(left: Slot | Operand, right: Slot | Operand) -> Iterator[tuple[int, Symbol]]:
        rights = read(right)
        for i, a in enumerate(read(left)):
            for j, b in enumerate(rights):
                factor, term = circuit.product(a, b)
                yield factor << (circuit.word * (i + j)), term

    match step:
        case op.Sum(_, terms, constant):
            parts = [(factor, circuit.integer(read(slot))) for factor, slot in terms]
            goal = Goal(combined((constant, {ONE: 1}), *parts))
        case op.Product(out, left, right) if out.words >= left.words + right.words:
            goal = Goal(form_of(product(left, right)))
        case op.ModularSum(_, operands):
            value = combined(*((factor, circuit.integer(read(x))) for factor, x in operands))
            ends = [factor * (x.bound - 1) for factor, x in operands]
            goal = Goal(value, sum(min(0, end) for end in ends), sum(max(0, end) for end in ends))
        case op.Montgomery(_, a, b):
            most = (a.bound - 1) * (b.bound - 1)
            goal = Goal(form_of(product(a, b)), 0, most, modulus.radix)
        case op.Reduction(wide=wide, offset=0):
            goal = Goal(circuit.integer(read(wide)), 0, wide.bound - 1, modulus.radix)
        case op.Reduction(wide=wide, offset=offset) if offset % modulus.value == 0:
            lifted = circuit.plus(read(wide.slot), offset * modulus.radix)
            goal = Goal(circuit.integer(lifted), 0, wide.bound - 1, modulus.radix)
        case _:
            raise CheckError("the step's contract is malformed")
    return words, goal


def _excess(circuit: Circuit, words: Sequence[Symbol], goal: Goal, p: int = 0) -> LinearForm:
    """unit * (words - goal), up to multiples of the size at which the words wrap."""
    unit = circuit.unit
    form = combined((unit, circuit.integer(words)), (-unit // goal.divisor, goal.value))
    # Programs subtract q * p by adding q times the two's complement of p.
    return circuit.rewrite(form, wrap=unit * circuit.base ** len(words), preferred=-unit * p)


def prove_exact(circuit: Circuit, words: Sequence[Symbol], goal: Goal) -> None:
    """The words hold the goal, wrapped at their size."""
    if _excess(circuit, words, goal):
        raise CheckError("the result is not the stated sum or product")


def prove_congruent(
    circuit: Circuit, p: int, words: Sequence[Symbol], goal: Goal, vanishing: Sequence[LinearForm]
) -> tuple[int, int]:
    """The words hold the goal modulo p, in the case where some forms vanish. Return their range."""
    unit, size = circuit.unit, circuit.base ** len(words)
    share = unit // goal.divisor
    excess = _excess(circuit, words, goal, p)
    if any(c % p for variable, c in excess.items() if variable is not ONE):
        raise CheckError("the result is not congruent to the stated value")

    # value / unit is an integer that differs from the words by a multiple of their size.
    value = combined((share, goal.value), (1, excess))
    least, most = interval(excess)
    ranges = [
        (Fraction(least + share * goal.least, unit), Fraction(most + share * goal.most, unit)),
        _range(value, unit),
    ]
    for zero in vanishing:
        # A comparison bounds the value once the inputs cancel between the two.
        shared = [v for v in goal.value if v is not ONE and v in zero and value.get(v)]
        ratio = Fraction(value[shared[0]], zero[shared[0]]) if shared else Fraction(0)
        difference = combined((ratio.denominator, value), (-ratio.numerator, zero))
        ranges.append(_range(difference, unit * ratio.denominator))
    least, most = max(ceil(end) for end, _ in ranges), min(floor(end) for _, end in ranges)

    # If its range lies between two such multiples, then the difference is the lower one.
    wrapped = least // size * size
    if most - wrapped >= size:
        raise CheckError("the result may not fit its words")
    if (excess.get(ONE, 0) - wrapped * unit) % p:
        raise CheckError("the result is off by a constant")
    return least - wrapped, most - wrapped


def _range(form: LinearForm, divisor: int) -> tuple[Fraction, Fraction]:
    least, most = interval(form)
    return Fraction(least, divisor), Fraction(most, divisor)

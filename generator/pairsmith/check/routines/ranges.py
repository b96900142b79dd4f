"""Range analysis: every kernel is called within its contract.

A value is an exact integer polynomial in unknowns that each lie between 0 and a bound. Plain
intervals would miss the cancellation in Karatsuba's cross terms.
"""

from collections.abc import Iterable, Sequence
from itertools import count

from pairsmith.algebra.field import Field
from pairsmith.check.routines.replay import Replay
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import (
    ModularSum,
    Modulus,
    Montgomery,
    Operand,
    Product,
    Reduction,
    Step,
    Sum,
)
from pairsmith.ir.routine import Primitive, Routine, cell_count

# Coefficients by monomial, which is a sorted tuple of unknowns.
Polynomial = dict[tuple[int, ...], int]
# The least and the greatest value.
Interval = tuple[int, int]

# Products of longer steps have so many monomials that callers get only their intervals.
_LONGEST_EXACT_STEP = 3


class Ranges(Replay[Polynomial]):
    """Values at rest, which is how templates hold them, are below `storage_bound`."""

    def __init__(self, modulus: Modulus, storage_bound: int) -> None:
        self.modulus = modulus
        self.storage_bound = storage_bound
        self._unknowns = count()
        self._largest: dict[tuple[int, ...], int] = {(): 1}
        self._summaries: dict[tuple[Routine, tuple[int, ...]], list[list[Interval]]] = {}

    def unknown(self, bound: int) -> Polynomial:
        monomial = (next(self._unknowns),)
        self._largest[monomial] = bound - 1
        return {monomial: 1}

    def unknowns(self, bound: int, cells: int) -> list[Polynomial]:
        return [self.unknown(bound) for _ in range(cells)]

    def interval(self, value: Polynomial) -> Interval:
        least = greatest = value.get((), 0)
        for monomial, coefficient in value.items():
            if monomial and coefficient > 0:
                greatest += coefficient * self._largest[monomial]
            elif monomial:
                least += coefficient * self._largest[monomial]
        return least, greatest

    def hull(self, values: Iterable[Polynomial]) -> Interval:
        least, greatest = zip(*map(self.interval, values), strict=True)
        return min(least), max(greatest)

    def _require(self, values: Iterable[Polynomial], bound: int, shift: int = 0) -> None:
        least, greatest = self.hull(values)
        if least + shift < 0 or greatest + shift >= bound:
            raise CheckError("a value may leave the range that its user requires")

    def _require_operand(self, value: Polynomial, operand: Operand, shift: int = 0) -> None:
        """Sums wrap, so memory holds the true value only if that fits."""
        capacity = 1 << (self.modulus.word * operand.slot.words)
        self._require([value], min(operand.bound, capacity), shift)

    def constant(self, coefficient: int) -> Polynomial:
        return self.unknown(self.modulus.value) if coefficient else {}

    def step(self, step: Step, operands: list[Polynomial]) -> Polynomial:
        match step:
            case Sum():
                total: Polynomial = {(): step.constant}
                for (factor, _), operand in zip(step.terms, operands, strict=True):
                    for monomial, coefficient in operand.items():
                        total[monomial] = total.get(monomial, 0) + factor * coefficient
                return {monomial: c for monomial, c in total.items() if c}
            case Product():
                self._require(operands, self.modulus.radix)
                return self._product(*operands)
            case Reduction():
                self._require_operand(operands[0], step.wide, step.offset * self.modulus.radix)
            case ModularSum():
                for value, (_, term) in zip(operands, step.terms, strict=True):
                    self._require_operand(value, term)
            case Montgomery():
                factors = [step.left, step.right]
                for value, term in zip(operands, factors, strict=True):
                    self._require_operand(value, term)
        return self.unknown(step.limit)

    def _product(self, left: Polynomial, right: Polynomial) -> Polynomial:
        product: Polynomial = {}
        for first, c in left.items():
            for second, d in right.items():
                monomial = first + second if first <= second else second + first
                product[monomial] = product.get(monomial, 0) + c * d
                if monomial not in self._largest:
                    self._largest[monomial] = self._largest[first] * self._largest[second]
        return product

    def primitive(
        self, which: Primitive, inputs: list[list[Polynomial]], count: int
    ) -> list[Polynomial]:
        if which is Primitive.COPY:
            return inputs[0]
        if which is Primitive.CLEAR:
            return [{}] * count
        for cells in inputs:
            self._require(cells, self.storage_bound)
        return self.unknowns(self.storage_bound, count)

    def summary(
        self, callee: Routine, times: int, inputs: list[list[Polynomial]]
    ) -> list[list[Polynomial]] | None:
        if contract := callee.contract:
            for cells, bound in zip(inputs, contract.inputs, strict=True):
                self._require(cells, bound)
            if times > 1 and contract.results > min(contract.inputs):
                raise CheckError(f"{callee.name} cannot be repeated on its own result")
            return [self.unknowns(contract.results, cell_count(o.type)) for o in callee.outputs]
        kind = callee.inputs[0].type
        if callee.function and isinstance(kind, Field) and kind.step > _LONGEST_EXACT_STEP:
            return self._intervals_of(callee, inputs)
        return None

    def _intervals_of(
        self, callee: Routine, inputs: list[list[Polynomial]]
    ) -> list[list[Polynomial]]:
        for cells in inputs:
            self._require(cells, self.modulus.radix)
        key = callee, tuple(max(self.hull(cells)[1] + 1, self.storage_bound) for cells in inputs)
        if key not in self._summaries:
            results = self.results(callee, self._fresh_inputs(*key))
            self._summaries[key] = [[self.interval(cell) for cell in cells] for cells in results]
        return [
            [self.unknown(greatest - least + 1) | {(): least} for least, greatest in intervals]
            for intervals in self._summaries[key]
        ]

    def _fresh_inputs(self, routine: Routine, bounds: Sequence[int]) -> list[list[Polynomial]]:
        sizes = (cell_count(parameter.type) for parameter in routine.inputs)
        return [self.unknowns(bound, cells) for bound, cells in zip(bounds, sizes, strict=True)]

    def call(self, callee: Routine, inputs: list[list[Polynomial]]) -> list[list[Polynomial]]:
        return self.summary(callee, 1, inputs) or self.results(callee, inputs)

    def prove(self, routine: Routine) -> None:
        """From any inputs within the routine's contract, all its calls and results keep theirs."""
        if contract := routine.contract:
            try:
                for cells in self.results(routine, self._fresh_inputs(routine, contract.inputs)):
                    self._require(cells, contract.results)
            except CheckError as error:
                raise CheckError(f"the ranges of {routine.name} are not proved: {error}") from None

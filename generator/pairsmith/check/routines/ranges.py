"""Range analysis: every kernel is called within its contract.

A value is an exact integer polynomial in unknowns that each lie between 0 and a bound. Plain
intervals would miss the cancellation in Karatsuba's cross terms: (a0 + a1)(b0 + b1) - a0*b0 - a1*b1
is never negative, which shows only once it has become a0*b1 + a1*b0.

Uncorrected sums and wide products keep their polynomials. The result of a modular step, or of a
routine with a contract, is a fresh unknown, so no polynomial has a degree above 2.
"""

from collections.abc import Iterable, Sequence
from itertools import count

from pairsmith.algebra.field import Field
from pairsmith.check.routines.replay import Aliasing, Replay
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Modulus, Product, Step, Sum, required_ranges
from pairsmith.ir.routine import Primitive, Routine, cell_count

# A polynomial: its coefficients by monomial, which is a sorted tuple of unknowns.
RangeValue = dict[tuple[int, ...], int]
# The least and the greatest value.
Interval = tuple[int, int]

# Products of longer steps have so many monomials that callers get only their intervals.
_LONGEST_EXACT_STEP = 3


class Ranges(Replay[RangeValue]):
    """A replay that fails if a value may leave the range that a step or a contract requires.

    Primitives, like all code in templates, take and return values below `storage_bound`.
    """

    def __init__(self, modulus: Modulus, storage_bound: int) -> None:
        self.modulus = modulus
        self.storage_bound = storage_bound
        self._unknowns = count()
        self._largest: dict[tuple[int, ...], int] = {(): 1}
        self._summaries: dict[tuple[Routine, tuple[int, ...]], list[list[Interval]]] = {}

    def unknown(self, bound: int) -> RangeValue:
        monomial = (next(self._unknowns),)
        self._largest[monomial] = bound - 1
        return {monomial: 1}

    def unknowns(self, bound: int, cells: int) -> list[RangeValue]:
        return [self.unknown(bound) for _ in range(cells)]

    def interval(self, value: RangeValue) -> Interval:
        least = greatest = value.get((), 0)
        for monomial, coefficient in value.items():
            if monomial and coefficient > 0:
                greatest += coefficient * self._largest[monomial]
            elif monomial:
                least += coefficient * self._largest[monomial]
        return least, greatest

    def hull(self, values: Iterable[RangeValue]) -> Interval:
        """The least interval that holds those of all the values."""
        least, greatest = zip(*map(self.interval, values), strict=True)
        return min(least), max(greatest)

    def _require(self, values: Iterable[RangeValue], bound: int, shift: int = 0) -> None:
        for least, greatest in map(self.interval, values):
            if least + shift < 0 or greatest + shift >= bound:
                raise CheckError("a value may leave the range that its user requires")

    def constant(self, coefficient: int) -> RangeValue:
        return self.unknown(self.modulus.value) if coefficient else {}

    def step(self, step: Step, operands: list[RangeValue]) -> RangeValue:
        match step:
            case Sum():
                total: RangeValue = {(): step.constant}
                for (factor, _), operand in zip(step.terms, operands, strict=True):
                    for monomial, coefficient in operand.items():
                        total[monomial] = total.get(monomial, 0) + factor * coefficient
                return {monomial: c for monomial, c in total.items() if c}
            case Product():
                self._require(operands, self.modulus.radix)
                return self._product(*operands)
        ranges = required_ranges(step, self.modulus.radix)
        for value, (slot, shift, bound) in zip(operands, ranges, strict=True):
            # Sums wrap, so memory holds the true value only if that fits.
            self._require([value], min(bound, 1 << (self.modulus.word * slot.words)), shift)
        return self.unknown(step.limit)

    def _product(self, left: RangeValue, right: RangeValue) -> RangeValue:
        product: RangeValue = {}
        for first, c in left.items():
            for second, d in right.items():
                monomial = first + second if first <= second else second + first
                product[monomial] = product.get(monomial, 0) + c * d
                if monomial not in self._largest:
                    self._largest[monomial] = self._largest[first] * self._largest[second]
        return product

    def primitive(
        self, which: Primitive, inputs: list[list[RangeValue]], count: int
    ) -> list[RangeValue]:
        if which is Primitive.COPY:
            return inputs[0]
        if which is Primitive.CLEAR:
            return [{}] * count
        for cells in inputs:
            self._require(cells, self.storage_bound)
        return self.unknowns(self.storage_bound, count)

    def call(
        self,
        callee: Routine,
        inputs: list[list[RangeValue]],
        times: int = 1,
        aliasing: Aliasing = (),
    ) -> list[list[RangeValue]]:
        if contract := callee.contract:
            for cells, bound in zip(inputs, contract.inputs, strict=True):
                self._require(cells, bound)
            if times > 1 and contract.results > min(contract.inputs):
                raise CheckError(f"{callee.name} cannot be repeated on its own result")
            return [self.unknowns(contract.results, cell_count(o.type)) for o in callee.outputs]
        kind = callee.inputs[0].type
        if callee.function and isinstance(kind, Field) and kind.step > _LONGEST_EXACT_STEP:
            return self._intervals_of(callee, inputs)
        return super().call(callee, inputs, times, aliasing)

    def _intervals_of(
        self, callee: Routine, inputs: list[list[RangeValue]]
    ) -> list[list[RangeValue]]:
        """Results that keep only their intervals, which are found once for each input bound."""
        for cells in inputs:
            self._require(cells, self.modulus.radix)
        key = callee, tuple(max(self.hull(cells)[1] + 1, self.storage_bound) for cells in inputs)
        if key not in self._summaries:
            results = self.run(callee, self.fresh_inputs(*key))
            self._summaries[key] = [[self.interval(cell) for cell in cells] for cells in results]
        return [
            [self.unknown(greatest - least + 1) | {(): least} for least, greatest in intervals]
            for intervals in self._summaries[key]
        ]

    def fresh_inputs(self, routine: Routine, bounds: Sequence[int]) -> list[list[RangeValue]]:
        sizes = (cell_count(parameter.type) for parameter in routine.inputs)
        return [self.unknowns(bound, cells) for bound, cells in zip(bounds, sizes, strict=True)]

    def prove(self, routine: Routine) -> None:
        """From any inputs within the routine's contract, all its calls and results keep theirs."""
        if contract := routine.contract:
            try:
                for cells in self.run(routine, self.fresh_inputs(routine, contract.inputs)):
                    self._require(cells, contract.results)
            except CheckError as error:
                raise CheckError(f"the ranges of {routine.name} are not proved: {error}") from None

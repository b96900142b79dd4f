"""Exact linear reasoning about machine words.

Every word is a variable with an interval, and every instruction is an equation
low + base * high = total, where total is a linear form in earlier variables. Substituting the
equations from the last to the first turns a form in the results into an equal form in the inputs.
Whatever fails to cancel on the way stays in the form, to be bounded by its interval.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class Variable:
    """An unknown integer between `least` and `most`, inclusive."""

    least: int
    most: int


ONE = Variable(1, 1)
# What a word holds: an unknown, or a constant.
Symbol = Variable | int
# Coefficients by variable. That of ONE is the constant term.
LinearForm = dict[Variable, int]


def form_of(terms: Iterable[tuple[int, Symbol]]) -> LinearForm:
    """The sum of factor * term."""
    form: LinearForm = {}
    for factor, term in terms:
        if isinstance(term, int):
            factor, term = factor * term, ONE
        if factor:
            form[term] = form.get(term, 0) + factor
    return form


def combined(*parts: tuple[int, LinearForm]) -> LinearForm:
    """The sum of factor * form."""
    return form_of((factor * c, variable) for factor, form in parts for variable, c in form.items())


def interval(form: LinearForm) -> tuple[int, int]:
    """The least and the greatest value, were the variables independent."""
    least = most = 0
    for variable, c in form.items():
        if c > 0:
            least, most = least + c * variable.least, most + c * variable.most
        else:
            least, most = least + c * variable.most, most + c * variable.least
    return least, most


def _without_multiples(form: LinearForm, wrap: int) -> LinearForm:
    return {variable: c for variable, c in form.items() if (c % wrap if wrap else c)}


@dataclass(slots=True)
class _Equation:
    """low + base * high = total. With a base of 0, it only gives the total a name."""

    low: Variable
    high: Variable
    base: int
    total: LinearForm
    low_tried: bool = False
    high_tried: bool = False


class Circuit:
    """Equations that hold for every input, so that all cases of a proof can share them."""

    def __init__(self, word: int, limbs: int) -> None:
        self.word = word
        self.base = 1 << word
        # Forms are multiplied by this before rewriting, so that fractions stay integers.
        self.unit = 1 << (word * (2 * limbs + 6))
        self._equations: list[_Equation] = []
        self._products: dict[frozenset[Variable], Variable] = {}
        self._divisions: dict[object, tuple[Symbol, Symbol]] = {}

    def unknown(self, count: int, most: int) -> list[Symbol]:
        """The words of a new integer that is at most `most`."""
        tops = (min(self.base - 1, most >> (self.word * i)) for i in range(count))
        return [Variable(0, top) if top > 0 else 0 for top in tops]

    def integer(self, words: Sequence[Symbol]) -> LinearForm:
        """The integer that has these words, lowest first."""
        return form_of((1 << (self.word * i), word) for i, word in enumerate(words))

    def product(self, left: Symbol, right: Symbol) -> tuple[int, Symbol]:
        """A factor and a term. The product of two unknown words is one more unknown."""
        if isinstance(left, int):
            return left, right
        if isinstance(right, int):
            return right, left
        pair = frozenset((left, right))
        if pair not in self._products:
            self._products[pair] = Variable(left.least * right.least, left.most * right.most)
        return 1, self._products[pair]

    def divide(self, total: LinearForm, base: int) -> tuple[Symbol, Symbol]:
        """low and high such that low + base * high = total and 0 <= low < |base|."""
        key = base, frozenset(total.items())
        if not (known := self._divisions.get(key)):
            known = self._divisions[key] = self._divide(total, base)
        return known

    def _divide(self, total: LinearForm, base: int) -> tuple[Symbol, Symbol]:
        size = abs(base)
        least, most = interval(total)
        first, last = least // size, most // size
        if base < 0:
            first, last = -last, -first
        if first != last:
            low, high = Variable(0, size - 1), Variable(first, last)
            self._equations.append(_Equation(low, high, base, total))
            return low, high
        carried = base * first
        if least == most:
            return least - carried, first
        if not carried and list(total.values()) == [1]:
            return next(iter(total)), first
        low = Variable(least - carried, most - carried)
        named = {**total, ONE: total.get(ONE, 0) - carried}
        self._equations.append(_Equation(low, Variable(0, 0), 0, named))
        return low, first

    def halves(self, word: Symbol, bits: int) -> tuple[Symbol, Symbol]:
        """The lowest `bits` bits of a word, and the others."""
        return self.divide(form_of([(1, word)]), 1 << bits)

    def plus(self, words: Sequence[Symbol], constant: int) -> list[Symbol]:
        """The words of a sum that wraps at their size."""
        total: list[Symbol] = []
        carry: Symbol = 0
        for i, word in enumerate(words):
            digit = (constant >> (self.word * i)) % self.base
            low, carry = self.divide(form_of([(1, word), (1, digit), (1, carry)]), self.base)
            total.append(low)
        return total

    def is_multiple(self, word: Symbol, size: int) -> bool:
        """Whether `size`, a power of two, is sure to divide the word."""
        return self._is_multiple(form_of([(1, word)]), size, len(self._equations))

    def rewrite(self, form: LinearForm, wrap: int = 0, preferred: int = 0) -> LinearForm:
        """An equal form, as far back towards the inputs as it goes. With `wrap`, a congruent one.

        A coefficient that is congruent to `preferred` is replaced by it.
        """
        form = self._rewrite(_without_multiples(form, wrap), len(self._equations), wrap, preferred)
        form = form_of((c, v.least if v.least == v.most else v) for v, c in form.items())
        return _without_multiples(form, wrap)

    def _rewrite(
        self, start: LinearForm, end: int, wrap: int = 0, preferred: int = 0
    ) -> LinearForm:
        form = dict(start)
        for index in reversed(range(end)):
            equation = self._equations[index]
            low, high, base = equation.low, equation.high, equation.base
            on_low, on_high = form.pop(low, 0), form.pop(high, 0)
            if not (on_low or on_high):
                continue
            # Any multiple of the equation may be taken out. The choice only affects precision.
            taken = on_low
            left_over = on_high - on_low * base
            if base and (left_over % wrap if wrap else left_over):
                if wrap and (on_high - preferred) % wrap == 0:
                    on_high = preferred
                self._sharpen(index, low_matters=bool(on_low))
                if low.most - low.least < abs(base) * (high.most - high.least):
                    taken = on_high // base
                form[low], form[high] = on_low - taken, on_high - taken * base
            if taken:
                for variable, c in equation.total.items():
                    form[variable] = form.get(variable, 0) + taken * c
        return form

    def _sharpen(self, index: int, low_matters: bool) -> None:
        """Try to show that the word which a program drops is always zero."""
        equation = self._equations[index]
        if not equation.low_tried:
            equation.low_tried = True
            if self._is_multiple(equation.total, abs(equation.base), index):
                equation.low.most = 0
        is_carry = equation.base > 0 and (equation.high.least, equation.high.most) == (0, 1)
        if is_carry and low_matters and equation.low.most and not equation.high_tried:
            equation.high_tried = True
            _, most = interval(self._rewrite(combined((self.unit, equation.total)), index))
            if most < equation.base * self.unit:
                equation.high.most = 0

    def _is_multiple(self, start: LinearForm, size: int, end: int) -> bool:
        form = {variable: c % size for variable, c in start.items() if c % size}
        for index in reversed(range(end)):
            equation = self._equations[index]
            if not form or equation.high in form:
                break
            if taken := form.pop(equation.low, 0):
                if taken * equation.base % size:
                    return False
                for variable, c in equation.total.items():
                    if remainder := (form.pop(variable, 0) + taken * c) % size:
                        form[variable] = remainder
        return not form

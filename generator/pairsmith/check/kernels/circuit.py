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

# How many equations may be tried for a closer bound on a sum of carries.
_NEARBY = 16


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

    def __init__(self, word: int, limbs: int, has_carry_in: bool = True) -> None:
        """Without `has_carry_in`, the program adds a word's incoming carry by a second sum."""
        self.word, self.has_carry_in = word, has_carry_in
        self.base = 1 << word
        # Forms are multiplied by this before rewriting, so that fractions stay integers.
        self.unit = 1 << (word * (2 * limbs + 6))
        self._equations: list[_Equation] = []
        self._products: dict[frozenset[Variable], Variable] = {}
        self._divisions: dict[object, tuple[Symbol, Symbol]] = {}
        self._carries: set[Variable] = set()
        # The equation of each high word and named sum that may give it a closer bound.
        self._definitions: dict[Variable, int] = {}
        # Each result of `low_bits`, in terms of its word and of the other bits.
        self._differences: dict[Variable, LinearForm] = {}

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
            product = Variable(left.least * right.least, left.most * right.most)
            self._products[pair] = product
            if self._differences.keys() & pair:
                self._name(product, self._distributed(left, right))
        return 1, self._products[pair]

    def _distributed(self, left: Variable, right: Variable) -> LinearForm:
        """The product with low bits written as differences, so that four of halves make one."""
        lefts, rights = (self._differences.get(each, {each: 1}) for each in (left, right))
        products = (
            (c * d, self.product(1 if x is ONE else x, 1 if y is ONE else y))
            for x, c in lefts.items()
            for y, d in rights.items()
        )
        return form_of((c * factor, term) for c, (factor, term) in products)

    def _name(self, variable: Variable, total: LinearForm) -> None:
        self._equations.append(_Equation(variable, Variable(0, 0), 0, total))

    def divide(self, total: LinearForm, base: int) -> tuple[Symbol, Symbol]:
        """low and high such that low + base * high = total and 0 <= low < |base|."""
        key = base, frozenset(total.items())
        if not (known := self._divisions.get(key)):
            known = self._divisions[key] = self._divide(total, base)
        return known

    def _divide(self, total: LinearForm, base: int) -> tuple[Symbol, Symbol]:
        size = abs(base)
        least, most = interval(total)
        # Where there are no flags, code relies on it that two carries exclude each other.
        is_close = (most == 2 or size <= most <= size + 2) and not self._carries.isdisjoint(total)
        if is_lowered := is_close and self._is_below(total, min(most, size)):
            most = min(most, size) - 1
        first, last = least // size, most // size
        if base < 0:
            first, last = -last, -first
        if first != last:
            low, high = Variable(0, size - 1), Variable(first, last)
            self._definitions[high] = len(self._equations)
            self._equations.append(_Equation(low, high, base, total))
            if last == 1:
                self._carries.add(high)
            return low, high
        carried = base * first
        if least == most:
            return least - carried, first
        if not carried and list(total.values()) == [1]:
            return next(iter(total)), first
        low = Variable(least - carried, most - carried)
        if not is_lowered:
            self._definitions[low] = len(self._equations)
        self._name(low, {**total, ONE: total.get(ONE, 0) - carried})
        return low, first

    def _is_below(self, total: LinearForm, limit: int) -> bool:
        """Whether the few equations that define its terms, and theirs, show this bound."""
        unit = self.base**3
        form = combined((unit, total))
        for _ in range(_NEARBY):
            latest = max((self._definitions.get(variable, -1) for variable in form), default=-1)
            if latest < 0:
                break
            equation = self._equations[latest]
            low, high, base = equation.low, equation.high, equation.base
            taken = form[high] // base if base else form[low]
            # Any multiple of this difference is zero.
            for variable, c in (*equation.total.items(), (low, -1), (high, -base)):
                form[variable] = form.get(variable, 0) + taken * c
            form = _without_multiples(form, 0)
            if interval(form)[1] < limit * unit:
                return True
        return False

    def halves(self, word: Symbol, bits: int) -> tuple[Symbol, Symbol]:
        """The lowest `bits` bits of a word, and the others."""
        return self.divide(form_of([(1, word)]), 1 << bits)

    def low_bits(self, word: Symbol, bits: int) -> Symbol:
        """The first of the `halves`, as a factor of products."""
        low, high = self.halves(word, bits)
        if isinstance(low, Variable) and low is not word:
            self._differences[low] = form_of([(1, word), (-1 << bits, high)])
        return low

    def plus(self, words: Sequence[Symbol], constant: int) -> list[Symbol]:
        """The words of a sum that wraps at their size, by the equations that the program has."""

        def add(*terms: Symbol) -> tuple[Symbol, Symbol]:
            return self.divide(form_of((1, term) for term in terms), self.base)

        total: list[Symbol] = []
        carry: Symbol = 0
        for i, word in enumerate(words):
            digit = (constant >> (self.word * i)) % self.base
            if self.has_carry_in:
                low, carry = add(word, digit, carry)
            else:
                partial, first = add(word, digit)
                low, second = add(partial, carry)
                carry, _ = add(first, second)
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
            if not form:
                break
            taken = form.pop(equation.low, 0)
            if (form.pop(equation.high, 0) - taken * equation.base) % size:
                return False
            if taken:
                for variable, c in equation.total.items():
                    if remainder := (form.pop(variable, 0) + taken * c) % size:
                        form[variable] = remainder
        return not form

"""Choose the digits and the coordinates that make Miller's loop cheapest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product, zip_longest

from pairsmith.algebra.digits import balanced_digits
from pairsmith.check.formulas import claims
from pairsmith.curve.model import Curve
from pairsmith.formulas.cost import price, total_cost
from pairsmith.formulas.lines.functions import LineFormulas, candidates
from pairsmith.ir.cost import Cost
from pairsmith.ir.trace import Function
from pairsmith.plan.pairing.schedule import (
    BASE,
    Digit,
    Kind,
    Move,
    Schedule,
    check_schedule,
    schedule_digits,
)
from pairsmith.profile import Profile

# A shorter seed leaves successive loops nothing to save.
_LEAST_SEED = 64


@dataclass(frozen=True)
class MillerPlan:
    formulas: LineFormulas
    schedule: Schedule
    # A compact plan multiplies f by every line in the same way, to save code and stack.
    compact: bool

    @cached_property
    def pairs_lines(self) -> bool:
        """Whether two lines between squarings are multiplied together before they meet f."""
        form = self.formulas.direct
        return not self.compact and price(form.multiply_two) < 2 * price(form.multiply)

    @cached_property
    def makers(self) -> dict[Kind, Function]:
        """The function behind each kind of move that gives a line."""
        formulas = self.formulas
        functions = {
            Kind.DOUBLE: formulas.tangent,
            Kind.TANGENT: formulas.tangent,
            Kind.CHORD: formulas.chord,
            Kind.VERTICAL: formulas.vertical(1),
            Kind.OVER_VERTICAL: formulas.vertical(-1),
        }
        used = {move.kind for move in self.schedule.moves}
        return {kind: function for kind, function in functions.items() if function and kind in used}

    @cached_property
    def links(self) -> dict[Kind, Function]:
        """The function behind each kind of move that joins a loop to the one before."""
        used = {move.kind for move in self.schedule.moves}
        signs = {Kind.TIMES_KEPT: 1, Kind.OVER_KEPT: -1}
        products = {kind: self.formulas.times_kept(signs[kind]) for kind in signs if kind in used}
        return {Kind.KEEP: self.formulas.base_of, **products} if Kind.KEEP in used else {}

    def keeps(self, move: Move) -> bool:
        """Whether a move needs code: the final exponentiation may remove its factor."""
        return move.kind in (Kind.START, Kind.SQUARE, *self.links, *self.makers)

    @cached_property
    def images(self) -> dict[int, Function]:
        powers = sorted(
            {move.power for move in self.schedule.moves if self.keeps(move)} - {0, BASE}
        )
        return {power: self.formulas.image(power) for power in powers}

    @property
    def line_count(self) -> int:
        return sum(move.kind in self.makers for move in self.schedule.moves)

    @cached_property
    def calls(self) -> dict[Function, int]:
        """How often the loop for one pair calls each function."""
        formulas, form = self.formulas, self.formulas.direct
        calls = Counter([formulas.load, *filter(None, [formulas.divide])])
        # How many lines come between one squaring and the next, or before f is kept.
        stretches = [0]
        for move in filter(self.keeps, self.schedule.moves):
            if move.kind in (Kind.DOUBLE, Kind.SQUARE, Kind.KEEP) and any(stretches):
                stretches.append(0)
                calls[formulas.square] += move.kind is not Kind.KEEP
            if move.power > 0:
                calls[self.images[move.power]] += 1
            if move.kind is Kind.START:
                calls[formulas.start] += 1
            elif move.kind in self.links:
                calls[self.links[move.kind]] += 1
            elif move.kind in self.makers:
                calls.update([self.makers[move.kind], form.evaluate])
                stretches[-1] += 1
        if not self.compact:
            calls[form.expand] += 1
            stretches[0] -= 1
        for lines in stretches:
            if self.pairs_lines:
                calls[form.multiply_two] += lines // 2
            calls[form.multiply] += lines % 2 if self.pairs_lines else lines
        return dict(+calls)

    @property
    def cost(self) -> Cost:
        return total_cost(self.calls)


def plan_miller(curve: Curve, profile: Profile, given: Schedule | None = None) -> MillerPlan:
    """The cheapest plan, checked. With a `given` schedule, only the formulas are chosen."""
    compact = not profile.special_line_products
    schedules = dict.fromkeys([given] if given else _schedules(curve, compact))
    sets = candidates(curve, profile)
    plans = [MillerPlan(formulas, schedule, compact) for formulas in sets for schedule in schedules]
    best = min(plans, key=lambda plan: plan.cost.total(profile.inversion_price))
    check_schedule(best.schedule, curve.miller_vector, curve.p, curve.r)
    if profile.shared_inversions:
        # The library has it in two halves, which make no claim of their own.
        claims.prove(best.formulas.load)
    return best


def _schedules(curve: Curve, compact: bool) -> Iterator[Schedule]:
    """Successive loops keep one more point and value on the stack, so a compact plan has one."""
    # A negative digit costs a vertical as well, unless verticals are left out.
    is_even = curve.twist.degree % 2 == 0
    prices, seed = {1: 2, -1: 2 if is_even else 3}, abs(curve.seed or 0)
    for sign in (1, -1):
        vector = [sign * entry for entry in curve.miller_vector]
        for digits in _forms(vector, prices):
            yield schedule_digits(sign, [digits], curve.p, curve.r)
        if not compact and seed >= _LEAST_SEED:
            # Dividing by g is cheap only where a conjugate serves as its inverse.
            for loops in _successive_loops(vector, seed, prices, prices if is_even else {1: 2}):
                yield schedule_digits(sign, loops, curve.p, curve.r)


def _successive_loops(
    vector: Sequence[int], seed: int, prices: dict[int, int], seed_prices: dict[int, int]
) -> Iterator[list[list[Digit]]]:
    """Horner's rule on the vector's digits in the seed. The first loop takes the top two."""
    columns = list(zip_longest(*(balanced_digits(entry, seed) for entry in vector), fillvalue=0))
    if len(columns) < 3 or max(abs(c) for column in columns[:-2] for c in column) ** 2 > seed:
        return
    *lower, second, top = columns
    first = [high * seed + low for high, low in zip(top, second, strict=True)]
    for start, times_seed in product(_forms(first, prices), _forms([seed], seed_prices)):
        on_base = [(bit, BASE, digit) for bit, _, digit in times_seed]
        yield [start, *([*on_base, *next(_forms(column, prices))] for column in lower[::-1])]


def _forms(vector: Sequence[int], prices: dict[int, int]) -> Iterator[list[Digit]]:
    """The cheapest digits within the length of the longest entry, and within one bit more."""
    length = max(entry.bit_length() for entry in vector)
    for bits in (length, length + 1):
        yield [
            (bit, power, digit)
            for power, entry in enumerate(vector)
            for bit, digit in _cheapest_digits(entry, bits, prices)
        ]


def _cheapest_digits(number: int, bits: int, prices: dict[int, int]) -> list[tuple[int, int]]:
    """The signed binary form of least price within `bits` digits, as (bit, sign) pairs."""
    best: dict[int, tuple[int, list[tuple[int, int]]]] = {number: (0, [])}
    for bit in range(bits):
        options = []
        for rest, (cost, terms) in best.items():
            if rest % 2 == 0:
                options.append((cost, rest // 2, terms))
            else:
                options += [(cost + prices[d], (rest - d) // 2, [*terms, (bit, d)]) for d in prices]
        best = {rest: (cost, terms) for cost, rest, terms in sorted(options, reverse=True)}
    return best[0][1]

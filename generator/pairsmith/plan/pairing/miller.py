"""Choose the digits and the coordinates that make Miller's loop cheapest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pairsmith.check.formulas import claims
from pairsmith.curve.model import Curve
from pairsmith.formulas.cost import price, total_cost
from pairsmith.formulas.lines.functions import LineFormulas, candidates
from pairsmith.ir.cost import Cost
from pairsmith.ir.trace import Function
from pairsmith.plan.pairing.schedule import Kind, Move, Schedule, check_schedule, schedule_digits
from pairsmith.profile import Profile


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

    def keeps(self, move: Move) -> bool:
        """Whether a move needs code: the final exponentiation may remove its factor."""
        return move.kind in (Kind.START, Kind.SQUARE) or move.kind in self.makers

    @cached_property
    def images(self) -> dict[int, Function]:
        powers = sorted({move.power for move in self.schedule.moves if self.keeps(move)} - {0})
        return {power: self.formulas.image(power) for power in powers}

    @property
    def line_count(self) -> int:
        return sum(move.kind in self.makers for move in self.schedule.moves)

    @cached_property
    def calls(self) -> dict[Function, int]:
        """How often the loop for one pair calls each function."""
        formulas, form = self.formulas, self.formulas.direct
        calls = Counter([formulas.load, *filter(None, [formulas.divide])])
        # How many lines come between one squaring and the next.
        stretches = [0]
        for move in filter(self.keeps, self.schedule.moves):
            if move.kind in (Kind.DOUBLE, Kind.SQUARE) and any(stretches):
                stretches.append(0)
            if move.power:
                calls[self.images[move.power]] += 1
            if move.kind is Kind.START:
                calls[formulas.start] += 1
            elif move.kind in self.makers:
                calls.update([self.makers[move.kind], form.evaluate])
                stretches[-1] += 1
        calls[formulas.square] += len(stretches) - 1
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
    schedules = dict.fromkeys([given] if given else _schedules(curve))
    sets = candidates(curve, profile)
    compact = not profile.special_line_products
    plans = [MillerPlan(formulas, schedule, compact) for formulas in sets for schedule in schedules]
    best = min(plans, key=lambda plan: plan.cost.total(profile.inversion_price))
    check_schedule(best.schedule, curve.miller_vector, curve.p, curve.r)
    if profile.shared_inversions:
        # The library has it in two halves, which make no claim of their own.
        claims.prove(best.formulas.load)
    return best


def _schedules(curve: Curve) -> Iterator[Schedule]:
    # A negative digit costs a vertical as well, unless verticals are left out.
    negative = 3 if curve.twist.degree % 2 else 2
    length = max(entry.bit_length() for entry in curve.miller_vector)
    for sign in (1, -1):
        for bits in (length, length + 1):
            digits = [
                (bit, power, digit)
                for power, entry in enumerate(curve.miller_vector)
                for bit, digit in _cheapest_digits(sign * entry, bits, {1: 2, -1: negative})
            ]
            yield schedule_digits(sign, digits, curve.p, curve.r)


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

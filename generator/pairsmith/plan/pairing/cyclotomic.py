"""Prices the operations of the cyclotomic subgroup, and turns programs into traced functions."""

import operator
from functools import cache, cached_property

from pairsmith.curve.model import Curve
from pairsmith.formulas.cost import price, price_of, product_price
from pairsmith.formulas.cyclotomic import subgroup as cyclotomic
from pairsmith.formulas.cyclotomic.sextic import grading
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.chain import Operations
from pairsmith.ir.trace import Function, Value, repeat, symbol, trace
from pairsmith.plan.exponent.builder import Tariff
from pairsmith.plan.exponent.chain_search import Prices
from pairsmith.plan.exponent.program import Group, Program
from pairsmith.plan.pairing.power import Compression, PowerPlan, plan_power
from pairsmith.profile import Profile

# Up to this power, a small library repeats the first Frobenius map and stores no other.
_REPEATED_FROBENIUS = 4


class CyclotomicGroup:
    """The group of one curve, at the prices of one profile."""

    def __init__(self, curve: Curve, profile: Profile) -> None:
        self.curve, self.field, self.profile = curve, curve.fpk, profile
        self.square = cyclotomic.cyclotomic_square(self.field)
        self.inverse = cyclotomic.cyclotomic_inverse(self.field)
        self.max_window = profile.exponent_window
        self.power_plan = cache(self._power_plan)
        # Every long power that a traced program has used, by exponent.
        self.powers: dict[int, Function] = {}

    @cached_property
    def prices(self) -> Prices:
        # A pass over the coefficients has no products, but is not free.
        return Prices(
            product_price(self.field),
            price(self.square),
            price(self.inverse) + self.profile.memory_pass_price,
        )

    @cached_property
    def _compression(self) -> Compression | None:
        graded = grading(self.field)
        if graded is None or not self.profile.compressed_squares:
            return None
        steps = price(graded.missing_fraction) + price(graded.completion)
        batch = product_price(graded.subfield)
        inversion = price_of(
            symbol("a", graded.subfield).inv(), inversion=self.profile.inversion_price
        )
        return Compression(
            price(graded.compressed_square), steps + 4 * batch, inversion - 3 * batch
        )

    def _power_plan(self, exponent: int) -> PowerPlan:
        max_table = self.profile.exponent_table_entries
        return plan_power(exponent, self.prices, self._compression, max_table)

    @cached_property
    def tariff(self) -> Tariff:
        product = self.prices.multiply
        return Tariff(
            self.prices,
            frobenius=cache(
                lambda power: (
                    price(tower.frobenius(self.field, power)) + self.profile.memory_pass_price
                )
            ),
            power=lambda exponent: self.power_plan(exponent).price(self.prices, self._compression),
            live=product * self.profile.live_value_price,
            routine=product * self.profile.routine_price,
        )

    def frobenius(self, a: Value, power: int) -> Value:
        repeated = not self.profile.direct_map_powers and 1 < power <= _REPEATED_FROBENIUS
        if repeated and 2 * power != self.curve.k:
            return repeat(power, tower.frobenius(self.field, 1), a)
        return a.frobenius(power)

    def _operations(self) -> Operations[Value]:
        odd = self.curve.k % 2
        return Operations(
            multiply=operator.mul,
            square_times=lambda a, times: repeat(times, self.square, a),
            invert=cache(self.inverse) if odd else cyclotomic.invert,
            keep=Value.named,
        )

    def _raise(self, a: Value, plan: PowerPlan) -> Value:
        group, graded = self._operations(), grading(self.field)
        if graded is None or not plan.shift:
            return plan.top.run(a, group, "a")
        kept, position = [graded.compress(a)], 0
        for bit in plan.saved:
            kept.append(repeat(bit - position, graded.compressed_square, kept[-1]))
            position = bit
        kept = [power.named(f"kept{i}") for i, power in enumerate(kept[1:])]
        pairs = dict(
            zip(plan.saved, zip(kept, graded.missing_terms(kept), strict=True), strict=True)
        )
        result = plan.top.run(graded.completion(*pairs[plan.shift]), group, "top")
        for bit, sign in reversed(plan.low):
            factor = graded.completion(*pairs[bit]) if bit else a
            result = result * (factor if sign > 0 else group.invert(factor))
        return result

    def _describe(self, exponent: int) -> tuple[str, str]:
        """A name that the next seed is likely to keep, and the exponent in words."""
        for offset, name, text in ((0, "", "x"), (-1, "_minus1", "x - 1"), (1, "_plus1", "x + 1")):
            divisor, rest = divmod(abs((self.curve.seed or 0) + offset), exponent)
            if divisor == 1 and not rest:
                return f"seed{name}", f"|{text}|, where x is the seed"
            if 1 < divisor < 1000 and not rest:
                return f"seed{name}_over{divisor}", f"|{text}| / {divisor}, where x is the seed"
        return f"fixed{len(self.powers)}", "a fixed exponent"

    def power_function(self, exponent: int) -> Function:
        if exponent not in self.powers:
            name, text = self._describe(exponent)
            self.powers[exponent] = trace(
                f"cyclotomic_pow_{name}",
                lambda a: self._raise(a, self.power_plan(exponent)),
                {"a": self.field},
                unit="cyclotomic_powers",
                summary=f"out = a^e, for a cyclotomic a and e = {text}",
                source=f"plans/cyclotomic_pow_{name}.txt",
            )
        return self.powers[exponent]

    def run(self, program: Program, a: Value) -> Value:
        def power(base: Value, exponent: int) -> Value:
            return self.power_function(exponent)(base)

        return program.run(a, Group(self._operations(), self.frobenius, power))

"""The final exponentiation and the membership test of GT, as traced functions and listings.

Both are programs in the cyclotomic subgroup, and they share the functions of their long powers.
"""

import operator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pairsmith.algebra.printing import monomial, polynomial_text
from pairsmith.curve.model import Curve
from pairsmith.formulas.cost import price_of
from pairsmith.formulas.cyclotomic import subgroup as cyclotomic
from pairsmith.formulas.cyclotomic.sextic import grading
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.exponent import POWERS, Operations, Program
from pairsmith.ir.trace import Function, Unit, formula, named_power, repeat
from pairsmith.ir.value import Value, symbol
from pairsmith.memo import memoized
from pairsmith.plan.exponent.power import plan_power
from pairsmith.plan.pairing.hard_part import HardPart, plan_hard_part
from pairsmith.plan.prices import cyclotomic_prices
from pairsmith.plan.subgroup.gt import GtMembership, plan_gt_membership
from pairsmith.profile import Profile

# Up to this power, a small library repeats the first Frobenius map and stores no other.
_REPEATED_FROBENIUS = 4


@dataclass(frozen=True, eq=False)
class CyclotomicPlan:
    """All that a library computes in the cyclotomic subgroup with exponents that are fixed."""

    curve: Curve
    profile: Profile
    # None in a library without the pairing.
    hard: HardPart | None
    membership: GtMembership
    # What the names of its chains' listings start with.
    listing_prefix: str = ""

    @property
    def exports(self) -> list[Function]:
        """The functions that templates call."""
        field, final = self.curve.fpk, self.final_exponentiation
        return [
            cyclotomic.cyclotomic_square(field),
            cyclotomic.cyclotomic_inverse(field),
            cyclotomic.cyclotomic_test(field),
            *([final] if final else []),
            self.membership_test,
        ]

    @cached_property
    def powers(self) -> dict[int, Function]:
        """The function for each long power that the programs take, by exponent."""
        programs = self.hard and self.hard.program, self.membership.program
        exponents = dict.fromkeys(e for program in programs if program for e in program.powers)
        return {exponent: self._power(exponent, i) for i, exponent in enumerate(exponents)}

    @cached_property
    def final_exponentiation(self) -> Function | None:
        curve, hard = self.curve, self.hard
        if hard is None:
            return None
        multiple = "" if curve.pairing_power == 1 else "pairing_power * "
        summary = f"out = f^({multiple}(p^{curve.k} - 1) / r)"

        @formula(Unit("final_exp"), summary, curve.fpk, source="plans/final_exp.txt")
        def final_exponentiation(f: Value) -> Value:
            return self._run(hard.program, cyclotomic.easy_part(f, self._frobenius).named("base"))

        return final_exponentiation

    @property
    def easy_price(self) -> int:
        """The share of the easy part in the final exponentiation, in products of Fp."""
        return price_of(cyclotomic.easy_part(symbol("f", self.curve.fpk), self._frobenius))

    @cached_property
    def membership_test(self) -> Function:
        program, summary = self.membership.program, "Whether the cyclotomic element a lies in GT"

        @formula(Unit("gt_membership"), summary, self.curve.fpk, source="plans/gt_membership.txt")
        def gt_in_subgroup(a: Value) -> Value:
            return (self._run(program, a) - 1).is_zero() if program else ~a.is_zero()

        return gt_in_subgroup

    @property
    def easy_exponent(self) -> str:
        n, rest = cyclotomic.easy_factors(self.curve.k)
        return f"({monomial('p', n)} - 1) * ({polynomial_text(rest, 'p')})"

    def lines(self, program: Program) -> list[str]:
        """The program's listing, in which each long power has the name of its function."""
        return program.lines(POWERS, lambda exponent: self.powers[exponent].name)

    def power_program(self, exponent: int) -> Program:
        return plan_power(exponent, cyclotomic_prices(self.curve, self.profile))

    def _power(self, exponent: int, index: int) -> Function:
        stem, text = _describe(exponent, self.curve.seed) or (f"fixed{index}", "a fixed exponent")
        name, summary = f"cyclotomic_pow_{stem}", f"out = a^e, for a cyclotomic a and e = {text}"
        unit, listing = Unit("cyclotomic_powers"), f"plans/{self.listing_prefix}{name}.txt"

        @formula(unit, summary, self.curve.fpk, name=name, source=listing)
        def power(a: Value) -> Value:
            return self._run(self.power_program(exponent), a)

        return power

    def _frobenius(self, a: Value, power: int) -> Value:
        repeated = not self.profile.direct_map_powers and 1 < power <= _REPEATED_FROBENIUS
        if repeated and 2 * power != self.curve.k:
            return repeat(power, tower.frobenius(a.field, 1), a)
        return a.frobenius(power)

    def _run(self, program: Program, a: Value) -> Value:
        field = self.curve.fpk
        square, inverse = cyclotomic.cyclotomic_square(field), cyclotomic.cyclotomic_inverse(field)
        operations: Operations[Value] = Operations(
            multiply=operator.mul,
            square=lambda a, times: repeat(times, square, a),
            # For even k an inverse is a conjugation, and needs no function of its own.
            invert=cache(inverse) if field.degree % 2 else cyclotomic.invert,
            frobenius=self._frobenius,
            power=lambda a, exponent: self.powers[exponent](a),
            keep=named_power,
        )
        if graded := grading(field):
            operations = replace(
                operations,
                square_compressed=graded.square_compressed,
                decompressor=graded.decompressor,
            )
        return program.run(a, operations)


@memoized
def plan_cyclotomic(curve: Curve, profile: Profile, pairing: bool) -> CyclotomicPlan:
    """The membership test of GT, and with `pairing` the final exponentiation too."""
    prices = cyclotomic_prices(curve, profile)
    hard = plan_hard_part(curve, prices) if pairing else None
    return CyclotomicPlan(curve, profile, hard, plan_gt_membership(curve, prices))


def _describe(exponent: int, seed: int | None) -> tuple[str, str] | None:
    """A name that the next seed is likely to keep, and the exponent in words, if it has such."""
    for offset, name, text in ((0, "", "x"), (-1, "_minus1", "x - 1"), (1, "_plus1", "x + 1")):
        divisor, rest = divmod(abs((seed or 0) + offset), exponent)
        if divisor == 1 and not rest:
            return f"seed{name}", f"|{text}|, where x is the seed"
        if 1 < divisor < 1000 and not rest:
            return f"seed{name}_over{divisor}", f"|{text}| / {divisor}, where x is the seed"
    return None

"""The program for the hard part of the final exponentiation.

Several formulas compete, each for some multiple of Phi_k(p) / r. Each is adjusted to the multiple
that the curve's `pairing_power` asks for, and compiled. The cheapest program is checked.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd, inf

from pairsmith.algebra.digits import balanced_digits
from pairsmith.algebra.lattice import short_representative
from pairsmith.algebra.printing import monomial
from pairsmith.curve.miller_vector import short_relations
from pairsmith.curve.model import Curve
from pairsmith.errors import CheckError
from pairsmith.ir.exponent import Program
from pairsmith.plan.exponent.budget import Budget, OverBudgetError
from pairsmith.plan.exponent.compiler import compile_expression, vector_expressions
from pairsmith.plan.exponent.expression import Exponent, Symbols, without_fractions
from pairsmith.plan.exponent.power import program_price, time_price
from pairsmith.plan.pairing.hard_formulas import (
    cocks_pinch_formula,
    digit_formula,
    family_formulas,
    seed_digit_formulas,
    trace_formula,
)
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.subgroup.gt import cyclotomic_exponents
from pairsmith.spec import limits
from pairsmith.spec.expression import Formula

# The largest factor by which a formula is multiplied or divided to give the right power.
_SMALL_RATIO = 1 << 16


@dataclass(frozen=True)
class HardPart:
    """The winning program. `adjustment` says how the formula's multiple became the curve's."""

    method: str
    # As the curve file gives it, or as it was derived.
    formula: Formula | Exponent
    adjustment: str | None
    program: Program
    # Each other method that was compiled, with its estimated time over the winner's.
    rivals: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class _Candidate:
    method: str
    formula: Formula | Exponent
    # The value of its x.
    seed: int | None
    # With integer coefficients.
    expression: Exponent
    # The power of the pairing that the expression gives.
    multiple: int


def _formulas(curve: Curve) -> Iterator[tuple[str, Formula | Exponent, int | None]]:
    """Each with the value of its x."""
    if curve.final_exp:
        yield "the given formula", curve.final_exp, curve.seed
    if curve.family:
        yield from ((*named, curve.seed) for named in family_formulas(curve, curve.family))
    else:
        yield "the cyclotomic decomposition, with x = t - 1", trace_formula(curve), curve.t - 1
        if lifted := cocks_pinch_formula(curve):
            yield "the decomposition of Guillevic, Masson and Thomé", *lifted


@contextmanager
def _unless_too_long(curve: Curve, formula: Formula | Exponent) -> Iterator[None]:
    """A formula that takes too many steps leaves the contest, unless it must be the one used."""
    try:
        yield
    except OverBudgetError:
        holder = curve.description.holder("final_exp")
        if holder and curve.final_exp_required and formula is curve.final_exp:
            raise holder.at("final_exp").error(
                f"final_exp is too long: the limit is {limits.FINAL_EXP_STEPS} steps",
                "Shorten it, or remove it to have one derived.",
            ) from None


def _candidates(curve: Curve) -> Iterator[_Candidate]:
    """The formulas that give a multiple of the hard part for this seed, and not one of r too."""
    hard = cyclotomic_exponents(curve).modulus // curve.r
    for method, formula, seed in _formulas(curve):
        expression = None
        with _unless_too_long(curve, formula):
            symbols = Symbols.of(curve.p, seed or 0)
            written = symbols.read(formula) if isinstance(formula, Formula) else formula
            expression = without_fractions(written, Budget(limits.FINAL_EXP_STEPS))
        if expression is None:
            continue
        # A small prime of the hard part may be missing from a formula that holds for all seeds.
        missing = hard // gcd(hard, int(expression.value))
        multiple = int(expression.value) * missing // hard % curve.r
        if multiple and missing < _SMALL_RATIO:
            yield _Candidate(method, formula, seed, expression.scaled(missing), multiple)
            if curve.final_exp_required and formula is curve.final_exp:
                return


def _simple_adjustment(curve: Curve, candidate: _Candidate) -> tuple[Exponent, str | None] | None:
    """The candidate times +-p^i and a small integer or its inverse, if that gives the power."""
    r, symbols = curve.r, Symbols.of(curve.p, 0)
    wanted = curve.pairing_power * pow(candidate.multiple, -1, r) % r
    options = []
    for i in range(curve.k):
        ratio = wanted * pow(curve.p, -i, r) % r
        for residue, exponent in ((ratio, 1), (pow(ratio, -1, r), -1)):
            small = residue - r if 2 * residue > r else residue
            if abs(small) < _SMALL_RATIO:
                options.append((abs(small), i, Fraction(small) ** exponent))
    for _, i, ratio_found in sorted(options)[:4]:
        scaled = without_fractions(
            candidate.expression * symbols.p**i * ratio_found, Budget(limits.FINAL_EXP_STEPS)
        )
        if scaled is not None:
            factors = [str(ratio_found) if ratio_found != 1 else "", monomial("p", i)]
            text = " * ".join(filter(None, factors))
            return scaled, f"multiplied by {text}" if text else None
    return None


def _corrected(curve: Curve, candidate: _Candidate) -> Iterator[tuple[Exponent, str]]:
    """The candidate, and then a power within GT that brings its multiple to the curve's."""
    wanted = curve.pairing_power * pow(candidate.multiple, -1, curve.r) % curve.r
    vector = short_representative(wanted, short_relations(curve))
    for correction in vector_expressions(vector, curve.p, candidate.seed):
        yield (
            candidate.expression.sealed() * correction,
            f"raised to the vector {list(vector)} in p",
        )


def plan_hard_part(curve: Curve, prices: GroupPrices) -> HardPart:
    """The cheapest program found that raises to pairing_power * Phi_k(p) / r."""
    ring = cyclotomic_exponents(curve)
    power = curve.pairing_power
    target = power * (ring.modulus // curve.r)
    plans: list[HardPart] = []

    def compiled(expression: Exponent, seed: int | None) -> Program:
        return compile_expression(expression, ring, prices, seed, limits.FINAL_EXP_STEPS)

    def compete(candidate: _Candidate, expression: Exponent, adjustment: str | None) -> None:
        program = compiled(expression, candidate.seed)
        plans.append(HardPart(candidate.method, candidate.formula, adjustment, program))

    candidates = list(_candidates(curve))
    for candidate in candidates:
        with _unless_too_long(curve, candidate.formula):
            if adjusted := _simple_adjustment(curve, candidate):
                compete(candidate, *adjusted)

    def own_price(candidate: _Candidate) -> float:
        with _unless_too_long(curve, candidate.formula):
            return program_price(compiled(candidate.expression, None), prices)
        return inf

    if candidates and not plans:
        cheapest = min(candidates, key=own_price)
        with _unless_too_long(curve, cheapest.formula):
            for corrected in _corrected(curve, cheapest):
                compete(cheapest, *corrected)
        if curve.seed and abs(curve.seed) > 2 and not curve.final_exp_required:
            for method, formula in seed_digit_formulas(curve, curve.seed):
                with _unless_too_long(curve, formula):
                    whole = without_fractions(formula, Budget(limits.FINAL_EXP_STEPS))
                    if whole is not None:
                        compete(_Candidate(method, formula, curve.seed, whole, power), whole, None)
    if not plans or (curve.family is None and not curve.final_exp_required):
        digits = digit_formula(curve, balanced_digits(target, curve.p))
        program = compile_expression(digits, ring, prices, None)
        plans.append(HardPart("the digits in base p", digits, None, program))

    plans.sort(key=lambda plan: program_price(plan.program, prices))
    best = plans[0]
    if ring.exponent_of(best.program) != target % ring.modulus:
        raise CheckError(f"the hard part by {best.method} computes the wrong power")
    times: dict[str, float] = {}
    for plan in plans:
        times.setdefault(plan.method, time_price(plan.program, prices))
    least = times.pop(best.method) or 1
    return replace(best, rivals=tuple((method, time / least) for method, time in times.items()))

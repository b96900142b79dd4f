"""Chooses and checks the programs for the hard part and for membership of GT."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import gcd, inf

from pairsmith.algebra.cyclotomic import cyclotomic_value, totient, value_at
from pairsmith.algebra.digits import balanced_digits
from pairsmith.algebra.lattice import Vector, reduce_basis, relations, short_representative
from pairsmith.curve.model import Curve
from pairsmith.errors import CheckError
from pairsmith.memo import memoized
from pairsmith.plan.exponent.budget import Budget, OverBudgetError
from pairsmith.plan.exponent.builder import Exponents, Tariff
from pairsmith.plan.exponent.compiler import compile_expression, vector_expressions
from pairsmith.plan.exponent.expression import Expression, Symbols, without_fractions
from pairsmith.plan.exponent.program import Program, exponents
from pairsmith.plan.pairing.hard_part import digit_formula, family_formulas, trace_formula
from pairsmith.spec import limits
from pairsmith.spec.expression import Formula

_SMALL_RATIO = 1 << 16


@dataclass(frozen=True)
class HardPart:
    """The winning program. `adjustment` says how the formula's multiple became the curve's."""

    method: str
    formula: Formula
    adjustment: str | None
    program: Program
    # The price of each method that was compiled, the winner's included.
    rivals: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Membership:
    """A cyclotomic element lies in GT exactly when the program maps it to 1."""

    vector: Vector
    origin: str
    # None if every cyclotomic element passes.
    program: Program | None


@dataclass(frozen=True)
class _Candidate:
    method: str
    formula: Formula
    seed: int | None
    expression: Expression
    # The power of the pairing that the expression gives.
    multiple: int


def _ring(curve: Curve) -> Exponents:
    return Exponents(curve.p, cyclotomic_value(curve.k, curve.p), curve.k)


def _exponent(curve: Curve, program: Program) -> int:
    """What the program raises a cyclotomic element to, found by running it."""
    order = cyclotomic_value(curve.k, curve.p)
    return int(program.run(1, exponents(curve.p, order)) % order)


@memoized
def _basis(curve: Curve) -> list[Vector]:
    return reduce_basis(relations(curve.p, curve.r, totient(curve.k)))


def _formulas(curve: Curve) -> Iterator[tuple[str, Formula, int | None]]:
    """Each with the value of its x."""
    if curve.final_exp:
        yield "the given formula", curve.final_exp, curve.seed
    if curve.family:
        yield from ((*named, curve.seed) for named in family_formulas(curve.family))
    else:
        formula = trace_formula(curve.k, curve.p, curve.r, curve.t)
        yield "the cyclotomic decomposition, with x = t - 1", formula, curve.t - 1


@contextmanager
def _unless_too_long(curve: Curve, formula: Formula) -> Iterator[None]:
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
    hard = _ring(curve).modulus // curve.r
    for method, formula, seed in _formulas(curve):
        expression = None
        with _unless_too_long(curve, formula):
            written = Symbols.of(curve.p, seed or 0).read(formula)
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


def _simple_adjustment(curve: Curve, candidate: _Candidate) -> tuple[Expression, str | None] | None:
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
            factors = [str(ratio_found)] * (ratio_found != 1) + [f"p^{i}"] * (i != 0)
            return scaled, "multiplied by " + " * ".join(factors) if factors else None
    return None


def _corrected(curve: Curve, candidate: _Candidate) -> Iterator[tuple[Expression, str]]:
    """The candidate, and then a power within GT that brings its multiple to the curve's."""
    wanted = curve.pairing_power * pow(candidate.multiple, -1, curve.r) % curve.r
    vector = short_representative(wanted, _basis(curve))
    for correction in vector_expressions(vector, curve.p, candidate.seed):
        yield (
            candidate.expression.sealed() * correction,
            f"raised to the vector {list(vector)} in p",
        )


def plan_hard_part(curve: Curve, tariff: Tariff, max_window: int = 4) -> HardPart:
    """The cheapest program found that raises to pairing_power * Phi_k(p) / r."""
    ring = _ring(curve)
    target = curve.pairing_power * (ring.modulus // curve.r)
    plans: list[HardPart] = []

    def compiled(expression: Expression, seed: int | None) -> Program:
        return compile_expression(
            expression, ring, tariff, seed, max_window, limits.FINAL_EXP_STEPS
        )

    def compete(candidate: _Candidate, expression: Expression, adjustment: str | None) -> None:
        program = compiled(expression, candidate.seed)
        plans.append(HardPart(candidate.method, candidate.formula, adjustment, program))

    candidates = list(_candidates(curve))
    for candidate in candidates:
        with _unless_too_long(curve, candidate.formula):
            if adjusted := _simple_adjustment(curve, candidate):
                compete(candidate, *adjusted)

    def own_price(candidate: _Candidate) -> float:
        with _unless_too_long(curve, candidate.formula):
            return tariff.of(compiled(candidate.expression, None))
        return inf

    if candidates and not plans:
        cheapest = min(candidates, key=own_price)
        with _unless_too_long(curve, cheapest.formula):
            for corrected in _corrected(curve, cheapest):
                compete(cheapest, *corrected)
    if not plans or (curve.family is None and not curve.final_exp_required):
        formula = digit_formula(balanced_digits(target, curve.p), curve.k)
        digits = Symbols.of(curve.p, 0).read(formula)
        program = compile_expression(digits, ring, tariff, None, max_window)
        plans.append(HardPart("the digits in base p", formula, None, program))

    plans.sort(key=lambda plan: tariff.of(plan.program))
    best = plans[0]
    if _exponent(curve, best.program) != target % ring.modulus:
        raise CheckError(f"the hard part by {best.method} computes the wrong power")
    rivals: dict[str, float] = {}
    for plan in plans:
        rivals.setdefault(plan.method, tariff.work(plan.program))
    return HardPart(best.method, best.formula, best.adjustment, best.program, (*rivals.items(),))


def _accepted_order(curve: Curve, vector: Sequence[int]) -> int:
    """How many cyclotomic elements the vector maps to 1. The group is cyclic."""
    return gcd(value_at(vector, curve.p), cyclotomic_value(curve.k, curve.p))


def _membership_vectors(curve: Curve) -> list[tuple[Vector, str]]:
    if given := curve.short_vectors.get("gt_membership"):
        return [(given.values, "given")]

    def exact(vectors: Sequence[Vector], origin: str) -> list[tuple[Vector, str]]:
        return [(v, origin) for v in vectors if _accepted_order(curve, v) == curve.r][:4]

    def size(vector: Vector) -> int:
        return max(map(abs, vector))

    found = exact([curve.miller_vector], "the Miller vector")
    if found and sum(entry.bit_length() > 8 for entry in curve.miller_vector) == 1:
        return found
    basis = sorted(_basis(curve), key=size)
    pairs = [
        tuple(a + sign * b for a, b in zip(*pair, strict=True))
        for pair in combinations(basis[:8], 2)
        for sign in (1, -1)
    ]
    found += exact(basis, "lattice reduction") or exact(
        sorted(pairs, key=size), "lattice reduction"
    )
    return found or exact([(curve.t - 1, -1)], "the trace") or [((curve.r,), "the order")]


def plan_membership(curve: Curve, tariff: Tariff, max_window: int = 4) -> Membership:
    ring, plans = _ring(curve), []
    for vector, origin in _membership_vectors(curve):
        # Where GT is the whole cyclotomic subgroup, the vector may vanish on it outright.
        if value_at(vector, curve.p) % ring.modulus == 0:
            return Membership(vector, origin, None)
        for expression in vector_expressions(vector, curve.p, curve.seed):
            program = compile_expression(expression, ring, tariff, curve.seed, max_window)
            plans.append((vector, origin, program))
    vector, origin, program = min(plans, key=lambda plan: tariff.of(plan[2]))
    if gcd(_exponent(curve, program), ring.modulus) != curve.r:
        raise CheckError("the membership test of GT does not accept exactly GT")
    return Membership(vector, origin, program)

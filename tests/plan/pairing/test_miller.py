"""Miller plans, run on field elements and held against the textbook pairing."""

from dataclasses import replace
from random import Random
from typing import Any

import pytest

from pairsmith import load_curve
from pairsmith.algebra.elliptic import Point
from pairsmith.check.formulas.claims import prove
from pairsmith.compile import build_library
from pairsmith.curve import reference
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.errors import CheckError
from pairsmith.formulas.lines.functions import candidates
from pairsmith.plan.pairing.miller import MillerPlan, plan_miller
from pairsmith.plan.pairing.schedule import BASE, Kind, check_schedule, schedule_digits
from pairsmith.profile import EMBEDDED, FAST
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from support.evaluate import evaluate


def run_plan(plan: MillerPlan, p: Point, q: Point, prepared: bool) -> Any:
    formulas, curve = plan.formulas, plan.formulas.shape.curve
    form = formulas.stored if prepared else formulas.direct
    jacobian_p, jacobian_q = ((a.x * 4, a.y * 8, a.x.field(2)) for a in (p, q))
    at, base, skip = evaluate(formulas.load, jacobian_p, jacobian_q)
    if prepared:
        at, skip = evaluate(formulas.load_prepared, jacobian_p, False)
    f = (curve.fpk.one,) * 2 if formulas.divide else curve.fpk.one
    t = b = g = None
    for move in filter(plan.keeps, plan.schedule.moves):
        x, y = evaluate(plan.images[move.power], base) if move.power > 0 else base
        x, y = b if move.power == BASE else (x, y)
        image = x, y * move.sign
        if move.kind in (Kind.DOUBLE, Kind.SQUARE):
            f = evaluate(formulas.square, f)
        if move.kind is Kind.START:
            t = evaluate(formulas.start, image)
        if move.kind is Kind.KEEP:
            b, g = evaluate(formulas.base_of, t), f
        elif move.kind in plan.links:
            f = evaluate(plan.links[move.kind], f, g)
        if move.kind not in plan.makers:
            continue
        if move.kind in (Kind.VERTICAL, Kind.OVER_VERTICAL):
            line = evaluate(plan.makers[move.kind], image)
        else:
            t, line = evaluate(plan.makers[move.kind], t, *[image] * (move.kind is Kind.CHORD))
        if prepared and formulas.store:
            line = evaluate(formulas.store, line)
        f = evaluate(
            form.multiply, f, evaluate(form.evaluate, line, at, *[skip] * (not form.monic))
        )
    return evaluate(formulas.divide, f) if formulas.divide else f


def _agrees(plan: MillerPlan, curve: Curve) -> bool:
    expected = reference.exact_pairing(curve, curve.g1, curve.g2)
    values = (run_plan(plan, curve.g1, curve.g2, prepared) for prepared in (False, True))
    return all(reference.final_exponentiation(curve, value) == expected for value in values)


def _toy(family: str, seed: int) -> Curve:
    entry = {"curves": {"toy": {"family": family, "seed": seed}}}
    return derive_curve(Catalogue.of(entry, "test").describe("toy"))


@pytest.mark.parametrize("name", ["bn254", "sm9-bn256", "kss16-339", "bw13-310", "mnt6-160"])
def test_every_system_of_coordinates_gives_the_pairing(name: str) -> None:
    curve = load_curve(name)
    best = plan_miller(curve, FAST)
    for formulas in candidates(curve, FAST):
        plan = replace(best, formulas=formulas)
        assert _agrees(plan, curve)
        for function in plan.calls:
            assert function.claim
            prove(function)


@pytest.mark.parametrize("name", ["bls12-1150", "kss16-766", "fm15-762"])
def test_the_factor_of_a_product_by_interpolation_is_as_claimed_and_harmless(name: str) -> None:
    curve = load_curve(name)
    formulas = plan_miller(curve, FAST).formulas
    form, rng = formulas.direct, Random(1)
    assert form.multiply.source == "Toom and Cook"
    prove(form.multiply)
    prove(formulas.square)
    f, line = curve.fpk.random(rng), tuple(curve.fq.random(rng) for _ in form.terms)
    ratios = [
        evaluate(form.multiply, f, line) / (f * evaluate(form.expand, line)),
        evaluate(formulas.square, f) / (f * f),
    ]
    for ratio in ratios:
        assert (ratio**curve.twist.degree).lowest().field.degree <= curve.fq.degree


def test_a_schedule_may_pass_through_the_identity_and_meet_its_own_point() -> None:
    curve = _toy("bls12", 4)
    assert curve.miller_vector == (4, -1)
    # 4 = 16 - 16 + 4 + 4 - 4, and -1 = -1.
    digits = [(4, 0, 1), (4, 0, -1), (2, 0, 1), (2, 0, 1), (2, 0, -1), (0, 1, -1)]
    schedule = schedule_digits(1, [digits], curve.p, curve.r)
    assert {Kind.SQUARE, Kind.TANGENT} <= {move.kind for move in schedule.moves}
    check_schedule(schedule, curve.miller_vector, curve.p, curve.r)
    assert _agrees(replace(plan_miller(curve, EMBEDDED), schedule=schedule), curve)


def test_powers_of_the_seed_run_as_successive_loops() -> None:
    curve = load_curve("gg22-457")
    plan = plan_miller(curve, FAST)
    assert {Kind.KEEP, Kind.OVER_KEPT} <= plan.links.keys()
    assert _agrees(plan, curve)
    # Table 21 of "A short-list of pairing-friendly curves".
    assert plan.cost.total() <= 1.05 * 41_154


@pytest.mark.parametrize("name", ["bn254", "bw13-310", "bw6-761"])
def test_the_check_refuses_a_schedule_with_any_move_missing(name: str) -> None:
    curve = load_curve(name)
    schedule = plan_miller(curve, FAST).schedule
    for i in range(len(schedule.moves)):
        damaged = replace(schedule, moves=schedule.moves[:i] + schedule.moves[i + 1 :])
        with pytest.raises(CheckError):
            check_schedule(damaged, curve.miller_vector, curve.p, curve.r)


def test_the_listing_shows_the_runs_between_the_bits_of_the_seed() -> None:
    curve = load_curve("bls12-381")
    text = build_library(curve, BuildOptions(features=("pairing",))).files["plans/miller.txt"]
    runs = [line.split()[0] for line in text.splitlines() if " times: " in line]
    assert runs == ["2", "3", "9", "32", "16"]

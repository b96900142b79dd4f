"""Lowering into lanes ends with routines that are proved, however large the constants are."""

import json

import pytest

from pairsmith.ir.lanes.kernel import Kind, LaneKernel
from pairsmith.lower.lanes.lowering import lower_lanes
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.spec.options import BuildOptions
from support import curve
from support.random_towers import random_definition


def lowered(model):
    plan = plan_library(resolve(model, BuildOptions(target="x86-64")))
    exports = plan.lanes.exports_in
    return [lower_lanes(lanes, exports(lanes), plan.fields.top) for lanes in plan.lanes.operations]


@pytest.mark.parametrize(
    "number",
    [pytest.param(n, marks=() if n in (0, 22) else pytest.mark.exhaustive) for n in range(40)],
)
def test_a_tower_that_no_one_would_choose(number):
    model = curve(("bn254", "bls12-381", "bn446")[number % 3])
    keys = {"family": model.family.name, "seed": model.seed, **random_definition(model, number)}
    representations = lowered(curve(json.dumps(keys)))
    assert representations
    for each in representations:
        each.prove()


def test_each_coefficient_is_reduced_once_and_all_of_a_round_together():
    residues, _ = lowered(curve("bls12-381"))
    kernels = {
        routine.name: [s.callee for s in routine.body if isinstance(s.callee, LaneKernel)]
        for routine in residues.routines
    }
    rounds = {
        name: [len(call.inputs) for call in calls if call.kind is Kind.REDUCE]
        for name, calls in kernels.items()
    }
    assert rounds["fp12_mul"] == rounds["cyclotomic_sqr"] == rounds["miller_line_mul"] == [12]
    assert rounds["g1_projective_double"] == [4, 3]
    assert rounds["g2_projective_add"] == [12, 6]


def test_a_small_prime_has_no_lanes_and_its_plan_says_so():
    plan = plan_library(resolve(curve("bls12:-0x20180"), BuildOptions(target="x86-64")))
    assert not plan.lanes.operations
    assert "miller" in plan.facts()["lanes"]["left_out"]["residues"]

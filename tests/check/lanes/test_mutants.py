"""The proofs of code in lanes refuse wrong kernels and wrong routines."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from pairsmith.check.lanes.contracts import prove_lane_kernels
from pairsmith.emit.lanes.pages import kernel_file
from pairsmith.errors import CheckError
from pairsmith.ir.lanes.kernel import Kind, LaneKernel
from pairsmith.lower.lanes.lowering import lower_lanes
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.spec.options import BuildOptions
from support import curve

REPRESENTATIONS = ["residues", "limbs"]


@cache
def lowered(name):
    setting = resolve(curve("bls12-381"), BuildOptions(target="x86-64", features=("g1",)))
    plan = plan_library(setting)
    (lanes,) = (each for each in plan.lanes.operations if each.name == name)
    routines = lower_lanes(lanes, plan.lanes.exports_in(lanes), plan.fields.top)
    return routines, kernel_file(setting, routines).text


def failures(name, text, kinds=tuple(Kind)):
    routines, _ = lowered(name)
    calls = [call for call in routines.kernels if call.kind in kinds]
    return prove_lane_kernels(text, routines.lanes, calls)


@pytest.mark.parametrize("name", REPRESENTATIONS)
def test_any_entry_of_a_table_that_is_off_by_one_is_refused(name):
    text = lowered(name)[1]
    assert not failures(name, text)
    numbers = list(re.finditer(r"0x[0-9a-f]+", text))
    for number in Random(0).sample(numbers, min(25, len(numbers))):
        changed = f"{text[: number.start()]}{int(number[0], 0) ^ 1:#x}{text[number.end() :]}"
        assert failures(name, changed, [Kind.REDUCE]), number


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("residues", "vec_add(a->high[i], rns_bias[i])", "a->high[i]", "out of range|divide"),
        ("residues", "vec_of(0x2000000000000)", "vec_of(0)", "first base"),
        ("residues", "tidy ? rns_fold(sum, i) : sum", "sum", "out of range"),
        ("residues", "sum[1], a->v[i], b->v[i]", "sum[1], a->v[i], a->v[i]", "product is wrong"),
        (
            "residues",
            "sum[1], a->v[i], b->v[i]",
            "sum[1], a->v[0], b->v[i]",
            "before it is written",
        ),
        ("residues", "offset, rns_modulus[i]", "offset, rns_shortfall[i]", "sum is wrong"),
        ("residues", "j < RNS_PRIMES", "j < RNS_PRIMES + 1", "out of bounds"),
        ("residues", "size_t chains", "int64_t chains", "not C"),
        ("limbs", "vec_add(sum[i], vec_of(DIGIT_MASK))", "sum[i]", r"not \(a \+ q p\)"),
        ("limbs", "vec_add(a->v[X8_VECTORS + i], x8_modulus[i])", "a->v[X8_VECTORS + i]", "not"),
        ("limbs", "size_t i = 1; i < X8_VECTORS", "size_t i = 2; i < X8_VECTORS", "out of range"),
        ("limbs", "vec_add(out->v[i], out->v[i])", "out->v[i]", "product is wrong"),
        ("limbs", "&a->v[i], 1)", "&a->v[i], 0)", "product is wrong"),
        ("limbs", "x8_clear(out);", "", "before it is written"),
        ("limbs", "LANES_END", "#define vec_add vec_sub\nLANES_END", "directive"),
        ("limbs", "const vec carry", "const vec CARRY", "may be a macro"),
        ("limbs", "x8_tidy(out);", "x8_tidy(out); while (1) {}", "not modelled"),
    ],
)
def test_a_wrong_kernel_is_refused(name, old, new, reason):
    text = lowered(name)[1]
    assert old in text
    assert re.search(reason, " ".join(failures(name, text.replace(old, new, 1)).values()))


def mutants(statement):
    kernel = statement.callee
    if kernel.multiples:
        more = (kernel.multiples[0] + 1, *kernel.multiples[1:])
        yield replace(statement, callee=replace(kernel, multiples=more))
    if kernel.offset:
        yield replace(statement, callee=replace(kernel, offset=kernel.offset - 1))
    if kernel.tidy:
        yield replace(statement, callee=replace(kernel, tidy=False))
    if kernel.kind is Kind.REDUCE and len(statement.outputs) > 1:
        yield replace(statement, outputs=statement.outputs[::-1])
    if kernel.kind is Kind.DOT and statement.inputs[0] != statement.inputs[1]:
        yield replace(statement, inputs=(statement.inputs[1], *statement.inputs[1:]))


@pytest.mark.parametrize("name", REPRESENTATIONS)
def test_a_wrong_call_is_refused(name):
    routines, tried = lowered(name)[0], 0
    for routine in (each for each in routines.routines if "projective_" in each.name):
        for i, statement in enumerate(routine.body):
            for mutant in mutants(statement) if isinstance(statement.callee, LaneKernel) else ():
                body = (*routine.body[:i], mutant, *routine.body[i + 1 :])
                with pytest.raises(CheckError):
                    replace(routines, routines=[replace(routine, body=body)]).prove()
                tried += 1
    assert tried > 30

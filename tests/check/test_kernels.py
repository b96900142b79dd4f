"""The word-level prover: it proves right programs, and refuses each way of being wrong."""

from dataclasses import replace

import pytest

from pairsmith.check.kernels.words import prove_step
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import (
    ModularSum,
    Modulus,
    Montgomery,
    Operand,
    Reduction,
    Sum,
    canonical_steps,
)
from pairsmith.ir.words import Add, Cell, Congruent, Move, Select, Shift, Subtract, unrolled
from pairsmith.targets.fiat import store
from pairsmith.targets.portable.builtin import synthesize
from support.step_samples import BLS12_381, BLS12_381_R, BN254, FP256BN, sample_steps, slot

# Besides curves: one word, no spare bit, a top word of 1, and a Montgomery factor of 1.
PRIMES = [BN254, FP256BN, BLS12_381, BLS12_381_R, 103, 2**64 - 59, 2**64 + 13, 2**127 - 1]
FIELD = Modulus(BLS12_381, 64)


@pytest.mark.parametrize("word", [32, 64])
@pytest.mark.parametrize("p", PRIMES, ids=lambda p: f"{p % 1000}")
def test_builtin_programs_are_proved(p, word):
    modulus = Modulus(p, word)
    for step in sample_steps(modulus).values():
        prove_step(modulus, step, synthesize(modulus, step))


def test_a_fiat_program_for_another_prime_is_refused():
    program, other = store.shipped_program(Modulus(BN254, 64)), Modulus(FP256BN, 64)
    for name, step in canonical_steps(other).items():
        with pytest.raises(CheckError):
            prove_step(other, step, program.operations[name])


def test_the_limit_is_exact():
    out, a, b = (slot(name, 6) for name in ("out", "a", "b"))
    terms = ((1, Operand(a, BLS12_381)), (1, Operand(b, BLS12_381)))
    step = ModularSum(out, terms, 2 * BLS12_381 - 1)
    program = synthesize(FIELD, step)
    prove_step(FIELD, step, program)
    with pytest.raises(CheckError, match="over its limit"):
        prove_step(FIELD, replace(step, limit=step.limit - 1), program)


def test_a_program_is_not_proved_for_wider_inputs():
    step = sample_steps(FIELD)["mul"]
    wider = tuple(replace(operand, bound=4 * BLS12_381) for operand in (step.left, step.right))
    with pytest.raises(CheckError):
        prove_step(FIELD, Montgomery(step.out, *wider, step.limit), synthesize(FIELD, step))


def test_an_offset_must_be_a_multiple_of_p():
    step = Reduction(slot("out", 6), Operand(slot("a", 12), BLS12_381 << 384), BLS12_381, 1)
    with pytest.raises(CheckError, match="malformed"):
        prove_step(FIELD, step, synthesize(FIELD, step))


def test_a_false_hint_is_refused():
    step = sample_steps(FIELD)["add"]
    program = list(unrolled(synthesize(FIELD, step)))
    (position,) = [i for i, each in enumerate(program) if isinstance(each, Congruent)]
    program[position] = Congruent(program[position].words[:-1])
    with pytest.raises(CheckError):
        prove_step(FIELD, step, tuple(program))


OUT, A, B = (slot(name, 1) for name in ("out", "a", "b"))
out, a, b = (Cell(each, 0) for each in (OUT, A, B))
RIGHT = Add(out, None, a, b)


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ([Move(out, a), Add(out, None, out, b)], "may be the same"),
        ([Add(a, None, a, b), Move(out, a)], "no part of the result"),
        ([RIGHT, Move(Cell(OUT, 1), 0)], "no part of the result"),
        ([Move("t", Cell(A, 1)), RIGHT], "no value"),
        ([Add(out, None, a, "t")], "no value"),
        ([Add("t", None, a, b)], "no value"),
        ([Move("t", 1 << 64), RIGHT], "no value"),
        ([Add(out, None, a, 0, b)], "may exceed 1"),
        ([Select("t", a, 0, 0), RIGHT], "may exceed 1"),
        ([Add("t", "t", a, b), Move(out, "t")], "both results"),
        ([Shift("t", a, b, 64), RIGHT], "not modelled"),
        ([Subtract(out, None, a, b)], "not the stated sum"),
        ([Add("t", "c", a, b), Select(out, "c", 0, "t")], "not the stated sum"),
    ],
)
def test_faults_are_named(program, reason):
    step = Sum(OUT, ((1, A), (1, B)))
    prove_step(FIELD, step, (RIGHT,))
    with pytest.raises(CheckError, match=reason):
        prove_step(FIELD, step, tuple(program))

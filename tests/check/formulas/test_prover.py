"""The formula prover: true claims follow, and claims that are false anywhere do not."""

import random

import pytest

from pairsmith.algebra.field import Field
from pairsmith.check.formulas.claims import prove
from pairsmith.errors import CheckError
from pairsmith.ir.trace import Claim, equals, repeat
from pairsmith.ir.types import FLAG
from pairsmith.ir.value import constant, join, select
from support.evaluate import trace
from support.step_samples import BLS12_381

FP = Field.prime(BLS12_381)
FP2 = FP.extend("u", [1, 0])
FP6 = FP2.extend("v", [-FP2([1, 1]), 0, 0])
# A step with a middle term, so that its conjugates are no multiples of each other.
FP3 = FP.extend("t", next(m for c in range(1, 99) if FP.is_irreducible(m := [c, 1, 0])))


def holds(formula, claim, **inputs):
    try:
        prove(trace("f", formula, inputs, claim=claim))
    except CheckError as error:
        assert "the formula f is not proved" in str(error)
        return False
    return True


def complex_product(sign):
    def formula(a, b):
        (a0, a1), (b0, b1) = a.parts, b.parts
        return join(FP2, [a0 * b0 + sign * (a1 * b1), (a0 + a1) * (b0 + b1) - a0 * b0 - a1 * b1])

    return formula


def test_a_product_one_floor_down():
    product = equals(lambda a, b: a * b)
    assert holds(complex_product(-1), product, a=FP2, b=FP2)
    assert not holds(complex_product(1), product, a=FP2, b=FP2)


def test_frobenius():
    conjugate = equals(lambda a: a.frobenius())
    assert holds(lambda a: join(FP2, [a.parts[0], -a.parts[1]]), conjugate, a=FP2)
    assert not holds(lambda a: a, conjugate, a=FP2)
    assert holds(lambda a: a.frobenius(2).frobenius(5), conjugate, a=FP6)
    assert not holds(lambda a: a.frobenius(3), conjugate, a=FP6)


@pytest.mark.parametrize("field", [FP2, FP3, FP6], ids=lambda field: field.name)
def test_parts_of_a_constant_multiple(field):
    """Parts of an unexpanded variable are traces: compare them with the field's own arithmetic."""
    factor = field.random(random.Random(1))
    for index, part in enumerate(factor.parts):
        for error in 0, 1:
            claim = equals(lambda a, c=part + error: a.parts[0] * c)

            def formula(a, index=index):
                return (a.parts[0].lift(field) * factor).parts[index]

            assert holds(formula, claim, a=field) == (not error)
    assert holds(lambda a: join(field, [x + x for x in a.parts]), equals(lambda a: 2 * a), a=field)


def test_a_norm_lies_in_the_floor_below():
    def norm(a):
        return a * a.frobenius(1) * a.frobenius(2)

    assert holds(lambda a: norm(a).parts[0].lift(FP3), equals(norm), a=FP3)
    assert not holds(lambda a: (a * a).parts[0].lift(FP3), equals(lambda a: a * a), a=FP3)


def test_inverses():
    def quotient(a, b, out):
        return Claim([out * b - a], unless=[a, b])

    assert holds(lambda a, b: a * a * (a * b).inv(), quotient, a=FP2, b=FP2)
    assert not holds(lambda a, b: a * (a * b).inv(), quotient, a=FP2, b=FP2)
    assert not holds(lambda a, b: a * (b - b).inv(), quotient, a=FP2, b=FP2)


def test_givens():
    def square(a):
        a0, a1 = a.parts
        return join(FP2, [2 * (a0 * a0) - 1, 2 * (a0 * a1)])

    def with_norm(norm):
        return lambda a, out: Claim([out - a * a], given=[a * a.frobenius() - norm])

    assert holds(square, with_norm(1), a=FP2)
    assert not holds(square, with_norm(-1), a=FP2)
    assert not holds(square, equals(lambda a: a * a), a=FP2)


def test_a_consequence_that_division_alone_misses():
    def claim(x, y, out):
        return Claim([out - y], given=[x * y - 1, y * y - 1])

    assert holds(lambda x, y: x, claim, x=FP, y=FP)
    assert not holds(lambda x, y: -x, claim, x=FP, y=FP)


def test_flags_fall_both_ways():
    first = equals(lambda a, b: a)
    assert holds(lambda a, b: select((a - b).is_zero(), b, a), first, a=FP2, b=FP2)
    assert not holds(lambda a, b: select((a - b).is_zero(), a, b), first, a=FP2, b=FP2)
    assert not holds(lambda a, b: select(a.is_zero() & b.is_zero(), b + 1, a), first, a=FP, b=FP)
    assert not holds(lambda a, b: select(b, -a, a), first, a=FP, b=FLAG)


def test_calls_are_followed():
    square = trace("square", lambda a: a * a, {"a": FP})
    fourth = equals(lambda a: a * a * a * a)
    assert holds(lambda a: repeat(2, square, a), fourth, a=FP)
    assert not holds(lambda a: repeat(3, square, a), fourth, a=FP)
    assert not holds(lambda a: repeat(16, square, a), equals(lambda a: a), a=FP)


def test_a_claim_must_say_something():
    assert not holds(lambda a: a, lambda a, out: Claim([]), a=FP)
    assert not holds(lambda a: a, lambda a, out: Claim([out], given=[constant(FP.one)]), a=FP)
    assert not holds(lambda a: a.inv(), lambda a, out: Claim([out - 1], given=[a]), a=FP)
    assert not holds(lambda a: a, lambda a, out: Claim([out], unless=[a - a]), a=FP)


def test_the_inverse_of_zero_is_not_overlooked():
    def formula(a, b):
        return a * (b * b.inv())

    assert not holds(formula, equals(lambda a, b: a), a=FP2, b=FP2)
    assert holds(formula, lambda a, b, out: Claim([out - a], unless=[b]), a=FP2, b=FP2)
    assert holds(formula, equals(lambda a, b: select(b.is_zero(), b, a)), a=FP2, b=FP2)


def test_a_scale_must_be_a_product_of_what_is_not_zero():
    def claim(a, b, out):
        return Claim([out - out], nonzero=[out], unless=[a, a - b])

    assert holds(lambda a, b: 5 * a.frobenius() * (a * a - a * b), claim, a=FP2, b=FP2)
    assert holds(lambda a, b: (a - b).inv(), claim, a=FP2, b=FP2)
    for wrong in lambda a, b: a * b, lambda a, b: a + a - b, lambda a, b: b - b:
        assert not holds(wrong, claim, a=FP2, b=FP2)


def test_a_claim_may_not_assume_its_own_result():
    assert not holds(lambda a: a, lambda a, out: Claim([out], given=[out]), a=FP)
    assert not holds(lambda a: a, lambda a, out: Claim([out - a], unless=[out]), a=FP)

"""The cyclotomic subgroup of Fp^k, of order Phi_k(p): the way in, its test and its shortcuts."""

import operator
from collections.abc import Callable, Sequence
from functools import reduce

from flint import fmpz, fmpz_poly

from pairsmith.algebra.field import Field
from pairsmith.formulas.cyclotomic import sextic
from pairsmith.formulas.tower.steps import adjugate, non_residue, step_constant
from pairsmith.ir.trace import Claim, Function, formula
from pairsmith.ir.value import Value, constant, join
from pairsmith.memo import memoized

UNIT = sextic.UNIT
_STAM_LENSTRA = "squaring at norm 1 (Stam and Lenstra)"
_BARRETO = 'Barreto et al., "Subgroup Security in Pairing-Based Cryptography", section 5.2'

# What applies a power of the Frobenius map: a small library repeats the first.
FrobeniusMap = Callable[[Value, int], Value]


def _conjugates(a: Value, stride: int, count: int) -> Value:
    """The product of a^(p^(stride * i)) for i below `count`, by doubling the range."""
    if count == 1:
        return a
    if count % 2:
        return a * _conjugates(a, stride, count - 1).frobenius(stride)
    half = _conjugates(a, stride, count // 2)
    return half * half.frobenius(stride * count // 2)


def _least_prime(k: int) -> int:
    return int(fmpz(k).factor()[0][0])


def _unit_norm(a: Value, degree: int) -> list[Value]:
    """What vanishes if a has norm 1 over the subfield of this index."""
    stride = a.field.degree // degree
    return [reduce(operator.mul, (a.frobenius(stride * i) for i in range(degree))) - 1]


def _norm_one_square(a: Value) -> Value:
    """With a0^2 - n a1^2 = 1, the square of a0 comes free."""
    (a0, a1), n = a.parts, step_constant(a.field)
    high = a1.sqr().named("high")
    scaled = (high * n).named("scaled")
    return join(a.field, [2 * scaled + 1, (a0 + a1).sqr() - high - scaled - 1])


@memoized
def cyclotomic_square(field: Field) -> Function:
    """a^2, by the cheapest formula that the shape of the tower allows."""
    graded = sextic.grading(field)
    is_quadratic = field.step == 2 and non_residue(field) is not None

    def claim(a: Value, out: Value) -> Claim:
        given = sextic.relations(a) if graded else _unit_norm(a, 2) if is_quadratic else []
        return Claim([out - a * a], given)

    summary = "out = a^2, for a in the cyclotomic subgroup"
    source = sextic.GRANGER_SCOTT if graded else _STAM_LENSTRA if is_quadratic else None

    @formula(UNIT, summary, field, source=source, claim=claim)
    def cyclotomic_sqr(a: Value) -> Value:
        return graded.square(a) if graded else _norm_one_square(a) if is_quadratic else a.sqr()

    return cyclotomic_sqr


def invert(a: Value) -> Value:
    """1 / a for a cyclotomic a: its norm is 1, so this is the product of its other conjugates."""
    k = a.field.degree
    prime = _least_prime(k)
    if prime == a.field.step == 3:
        return adjugate(a)[0]
    return _conjugates(a, k // prime, prime - 1).frobenius(k // prime)


@memoized
def cyclotomic_inverse(field: Field) -> Function:
    """`invert` as a function."""

    def claim(a: Value, out: Value) -> Claim:
        return Claim([a * out - 1], _unit_norm(a, _least_prime(field.degree)))

    summary = "out = 1 / a, for a in the cyclotomic subgroup"
    source = "the other conjugates, at norm 1"
    return formula(UNIT, summary, field, name="cyclotomic_inv", source=source, claim=claim)(invert)


def easy_factors(k: int) -> tuple[int, tuple[int, ...]]:
    """(n, c) with (p^k - 1) / Phi_k(p) = (p^n - 1) * sum c_i p^i."""
    n, x = k // _least_prime(k), fmpz_poly([0, 1])
    rest = (x**k - 1) // (fmpz_poly.cyclotomic(k) * (x**n - 1))
    return n, tuple(int(c) for c in rest.coeffs())


def _sides(a: Value, vector: Sequence[int], frobenius: FrobeniusMap) -> list[Value]:
    """The products over the positive and over the negative terms of a^(sum vector[i] p^i)."""
    sides = []
    for sign in (1, -1):
        powers = [i for i, c in enumerate(vector) for _ in range(c * sign)]
        stride = powers[1] if len(powers) > 3 else 0
        if stride and powers == list(range(0, stride * len(powers), stride)):
            sides.append(_conjugates(a, stride, len(powers)))
        elif powers:
            sides.append(reduce(operator.mul, (frobenius(a, i) for i in powers)))
    return sides


def easy_part(f: Value, frobenius: FrobeniusMap = Value.frobenius) -> Value:
    """f^((p^k - 1) / Phi_k(p)), which is cyclotomic unless f is 0."""
    n, rest = easy_factors(f.field.degree)
    inverse = f.inv().named("inverse")
    top, *bottom = _sides((f.frobenius(n) * inverse).named("unitary"), rest, frobenius)
    return top * invert(bottom[0]) if bottom else top


@memoized
def cyclotomic_test(field: Field) -> Function:
    @formula(UNIT, f"Whether a^Phi_{field.degree}(p) = 1", field, source=_BARRETO)
    def gt_in_cyclotomic(a: Value) -> Value:
        vector = [int(c) for c in fmpz_poly.cyclotomic(field.degree).coeffs()]
        top, bottom, *_ = *_sides(a, vector, Value.frobenius), constant(field.one)
        return (top - bottom).is_zero() & ~a.is_zero()

    return gt_in_cyclotomic

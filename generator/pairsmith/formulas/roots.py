"""Square roots in any floor of a tower, with no inversion and no branch.

Everything rests on `inverse_root`. It takes a to y with y^2 a = 1 if a is a non-zero square, and
with y^2 a nu = 1 if a is no square, where nu is the floor's `non_square`. Roots of a and of
fractions follow by one product.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import isqrt

from pairsmith.algebra.field import Element, Field
from pairsmith.ir.chain import Chain, Operations
from pairsmith.ir.trace import FLAG, Function, Value, constant, join, repeat, select, trace
from pairsmith.memo import memoized, memoized_in

UNIT = "roots"
MOST_TABLE_ENTRIES = 15


@dataclass(frozen=True)
class Roots:
    """The root formulas of one build. A chain's table gets at most `table_bytes` of stack."""

    table_bytes: int
    # Planning is a later stage, so its search is handed in.
    find_chain: Callable[..., Chain]

    def chain(self, field: Field) -> Chain | None:
        """The one long power that this floor's own step needs, if it needs any."""
        if field.step == 2:
            return None
        exponent = (field.p - 1) // 2 if field.base else _odd_part(field.p - 1) // 2
        size = field.degree * -(-field.p.bit_length() // 8)
        entries = min(MOST_TABLE_ENTRIES, max(1, self.table_bytes // size))
        return self.find_chain(exponent, max_table=entries) if exponent else None


def exact_root(square: Element) -> Element:
    root = square.sqrt()
    assert root is not None
    return root


@memoized
def non_square(field: Field) -> Element:
    """In Fp, a generator of the roots of unity whose order is a power of two."""
    if field.base is None:
        least = next(field(n) for n in count(2) if not field(n).is_square())
        return least ** _odd_part(field.p - 1)
    if field.step % 2:
        return field(non_square(field.base))
    # Counting in base p reaches every coefficient, which only the smallest fields need.
    shifts = ([n // field.p**i for i in range(field.base.degree)] for n in count())
    return next(a for shift in shifts if not (a := field.generator + field(shift)).is_square())


@memoized_in(lambda _, field: field)
def inverse_root(roots: Roots, field: Field) -> Function:
    """(y, is_square). Zero counts as a square, and its y is of no use."""
    if field.base is None:
        formula, source = _in_prime_field, "Tonelli-Shanks" if field.p % 4 == 1 else None
    elif field.step == 2:
        formula, source = _over_quadratic_step, "two roots in the floor below"
    else:
        formula, source = _over_odd_step, "the root of the norm"
    return trace(
        f"{field.name}_inverse_root",
        lambda a: formula(roots, a),
        {"a": field},
        unit=UNIT,
        outputs=("out", "is_square"),
        summary="out^2 a = 1 if a is a non-zero square, else the inverse of a fixed non-square",
        source=source,
    )


@memoized_in(lambda _, field: field)
def square_root(roots: Roots, field: Field) -> Function:
    def formula(a: Value) -> tuple[Value, Value]:
        y, is_square = inverse_root(roots, field).call(a)
        return y.named("y") * a, is_square

    return trace(
        f"{field.name}_root",
        formula,
        {"a": field},
        unit=UNIT,
        outputs=("out", "is_square"),
        summary="out^2 = a, if a is a square",
    )


@memoized
def absolute_norm(field: Field) -> Function:
    def formula(a: Value) -> Value:
        while base := a.field.base:
            if a.field.step == 2:
                a = _quadratic_norm(a)
            else:
                a = _conjugate_product(a, a.field.step, base.degree).parts[0]
        return a

    summary = "out = the norm of a in Fp, which is a square just when a is"
    return trace(f"{field.name}_norm_to_fp", formula, {"a": field}, unit=UNIT, summary=summary)


def _odd_part(number: int) -> int:
    return number // (number & -number)


@memoized
def _squaring(field: Field) -> Function:
    name = f"{field.name}_chain_sqr"
    return trace(name, Value.sqr, {"a": field}, unit=UNIT, summary="out = a^2")


def _square_times(a: Value, times: int) -> Value:
    return a.sqr() if times == 1 else repeat(times, _squaring(a.field), a)


@memoized_in(lambda _, field: field)
def _power(chain: Chain, field: Field) -> Function:
    group = Operations(Value.__mul__, _square_times, Value.inv, Value.named)
    exponent = "((p - 1)/2)" if field.base else "((q - 1)/2), where q is the odd part of p - 1"
    return trace(
        f"{field.name}_root_power",
        lambda a: chain.run(a, group, "a"),
        {"a": field},
        unit="root_chains",
        summary=f"out = a^{exponent}",
        source=f"plans/{field.name}_root.txt",
    )


def _raise(roots: Roots, a: Value) -> Value:
    chain = roots.chain(a.field)
    if chain is None:
        return constant(a.field.one)
    return a if chain.exponent == 1 else _power(chain, a.field)(a)


def _in_prime_field(roots: Roots, a: Value) -> tuple[Value, Value]:
    """Keep t = y^2 a, a root of unity, and clear the bits of its logarithm from the lowest up.

    The bits go in blocks, so that the long run of squarings is paid once for each block.
    """
    field = a.field
    adicity = ((field.p - 1) // _odd_part(field.p - 1)).bit_length() - 1
    unity = [constant(non_square(field) ** (1 << i), f"fp_unity_{i}") for i in range(adicity)]
    y = _raise(roots, a).named("y")
    t = (y.sqr() * a).named("t")
    if adicity == 1:
        return y, ~(t + 1).is_zero()
    verdicts = []
    block = isqrt(adicity) + 1
    for start in range(0, adicity, block):
        end = min(start + block, adicity)
        window = _square_times(t, adicity - end)
        for bit in range(start, end):
            is_set = (_square_times(window, end - 1 - bit) + 1).is_zero()
            verdicts.append(is_set)
            if bit:
                y = _multiply_if(field)(is_set, y, unity[bit - 1])
            if bit < end - 1:
                window = _multiply_if(field)(is_set, window, unity[adicity - end + bit])
            if end < adicity:
                t = _multiply_if(field)(is_set, t, unity[bit])
    return y, ~verdicts[0]


@memoized
def _multiply_if(field: Field) -> Function:
    return trace(
        f"{field.name}_mul_if",
        lambda wanted, a, b: select(wanted, a * b, a),
        {"wanted": FLAG, "a": field, "b": field},
        unit=UNIT,
        summary="out = a b if wanted, else a",
    )


def _conjugate(a: Value) -> Value:
    a0, a1 = a.parts
    return join(a.field, [a0 - a1 * a.field.modulus[1], -a1])


def _quadratic_norm(a: Value) -> Value:
    (a0, a1), (c0, c1) = a.parts, a.field.modulus
    return a0 * (a0 - a1 * c1) + a1.sqr() * c0


def _over_quadratic_step(roots: Roots, a: Value) -> tuple[Value, Value]:
    """If s^2 is the norm of a, then (a + s)^2 = a (trace(a) + 2 s)."""
    field, base = a.field, a.field.base
    assert base is not None
    below, nu = inverse_root(roots, base), non_square(field)
    nu_norm = (nu * nu.frobenius(base.degree)).parts[0]
    norm_fix = constant(exact_root(non_square(base) / nu_norm), f"{field.name}_root_norm_fix")
    trace_fix = constant(exact_root(field(non_square(base))), f"{field.name}_root_trace_fix")

    z, is_square = below.call(_quadratic_norm(a).named("norm"))
    a = select(is_square, a, a * constant(nu, f"{field.name}_non_square")).named("square")
    z = select(is_square, z, z * norm_fix).named("z")
    s = (z * _quadratic_norm(a)).named("s")
    a0, a1 = a.parts
    twice_real = (2 * a0 - a1 * field.modulus[1]).named("trace")
    # An element of the floor below may cancel its s, but then not the other root.
    s = select((twice_real + 2 * s).is_zero(), -s, s)
    y, stays_below = below.call(twice_real + 2 * s)
    out = (_conjugate(a) + s) * (y.named("y") * z)
    return select(stays_below, out, out * trace_fix), is_square


def _conjugate_product(a: Value, terms: int, power: int, stride: int = 1) -> Value:
    """The product of the first `terms` images of a under Frobenius^(power * stride)."""
    product = a
    for _ in range(terms - 1):
        for _ in range(stride):
            product = product.frobenius(power)
        product *= a
    return product


def _over_odd_step(roots: Roots, a: Value) -> tuple[Value, Value]:
    """The norm is an odd power of a, say h^2 a, and h needs only one exponent as long as p."""
    field, base = a.field, a.field.base
    assert base is not None
    odd = _conjugate_product(a.frobenius(base.degree), field.step // 2, base.degree, stride=2)
    h = (odd.named("odd") * _raise(roots, _conjugate_product(odd, base.degree, 1))).named("h")
    y, is_square = inverse_root(roots, base).call((h.sqr() * a).parts[0])
    return h * y.named("y"), is_square

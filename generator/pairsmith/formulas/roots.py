"""Square roots in any field of a tower, with no inversion and no branch.

Everything rests on `inverse_root`. It takes a to y with y^2 a = 1 if a is a non-zero square, and
with y^2 a nu = 1 if a is no square, where nu is the field's `non_square`. Roots of a and of
fractions follow by one product.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import isqrt
from operator import mul

from pairsmith.algebra.digits import odd_part, trailing_zeros
from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.tower.steps import adjugate, step_constant
from pairsmith.ir.exponent import Operations, Program
from pairsmith.ir.trace import Function, Unit, formula, named_power, repeat
from pairsmith.ir.types import FLAG
from pairsmith.ir.value import Value, constant, select
from pairsmith.memo import memoized

_OUTPUTS = ("out", "is_square")


def exact_root(square: Element) -> Element:
    """A root of a constant that is known to be a square."""
    root = square.sqrt()
    assert root is not None
    return root


def root_exponent(field: Field) -> int:
    """The one long power that a root takes in the field's own step, or 0 if it takes none."""
    if field.step == 2:
        return 0
    return (field.p - 1) // 2 if field.base else odd_part(field.p - 1) // 2


@memoized
def non_square(field: Field) -> Element:
    """A fixed non-square. In Fp it generates the roots of unity whose order is a power of two."""
    if field.base is None:
        least = next(field(n) for n in count(2) if not field(n).is_square())
        return least ** odd_part(field.p - 1)
    if field.step % 2:
        return field(non_square(field.base))
    # Counting in base p reaches every coefficient, which only the smallest fields need.
    shifts = ([n // field.p**i for i in range(field.base.degree)] for n in count())
    return next(a for shift in shifts if not (a := field.generator + field(shift)).is_square())


@dataclass(frozen=True, eq=False)
class Roots:
    """The root formulas of one field, from `plan.roots.plan_roots`."""

    field: Field
    # It raises to `root_exponent`, unless that is 0.
    chain: Program | None
    # The formulas of the subfield below.
    below: Roots | None

    @cached_property
    def inverse_root(self) -> Function:
        """(y, is_square). Zero counts as a square, and its y is of no use."""
        if self.field.base is None:
            body, source = self._in_prime_field, "Tonelli-Shanks" if self.field.p % 4 == 1 else None
        elif self.field.step == 2:
            body, source = self._over_quadratic_step, "two roots in the subfield below"
        else:
            body, source = self._over_odd_step, "the root of the norm"
        summary = "out^2 a = 1 if a is a non-zero square, else the inverse of a fixed non-square"
        unit = _unit(self.field)
        return formula(
            unit, summary, self.field, name="inverse_root", outputs=_OUTPUTS, source=source
        )(body)

    @cached_property
    def square_root(self) -> Function:
        @formula(_unit(self.field), "out^2 = a, if a is a square", self.field, outputs=_OUTPUTS)
        def root(a: Value) -> tuple[Value, Value]:
            y, is_square = self.inverse_root.call(a)
            return y.named("y") * a, is_square

        return root

    def _raise(self, a: Value) -> Value:
        """a^root_exponent, by a function of its own."""
        field, chain = self.field, self.chain
        if chain is None or not chain.steps:
            return a if chain else constant(field.one)
        exponent = "((p - 1)/2)" if field.base else "((q - 1)/2), where q is the odd part of p - 1"
        unit, listing = _unit(field, "root_chains"), f"plans/{field.name}_root.txt"

        @formula(unit, f"out = a^{exponent}", field, source=listing)
        def root_power(a: Value) -> Value:
            return chain.run(a, Operations(mul, _square_times, Value.inv, keep=named_power))

        return root_power(a)

    def _inverse_root_below(self, a: Value) -> tuple[Value, ...]:
        assert self.below is not None
        return self.below.inverse_root.call(a)

    def _in_prime_field(self, a: Value) -> tuple[Value, Value]:
        """Keep t = y^2 a, a root of unity, and clear the bits of its logarithm from the lowest up.

        The bits go in blocks, so that the long run of squarings is paid once for each block.
        """
        field, adicity = self.field, trailing_zeros(self.field.p - 1)
        unity = [
            constant(non_square(field) ** (1 << i), f"fp_unity_order_2e{adicity - i}")
            for i in range(adicity)
        ]
        y = self._raise(a).named("y")
        t = (y.sqr() * a).named("t")
        if adicity == 1:
            return y, ~(t + 1).is_zero()

        @formula(_unit(field), "out = a b if wanted, else a", FLAG, field, field)
        def mul_if(wanted: Value, a: Value, b: Value) -> Value:
            return select(wanted, a * b, a)

        bits = []
        block = isqrt(adicity) + 1
        for start in range(0, adicity, block):
            end = min(start + block, adicity)
            window = _square_times(t, adicity - end)
            for bit in range(start, end):
                is_set = (_square_times(window, end - 1 - bit) + 1).is_zero()
                bits.append(is_set)
                if bit:
                    y = mul_if(is_set, y, unity[bit - 1])
                if bit < end - 1:
                    window = mul_if(is_set, window, unity[adicity - end + bit])
                if end < adicity:
                    t = mul_if(is_set, t, unity[bit])
        return y, ~bits[0]

    def _over_quadratic_step(self, a: Value) -> tuple[Value, Value]:
        """If s^2 is the norm of a, then (a + s)^2 = a (trace(a) + 2 s)."""
        field, base = self.field, a.parts[0].field
        nu = non_square(field)
        nu_norm = (nu * nu.frobenius(base.degree)).parts[0]
        norm_fix = constant(exact_root(non_square(base) / nu_norm), f"{field.name}_root_norm_fix")
        trace_fix = constant(exact_root(field(non_square(base))), f"{field.name}_root_trace_fix")

        z, is_square = self._inverse_root_below(adjugate(a)[1].named("norm"))
        a = select(is_square, a, a * constant(nu, f"{field.name}_non_square")).named("square")
        z = select(is_square, z, z * norm_fix).named("z")
        s = (z * adjugate(a)[1]).named("s")
        trace = (2 * a.parts[0] + a.parts[1] * step_constant(field, 1)).named("trace")
        # An element of the subfield may cancel its s, but then not the other root.
        s = select((trace + 2 * s).is_zero(), -s, s).named("s")
        y, stays_below = self._inverse_root_below(trace + 2 * s)
        out = (adjugate(a)[0] + s) * (y.named("y") * z)
        return select(stays_below, out, out * trace_fix), is_square

    def _over_odd_step(self, a: Value) -> tuple[Value, Value]:
        """The norm is an odd power of a, say h^2 a, and h needs only one exponent as long as p."""
        step = self.field.step
        degree = self.field.degree // step
        odd = _conjugate_product(a.frobenius(degree), step // 2, degree, stride=2).named("odd")
        h = (odd * self._raise(_conjugate_product(odd, degree, 1))).named("h")
        y, is_square = self._inverse_root_below((h.sqr() * a).parts[0])
        return h * y.named("y"), is_square


@memoized
def absolute_norm(field: Field) -> Function:
    @formula(_unit(field), "out = the norm of a in Fp, which is a square just when a is", field)
    def norm_to_fp(a: Value) -> Value:
        while base := a.field.base:
            if a.field.step == 2:
                a = adjugate(a)[1]
            else:
                a = _conjugate_product(a, a.field.step, base.degree).parts[0]
        return a

    return norm_to_fp


def _unit(field: Field, stem: str = "roots") -> Unit:
    return Unit(stem, f"{field.name}_")


@memoized
def _squaring(field: Field) -> Function:
    """A square as a function, so that a run of them can be a loop."""
    return formula(_unit(field), "out = a^2", field, name="chain_sqr")(lambda a: a.sqr())


def _square_times(a: Value, times: int) -> Value:
    return a.sqr() if times == 1 else repeat(times, _squaring(a.field), a)


def _conjugate_product(a: Value, terms: int, power: int, stride: int = 1) -> Value:
    """The product of the first `terms` images of a under Frobenius^(power * stride)."""
    product = a
    for _ in range(terms - 1):
        for _ in range(stride):
            product = product.frobenius(power)
        product *= a
    return product

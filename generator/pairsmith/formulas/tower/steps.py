"""Products, squares, inverses and Frobenius maps of a field, in terms of its subfields."""

from collections.abc import Sequence
from functools import reduce
from operator import add, mul

from pairsmith.algebra.field import Element, Field
from pairsmith.formulas.tower.bilinear import polynomial_product, polynomial_square
from pairsmith.ir.types import is_small
from pairsmith.ir.value import Multiply, Value, constant, join
from pairsmith.memo import memoized

# How far to look for a constant as a small element times an element of Fp.
_MOST_MULTIPLE = 65


def non_residue(field: Field) -> Element | None:
    """The n of a step variable^degree - n. None if the step is no binomial."""
    return None if any(field.modulus[1:]) else -field.modulus[0]


def step_constant(field: Field, index: int = 0) -> Value:
    """The coefficient of variable^index in variable^degree: for a binomial, the non-residue."""
    is_binomial = non_residue(field) is not None
    name = f"{field.name}_nonresidue" if is_binomial else f"{field.name}_step_c{index}"
    return constant(-field.modulus[index], name)


def flatten(value: Value, subfield: Field) -> list[Value]:
    """The coefficients over a subfield, in tower order."""
    if value.field == subfield:
        return [value]
    return [c for part in value.parts for c in flatten(part, subfield)]


def assemble(field: Field, coefficients: Sequence[Value]) -> Value:
    """The inverse of `flatten`."""
    if field.base is None or coefficients[0].field == field:
        return coefficients[0]
    size = len(coefficients) // field.step
    starts = range(0, len(coefficients), size)
    return join(field, [assemble(field.base, coefficients[i : i + size]) for i in starts])


def split(element: Element, subfield: Field) -> list[Element]:
    """What `flatten` is for a traced value."""
    size, coeffs = subfield.degree, element.coeffs
    return [subfield(coeffs[i : i + size]) for i in range(0, len(coeffs), size)]


@memoized
def basis(field: Field, subfield: Field) -> list[Element]:
    """The elements that the coefficients over `subfield` multiply."""
    return [field([0] * i + [1]) for i in range(0, field.degree, subfield.degree)]


def times(value: Value, factor: Value) -> Value:
    """A product by a constant that never takes the value apart, as `*` may.

    That keeps the proof of a formula in the value's own field, where it is small.
    """
    element = factor.known
    assert element is not None
    if is_small(element) or element.lowest().field.base is None:
        return value * factor
    lead = element.field.subfields[0](next(c for c in element.coeffs if c))
    for scalar in (lead / n for n in range(1, min(_MOST_MULTIPLE, element.field.p))):
        if is_small(element / scalar):
            return (value * (element / scalar)) * factor.derived(scalar, "_scale")
    return Value(value.field, Multiply(), [value, factor.derived(element.lowest())])


def fold(field: Field, polynomial: Sequence[Value]) -> Value:
    """The element that a polynomial in the step's variable stands for."""
    terms = list(polynomial)
    while len(terms) > field.step:
        top = terms.pop()
        for i in range(field.step):
            terms[len(terms) - field.step + i] += top * step_constant(field, i)
    return join(field, terms)


def karatsuba_product(a: Value, b: Value) -> Value:
    """Three products for a step of degree 2, and six for degree 3. `bilinear` has the rest."""
    x, y = a.parts, b.parts
    if len(x) > 3:
        return fold(a.field, polynomial_product(x, y))
    if len(x) == 2:
        # The product of the sums goes first, so that they are dead before the others need stack.
        v01 = ((x[0] + x[1]) * (y[0] + y[1])).named("v01")
        v0, v1 = (x[0] * y[0]).named("v0"), (x[1] * y[1]).named("v1")
        return fold(a.field, [v0, v01 - v0 - v1, v1])
    v = [(x[i] * y[i]).named(f"v{i}") for i in range(len(x))]

    def cross(i: int, j: int) -> Value:
        return ((x[i] + x[j]) * (y[i] + y[j])).named(f"v{i}{j}") - v[i] - v[j]

    n = step_constant(a.field)
    if non_residue(a.field) is None:
        return fold(a.field, [v[0], cross(0, 1), cross(0, 2) + v[1], cross(1, 2), v[2]])
    # Each coefficient is finished before the next is begun, so few products are live at once.
    return join(a.field, [v[0] + cross(1, 2) * n, cross(0, 1) + v[2] * n, cross(0, 2) + v[1]])


def schoolbook_product(a: Value, b: Value) -> Value:
    """Each coefficient is one sum of products: the non-residue goes into the factors from b."""
    x, columns = a.parts, [b]
    while len(columns) < len(x):
        columns.append(fold(a.field, [constant(x[0].field.zero), *columns[-1].parts]))
    rows = zip(*(column.parts for column in columns), strict=True)
    return join(a.field, [reduce(add, map(mul, x, row)) for row in rows])


def long_square(a: Value) -> Value:
    """For a step of degree 4 or more."""
    return fold(a.field, polynomial_square(a.parts))


def karatsuba_square(a: Value) -> Value:
    """Three squares, for a step of degree 2."""
    parts = a.parts
    v0, v1 = parts[0].sqr().named("v0"), parts[1].sqr().named("v1")
    return fold(a.field, [v0, (parts[0] + parts[1]).sqr().named("v01") - v0 - v1, v1])


def complex_square(a: Value) -> Value:
    """Two products, for a binomial step of degree 2."""
    a0, a1 = a.parts
    n = step_constant(a.field)
    if n.known == -1:
        return join(a.field, [(a0 + a1) * (a0 - a1), (2 * a0) * a1])
    cross = (a0 * a1).named("cross")
    mixed = ((a0 + a1) * (a0 + a1 * n)).named("mixed")
    return join(a.field, [mixed - cross - cross * n, 2 * cross])


def chung_hasan_square(a: Value) -> Value:
    """Two products and three squares, for a step of degree 3."""
    a0, a1, a2 = a.parts
    twice = (2 * a1).named("twice")
    s0, s1 = a0.sqr().named("s0"), (a0 * twice).named("s1")
    s3, s4 = (twice * a2).named("s3"), a2.sqr().named("s4")
    s2 = (a0 - a1 + a2).sqr().named("s2")
    return fold(a.field, [s0, s1, s1 + s2 + s3 - s0 - s4, s3, s4])


def adjugate(a: Value) -> tuple[Value, Value]:
    """The product of a's other conjugates over the subfield below, and a's norm there."""
    field, n = a.field, step_constant(a.field)
    if field.step == 2:
        a0, a1 = a.parts
        c0 = a0 + a1 * step_constant(field, 1)
        return join(field, [c0, -a1]), a0 * c0 - a1.sqr() * n
    if field.step == 3 and non_residue(field) is not None:
        a0, a1, a2 = a.parts
        c0 = (a0.sqr() - (a1 * a2) * n).named("c0")
        c1 = (a2.sqr() * n - a0 * a1).named("c1")
        c2 = (a1.sqr() - a0 * a2).named("c2")
        return join(field, [c0, c1, c2]), a0 * c0 + (a2 * c1 + a1 * c2) * n
    # Itoh and Tsujii: `run` is the product of the first `length` conjugates.
    stride = field.degree // field.step
    run, length = a, 1
    for bit in f"{field.step - 1:b}"[1:]:
        run, length = run * run.frobenius(stride * length), 2 * length
        if bit == "1":
            run, length = a * run.frobenius(stride), length + 1
    others = run.frobenius(stride).named("others", "the product of the other conjugates of a")
    return others, (a * others).parts[0]


def norm_inverse(a: Value) -> Value:
    """1 / a, with one inversion in the subfield below."""
    others, norm = adjugate(a)
    scale = norm.named("norm").inv().named("scale")
    if a.field.step == 2 and non_residue(a.field) is not None:
        return join(a.field, [a.parts[0] * scale, -(a.parts[1] * scale)])
    return others * scale


def frobenius_over(a: Value, power: int, subfield: Field) -> Value:
    """a^(p^power): the same map on each coefficient over `subfield`, and then a constant matrix."""
    field = a.field
    columns = [split(element.frobenius(power), subfield) for element in basis(field, subfield)]
    moved = [c.frobenius(power) for c in flatten(a, subfield)]
    results = []
    for i, row in enumerate(zip(*columns, strict=True)):
        # Coefficients that meet the same constant, up to sign, are added first.
        groups: dict[Element, Value] = {}
        for entry, value in zip(row, moved, strict=True):
            if not entry:
                continue
            if entry in groups:
                groups[entry] += value
            elif -entry in groups:
                groups[-entry] -= value
            else:
                groups[entry] = value
        stem = f"{field.name}_frobenius{power}_c{i}"
        terms = [
            value * constant(entry, f"{stem}_{j}" if len(groups) > 1 else stem)
            for j, (entry, value) in enumerate(groups.items())
        ]
        results.append(sum(terms[1:], terms[0]))
    return assemble(field, results)

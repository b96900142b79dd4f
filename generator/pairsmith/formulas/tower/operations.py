"""The functions that stand behind the products, squares, inverses and Frobenius maps of a trace.

Each is chosen by the shape of its step alone, so that a floor has one set of them.
"""

from collections.abc import Iterable
from functools import partial, reduce
from operator import mul

from pairsmith.algebra.field import Field
from pairsmith.formulas.tower import steps
from pairsmith.ir import value as op
from pairsmith.ir.routine import INVERSION_COST
from pairsmith.ir.trace import Call, Claim, Function, equals, trace
from pairsmith.ir.value import Value, join, select
from pairsmith.memo import memoized

# What the papers charge for an inversion in Fp, in products.
INVERSION = INVERSION_COST

_MONTGOMERY = 'Montgomery, "Five, Six, and Seven-Term Karatsuba-Like Formulae"'
_CHUNG_HASAN = 'Chung and Hasan, "Asymmetric Squaring Formulae"'


def product(field: Field, lower: Field | None = None) -> Function:
    """a * b, where b lies in `lower` if that is given."""
    return _product(field) if lower in (None, field) else _scaling(field, lower)


@memoized
def _product(field: Field) -> Function:
    return trace(
        f"{field.name}_mul",
        steps.karatsuba_product,
        {"a": field, "b": field},
        unit=field.name,
        summary="out = a * b",
        source="Karatsuba" if field.step < 5 else _MONTGOMERY,
        claim=equals(lambda a, b: a * b),
    )


@memoized
def _scaling(field: Field, lower: Field) -> Function:
    return trace(
        f"{field.name}_mul_{lower.name}",
        lambda a, b: join(field, [part * b for part in a.parts]),
        {"a": field, "b": lower},
        unit=field.name,
        summary=f"out = a * b, for b in {lower.name.capitalize()}",
        claim=equals(lambda a, b: a * b),
    )


@memoized
def square(field: Field) -> Function:
    formula, source = steps.karatsuba_square, "Karatsuba"
    if field.step > 2:
        formula = steps.chung_hasan_square if field.step == 3 else steps.long_square
        source = source if field.step == 4 else _CHUNG_HASAN
    # Over Fp2, three squares take as many products as two products do, and fewer additions.
    elif field.degree != 4 and steps.non_residue(field) is not None:
        formula, source = steps.complex_square, "complex squaring"
    return trace(
        f"{field.name}_sqr",
        formula,
        {"a": field},
        unit=field.name,
        summary="out = a^2",
        source=source,
        claim=equals(lambda a: a * a),
    )


@memoized
def inverse(field: Field) -> Function:
    return trace(
        f"{field.name}_inv",
        steps.norm_inverse,
        {"a": field},
        unit=field.name,
        summary="out = 1 / a, or 0 for 0",
        source="the other conjugates over the norm",
        claim=_inverse_claim,
    )


def _inverse_claim(a: Value, out: Value) -> Claim:
    """a is zero just when the product of its conjugates is."""
    field = a.field
    powers = range(0, field.degree, field.degree // field.step)
    norm = reduce(mul, (a.frobenius(power) for power in powers))
    return Claim([select(norm.is_zero(), out, a * out - 1)])


@memoized
def frobenius(field: Field, power: int) -> Function:
    """a^(p^power), written over whichever floor makes its constants cheapest."""
    candidates = [
        trace(
            f"{field.name}_frobenius{power}",
            partial(steps.frobenius_over, power=power, subfield=subfield),
            {"a": field},
            unit=field.name,
            summary="out = a^p" if power == 1 else f"out = a^(p^{power})",
            claim=equals(lambda a: a.frobenius(power)),
        )
        for subfield in field.subfields[:-1]
    ]
    return min(candidates, key=lambda f: (count_products(f.nodes), len(f.nodes)))


def expansion(node: Value) -> Function | None:
    """The function that computes an abstract operation above Fp. None for any other node."""
    if not isinstance(node.type, Field) or node.type.base is None:
        return None
    match node.operation:
        case op.Multiply():
            return product(node.type, node.operands[1].field)
        case op.Square():
            return square(node.type)
        case op.Invert():
            return inverse(node.type)
        case op.Frobenius(power):
            return frobenius(node.type, power)
    return None


def count_products(nodes: Iterable[Value], inversion: int = INVERSION) -> int:
    """How many products in Fp these nodes come to, when all is expanded."""
    total = 0
    for node in nodes:
        if isinstance(node.operation, Call):
            total += node.operation.times * _count(node.operation.function, inversion)
        elif function := expansion(node):
            total += _count(function, inversion)
        elif isinstance(node.operation, op.Invert):
            total += inversion
        elif isinstance(node.operation, op.Multiply | op.Square):
            total += 1
    return total


@memoized
def _count(function: Function, inversion: int) -> int:
    return count_products(function.nodes, inversion)

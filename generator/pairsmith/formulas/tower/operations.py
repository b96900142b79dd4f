"""The functions that stand behind the products, squares, inverses and Frobenius maps of a trace.

Each is chosen by the shape of its step alone, so that each field has one set of them.
"""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from operator import mul

from pairsmith.algebra.field import Field
from pairsmith.formulas.tower import steps
from pairsmith.ir import value as op
from pairsmith.ir.cost import Cost
from pairsmith.ir.trace import Call, Claim, Function, Unit, equals, formula
from pairsmith.ir.value import Value, join, select
from pairsmith.memo import memoized

_ABSTRACT = op.Multiply, op.Square, op.Invert, op.Frobenius
_IN_FP = {op.Multiply: Cost(mul=1), op.Square: Cost(sqr=1), op.Invert: Cost(inv=1)}
_MONTGOMERY = 'Montgomery, "Five, Six, and Seven-Term Karatsuba-Like Formulae"'
_CHUNG_HASAN = 'Chung and Hasan, "Asymmetric Squaring Formulae"'


def product(field: Field, lower: Field | None = None) -> Function:
    """a * b, where b lies in `lower` if that is given."""
    return _product(field) if lower in (None, field) else _scaling(field, lower)


def _unit(field: Field) -> Unit:
    return Unit(field.name, f"{field.name}_")


@memoized
def _product(field: Field) -> Function:
    source = "Karatsuba" if field.step < 5 else _MONTGOMERY
    return _traced_product(field, source, steps.karatsuba_product)


def _traced_product(field: Field, source: str, body: Callable[[Value, Value], Value]) -> Function:
    return formula(
        _unit(field), "out = a * b", field, field, name="mul", source=source, claim=equals(mul)
    )(body)


@memoized
def schoolbook_product(field: Field) -> Function:
    """For arithmetic in which a product costs no more than a sum."""
    return _traced_product(field, "schoolbook", steps.schoolbook_product)


@memoized
def schoolbook_square(field: Field) -> Function:
    claim = equals(lambda a: a * a)
    return formula(_unit(field), "out = a^2", field, name="sqr", source="schoolbook", claim=claim)(
        lambda a: steps.schoolbook_product(a, a)
    )


@memoized
def _scaling(field: Field, lower: Field) -> Function:
    summary = f"out = a * b, for b in {lower.name.capitalize()}"

    @formula(_unit(field), summary, field, lower, name=f"mul_{lower.name}", claim=equals(mul))
    def scaled(a: Value, b: Value) -> Value:
        return join(field, [part * b for part in a.parts])

    return scaled


@memoized
def square(field: Field) -> Function:
    """a^2, by the method that suits the degree of the field's step."""
    body, source = steps.karatsuba_square, "Karatsuba"
    if field.step > 2:
        body = steps.chung_hasan_square if field.step == 3 else steps.long_square
        source = source if field.step == 4 else _CHUNG_HASAN
    # Over Fp2, three squares take as many products as two products do, and fewer additions.
    elif field.degree != 4 and steps.non_residue(field) is not None:
        body, source = steps.complex_square, "complex squaring"
    claim = equals(lambda a: a * a)
    return formula(_unit(field), "out = a^2", field, name="sqr", source=source, claim=claim)(body)


@memoized
def inverse(field: Field) -> Function:
    summary, source = "out = 1 / a, or 0 for 0", "the other conjugates over the norm"
    return formula(_unit(field), summary, field, name="inv", source=source, claim=_inverse_claim)(
        steps.norm_inverse
    )


def _inverse_claim(a: Value, out: Value) -> Claim:
    """a is zero just when the product of its conjugates is."""
    field = a.field
    powers = range(0, field.degree, field.degree // field.step)
    norm = reduce(mul, (a.frobenius(power) for power in powers))
    return Claim([select(norm.is_zero(), out, a * out - 1)])


@memoized
def frobenius(field: Field, power: int) -> Function:
    """a^(p^power), written over whichever subfield makes its constants cheapest."""
    summary = "out = a^p" if power == 1 else f"out = a^(p^{power})"
    claim = equals(lambda a: a.frobenius(power))
    traced = formula(_unit(field), summary, field, name=f"frobenius{power}", claim=claim)
    candidates = [
        traced(partial(steps.frobenius_over, power=power, subfield=subfield))
        for subfield in field.subfields[:-1]
    ]
    return min(candidates, key=lambda f: (cost(f).total(), len(f.nodes)))


def expansion(node: Value) -> Function | None:
    """The function that computes an abstract operation above Fp. None for any other node."""
    if not isinstance(node.operation, _ABSTRACT) or node.field.base is None:
        return None
    match node.operation:
        case op.Multiply():
            return product(node.field, node.operands[1].field)
        case op.Square():
            return square(node.field)
        case op.Invert():
            return inverse(node.field)
        case op.Frobenius(power):
            return frobenius(node.field, power)
    return None


def count(nodes: Iterable[Value]) -> Cost:
    """What these nodes come to in Fp, when all is expanded. Operands must come first.

    A repeated operation counts once, as lowering makes it once.
    """
    total = Cost()
    first: dict[tuple[object, ...], Value] = {}
    same: dict[Value, Value] = {}
    for node in nodes:
        operation = node.operation
        same[node] = first.setdefault((node.type, operation, *map(same.get, node.operands)), node)
        if same[node] is not node:
            continue
        if isinstance(operation, Call):
            total += operation.times * cost(operation.function)
        elif isinstance(operation, _ABSTRACT):
            function = expansion(node)
            total += cost(function) if function else _IN_FP[type(operation)]
    return total


@memoized
def cost(function: Function) -> Cost:
    """The one count behind every cost that pairsmith states or plans by."""
    return count(function.nodes)

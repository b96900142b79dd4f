"""What arithmetic costs in passes: a pass loads, adds or stores each limb of an element of Fp."""

from collections.abc import Sequence

from pairsmith.algebra.field import Element
from pairsmith.ir.kernel import Modulus, Product, Sum
from pairsmith.ir.routine import Primitive, Routine, cell_count
from pairsmith.ir.types import product_matrix
from pairsmith.lower.strategy import Strategy
from pairsmith.memo import memoized, memoized_in
from pairsmith.targets.common import stages

# A product by one word takes three passes, so no factor in a sum needs more.
_ROW = 3


@memoized_in(lambda factor: factor.field)
def _term_passes(factor: Element) -> int:
    """What it takes to add factor * x to a sum."""
    if factor.field.base is None:
        return min(abs(factor.signed[0]), _ROW)
    return sum(_term_passes(entry) for row in product_matrix(factor) for entry in row if entry)


@memoized_in(lambda factor: factor.field)
def terms_in_fp(factor: Element) -> int:
    """The most coefficients of x that one coefficient of factor * x depends on."""
    if factor.field.base is None:
        return 1
    return max(sum(terms_in_fp(entry) for entry in row if entry) for row in product_matrix(factor))


def sum_passes(factors: Sequence[Element], overhead: int) -> int:
    """A sum with these factors. `overhead` is what each coefficient costs besides its terms."""
    return overhead * factors[0].field.degree + sum(map(_term_passes, factors))


def reduction_passes(modulus: Modulus) -> int:
    """A Montgomery reduction: a row for each limb, then the high half, a correction and a store."""
    return _ROW * modulus.limbs + 7


@memoized
def instructions(routine: Routine, strategy: Strategy) -> int:
    """About how many instructions a call takes, if a pass takes one for each limb."""
    modulus, profile = strategy.modulus, strategy.profile
    steps = routine.kernel.steps if routine.kernel else ()
    passes = sum(
        _stage_passes(each, modulus.limbs)
        for step in steps
        for each in stages.expand(modulus, step)
    )
    total = profile.call_instructions
    for statement in routine.body:
        if isinstance(statement.callee, Routine):
            total += statement.times * instructions(statement.callee, strategy)
        elif statement.callee is Primitive.INVERT:
            passes += profile.inversion_price * 2 * reduction_passes(modulus)
        else:
            passes += 2 * cell_count(statement.outputs[0].type)
    return total + passes * modulus.limbs


def _stage_passes(stage: stages.Stage, limbs: int) -> int:
    """The first stage of a step also pays for the store."""
    product = _ROW * limbs + 4
    match stage:
        case Product():
            return product
        case stages.MultiplyAndReduce():
            return 2 * product
        case stages.Reduce():
            return product + 2 + bool(stage.offset)
        case stages.SubtractIfPossible():
            return _ROW
        case stages.SubtractEstimate():
            # Little more than a row, but every limb waits for the quotient.
            return 2 * _ROW
    passes = 1 + sum(min(abs(factor), _ROW) for factor, _ in stage.terms)
    match stage:
        case Sum():
            return (passes + bool(stage.constant)) * stage.out.words // limbs
        case stages.Accumulate():
            return passes + bool(stage.offset)
    return passes + 1 + _ROW

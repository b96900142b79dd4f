"""The tower of Fp^k: read from a curve file, or chosen by a frozen rule."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import gcd, prod

from flint import fmpz

from pairsmith.algebra.field import Element, Field, ReducibleError
from pairsmith.algebra.printing import polynomial_text
from pairsmith.spec import expression as tree
from pairsmith.spec.expression import Expression, evaluate, variables
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import Place

RULE = (
    "prime steps up to the twist's field and on to Fp^k; u^2 + 1 where it is irreducible, "
    "then the smallest constant from which each step takes a root of the last variable"
)
_VARIABLES = "uvwzsmn"


def derive_tower(p: int, k: int, twist_degree: int) -> Field:
    """The tower that `RULE` describes. A step is a binomial where one is irreducible."""
    steps = _primes(k // twist_degree) + _primes(twist_degree)[::-1]
    field = Field.prime(p)
    while steps:
        rest = prod(steps)
        if field.degree == 1 and steps[0] == 2 and p % 4 == 3:
            field = _extend(field, steps.pop(0), [1])
        elif _has_binomial(field, rest):
            constant = _non_residue(field, rest)
            while steps:
                field = _extend(field, steps.pop(0), [-constant])
                constant = field.generator
        elif _has_binomial(field, steps[0]):
            field = _extend(field, steps[0], [-_non_residue(field, steps.pop(0))])
        else:
            field = _extend(field, steps[0], _trinomial(field, steps.pop(0)))
    return field


def read_tower(p: int, k: int, steps: Sequence[Expression], place: Place) -> Field:
    """The tower whose steps are these polynomials, from the lowest up."""
    field = Field.prime(p)
    remedy = "Correct it, or remove `tower` to have one derived."
    for step in steps:
        text = tree.show(step)[:80]
        known = _generators(field)
        new = [name for name in variables(step) if name not in known]
        if len(new) != 1:
            raise place.error(
                f"the tower step {text} must bring exactly one new variable",
                "List the steps from the lowest up, as in [u^2 + 1, v^3 - (u + 1), w^2 - v].",
            )
        if any(
            isinstance(part, tree.Ratio) and new[0] in variables(part.divisor)
            for part in tree.parts(step)
        ):
            raise place.error(
                f"the tower step {text} divides by its own variable, {new[0]}",
                "Multiply it out, so that it is a polynomial in that variable.",
            )
        if tree.degree_bound(step, dict.fromkeys(known, 0) | {new[0]: 1}) * field.degree > k:
            raise place.error(f"at the step {text}, the tower's degree passes k = {k}", remedy)
        try:
            *lower, leading = _coefficients(step, field, new[0])
            field = field.extend(new[0], [c / leading for c in lower])
        except ZeroDivisionError:
            raise place.error("a denominator is 0 modulo p") from None
        except ReducibleError:
            fault = f"is reducible over {field.name.title()}" if lower[1:] else "has degree below 2"
            raise place.error(f"the tower step {text} {fault}", remedy) from None
    if field.degree != k:
        raise place.error(f"the tower's degree is {field.degree}, not k = {k}", remedy)
    return field


def read_element(field: Field, entries: Sequence[Expression], place: Place) -> Element:
    """A polynomial in the tower's variables, or the list of coefficients over Fp."""
    if len(entries) not in (1, field.degree):
        raise place.error(f"an element of {field.name.title()} has {field.degree} coefficients")
    domain = field if len(entries) == 1 else field.subfields[0]
    try:
        values = [evaluate(entry, _generators(domain), domain) for entry in entries]
    except KeyError as name:
        raise place.error(f"{name} is not a variable of {domain.name.title()}") from None
    except ZeroDivisionError:
        raise place.error("a denominator is 0 modulo p") from None
    return field(values[0] if len(entries) == 1 else [int(value) for value in values])


def read_coordinates(field: Field, point: Entry) -> tuple[Element, Element]:
    x, y = (read_element(field, point[key], point.at(key)) for key in "xy")
    return x, y


def tower_steps(field: Field) -> list[str]:
    """The steps as a curve file has them."""
    return [polynomial_text([*step.modulus, 1], step.variable) for step in field.subfields[1:]]


def _generators(field: Field) -> dict[str, Element]:
    return {subfield.variable: field(subfield.generator) for subfield in field.subfields[1:]}


def _primes(number: int) -> list[int]:
    return sorted(int(prime) for prime, times in fmpz(number).factor() for _ in range(times))


def _extend(field: Field, degree: int, lowest: Sequence[Element | int]) -> Field:
    modulus = [*lowest, *[0] * (degree - len(lowest))]
    return field.extend(_VARIABLES[len(field.subfields) - 1], modulus)


def _has_binomial(field: Field, degree: int) -> bool:
    units = field.order - 1
    return units % gcd(degree, 4) == 0 and all(units % prime == 0 for prime in _primes(degree))


def _non_residue(field: Field, degree: int) -> Element:
    """The first small c for which X^degree - c is irreducible."""
    constants = (c for size in count(1) for c in _constants(field, size))
    return next(c for c in constants if field.is_irreducible([-c, *[0] * (degree - 1)]))


def _trinomial(field: Field, degree: int) -> list[Element | int]:
    """The lower coefficients of the first irreducible X^degree + c X^i + d. i > 1 needs tiny p."""
    domain = field.subfields[0] if gcd(degree, field.degree) == 1 else field
    for size in count(2):
        middle = size // (2 * field.p) % (degree - 1)
        for factor in range(1, size):
            for constant in _constants(domain, size - factor):
                for c in (-factor, factor):
                    lowest: list[Element | int] = [constant, *[0] * middle, c]
                    if domain.is_irreducible([*lowest, *[0] * (degree - len(lowest))]):
                        return lowest
    raise AssertionError


def _constants(field: Field, size: int) -> Iterator[Element]:
    """Elements whose products cost about `size` additions."""
    if field.base is None:
        yield from (field(-size), field(size))
        return
    for factor in range(1, (size + 2) // 3 + 1):
        offset = size - 1 - 3 * (factor - 1)
        for signed in dict.fromkeys((offset, -offset)):
            yield field.generator * factor + signed
            yield -(field.generator * factor + signed)


def _coefficients(step: Expression, field: Field, variable: str) -> tuple[Element, ...]:
    """Of the step as a polynomial in its new variable, from degree 0 up."""
    values = {name: field.polynomial([value]) for name, value in _generators(field).items()}
    values[variable] = field.polynomial([0, 1])
    polynomial = evaluate(step, values, lambda n: field.polynomial([n]))
    return field.coefficients(polynomial) or (field.zero,)

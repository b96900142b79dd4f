"""The formulas that compete for the hard part. Each gives some multiple of Phi_k(p) / r.

They are written as a curve file would have them, with p standing for zeta.
"""

from collections.abc import Iterator, Sequence
from math import gcd, lcm
from typing import Any

from flint import fmpq_poly, fmpz

from pairsmith.algebra.cyclotomic import ZETA, cyclotomic, cyclotomic_value, totient
from pairsmith.curve.family import Family
from pairsmith.curve.hard_part import Polynomial, Splitting, divide, over_zeta, splitting
from pairsmith.spec.expression import (
    Expression,
    Formula,
    Literal,
    Name,
    Negate,
    Power,
    Product,
    Ratio,
    Sum,
)

_X, _P, _ZERO, _ONE = Name("x"), Name("p"), Literal(0), Literal(1)

# Brackets nest no deeper than this: a longer Horner scheme names its partial sums.
_DEEPEST = 48

Candidate = tuple[str, Formula]
Definitions = list[tuple[str, Expression]]


def _add(*terms: Expression) -> Expression:
    flat = [t for term in terms for t in (term.terms if isinstance(term, Sum) else (term,))]
    kept = tuple(term for term in flat if term != _ZERO)
    return Sum(kept) if len(kept) > 1 else (*kept, _ZERO)[0]


def _times(*factors: Expression) -> Expression:
    if _ZERO in factors:
        return _ZERO
    negative = sum(isinstance(factor, Negate) for factor in factors) % 2
    plain = [factor.operand if isinstance(factor, Negate) else factor for factor in factors]
    flat = [
        f
        for factor in plain
        for f in (factor.factors if isinstance(factor, Product) else (factor,))
    ]
    kept = tuple(factor for factor in flat if factor != _ONE)
    product = Product(kept) if len(kept) > 1 else (*kept, _ONE)[0]
    return Negate(product) if negative else product


def _power(base: Expression, exponent: int) -> Expression:
    return Power(base, exponent) if exponent > 1 else (_ONE, base)[exponent]


def _rational(value: Any) -> Expression:
    size: Expression = Literal(abs(int(value.numerator)))
    if value.denominator != 1:
        size = Ratio(size, Literal(int(value.denominator)))
    return Negate(size) if value < 0 else size


def _spread(factor: Expression, element: Any, k: int) -> Expression:
    """factor * element, term by term. A root of unity stays one term, whatever its degree."""
    for i in range(totient(k), k if element.length() > 1 else 0):
        turned = element * ZETA ** (k - i) % cyclotomic(k)
        if turned.degree() == 0:
            return _times(_rational(turned[0]), factor, _power(_P, i))
    terms = enumerate(element.coeffs())
    return _add(*(_times(_rational(c), factor, _power(_P, i)) for i, c in terms))


def _expanded(polynomial: Polynomial, k: int, step: int = 1) -> Expression:
    terms = reversed(list(enumerate(polynomial)))
    return _add(*(_spread(_power(_X, step * j), c, k) for j, c in terms))


def _horner(polynomial: Polynomial, k: int, definitions: Definitions) -> Expression:
    total: Expression = _ZERO
    for depth, coefficient in enumerate(reversed(polynomial)):
        if depth and depth % _DEEPEST == 0:
            definitions.append((f"h{len(definitions)}", total))
            total = Name(definitions[-1][0])
        total = _add(_times(total, _X), _spread(_ONE, coefficient, k))
    return total


def _recurrence(
    dividend: Any, monic: Polynomial, k: int, definitions: Definitions, step: int = 1
) -> Expression:
    """The quotient of two polynomials in x^step, by Clenshaw's recurrence.

    The partial sums a_i of the dividend take all the powers of the seed, and the quotients b_i of
    those sums follow from each other through the divisor's own small coefficients.
    """
    lower = [-c for c in reversed(monic[:-1])]
    count = dividend.degree() - len(lower) + 1
    partial: Expression = _ZERO
    quotients: list[Expression] = []

    def define(letter: str, value: Expression) -> Expression:
        if len(quotients) == count - 1 or isinstance(value, Literal | Name):
            return value
        definitions.append((f"{letter}{len(quotients)}", value))
        return Name(definitions[-1][0])

    for coefficient in dividend.coeffs()[::-1][:count]:
        partial = define("a", _add(_times(partial, _power(_X, step)), _rational(coefficient)))
        earlier = (_spread(b, c, k) for b, c in zip(reversed(quotients), lower, strict=False))
        quotients.append(define("b", _add(partial, *earlier)))
    return quotients[-1]


def _conjugate_factors(
    r: Any, alpha: Polynomial, k: int, definitions: Definitions
) -> list[Expression]:
    """r / alpha as a product, for a binomial alpha = x^n - theta.

    While r is a polynomial in x^(l n), a factor (x^(l n) - theta^l) / (x^n - theta) splits off.
    """
    step, theta = len(alpha) - 1, -alpha[0]
    stride = gcd(*(i for i, c in enumerate(r.coeffs()) if c))
    factors = []
    for prime in (int(q) for q, times in fmpz(stride // step).factor() for _ in range(times)):
        powers = [theta**i % cyclotomic(k) for i in range(prime + 1)]
        factors.append(_expanded(tuple(powers[-2::-1]), k, step))
        step, theta = step * prime, powers[-1]
    outer = fmpq_poly(r.coeffs()[::step])
    return [*factors, _recurrence(outer, (-theta, fmpq_poly([1])), k, definitions, step)]


def _is_binomial_factor(alpha: Polynomial, r: Any) -> bool:
    step = len(alpha) - 1
    return not any(alpha[1:-1]) and all(i % step == 0 for i, c in enumerate(r.coeffs()) if c)


def _decomposition(family: Family, split: Splitting) -> Formula:
    """With p = c r + T for T = t - 1, the quotient is c * (r / alpha) + (T - zeta) / alpha."""
    k, definitions = family.k, Definitions()
    r = fmpq_poly(family.r.numer() // family.r.numer().content())
    cofactor, trace = divmod(family.p * split.scale, r)
    content, irreducibles = cofactor.factor()
    factors = [_power(_horner(over_zeta(f), k, definitions), times) for f, times in irreducibles]
    factors += _conjugate_factors(r, split.alpha, k, definitions)
    rest = _expanded(divide(over_zeta(trace), split.alpha, k), k)
    return Formula(_add(_times(_rational(content), *factors), rest), tuple(definitions))


def _base_p(family: Family) -> Polynomial:
    """The digits of Phi_k(p) / r in base p, as polynomials, gathered by powers of x."""
    rest, digits = cyclotomic(family.k)(family.p) // family.r, []
    while rest:
        rest, digit = divmod(rest, family.p)
        digits.append(digit)
    scale = lcm(*(int(digit.denom()) for digit in digits))
    return tuple(fmpq_poly([scale * d[j] for d in digits]) for j in range(family.p.degree()))


def _both_ways(name: str, polynomial: Polynomial, k: int) -> Iterator[Candidate]:
    definitions = Definitions()
    nested = _horner(polynomial, k, definitions)
    yield f"{name}, by Horner's rule", Formula(nested, tuple(definitions))
    yield f"{name}, by a vector addition chain", Formula(_expanded(polynomial, k))


def family_formulas(family: Family) -> Iterator[Candidate]:
    k = family.k
    if split := splitting(family):
        if _is_binomial_factor(split.alpha, family.r):
            yield "the cyclotomic decomposition", _decomposition(family, split)
        if all(c.denom() == 1 for c in split.alpha):
            definitions = Definitions()
            last = _recurrence(family.p * split.scale, split.alpha, k, definitions)
            yield "the shortest multiple, by a recurrence", Formula(last, tuple(definitions))
        scaled = tuple(c * split.scale for c in split.quotient)
        yield from _both_ways("the shortest multiple", scaled, k)
    yield from _both_ways("the expansion in base p", _base_p(family), k)


def trace_formula(k: int, p: int, r: int, t: int) -> Formula:
    """The hard part of any curve, with x = t - 1 (Hayashida, Hayasaka and Teruya)."""
    definitions = Definitions()
    factors = _conjugate_factors(cyclotomic(k), (-ZETA, fmpq_poly([1])), k, definitions)
    product = _times(Literal((p + 1 - t) // r), *factors)
    return Formula(_add(product, Literal(cyclotomic_value(k, t - 1) // r)), tuple(definitions))


def digit_formula(digits: Sequence[int], k: int) -> Formula:
    return Formula(_spread(_ONE, fmpq_poly(list(digits)), k))

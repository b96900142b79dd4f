"""The formulas that compete for the hard part. Each gives some multiple of Phi_k(p) / r.

Each is derived over the cyclotomic field, and p then takes the place of its root of unity zeta.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from itertools import product, zip_longest
from math import gcd, isqrt, lcm, prod
from operator import mul
from typing import Any

from flint import fmpq_poly, fmpz

from pairsmith.algebra.cyclotomic import ZETA, cyclotomic, cyclotomic_value, totient
from pairsmith.algebra.digits import balanced_digits
from pairsmith.curve.family import Family
from pairsmith.curve.hard_part import Polynomial, Splitting, divide, over_zeta, splitting
from pairsmith.curve.model import Curve
from pairsmith.plan.exponent.expression import Exponent, Symbols

# Those that families have, and that a published multiple may keep.
_DENOMINATORS = (1, 2, 3, 4)
# A shorter root of unity modulo r is no base for digits.
_LEAST_ROOT = 64
# The square root of -D is a polynomial in that root only for a few small D.
_MOST_D = 64


def family_formulas(curve: Curve, family: Family) -> Iterator[tuple[str, Exponent]]:
    """The formulas in the seed, each with the name of its method."""
    forms = _Forms(Symbols.of(curve.p, curve.seed or 0), family.k)
    polynomials = {}
    if split := splitting(family):
        if _is_binomial_factor(split.alpha, family.r):
            yield "the cyclotomic decomposition", forms.decomposition(family, split)
        if all(c.denom() == 1 for c in split.alpha):
            quotient = forms.recurrence(family.p * split.scale, split.alpha)
            yield "the shortest multiple, by a recurrence", quotient
        polynomials["the shortest multiple"] = tuple(c * split.scale for c in split.quotient)
    polynomials["the expansion in base p"] = _base_p(family)
    for name, polynomial in polynomials.items():
        yield from ((f"{name}, {way}", form(polynomial)) for way, form in forms.arrangements)


def seed_digit_formulas(curve: Curve, seed: int) -> Iterator[tuple[str, Exponent]]:
    """The curve's own multiple, if its digits in base p are short polynomials in the seed.

    Published formulas are of this kind. For BN curves, one is that of Fuentes-Castaneda, Knapp and
    Rodriguez-Henriquez, "Faster hashing to G2".
    """
    order = cyclotomic_value(curve.k, curve.p)
    forms = _Forms(Symbols.of(curve.p, seed), curve.k)
    for denominator in _DENOMINATORS:
        exponent = denominator * curve.pairing_power * (order // curve.r) % order
        exponent -= order * (2 * exponent > order)
        rows = [balanced_digits(digit, seed) for digit in balanced_digits(exponent, curve.p)]
        if max(abs(c) for row in rows for c in row) ** 2 <= abs(seed):
            digits = tuple(fmpq_poly(list(column)) for column in zip_longest(*rows, fillvalue=0))
            for name, form in (*forms.arrangements, ("by powers of p", forms.by_powers_of_p)):
                method = f"the power's digits in p and x, {name}"
                yield method, forms.over(digits, denominator, seed, form)
            return


def trace_formula(curve: Curve) -> Exponent:
    """The hard part of any curve, with x = t - 1 (Hayashida, Hayasaka and Teruya)."""
    k, p, r, t = curve.k, curve.p, curve.r, curve.t
    forms = _Forms(Symbols.of(p, t - 1), k)
    cofactor = forms.symbols.number((p + 1 - t) // r)
    return forms.by_cyclotomic_quotient(cofactor) + cyclotomic_value(k, t - 1) // r


def cocks_pinch_formula(curve: Curve) -> tuple[Exponent, int] | None:
    """The hard part of Guillevic, Masson and Thome, and the value of its x, if the curve has one.

    In "Cocks-Pinch curves of embedding degrees five to eight and optimal ate pairing computation",
    T = p mod r is short, and t and y in 4p = t^2 + D y^2 are polynomials in T plus small multiples
    of r. The hard part is Phi_k(T) / r + c * (Phi_k(p) - Phi_k(T)) / (p - T) with c = (p - T) / r,
    and c is a polynomial in T and in y's multiple of r, h.
    """
    k, p, r, D = curve.k, curve.p, curve.r, curve.D
    T = (p + r // 2) % r - r // 2
    if not D or D > _MOST_D or abs(T) < _LEAST_ROOT:
        return None
    c, scaled_y = (p - T) // r, isqrt(D * (4 * p - curve.t**2))
    h = (scaled_y + r // 2) // r
    linear = 2 * (scaled_y - h * r)
    # 4 D c = r h^2 + linear * h + the rest.
    digits = [balanced_digits(n, T) for n in (4 * D * c - (r * h + linear) * h, linear, r)]
    if max((abs(digit) for row in digits for digit in row), default=0) ** 2 > abs(T):
        return None
    # With T = m x + T mod m and h = n w + h mod n, the division by 4 D can be made term by term.
    divisors = [d for d in range(1, 4 * D + 1) if 4 * D % d == 0]
    for m, n in sorted(product(divisors, divisors), key=prod):
        rest, one, two = (fmpq_poly(row)(fmpq_poly([T % m, m])) / (4 * D) for row in digits)
        by_w = two * n * n, (2 * (h % n) * two + one) * n, (two * (h % n) + one) * (h % n) + rest
        if all(polynomial.denom() == 1 for polynomial in by_w):
            break
    symbols = Symbols.of(p, T // m)
    cofactor = symbols.number(0)
    for polynomial in by_w:
        cofactor = cofactor.sealed() * (h // n) + _Forms(symbols, k).expanded(over_zeta(polynomial))
    in_root = _Forms(replace(symbols, x=symbols.x * m + T % m), k)
    return in_root.by_cyclotomic_quotient(cofactor) + cyclotomic_value(k, T) // r, T // m


def digit_formula(curve: Curve, digits: list[int]) -> Exponent:
    """The sum of digits[i] * p^i."""
    return _Forms(Symbols.of(curve.p, 0), curve.k).expanded((fmpq_poly(digits),))


@dataclass(frozen=True)
class _Forms:
    """Ways to write a polynomial in x over the k-th cyclotomic field as an exponent."""

    symbols: Symbols
    k: int

    @property
    def arrangements(self) -> list[tuple[str, Callable[[Polynomial], Exponent]]]:
        return [
            ("by Horner's rule", self.horner),
            ("by a vector addition chain", self.expanded),
        ]

    def spread(self, factor: Exponent, element: Any) -> Exponent:
        """factor * element, term by term. A root of unity stays one term, whatever its degree."""
        k, terms = self.k, list(enumerate(element.coeffs()))
        for i in range(totient(k), k if element.length() > 1 else 0):
            rotated = element * ZETA ** (k - i) % cyclotomic(k)
            if rotated.degree() == 0:
                terms = [(i, rotated[0])]
                break
        return self.symbols.sum(factor * self.symbols.p**i * _fraction(c) for i, c in terms if c)

    def expanded(self, polynomial: Polynomial, step: int = 1) -> Exponent:
        """A polynomial in x^step, as a sum of monomials."""
        terms = reversed(list(enumerate(polynomial)))
        return self.symbols.sum(self.spread(self.symbols.x ** (step * j), c) for j, c in terms)

    def horner(self, polynomial: Polynomial) -> Exponent:
        total = self.symbols.number(0)
        for coefficient in reversed(polynomial):
            total = total * self.symbols.x + self.expanded((coefficient,))
        return total

    def by_powers_of_p(self, polynomial: Polynomial) -> Exponent:
        x, p = self.symbols.x, self.symbols.p
        return self.symbols.sum(
            self.symbols.sum(x**j * _fraction(c[i]) for j, c in enumerate(polynomial) if c[i])
            * p**i
            for i in range(max(c.length() for c in polynomial))
        )

    def over(
        self, polynomial: Polynomial, n: int, seed: int, form: Callable[[Polynomial], Exponent]
    ) -> Exponent:
        """polynomial / n, an integer at the seed. Only x - (seed mod n) is divided."""
        if n == 1:
            return form(polynomial)
        rest = seed % n
        quotient = divide(polynomial, (fmpq_poly([-rest]), fmpq_poly([1])), self.k)
        remainder = sum(c * rest**j for j, c in enumerate(polynomial)) / n
        factor = (self.symbols.x + -rest) * Fraction(1, n)
        return factor * form(quotient) + self.expanded((remainder,))

    def recurrence(self, dividend: Any, monic: Polynomial, step: int = 1) -> Exponent:
        """The quotient of two polynomials in x^step, by Clenshaw's recurrence.

        The partial sums of the dividend take all the powers of the seed, and the quotients of
        those sums follow from each other through the divisor's own small coefficients.
        """
        lower = [-c for c in reversed(monic[:-1])]
        count = dividend.degree() - len(lower) + 1
        partial = self.symbols.number(0)
        quotients: list[Exponent] = []
        for i, coefficient in enumerate(dividend.coeffs()[::-1][:count], start=1):
            partial = partial * self.symbols.x**step + _fraction(coefficient)
            earlier = self.symbols.sum(map(self.spread, reversed(quotients), lower))
            # A partial sum that the next one reads is shared with it.
            quotients.append((partial.sealed() if i < count else partial) + earlier)
        return quotients[-1]

    def conjugate_product(self, r: Any, alpha: Polynomial) -> Exponent:
        """r / alpha as a product, for a binomial alpha = x^n - theta.

        While r is a polynomial in x^(l n), a factor (x^(l n) - theta^l) / (x^n - theta) splits off.
        """
        step, theta = len(alpha) - 1, -alpha[0]
        stride = gcd(*(i for i, c in enumerate(r.coeffs()) if c))
        factors = []
        for prime in (int(q) for q, times in fmpz(stride // step).factor() for _ in range(times)):
            powers = [theta**i % cyclotomic(self.k) for i in range(prime + 1)]
            factors.append(self.expanded(tuple(powers[-2::-1]), step))
            step, theta = step * prime, powers[-1]
        outer = fmpq_poly(r.coeffs()[::step])
        return reduce(mul, [*factors, self.recurrence(outer, (-theta, fmpq_poly([1])), step)])

    def by_cyclotomic_quotient(self, factor: Exponent) -> Exponent:
        """factor * (Phi_k(p) - Phi_k(x)) / (p - x)."""
        return self.conjugate_product(cyclotomic(self.k), (-ZETA, fmpq_poly([1]))) * factor

    def decomposition(self, family: Family, split: Splitting) -> Exponent:
        """With p = c r + T for T = t - 1, the quotient is c * (r / alpha) + (T - zeta) / alpha."""
        r = fmpq_poly(family.r.numer() // family.r.numer().content())
        cofactor, trace = divmod(family.p * split.scale, r)
        content, irreducibles = cofactor.factor()
        factors = [self.horner(over_zeta(f)) ** times for f, times in irreducibles]
        if content != 1:
            factors.append(self.symbols.number(_fraction(content)))
        rest = self.expanded(divide(over_zeta(trace), split.alpha, self.k))
        return reduce(mul, [*factors, self.conjugate_product(r, split.alpha)]) + rest


def _fraction(value: Any) -> Fraction:
    return Fraction(int(value.numerator), int(value.denominator))


def _is_binomial_factor(alpha: Polynomial, r: Any) -> bool:
    """Whether alpha is x^n - theta, and r a polynomial in x^n."""
    step = len(alpha) - 1
    return not any(alpha[1:-1]) and all(i % step == 0 for i, c in enumerate(r.coeffs()) if c)


def _base_p(family: Family) -> Polynomial:
    """The digits of Phi_k(p) / r in base p, as polynomials, gathered by powers of x."""
    rest, digits = cyclotomic(family.k)(family.p) // family.r, []
    while rest:
        rest, digit = divmod(rest, family.p)
        digits.append(digit)
    scale = lcm(*(int(digit.denom()) for digit in digits))
    return tuple(fmpq_poly([scale * d[j] for d in digits]) for j in range(family.p.degree()))

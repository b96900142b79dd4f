"""The curve y^2 = x^3 - x + b over F(3^n), from its entry in a curve file."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import gcd

from flint import fmpq_poly, fmpz
from flint.utils.flint_exceptions import DomainError

from pairsmith.algebra.cyclotomic import value_at
from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element, Field, ReducibleError
from pairsmith.algebra.printing import polynomial_text
from pairsmith.curve.hashing.expander import SHA256
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Description
from pairsmith.spec.expression import evaluate, variables
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import Problems

WARNING = "broken, for study only"
_KEYS = ("trinomial", "b", "derivation", "aliases", "source", "note")
# b as a numerator and a denominator.
_SIGNS = {(1, 1): 1, (-1, 1): -1, (2, 1): -1}
# The primes of a cofactor lie below this.
_SMALL_PRIMES = 1 << 16


@dataclass(frozen=True, eq=False)
class TernaryCurve:
    """G1 and G2 are one group, of prime order r."""

    description: Description
    # F(3^n) = F3[t] / (t^n + c t^m + d).
    field: Field
    # 1 or -1.
    b: int
    r: int
    cofactor: int

    p, k = 3, 6
    # Logarithms in fields of small characteristic take quasi-polynomial time.
    security_bits = 0
    expander = SHA256

    @property
    def name(self) -> str:
        return self.description.name

    @property
    def n(self) -> int:
        return self.field.degree

    @property
    def q(self) -> int:
        return self.field.order

    @property
    def trace(self) -> int:
        return self.q + 1 - self.cofactor * self.r

    @property
    def trinomial(self) -> str:
        return polynomial_text([*map(int, self.field.modulus), 1], "t")

    @property
    def tower(self) -> list[str]:
        return [self.trinomial, polynomial_text([-self.b, -1, 0, 1], "rho"), "sigma^2 + 1"]

    @cached_property
    def equation(self) -> EllipticCurve:
        return EllipticCurve(self.field, -1, self.b)

    @cached_property
    def generator(self) -> Point:
        """The cofactor times the first point, by x and then y, that it does not annihilate.

        This rule is part of a curve's identity, and never changes.
        """
        points = filter(None, (self.equation.lift_x(self.element(x)) for x in count()))
        lesser = (min(point, -point, key=lambda each: number(each.y)) for point in points)
        return next(g for point in lesser if not (g := self.cofactor * point).is_identity)

    @property
    def suite(self) -> str:
        """The name of its hash to the curve."""
        digest = hashlib.sha256(f"{self.trinomial} {self.b}".encode()).hexdigest()[:8].upper()
        return f"T{self.n}X{digest}_XMD:SHA-256_SSWU_RO_"

    def element(self, value: int) -> Element:
        """The one whose coefficients are the low digits of `value` in base 3."""
        return self.field([value // 3**i % 3 for i in range(self.n)])


def number(element: Element) -> int:
    """The integer whose digits in base 3 are the coefficients."""
    return value_at(element.coeffs, 3)


def derive_ternary(description: Description) -> TernaryCurve:
    """Raises InputError unless the entry describes such a curve."""
    entry, problems = description.curve, Problems()
    for key in (key for key in entry if key not in _KEYS):
        problems.add(entry.at(key).error(f"a curve with a trinomial takes no {key}", "Remove it."))
    if not (b := _SIGNS.get(entry["b"], 0)):
        problems.add(entry.at("b").error("b must be 1 or -1, in y^2 = x^3 - x + b"))
    problems.check()
    field = _field(entry)

    # Over F3 the trace of Frobenius is -3b, and the traces of its powers follow by recurrence.
    before, trace = 2, -3 * b
    for _ in range(field.degree - 1):
        before, trace = trace, -3 * b * trace - 3 * before
    r = order = field.order + 1 - trace
    for prime in range(7, _SMALL_PRIMES, 6):
        while r % prime == 0 and r > prime:
            r //= prime
    if not fmpz(r).is_probable_prime() or order // r % r == 0:
        raise entry.place.error(
            f"this curve's number of points is no prime times factors below {_SMALL_PRIMES}",
            "Try the other sign of b, or another degree.",
        )
    return TernaryCurve(description, field, b, r, order // r)


def _field(entry: Entry) -> Field:
    place, expression = entry.at("trinomial"), entry["trinomial"]
    coefficients: list[int] = []
    if len(names := list(variables(expression))) == 1:
        # A division by the variable leaves no polynomial.
        with suppress(ArithmeticError, DomainError):
            polynomial = fmpq_poly(evaluate(expression, {names[0]: fmpq_poly([0, 1])}))
            coefficients = [int(c.p) % 3 for c in polynomial.coeffs() if polynomial.denom() == 1]
    if sum(map(bool, coefficients)) != 3 or not coefficients[0] or coefficients[-1] != 1:
        raise place.error("this must have three terms modulo 3, as t^97 + t^12 + 2 has")
    n = len(coefficients) - 1
    if gcd(n, 6) != 1 or n > limits.TERNARY_DEGREE:
        raise place.error(f"the degree must be prime to 6, and at most {limits.TERNARY_DEGREE}")
    try:
        return Field.prime(3).extend("t", coefficients[:-1])
    except ReducibleError:
        raise place.error("this trinomial is reducible modulo 3") from None

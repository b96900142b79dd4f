"""Finite fields as towers of extensions, and their elements.

Callers see the tower basis, in which the lowest step varies fastest: 1, u, v, u v, ... Underneath,
each field of a tower is one flint field Fp[theta], so a product costs one flint call however tall
the tower is. An element is converted between the two bases only when the other is needed.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from flint import fmpz, fmpz_mod_poly_ctx, fq_default_ctx, fq_default_poly_ctx

from pairsmith.algebra.basis import PowerBasis, power_basis
from pairsmith.algebra.printing import monomial, signed_sum
from pairsmith.errors import NoInverseError, OperandError
from pairsmith.memo import memoized


class ReducibleError(ValueError):
    """A step's polynomial factors over its base field, so the step gives no field."""


def integer(value: Any) -> int:
    """Unlike `int`, this refuses a float or a text."""
    try:
        return operator.index(value)
    except TypeError:
        raise OperandError(f"an integer is needed, not a {type(value).__name__}") from None


class Field:
    """A field of a tower: Fp, or an extension of degree `step` of the field `base`.

    `variable` is a root of the monic polynomial whose lower coefficients are `modulus`. So
    `Field.prime(7).extend("u", [1, 0])` is F49, with u^2 + 1 = 0.

    Make one with `prime` and `extend`, which return the same object for the same structure.
    """

    def __init__(
        self, p: int, base: Field | None, variable: str, modulus: tuple[Element, ...]
    ) -> None:
        self.p = p
        self.base = base
        self.variable = variable
        self.modulus = modulus
        self.step = len(modulus) or 1
        self.degree: int = base.degree * self.step if base else 1
        self.subfields: tuple[Field, ...] = (*base.subfields, self) if base else (self,)
        self.name = f"fp{self.degree}" if base else "fp"
        # Two towers over one prime may have fields of one degree, which must hash differently.
        self._shape: int = hash((modulus, *map(ord, variable)))

    @staticmethod
    def prime(p: int) -> Field:
        """Fp. The caller vouches that p is an odd prime."""
        return _PRIME_FIELDS.setdefault(int(p), Field(int(p), None, "", ()))

    def extend(self, variable: str, modulus: Sequence[Element | int]) -> Field:
        """Adjoin a root of the monic polynomial with these lower coefficients."""
        return _extension(self, variable, tuple(self(c) for c in modulus))

    def is_irreducible(self, modulus: Sequence[Element | int]) -> bool:
        """Is the monic polynomial with these lower coefficients irreducible over this field?"""
        coefficients = [self(c) for c in modulus]
        degree = len(coefficients)
        if any(coefficients[1:]):
            return bool(self.polynomial([*coefficients, 1]).is_irreducible())
        if degree % 4 == 0 and self.order % 4 == 3:
            return False
        constant = -coefficients[0]
        return not any(constant.is_power(int(prime)) for prime, _ in fmpz(degree).factor())

    @cached_property
    def order(self) -> int:
        return int(self.p**self.degree)

    @cached_property
    def zero(self) -> Element:
        return self(0)

    @cached_property
    def one(self) -> Element:
        return self(1)

    @cached_property
    def generator(self) -> Element:
        """The step's variable. In Fp it is 1."""
        return self([0] * self.base.degree + [1]) if self.base else self.one

    def __call__(self, value: Element | int | Sequence[int]) -> Element:
        """An integer, flat coefficients (missing ones are zero) or an element of a subfield."""
        if isinstance(value, Element):
            if value.field is self:
                return value
            if value.field not in self.subfields:
                raise OperandError(f"{value.field} is not a subfield of {self}")
            value = value.coeffs
        listed = value if isinstance(value, list | tuple) else [value]
        coeffs = [integer(c) % self.p for c in listed]
        if len(coeffs) > self.degree:
            raise OperandError(f"{len(coeffs)} coefficients are too many for {self.name}")
        return Element(self, (*coeffs, *[0] * (self.degree - len(coeffs))), None)

    def wrap(self, native: Any) -> Element:
        """The element whose `native` this is."""
        return Element(self, None, native)

    def polynomial(self, coefficients: Sequence[Element | int]) -> Any:
        """A flint polynomial over this field, from its coefficients of degree 0 up."""
        return self._polynomials([self(c).native for c in coefficients])

    def coefficients(self, polynomial: Any) -> tuple[Element, ...]:
        """The inverse of `polynomial`. The last coefficient is not zero."""
        return tuple(map(self.wrap, polynomial.coeffs()))

    def from_parts(self, parts: Sequence[Element | int]) -> Element:
        """The sum of parts[i] * variable^i, for parts in the base field."""
        below = self.base or self
        return self([c for part in parts for c in below(part).coeffs])

    def random(self, rng: Random) -> Element:
        return self([rng.randrange(self.p) for _ in range(self.degree)])

    def __repr__(self) -> str:
        return f"Field({self.name}, p={self.p:#x})"

    def __reduce__(self) -> tuple[Any, ...]:
        if self.base is None:
            return Field.prime, (self.p,)
        return _extension, (self.base, self.variable, self.modulus)

    @cached_property
    def _basis(self) -> PowerBasis:
        """Powers of variable + shift, for the first shift that makes it generate the field."""
        base = self.base
        if base is None:
            return PowerBasis(1, [[(0, 1)]], [[(0, 1)]], [0, 1])
        primitive = Element(base, None, base._context.gen()) if base.base else base.one
        for multiple in range(self.p):
            shift = primitive * multiple
            power = [base.one] + [base.zero] * (self.step - 1)
            rows = []
            for _ in range(self.degree + 1):
                rows.append([c for part in power for c in part.coeffs])
                raised = [base.zero, *power[:-1]]
                power = [
                    up + shift * same - power[-1] * low
                    for up, same, low in zip(raised, power, self.modulus, strict=True)
                ]
            if basis := power_basis(self.p, rows):
                return basis
        raise ArithmeticError(f"found no primitive element of {self}")

    @cached_property
    def _context(self) -> Any:
        """The flint field. Its subfields share the ring Fp[x], which is slow to set up."""
        base = self.base
        ring: Any = base._context.modulus().context() if base else fmpz_mod_poly_ctx(self.p)
        make: Any = fq_default_ctx
        modulus = ring(self._basis.minimal_polynomial)
        return make(modulus=modulus, fq_type="FQ", check_prime=False, check_modulus=False)

    @cached_property
    def _polynomials(self) -> Any:
        return fq_default_poly_ctx(self._context)


# An extension is stored in its base field, so a tower lives as long as any part is in use.
_PRIME_FIELDS: WeakValueDictionary[int, Field] = WeakValueDictionary()


@memoized
def _extension(base: Field, variable: str, modulus: tuple[Element, ...]) -> Field:
    if len(modulus) < 2 or not base.is_irreducible(modulus):
        raise ReducibleError(f"the polynomial in {variable} gives no extension of {base.name}")
    return Field(base.p, base, variable, modulus)


@memoized
def _basis_image(field: Field, power: int, index: int) -> Element:
    """Element `index` of the tower basis, to the power p^power."""
    base = field.base
    if base is None or index < base.degree:
        return field(base([0] * index + [1]).frobenius(power)) if base else field.one
    if index > base.degree:
        variable = _basis_image(field, power, base.degree)
        return _basis_image(field, power, index - base.degree) * variable
    if power == 1:
        return Element(field, None, field.generator.native**field.p)
    return _basis_image(field, power - 1, index).frobenius()


@memoized
def _frobenius_row(field: Field, power: int, index: int) -> list[tuple[int, int]]:
    """The same as (position, coefficient) pairs. In the usual towers there are few."""
    return [(i, c) for i, c in enumerate(_basis_image(field, power, index).signed) if c]


def _operation(
    apply: Callable[[Any, Any], Any], reflected: str
) -> Callable[[Element, Element | int], Element]:
    """An operator of `Element`, which flint computes in the larger of the operands' fields."""

    def method(self: Element, other: Element | int) -> Element:
        field = self.field
        if isinstance(other, int):
            return Element(field, None, apply(self.native, field._context(other % field.p)))
        if not isinstance(other, Element):
            return self._defer(other, reflected)
        if other.field is not field:
            field = other.field if other.field.degree > field.degree else field
            self, other = field(self), field(other)
        return Element(field, None, apply(self.native, other.native))

    return method


class Element:
    """An immutable field element. Operators also take integers and elements of subfields.

    Equality compares values across the fields of a tower. The hash includes the field, so that a
    cache never answers for one field with another's result.
    """

    __slots__ = ("_coeffs", "_value", "field")

    def __init__(self, field: Field, coeffs: tuple[int, ...] | None, value: Any) -> None:
        # Either form may be missing until it is first needed.
        self.field = field
        self._coeffs = coeffs
        self._value = value

    @property
    def native(self) -> Any:
        """The value in flint, for loops too long for this class. `Field.wrap` leads back."""
        if self._value is None:
            field = self.field
            self._value = field._context(field._basis.from_tower(self.coeffs))
        return self._value

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The Fp coefficients in tower order, in [0, p)."""
        if self._coeffs is None:
            field = self.field
            flat = [int(c) for c in self._value.to_list()]
            self._coeffs = tuple(c % field.p for c in field._basis.to_tower(flat))
        return self._coeffs

    @property
    def signed(self) -> tuple[int, ...]:
        """The coefficients of least absolute value."""
        p = self.field.p
        return tuple(c - p if 2 * c > p else c for c in self.coeffs)

    @property
    def parts(self) -> tuple[Element, ...]:
        """The coefficients over the base field. An element of Fp is its own only part."""
        below = self.field.base or self.field
        size, coeffs = below.degree, self.coeffs
        return tuple(
            Element(below, coeffs[start : start + size], None)
            for start in range(0, len(coeffs), size)
        )

    def lowest(self) -> Element:
        """The same value in the smallest subfield that holds it."""
        coeffs = self.coeffs
        subfield = next(one for one in self.field.subfields if not any(coeffs[one.degree :]))
        return Element(subfield, coeffs[: subfield.degree], None)

    def _defer(self, other: Any, reflected: str) -> Element:
        """Another ring's value, such as a traced one, may know how to take in an element."""
        result: Element = NotImplemented
        if not isinstance(other, Sequence) and hasattr(other, reflected):
            result = getattr(other, reflected)(self)
        if result is NotImplemented:
            raise OperandError(f"a {type(other).__name__} cannot be combined with a field element")
        return result

    __add__ = __radd__ = _operation(operator.add, "__radd__")
    __mul__ = __rmul__ = _operation(operator.mul, "__rmul__")
    __sub__ = _operation(operator.sub, "__rsub__")

    def __truediv__(self, other: Element | int) -> Element:
        if not isinstance(other, Element | int):
            return self._defer(other, "__rtruediv__")
        return self * (self.field(other) if isinstance(other, int) else other).inverse()

    def __rsub__(self, other: int) -> Element:
        return -self + other

    def __rtruediv__(self, other: int) -> Element:
        return self.inverse() * other

    def __neg__(self) -> Element:
        return Element(self.field, None, -self.native)

    def __pow__(self, exponent: int) -> Element:
        if (exponent := integer(exponent)) < 0:
            return self.inverse() ** -exponent
        return Element(self.field, None, self.native**exponent) if exponent else self.field.one

    def inverse(self) -> Element:
        if not self:
            raise NoInverseError(f"zero has no inverse in {self.field.name}")
        return Element(self.field, None, self.native.inverse())

    def frobenius(self, power: int = 1) -> Element:
        """self^(p^power)."""
        field = self.field
        power %= field.degree
        if power == 0:
            return self
        moved = [0] * field.degree
        for index, c in enumerate(self.coeffs):
            if c:
                for position, weight in _frobenius_row(field, power, index):
                    moved[position] += c * weight
        return Element(field, tuple(c % field.p for c in moved), None)

    def norm(self) -> int:
        """The product of all conjugates, which lies in Fp."""
        return int(self.native.norm())

    def is_power(self, prime: int) -> bool:
        """Is this a `prime`-th power in its field?"""
        p, units = self.field.p, self.field.order - 1
        if not self or units % prime:
            return True
        if (p - 1) % prime == 0:
            return bool(pow(fmpz(self.norm()), (p - 1) // prime, p) == 1)
        return self ** (units // prime) == 1

    def is_square(self) -> bool:
        return bool(fmpz(self.norm()).jacobi(self.field.p) >= 0)

    def sqrt(self) -> Element | None:
        """The square root whose lowest non-zero coefficient is even, or None if there is none."""
        if not self.is_square():
            return None
        root = Element(self.field, None, self.native.sqrt())
        return -root if next((c for c in root.coeffs if c), 0) % 2 else root

    def __bool__(self) -> bool:
        return any(self._coeffs) if self._coeffs else not self._value.is_zero()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            other = self.field(other)
        if not isinstance(other, Element):
            return NotImplemented
        if other.field is not self.field:
            left, right = self.lowest(), other.lowest()
            return left.field is right.field and left.coeffs == right.coeffs
        if self._value is None or other._value is None:
            return self.coeffs == other.coeffs
        return bool(self._value == other._value)

    def __hash__(self) -> int:
        return hash((self.coeffs, self.field._shape))

    def __int__(self) -> int:
        if any(self.coeffs[1:]):
            raise OperandError(f"{self} is not in Fp")
        return self.coeffs[0]

    def __str__(self) -> str:
        """A polynomial in the tower's variables, such as `u*v - 2`."""
        monomials = [""]
        for subfield in self.field.subfields[1:]:
            powers = [monomial(subfield.variable, i) for i in range(subfield.step)]
            monomials = ["*".join(filter(None, (low, top))) for top in powers for low in monomials]
        terms = zip(self.signed[::-1], monomials[::-1], strict=True)
        return signed_sum(terms, show=lambda c: str(c) if abs(c) < 1 << 32 else hex(c))

    def __repr__(self) -> str:
        return f"{self.field.name}({self})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Element, (self.field, self.coeffs, None)

"""How a group is hashed to. This is part of a curve's identity: the defaults here never change.

The default map is SwiftEC where j = 0 and Koshelev's where j = 1728, if the field holds a square
root of -3. Every other curve gets Shallue and van de Woestijne's.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.hashing.expander import LEVELS, Expander, uniform_bytes
from pairsmith.spec.curve_file import MAPS

# These take two field elements and a sign, and one evaluation is already uniform.
TWO_ELEMENT_MAPS = ("swiftec", "koshelev")
MOST_ID_LENGTH = 64

Coefficients = tuple[Element, ...]


class SuiteError(ValueError):
    """A given suite is unusable. `key` names the entry at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Isogeny:
    """(x, y) -> (x_num / x_den, y * y_num / y_den), from y^2 = x^3 + a x + b. Degree 0 is first."""

    a: Element
    b: Element
    x_num: Coefficients
    x_den: Coefficients
    y_num: Coefficients
    y_den: Coefficients

    @property
    def kernel(self) -> Coefficients:
        """y_den / x_den, whose roots are the x of the points that go to the identity."""
        field = self.a.field
        return field.coefficients(field.polynomial(self.y_den) // field.polynomial(self.x_den))

    @property
    def has_odd_degree(self) -> bool:
        """Then x_den is the kernel polynomial's square."""
        field = self.a.field
        return bool(field.polynomial(self.kernel) ** 2 == field.polynomial(self.x_den))


@dataclass(frozen=True)
class HashSuite:
    """A hash-to-curve suite in the sense of RFC 9380."""

    id: str
    expander: Expander
    map: str
    z: Element | None
    field_bytes: int
    isogeny: Isogeny | None
    # The criteria of RFC 9380 that a given z misses. The map has a point for every input even so.
    missed: tuple[str, ...] = ()

    @property
    def takes_two_elements(self) -> bool:
        return self.map in TWO_ELEMENT_MAPS

    def suite_id(self, uniform: bool = True) -> str:
        encoding = "RO" if uniform else "NU"
        expander = f"{self.expander.construction.upper()}:{self.expander.title}"
        return f"{self.id}_{expander}_{self.map.upper()}_{encoding}_"


def hash_suite(
    e: EllipticCurve,
    r: int,
    expander: Expander,
    id: str | None = None,
    map: str | None = None,
    z: Element | None = None,
    field_bytes: int | None = None,
    isogeny: Isogeny | None = None,
    *,
    group: str = "g1",
) -> HashSuite:
    """Check what is given of the suite for the order-r subgroup of `e`, and derive the rest."""
    map = map or ("sswu" if isogeny else _default_map(e))
    if isogeny:
        isogeny = _checked_isogeny(e, map, isogeny)
    domain = EllipticCurve(e.field, isogeny.a, isogeny.b) if isogeny else e
    _check_map(domain, map)
    z = _choose_z(domain, map, z)
    return HashSuite(
        id=_default_id(e, r, group) if id is None else _checked_id(id),
        expander=expander,
        map=map,
        z=z,
        field_bytes=_choose_field_bytes(e.field, r, expander, map, field_bytes),
        isogeny=isogeny,
        missed=() if z is None else tuple(each.text for each in _missed(domain, map, z)),
    )


def exceptional_z(e: EllipticCurve, z: Element) -> Element:
    """The c for which sswu takes x = b / (c a) where its denominator vanishes.

    That is z, or if z gives no point there, the first candidate that does.
    """
    candidates = chain([z], _z_candidates(e.field.generator))
    return next(c for c in candidates if c and e.y_squared(e.b / (c * e.a)).is_square())


def has_exceptional_point(e: EllipticCurve, z: Element) -> bool:
    """Whether svdw has a point where its denominator vanishes. If not, it takes that of u = 0."""
    return e.y_squared(z).is_square() or e.y_squared(-z / 2).is_square()


def root_of_minus_three(field: Field) -> Element:
    """For the two-element maps: the root whose sgn0 is 0, in the least subfield that has one."""
    return next(root for subfield in field.subfields if (root := subfield(-3).sqrt()) is not None)


def _default_map(e: EllipticCurve) -> str:
    if e.field.order % 3 == 1 and not e.a:
        return "swiftec"
    if e.field.order % 3 == 1 and not e.b:
        return "koshelev"
    return "svdw"


def _check_map(e: EllipticCurve, map: str) -> None:
    if map not in MAPS:
        raise SuiteError("map", f"the map must be one of {', '.join(MAPS)}")
    if map == "sswu" and not (e.a and e.b):
        raise SuiteError("map", "sswu needs a and b both non-zero: give an isogeny, or use svdw")
    if map in TWO_ELEMENT_MAPS and e.field.order % 3 != 1:
        raise SuiteError("map", f"{map} needs a square root of -3 in {e.field.name}: use svdw")
    if map == "swiftec" and e.a:
        raise SuiteError("map", "swiftec needs a = 0: use koshelev or svdw")
    if map == "koshelev" and not e.a:
        raise SuiteError("map", "koshelev needs a non-zero a: use swiftec or svdw")


def _default_id(e: EllipticCurve, r: int, group: str) -> str:
    """Made from the curve and not from its name, so that renaming it changes no signature."""
    text = ",".join(f"{n:x}" for n in (e.field.p, r, *e.a.coeffs, *e.b.coeffs))
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]
    return f"P{e.field.p.bit_length()}X{digest}{group}".upper()


def _checked_id(id: str) -> str:
    if not (id.isascii() and id.replace("-", "").isalnum() and len(id) <= MOST_ID_LENGTH):
        raise SuiteError("id", f"an id is 1 to {MOST_ID_LENGTH} letters, digits and hyphens")
    return id


def _choose_field_bytes(
    field: Field, r: int, expander: Expander, map: str, given: int | None
) -> int:
    def enough_for(security_bits: int) -> int:
        return uniform_bytes(field.p, security_bits)

    chosen = given
    if chosen is None:
        chosen = enough_for(max(expander.security_bits, (r.bit_length() + 1) // 2))
    sign_bytes = int(map in TWO_ELEMENT_MAPS)
    least, most = enough_for(LEVELS[0]), (expander.most_bytes - sign_bytes) // (2 * field.degree)
    limit = f"RFC 9380 expands to at most {expander.most_bytes} bytes with {expander.title}"
    if most < least:
        raise SuiteError(
            "field_bytes",
            f"{field.name} is too large to hash to: {limit}. A longer hash.expander gives more",
        )
    if not least <= chosen <= most:
        raise SuiteError("field_bytes", f"field_bytes must be between {least} and {most}: {limit}")
    return chosen


def _choose_z(e: EllipticCurve, map: str, given: Element | None) -> Element | None:
    if map in TWO_ELEMENT_MAPS:
        if given is not None:
            raise SuiteError("z", f"{map} has no constant z")
        return None
    if given is not None:
        if reason := next((c.text for c in _missed(e, map, e.field(given)) if c.is_fatal), None):
            raise SuiteError("z", f"z does not suit {map}: {reason}. Leave it out to derive one")
        return e.field(given)
    for z in _z_candidates(e.field.generator if map == "sswu" else e.field.one):
        if not any(_missed(e, map, z)):
            return z
    raise SuiteError("map", f"{e.field.name} is too small to hold a constant z for {map}")


def _z_candidates(first: Element) -> Iterator[Element]:
    """The order of RFC 9380, appendix H, continued for fields too small for it."""
    field = first.field
    for row in range(field.p if field.base else 1):
        for offset in range(field.p):
            z = first + field.generator * row + offset
            yield from (z, -z)


@dataclass(frozen=True)
class _Miss:
    """A criterion of RFC 9380 that z misses. It is fatal if the map then fails on many inputs."""

    text: str
    is_fatal: bool = False


def _missed(e: EllipticCurve, map: str, z: Element) -> Iterator[_Miss]:
    return _missed_for_sswu(e, z) if map == "sswu" else _missed_for_svdw(e, z)


def _missed_for_sswu(e: EllipticCurve, z: Element) -> Iterator[_Miss]:
    if z.is_square():
        yield _Miss("it is a square (section 6.6.2, criterion 1)", is_fatal=True)
        return
    if z == -1:
        yield _Miss("it is -1 (section 6.6.2, criterion 2)")
    if not e.y_squared(e.b / (z * e.a)).is_square():
        yield _Miss("b / (z a) is not the x of a point (section 6.6.2, criterion 4)")
    if not e.field.is_irreducible([e.b - z, e.a, 0]):
        yield _Miss("x^3 + a x + b - z is reducible (section 6.6.2, criterion 3)")


def _missed_for_svdw(e: EllipticCurve, z: Element) -> Iterator[_Miss]:
    value, slope = e.y_squared(z), 3 * z * z + 4 * e.a
    if not value or not slope:
        text = "z^3 + a z + b or 3 z^2 + 4 a is zero (section 6.6.1, criteria 1 and 2)"
        yield _Miss(text, is_fatal=True)
    elif not (-slope * value).is_square():
        text = "-(3 z^2 + 4 a)(z^3 + a z + b) is not a square (section 6.6.1, criterion 3)"
        yield _Miss(text, is_fatal=True)
    elif not has_exceptional_point(e, z):
        yield _Miss("neither z nor -z / 2 is the x of a point (section 6.6.1, criterion 4)")


def _checked_isogeny(e: EllipticCurve, map: str, given: Isogeny) -> Isogeny:
    def refuse(message: str) -> SuiteError:
        return SuiteError("isogeny", message)

    field = e.field
    if map != "sswu":
        raise refuse(f"only sswu uses an isogeny, not {map}")
    if EllipticCurve(field, given.a, given.b).is_singular:
        raise refuse("the isogenous curve is singular")
    a, b = field(given.a), field(given.b)
    lists = [given.x_num, given.x_den, given.y_num, given.y_den]
    lists = [tuple(field(c) for c in p) for p in lists]
    if not all(p and p[-1] for p in lists):
        raise refuse("each polynomial runs from degree 0 to a last coefficient that is not zero")
    x_num, x_den, y_num, y_den = (field.polynomial(p) for p in lists)
    if x_num.degree() != x_den.degree() + 1 or y_num.degree() != y_den.degree():
        raise refuse("the degrees do not fit an isogeny: is a denominator's leading 1 missing?")
    # The image must satisfy the curve's equation. Both sides are times x_den^3 y_den^2.
    y_squared = field.polynomial([b, a, 0, 1]) * y_num**2 * x_den**3
    cubic = x_num**3 + x_num * x_den**2 * e.a.native + x_den**3 * e.b.native
    if y_squared != cubic * y_den**2:
        raise refuse("the isogeny does not lead from its curve to this group's curve")
    if not (y_den % x_den).is_zero():
        raise refuse("x_den does not divide y_den: give both fractions in lowest terms")
    return Isogeny(a, b, *lists)

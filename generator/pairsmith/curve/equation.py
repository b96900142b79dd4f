"""The coefficients of y^2 = x^3 + a x + b: checked if given, else chosen by a frozen rule."""

from contextlib import suppress
from itertools import count
from math import isqrt
from random import Random
from typing import Any

from flint import fmpz, fmpz_mod_poly_ctx, fmpz_poly

from pairsmith.algebra.elliptic import EllipticCurve, automorphism_count, twist_traces
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.parameters import Parameters
from pairsmith.curve.tower import read_coordinates
from pairsmith.spec import limits
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import PlacedError

# Below this, a group's exponent may fit two orders within Hasse's bound, so points are counted.
_COUNTED_BELOW = 1 << 12
_TRIAL_POINTS = 12


def coefficients(c: Parameters, entry: Entry) -> tuple[int, int, dict[str, str]]:
    """a, b, and the rule for whichever was derived."""
    a, b = (_given(entry, key, c.p) for key in "ab")
    if a or b or (a == b == 0):
        _check(c, a or 0, b or 0, entry)
        return a or 0, b or 0, {}
    smallest = "the smallest positive value that gives p + 1 - t points"
    through = "the value that puts the given generator on the curve"
    x, y = _generator(c, entry)
    if b is None and (c.D == 3 or (c.t == 0 and c.p % 3 == 2)):
        if has_order(c, 0, implied := int(y**2 - x**3)):
            return 0, implied, {"b": through}
        return 0, _least_b(c), {"b": smallest}
    if a is None and (c.D == 1 or (c.t == 0 and c.p % 4 == 3)):
        if x and has_order(c, implied := int((y**2 - x**3) / x), 0):
            return implied, 0, {"a": through}
        return _least_a(c), 0, {"a": smallest}
    if a == 0 or b == 0:
        key, needed = ("a", 3) if a == 0 else ("b", 1)
        raise entry.at(key).error(
            f"{key} = 0 needs the discriminant D = {needed}", f"Remove {key}."
        )
    if c.D is None or not is_derivable(c.D):
        raise entry.place.error(
            "missing a and b, which cannot be derived for this curve",
            f"That needs a CM discriminant D up to {limits.DISCRIMINANT} whose class number is at "
            f"most {limits.CLASS_NUMBER}. Here D is {c.D if c.D and c.D < 1 << 64 else 'larger'}.",
            "Give the keys a and b, from the curve's source.",
        )
    a, b = by_complex_multiplication(c, c.D)
    rule = "the least root j of the Hilbert class polynomial, scaled to a = -3 where that can be"
    return a, b, {"a": rule, "b": rule}


def _generator(c: Parameters, entry: Entry) -> tuple[Element, Element]:
    """(0, 0) if none is given. Its faults are reported when it is checked."""
    fp = Field.prime(c.p)
    with suppress(KeyError, PlacedError):
        return read_coordinates(fp, entry["generators"]["g1"])
    return fp.zero, fp.zero


def _least_a(c: Parameters) -> int:
    return next(a for a in count(1) if has_order(c, a, 0))


def _least_b(c: Parameters) -> int:
    return next(b for b in count(1) if has_order(c, 0, b))


def has_order(c: Parameters, a: int, b: int) -> bool:
    """Whether the curve has p + 1 - t points. Only a test by random points where r is
    below 4 sqrt(p) and j is neither 0 nor 1728."""
    curve = EllipticCurve(Field.prime(c.p), a, b)
    if curve.is_singular:
        return False
    if c.p < _COUNTED_BELOW:
        return c.t == -sum(int(fmpz(x**3 + a * x + b).jacobi(c.p)) for x in range(c.p))
    rng, met_order_r = Random(0), False
    for _ in range(_TRIAL_POINTS):
        point = curve.random_point(rng) * c.h1
        if not (point * c.r).is_identity:
            return False
        met_order_r |= not point.is_identity
        if met_order_r and _r_decides(c, a, b):
            break
    return met_order_r


def _r_decides(c: Parameters, a: int, b: int) -> bool:
    """Whether p + 1 - t is the only multiple of r among the orders that the curve could have."""
    if (a == 0 and c.D == 3) or (b == 0 and c.D == 1):
        return all((t - c.t) % c.r for t in twist_traces(c.p, c.t, automorphism_count(c.D)))
    return c.r * c.r > 16 * c.p


def _given(entry: Entry, key: str, p: int) -> int | None:
    if key not in entry:
        return None
    numerator, denominator = entry[key]
    if denominator % p == 0:
        raise entry.at(key).error("the denominator is 0 modulo p")
    return int(numerator * pow(denominator, -1, p) % p)


def _check(c: Parameters, a: int, b: int, entry: Entry) -> None:
    if has_order(c, a, b):
        return
    place = entry.at("b" if b or "a" not in entry else "a")
    if EllipticCurve(Field.prime(c.p), a, b).is_singular:
        raise place.error("the curve is singular: 4 a^3 + 27 b^2 = 0", "Correct a and b.")
    advice = "Compare a and b with their source. One that is left out counts as 0."
    if c.D == 3:
        advice = f"a = 0, b = {_least_b(c)} gives that order."
    elif c.D == 1:
        advice = f"a = {_least_a(c)}, b = 0 gives that order."
    raise place.error(
        "the curve y^2 = x^3 + a x + b has the wrong order: it does not have p + 1 - t points",
        advice,
    )


def is_derivable(discriminant: int) -> bool:
    """Whether complex multiplication is quick enough to run each time that the curve is loaded."""
    return discriminant <= limits.DISCRIMINANT and class_number(discriminant) <= limits.CLASS_NUMBER


def by_complex_multiplication(c: Parameters, discriminant: int) -> tuple[int, int]:
    """a and b from the least root j of the class polynomial, with a = -3 if the order allows."""
    ring: Any = fmpz_mod_poly_ctx(c.p)
    roots = ring(fmpz_poly.hilbert_class_poly(-_fundamental(discriminant)).coeffs()).roots()
    fp = Field.prime(c.p)
    j = fp(min(int(root) for root, _ in roots))
    ratio = j / (1728 - j)
    root = (-1 / ratio).sqrt()
    non_square = next(fp(n) for n in count(2) if not fp(n).is_square())
    # Scaling by a square gives an isomorphic curve, and by any other number its quadratic twist.
    scales = (*((root, -root) if root else ()), fp.one, non_square)
    pairs = ((int(3 * ratio * scale**2), int(2 * ratio * scale**3)) for scale in scales)
    return next(pair for pair in pairs if has_order(c, *pair))


def _fundamental(discriminant: int) -> int:
    return discriminant if discriminant % 4 == 3 else 4 * discriminant


def class_number(discriminant: int) -> int:
    """Of Q(sqrt(-D)) for a square-free D, by counting the reduced forms (a, +-b, c)."""
    size, forms = _fundamental(discriminant), 0
    for b in range(size % 2, isqrt(size // 3) + 1, 2):
        product, divisors = (b * b + size) // 4, [1]
        for prime, times in fmpz(product).factor():
            divisors = [d * int(prime) ** i for d in divisors for i in range(times + 1)]
        reduced = (a for a in divisors if b <= a and a * a <= product)
        forms += sum(1 if b in (0, a) or a * a == product else 2 for a in reduced)
    return forms

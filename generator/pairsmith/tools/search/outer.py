"""Outer curves: those whose group order r is the modulus of a given, inner curve.

Cocks and Pinch fix t and y modulo r, so that t - 1 is a k-th root of unity and r divides the number
of points. Then they try lifts t + ht r and y + hy r until p = (t^2 + D y^2) / 4 is prime. Where r
is a polynomial in a seed and the roots are too, each lift is a Brezing-Weng family (El Housni and
Guillevic, "Families of SNARK-friendly 2-chains of elliptic curves").
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from math import gcd, isqrt
from typing import Any

from flint import fmpz

from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.elliptic import automorphism_count
from pairsmith.curve import miller_vector
from pairsmith.curve.family import show_polynomial
from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.curve.parameters import Parameters, is_usable, parameters
from pairsmith.curve.security.estimate import Security
from pairsmith.errors import InputError
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.search.output import curve_name, entry_text, sizes
from pairsmith.tools.security.cofactors import cm_root

# The embedding degrees to try: those with a sextic or quartic twist first, and cheap ones first.
_DEGREES = (6, 8, 12, 16, 18, 24, 4, 10, 14, 9, 5, 7, 11, 13, 20, 22, 3, 2)
# How many bits of security an outer curve may have less than its inner one, for a cheaper k.
_LEVEL_SLACK = 8


@dataclass(frozen=True)
class _Roots:
    """The values of t and y modulo r that give embedding degree k and discriminant D."""

    k: int
    D: int
    pairs: list[tuple[int, int]]
    # The same pairs as polynomials in the inner curve's seed, if they are such.
    polynomials: list[tuple[Any, Any]] | None = None


def outer_file(inner: Curve, limit: int, first_name: str | None = None) -> str:
    """A curve file with so many outer curves, smallest first. Each is derived in full."""
    if 2 * inner.p.bit_length() + 16 > limits.PRIME_BITS:
        raise InputError(
            f"an outer curve of {inner.name} would have twice its {inner.p.bit_length()} bits, "
            f"and p may have up to {limits.PRIME_BITS}"
        )
    roots, families, curves = _over_family(inner) or _over_prime(inner), "", ""
    for number, (found, y, index) in enumerate(islice(_lifts(inner.p, roots), limit), start=1):
        name = curve_name(first_name, f"{inner.name}-outer", found.p, number)
        family = _family(inner, roots, found.t, y, index)
        keys: dict[str, Any] = {"source": f"An outer curve of {inner.name}"}
        if family and inner.seed is not None:
            keys |= {"family": name, "seed": show_integer(inner.seed, most_terms=9)}
            families += entry_text(name, family, "a Brezing-Weng lift")
        else:
            keys |= {"k": found.k, "D": roots.D} | {key: hex(getattr(found, key)) for key in "prt"}
        content = {"families": {name: family} if family else {}, "curves": {name: keys}}
        vector = _miller_vector(parameters(Catalogue.of(content, "search").describe(name)))
        keys["short_vectors"] = {"miller": vector}
        curve = derive_curve(Catalogue.of(content, "search").describe(name))
        curves += entry_text(name, keys, f"k = {curve.k}, {sizes(curve)}")
    return (f"families:\n{families}" if families else "") + f"curves:\n{curves}"


def _over_family(inner: Curve) -> _Roots | None:
    """If 4p = t^2 + 3 y^2 for the inner family, t / y is a root of -3 modulo p(x). That is all
    that k = 6 and D = 3 need."""
    family = inner.family
    cm = cm_root(family) if family else None
    if not (family and cm) or cm[0] != 3 or 2 * family.p.degree() > limits.FAMILY_DEGREE:
        return None
    _, over_y, _ = cm[1].xgcd(family.p)
    root = family.t * over_y % family.p
    traces = [(3 + sign * root) / 2 for sign in (1, -1)]
    polynomials = [(t, (t - 2) * root / 3 % family.p) for t in traces]
    values = [[f(inner.seed) for f in pair] for pair in polynomials]
    if any(value.q % inner.p == 0 for pair in values for value in pair):
        return None
    pairs = [(_residue(t, inner.p), _residue(y, inner.p)) for t, y in values]
    return _Roots(6, 3, pairs, polynomials)


def _residue(value: Any, r: int) -> int:
    return int(value.p) * pow(int(value.q), -1, r) % r


def _over_prime(inner: Curve) -> _Roots:
    """The first k that divides r - 1 and keeps the inner curve's level, or else the safest."""
    r, levels = inner.p, {}
    for k in (k for k in _DEGREES if r % k == 1):
        squares = (d for d in count(1) if fmpz(d).moebius_mu() and fmpz(-d).jacobi(r) == 1)
        discriminant = 3 if k % 3 == 0 else next(squares)
        twist = gcd(k, automorphism_count(discriminant))
        bits = 2 * r.bit_length() + 8
        if k * bits <= limits.GT_BITS and k // twist * bits <= limits.G2_BITS:
            levels[k, discriminant] = level = Security(
                k, 1 << bits, r, discriminant, None, None
            ).bits
            if level >= inner.security_bits - _LEVEL_SLACK:
                break
    k, discriminant = max(levels, key=levels.__getitem__)
    powers = (pow(base, (r - 1) // k, r) for base in count(2))
    zeta = next(z for z in powers if len({pow(z, i, r) for i in range(k)}) == k)
    over_root = pow(int(fmpz(-discriminant % r).sqrtmod(r)), -1, r)
    traces = [pow(zeta, i, r) + 1 for i in range(1, k) if gcd(i, k) == 1]
    return _Roots(k, discriminant, [(t, (t - 2) * over_root % r) for t in traces])


def _lifts(r: int, roots: _Roots) -> Iterator[tuple[Parameters, int, int]]:
    """The curves in order of p, each with y and the position of its pair, ring by growing ring."""
    low, high = 0, r * r
    while True:
        reach = isqrt(high) // r + 1
        lifts = range(-reach, reach + 1)
        norms = {
            (t * t + roots.D * y * y, t, index, y)
            for index, (t0, y0) in enumerate(roots.pairs)
            for t in (t0 + ht * r for ht in lifts)
            for y in (y0 + hy * r for hy in lifts)
        }
        for norm, t, index, y in sorted(each for each in norms if low < each[0] <= high):
            if norm % 4 == 0 and fmpz(norm // 4).is_probable_prime():
                found = Parameters(roots.k, norm // 4, r, t)
                if t and is_usable(found):
                    yield found, y, index
        low, high = high, 2 * high


def _family(inner: Curve, roots: _Roots, t: int, y: int, index: int) -> dict[str, Any] | None:
    """The keys of the family that has this lift at the inner curve's seed."""
    if not (inner.family and roots.polynomials):
        return None
    r, (t0, y0) = inner.family.p, roots.polynomials[index]
    ht, hy = (t - t0(inner.seed)) / inner.p, (y - y0(inner.seed)) / inner.p
    trace = t0 + ht * r
    polynomials = {"p": (trace**2 + roots.D * (y0 + hy * r) ** 2) / 4, "r": r, "t": trace}
    keys = {"k": roots.k, "D": roots.D, "note": f"The lifts are ht = {ht} and hy = {hy}."}
    return keys | {key: show_polynomial(value) for key, value in polynomials.items()}


def _miller_vector(found: Parameters) -> list[str]:
    """The better of the family's vector and that of this seed's own lattice."""
    options = (miller_vector.derive_vector(c) for c in (found, replace(found, family=None)))
    vector, polynomials = min(options, key=lambda option: miller_vector.loop_steps(option[0]))
    return list(map(show_polynomial, polynomials) if polynomials else map(show_integer, vector))

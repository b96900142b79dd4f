"""A curve's security: its cofactors, its twists and the cost of the known attacks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import gcd, prod
from typing import Any

from pairsmith.algebra.cyclotomic import cyclotomic_value
from pairsmith.algebra.elliptic import twist_traces
from pairsmith.algebra.printing import monomial
from pairsmith.curve.model import Curve
from pairsmith.curve.twisting import twist_degree
from pairsmith.tools.security.cofactors import GROUPS, SLACK_BITS, free_values
from pairsmith.tools.security.factoring import Factorisation, refine
from pairsmith.tools.security.field_size import RSA_BITS, required_field_bits

DEFAULT_SECONDS = 10.0


@dataclass(frozen=True)
class _Piece:
    """A factor of a cofactor. `is_covered` says whether the definition asks anything of it."""

    group: str
    is_covered: bool
    factors: Factorisation


def _pieces(curve: Curve) -> list[_Piece]:
    """The three cofactors, split as far as the family's polynomials split them."""
    cofactors = curve.h1, curve.h2, cyclotomic_value(curve.k, curve.p) // curve.r
    rest, pieces = dict(zip(GROUPS, cofactors, strict=True)), []
    if curve.family and curve.seed is not None:
        for factor, value in free_values(curve.family, curve.seed):
            shared = gcd(value, rest[factor.group])
            rest[factor.group] //= shared
            pieces.append(_Piece(factor.group, factor.must_be_prime, Factorisation.of(shared)))
    # What is left is forced by the family. With no family, the size of a cofactor decides.
    for group, value in rest.items():
        is_covered = not curve.family and value >= curve.r >> SLACK_BITS
        pieces.append(_Piece(group, is_covered, Factorisation.of(value)))
    return pieces


def _verdict(curve: Curve, pieces: Sequence[_Piece]) -> tuple[bool | None, str]:
    """Whether the curve is subgroup-secure, or None if a composite leaves that open, and why."""
    small = curve.r >> SLACK_BITS
    judged = [piece for piece in pieces if piece.is_covered]
    found = [(prime, piece.group) for piece in judged for prime in piece.factors.primes]
    if found and min(found)[0] < small:
        prime, group = min(found)
        return False, f"{group} has the prime factor {_show(prime, 'p')}, which is smaller than r"
    open_cases = [(rest, piece.group) for piece in judged for rest in piece.factors.composites]
    if not open_cases:
        return True, "no factor that the definition covers has a prime smaller than r"
    rest, group = min(open_cases)
    if rest < small * small:
        return False, f"{group} has a composite factor below r^2, so a prime factor smaller than r"
    return None, f"{group} has a composite factor of {rest.bit_length()} bits that was not split"


def twists_over_fp(curve: Curve) -> list[int]:
    """The traces of the other curves over Fp with the same j-invariant."""
    # Fp holds as many of the curve's automorphisms as it holds roots of unity for.
    return twist_traces(curve.p, curve.t, twist_degree(curve.p - 1, curve.a, curve.b))


def _show(number: int, letter: str) -> str:
    return str(number) if number < 1 << 40 else f"{letter}{number.bit_length()}"


def _summary(parts: Iterable[Factorisation]) -> dict[str, Any]:
    listed = list(parts)
    primes = sorted(prime for part in listed for prime in part.primes)
    composites = sorted(rest for part in listed for rest in part.composites)
    shown = [
        monomial(_show(number, letter), times)
        for letter, numbers in (("p", primes), ("c", composites))
        for number, times in Counter(numbers).items()
    ]
    value = prod(primes) * prod(composites)
    return {
        "value": hex(value),
        "bits": value.bit_length(),
        "factors": " * ".join(shown) or "1",
        "primes": [hex(prime) for prime in primes],
        "composites": [hex(rest) for rest in composites],
    }


def audit(curve: Curve, seconds: float = DEFAULT_SECONDS) -> dict[str, Any]:
    """The report, as JSON values. About `seconds` go into factoring, beyond trial division."""
    pieces = _pieces(curve)
    twists = [(trace, Factorisation.of(curve.p + 1 - trace)) for trace in twists_over_fp(curve)]
    if _verdict(curve, pieces)[0] is None:
        seconds /= 2
        refine((piece.factors for piece in pieces if piece.is_covered), seconds)
    refine([*(piece.factors for piece in pieces), *(order for _, order in twists)], seconds)
    secure, reason = _verdict(curve, pieces)
    security, sieve = curve.security, curve.security.sieve
    p_degree = security.form.degree if security.form else None
    return {
        "name": curve.name,
        "subgroup_secure": secure,
        "subgroup_reason": reason,
        "cofactors": {g: _summary(p.factors for p in pieces if p.group == g) for g in GROUPS},
        "twists": [{"trace": hex(trace), **_summary([order])} for trace, order in twists],
        "security_bits": {"curve": round(security.rho_bits, 1), "field": round(sieve.bits, 1)},
        "published_security_bits": security.stated,
        "field_estimate": {
            "polynomials": sieve.selection,
            "tower_degree": sieve.tower_degree,
            "smoothness_bits": round(sieve.smoothness_bits, 1),
            "norm_bits": [round(bits) for bits in sieve.norm_bits],
        },
        "missed_z_criteria": {
            name: list(s.missed) for name, s in curve.pinned_suites.items() if s.missed
        },
        "field_bits": (curve.p**curve.k).bit_length(),
        "required_field_bits": {
            str(level): required_field_bits(level, curve.k, p_degree) for level in RSA_BITS
        },
    }

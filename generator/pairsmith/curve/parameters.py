"""The numbers k, p, r, t and D of a curve, from its family and seed or as given, checked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import gcd

from flint import fmpz

from pairsmith.algebra.digits import binary, naf, show_integer
from pairsmith.curve.family import Family, read_family
from pairsmith.errors import InputError
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Description
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import Place, PlacedError, Problems

_TRIAL_DIVISION_BITS = 22
# Looking for a likely typing error tests some hundreds of seeds, so only where that is quick.
_MOST_BITS_FOR_ADVICE = 1600


@dataclass(frozen=True, eq=False)
class Parameters:
    """The embedding degree, the modulus, the order of the groups and the trace of Frobenius."""

    k: int
    p: int
    r: int
    t: int
    # t^2 - 4p = -D y^2, with D square-free; None if it is neither given nor easily found.
    D: int | None = None
    seed: int | None = None
    family: Family | None = None

    @property
    def h1(self) -> int:
        """The cofactor of G1: #E(Fp) / r."""
        return (self.p + 1 - self.t) // self.r


def parameters(description: Description) -> Parameters:
    """Raises PlacedError unless they are those of a pairing-friendly curve."""
    entry = description.curve
    if description.is_ternary:
        raise InputError(
            f"{description.name} is in characteristic 3, and this works on prime fields alone.\n"
            "  Such curves are broken, and for study: `pairsmith info` and `generate` take them."
        )
    if description.family is None or description.family_name is None:
        found = _from_numbers(entry)
    else:
        found = _from_seed(read_family(description.family_name, description.family), entry)
    if entry.get("h1", found.h1) != found.h1:
        raise entry.at("h1").error(
            f"h1 contradicts {'the seed' if found.family else 't'}, which gives h1 = {found.h1:#x}",
            "The curve has h1 r = p + 1 - t points. Correct or remove one of the two.",
        )
    return _with_discriminant(found, description)


def _from_numbers(entry: Entry) -> Parameters:
    k, p, r = (entry[key] for key in "kpr")
    found = Parameters(k, p, r, entry["t"] if "t" in entry else p + 1 - entry["h1"] * r)
    problems = Problems()
    for key, cause, remedy in _faults(found):
        if key not in entry:
            key, cause = "h1", f"with t = p + 1 - h1 r, {cause}"
        problems.add(entry.at(key).error(cause, remedy))
    problems.check()
    return found


def _from_seed(family: Family, entry: Entry) -> Parameters:
    seed, place = entry["seed"], entry.at("seed")
    degree = max(f.degree() for f in family.polynomials)
    if (seed.bit_length() - 1) * degree > limits.NUMBER_BITS:
        raise place.error(f"the seed is too large: p may have up to {limits.PRIME_BITS} bits")
    if fractional := [key for key in "prt" if getattr(family, key)(seed).q != 1]:
        cause = f"{fractional[0]}(x) is not an integer at this seed."
        raise _bad_seed(family, seed, place, f"{cause} {_admissible_classes(family)}".strip())
    found = evaluated(family, seed)
    if "r" in entry and entry["r"] > 0 and found.r % entry["r"] == 0:
        # The user picks a prime factor of r(seed).
        share = replace(family, r=family.r * entry["r"] / family.r(seed)) if found.r else family
        found = replace(found, r=entry["r"], family=share)
    problems = Problems()
    for key in ("k", "p", "r", "t"):
        if key in entry and entry[key] != getattr(found, key):
            cause = f"{key} is not what the family gives for this seed"
            problems.add(entry.at(key).error(cause, f"Correct or remove {key}."))
    problems.check()
    if fault := next(_faults(found), None):
        raise _bad_seed(family, seed, place, f"Here {fault[1]}.")
    return found


def evaluated(family: Family, seed: int) -> Parameters:
    """The family at a seed, unchecked.

    r loses the constant factor that r(x) has on the seed's whole residue class, and no other.
    """
    p, r, t = (int(value(seed).p) for value in family.polynomials)
    step = family.period
    forced = gcd(*(int(family.r(seed + i * step).p) for i in range(family.r.degree() + 1)))
    if forced == abs(r):
        forced = 1
    family = replace(family, r=family.r / forced)
    return Parameters(family.k, p, r // forced, t, None, seed, family)


def _admissible_classes(family: Family) -> str:
    period = family.period
    if period > 1000:
        return ""
    classes = [seed for seed in range(period) if family.is_integral(seed)]
    if not classes:
        return "No seed makes p, r and t all integers."
    listed = " or ".join(map(str, classes))
    return f"The seed must be {listed} mod {period}." if len(classes) < 9 else ""


def _faults(c: Parameters) -> Iterator[tuple[str, str, str]]:
    """Each key at fault, with the cause and the remedy."""
    compare = "Compare it with its source."
    if max(c.p.bit_length(), c.r.bit_length() - 1) > limits.PRIME_BITS:
        cause = f"p or r is over the limit of {limits.PRIME_BITS} bits"
        yield "p", cause, "Choose a smaller curve."
        return
    are_prime = True
    for key, noun, value in (("r", "the group order r", c.r), ("p", "the modulus p", c.p)):
        if fault := _not_prime(value):
            are_prime = False
            yield key, f"{noun} {fault}", compare
    if not are_prime:
        return
    if c.t * c.t >= 4 * c.p:
        yield "t", "the trace t is outside Hasse's bound, t^2 < 4p", compare
    elif (c.p + 1 - c.t) % c.r:
        yield "t", "r does not divide p + 1 - t, the number of points", "Check the sign of t."
    elif c.h1 % c.r == 0:
        yield "r", "r^2 divides the number of points", "Choose another curve."
    degrees = range(1, limits.EMBEDDING_DEGREE + 1)
    degree = next((i for i in degrees if pow(c.p, i, c.r) == 1), None)
    if degree != c.k:
        actual = degree or f"over {limits.EMBEDDING_DEGREE}"
        yield "k", f"the embedding degree is {actual}, not {c.k}", compare


def _not_prime(value: int) -> str | None:
    if value < 5:
        return "must be a prime of 5 or more"
    if fmpz(value).is_probable_prime():
        return None
    factor = next((f for f in range(2, 1 << 14) if value % f == 0), None)
    return f"is not prime: {factor} divides it" if factor else "is not prime: it is composite"


def _bad_seed(family: Family, seed: int, place: Place, cause: str) -> PlacedError:
    advice = "Compare the seed with its source, or find one with `pairsmith search`."
    if seed.bit_length() * family.p.degree() <= _MOST_BITS_FOR_ADVICE:
        for other in _misspellings(seed):
            if family.is_integral(other) and is_usable(evaluated(family, other)):
                advice = f"A valid seed that differs in one place is {show_integer(other)}."
                break
    return place.error(f"this seed does not give a {family.name} curve", cause, advice)


def is_usable(c: Parameters) -> bool:
    """Whether the numbers have no fault. Most candidates are composite, which is tested first."""
    return fmpz(c.r).is_probable_prime() and fmpz(c.p).is_probable_prime() and not any(_faults(c))


def _misspellings(seed: int) -> Iterator[int]:
    """The seed with its sign or one term's sign changed, or with its last term moved."""
    yield -seed
    terms = min(binary(seed), naf(seed), key=len)
    if 1 < len(terms) <= 12:
        yield from (seed - (2 * sign << bit) for bit, sign in terms)
        bit, sign = terms[0]
        moved = sorted(range(terms[1][0]), key=lambda other: abs(other - bit))
        yield from (seed - (sign << bit) + (sign << other) for other in moved)


def _with_discriminant(found: Parameters, description: Description) -> Parameters:
    norm = 4 * found.p - found.t**2
    if holder := description.holder("D"):
        given = abs(holder["D"])
        if not given or not _is_square(norm * given):
            actual = _square_free_part(norm)
            raise holder.at("D").error(
                "the CM equation t^2 - 4p = -D y^2 has no solution y for this D",
                f"These p and t have D = {actual}." if actual else "Correct or remove D.",
            )
        discriminant = _square_free_part(gcd(given, norm)) or given
        discriminant = discriminant if norm % discriminant == 0 else 0
    else:
        discriminant = _square_free_part(norm) or 0
    return replace(found, D=discriminant or None)


def _is_square(number: int) -> bool:
    return bool(fmpz(number).is_square())


@lru_cache(maxsize=16)
def _square_free_part(number: int) -> int | None:
    """None if that would need a hard factorisation."""
    for part in (3, 1):
        if number % part == 0 and _is_square(number // part):
            return part
    part = 1
    for factor, exponent in fmpz(number).factor_smooth(_TRIAL_DIVISION_BITS, proved=0):
        if exponent % 2 and not _is_square(int(factor)):
            if not factor.is_probable_prime():
                return None
            part *= int(factor)
    return part

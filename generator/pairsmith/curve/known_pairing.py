"""From a published e(g1, g2) to a Miller vector and a power that give it.

All pairings on a curve are powers of each other, and `tate_exponent` says which power a vector
gives. So one logarithm is wanted. It is looked for among what owners use: a short vector, times
the multiple in a short formula for the hard part, times a small factor.

The vector that is chosen decides how G2's cofactor is cleared, so the choice never changes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice

from pairsmith.algebra.cyclotomic import cyclotomic_value, totient, value_at
from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.field import Element
from pairsmith.algebra.lattice import Vector, reduce_basis, relations, short_representative
from pairsmith.curve import reference
from pairsmith.curve.hard_part import default_power
from pairsmith.curve.miller_vector import (
    Polynomials,
    candidates,
    loop_steps,
    short_relations,
    tate_exponent,
)
from pairsmith.curve.model import Curve
from pairsmith.curve.tower import read_element
from pairsmith.spec.place import PlacedError

RULE = "found from known_pairing"

_SMALL = 64
_MOST_SHORT = 4
# Reducing a lattice of higher rank, modulo the hard part, takes too long for what it would add.
_MOST_RANK = 4


def fitted(curve: Curve) -> Curve:
    """The curve whose pairing has the known value. What its own entry gives stays as it is."""
    entry = curve.description.curve
    known = read_element(curve.fpk, entry["known_pairing"], entry.at("known_pairing"))
    if known == 1 or known**curve.r != 1:
        raise entry.at("known_pairing").error(
            "known_pairing does not have order r in this tower",
            "Coefficients run from the lowest up, with the lowest step varying fastest.",
            "Give the `tower` in which the value is written.",
        )
    base = reference.exact_pairing(curve, curve.g1, curve.g2)
    if base**curve.pairing_power == known:
        return curve
    vectors, multiples = _vectors(curve), _multiples(curve)
    tried = _distinct(curve, vectors)
    exponent = _logarithm(curve, base, known, tried, multiples)
    if exponent is None:
        raise _no_convention(curve, tried, multiples)

    powers = {v: exponent * pow(_ratio(curve, v), -1, curve.r) % curve.r for v in vectors}
    vector_key, power_key = _given_keys(curve)
    allowed = {
        vector: power
        for vector, power in powers.items()
        if not (vector_key and vector != curve.miller_vector)
        and not (power_key and power != curve.pairing_power)
    }
    vector, power = _cheapest(curve, allowed or powers, multiples)
    if not allowed:
        raise entry.at("known_pairing").error(
            f"known_pairing contradicts {_given_text(curve)}",
            f"It is the pairing for the vector {_show(vector)}, to the power {power:#x}.",
            f"Remove {_given_text(curve)}, to have that taken.",
        )
    changed = {"miller_vector": vector != curve.miller_vector}
    changed["pairing_power"] = power != curve.pairing_power
    return replace(
        curve,
        miller_vector=vector,
        miller_polynomials=vectors[vector],
        pairing_power=power,
        derived={**curve.derived, **{key: RULE for key in changed if changed[key]}},
    )


def _given_keys(curve: Curve) -> tuple[str | None, str | None]:
    """The keys that fix the vector and the power, if any do. A family's are only defaults."""
    entry = curve.description.curve
    vector_key = "short_vectors.miller" if "miller" in entry.get("short_vectors", {}) else None
    return vector_key, next((key for key in ("pairing_power", "final_exp") if key in entry), None)


def _given_text(curve: Curve) -> str:
    return " and ".join(sorted(filter(None, _given_keys(curve))))


def _vectors(curve: Curve) -> dict[Vector, Polynomials | None]:
    """In either sign. The curve's own is first, and the short ones follow the classical ones."""
    classical = (curve.t - 1, -1), (curve.p - curve.r, -1), (curve.p % curve.r, -1), (curve.r,)
    vectors = {curve.miller_vector: curve.miller_polynomials}
    for vector, polynomials in (*((vector, None) for vector in classical), *candidates(curve)):
        vectors.setdefault(vector, polynomials)
    for vector, polynomials in list(vectors.items()):
        negated = polynomials and tuple(-entry for entry in polynomials)
        vectors.setdefault(tuple(-entry for entry in vector), negated)
    return {vector: vectors[vector] for vector in vectors if tate_exponent(curve, vector)}


def _ratio(curve: Curve, vector: Vector) -> int:
    """The power of the curve's exact pairing that this vector's is."""
    own = tate_exponent(curve, curve.miller_vector)
    return tate_exponent(curve, vector) * pow(own, -1, curve.r) % curve.r


def _exchange(curve: Curve) -> int:
    """Up to its sign, the power that a pairing gains if its loop runs on G1, as Tate's does.

    Each is Weil's pairing to the power (e^k - 1) / r, for an eigenvalue e of Frobenius modulo r^2.
    """
    r, square = curve.r, curve.r**2
    on_g1 = 1 + r * curve.h1 * pow(curve.t - 2, -1, r)
    on_g2 = curve.p * pow(on_g1, -1, square)
    first, second = ((pow(e, curve.k, square) - 1) // r for e in (on_g1, on_g2))
    return second * pow(first, -1, r) % r or 1


def _units(curve: Curve) -> list[int]:
    """+-p^i: the powers that cost nothing in GT."""
    powers = [pow(curve.p, i, curve.r) for i in range(curve.k)]
    return powers + [curve.r - power for power in powers]


def _distinct(curve: Curve, vectors: Iterable[Vector]) -> list[Vector]:
    """The first few whose pairings differ by more than a unit."""
    units, found = _units(curve), dict[int, Vector]()
    for vector in vectors:
        ratio = _ratio(curve, vector)
        found.setdefault(min(ratio * unit % curve.r for unit in units), vector)
    return list(islice(found.values(), 4 + _MOST_SHORT))


def _multiples(curve: Curve) -> list[int]:
    """Those of the hard part that have short formulas, and the factors that owners add to them."""
    multiples = [1, curve.pairing_power, default_power(curve)]
    if (rank := totient(curve.k)) <= _MOST_RANK:
        hard = cyclotomic_value(curve.k, curve.p) // curve.r
        rows = reduce_basis(relations(curve.p, hard, rank))
        multiples += [value_at(row, curve.p) // hard for row in rows]
        # With no family, a polynomial in the seed still shows in the short vector's entries.
        short = short_relations(curve)[0]
        multiples += [
            *short,
            *(a + sign * b for a, b in combinations(short, 2) for sign in (1, -1)),
        ]
    if curve.seed is not None:
        multiples += [curve.seed + offset for offset in (0, 1, -1)]
    return [n for n in dict.fromkeys(n % curve.r for n in multiples) if n]


def _logarithm(
    curve: Curve, base: Element, known: Element, vectors: list[Vector], multiples: list[int]
) -> int | None:
    """By a meeting in the middle: the vectors on one side, and the multiples on the other."""
    r, table = curve.r, dict[int, int]()
    sides = 1, _exchange(curve)
    for ratio in (_ratio(curve, vector) * side % r for side in sides for vector in vectors):
        for factor, value in _small_powers(curve, base**ratio):
            table.setdefault(_signature(value), ratio * factor)
    for multiple in multiples:
        for divisor, value in _small_powers(curve, known ** pow(multiple, -1, r)):
            if exponent := table.get(_signature(value)):
                guess = base**exponent
                images = [guess.frobenius(i) for i in range(curve.k)]
                images += [image.inverse() for image in images]
                if value in images:
                    unit = _units(curve)[images.index(value)]
                    return exponent * unit * multiple * pow(divisor, -1, r) % r
    return None


def _small_powers(curve: Curve, value: Element) -> Iterator[tuple[int, Element]]:
    """To the small integers, and to 1 + p^i and 1 - p^i, each with its exponent."""
    power = value
    for n in range(1, min(_SMALL + 1, curve.r)):
        yield n, power
        power *= value
    for i in range(1, curve.k // 2 + 1):
        image = value.frobenius(i)
        for sign, product in ((1, value * image), (-1, value / image)):
            if product != 1:
                yield 1 + sign * curve.p**i, product


def _signature(value: Element) -> int:
    """The same for all powers by units. For even k, the inverse is one of the conjugates."""
    return (value + 1 if value.field.degree % 2 == 0 else value + value.inverse()).norm()


def _cheapest(curve: Curve, powers: dict[Vector, int], multiples: list[int]) -> tuple[Vector, int]:
    """A power costs the bits that it has beyond the nearest multiple with a short formula."""
    basis = short_relations(curve)
    inverses = [pow(multiple, -1, curve.r) for multiple in multiples]

    def rank(vector: Vector) -> tuple[int, bool, int]:
        rests = (short_representative(powers[vector] * n % curve.r, basis) for n in inverses)
        bits = min(max(map(abs, rest)).bit_length() for rest in rests)
        is_plain = powers[vector] in multiples[:3]
        return loop_steps(vector) + bits, not is_plain, min(powers[vector], _SMALL)

    fewest = min(map(loop_steps, powers))
    best = min((vector for vector in powers if loop_steps(vector) <= fewest + 2), key=rank)
    return best, powers[best]


def _show(vector: Iterable[int]) -> str:
    return f"[{', '.join(map(show_integer, vector))}]"


def _no_convention(curve: Curve, vectors: list[Vector], multiples: list[int]) -> PlacedError:
    entry = curve.description.curve
    derived = [key for key in ("tower", "g1", "g2") if key in curve.derived]
    given = _given_text(curve)
    contradiction = f"it contradicts {given}, and " if given else ""
    return entry.at("known_pairing").error(
        f"known_pairing is in GT, but {contradiction}"
        "no convention that was tried gives it for these generators",
        "Tried were these Miller vectors, on G2 or G1, in either sign and times any power of p:",
        *(f"  {_show(vector)}" for vector in vectors),
        f"each with these powers, times or over 1 + p^i, 1 - p^i or a number up to {_SMALL}:",
        *(f"  {show_integer(multiple)}" for multiple in multiples),
        f"Derived, and so perhaps not the source's: {', '.join(derived)}." if derived else "",
        "Check the generators, or give short_vectors.miller and pairing_power.",
    )

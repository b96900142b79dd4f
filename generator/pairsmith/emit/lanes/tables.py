"""The tables of the kernels in lanes, and of the ways in and out. check/lanes reads them back."""

from collections.abc import Callable, Sequence
from math import prod

from pairsmith import c_text
from pairsmith.algebra.field import Element
from pairsmith.ir.lanes.limbs import Limbs
from pairsmith.ir.lanes.representation import (
    FACTOR_BITS,
    FACTOR_LIMIT,
    LANE_LIMIT,
    LANES,
    Representation,
)
from pairsmith.ir.lanes.residues import MODULUS_BITS, Residues
from pairsmith.ir.words import split_words


def digit_count(p: int) -> int:
    """How many digits of 52 bits hold a scalar element, which is below 2p."""
    return p.bit_length() // FACTOR_BITS + 1


def element(value: Element, lanes: Representation) -> str:
    """The initialiser of a constant."""
    if value.field.base:
        return c_text.nested([element(part, lanes) for part in value.parts])
    return integer(int(value) * lanes.radix, lanes)


def integer(value: int, lanes: Representation) -> str:
    """That of the element which is held as this integer."""
    return c_text.nested([_vectors(lanes.spread(value % lanes.p))])


def tables(lanes: Representation, scalar_radix: int) -> dict[str, str]:
    """Initialisers, by the names that the representation's templates know them by."""
    if isinstance(lanes, Residues):
        return _of_residues(lanes, scalar_radix)
    assert isinstance(lanes, Limbs)
    p = lanes.p
    return {
        "modulus": _vectors(lanes.spread(p)),
        "twice_modulus": _vectors(lanes.spread(2 * p)),
        "factor": _vector([-pow(p, -1, FACTOR_LIMIT) % FACTOR_LIMIT] * LANES),
        "way_in": integer(lanes.radix**2 * pow(scalar_radix, -1, p), lanes),
        "way_out": integer(scalar_radix, lanes),
    }


def _of_residues(lanes: Residues, scalar_radix: int) -> dict[str, str]:
    p, radix, scales, (first, second) = lanes.p, lanes.radix, lanes.scales, lanes.bases
    half, word, second_radix = lanes.vectors // 2, FACTOR_LIMIT, prod(second)
    both, in_first, in_second = lanes.layout, lanes.layout[:half], lanes.layout[half:]
    # What each digit in the second base stands for, and then each excess multiple of N.
    weights = [*(second_radix // n for n in second), -second_radix]

    def row(layout: Sequence[Sequence[int]], entry: Callable[[int], int]) -> str:
        return _vectors([[entry(m) for m in vector] for vector in layout])

    def matrix(layout: Sequence[Sequence[int]], rows: Sequence[Callable[[int], int]]) -> str:
        return c_text.nested([row(layout, entry) for entry in rows])

    def bias(m: int) -> int:
        """Cancels the 1 that narrowing adds, and lifts any lane above zero."""
        return (1 - pow(word, -1, m)) % m + m * (LANE_LIMIT // m + 2)

    def to_digit(n: int) -> int:
        return word * pow(scales[n] * (second_radix // n), -1, n) % n

    def digits(value: int) -> str:
        words = split_words(value % p, half * LANES, FACTOR_BITS)
        return _vectors([words[i : i + LANES] for i in range(0, len(words), LANES)])

    def quotient_row(m: int) -> Callable[[int], int]:
        return lambda n: word * scales[n] * lanes.signs[m] * p * pow(m, -1, n) % n

    def times_scale(value: int, power: int) -> Callable[[int], int]:
        return lambda m: value * scales[m] ** power % m

    entering = radix**2 * pow(scalar_radix, -1, p)
    places = [(entering << FACTOR_BITS * i) % p for i in range(digit_count(p))]
    leaving = scalar_radix * pow(radix, -1, p)
    return {
        "modulus": row(both, lambda m: m),
        "shortfall": row(both, lambda m: (1 << MODULUS_BITS) - m),
        "factor": row(both, lambda m: -pow(m, -1, word) % word),
        "bias": row(both, bias),
        "to_digit": row(in_second, to_digit),
        "to_digit_factor": row(in_second, lambda n: to_digit(n) * pow(n, -1, word) % word),
        "to_second": matrix(in_second, list(map(quotient_row, first))),
        "to_first": matrix(in_first, [times_scale(word * weight, 1) for weight in weights]),
        "way_in": matrix(both, [times_scale(place, 2) for place in places]),
        "way_out": c_text.nested([digits(weight * leaving) for weight in weights]),
    }


def _vectors(vectors: Sequence[Sequence[int]]) -> str:
    texts = list(map(_vector, vectors))
    is_short = all(text.startswith("VEC_OF") for text in texts)
    return c_text.braced(texts, per_line=3) if is_short else c_text.nested(texts)


def _vector(lanes: Sequence[int]) -> str:
    texts = [f"{lane:#015x}" if lane >> 32 else f"{lane:#x}" for lane in lanes]
    if len(set(lanes)) == 1:
        return f"VEC_OF({texts[0]})"
    rows = ", ".join(texts[:4]), ", ".join(texts[4:])
    separator = ",\n    " if len(rows[0]) > 40 else ", "
    return f"VEC({separator.join(rows)})"

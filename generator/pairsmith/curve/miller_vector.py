"""The vector c with sum c_i p^i = 0 mod r that defines the pairing (Vercauteren, "Optimal
pairings"). It is part of a curve's identity, so the choice made here never changes."""

from collections.abc import Iterator, Sequence
from typing import Any

from flint import fmpq_poly

from pairsmith.algebra.cyclotomic import rotations, totient, value_at
from pairsmith.algebra.digits import naf
from pairsmith.algebra.lattice import Vector, integer_kernel, reduce_basis, relations
from pairsmith.curve.family import Family, evaluate_modulo
from pairsmith.curve.model import ShortVector
from pairsmith.curve.parameters import Parameters

Polynomials = tuple[Any, ...]

FAMILY_RULE = "lattice reduction over Q[x]; the vector with the fewest bits and non-zero digits"
NUMERIC_RULE = "lattice reduction; the vector with the fewest bits and non-zero digits"


def tate_exponent(c: Parameters, vector: Sequence[int]) -> int:
    """The power of the reduced Tate pairing that the vector gives. 0 is degenerate."""
    p, r = c.p, c.r
    slope = value_at([i * entry for i, entry in enumerate(vector)][1:], p)
    quotient = (pow(p, c.k, r * r) - 1) // r
    return (value_at(vector, p) // r - quotient * slope * p * pow(c.k, -1, r)) % r


def checked_vector(c: Parameters, given: ShortVector) -> tuple[Vector, Polynomials | None]:
    if value_at(given.values, c.p) % c.r:
        raise given.error("the Miller vector must have sum c_i p^i = 0 mod r")
    if not tate_exponent(c, given.values):
        raise given.error("the Miller vector is degenerate: its pairing is always 1")
    # The polynomials are kept only if they are a relation for every seed.
    family, polynomials = c.family, given.polynomials
    holds = family and polynomials and not evaluate_modulo(polynomials, family.t - 1, family.r)
    return given.values, polynomials if holds else None


def derive_vector(c: Parameters) -> tuple[Vector, Polynomials | None]:
    """The best vector that is not degenerate, and its polynomials if the family gives it."""
    return next(option for option in candidates(c) if tate_exponent(c, option[0]))


def candidates(c: Parameters) -> Iterator[tuple[Vector, Polynomials | None]]:
    """The family's short vectors, the best first, and then likewise those of the numbers alone."""
    if c.family and c.seed is not None:
        options = [
            (tuple(int(entry(c.seed).p) for entry in candidate), candidate)
            for candidate in _family_candidates(c.family)
        ]
        yield from sorted(options, key=lambda option: _rank(option[0]))
    rotated = [_tidy(vector) for row in short_relations(c) for vector in rotations(row, c.k)]
    for vector in sorted([*rotated, _tidy((c.t - 1, -1)), (c.r,)], key=_rank):
        yield vector, None


def short_relations(c: Parameters) -> list[Vector]:
    """A reduced basis of the vectors for which r divides sum c_i p^i."""
    return reduce_basis(relations(c.p, c.r, totient(c.k)))


def loop_steps(vector: Vector) -> int:
    """The doublings of the vector's loop, plus its additions."""
    return max(map(abs, vector)).bit_length() + sum(len(naf(entry)) for entry in vector)


def _rank(vector: Vector) -> tuple[int, int, int, Vector]:
    """All after the first only breaks ties."""
    sizes = [abs(entry) for entry in vector]
    return loop_steps(vector), sizes.index(max(sizes)), len(vector), vector


def _tidy(vector: Vector) -> Vector:
    """With its largest entry positive and no zeros at the end."""
    sign = 1 if max(vector, key=abs) > 0 else -1
    last = max(i for i, entry in enumerate(vector) if entry)
    return tuple(sign * entry for entry in vector[: last + 1])


def _family_candidates(family: Family) -> Iterator[Polynomials]:
    """Short relations of the least degree in the seed, each times every power of p."""
    length = totient(family.k)
    kernel = _least_relations(family, length)
    # The last row in Hermite form with a top-degree term has the fewest such terms.
    monic = [row for row in kernel if any(row[:length])][-1]
    for row in (*reduce_basis(kernel), monic):
        blocks = [rotations(row[i : i + length], family.k) for i in range(0, len(row), length)]
        for rotated in zip(*blocks, strict=True):
            sign = 1 if next(entry for block in rotated for entry in block if entry) > 0 else -1
            vector = [sign * fmpq_poly(list(entry[::-1])) for entry in zip(*rotated, strict=True)]
            while not vector[-1]:
                vector.pop()
            yield tuple(vector)


def _least_relations(family: Family, length: int) -> list[Vector]:
    """The integer relations among x^j p^i modulo r(x), in blocks from the highest j down."""
    block = [fmpq_poly([1])]
    for _ in range(length - 1):
        block.append(block[-1] * (family.t - 1) % family.r)
    residues, width = list(block), family.r.degree()
    while True:
        block = [entry.left_shift(1) % family.r for entry in block]
        residues = block + residues
        common = fmpq_poly([entry[i] for entry in residues for i in range(width)]).denom()
        rows = [[int((entry[i] * common).p) for i in range(width)] for entry in residues]
        if kernel := integer_kernel(rows):
            return kernel

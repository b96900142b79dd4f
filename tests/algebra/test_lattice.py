"""Lattices against their definitions, in SymPy's rationals and by brute force."""

from fractions import Fraction
from itertools import combinations, product
from math import floor, gcd
from random import Random

import pytest
from sympy import Matrix

from pairsmith.algebra.lattice import (
    coordinates,
    integer_kernel,
    reduce_basis,
    relations,
    short_representative,
)


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def less(a, factor, b):
    return tuple(x - factor * y for x, y in zip(a, b, strict=True))


def gram_schmidt(basis):
    orthogonal = []
    for row in basis:
        for other in orthogonal:
            row = less(row, Fraction(dot(row, other), dot(other, other)), other)
        orthogonal.append(row)
    return orthogonal


def textbook_lll(rows):
    """Over the rationals, with the orthogonal basis computed afresh at each step."""
    basis, i = list(map(tuple, rows)), 1
    while i < len(basis):
        star = gram_schmidt(basis)
        for j in reversed(range(i)):
            mu = Fraction(dot(basis[i], star[j]), dot(star[j], star[j]))
            basis[i] = less(basis[i], floor(mu + Fraction(1, 2)), basis[j])
        norm = dot(star[i - 1], star[i - 1])
        mu = Fraction(dot(basis[i], star[i - 1]), norm)
        if dot(star[i], star[i]) >= (Fraction(99, 100) - mu**2) * norm:
            i += 1
        else:
            basis[i - 1], basis[i] = basis[i], basis[i - 1]
            i = max(i - 1, 1)
    return basis


def random_rows(rng, count, width, size):
    while True:
        rows = [tuple(rng.randint(-size, size) for _ in range(width)) for _ in range(count)]
        if Matrix(rows).rank() == min(count, width):
            return rows


@pytest.mark.parametrize("size", [2, 50, 2**70])
def test_reduction_gives_the_textbook_basis(size):
    """Small entries make ties, where the rounding decides a curve's identity."""
    rng = Random(size)
    for count, width in [(1, 3), (2, 2), (3, 3), (3, 5), (4, 4), (5, 5)] * 4:
        rows = random_rows(rng, count, width, size)
        assert reduce_basis(rows) == textbook_lll(rows), rows


@pytest.mark.parametrize("length", [1, 2, 4])
def test_relations_generate_all_that_vanish(length):
    root, modulus = 3**40, 2**61 - 1
    basis = relations(root, modulus, length)
    assert all(dot(row, [root**i for i in range(length)]) % modulus == 0 for row in basis)
    # All the relations have index `modulus`, so a sublattice of that index is all of them.
    assert abs(Matrix(basis).det()) == modulus
    assert reduce_basis(basis) == textbook_lll(basis)


@pytest.mark.parametrize(("count", "width"), [(2, 1), (3, 1), (4, 2), (5, 3), (3, 3), (2, 4)])
def test_the_kernel_is_saturated_and_in_hermite_form(count, width):
    rng = Random(count * width)
    for _ in range(5):
        rows = random_rows(rng, count, width, 9)
        kernel = integer_kernel(rows)
        assert len(kernel) == max(0, count - width)
        if not kernel:
            continue
        assert (Matrix(kernel) * Matrix(rows)).is_zero_matrix
        # It holds every integer point of its span just if its largest minors are coprime.
        choices = combinations(range(count), len(kernel))
        assert gcd(*(int(Matrix(kernel)[:, list(columns)].det()) for columns in choices)) == 1
        pivots = [next(j for j, entry in enumerate(row) if entry) for row in kernel]
        assert pivots == sorted(set(pivots))
        for i, j in enumerate(pivots):
            assert all(0 <= row[j] < kernel[i][j] for row in [(0,) * count, *kernel[:i]])


def test_a_representative_is_congruent_and_in_the_centred_cell():
    root, modulus = 10, 101
    basis = reduce_basis(relations(root, modulus, 2))
    assert [dot(coordinates(basis), column) for column in zip(*basis, strict=True)] == [1, 0]
    # This basis is orthogonal, so rounding finds the nearest lattice point.
    box = list(product(range(-10, 11), repeat=2))
    for value in range(-modulus, modulus):
        congruent = [v for v in box if (v[0] + v[1] * root - value) % modulus == 0]
        assert short_representative(value, basis) == min(congruent, key=lambda v: dot(v, v))

"""Products of polynomials with few products of coefficients, and no division."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from flint import fmpq_mat

from pairsmith.algebra.field import Field
from pairsmith.ir.value import Value, constant, linear

# Each word is a signed sum of coefficients. The same sum is taken of both factors, and the two
# are multiplied. From Montgomery, "Five, Six, and Seven-Term Karatsuba-Like Formulae".
_SUMS = {
    1: "+",
    2: "+. .+ ++",
    3: "+.. .+. ..+ .++ ++. +.+",
    5: "+.... .+... ...+. ....+ ++... ...++ +...- +.--. .++.- ++.-- +++.- +.--- +++++",
    6: "+..... .+.... ....+. .....+ ++.... ....++ .++... ...++. ..++.. .+..-. +++... ...+++"
    " +..+.- +.-..- +.--.+ ++.++. .++.++",
    7: "+...... .+..... ..+.... ...+... ....+.. .....+. ......+ ++..... +.-.... +...-.. .+.+..."
    " ..+...- ...+.+. ....+.- .....++ .++.--. ++.--.+ +.--.++ +.---.+ ++.---. .+++.-- +++++++",
}

Matrix = Sequence[Sequence[int]]
_Products = dict[tuple[Value, Value], Value]


def polynomial_product(a: Sequence[Value], b: Sequence[Value]) -> list[Value]:
    """The coefficients of a * b, where b is no longer than a."""
    if len(b) == 1:
        return [c * b[0] for c in a]
    padded = [*b, *[constant(b[0].field.zero)] * (len(a) - len(b))]
    return _product(a, padded, {})[: len(a) + len(b) - 1]


def polynomial_square(a: Sequence[Value]) -> list[Value]:
    """The coefficients of a^2: Chung and Hasan's two products and three squares, on thirds."""
    if len(a) == 2 and a[0].field.base is None:
        return [a[0].sqr(), (2 * a[0]) * a[1], a[1].sqr()]
    if len(a) in (1, 2, 4):
        return _product(a, a, {})
    third = (len(a) + 2) // 3
    low, middle, high = a[:third], a[third : 2 * third], a[2 * third :]
    twice = [2 * c for c in middle]
    mixed = [sum(high[i : i + 1], low[i] - middle[i]) for i in range(third)]
    s0, s1 = polynomial_square(low), polynomial_product(low, twice)
    s3, s4 = polynomial_product(twice, high), polynomial_square(high)
    center = [(s1, 2, 1), (polynomial_square(mixed), 2, 1), (s3, 2, 1), (s0, 2, -1), (s4, 2, -1)]
    return _overlay(len(a), third, [(s0, 0, 1), (s1, 1, 1), *center, (s3, 3, 1), (s4, 4, 1)])


def _product(a: Sequence[Value], b: Sequence[Value], made: _Products) -> list[Value]:
    if len(a) not in _SUMS:
        return _split_product(a, b, made)
    sums = _sums(len(a))
    left = apply_matrix(sums, a)
    right = left if b is a else apply_matrix(sums, b)
    pairs = list(zip(left, right, strict=True))
    for x, y in pairs:
        if (x, y) not in made:
            made[x, y] = x * y
    return apply_matrix(_interpolation(len(a)), [made[pair] for pair in pairs])


def _split_product(a: Sequence[Value], b: Sequence[Value], made: _Products) -> list[Value]:
    """Karatsuba on halves. At odd length, two of the three share their leading product."""
    half = (len(a) + 1) // 2

    def pieces(x: Sequence[Value]) -> list[Sequence[Value]]:
        low, high = x[:half], x[half:]
        return [low, high, [*(s + t for s, t in zip(low, high, strict=False)), *low[len(high) :]]]

    left = pieces(a)
    right = left if b is a else pieces(b)
    low, high, mixed = (_product(x, y, made) for x, y in zip(left, right, strict=True))
    placed = (low, 0, 1), (mixed, 1, 1), (low, 1, -1), (high, 1, -1), (high, 2, 1)
    return _overlay(len(a), half, placed)


def _overlay(
    length: int, stride: int, placed: Iterable[tuple[Sequence[Value], int, int]]
) -> list[Value]:
    """The sum of sign * x^(stride * shift) * polynomial, for a product of this length."""
    rows: list[Counter[Value]] = [Counter() for _ in range(2 * length - 1)]
    for polynomial, shift, sign in placed:
        for i, value in enumerate(polynomial):
            rows[shift * stride + i][value] += sign
    return _shared_sums(rows)


def apply_matrix(matrix: Matrix, values: Sequence[Value]) -> list[Value]:
    """The product of an integer matrix and a vector, with repeated sums computed once."""
    rows: list[Counter[Value]] = [Counter() for _ in matrix]
    for row, entries in zip(rows, matrix, strict=True):
        for value, entry in zip(values, entries, strict=True):
            row[value] += entry
    return _shared_sums(rows)


def _shared_sums(sums: Sequence[Counter[Value]]) -> list[Value]:
    """Paar's greedy rule: give a name to the commonest pair of terms, until none repeats."""
    field = next(iter(sums[0])).field
    rows = [{value: c for value, c in row.items() if c and not value.vanishes} for row in sums]
    while True:
        pairs = Counter(
            (x, y, row[y] // row[x])
            for row in rows
            for x, y in combinations(sorted(row, key=lambda value: value.serial), 2)
            if abs(row[x]) == abs(row[y])
        )
        if not pairs or max(pairs.values()) < 2:
            return [_sum(field, row) for row in rows]
        (x, y, sign), _ = pairs.most_common(1)[0]
        shared = _sum(field, {x: 1, y: sign})
        for row in rows:
            if x in row and row.get(y) == sign * row[x]:
                row[shared] = row.pop(x)
                del row[y]


def _sum(field: Field, row: dict[Value, int]) -> Value:
    terms = sorted(row.items(), key=lambda term: term[1] < 0)
    return linear(field, [(field(c), value) for value, c in terms])


def _sums(length: int) -> Matrix:
    return [["-.+".index(sign) - 1 for sign in word] for word in _SUMS[length].split()]


@cache
def _interpolation(length: int) -> Matrix:
    """Row i gives coefficient i of the product as a combination of the products of the sums."""
    sums = _sums(length)
    monomials = list(combinations_with_replacement(range(length), 2))
    squares = fmpq_mat([[row[i] * row[j] for row in sums] for i, j in monomials])
    wanted = fmpq_mat([[int(i + j == n) for n in range(2 * length - 1)] for i, j in monomials])
    weights = (squares.transpose() * squares).solve(squares.transpose() * wanted)
    if squares * weights != wanted or any(entry.q != 1 for entry in weights.entries()):
        raise ArithmeticError(f"the sums for {length} terms do not give their product")
    return [[int(entry.p) for entry in row] for row in weights.transpose().tolist()]

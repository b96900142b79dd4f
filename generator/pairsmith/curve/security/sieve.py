"""The cost of the tower number field sieve in Fp^k.

The model is that of section 2.6 of "A short-list of pairing-friendly curves" (Aranha, Fotiadis,
Guillevic), with the Guillevic-Singh constants. Norms are sampled for typical polynomials, not for
the best that a search would find: Murphy's alpha is taken as 0, and automorphisms as absent.

The estimate decides a curve's default hash, so it is frozen: a better model needs a new derivation.
"""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp, log
from random import Random
from statistics import covariance, fmean
from typing import Any

from flint import fmpz_poly

_LOG_2 = log(2)
# Filtering shrinks the matrix by this factor, and leaves this many entries in a row.
_FILTERING = 20
_ROW_WEIGHT = 200
# Dickman's function is tabulated at this many points to a unit, up to this argument.
_RHO_STEPS, _RHO_LIMIT = 32, 60
# Every set-up is ranked on a few samples, and the best ones are costed on many.
_ROUGH_SAMPLES, _SAMPLES, _FINALISTS = 12, 400, 2
_HIGHEST_SUBSTITUTION = 3


@dataclass(frozen=True)
class SpecialForm:
    """A small multiple of p as a polynomial in a seed, lowest coefficient first."""

    family: str
    coefficients: tuple[int, ...]
    seed: int

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1


@dataclass(frozen=True)
class Selection:
    """Two polynomials with a common root modulo p, as coefficients, lowest first."""

    name: str
    f: tuple[int, ...]
    g: tuple[int, ...]


@dataclass(frozen=True)
class SieveCost:
    """The cheapest set-up found. Sizes are logarithms to base 2."""

    bits: float
    selection: str
    tower_degree: int
    smoothness_bits: float
    norm_bits: tuple[float, float]


@dataclass(frozen=True)
class _Norms:
    """The logarithms of both norms, for coefficients of size 1, and their growth with that size."""

    means: tuple[float, float]
    variances: tuple[float, float]
    covariance: float
    degrees: tuple[int, int]


@cache
def _rho_table() -> list[float]:
    """From u rho(u) = the integral of rho over [u - 1, u], which is numerically stable."""
    n = _RHO_STEPS
    values = [1.0] * (n + 1)
    for i in range(n + 1, n * _RHO_LIMIT + 1):
        values.append((values[i - n] / 2 + sum(values[i - n + 1 :])) / (i - 0.5))
    return [log(value) for value in values]


def log_rho(u: float) -> tuple[float, float]:
    """The logarithm of Dickman's function, and its slope."""
    table, position = _rho_table(), u * _RHO_STEPS if u > 0 else 0
    i = int(position) if u < _RHO_LIMIT else len(table) - 2
    rise = table[i + 1] - table[i]
    return table[i] + (position - i) * rise, rise * _RHO_STEPS


def _selections(p_bits: int, form: SpecialForm | None) -> Iterator[Selection]:
    for degree in range(1, 5):
        size = 1 << p_bits // (degree + 1)
        name = "conjugation" if degree == 1 else f"Sarkar-Singh of degree {degree}"
        yield Selection(name, (1, 1, *[0] * (degree - 1), 1), (size,) * (degree + 1))
    if form is None:
        return
    p = list(form.coefficients)
    for power in range(1, min(_HIGHEST_SUBSTITUTION, len(p) // 2) + 1):
        # p as a polynomial in seed^power. Its coefficients stay small if p is one in x^power.
        f = (int(fmpz_poly(p[i : i + power])(form.seed)) for i in range(0, len(p), power))
        form_used = f"p(x) as a polynomial in x^{power}" if power > 1 else "p(x)"
        yield Selection(f"special, from {form_used}", tuple(f), (-(form.seed**power), 1))


@cache
def _embeddings(degree: int) -> list[tuple[complex, int]]:
    """The roots of y^degree - y - 1 in the upper half plane, each with how many it stands for."""
    if degree == 1:
        return [(1, 1)]
    polynomial: Any = fmpz_poly([-1, -1, *[0] * (degree - 2), 1])
    roots = (complex(y) for y, _ in polynomial.complex_roots())
    return [(y, 2 if y.imag else 1) for y in roots if y.imag >= 0]


@cache
def _points(degree: int, count: int) -> list[list[tuple[complex, complex]]]:
    """Random a(y) and b(y) with coefficients in [-1, 1], at each embedding."""
    rng = Random(degree)
    powers = [[y**i for i in range(degree)] for y, _ in _embeddings(degree)]
    samples = []
    for _ in range(count):
        a, b = ([rng.uniform(-1, 1) for _ in range(degree)] for _ in "ab")
        samples.append(
            [(sum(map(operator.mul, a, row)), sum(map(operator.mul, b, row))) for row in powers]
        )
    return samples


def _log_norms(form: Sequence[int], degree: int, rest: int, count: int) -> list[float]:
    """Of a + b x, in the field of form(x^rest + y) over a number field of this degree."""
    height = max(map(abs, form))
    scaled = [c / height for c in form]
    descending, embeddings, scale = scaled[::-1], _embeddings(degree), degree * log(height)
    norms = []
    for sample in _points(degree, count):
        total = scale
        for (a, b), (y, times) in zip(sample, embeddings, strict=True):
            top, bottom = (a**rest + y * b**rest, b**rest) if rest > 1 else (a, b)
            # Horner's rule in whichever ratio is small, so that nothing overflows.
            flip = abs(top) > abs(bottom)
            ratio, value = bottom / top if flip else top / bottom, 0j
            for c in scaled if flip else descending:
                value = value * ratio + c
            size = (len(form) - 1) * log(abs(top if flip else bottom))
            total += times * (size + log(abs(value) or 1e-300))
        norms.append(total)
    return norms


def _sample(selection: Selection, k: int, degree: int, count: int) -> _Norms:
    f, g = (_log_norms(form, degree, k // degree, count) for form in (selection.f, selection.g))
    variances = covariance(f, f), covariance(g, g)
    growth = k * (len(selection.f) - 1), k * (len(selection.g) - 1)
    return _Norms((fmean(f), fmean(g)), variances, covariance(f, g), growth)


def _cost(
    norms: _Norms, degree: int, words: int, log_b: float, spread: bool
) -> tuple[float, float]:
    """The logarithms of the cost, and of the least A that finds enough relations.

    A bounds the coefficients that are sieved, and B the primes of a smooth norm.
    """
    (f_mean, g_mean), (f_growth, g_growth) = norms.means, norms.degrees
    # 2 Li(B), from the first terms of its expansion.
    relations = _LOG_2 + log_b - log(log_b) + log(1 + 1 / log_b + 2 / log_b**2)
    log_a = 0.0
    for _ in range(60):
        # The logarithm of the chance that both norms are smooth.
        f, f_slope = log_rho((f_mean + f_growth * log_a) / log_b)
        g, g_slope = log_rho((g_mean + g_growth * log_a) / log_b)
        smooth = f + g
        if spread:
            # Small norms count for more than their share. The logarithms of the norms are close to
            # normal, so that gain is half the variance of the exponent.
            gain = f_slope**2 * norms.variances[0] + g_slope**2 * norms.variances[1]
            gain += 2 * f_slope * g_slope * norms.covariance
            smooth += min(gain / (2 * log_b**2), -smooth / 2)
        space = relations - smooth
        # space = (2A + 1)^(2 degree) / 2, and A + 1/2 is the size of the coefficients.
        previous, log_a = log_a, (space + _LOG_2) / (2 * degree) - _LOG_2
        log_a = log_a if log_a > 0 else 0
        if -1e-3 < log_a - previous < 1e-3 or log_a > 1e4:
            break
    sieving = space + log(log(log_b))
    algebra = log(words * _ROW_WEIGHT) + 2 * (relations - log(_FILTERING))
    return max(sieving, algebra) + log(1 + exp(-abs(sieving - algebra))), log_a


def _optimum(k: int, r: int, selection: Selection, degree: int, count: int) -> SieveCost:
    norms = _sample(selection, k, degree, count)
    words, spread = -(-r.bit_length() // 64), count > _ROUGH_SAMPLES
    low, high = 3.0, 1000.0
    # A golden-section search on the logarithm of the smoothness bound.
    while high / low > (1.001 if spread else 1.01):
        left, right = (low * (high / low) ** share for share in (0.382, 0.618))
        if _cost(norms, degree, words, left, spread) < _cost(norms, degree, words, right, spread):
            high = right
        else:
            low = left
    cost, log_a = _cost(norms, degree, words, high, spread)
    f, g = ((m + d * log_a) / _LOG_2 for m, d in zip(norms.means, norms.degrees, strict=True))
    return SieveCost(cost / _LOG_2, selection.name, degree, high / _LOG_2, (f, g))


@lru_cache(maxsize=16)
def sieve_cost(k: int, p: int, r: int, form: SpecialForm | None) -> SieveCost:
    degrees = [degree for degree in range(1, k + 1) if k % degree == 0]
    setups = [
        (selection, degree) for selection in _selections(p.bit_length(), form) for degree in degrees
    ]
    setups.sort(key=lambda setup: _optimum(k, r, setup[0], setup[1], _ROUGH_SAMPLES).bits)
    costs = (_optimum(k, r, *setup, _SAMPLES) for setup in setups[:_FINALISTS])
    return min(costs, key=lambda cost: cost.bits)

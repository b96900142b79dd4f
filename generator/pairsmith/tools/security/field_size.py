"""How large a field must be, to resist the sieve as long as an RSA modulus does."""

from bisect import bisect_left
from collections.abc import Iterator
from math import log

# The RSA modulus that NIST SP 800-57 matches with each security level.
RSA_BITS = {128: 3072, 192: 7680, 256: 15360}
# Kim and Barbulescu's constants for the sieve parameter, as logarithms to base 2.
_GENERAL, _SPECIAL = -4.30, -4.27


def _sieve_parameter(bits: float, constant: float, cube: float) -> float:
    """log2 of c * L(1/3, cube^(1/3))."""
    size = bits * log(2)
    return constant + float((cube * size * log(size) ** 2) ** (1 / 3)) / log(2)


def _generic_degree(bits: float) -> int:
    size = bits * log(2)
    return round(float((3 * size / log(size)) ** (1 / 3)))


def _least_norm(bits: float, k: int, p_degree: int | None) -> float:
    """The smallest product of norms, in bits, over the variants of the sieve."""
    general = _sieve_parameter(bits, _GENERAL, 8 / 9)
    special = _sieve_parameter(bits, _SPECIAL, 4 / 9)

    def variants() -> Iterator[tuple[float, float]]:
        """Each as (a, b), for the norm a / tau + b * (tau - 1) in tau dimensions."""
        d = _generic_degree(bits)
        yield 4 * k * general, bits / k
        yield 2 * (d + 1) * general, 2 * bits / (d + 1)
        for kappa in (kappa for kappa in range(1, k + 1) if k % kappa == 0):
            if 1 < kappa < k:
                yield 6 * kappa * general, bits / (2 * kappa)
            if p_degree:
                yield 2 * kappa * (p_degree + 1) * special, bits / (kappa * p_degree)

    def best(a: float, b: float) -> float:
        near = max(2, int((a / b) ** 0.5))
        return min(a / tau + b * (tau - 1) for tau in (near, near + 1))

    return min(best(a, b) for a, b in variants())


def required_field_bits(level: int, k: int, p_degree: int | None) -> int:
    """The size of p^k at which the sieve's norms reach those of factoring at this level.

    This is the method of "Secure and Efficient Pairing at 256-Bit Security Level".
    """
    modulus = RSA_BITS[level]
    d = _generic_degree(modulus)
    wanted = (d + 1) * _sieve_parameter(modulus, _GENERAL, 8 / 9) + 2 * modulus / (d + 1)
    sizes = range(modulus // 4, modulus * 8)
    return sizes[0] + bisect_left(sizes, wanted, key=lambda bits: _least_norm(bits, k, p_degree))

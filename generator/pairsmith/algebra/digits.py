"""Integers written in signed digits."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt

from pairsmith.algebra.printing import monomial, signed_sum


def trailing_zeros(number: int) -> int:
    return (number & -number).bit_length() - 1


def odd_part(number: int) -> int:
    return number >> trailing_zeros(number)


def naf(number: int) -> list[tuple[int, int]]:
    """The non-adjacent form as (bit, sign) pairs, lowest bit first: 7 is [(0, -1), (3, 1)]."""
    terms = []
    bit = 0
    while number:
        zeros = trailing_zeros(number)
        number, bit = number >> zeros, bit + zeros
        sign = 2 - number % 4
        terms.append((bit, sign))
        number -= sign
    return terms


def binary(number: int) -> list[tuple[int, int]]:
    """The set bits as (bit, sign) pairs, lowest bit first."""
    sign = 1 if number > 0 else -1
    return [(bit, sign) for bit in range(number.bit_length()) if abs(number) >> bit & 1]


def short_naf(number: int) -> list[tuple[int, int]]:
    """The non-adjacent form, but with 2^n + 2^(n-1) on top in place of 2^(n+1) - 2^(n-1)."""
    terms = naf(number)
    if len(terms) > 1 and terms[-2] == (terms[-1][0] - 2, -terms[-1][1]):
        bit, sign = terms[-1]
        terms[-2:] = [(bit - 2, sign), (bit - 1, sign)]
    return terms


def balanced_digits(number: int, base: int) -> list[int]:
    """The digits of least size, lowest first. The base may be negative, and |base| > 2."""
    digits = []
    while number:
        digit = (number + abs(base) // 2) % abs(base) - abs(base) // 2
        digits.append(digit)
        number = (number - digit) // base
    return digits


def hidden_denominator(vector: Sequence[int], base: int) -> int:
    """A small m that makes every digit of m * vector small, or 1 if there is none.

    A polynomial in the seed with fractional coefficients has dense digits, until it is scaled.
    """
    small, multiplier = isqrt(abs(base)), 1
    while multiplier <= small and abs(base) > 2:
        digits = [d for entry in vector for d in balanced_digits(multiplier * entry, base)]
        dense = next((digit for digit in digits if abs(digit) > small), None)
        if dense is None:
            return multiplier
        factor = Fraction(dense, base).limit_denominator(max(1, small >> 4)).denominator
        if factor == 1:
            break
        multiplier *= factor
    return 1


def show_integer(number: int, most_terms: int = 12) -> str:
    """A sum of powers of two if that is short, else hexadecimal."""
    terms = min(binary(abs(number)), naf(abs(number)), key=len)
    if abs(number) < 1024:
        return str(number)
    if len(terms) > most_terms:
        return f"{number:#x}"
    text = signed_sum((sign, monomial("2", bit)) for bit, sign in reversed(terms))
    return text if number > 0 else f"-({text})"

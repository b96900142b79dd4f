"""Carry chains. There is one flag, so a row of products is a chain of low words and one of high."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, repeat

from pairsmith.targets.aarch64.program import WORD, ZERO, Program, Word

Value = list[Word]


def padded(words: Iterable[Word], count: int) -> Value:
    return list(islice(chain(words, repeat(ZERO)), count))


def add(
    code: Program,
    total: Sequence[Word],
    terms: Iterable[Word],
    words: int,
    sign: int = 1,
    keeps_flag: bool = False,
) -> Value:
    """total + or - terms, wrapping at so many words. The chain starts where it first may carry."""
    result = padded(total, words)
    first, later = ("add", "adc") if sign > 0 else ("sub", "sbc")
    has_begun = False
    # Each term is computed a turn early, so that a core which keeps the order need not wait for it.
    coming = pairwise(chain(islice(terms, words), repeat(ZERO)))
    for i, (term, _) in enumerate(islice(coming, words)):
        is_last = i == words - 1
        is_trivial = term is ZERO or (result[i] is ZERO and sign > 0)
        if is_trivial and not has_begun and not (keeps_flag and is_last):
            result[i] = result[i] if term is ZERO else term
            continue
        flags = "s" if keeps_flag or not is_last else ""
        result[i] = code.compute((later if has_begun else first) + flags, result[i], term)
        has_begun = True
    return result


def _products(code: Program, mnemonic: str, words: Sequence[Word], factor: Word) -> Iterator[Word]:
    return (ZERO if word is ZERO else code.compute(mnemonic, word, factor) for word in words)


def add_row(
    code: Program, total: Value, words: Sequence[Word], factor: Word, length: int, sign: int = 1
) -> Value:
    """total + or - words * factor, wrapping at `length` words."""
    total = add(code, total, _products(code, "mul", words, factor), length, sign)
    return add(code, total, chain([ZERO], _products(code, "umulh", words, factor)), length, sign)


def _shifted(code: Program, words: Sequence[Word], bits: int) -> Iterator[Word]:
    if not bits:
        return iter(words)
    pairs = pairwise([ZERO, *words, ZERO])
    return (code.compute("extr", high, low, text=f"#{WORD - bits}") for low, high in pairs)


def combine(code: Program, terms: Sequence[tuple[int, Value]], words: int) -> Value:
    """sum(factor * term), wrapping. A factor with few bits takes shifts, which are faster."""
    total: Value = []
    for factor, term in sorted(terms, key=lambda each: (each[0] < 0, abs(each[0]) == 1)):
        sign, size = (1, factor) if factor > 0 else (-1, -factor)
        if size.bit_count() > 2:
            total = add_row(code, total, term, code.compute("mov", text=f"#{size}"), words, sign)
            continue
        for bit in (bit for bit in range(size.bit_length()) if size >> bit & 1):
            total = add(code, total, _shifted(code, term, bit), words, sign)
    return padded(total, words)


def product(code: Program, left: Value, right: Value) -> Value:
    n, total = len(left), list[Word]()
    if left is not right:
        for i, factor in enumerate(right):
            total[i:] = add_row(code, total[i:], left, factor, n + 1)
        return total
    # A square needs each product of two different words only once.
    total = [ZERO]
    for i, factor in enumerate(left[:-1]):
        total[2 * i + 1 :] = add_row(code, total[2 * i + 1 :], left[i + 1 :], factor, n - i)
    total = add(code, total, list(total), 2 * n)
    squares = (code.compute(half, word, word) for word in left for half in ("mul", "umulh"))
    return add(code, total, squares, 2 * n)


def reduce(code: Program, low: Value) -> Value:
    """(low + m * p) / R, for the m below R that makes this exact."""
    n = code.modulus.limbs
    *prime, factor = code.table(code.pool.prime_and_factor())[: n + 1]
    for _ in range(n):
        low = add_row(code, low, prime, code.compute("mul", low[0], factor), n + 1)[1:]
    return low

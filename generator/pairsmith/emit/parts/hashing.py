"""The hash function, the expansion of messages, and the map to each group."""

from collections.abc import Iterator
from itertools import product

from flint import fmpz

from pairsmith.curve.hashing.expander import Expander
from pairsmith.curve.model import Group
from pairsmith.emit.page import Page
from pairsmith.emit.parts.fields import coefficient_paths
from pairsmith.plan.library import LibraryPlan

# FIPS 180-4, by the size of a word: the number of rounds, and the counts in each function sigma.
_SHA2 = {
    32: (64, ((7, 18, 3), (17, 19, 10)), ((2, 13, 22), (6, 11, 25))),
    64: (80, ((1, 8, 7), (19, 61, 6)), ((28, 34, 39), (14, 18, 41))),
}


def pages(plan: LibraryPlan) -> Iterator[Page]:
    if not plan.hashing:
        return
    yield from expander_pages(plan.hashing.expander, plan.hashing.scalar_bytes, plan.setting.word)
    for group in plan.hashing.roots:
        yield _map_page(group, plan.hashing.root_formula(group).name, plan.bls is not None)


def expander_pages(expander: Expander, scalar_bytes: int, word: int) -> Iterator[Page]:
    """The hash function and its expansion. So many uniform bytes are reduced to a scalar."""
    constants = {"sha2": _sha2_constants, "shake": _keccak_constants}[expander.family](expander)
    # Where the state cannot stay in registers, unrolled rounds would only take room.
    constants["is_unrolled"] = 8 * expander.block_bytes <= 16 * word
    yield Page(f"src/{expander.hash}.c", f"src/hash/{expander.family}.c.j2", constants)
    values = {"scalar_hash_bytes": scalar_bytes}
    yield Page("src/expand.h", "src/hash/expand.h.j2", values)
    yield Page("src/expand.c", f"src/hash/{expander.construction}.c.j2", values)


def _map_page(group: Group, root: str, in_batches: bool) -> Page:
    """`root` names the formula that takes the square root."""
    field, suite = group.field, group.suite
    if suite.takes_two_elements:
        variant, elements = "two_elements", 2
    else:
        variant, elements = f"{suite.map}_isogeny" if suite.isogeny else suite.map, 1
    values = {"G": group.name, "field": field, "suite": suite, "elements": elements}
    values |= {"members": coefficient_paths(field), "root": root, "in_batches": in_batches}
    return Page(f"src/{group.name}_hash.c", f"src/hash/maps/{variant}.c.j2", values)


def _sha2_constants(expander: Expander) -> dict[str, object]:
    # A block is sixteen words.
    word_bits = 8 * expander.block_bytes // 16
    rounds, sigma, big_sigma = _SHA2[word_bits]
    primes = [n for n in range(410) if fmpz(n).is_prime()]

    def fractions(degree: int, how_many: int) -> list[str]:
        """The first word after the point, in roots of the first primes."""
        roots = (int(fmpz(n << word_bits * degree).root(degree)) for n in primes[:how_many])
        return [f"0x{root % 2**word_bits:0{word_bits // 4}x}" for root in roots]

    # The hash that cuts its eight words short starts from the next eight primes.
    skipped = 0 if expander.digest_bytes == word_bits else 8
    tables = {"start": fractions(2, skipped + 8)[skipped:], "rounds": fractions(3, rounds)}
    return {"word_bits": word_bits, "sigma": sigma, "big_sigma": big_sigma, **tables}


def _keccak_constants(_: Expander) -> dict[str, object]:
    """FIPS 202, section 3.2: where each lane goes and how far it turns, and iota's constants."""
    moves, x, y = [], 1, 0
    for step in range(24):
        source, x, y = x + 5 * y, y, (2 * x + 3 * y) % 5
        moves.append((x + 5 * y, source, (step + 1) * (step + 2) // 2 % 64))
    rounds, register = [0] * 24, 1
    for index, bit in product(range(24), range(7)):
        rounds[index] |= (register & 1) << 2**bit - 1
        register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return {"moves": sorted(moves), "rounds": [f"0x{constant:016x}" for constant in rounds]}

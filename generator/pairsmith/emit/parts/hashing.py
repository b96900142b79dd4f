"""The hash function, the expansion of messages, and the map to each group."""

from collections.abc import Iterator

from flint import fmpz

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
    expander = plan.hashing.expander
    # A block of SHA-2 is sixteen words.
    word_bits = 8 * expander.block_bytes // 16
    values = {"scalar_hash_bytes": plan.hashing.scalar_bytes, **_sha2_constants(word_bits)}
    yield Page(f"src/{expander.hash}.c", f"src/hash/{expander.family}.c.j2", values)
    yield Page("src/expand.h", f"src/hash/{expander.construction}.h.j2", values)
    yield Page("src/expand.c", f"src/hash/{expander.construction}.c.j2", values)
    for group in plan.hashing.roots:
        yield _map_page(group, plan.hashing.root_formula(group).name, plan.bls is not None)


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


def _sha2_constants(word_bits: int) -> dict[str, object]:
    rounds, sigma, big_sigma = _SHA2[word_bits]
    primes = [n for n in range(410) if fmpz(n).is_prime()]

    def fractions(degree: int, how_many: int) -> list[str]:
        """The first word after the point, in roots of the first primes."""
        roots = (int(fmpz(n << word_bits * degree).root(degree)) for n in primes[:how_many])
        return [f"0x{root % 2**word_bits:0{word_bits // 4}x}" for root in roots]

    tables = {"start": fractions(2, 8), "rounds": fractions(3, rounds)}
    return {"word_bits": word_bits, "sigma": sigma, "big_sigma": big_sigma, **tables}

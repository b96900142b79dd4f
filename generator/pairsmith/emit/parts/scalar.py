"""Scalars, their powers and polynomials, and their splits along endomorphisms."""

from collections.abc import Iterator

from pairsmith.algebra.digits import odd_part
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.unity import Unity
from pairsmith.emit.page import Page, listing_page
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.split import Split
from pairsmith.plan.scalar.windows import WIDEST


def pages(plan: LibraryPlan) -> Iterator[Page]:
    for name in ("scalar.h", "scalar.c"):
        yield Page(f"src/{name}", f"src/groups/{name}.j2")
    setting, unity = plan.setting, Unity(plan.setting.curve.r)
    odd = odd_part(unity.r - 1)
    exponent = (odd // 2).to_bytes(byte_length(odd))
    roots = {"generator": unity.generator, "exponent": exponent}
    roots["top_root"] = unity.top_root * setting.fr.radix % unity.r
    yield Page("src/scalar_roots.c", "src/groups/scalar_roots.c.j2", roots)
    yield Page("src/polynomial.c", "src/groups/polynomial.c.j2", {"copies": plan.scalars.copies})
    for name, split in plan.scalars.splits.items():
        values = {"name": name} | _split_values(split, plan.setting.word)
        for suffix in (".h", "_constants.h", ".c"):
            yield Page(f"src/{name}{suffix}", f"src/groups/split{suffix}.j2", values)
        yield listing_page(name, values, "split")


def _split_values(split: Split, word: int) -> dict[str, object]:
    """The constants of a split as limbs hold them: unsigned, or in Montgomery form."""

    def limbs(bits: int) -> int:
        return max(1, -(-bits // word))

    r = split.r
    # A part has room for the top window to read past its end.
    part_limbs, scalar_limbs = limbs(split.bits + WIDEST), limbs(r.bit_length())
    montgomery = 1 << word * scalar_limbs
    return {
        "split": split,
        "part_limbs": part_limbs,
        "scalar_limbs": scalar_limbs,
        "multiplier_limbs": limbs(max(split.multipliers).bit_length()),
        "negated_basis": [[-c % (1 << word * part_limbs) for c in row] for row in split.basis],
        "all_ones": split.all_ones * montgomery % r,
        "half": (r + 1) // 2 * montgomery % r,
    }

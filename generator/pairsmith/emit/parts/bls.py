"""BLS signatures, with keys in either group."""

from collections.abc import Iterator

from pairsmith.curve.hashing.reference import key_bytes
from pairsmith.emit.page import Page
from pairsmith.plan.library import LibraryPlan


def pages(plan: LibraryPlan) -> Iterator[Page]:
    if not plan.bls:
        return
    curve = plan.setting.curve
    keygen = {"key_bytes": key_bytes(curve.r)}
    yield Page("src/bls_keygen.c", "src/bls/bls_keygen.c.j2", keygen)
    for variant in plan.bls.variants:
        keys_first = variant.key == curve.groups[0].name
        values = {"v": variant, "keys_first": keys_first, "pairs": plan.bls.batch}
        values["together"] = plan.bls.hashes_together[variant.signature]
        yield Page(f"src/bls_{variant.name}.c", "src/bls/bls.c.j2", values)

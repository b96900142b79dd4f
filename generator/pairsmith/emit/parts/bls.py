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
        group = next(each for each in curve.groups if each.name == variant.signature)
        values["together"] = plan.lanes.hashes_together(group) if plan.lanes else 1
        yield Page(f"src/bls_{variant.name}.c", "src/bls/bls.c.j2", values)

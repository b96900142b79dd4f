"""Scalars, and their splits for the groups that are wanted."""

from pairsmith.curve.encoding import byte_length
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.plan.scalar.split import Split, split
from pairsmith.plan.scalar.windows import WIDEST


def limbs_for(bits: int, word: int) -> int:
    return max(1, -(-bits // word))


def suite_pages(name: str, template: str, values: dict[str, object]) -> list[Page]:
    return [Page(f"test/{k}_{name}.c", f"{k}_{template}.c.j2", values) for k in ("test", "ops")]


def component(setting: Setting) -> Component:
    curve, features = setting.curve, setting.features
    groups = [
        g for g in curve.groups if g.name in features or ("gt" in features and not g.is_first)
    ]
    if not groups:
        return Component()
    splits = {group.split_name: split(group, setting.word) for group in groups}
    size = byte_length(curve.r)
    return Component(
        pages=[
            Page("src/scalar.h", "src/groups/scalar.h.j2"),
            Page("src/scalar.c", "src/groups/scalar.c.j2"),
            *(page for name, parts in splits.items() for page in _pages(setting, name, parts)),
            *suite_pages("scalar", "scalar", _answers(curve.r)),
            Page("test/scalars.h", "scalars.h.j2"),
        ],
        api=[Fragment("api/scalar.h.j2", {"scalar_bytes": size})],
        suites=["scalar"],
        listings={name: parts.listing(name) for name, parts in splits.items()},
        facts={
            name: {"parts": parts.dimension, "bits": parts.bits, "basis": parts.origin}
            for name, parts in splits.items()
        },
    )


def _pages(setting: Setting, name: str, parts: Split) -> list[Page]:
    r, word = parts.r, setting.word
    part_limbs = limbs_for(parts.bits + WIDEST, word)
    scalar_limbs = limbs_for(r.bit_length(), word)
    montgomery = 1 << word * scalar_limbs
    values = {
        "name": name,
        "split": parts,
        "part_limbs": part_limbs,
        "scalar_limbs": scalar_limbs,
        "multiplier_limbs": limbs_for(max(parts.multipliers).bit_length(), word),
        "negated_basis": [[-c % (1 << word * part_limbs) for c in row] for row in parts.basis],
        "all_ones": parts.all_ones * montgomery % r,
        "half": (r + 1) // 2 * montgomery % r,
    }
    suffixes = (".h", "_constants.h", ".c")
    return [Page(f"src/{name}{s}", f"src/groups/split{s}.j2", values) for s in suffixes]


def _answers(r: int) -> dict[str, object]:
    size = byte_length(r)
    long = bytes((37 * i + 251) % 256 for i in range(2 * size + 3))
    a, b = int.from_bytes(long, "big") % r, (2 * r // 3) or 1
    numbers = {
        "order": r,
        "a": a,
        "b": b,
        "sum": (a + b) % r,
        "difference": (a - b) % r,
        "product": a * b % r,
        "inverse_of_b": pow(b, -1, r),
        "largest_u64": (2**64 - 1) % r,
    }
    return {"long": long, "numbers": {k: n.to_bytes(size, "big") for k, n in numbers.items()}}

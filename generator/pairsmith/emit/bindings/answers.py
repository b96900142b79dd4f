"""Known answers for the tests of a package, from the reference implementation."""

from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.hashing.reference import derive_key, hash_to_curve
from pairsmith.emit.samples import TEXT, multiple, sample_scalar
from pairsmith.plan.library import LibraryPlan


def known_answers(plan: LibraryPlan) -> dict[str, bytes]:
    """TEXT serves as each message, tag and seed."""
    curve, text = plan.setting.curve, TEXT.encode()
    wire, k = curve.wire, sample_scalar(curve)
    known = {"scalar": wire.scalar.integer(k)}
    for group in (each.group for each in plan.groups):
        known[f"{group.name}_short"] = wire.encode(multiple(group, k), compressed=True)
        known[f"{group.name}_long"] = wire.encode(multiple(group, k), compressed=False)
        if plan.hashing:
            point = clear_cofactor(group, hash_to_curve(group.curve, group.suite, text, text))
            known[f"{group.name}_hash"] = wire.encode(point, compressed=True)
    if plan.hashing:
        known["expanded"] = curve.expander.expand(text, text, 40)
    if "gt" in plan.setting.features:
        known["pairing"] = wire.gt.element(reference.pairing(curve, curve.g1, curve.g2))
    if plan.bls:
        known["secret"] = wire.scalar.integer(derive_key(curve.expander, curve.r, text, b"", None))
    return known

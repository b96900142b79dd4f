"""A power-on self-test: one known answer for each feature, from the reference implementation."""

from collections.abc import Iterator

from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import tower_bytes
from pairsmith.curve.hashing.reference import hash_to_curve
from pairsmith.emit.page import Page
from pairsmith.emit.samples import TEXT, multiple, text_scalar
from pairsmith.plan.library import LibraryPlan

_FNV_BASIS, _FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3


def _checksum(data: bytes) -> int:
    """FNV-1a, which keeps the answers short. It is there to notice faults, not attacks."""
    value = _FNV_BASIS
    for byte in data:
        value = (value ^ byte) * _FNV_PRIME % 2**64
    return value


def pages(plan: LibraryPlan) -> Iterator[Page]:
    values = {
        "input": TEXT,
        "groups": [each.group.name for each in plan.groups],
        "answers": {name: f"{_checksum(data):#018x}" for name, data in _answers(plan).items()},
    }
    yield Page("src/selftest.c", "src/selftest.c.j2", values)


def _answers(plan: LibraryPlan) -> dict[str, bytes]:
    curve, text = plan.setting.curve, TEXT.encode()
    groups = [each.group for each in plan.groups]
    scalar = text_scalar(curve)
    known = {"scalar": curve.wire.scalar.integer(scalar)}
    for group in groups:
        point = multiple(group, scalar)
        known[f"{group.name}_mul"] = tower_bytes(point.x, point.y)
    if plan.hashing:
        group = groups[0]
        point = clear_cofactor(group, hash_to_curve(group.curve, group.suite, text, text))
        known["hash"] = tower_bytes(point.x, point.y)
    if plan.pairing:
        known["pairing"] = curve.wire.gt.element(reference.pairing(curve, curve.g1, curve.g2))
    return known

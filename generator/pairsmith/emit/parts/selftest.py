"""A power-on self-test: one known answer for each feature, from the reference implementation."""

from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import byte_length, tower_bytes
from pairsmith.curve.hashing.reference import hash_to_curve
from pairsmith.emit.component import Component, Fragment, Page, Setting

# It serves as a scalar, as a message and as a tag.
_INPUT = "Any bytes will do, if they are longer than the group order or fill several words."

_FNV_BASIS, _FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3


def _checksum(data: bytes) -> int:
    """FNV-1a, which keeps the answers short. It is there to notice faults, not attacks."""
    value = _FNV_BASIS
    for byte in data:
        value = (value ^ byte) * _FNV_PRIME % 2**64
    return value


def component(setting: Setting) -> Component:
    curve, features, text = setting.curve, setting.features, _INPUT.encode()
    groups = [group for group in curve.groups if group.name in features]
    scalar = int.from_bytes(text) % curve.r
    answers = {"scalar": scalar.to_bytes(byte_length(curve.r))}
    for group in groups:
        point = group.generator * scalar
        answers[f"{group.name}_mul"] = tower_bytes(point.x, point.y)
    if "hash" in features:
        group = groups[0]
        point = clear_cofactor(group, hash_to_curve(group.curve, group.suite, text, text))
        answers["hash"] = tower_bytes(point.x, point.y)
    if "pairing" in features:
        answers["pairing"] = tower_bytes(reference.pairing(curve, curve.g1, curve.g2))
    values = {
        "input": _INPUT,
        "groups": [group.name for group in groups],
        "answers": {name: f"{_checksum(data):#018x}" for name, data in answers.items()},
    }
    return Component(
        pages=[
            Page("src/selftest.c", "src/selftest.c.j2", values),
            Page("test/test_selftest.c", "test_selftest.c.j2"),
            Page("test/ops_selftest.c", "ops_selftest.c.j2"),
        ],
        api=[Fragment("api/selftest.h.j2", values)],
        suites=["selftest"],
    )

"""The suite of hashing."""

from collections.abc import Iterator

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import tower_bytes
from pairsmith.curve.hashing.reference import hash_to_curve, map_to_curve
from pairsmith.curve.model import Group
from pairsmith.emit.page import Suite
from pairsmith.emit.samples import sample_element
from pairsmith.plan.library import LibraryPlan

# The harness builds the same bytes: 0, 1, 2 and so on, modulo 256.
_PATTERN = bytes(i % 256 for i in range(300))
# Message and tag lengths: an empty message, and tags on either side of being hashed down.
_EXPANSIONS = ((0, 1), (3, 255), (300, 256))
_MESSAGE, _TAG = _PATTERN[:70], _PATTERN[:20]


def suites(plan: LibraryPlan) -> Iterator[Suite]:
    if not plan.hashing:
        return
    r, expander, groups = plan.setting.curve.r, plan.hashing.expander, list(plan.hashing.roots)
    scalar = int.from_bytes(expander.expand(_MESSAGE, _TAG, plan.hashing.scalar_bytes)) % r
    # How much output one step gives, and the length from which the padding needs its own block.
    block = step = spills = expander.block_bytes
    if expander.construction == "xmd":
        step, spills = expander.digest_bytes, block - block // 8
    expanded_bytes = step + 13
    values = {
        "groups": groups,
        "digests": {n: expander.digest(_PATTERN[:n]) for n in (0, spills - 1, spills, block, 300)},
        "expansions": {
            (m, t): expander.expand(_PATTERN[:m], _PATTERN[:t], expanded_bytes)
            for m, t in _EXPANSIONS
        },
        "lengths": {"PATTERN": len(_PATTERN), "MESSAGE": len(_MESSAGE), "TAG": len(_TAG)},
        "expanded_bytes": expanded_bytes,
        "scalar": plan.setting.curve.wire.scalar.integer(scalar),
        "answers": {group.name: _answers(group) for group in groups},
    }
    yield Suite("hash", values)


def _answers(group: Group) -> dict[str, object]:
    def cleared(point: Point) -> bytes:
        return group.parent.wire.encode(clear_cofactor(group, point), True)

    e, suite = group.curve, group.suite
    # A map of two elements also takes a byte for the sign, and its hash is uniform as it is.
    sign = b"\1" if suite.takes_two_elements else b""
    hashed = cleared(hash_to_curve(e, suite, _MESSAGE, _TAG))
    single = hashed if sign else cleared(hash_to_curve(e, suite, _MESSAGE, _TAG, False))
    maps = [
        (tower_bytes(*inputs) + sign, cleared(map_to_curve(e, suite, inputs, bool(sign))))
        for inputs in _exceptional_inputs(group)
    ]
    return {"hash": hashed, "hash_nonuniform": single, "maps": maps}


def _exceptional_inputs(group: Group) -> list[list[Element]]:
    """Inputs at which a denominator of the map vanishes, as far as the field has any."""
    e, field, z = group.curve, group.field, group.suite.z
    sample = sample_element(field, "map")
    if z is None:
        return [[field.zero, sample], [sample, field.zero], [sample, field.one]]
    squares = [-1 / z] if group.suite.map == "sswu" else [s / e.y_squared(z) for s in (1, -1)]
    return [[u] for u in (field.zero, *(square.sqrt() for square in squares)) if u is not None]

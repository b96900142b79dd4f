"""The suites of the pairing, and of the signatures that are built on it."""

from collections.abc import Iterator

from pairsmith.curve import reference
from pairsmith.curve.encoding import tower_bytes
from pairsmith.curve.hashing.reference import derive_key
from pairsmith.curve.model import Curve
from pairsmith.emit.page import Suite
from pairsmith.emit.samples import can_refuse, multiple, sample_scalar
from pairsmith.plan.library import LibraryPlan


def suites(plan: LibraryPlan) -> Iterator[Suite]:
    curve = plan.setting.curve
    if plan.pairing:
        yield Suite("pairing", {"batch": plan.pairing.batch} | _pairing_answers(curve))
    if plan.bls:
        yield Suite("bls", {"variants": plan.bls.variants} | _key_answers(curve))


def _pairing_answers(curve: Curve) -> dict[str, object]:
    value = reference.pairing(curve, curve.g1, curve.g2)
    k = sample_scalar(curve)
    p, q = (multiple(group, k) for group in curve.groups)
    known: dict[str, object] = {
        "p": tower_bytes(p.x, p.y),
        "q": tower_bytes(q.x, q.y),
        "F": curve.fpk.name,
    }
    return known | {
        "textbook_miller": reference.miller_value(curve, curve.g1, curve.g2),
        "of_generators": curve.wire.gt.element(value),
        "of_multiples": curve.wire.gt.element(value ** (k * k % curve.r)),
    }


def _key_answers(curve: Curve) -> dict[str, object]:
    seed, info = bytes(range(32)), b"info"
    # The default salt, an empty one, and one so long that it is hashed.
    salts = None, b"", bytes(curve.expander.block_bytes + 1)
    keys = [derive_key(curve.expander, curve.r, seed, info, salt) for salt in salts]
    secrets = list(map(curve.wire.scalar.integer, keys))
    return {"seed": seed, "info": info, "secrets": secrets, "refusals": can_refuse(curve)}

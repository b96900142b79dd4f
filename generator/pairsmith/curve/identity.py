"""A curve's identity as plain values: for the manifest, and as a curve file that pins it."""

import hashlib
import json
from typing import Any

from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.field import Element
from pairsmith.curve.cofactor import cofactor_vector
from pairsmith.curve.family import show_polynomial
from pairsmith.curve.hashing.suite import HashSuite
from pairsmith.curve.model import Curve, Group
from pairsmith.curve.tower import tower_steps
from pairsmith.spec.curve_file import CURVE, FORMAT

# Smaller numbers are written in decimal, and with a sign if they are residues.
_SMALL = 1 << 20


def facts(curve: Curve) -> dict[str, Any]:
    """The identity, as the manifest has it. Large integers are text that `int(text, 0)` reads."""
    twist = curve.twist
    return {
        "name": curve.name,
        "family": curve.family.name if curve.family else None,
        "seed": None if curve.seed is None else hex(curve.seed),
        "k": curve.k,
        **{key: hex(getattr(curve, key)) for key in ("p", "r", "t", "a", "b", "h1", "h2")},
        "D": curve.D if curve.D is None or curve.D < 1 << 53 else hex(curve.D),
        "tower": tower_steps(curve.fpk),
        "twist": {
            "degree": twist.degree,
            "type": twist.type,
            "element": str(twist.element) if twist.type else None,
        },
        "generators": {
            group.name: {"x": _hex(group.generator.x), "y": _hex(group.generator.y)}
            for group in curve.groups
        },
        "miller_vector": [hex(entry) for entry in curve.miller_vector],
        "pairing_power": _number(curve.pairing_power),
        "hash": {group.name: _hashing(group) for group in curve.groups},
        **_encoding(curve),
    }


def pinned_file(curve: Curve) -> dict[str, Any]:
    """A curve file that leaves nothing of the identity to a rule or to the catalogue."""
    content = curve.description.as_file()
    written = content["curves"][curve.name]
    vectors = {"miller": miller_entries(curve)} | {
        f"{group.name}_cofactor": [show_integer(entry) for entry in cofactor_vector(group)]
        for group in curve.groups
        if f"{group.name}_cofactor" not in curve.short_vectors
    }
    pinned = {
        **{key: hex(getattr(curve, key)) for key in "prt"},
        "k": curve.k,
        "a": _element(curve.fp(curve.a)),
        "b": _element(curve.fp(curve.b)),
        "tower": tower_steps(curve.fpk),
        "twist": curve.twist.type or "none",
        **({"twist_element": str(curve.twist.element)} if curve.twist.type else {}),
        "generators": {
            group.name: {"x": _element(group.generator.x), "y": _element(group.generator.y)}
            for group in curve.groups
        },
        "hash": {
            "expander": curve.expander.name,
            "security_bits": curve.expander.security_bits,
            **{group.name: _suite(group.suite) for group in curve.groups},
        },
        **_encoding(curve),
        "pairing_power": _number(curve.pairing_power),
        "short_vectors": {**written.get("short_vectors", {}), **vectors},
    }
    entry = written | pinned
    ordered = {key: entry[key] for key in CURVE.schema["properties"] if key in entry}
    families = {"families": content["families"]} if content["families"] else {}
    return {"format": FORMAT, **families, "curves": {curve.name: ordered}}


def miller_entries(curve: Curve) -> list[str]:
    """The Miller vector, in the seed where it is known that way."""
    if curve.miller_polynomials:
        return [show_polynomial(entry) for entry in curve.miller_polynomials]
    return [show_integer(entry) for entry in curve.miller_vector]


def _encoding(curve: Curve) -> dict[str, str]:
    name, points = curve.wire.name, curve.wire.point_encoding
    return {"encoding": name} | ({"point_encoding": points} if points else {})


def _hashing(group: Group) -> dict[str, Any]:
    """All that decides where a message lands. An isogeny is long, so its digest stands for it."""
    suite = group.suite
    keys = _suite(suite) | {"id": suite.suite_id()}
    if suite.isogeny:
        digest = hashlib.sha256(json.dumps(keys["isogeny"]).encode()).hexdigest()
        keys["isogeny"] = f"sha256:{digest}"
    return keys | {"cofactor_vector": [hex(entry) for entry in cofactor_vector(group)]}


def _suite(suite: HashSuite) -> dict[str, Any]:
    """The suite as a curve file gives it."""
    keys: dict[str, Any] = {"id": suite.id, "map": suite.map, "field_bytes": suite.field_bytes}
    if suite.z is not None:
        keys["z"] = _element(suite.z)
    if suite.isogeny:
        keys["isogeny"] = {
            key: _element(value) if isinstance(value, Element) else [_element(c) for c in value]
            for key, value in vars(suite.isogeny).items()
        }
    return keys


def _hex(value: Element) -> list[str]:
    return [hex(c) for c in value.coeffs]


def _number(value: int) -> str:
    return str(value) if abs(value) < _SMALL else hex(value)


def _element(value: Element) -> str | list[str]:
    pairs = zip(value.signed, value.coeffs, strict=True)
    texts = [_number(signed if abs(signed) < _SMALL else plain) for signed, plain in pairs]
    return texts if len(texts) > 1 else texts[0]

"""SHA-256, message expansion and hashing to each group, with known answers from the reference."""

import hashlib

from flint import fmpz

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Element
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.encoding import byte_length, encode_point, tower_bytes
from pairsmith.curve.hash_reference import expand_message, hash_to_curve, map_to_curve
from pairsmith.curve.hash_suite import LEAST_SECURITY_BITS
from pairsmith.curve.model import Curve
from pairsmith.emit.component import Component, Fragment, Page, Setting
from pairsmith.emit.components.codec import curves_of
from pairsmith.emit.components.field_tools import (
    coefficient_paths,
    roots_of,
    sample_element,
    suite_pages,
)
from pairsmith.formulas import maps, maps_sswu
from pairsmith.formulas.maps import Mapped
from pairsmith.formulas.roots import Roots
from pairsmith.ir.trace import Function

# The harness builds the same bytes: 0, 1, 2 and so on, modulo 256.
_PATTERN = bytes(i % 256 for i in range(300))
# Message and tag lengths: an empty message, and tags on either side of being hashed down.
_EXPANSIONS = ((0, 1), (3, 255), (300, 256))
_DIGESTS = (0, 55, 56, 64, 300)
_EXPANDED_BYTES = 45
_MESSAGE, _TAG = _PATTERN[:70], _PATTERN[:20]


def component(setting: Setting) -> Component:
    if "hash" not in setting.features:
        return Component()
    curve = setting.curve
    groups = [Mapped(group, e, curve.suite(group)) for group, e in curves_of(setting).items()]
    scalar_bytes = (curve.r.bit_length() + LEAST_SECURITY_BITS + 7) // 8
    shared = {"groups": groups, "scalar_hash_bytes": scalar_bytes}
    sha256 = {"start": _root_bits(2, 8), "rounds": _root_bits(3, 64)}
    scalar = int.from_bytes(expand_message(_MESSAGE, _TAG, scalar_bytes)) % curve.r
    tests = {
        "groups": groups,
        "digests": {n: hashlib.sha256(_PATTERN[:n]).digest() for n in _DIGESTS},
        "expansions": {
            (m, t): expand_message(_PATTERN[:m], _PATTERN[:t], _EXPANDED_BYTES)
            for m, t in _EXPANSIONS
        },
        "lengths": {"PATTERN": len(_PATTERN), "MESSAGE": len(_MESSAGE), "TAG": len(_TAG)},
        "expanded_bytes": _EXPANDED_BYTES,
        "scalar": scalar.to_bytes(byte_length(curve.r)),
        "answers": {to.group: _answers(curve, to) for to in groups},
    }
    return Component(
        exports=[function for to in groups for function in _formulas(to, roots_of(setting))],
        pages=[
            Page("src/sha256.c", "src/sha256.c.j2", sha256),
            Page("src/expand.h", "src/expand.h.j2"),
            Page("src/expand.c", "src/expand.c.j2", shared),
            *map(_page, groups),
            *suite_pages("hash", tests),
        ],
        api=[Fragment("api/hashing.h.j2", shared)],
        suites=["hash"],
        facts={"hash_suites": {to.group: to.suite.suite_id() for to in groups}},
    )


def _page(to: Mapped) -> Page:
    field = to.e.field
    values = {"G": to.group, "field": field, "suite": to.suite, "members": coefficient_paths(field)}
    return Page(f"src/{to.group}_hash.c", "src/hash.c.j2", values)


def _formulas(to: Mapped, roots: Roots) -> list[Function]:
    if to.suite.map != "sswu":
        return [maps.candidates(to), maps.witness(to), maps.ordinate(to, roots), maps.placement(to)]
    if to.suite.isogeny is None:
        return [maps_sswu.sswu(to, roots), maps.placement(to)]
    return [maps_sswu.sswu(to, roots), maps_sswu.domain_sum(to), maps_sswu.isogeny_image(to)]


def _root_bits(degree: int, how_many: int) -> list[str]:
    """SHA-256's constants: the first 32 bits after the point, in roots of the first primes."""
    primes = [n for n in range(312) if fmpz(n).is_prime()][:how_many]
    return [f"{int(fmpz(n << 32 * degree).root(degree)) % 2**32:#010x}" for n in primes]


def _answers(curve: Curve, to: Mapped) -> dict[str, object]:
    def cleared(point: Point) -> bytes:
        return encode_point(clear_cofactor(curve, to.group, point), compressed=True)

    sign = b"\1" * to.suite.takes_two_elements
    hashed = cleared(hash_to_curve(to.e, to.suite, _MESSAGE, _TAG))
    single = hashed if sign else cleared(hash_to_curve(to.e, to.suite, _MESSAGE, _TAG, False))
    return {
        "hash": hashed,
        "hash_nonuniform": single,
        "maps": [
            (tower_bytes(*inputs) + sign, cleared(map_to_curve(to.e, to.suite, inputs, bool(sign))))
            for inputs in _exceptional_inputs(to)
        ],
    }


def _exceptional_inputs(to: Mapped) -> list[list[Element]]:
    """Inputs at which a denominator of the map vanishes, as far as the field has any."""
    field, z = to.e.field, to.suite.z
    sample = sample_element(field, "map")
    if z is None:
        return [[field.zero, sample], [sample, field.zero], [sample, field.one]]
    squares = [-1 / z] if to.suite.map == "sswu" else [s / to.e.y_squared(z) for s in (1, -1)]
    return [[u] for u in (field.zero, *(square.sqrt() for square in squares)) if u is not None]

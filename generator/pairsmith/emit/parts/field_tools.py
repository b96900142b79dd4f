"""Bytes, inversion, signs and square roots, with the harness suite for the fields."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.curve.encoding import byte_length, tower_bytes
from pairsmith.emit.component import Component, Page, Setting
from pairsmith.formulas.roots import absolute_norm, non_square
from pairsmith.plan.roots import plan_roots


@dataclass(frozen=True)
class _Modulus:
    """Fp or Fr, as the templates see it. A lazy one rests a little above its prime."""

    name: str
    letter: str
    prime: int
    lazy: bool

    @property
    def bits(self) -> int:
        return self.prime.bit_length()

    @property
    def size(self) -> int:
        return byte_length(self.prime)

    @property
    def chunk(self) -> int:
        """The most bytes that are always below the prime."""
        return (self.bits - 1) // 8


def coefficient_paths(field: Field) -> list[str]:
    """Each Fp coefficient as a C member, such as c1.c0, in tower order."""
    if field.base is None:
        return [""]
    inner = coefficient_paths(field.base)
    return [f"c{i}.{path}".rstrip(".") for i in range(field.step) for path in inner]


def sample_bytes(label: str, length: int) -> bytes:
    """Arbitrary test data that is the same on every machine."""
    return hashlib.shake_128(label.encode()).digest(length)


def sample_element(field: Field, label: str) -> Element:
    size = byte_length(field.p) + 1
    return field([int.from_bytes(sample_bytes(f"{label} {i}", size)) for i in range(field.degree)])


def suite_pages(name: str, values: Mapping[str, object]) -> list[Page]:
    files = (f"test_{name}.c", f"ops_{name}.c")
    return [Page(f"test/{file}", f"{file}.j2", values) for file in files]


def _field_answers(field: Field, has_roots: bool) -> dict[str, bytes]:
    top, sample = field([-1] * field.degree), sample_element(field, "field")
    answers = {
        "top": top,
        "sample": sample,
        "top_twice": top + top,
        "top_squared": top * top,
        "product": top * sample,
    }
    if has_roots:
        answers["non_square"] = non_square(field)
    return {name: tower_bytes(value) for name, value in answers.items()}


def _modulus_answers(modulus: _Modulus) -> dict[str, bytes]:
    prime, ones = modulus.prime, 256 ** (3 * modulus.size) - 1
    answers = {"prime": prime, "half": prime // 2, "ones_reduced": ones % prime}
    return {name: value.to_bytes(modulus.size) for name, value in answers.items()}


def component(setting: Setting) -> Component:
    curve = setting.curve
    highest = curve.fq if "g2" in setting.features else curve.fp
    top = curve.fpk if "gt" in setting.features else highest
    coordinates = list(dict.fromkeys([curve.fp, highest]))
    moduli = [_Modulus("fp", "p", curve.p, True), _Modulus("fr", "r", curve.r, False)]
    values = {
        "moduli": moduli,
        "bits": max(curve.p, curve.r).bit_length(),
        "unrolled": setting.profile.unroll_divsteps,
        "extensions": top.subfields[1:],
        "coordinates": coordinates,
        "paths": coefficient_paths(highest),
    }
    tests = {
        "moduli": {modulus: _modulus_answers(modulus) for modulus in moduli},
        "fields": {f: _field_answers(f, f in coordinates) for f in (*coordinates, top)},
        "coordinates": coordinates,
    }
    files = ("field_tools.h", "field_tools.c", "divsteps.h", "divsteps.c")
    return Component(
        exports=[
            *(plan_roots(field, setting.profile).square_root for field in coordinates),
            *(absolute_norm(field) for field in coordinates[1:]),
        ],
        pages=[
            *(Page(f"src/{name}", f"src/field/{name}.j2", values) for name in files),
            *suite_pages("field", tests),
        ],
        suites=["field"],
        listings=plan_roots(highest, setting.profile).listings,
    )

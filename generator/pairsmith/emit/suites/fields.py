"""The suite of the fields, at the values where carries and signs go wrong."""

from collections.abc import Iterator

from pairsmith.algebra.field import Field
from pairsmith.curve.encoding import tower_bytes
from pairsmith.emit.parts.fields import PrimeField, prime_fields
from pairsmith.emit.suites.suite import Suite, sample_element
from pairsmith.formulas.roots import non_square
from pairsmith.plan.library import LibraryPlan


def suites(plan: LibraryPlan) -> Iterator[Suite]:
    coordinates, top = plan.fields.coordinate_fields, plan.fields.top
    values = {
        "moduli": {each: _prime_answers(each) for each in prime_fields(plan.setting.curve)},
        "fields": {f: _field_answers(f, f in coordinates) for f in (*coordinates, top)},
        "coordinates": coordinates,
    }
    yield Suite("field", values)


def _prime_answers(field: PrimeField) -> dict[str, bytes]:
    prime, ones = field.prime, 256 ** (3 * field.size) - 1
    answers = {"prime": prime, "half": prime // 2, "ones_reduced": ones % prime}
    return {name: value.to_bytes(field.size) for name, value in answers.items()}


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

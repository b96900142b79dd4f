"""The suite of the fields, at the values where carries and signs go wrong."""

from collections.abc import Collection
from itertools import count

from pairsmith.algebra.field import Field
from pairsmith.curve.encoding import tower_bytes
from pairsmith.emit.page import Suite
from pairsmith.emit.parts.fields import PrimeField, prime_fields
from pairsmith.emit.samples import sample_element
from pairsmith.plan.features import FIELD_OPERATIONS
from pairsmith.plan.library import LibraryPlan


def suite(plan: LibraryPlan, exported: Collection[str]) -> Suite:
    """Each field is tested and timed in the operations that the library has for it."""
    coordinates = plan.fields.coordinate_fields
    # The inverse in Fp is not generated, and is always there.
    at_hand = {*exported, "fp_inv"}
    operations = {
        field: [name for name in FIELD_OPERATIONS if f"{field.name}_{name}" in at_hand]
        for field in (*coordinates, plan.fields.top)
    }
    values = {
        "moduli": {each: _prime_answers(each) for each in prime_fields(plan.setting.curve)},
        "fields": {f: _field_answers(f, has, f in coordinates) for f, has in operations.items()},
        "operations": operations,
        "coordinates": coordinates,
    }
    return Suite("field", values)


def _prime_answers(field: PrimeField) -> dict[str, bytes]:
    prime, ones = field.prime, 256 ** (3 * field.size) - 1
    answers = {"prime": prime, "half": prime // 2, "ones_reduced": ones % prime}
    return {name: value.to_bytes(field.size) for name, value in answers.items()}


def _field_answers(field: Field, operations: Collection[str], has_roots: bool) -> dict[str, bytes]:
    top, sample = field([-1] * field.degree), sample_element(field, "field")
    answers = {"top": top, "sample": sample}
    answers |= {"top_twice": top + top, "top_squared": top * top, "product": top * sample}
    if "neg" in operations:
        answers["negated"] = -sample
    if has_roots:
        samples = (sample_element(field, f"square {i}") for i in count())
        answers["non_square"] = next(each for each in samples if not each.is_square())
    return {name: tower_bytes(value) for name, value in answers.items()}

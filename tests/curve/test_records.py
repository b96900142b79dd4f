"""Every wire format and expander that a curve file may name has its record."""

from pairsmith.curve import wire
from pairsmith.curve.hashing.expander import EXPANDERS
from pairsmith.spec.curve_file import ENCODINGS, EXPANDER_NAMES


def test_each_name_has_a_record():
    formats = [value for value in vars(wire).values() if isinstance(value, wire.WireFormat)]
    assert sorted(one.name for one in formats) == sorted(ENCODINGS)
    assert sorted(EXPANDERS) == sorted(EXPANDER_NAMES)

"""Every wire format and expander that a curve file may name has its record."""

from pairsmith.curve import wire
from pairsmith.curve.hashing.expander import EXPANDERS
from pairsmith.spec.curve_file import ENCODINGS, EXPANDER_NAMES


def test_each_name_has_a_record():
    assert sorted(wire._FORMS) == sorted(ENCODINGS)
    assert sorted(EXPANDERS) == sorted(EXPANDER_NAMES)

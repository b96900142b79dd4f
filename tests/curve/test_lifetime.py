"""No cache keeps a curve alive, so a process may generate any number of them."""

import gc
import weakref

import pytest

import pairsmith


@pytest.mark.filterwarnings("ignore:.*bits of security")
def test_a_curve_and_its_fields_are_collected_after_use(tmp_path):
    # No other test has this seed. One that did could share the fields, and keep them.
    curve = pairsmith.load_curve("brief", family="bn", seed=-107)
    pairsmith.generate(curve, tmp_path, field="builtin")
    pairsmith.pairing(curve, curve.g1, 2 * curve.g2)
    references = [weakref.ref(part) for part in (curve, curve.family, curve.fp, curve.fpk)]
    del curve
    gc.collect()
    assert [reference() for reference in references] == [None] * 4

"""A new seed changes constants and schedules, and little else."""

import difflib

import pytest

from pairsmith.compile import build_library
from pairsmith.spec.options import BuildOptions
from support import curve


@pytest.mark.parametrize(
    "target", ["portable", pytest.param("x86-64", marks=pytest.mark.exhaustive)]
)
def test_a_new_seed_changes_few_lines(target):
    old, new = (
        build_library(curve(f"bls12:{seed}"), BuildOptions(target, "builtin"))
        for seed in ("-0xd201000000010000", "-(2^63 + 2^62 + 2^60 + 2^53 + 2^44 + 2^16)")
    )
    assert (old.manifest.tower, old.manifest.twist) == (new.manifest.tower, new.manifest.twist)
    total = changed = 0
    for path in (path for path in {*old.files, *new.files} if path.startswith("src/")):
        before, after = (library.files.get(path, "").splitlines() for library in (old, new))
        steps = difflib.SequenceMatcher(None, before, after).get_opcodes()
        changed += sum(max(b - a, d - c) for tag, a, b, c, d in steps if tag != "equal")
        total += len(before)
    assert changed <= 0.15 * total

"""A new seed changes constants and schedules, and little else."""

import difflib
from itertools import product

import pytest

from pairsmith.compile import build_library
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.registry import TARGETS, target_named
from support import curve
from support.fiat import save_programs

SEEDS = {
    "bn": ("2^62 - 2^56 - 2^48 + 2^28", "2^62 - 2^55 + 2^39 + 2^3"),
    "bls12": ("-0xd201000000010000", "-(2^63 + 2^62 + 2^60 + 2^53 + 2^44 + 2^16)"),
}
# The stand-in for fiat-crypto serves primes with ordinary limbs. Each r of the BLS12 pair ends in a
# limb of 1, which the real tool treats apart.
CASES = [*product(["bn"], TARGETS, ["fiat", "builtin"]), *product(["bls12"], TARGETS, ["builtin"])]
QUICK = {("bn", "portable", "fiat"), ("bn", "x86-64", "builtin")}


@pytest.mark.parametrize(
    ("family", "target", "field"),
    [pytest.param(*case, marks=() if case in QUICK else pytest.mark.exhaustive) for case in CASES],
)
def test_a_new_seed_changes_few_lines(family, target, field, tmp_path):
    curves = [curve(f"{family}:{seed}") for seed in SEEDS[family]]
    for each in curves if field == "fiat" else ():
        save_programs(tmp_path, each, target_named(target).word)
    options = BuildOptions(target, field)
    old, new = (build_library(each, options, fiat_folders=[tmp_path]) for each in curves)
    assert (old.manifest.tower, old.manifest.twist) == (new.manifest.tower, new.manifest.twist)
    assert new.manifest.field == new.manifest.scalar_field == field
    total = changed = 0
    for path in (path for path in {*old.files, *new.files} if path.startswith("src/")):
        before, after = (library.files.get(path, "").splitlines() for library in (old, new))
        if before != after:
            steps = difflib.SequenceMatcher(None, before, after).get_opcodes()
            changed += sum(max(b - a, d - c) for tag, a, b, c, d in steps if tag != "equal")
        total += len(before)
    assert changed <= 0.08 * total

"""Whole libraries: each feature stands alone, and a debug build asserts ranges."""

import json
import subprocess

import pytest

from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import run_suites
from support import library
from support.libraries import SMALL
from support.programs import WARNINGS

OUT_OF_RANGE = """
#include "field.h"

int main(int count, char **words)
{
    fp a = fp_one;

    (void)words;
    if (count > 1) {
        memset(&a, 0xff, sizeof a);
    }
    fp_mul(&a, &a, &a);
    return 0;
}
"""


@pytest.mark.parametrize(
    ("asked", "present"),
    [
        (["g2"], ["g2"]),
        (["gt"], ["gt"]),
        (["hash"], ["g1", "hash"]),
        (["g2", "hash", "msm"], ["g2", "hash", "msm"]),
        (["bls"], ["g1", "g2", "gt", "pairing", "hash", "msm", "bls"]),
    ],
)
def test_a_feature_brings_only_what_it_needs(asked, present):
    folder = library(SMALL, features=asked)
    header = (folder / "include" / "toy.h").read_text()
    assert json.loads((folder / "manifest.json").read_text())["features"] == present
    for group in ("g1", "g2", "gt"):
        assert (f"toy_{group}_mul(" in header) == (group in present)
    with open_build(folder, cflags=f"-O0 {WARNINGS}") as build:
        report = run_suites(build)
    assert report.passed, report.problems


# The second prime leaves three spare bits, so sums and wide values come close to their limits.
@pytest.mark.parametrize(
    ("name", "target"),
    [(SMALL, "portable32"), pytest.param("bls12-381", "x86-64", marks=pytest.mark.slow)],
)
def test_the_harness_keeps_every_range(name, target):
    folder = library(name, target=target, features=["pairing"], prefix="toy")
    with open_build(folder, cflags=f"-O0 -DTOY_DEBUG {WARNINGS}") as build:
        report = run_suites(build)
    assert report.passed, report.problems


def test_a_debug_build_stops_at_an_operand_out_of_range(tmp_path):
    (source := tmp_path / "main.c").write_text(OUT_OF_RANGE)
    with open_build(library(SMALL, features=["g1"]), cflags="-O0 -DTOY_DEBUG") as build:
        objects = [*build.library_objects, *build.compile([source])]
        build.toolchain.link(*objects, "-o", program := tmp_path / "main")
    assert subprocess.run([program]).returncode == 0
    assert subprocess.run([program, "too-large"]).returncode < 0

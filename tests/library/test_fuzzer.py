"""The fuzzer that each library carries for its decoders, under ASan and UBSan."""

import subprocess

import pytest

from support import library
from support.programs import WARNINGS, execute, need

STRICT = ["-std=c99", *WARNINGS.split()]
# It has cofactors in both groups, and is small enough for the fuzzer to meet special points.
TOY = "bls12:-5"


@pytest.mark.parametrize(
    ("name", "runs"),
    [
        (TOY, 20_000),
        pytest.param("bls12-381", 3_000, marks=pytest.mark.exhaustive),
        pytest.param("bn254", 3_000, marks=pytest.mark.exhaustive),
    ],
)
def test_fuzzing_the_decoders(name, runs, tmp_path):
    need("clang")
    folder = library(name, field="builtin", features=["pairing", "hash"], optimize="size")
    sanitizers = ["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
    sources = [*sorted(folder.glob("src/*.c")), folder / "test/fuzz/decoders.c"]
    program = tmp_path / "fuzz"
    execute("clang", *STRICT, *sanitizers, f"-I{folder / 'include'}", *sources, "-o", program)
    options = ["-seed=1", f"-runs={runs}", "-len_control=0", "-max_len=200", "-detect_leaks=0"]
    done = subprocess.run([program, *options], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and f"Done {runs} runs" in done.stderr, done.stderr[-4000:]

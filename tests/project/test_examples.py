"""The programs of docs/examples, built on generated libraries."""

import json
import re
import subprocess
from itertools import product

import pytest

from support import curve, library
from support.examples import EXAMPLES, build_example
from support.native import load
from support.programs import execute

UNUSUAL = "mnt6-160", "bw13-310", "mnt4-298 like arkworks"


IN_ANY_CHARACTERISTIC = "boneh_franklin", "short_signatures"
ALL = "bbs", "ecdaa", "kzg", "threads", "threshold_bls", *IN_ANY_CHARACTERISTIC


@pytest.mark.parametrize(
    ("name", "example"),
    [*product(["bls12-381", "bn254"], ALL), *product(["ss3-97"], IN_ANY_CHARACTERISTIC)],
)
def test_example(name, example, tmp_path):
    program = build_example(example, load(name), tmp_path)
    assert len(re.findall("^ok: ", execute(program), re.MULTILINE)) >= 3


@pytest.mark.parametrize(
    "name",
    ["bn:-41", *(pytest.param(n, marks=pytest.mark.exhaustive) for n in UNUSUAL)],
)
def test_examples_by_their_makefile(name, tmp_path):
    settings = [f"LIBRARY={library(name)}", f"BUILD={tmp_path}", "CFLAGS=-O0"]
    assert execute("make", "-C", EXAMPLES, *settings).count("\nok: ") == 26


def test_groth16_accepts_the_proof_of_snarkjs_and_nothing_near_it(tmp_path):
    program, r = build_example("groth16", load("bn254"), tmp_path), curve("bn254").r
    names = "verification_key", "proof", "public"
    key, proof, inputs = (json.loads((EXAMPLES / f"groth16/{n}.json").read_text()) for n in names)

    def accepts(*contents):
        for name, content in zip(names, contents, strict=True):
            (tmp_path / name).write_text(json.dumps(content))
        return subprocess.run([program, *names], cwd=tmp_path, capture_output=True).returncode == 0

    assert accepts(key, proof, inputs)
    for first in (int(inputs[0]) + 1, int(inputs[0]) + r, int(inputs[0]) + 2**256, ""):
        assert not accepts(key, proof, [str(first), inputs[1]])
    assert not accepts(key, proof, inputs[:1])
    assert not accepts(key, proof, [*inputs, "0"])
    assert not accepts(key, proof | {"pi_a": proof["pi_c"]}, inputs)
    assert not accepts(key, {}, inputs)

"""The programs of docs/examples, built on generated libraries."""

import re

import pytest

from support import ROOT, library
from support.native import load
from support.programs import WARNINGS, execute

EXAMPLES = ROOT / "docs" / "examples"
STRICT = ["-std=c99", "-pthread", *WARNINGS.split()]


@pytest.mark.parametrize("example", ["boneh_franklin", "ecdaa", "kzg", "threads", "threshold_bls"])
@pytest.mark.parametrize("name", ["bls12-381", "bn254"])
def test_example(name, example, tmp_path):
    prefix = name.replace("-", "_")
    names = [f'HEADER="{prefix}.h"', f"PREFIX={prefix}", f"CAPITALS={prefix.upper()}"]
    flags = [*STRICT, f"-I{library(name) / 'include'}", *(f"-DLIBRARY_{n}" for n in names)]
    program = tmp_path / example
    execute("cc", *flags, EXAMPLES / f"{example}.c", load(name).path, "-o", program)
    assert len(re.findall("^ok: ", execute(program), re.MULTILINE)) >= 3


@pytest.mark.parametrize(
    "name",
    ["bn:-41", *(pytest.param(n, marks=pytest.mark.exhaustive) for n in ("mnt6-160", "bw13-310"))],
)
def test_examples_by_their_makefile(name, tmp_path):
    settings = [f"LIBRARY={library(name)}", f"BUILD={tmp_path}", "CFLAGS=-O0"]
    assert execute("make", "-C", EXAMPLES, *settings).count("\nok: ") == 20

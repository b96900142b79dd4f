"""Programs built on a generated library: the examples, the fuzzer and a user's own SHA-256."""

import re
import shutil
import subprocess

import pytest

from support import ROOT, library, shared_object

EXAMPLES = ROOT / "docs" / "examples"
STRICT = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]
# It has cofactors in both groups, and is small enough for the fuzzer to meet special points.
TOY = "bls12:-5"

needs_clang = pytest.mark.skipif(not shutil.which("clang"), reason="needs clang")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-4000:]
    return result.stdout + result.stderr


@pytest.mark.parametrize("example", ["boneh_franklin", "ecdaa", "kzg"])
@pytest.mark.parametrize("name", ["bls12-381", "bn254"])
def test_example(name, example, tmp_path):
    prefix = name.replace("-", "_")
    names = [f'HEADER="{prefix}.h"', f"PREFIX={prefix}", f"CAPITALS={prefix.upper()}"]
    flags = [*STRICT, f"-I{library(name) / 'include'}", *(f"-DLIBRARY_{n}" for n in names)]
    program = tmp_path / example
    run("cc", *flags, EXAMPLES / f"{example}.c", shared_object(name)._name, "-o", program)
    assert len(re.findall("^ok: ", run(program), re.MULTILINE)) >= 3


@pytest.mark.parametrize(
    "name",
    ["bn:-41", *(pytest.param(n, marks=pytest.mark.exhaustive) for n in ("mnt6-160", "bw13-310"))],
)
def test_examples_by_their_makefile(name, tmp_path):
    settings = [f"LIBRARY={library(name)}", f"BUILD={tmp_path}", "CFLAGS=-O0"]
    assert run("make", "-C", EXAMPLES, *settings).count("\nok: ") == 13


@needs_clang
@pytest.mark.parametrize(
    ("name", "runs"),
    [
        (TOY, 20_000),
        pytest.param("bls12-381", 3_000, marks=pytest.mark.exhaustive),
        pytest.param("bn254", 3_000, marks=pytest.mark.exhaustive),
    ],
)
def test_fuzzing_the_decoders(name, runs, tmp_path):
    folder = library(name, field="builtin", features=["pairing", "hash"], optimize="size")
    sanitizers = ["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
    sources = [*sorted(folder.glob("src/*.c")), folder / "test/fuzz/decoders.c"]
    program = tmp_path / "fuzz"
    run("clang", *STRICT, *sanitizers, f"-I{folder / 'include'}", *sources, "-o", program)
    options = ["-seed=1", f"-runs={runs}", "-len_control=0", "-max_len=200", "-detect_leaks=0"]
    assert f"Done {runs} runs" in run(program, *options, cwd=tmp_path)


OWN_SHA256 = """
/* Not SHA-256 at all, so that its use shows in the output. */
typedef struct { uint8_t count; } toy_sha256;
static inline void toy_sha256_init(toy_sha256 *state) { state->count = 0; }
static inline void toy_sha256_update(toy_sha256 *state, const uint8_t *in, size_t len)
{
    (void)in;
    state->count = (uint8_t)(state->count + len);
}
static inline void toy_sha256_final(uint8_t out[32], toy_sha256 *state)
{
    for (int i = 0; i < 32; i++) out[i] = state->count;
}
"""

OWN_MAIN = """
#include <stdio.h>
#include "toy.h"
int main(void)
{
    uint8_t out[1];
    toy_status status = toy_expand_message(out, 1, NULL, 0, (const uint8_t *)"tag", 3);
    printf("%d", out[0]);
    return (int)status;
}
"""


def test_own_sha256_replaces_ours(tmp_path):
    folder = library(TOY, features=["hash"])
    (tmp_path / "own.h").write_text(OWN_SHA256)
    (tmp_path / "main.c").write_text(OWN_MAIN)
    flags = [*STRICT, '-DTOY_SHA256_HEADER="own.h"', "-I.", f"-I{folder / 'include'}"]
    run("cc", *flags, *sorted(folder.glob("src/*.c")), "main.c", "-o", "main", cwd=tmp_path)
    # A block is the hash of 32 bytes, its number, the tag and the tag's length.
    assert run(tmp_path / "main") == str(32 + 1 + 3 + 1)
    assert "sha256_rounds" not in run("nm", tmp_path / "main")


def test_the_api_page_names_every_function_and_no_other():
    with_sha512 = '{"family": "bn", "seed": "5", "hash": {"expander": "xmd-sha512"}}'
    folders = library("bls12-381"), library(with_sha512, features=["hash"], prefix="bls12_381")
    header = "".join((folder / "include" / "bls12_381.h").read_text() for folder in folders)
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    page = (ROOT / "docs" / "c-api.md").read_text()
    named = {
        name.replace("G_", f"{group}_").replace("V_", f"{variant}_")
        for name in re.findall(r"\bpfx_(\w+)", page)
        for group, variant in (("g1", "minpk"), ("g2", "minsig"))
    }
    assert set(re.findall(r"\bbls12_381_(\w+)\(", code)) <= named
    assert named <= set(re.findall(r"\bbls12_381_(\w+)", code))


def test_the_api_page_opens_with_code_that_compiles(tmp_path):
    page = (ROOT / "docs" / "c-api.md").read_text()
    (tmp_path / "first.c").write_text(page.split("```")[1].removeprefix("c"))
    run("cc", *STRICT, f"-I{library('bls12-381') / 'include'}", "-c", "first.c", cwd=tmp_path)

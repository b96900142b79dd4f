"""A user's own hash takes the place of the library's."""

import json

from support import library
from support.programs import WARNINGS, execute

STRICT = ["-std=c99", *WARNINGS.split()]
TOY = "bls12:-5"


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
    execute("cc", *flags, *sorted(folder.glob("src/*.c")), "main.c", "-o", "main", cwd=tmp_path)
    # A block is the hash of 32 bytes, its number, the tag and the tag's length.
    assert execute(tmp_path / "main") == str(32 + 1 + 3 + 1)
    assert "sha256_rounds" not in execute("nm", tmp_path / "main")


OWN_SHAKE = """
typedef struct { uint8_t count; } toy_shake256;
static inline void toy_shake256_init(toy_shake256 *state) { state->count = 0; }
static inline void toy_shake256_update(toy_shake256 *state, const uint8_t *in, size_t len)
{
    (void)in;
    state->count = (uint8_t)(state->count + len);
}
static inline void toy_shake256_squeeze(uint8_t *out, size_t len, toy_shake256 *state)
{
    while (len-- > 0) *out++ = state->count++;
}
"""


def test_own_shake_replaces_ours(tmp_path):
    keys = {"family": "bls12", "seed": "-5", "hash": {"expander": "xof-shake256"}}
    folder = library(json.dumps(keys), features=["bls"])
    (tmp_path / "own.h").write_text(OWN_SHAKE)
    (tmp_path / "main.c").write_text(OWN_MAIN)
    flags = [*STRICT, '-DTOY_SHAKE256_HEADER="own.h"', "-I.", f"-I{folder / 'include'}"]
    execute("cc", *flags, *sorted(folder.glob("src/*.c")), "main.c", "-o", "main", cwd=tmp_path)
    # The length, the tag and the tag's length.
    assert execute(tmp_path / "main") == str(2 + 3 + 1)
    assert "keccak" not in execute("nm", tmp_path / "main")

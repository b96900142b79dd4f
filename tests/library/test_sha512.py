"""A library whose suites use SHA-512, against hashlib and RFC 9380's vectors."""

import ctypes
import hashlib
import hmac
import json

import pytest

from support import curve, vectors
from support.native import load

# Small enough to build quickly, with every function of a strong curve's library.
TOY_WITH_SHA512 = {
    "family": "bn",
    "seed": "-26732",
    "hash": {"expander": "xmd-sha512", "security_bits": "256"},
}


@pytest.fixture(scope="module")
def lib():
    return load(json.dumps(TOY_WITH_SHA512), optimize="size", features=["bls"])


def scalar_of(lib, name, *arguments):
    return int.from_bytes(lib.write("scalar_encode", lib.make(name, *arguments)))


def test_sha512_at_every_length_up_to_three_blocks(lib):
    state, out = lib.new("sha512"), ctypes.create_string_buffer(64)
    for length in range(385):
        data = bytes(i % 251 for i in range(length))
        lib.call("sha512_init", state)
        for piece in (data[: length // 3], data[length // 3 :]):
            lib.call("sha512_update", state, piece, len(piece))
        lib.call("sha512_final", out, state)
        assert out.raw == hashlib.sha512(data).digest()


def test_expansion_with_sha512_gives_the_rfcs_vectors(lib):
    file = vectors("rfc9380/expand_message_xmd_sha512_38.json")
    tag = file["DST"].encode()
    for case in file["tests"]:
        message, expected = case["msg"].encode(), bytes.fromhex(case["uniform_bytes"])
        out = ctypes.create_string_buffer(len(expected))
        status = lib.call("expand_message", out, len(out), message, len(message), tag, len(tag))
        assert status == "OK"
        assert out.raw == expected == curve("bls24-509").expander.expand(message, tag, len(out))


def test_scalars_and_keys_come_from_sha512(lib):
    r = curve("bn:-26732").r
    uniform = ctypes.create_string_buffer((64 + 256) // 8)
    assert lib.call("expand_message", uniform, len(uniform), b"m", 1, b"tag", 3) == "OK"
    assert scalar_of(lib, "scalar_hash", b"m", 1, b"tag", 3) == int.from_bytes(uniform.raw) % r

    seed, salt = bytes(range(32)), hashlib.sha512(b"BLS-SIG-KEYGEN-SALT-").digest()
    block = hmac.digest(hmac.digest(salt, seed + b"\0", "sha512"), b"\0\x0c\1", "sha512")
    assert scalar_of(lib, "bls_keygen", seed, 32, None, 0) == int.from_bytes(block[:12]) % r

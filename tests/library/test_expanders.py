"""Libraries with each hash but SHA-256, against hashlib and RFC 9380's vectors."""

import ctypes
import hashlib
import hmac
import json
from functools import partial

import pytest

from pairsmith.curve.hashing.expander import EXPANDERS
from support import curve, vectors
from support.native import load

OTHERS = ["xmd-sha384", "xmd-sha512", "xof-shake128", "xof-shake256"]


def toy(name):
    """Small enough to build quickly, with every function of a strong curve's library."""
    keys = {"expander": name, "security_bits": str(EXPANDERS[name].security_bits)}
    keys = {"family": "bn", "seed": "-26732", "hash": keys}
    return load(json.dumps(keys), cflags="-O0", optimize="size", features=["bls"])


def scalar_of(lib, name, *arguments):
    return int.from_bytes(lib.write("scalar_encode", lib.make(name, *arguments)))


class Shake:
    """A SHAKE cut to twice its level, in the shape that `hmac` takes."""

    def __init__(self, bits, data=b""):
        self.bits, self.data = bits, data
        self.digest_size, self.block_size = bits // 4, 200 - bits // 4

    def update(self, data):
        self.data += data

    def copy(self):
        return Shake(self.bits, self.data)

    def digest(self):
        return hashlib.new(f"shake_{self.bits}", self.data).digest(self.digest_size)


def constructor(name):
    return partial(Shake, int(name[-3:])) if "shake" in name else getattr(hashlib, name[4:])


@pytest.mark.parametrize("name", OTHERS)
def test_the_hash_at_every_length_up_to_three_blocks(name):
    lib, stem = toy(name), name[4:]
    assert [path.stem for path in lib.build.folder.glob("src/sha*")] == [stem]
    state = lib.new(stem)
    for length in range(3 * EXPANDERS[name].block_bytes + 1):
        data = bytes(i % 251 for i in range(length))
        lib.call(f"{stem}_init", state)
        for piece in (data[: length // 3], data[length // 3 :]):
            lib.call(f"{stem}_update", state, piece, len(piece))
        if "shake" in name:
            pieces = [ctypes.create_string_buffer(size) for size in (length, 9)]
            for piece in pieces:
                lib.call(f"{stem}_squeeze", piece, len(piece), state)
            expected = hashlib.new(f"shake_{name[-3:]}", data).digest(length + 9)
        else:
            pieces = [ctypes.create_string_buffer(EXPANDERS[name].digest_bytes)]
            lib.call(f"{stem}_final", pieces[0], state)
            expected = hashlib.new(stem, data).digest()
        assert b"".join(piece.raw for piece in pieces) == expected


@pytest.mark.parametrize(
    "file", ["xmd_sha512_38", "xof_shake128_36", "xof_shake128_256", "xof_shake256_36"]
)
def test_expansion_gives_the_rfcs_vectors(file):
    name, cases = "-".join(file.split("_")[:2]), vectors(f"rfc9380/expand_message_{file}.json")
    lib, tag = toy(name), cases["DST"].encode()
    for case in cases["tests"]:
        message, expected = case["msg"].encode(), bytes.fromhex(case["uniform_bytes"])
        out = ctypes.create_string_buffer(len(expected))
        status = lib.call("expand_message", out, len(out), message, len(message), tag, len(tag))
        assert status == "OK"
        assert out.raw == expected == EXPANDERS[name].expand(message, tag, len(out))


@pytest.mark.parametrize("name", OTHERS)
def test_the_longest_expansion(name):
    lib, most = toy(name), {"xmd-sha384": 255 * 48, "xmd-sha512": 255 * 64}.get(name, 65535)
    out, tag = ctypes.create_string_buffer(most + 1), bytes(300)
    assert lib.call("expand_message", out, most, b"m", 1, tag, len(tag)) == "OK"
    assert out.raw[:-1] == EXPANDERS[name].expand(b"m", tag, most)
    assert lib.call("expand_message", out, most + 1, b"m", 1, b"t", 1) == "LENGTH"
    assert not any(out.raw)


@pytest.mark.parametrize("name", OTHERS)
def test_scalars_and_keys_come_from_the_same_hash(name):
    lib, r, new = toy(name), curve("bn:-26732").r, constructor(name)
    uniform = ctypes.create_string_buffer((64 + EXPANDERS[name].security_bits) // 8)
    assert lib.call("expand_message", uniform, len(uniform), b"m", 1, b"tag", 3) == "OK"
    assert scalar_of(lib, "scalar_hash", b"m", 1, b"tag", 3) == int.from_bytes(uniform.raw) % r

    def key(salt):
        block = hmac.digest(hmac.digest(salt, seed + b"\0", new), b"\0\x0c\1", new)
        return int.from_bytes(block[:12]) % r

    seed = bytes(range(32))
    default = new(b"BLS-SIG-KEYGEN-SALT-").digest()
    assert scalar_of(lib, "bls_keygen", seed, 32, None, 0) == key(default)
    for length in (0, 7, new().block_size, new().block_size + 1):
        salt = bytes(range(1, length + 1))
        assert scalar_of(lib, "bls_keygen_with_salt", seed, 32, salt, length, None, 0) == key(salt)

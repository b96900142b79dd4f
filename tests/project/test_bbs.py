"""The example bbs.c against the published vectors of both suites."""

import ctypes
import json
from dataclasses import dataclass
from io import BytesIO

import pytest

from support import curve, vectors
from support.examples import build_example
from support.native import Library, load

SUITES = {"sha-256": "XMD:SHA-256", "shake-256": "XOF:SHAKE-256"}
SOURCE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)


class Text(ctypes.Structure):
    _fields_ = (("bytes", ctypes.c_char_p), ("len", ctypes.c_size_t))


class Statement(ctypes.Structure):
    _fields_ = (
        ("key", ctypes.c_char_p),
        ("header", Text),
        ("count", ctypes.c_size_t),
        ("messages", Text * 16),
    )


def text(hexadecimal):
    return Text(bytes.fromhex(hexadecimal), len(hexadecimal) // 2)


def statement(key, header, messages):
    texts = (Text * 16)(*map(text, messages))
    return ctypes.pointer(Statement(bytes.fromhex(key), text(header), len(messages), texts))


@dataclass
class Scheme:
    name: str
    lib: Library
    example: ctypes.CDLL

    def file(self, path):
        return vectors(f"bbs/bls12-381-{self.name}/{path}.json")

    def call(self, name, *arguments):
        function = getattr(self.example, f"bbs_{name}")
        function.restype = ctypes.c_bool
        return function(*(ctypes.pointer(a) if isinstance(a, Text) else a for a in arguments))


@pytest.fixture(scope="module", params=SUITES)
def bbs(request, tmp_path_factory):
    name, options = "bls12-381", {}
    if request.param == "shake-256":
        keys = curve(name).description.curve.written["hash"] | {"expander": "xof-shake256"}
        name = json.dumps({"extends": name, "hash": keys})
        options = {"features": ["pairing", "hash", "msm"], "optimize": "size", "field": "builtin"}
    lib = load(name, **options)
    flags = "-shared", "-fPIC", f'-DSUITE="BLS12381G1_{SUITES[request.param]}_SSWU_RO_"'
    path = build_example("bbs", lib, tmp_path_factory.mktemp("bbs"), *flags)
    return Scheme(request.param, lib, ctypes.CDLL(str(path)))


def test_keys_and_scalars(bbs):
    case, secret, key = bbs.file("keypair"), bbs.lib.new("scalar"), ctypes.create_string_buffer(96)
    bbs.call("keygen", secret, key, text(case["keyMaterial"]), text(case["keyInfo"]))
    found = {"secretKey": bbs.lib.write("scalar_encode", secret).hex(), "publicKey": key.raw.hex()}
    assert found == case["keyPair"]

    mapped = bbs.file("MapMessageToScalarAsHash")
    for case in (bbs.file("h2s"), *({"dst": mapped["dst"], **one} for one in mapped["cases"])):
        message, tag = bytes.fromhex(case["message"]), bytes.fromhex(case["dst"])
        scalar = bbs.lib.make("scalar_hash", message, len(message), tag, len(tag))
        assert bbs.lib.write("scalar_encode", scalar).hex() == case["scalar"]


@pytest.mark.parametrize("number", range(1, 11))
def test_signatures(bbs, number):
    case = bbs.file(f"signature/signature{number:03}")
    pair, signature = case["signerKeyPair"], bytes.fromhex(case["signature"])
    claim = statement(pair["publicKey"], case["header"], case["messages"])
    assert bbs.call("verify", signature, claim) == case["result"]["valid"]
    if case["result"]["valid"]:
        made = ctypes.create_string_buffer(len(signature))
        bbs.call("sign", made, bbs.lib.scalar(int(pair["secretKey"], 16)), claim)
        assert made.raw == signature


@pytest.mark.parametrize("number", range(1, 16))
def test_proofs(bbs, number):
    case = bbs.file(f"proof/proof{number:03}")
    key, indexes, proof = case["signerPublicKey"], case["disclosedIndexes"], text(case["proof"])
    shown, nonce = sum(1 << i for i in set(indexes)), text(case["presentationHeader"])
    hidden = (proof.len - 3 * 48) // 32 - 4
    seen = [case["messages"][i] if i in indexes else "" for i in range(len(indexes) + hidden)]
    verdict = bbs.call("verify_proof", proof, statement(key, case["header"], seen), shown, nonce)
    assert verdict == case["result"]["valid"]
    if not verdict:
        return

    mocked = bbs.file("mockedRng")
    seed, tag = bytes.fromhex(mocked["seed"]), bytes.fromhex(mocked["dst"])
    uniform = ctypes.create_string_buffer(48 * (5 + hidden))
    bbs.lib.call("expand_message", uniform, len(uniform), seed, len(seed), tag, len(tag))
    stream = BytesIO(uniform.raw)
    source = SOURCE(lambda _, out, length: ctypes.memmove(out, stream.read(length), length) and 0)
    made, claim = (
        ctypes.create_string_buffer(proof.len),
        statement(key, case["header"], case["messages"]),
    )
    assert bbs.call(
        "prove", made, bytes.fromhex(case["signature"]), claim, shown, nonce, source, None
    )
    assert made.raw.hex() == case["proof"]

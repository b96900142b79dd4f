"""Published vectors for hashing, wire forms and signatures, through the public C API."""

import ctypes
import hashlib
import secrets

import pytest

from pairsmith.curve.hashing.expander import SHA256
from pairsmith.curve.hashing.reference import derive_key
from support import vectors
from support.native import load

POP = 3
GROUPS = ("g1", "g2")
RandomSource = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)


class Message(ctypes.Structure):
    _fields_ = (("bytes", ctypes.c_char_p), ("len", ctypes.c_size_t))


def decode(lib, group, text):
    return lib.read(f"{group}_decode", bytes.fromhex(text))


def decode_all(lib, group, texts):
    return lib.array(decode(lib, group, text)[0] for text in texts)


def numbers(lib, *values):
    """Bytes in tower order, from the vectors' lists or their strings with commas."""
    parts = [part for v in values for part in (v.split(",") if isinstance(v, str) else v)]
    return lib.pack(*(int(part, 16) for part in parts))


def mapped(lib, group, u):
    return lib.coords(group, lib.make(f"{group}_map", u, len(u)))


@pytest.fixture(scope="module")
def bls():
    return load("bls12-381")


@pytest.mark.parametrize("tag_bytes", [38, 256])
def test_expand_message(bls, tag_bytes):
    file = vectors(f"rfc9380/expand_message_xmd_sha256_{tag_bytes}.json")
    tag = file["DST"].encode()
    for case in file["tests"]:
        message, expected = case["msg"].encode(), bytes.fromhex(case["uniform_bytes"])
        out = ctypes.create_string_buffer(len(expected))
        status = bls.call("expand_message", out, len(out), message, len(message), tag, len(tag))
        assert status == "OK"
        assert out.raw == expected == SHA256.expand(message, tag, len(expected))


def test_longest_expansion(bls):
    out = ctypes.create_string_buffer(8161)
    assert bls.call("expand_message", out, 8160, b"m", 1, b"t", 1) == "OK"
    assert out.raw[:-1] == SHA256.expand(b"m", b"t", 8160)
    assert bls.call("expand_message", out, 8161, b"m", 1, b"t", 1) == "LENGTH"
    assert not any(out.raw)


def test_sha256_at_every_length_up_to_three_blocks(bls):
    state, out = bls.new("sha256"), ctypes.create_string_buffer(32)
    for length in range(193):
        data = bytes(range(length))
        bls.call("sha256_init", state)
        for piece in (data[: length // 3], data[length // 3 :]):
            bls.call("sha256_update", state, piece, len(piece))
        bls.call("sha256_final", out, state)
        assert out.raw == hashlib.sha256(data).digest()


@pytest.mark.parametrize("kind", ["ro", "nu"])
@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize(
    ("name", "path"),
    [("bls12-381", "rfc9380/bls12_381_{}_{}"), ("bn254", "gnark-crypto/bn254_{}_svdw_{}")],
)
def test_hash_to_curve(name, path, group, kind):
    file = vectors(path.format(group, kind) + ".json")
    lib, tag = load(name), file["dst"].encode()
    function = "hash" if kind == "ro" else "hash_nonuniform"
    for case in file["vectors"]:
        message, expected = case["msg"].encode(), numbers(lib, *case["P"].values())
        point = lib.make(f"{group}_{function}", message, len(message), tag, len(tag))
        assert lib.coords(group, point) == expected
        if kind == "nu":
            u = numbers(lib, *case["u"])
            assert mapped(lib, group, u) == expected


@pytest.mark.parametrize(("group", "name"), [("g1", "map_fp_to_g1"), ("g2", "map_fp2_to_g2")])
def test_eip2537_maps(bls, group, name):
    def unpadded(text):
        return bytes.fromhex("".join(text[i + 32 : i + 128] for i in range(0, len(text), 128)))

    for case in vectors(f"eip2537/{name}.json"):
        text, u = case["input"], unpadded(case["input"])
        if case["expected"] != "reject":
            assert mapped(bls, group, u) == unpadded(case["expected"])
        elif not any(int(text[i : i + 32], 16) for i in range(0, len(text), 128)):
            # Padding that is not zero belongs to the precompile's framing.
            assert bls.read(f"{group}_map", u)[1] in ("LENGTH", "RANGE"), case["name"]


@pytest.mark.parametrize("group", GROUPS)
def test_exceptional_map_inputs(bls, group):
    for case in vectors("derived/edge_cases.json")["bls12_381"][f"map_to_{group}"]:
        u, point = numbers(bls, case["u"]), case["P"]
        expected = numbers(bls, point["x"], point["y"]) if point else bytes(2 * len(u))
        assert mapped(bls, group, u) == expected


@pytest.mark.parametrize("group", GROUPS)
def test_zkcrypto_encodings(bls, group):
    for case in vectors("zkcrypto/bls12_381_encodings.json"):
        point = bls.make(f"{group}_mul_generator", bls.scalar(case["k"]))
        for function, form in (("compress", "compressed"), ("encode", "uncompressed")):
            text = case[f"{group}_{form}"]
            assert bls.write(f"{group}_{function}", point).hex() == text
            read, status = decode(bls, group, text)
            assert status == "OK"
            assert bls.coords(group, read) == bls.coords(group, point)


@pytest.mark.parametrize(
    "name", ["bls12_381", pytest.param("bls48_581", marks=pytest.mark.exhaustive)]
)
def test_cfrg_encodings(name):
    file = vectors(f"cfrg-pairing/{name}.json")
    options = {} if name == "bls12_381" else {"features": ["g1", "g2"]}
    lib = load(name.replace("_", "-"), **options)
    for key, text in file["compressed"].items():
        group = key[:2]
        point = lib.make(f"{group}_{'generator' if key == group else 'identity'}")
        assert lib.write(f"{group}_compress", point) == bytes.fromhex(text)
        read, status = decode(lib, group, text)
        assert status == "OK"
        assert lib.call(f"{group}_equal", read, point)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("c0" + "00" * 46 + "01", "ENCODING"),
        ("e0" + "00" * 47, "ENCODING"),
        ("00" * 48, "ENCODING"),
        ("20" + "00" * 95, "ENCODING"),
        ("c0" + "00" * 95, "ENCODING"),
        ("00" * 96, "CURVE"),
        # (0, 2) has order 3, and x = 4 is on the curve outside the subgroup.
        ("80" + "00" * 47, "SUBGROUP"),
        ("80" + "00" * 46 + "04", "SUBGROUP"),
        ("80" + "00" * 46 + "01", "CURVE"),
        ("9f" + "ff" * 47, "RANGE"),
        ("c0" + "00" * 46, "LENGTH"),
        ("c0" + "00" * 48, "LENGTH"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(bls, text, status):
    point, found = decode(bls, "g1", text)
    assert found == status
    assert not any(point.raw)


@pytest.mark.parametrize("group", GROUPS)
def test_ethereum_decoding(bls, group):
    for case in vectors(f"eth-bls/{group}_decode.json"):
        (text,) = case["input"].values()
        # Ethereum takes only compressed points.
        is_compressed = len(text) == 2 * bls.size(f"{group.upper()}_COMPRESSED_BYTES")
        accepted = is_compressed and decode(bls, group, text)[1] == "OK"
        assert accepted == case["expected"], case["name"]


def test_ethereum_signing(bls):
    for case in vectors("eth-bls/sign.json"):
        secret, message = (bytes.fromhex(case["input"][key]) for key in ("privkey", "message"))
        arguments = POP, bls.scalar(int.from_bytes(secret)), message, len(message)
        signature, status = bls.attempt("bls_minpk_sign", *arguments)
        result = bls.write("g2_compress", signature).hex() if status == "OK" else None
        assert result == case["expected"], case["name"]


def test_ethereum_aggregation(bls):
    for case in vectors("eth-bls/aggregate.json"):
        signatures = decode_all(bls, "g2", case["input"])
        total, status = bls.attempt("bls_minpk_aggregate", signatures, len(case["input"]))
        result = bls.write("g2_compress", total).hex() if status == "OK" else None
        assert result == case["expected"], case["name"]


@RandomSource
def system_random(_context, out, length):
    ctypes.memmove(out, secrets.token_bytes(length), length)
    return 0


@pytest.mark.parametrize(
    "function", ["verify", "aggregate_verify", "fast_aggregate_verify", "batch_verify"]
)
def test_ethereum_verification(bls, function):
    """Failed decodings are passed on unchecked: they must make verification fail by themselves."""
    for case in vectors(f"eth-bls/{function}.json"):
        keys, texts, signatures = (
            case["input"].get(f"{key}s", [case["input"].get(key)])
            for key in ("pubkey", "message", "signature")
        )
        n = len(keys)
        keys, signatures = decode_all(bls, "g1", keys), decode_all(bls, "g2", signatures)
        texts = [bytes.fromhex(text) for text in texts]
        messages = (Message * len(texts))(*((text, len(text)) for text in texts))
        only = (texts[0], len(texts[0])) if texts else ()
        arguments = {
            "verify": (POP, keys, *only, signatures),
            "aggregate_verify": (POP, keys, messages, n, signatures),
            "fast_aggregate_verify": (keys, n, *only, signatures),
            "batch_verify": (POP, keys, messages, signatures, n, system_random, None),
        }[function]
        accepted = bls.call(f"bls_minpk_{function}", *arguments) == "OK"
        assert accepted == case["expected"], case["name"]


def test_key_generation_matches_eip2333(bls):
    """The master key of EIP-2333's second test case is KeyGen with no info."""
    seed = bytes.fromhex("3141592653589793238462643383279502884197169399375105820974944592")
    expected = 29757020647961307431480504535336562678282505419141012933316116377660817309383
    r = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
    secret = bls.write("scalar_encode", bls.make("bls_keygen", seed, len(seed), None, 0))
    assert int.from_bytes(secret) == expected == derive_key(SHA256, r, seed, b"")

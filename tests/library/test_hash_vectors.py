"""Published vectors for hashing, wire forms and signatures, through the public C API."""

import ctypes
import hashlib
import secrets

import pytest

from pairsmith.curve.hashing.expander import SHA256
from pairsmith.curve.hashing.reference import derive_key
from support import shared_object, vectors

OK, LENGTH, ENCODING, RANGE, CURVE, SUBGROUP = range(6)
POP = 3
GROUPS = ("g1", "g2")
RandomSource = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)


class Message(ctypes.Structure):
    _fields_ = (("bytes", ctypes.c_char_p), ("len", ctypes.c_size_t))


class Library:
    """Points are passed around as the bytes of their C objects."""

    def __init__(self, name, fp_bytes, **options):
        self.c = shared_object(name, **options)
        self.prefix, self.fp_bytes = name.replace("-", "_"), fp_bytes

    def call(self, name, *arguments):
        sized = (ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)
        return getattr(self.c, f"{self.prefix}_{name}")(*sized)

    def element_bytes(self, group):
        return self.fp_bytes * (1 if group == "g1" else 2)

    def make(self, group, name, *arguments):
        """The status and the point that a function writes: three coordinates and a limb."""
        out = ctypes.create_string_buffer(3 * self.element_bytes(group) + 8)
        return self.call(name, out, *arguments), out.raw

    def write(self, group, name, point):
        out = ctypes.create_string_buffer(self.element_bytes(group) << (name != "compress"))
        self.call(f"{group}_{name}", out, point)
        return out.raw

    def decode(self, group, text):
        return self.make(group, f"{group}_decode", bytes.fromhex(text), len(text) // 2)

    def array(self, group, texts):
        return b"".join(self.decode(group, text)[1] for text in texts)

    def scalar(self, data):
        out = ctypes.create_string_buffer(40)
        self.call("scalar_reduce", out, data, len(data))
        return out

    def numbers(self, *values):
        """Tower order, from the vectors' lists or their strings with commas."""
        parts = [part for v in values for part in (v.split(",") if isinstance(v, str) else v)]
        return b"".join(int(part, 16).to_bytes(self.fp_bytes) for part in parts)

    def coords(self, group, name, *arguments):
        status, point = self.make(group, f"{group}_{name}", *arguments)
        assert status == OK
        return self.write(group, "to_coords", point)


@pytest.fixture(scope="module")
def bls():
    return Library("bls12-381", 48)


@pytest.mark.parametrize("tag_bytes", [38, 256])
def test_expand_message(bls, tag_bytes):
    file = vectors(f"rfc9380/expand_message_xmd_sha256_{tag_bytes}.json")
    tag = file["DST"].encode()
    for case in file["tests"]:
        message, expected = case["msg"].encode(), bytes.fromhex(case["uniform_bytes"])
        out = ctypes.create_string_buffer(len(expected))
        assert bls.call("expand_message", out, len(out), message, len(message), tag, len(tag)) == OK
        assert out.raw == expected == SHA256.expand(message, tag, len(expected))


def test_longest_expansion(bls):
    out = ctypes.create_string_buffer(8161)
    assert bls.call("expand_message", out, 8160, b"m", 1, b"t", 1) == OK
    assert out.raw[:-1] == SHA256.expand(b"m", b"t", 8160)
    assert bls.call("expand_message", out, 8161, b"m", 1, b"t", 1) == LENGTH
    assert not any(out.raw)


def test_sha256_at_every_length_up_to_three_blocks(bls):
    state, out = ctypes.create_string_buffer(112), ctypes.create_string_buffer(32)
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
    ("name", "fp_bytes", "path"),
    [("bls12-381", 48, "rfc9380/bls12_381_{}_{}"), ("bn254", 32, "gnark-crypto/bn254_{}_svdw_{}")],
)
def test_hash_to_curve(name, fp_bytes, path, group, kind):
    file = vectors(path.format(group, kind) + ".json")
    library, tag = Library(name, fp_bytes), file["dst"].encode()
    function = "hash" if kind == "ro" else "hash_nonuniform"
    for case in file["vectors"]:
        message, expected = case["msg"].encode(), library.numbers(*case["P"].values())
        assert library.coords(group, function, message, len(message), tag, len(tag)) == expected
        if kind == "nu":
            u = library.numbers(*case["u"])
            assert library.coords(group, "map", u, len(u)) == expected


@pytest.mark.parametrize(("group", "name"), [("g1", "map_fp_to_g1"), ("g2", "map_fp2_to_g2")])
def test_eip2537_maps(bls, group, name):
    def unpadded(text):
        return bytes.fromhex("".join(text[i + 32 : i + 128] for i in range(0, len(text), 128)))

    for case in vectors(f"eip2537/{name}.json"):
        text, u = case["input"], unpadded(case["input"])
        if case["expected"] != "reject":
            assert bls.coords(group, "map", u, len(u)) == unpadded(case["expected"])
        elif not any(int(text[i : i + 32], 16) for i in range(0, len(text), 128)):
            # Padding that is not zero belongs to the precompile's framing.
            assert bls.make(group, f"{group}_map", u, len(u))[0] in (LENGTH, RANGE), case["name"]


@pytest.mark.parametrize("group", GROUPS)
def test_exceptional_map_inputs(bls, group):
    for case in vectors("derived/edge_cases.json")["bls12_381"][f"map_to_{group}"]:
        u, point = bls.numbers(case["u"]), case["P"]
        expected = bls.numbers(point["x"], point["y"]) if point else bytes(2 * len(u))
        assert bls.coords(group, "map", u, len(u)) == expected


@pytest.mark.parametrize("group", GROUPS)
def test_zkcrypto_encodings(bls, group):
    for case in vectors("zkcrypto/bls12_381_encodings.json"):
        _, point = bls.make(group, f"{group}_mul_generator", bls.scalar(case["k"].to_bytes(8)))
        for function, form in (("compress", "compressed"), ("encode", "uncompressed")):
            text = case[f"{group}_{form}"]
            assert bls.write(group, function, point).hex() == text
            status, read = bls.decode(group, text)
            assert status == OK
            assert bls.write(group, "to_coords", read) == bls.write(group, "to_coords", point)


@pytest.mark.parametrize(
    "name", ["bls12_381", pytest.param("bls48_581", marks=pytest.mark.exhaustive)]
)
def test_cfrg_encodings(name):
    file = vectors(f"cfrg-pairing/{name}.json")
    options = {} if name == "bls12_381" else {"features": ["g1", "g2"]}
    c = shared_object(name.replace("_", "-"), **options)
    point, read = ctypes.create_string_buffer(4096), ctypes.create_string_buffer(4096)
    for key, text in file["compressed"].items():
        group, expected = key[:2], bytes.fromhex(text)
        out = ctypes.create_string_buffer(len(expected))
        getattr(c, f"{name}_{group}_{'generator' if key == group else 'identity'}")(point)
        getattr(c, f"{name}_{group}_compress")(out, point)
        assert out.raw == expected
        assert getattr(c, f"{name}_{group}_decode")(read, out, ctypes.c_size_t(len(out))) == OK
        assert getattr(c, f"{name}_{group}_equal")(read, point) & 1


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("c0" + "00" * 46 + "01", ENCODING),
        ("e0" + "00" * 47, ENCODING),
        ("00" * 48, ENCODING),
        ("20" + "00" * 95, ENCODING),
        ("c0" + "00" * 95, ENCODING),
        ("00" * 96, CURVE),
        # (0, 2) has order 3, and x = 4 is on the curve outside the subgroup.
        ("80" + "00" * 47, SUBGROUP),
        ("80" + "00" * 46 + "04", SUBGROUP),
        ("80" + "00" * 46 + "01", CURVE),
        ("9f" + "ff" * 47, RANGE),
        ("c0" + "00" * 46, LENGTH),
        ("c0" + "00" * 48, LENGTH),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(bls, text, status):
    assert bls.decode("g1", text) == (status, bytes(3 * 48 + 8))


@pytest.mark.parametrize("group", GROUPS)
def test_ethereum_decoding(bls, group):
    for case in vectors(f"eth-bls/{group}_decode.json"):
        (text,) = case["input"].values()
        # Ethereum takes only compressed points.
        accepted = len(text) == 2 * bls.element_bytes(group) and bls.decode(group, text)[0] == OK
        assert accepted == case["expected"], case["name"]


def test_ethereum_signing(bls):
    for case in vectors("eth-bls/sign.json"):
        secret, message = (bytes.fromhex(case["input"][key]) for key in ("privkey", "message"))
        arguments = POP, bls.scalar(secret), message, len(message)
        status, signature = bls.make("g2", "bls_minpk_sign", *arguments)
        result = bls.write("g2", "compress", signature).hex() if status == OK else None
        assert result == case["expected"], case["name"]


def test_ethereum_aggregation(bls):
    for case in vectors("eth-bls/aggregate.json"):
        signatures = bls.array("g2", case["input"])
        status, total = bls.make("g2", "bls_minpk_aggregate", signatures, len(case["input"]))
        result = bls.write("g2", "compress", total).hex() if status == OK else None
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
        n, keys, signatures = len(keys), bls.array("g1", keys), bls.array("g2", signatures)
        texts = [bytes.fromhex(text) for text in texts]
        messages = (Message * len(texts))(*((text, len(text)) for text in texts))
        only = (texts[0], len(texts[0])) if texts else ()
        arguments = {
            "verify": (POP, keys, *only, signatures),
            "aggregate_verify": (POP, keys, messages, n, signatures),
            "fast_aggregate_verify": (keys, n, *only, signatures),
            "batch_verify": (POP, keys, messages, signatures, n, system_random, None),
        }[function]
        accepted = bls.call(f"bls_minpk_{function}", *arguments) == OK
        assert accepted == case["expected"], case["name"]


def test_key_generation_matches_eip2333(bls):
    """The master key of EIP-2333's second test case is KeyGen with no info."""
    seed = bytes.fromhex("3141592653589793238462643383279502884197169399375105820974944592")
    expected = 29757020647961307431480504535336562678282505419141012933316116377660817309383
    r = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
    secret, out = ctypes.create_string_buffer(40), ctypes.create_string_buffer(32)
    assert bls.call("bls_keygen", secret, seed, len(seed), None, 0) == OK
    bls.call("scalar_encode", out, secret)
    assert int.from_bytes(out.raw) == expected == derive_key(SHA256, r, seed)

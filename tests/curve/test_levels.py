"""A curve's level of security, and the hash that follows from it."""

import ctypes
import hashlib
import hmac
import json
from math import isqrt

import pytest

from pairsmith.curve.identity import facts, pinned_file
from pairsmith.curve.load import derive_curve, load_curve
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from support import DATA, catalogue_facts, curve, library, shared_object, vectors

BN254 = {"family": "bn", "seed": "0x44e992b44a6909f1"}
BLS24_509 = {"family": "bls24", "seed": "-2^51 - 2^28 + 2^11 - 1"}
# Small enough to build quickly, with every function of a strong curve's library.
TOY_WITH_SHA512 = {
    "family": "bn",
    "seed": "-26732",
    "hash": {"expander": "xmd-sha512", "security_bits": "256"},
}


def described(keys):
    return derive_curve(Catalogue.of({"curves": {"c": keys}}, "test").describe("c"))


@pytest.mark.parametrize(("name", "bits"), [("gg28-500", 189), ("bls27-426", 190), ("bn254", 100)])
def test_the_level_is_the_cheaper_attack(name, bits):
    assert curve(name).security_bits == bits


def test_no_level_of_the_catalogue_is_overstated():
    for name, known in catalogue_facts().items():
        assert 2 ** curve(name).security_bits <= isqrt(int(known["r"], 0)), name
        assert not curve(name).security.is_overstated, name


@pytest.mark.parametrize("stated", [192, 128, 113])
def test_an_overstated_level_is_refused(stated):
    with pytest.raises(InputError, match=f"security_bits is {stated}, but"):
        described(BN254 | {"security_bits": str(stated)})


def test_a_published_level_is_kept():
    assert described(BN254 | {"security_bits": "110"}).security_bits == 110


@pytest.mark.parametrize("name", ["bn:2^79-2^77-2^28+2^7", "bls12-381", "kss16-339"])
def test_a_family_is_recognised_from_p(name):
    by_seed = curve(name)
    by_numbers = described({key: str(getattr(by_seed, key)) for key in "kprt"})
    assert by_numbers.security.sieve == by_seed.security.sieve
    assert by_numbers.security.sieve.selection.startswith("special")


def test_a_family_of_the_file_is_recognised_and_travels_with_the_curve():
    bls9 = {"k": "9", "p": "(x-1)^2*(x^6+x^3+1)/3 + x", "r": "(x^6+x^3+1)/3", "t": "x+1"}
    content = {"families": {"bls9": bls9}}
    seeded = {"curves": {"c": {"family": "bls9", "seed": "18889465931478580862863"}}}
    by_seed = derive_curve(Catalogue.of(content | seeded, "test").describe("c"))
    numbers = {"curves": {"c": {key: str(getattr(by_seed, key)) for key in "kprt"}}}
    by_numbers = derive_curve(Catalogue.of(content | numbers, "test").describe("c"))
    pinned = derive_curve(Catalogue.of(pinned_file(by_numbers), "pin").describe("c"))
    assert pinned.security_bits == by_numbers.security_bits == by_seed.security_bits
    assert described(numbers["curves"]["c"]).security_bits > by_seed.security_bits + 10


def test_a_weak_curves_header_and_readme_say_so():
    weak, sound = library("bn:-41", features=["g1"]), library("bls12-381")
    assert "WEAK: it has about 12 bits" in (weak / "include/toy.h").read_text()
    assert "weak" in (weak / "README.md").read_text()
    assert json.loads((weak / "manifest.json").read_text())["security_bits"] == 12
    assert "weak" not in (sound / "include/bls12_381.h").read_text()[:1000].lower()


@pytest.mark.parametrize(
    ("name", "title", "k"),
    [
        ("bls12-635-ss", "SHA-256", 128),
        # Its field is strong, but its group is not.
        ("bw6-761", "SHA-256", 128),
        ("kss18-508-ss", "SHA-512", 192),
        ("bls24-509", "SHA-512", 192),
        ("bls48-581", "SHA-512", 256),
    ],
)
def test_the_hash_matches_the_level(name, title, k):
    found = curve(name)
    assert found.expander.security_bits == k
    for group in found.groups:
        assert f"_XMD:{title}_" in group.suite.suite_id()
        assert 8 * group.suite.field_bytes >= found.p.bit_length() + k


def test_a_pinned_file_of_the_first_release_keeps_its_hash():
    old = DATA / "release-0.1.0"
    manifest = json.loads((old / "bls24-509/manifest.json").read_text())
    pinned = load_curve("bls24-509", old / "pinned.yaml")
    assert facts(pinned).items() <= manifest.items()
    assert (pinned.expander.name, pinned.expander.security_bits) == ("xmd-sha256", 128)
    chosen = described(BLS24_509 | {"hash": {"expander": "xmd-sha256"}})
    assert facts(chosen)["hash"] == manifest["hash"]


def test_a_new_pin_holds_its_hash_when_the_level_falls():
    strong = described(BLS24_509)
    keys = pinned_file(strong)["curves"]["c"] | {"security_bits": "150"}
    assert keys["hash"]["expander"] == "xmd-sha512"
    assert described(keys).expander == strong.expander


def test_k_must_fit_the_hash():
    with pytest.raises(InputError, match="must be 128 with xmd-sha256"):
        described(BN254 | {"hash": {"security_bits": "192"}})


@pytest.mark.parametrize(("expander", "most"), [("xmd-sha256", 2039), ("xmd-sha512", 4079)])
def test_no_suite_needs_more_than_255_blocks(expander, most):
    """SwiftEC in Fp2 reads four numbers and a byte."""

    def with_bytes(count):
        suite = {"expander": expander, "g2": {"field_bytes": str(count)}}
        return described({"family": "bn", "seed": "5", "hash": suite})

    assert with_bytes(most).group2.suite.field_bytes == most
    with pytest.raises(InputError, match=f"and {most}: RFC 9380"):
        with_bytes(most + 1)


@pytest.fixture(scope="module")
def call():
    c = shared_object(json.dumps(TOY_WITH_SHA512), optimize="size", features=["bls"])

    def run(name, *arguments):
        sized = (ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments)
        return getattr(c, f"toy_{name}")(*sized)

    return run


def scalar_of(call, name, *arguments):
    scalar, out = ctypes.create_string_buffer(64), ctypes.create_string_buffer(8)
    assert call(name, scalar, *arguments) == 0
    call("scalar_encode", out, scalar)
    return int.from_bytes(out.raw)


def test_sha512_at_every_length_up_to_three_blocks(call):
    state, out = ctypes.create_string_buffer(256), ctypes.create_string_buffer(64)
    for length in range(385):
        data = bytes(i % 251 for i in range(length))
        call("sha512_init", state)
        for piece in (data[: length // 3], data[length // 3 :]):
            call("sha512_update", state, piece, len(piece))
        call("sha512_final", out, state)
        assert out.raw == hashlib.sha512(data).digest()


def test_expansion_with_sha512_gives_the_rfcs_vectors(call):
    file = vectors("rfc9380/expand_message_xmd_sha512_38.json")
    tag = file["DST"].encode()
    for case in file["tests"]:
        message, expected = case["msg"].encode(), bytes.fromhex(case["uniform_bytes"])
        out = ctypes.create_string_buffer(len(expected))
        assert call("expand_message", out, len(out), message, len(message), tag, len(tag)) == 0
        assert out.raw == expected == curve("bls24-509").expander.expand(message, tag, len(out))


def test_scalars_and_keys_come_from_sha512(call):
    r = curve("bn:-26732").r
    uniform = ctypes.create_string_buffer((64 + 256) // 8)
    assert call("expand_message", uniform, len(uniform), b"m", 1, b"tag", 3) == 0
    assert scalar_of(call, "scalar_hash", b"m", 1, b"tag", 3) == int.from_bytes(uniform.raw) % r

    seed, salt = bytes(range(32)), hashlib.sha512(b"BLS-SIG-KEYGEN-SALT-").digest()
    block = hmac.digest(hmac.digest(salt, seed + b"\0", "sha512"), b"\0\x0c\1", "sha512")
    assert scalar_of(call, "bls_keygen", seed, 32, None, 0) == int.from_bytes(block[:12]) % r

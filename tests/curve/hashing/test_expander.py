"""The hash that follows from a curve's level of security, and what holds it in place."""

import json

import pytest

from pairsmith import load_curve
from pairsmith.curve.identity import facts, pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from support import DATA, curve

BN254 = {"family": "bn", "seed": "0x44e992b44a6909f1"}
BLS24_509 = {"family": "bls24", "seed": "-2^51 - 2^28 + 2^11 - 1"}


def described(keys):
    return derive_curve(Catalogue.of({"curves": {"c": keys}}, "test").describe("c"))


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

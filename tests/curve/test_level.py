"""A curve's level of security: the cheaper attack, and never overstated."""

import json
from math import isqrt

import pytest

from pairsmith.curve.identity import pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from support import catalogue_facts, curve, library

BN254 = {"family": "bn", "seed": "0x44e992b44a6909f1"}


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

"""Published values of the pairing, through the public API."""

import pytest

from support import curve, vectors
from support.data import flat
from support.native import load


def check_generators(lib, data):
    for group in ("g1", "g2"):
        assert lib.unpack(lib.coords(group, lib.make(f"{group}_generator"))) == flat(data[group])


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("bn254", "derived/bn254_pairing.json"),
        ("bn462", "cfrg-pairing/bn462.json"),
        pytest.param("bls48-581", "cfrg-pairing/bls48_581.json", marks=pytest.mark.exhaustive),
    ],
)
def test_the_standard_generators_and_their_pairing(name, path):
    data = vectors(path)
    lib = load(name, features=["pairing"])
    check_generators(lib, data)
    key = {1: "pairing", 3: "pairing_cubed"}[int(lib.manifest["pairing_power"], 0)]
    assert lib.pairing(data["g1"], data["g2"]) == flat(data[key])


def test_bls12_381_returns_the_cube_that_other_libraries_return():
    exact = vectors("cfrg-pairing/bls12_381.json")
    cubed = flat(vectors("zkcrypto/bls12_381_pairing_cubed.json")["pairing"])
    lib = load("bls12-381", features=["pairing"])
    check_generators(lib, exact)
    assert lib.pairing(exact["g1"], exact["g2"]) == cubed
    third = pow(3, -1, curve("bls12-381").r)
    assert lib.pairing(exact["g1"], exact["g2"], third) == flat(exact["pairing"])


def test_the_worked_examples_of_sm9():
    data = vectors("sm9/pairing.json")
    lib = load("sm9-bn256", features=["pairing"])
    check_generators(lib, data)
    for case in data["cases"]:
        power = case["power"] and int(case["power"], 0)
        assert lib.pairing(case["P"], case["Q"], power) == flat(case["pairing"])

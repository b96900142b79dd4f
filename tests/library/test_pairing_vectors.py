"""Published values of the pairing, through the public API."""

import pytest

from support import curve, vectors
from support.pairing import Compiled, flat


def _compiled(name, work):
    return Compiled(name, work, features=["pairing"])


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("bn254", "derived/bn254_pairing.json"),
        ("bn462", "cfrg-pairing/bn462.json"),
        pytest.param("bls48-581", "cfrg-pairing/bls48_581.json", marks=pytest.mark.exhaustive),
    ],
)
def test_the_standard_generators_and_their_pairing(name, path, tmp_path):
    data = vectors(path)
    compiled = _compiled(name, tmp_path)
    for group in ("g1", "g2"):
        assert compiled.coordinates(group, compiled.generator(group)) == flat(data[group])
    key = {1: "pairing", 3: "pairing_cubed"}[int(compiled.manifest["pairing_power"], 0)]
    assert compiled.pairing(data["g1"], data["g2"]) == flat(data[key])


def test_bls12_381_returns_the_cube_that_other_libraries_return(tmp_path):
    exact = vectors("cfrg-pairing/bls12_381.json")
    cubed = flat(vectors("zkcrypto/bls12_381_pairing_cubed.json")["pairing"])
    compiled = _compiled("bls12-381", tmp_path)
    for group in ("g1", "g2"):
        assert compiled.coordinates(group, compiled.generator(group)) == flat(exact[group])
    assert compiled.pairing(exact["g1"], exact["g2"]) == cubed
    third = hex(pow(3, -1, curve("bls12-381").r))
    assert compiled.pairing(exact["g1"], exact["g2"], third) == flat(exact["pairing"])


def test_the_worked_examples_of_sm9(tmp_path):
    data = vectors("sm9/pairing.json")
    compiled = _compiled("sm9-bn256", tmp_path)
    for group in ("g1", "g2"):
        assert compiled.coordinates(group, compiled.generator(group)) == flat(data[group])
    for case in data["cases"]:
        assert compiled.pairing(case["P"], case["Q"], case["power"]) == flat(case["pairing"])

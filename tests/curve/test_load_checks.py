"""Each value of a curve file is checked when the curve loads, and all wrong ones come together."""

import pytest

from pairsmith import load_curve
from pairsmith.curve.identity import pinned_file
from pairsmith.spec.place import PlacedError
from pairsmith.spec.render import as_yaml
from support import curve

SENSOR = {"family": "bls12", "seed": "-0xd201000000010000"}


@pytest.fixture
def blamed(tmp_path):
    """The keys at which loading finds faults, each with its message."""

    def load(content):
        (path := tmp_path / "mine.yaml").write_text(as_yaml(content))
        with pytest.raises(PlacedError) as caught:
            load_curve(next(iter(content["curves"])), path)
        return [(p.place.text.split(":")[0].strip(), str(p)) for p in caught.value.problems]

    return load


def keys(faults):
    return [key for key, _ in faults]


def pinned(name, **changes):
    content = pinned_file(curve(name))
    content["curves"][name] |= changes
    return content


# On BLS12-381, 3 and 11 divide the cofactor of G1, 13 that of G2, and 4513 that of GT.
WRONG_VECTORS = [
    ("glv", ["x", "1"], "not 0 modulo r"),
    ("glv", ["1", "1", "1"], "zero on the subgroup"),
    ("gls", ["x", "1"], "0 mod r"),
    ("gls", ["1", "0", "-1", "0", "1"], "zero on the subgroup"),
    ("g1_membership", ["x", "1"], "not 0 modulo r"),
    ("g1_membership", ["11*x^2", "11"], "outside G1"),
    ("g2_membership", ["x", "1"], "0 mod r"),
    ("g2_membership", ["13*x", "-13"], "outside G2"),
    ("gt_membership", ["4513*x", "-4513"], "outside GT"),
    ("g1_cofactor", ["3"], "onto G1"),
    ("g2_cofactor", ["x", "1"], "onto G2"),
    ("miller", ["x", "1"], "0 mod r"),
]


@pytest.mark.parametrize(("key", "vector", "cause"), WRONG_VECTORS)
def test_a_wrong_vector_stops_the_load(blamed, key, vector, cause):
    [(place, message)] = blamed({"curves": {"c": SENSOR | {"short_vectors": {key: vector}}}})
    assert place == key
    assert cause in message


def test_every_wrong_value_is_named_at_once(blamed):
    vectors = {key: vector for key, vector, _ in WRONG_VECTORS}
    wrong = {
        **{"k": 24, "D": 1, "p": 7, "r": 7, "t": 1, "b": 5, "twist": "D", "twist_element": "v"},
        **{"h1": 1, "final_exp": "x + p", "pairing_power": 0},
    }
    nested = {
        "generators": {"g1": {"x": 1, "y": 2}, "g2": {"x": 1, "y": 2}},
        "hash": {"g1": {"id": "a b", "map": "svdw", "z": 0, "field_bytes": 3}},
        "short_vectors": vectors,
    }
    found = keys(blamed({"curves": {"c": SENSOR | wrong | nested}}))
    assert found == [*wrong, "g1", "g2", "id", "z", "field_bytes", *vectors]


def test_a_new_seed_in_a_pinned_file(blamed):
    """For this p, by PARI/GP: b = 3 gives another order, and 9 + u is a square in Fp2."""
    faults = blamed(pinned("bn254", seed="0x4000000000002879"))
    assert keys(faults)[:7] == ["p", "r", "t", "b", "tower", "g1", "g2"]
    assert "derived values in place of: a, b, tower" in dict(faults)["g2"]


def test_a_seed_that_gives_no_curve_is_named_with_the_stale_values(blamed):
    assert keys(blamed(pinned("bn254", seed="0x4000000000002878"))) == ["seed", "p", "r", "t"]


@pytest.mark.parametrize(
    ("key", "value"), [("b", 5), ("tower", ["u^2 - 1", "v^3 - u", "w^2 - v"]), ("twist", "D")]
)
def test_one_slip_in_a_pinned_file_is_one_fault(blamed, key, value):
    assert keys(blamed(pinned("bls12-381", **{key: value}))) == [key]


def test_coefficients_that_cannot_be_derived_are_not_called_missing(blamed):
    assert keys(blamed(pinned("mnt6-160", b=1, tower=["u^2"]))) == ["b", "tower"]


def test_the_faults_of_a_curve_without_a_family_come_together(blamed):
    toy = {"k": 12, "p": 727, "r": 241, "t": 5, "b": 7}
    assert keys(blamed({"curves": {"c": toy | {"p": 729, "r": 243}}})) == ["p", "r"]
    assert keys(blamed({"curves": {"c": toy | {"k": 6, "t": 4}}})) == ["k", "t"]


@pytest.mark.parametrize("formula", ["0", "((x-1)^2*(x+p)*(x^2+p^2-1) + 3)/7", "p^4 - p^2 + 1"])
def test_an_optional_formula_of_a_curve_must_still_be_right(blamed, formula):
    entry = SENSOR | {"final_exp": formula, "cheapest_final_exp": True}
    assert keys(blamed({"curves": {"c": entry}})) == ["final_exp"]

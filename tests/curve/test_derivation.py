"""The catalogue against its checked facts, and derived curves against PARI/GP."""

import hashlib
import json
from dataclasses import replace

import pytest

from pairsmith import load_curve
from pairsmith.curve import miller_vector, reference
from pairsmith.curve.family import read_family
from pairsmith.curve.hashing.expander import SHA256
from pairsmith.curve.identity import facts, pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.curve.parameters import parameters
from pairsmith.curve.tower import derive_tower, tower_steps
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.render import as_yaml
from support import DATA, catalogue_facts, curve, known_answers
from support.curves import prime_field_curves
from support.pari import pari_pairing
from support.peers import IN_USE

UNSEEN = Catalogue.open(DATA / "unseen-families.yaml")
TOYS = ("bls12:-2", "bls12:4", "bn:1", "bn:-1", "bn:-41", "bls12:-5", "bls24:-5")
QUICK = ("bls12-381", "bn254", "sm9-bn256", "kss16-339", "bw13-310", "mnt6-160", "bw6-761")
GOLDEN = json.loads((DATA / "identities.json").read_text())
GOLDEN_WITH_SHA512 = json.loads((DATA / "identities-sha512.json").read_text())
GOLDEN_BY_KEY = json.loads((DATA / "identities-by-key.json").read_text())


def catalogue_names():
    slow = pytest.mark.exhaustive
    return [pytest.param(name, marks=[] if name in QUICK else slow) for name in catalogue_facts()]


def any_curve(name):
    return derive_curve(UNSEEN.describe(name)) if name in UNSEEN.own.curves else curve(name)


def identity_digest(found):
    return hashlib.sha256(json.dumps(facts(found), sort_keys=True).encode()).hexdigest()


def key_digests(identity):
    """A short digest of each key of `facts`, so that a failure can name those that moved."""
    texts = {key: json.dumps(value, sort_keys=True) for key, value in identity.items()}
    return {key: hashlib.sha256(text.encode()).hexdigest()[:6] for key, text in texts.items()}


def numbers(texts):
    return tuple(int(text, 0) for text in ([texts] if isinstance(texts, str) else texts))


def test_the_catalogue_has_every_family_and_curve():
    families = json.loads((DATA / "families.json").read_text())
    assert set(Catalogue().families) == set(families)
    assert set(prime_field_curves()) == {*catalogue_facts(), *IN_USE.own.curves}
    for name, entry in Catalogue().families.items():
        assert read_family(name, entry).k == families[name]["k"]


@pytest.mark.parametrize("name", catalogue_facts())
def test_catalogue_parameters(name):
    found, expected = curve(name), catalogue_facts()[name]
    for key in ("p", "r", "t", "a", "b", "h1", "h2"):
        assert getattr(found, key) == int(expected[key], 0), key
    assert (found.D, found.twist.type) == (expected["D"], expected["twist_type"])
    assert found.miller_vector == numbers(expected["ate_vector"])
    assert found.source
    if found.twist.type:
        assert found.twist.a.coeffs == numbers(expected["twist_a"])
        assert found.twist.b.coeffs == numbers(expected["twist_b"])


@pytest.mark.parametrize("name", catalogue_names())
def test_the_reference_gives_the_known_answers(name):
    found, answers = curve(name), known_answers(name)
    p = found.e1.point(numbers(answers["P"]["x"]), numbers(answers["P"]["y"]))
    q = found.e2.point(numbers(answers["Q"]["x"]), numbers(answers["Q"]["y"]))
    assert reference.exact_pairing(found, p, q).coeffs == numbers(answers["e_P_Q"])
    if answers["generators_from"] != "arbitrary":
        assert (found.g1, found.g2) == (p, q)


def test_the_rules_find_the_standard_bls12_381_from_its_seed():
    derived, standard = facts(curve("bls12:-0xd201000000010000")), facts(curve("bls12-381"))
    for key in ("b", "tower", "twist", "generators", "miller_vector", "pairing_power"):
        assert derived[key] == standard[key]


@pytest.mark.parametrize("name", catalogue_facts())
def test_derived_miller_vectors_are_as_short_as_the_papers(name):
    published = numbers(catalogue_facts()[name]["ate_vector"])
    vector, polynomials = miller_vector.derive_vector(parameters(Catalogue().describe(name)))
    assert polynomials
    assert max(map(abs, vector)).bit_length() <= max(map(abs, published)).bit_length() + 1


@pytest.mark.parametrize("name", [*UNSEEN.own.curves, *TOYS])
def test_new_curves_give_the_pairing_of_pari(name):
    found = any_curve(name)
    assert reference.pairing(found, found.g1, found.g2).coeffs == pari_pairing(facts(found))


def test_a_curve_given_by_numbers_alone():
    known = catalogue_facts()["bn254"]
    content = {"curves": {"plain": {key: known[key] for key in "kprtab"}}}
    found = derive_curve(Catalogue.of(content, "test").describe("plain"))
    assert (found.D, found.seed) == (3, None)
    assert max(map(abs, found.miller_vector)).bit_length() <= 65
    assert reference.pairing(found, found.g1, found.g2).coeffs == pari_pairing(facts(found))


@pytest.mark.parametrize("p", [5, 7, 11, 13, 19, 29, 37, 43, 2**61 - 1])
def test_a_tower_is_found_for_any_degree(p):
    for k in (2, 3, 4, 8, 9, 10, 12, 14, 15, 16, 18, 25):
        assert derive_tower(p, k, 2 - k % 2).degree == k


def test_towers_are_the_usual_ones():
    for name in ("bls12-381", "bls12-377", "bls24-317", "bls24-509", "kss16-339", "bls48-575"):
        known = catalogue_facts()[name]
        tower = derive_tower(int(known["p"], 0), known["k"], known["twist_degree"])
        assert tower_steps(tower) == known["tower"]


@pytest.mark.parametrize("name", ["bls12-381", "bn:-41", "fst7-6", "kss8", "supersingular-0"])
def test_a_pinned_file_gives_the_same_curve_with_no_rule(name, tmp_path):
    original = any_curve(name)
    (tmp_path / "pinned.yaml").write_text(as_yaml(pinned_file(original)))
    again = load_curve(original.name, tmp_path / "pinned.yaml")
    assert facts(again) == facts(original)
    assert not again.derived


@pytest.mark.parametrize("name", [*catalogue_names(), *UNSEEN.own.curves, *TOYS])
def test_identities_never_move(name):
    """A failure here breaks users' stored keys. Better rules belong in a new `derivation`."""
    found = any_curve(name)
    identity = facts(found)
    recorded = dict(zip(GOLDEN_BY_KEY["keys"], GOLDEN_BY_KEY["curves"][name].split(), strict=True))
    digests = key_digests(identity)
    moved = {key: identity.get(key) for key in recorded if digests.get(key) != recorded[key]}
    assert not moved, f"these keys of {name} moved, and are now {moved}"
    assert identity_digest(replace(found, expander=SHA256)) == GOLDEN[name]
    assert identity_digest(found) == GOLDEN_WITH_SHA512.get(name, GOLDEN[name])

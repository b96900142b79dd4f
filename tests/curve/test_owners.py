"""Curves in their owners' terms: `extends`, `like`, `h1`, the twist's equation, `known_pairing`."""

import hashlib
import json

import pytest

from pairsmith import generate, load_curve
from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.hashing.reference import hash_to_curve
from pairsmith.curve.identity import facts, pinned_file
from pairsmith.curve.load import derive_curve
from pairsmith.errors import InputError
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.spec.built_in import forms_of
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import SYSTEMS, BuildOptions
from support import DATA, ROOT, curve
from support.commands import manifest, report, run
from support.libraries import check_harness
from support.pari import pari_pairing
from support.peers import IN_USE, PUBLISHED, owners_pairings, published

FORMS = [f"{name.removesuffix(f'-{s}')} like {s}" for s in SYSTEMS for name in forms_of(s)]
TOY = {"family": "bn", "seed": "-41"}


def derived(keys, **others):
    return derive_curve(Catalogue.of({"curves": {"c": keys, **others}}, "test").describe("c"))


def refusal(keys, **others):
    with pytest.raises(InputError) as error:
        derived(keys, **others)
    return str(error.value)


def texts(element):
    return list(map(str, element.coeffs))


def value_of(found):
    return texts(reference.pairing(found, found.g1, found.g2))


def as_published(system, name):
    """With no family, twist type or convention."""
    known, ours = published(system, name), facts(curve(name))
    keys = {"k": str(len(known["gt"])), "p": known["p"], "r": known["r"], "tower": ours["tower"]}
    keys |= {"a": known["a"][0], "b": known["b"][0], "h1": known.get("h", ours["h1"])}
    keys["generators"] = {g: dict(zip("xy", known[g], strict=True)) for g in ("g1", "g2")}
    if "a2" in known:
        keys |= {"twist_a": known["a2"], "twist_b": known["b2"]}
    return keys | {"known_pairing": known["gt"], "encoding": system}


@pytest.mark.parametrize("from_numbers", [False, True])
@pytest.mark.parametrize(("system", "name"), PUBLISHED)
def test_published_values(system, name, from_numbers):
    known = published(system, name)
    found = derived(as_published(system, name)) if from_numbers else curve(f"{name} like {system}")
    value = reference.pairing(found, found.g1, found.g2)
    assert texts(value) == known["gt"]
    assert found.wire.gt.element(value).hex() in known["gt_bytes"]
    for group in found.groups:
        assert [texts(group.generator.x), texts(group.generator.y)] == known[group.name]
        for k, forms in enumerate(known.get(f"{group.name}_bytes", ())):
            point = group.generator * k
            assert [found.wire.encode(point, short).hex() for short in (True, False)] == forms
    for message, points in () if from_numbers else known.get("hash", {}).items():
        for group, expected in zip(found.groups, points, strict=True):
            point = hash_to_curve(group.curve, group.suite, message.encode(), b"TEST-DST")
            point = clear_cofactor(group, point)
            assert texts(point.x) + texts(point.y) == expected


@pytest.mark.parametrize("name", IN_USE.own.curves)
def test_curves_in_use_are_in_the_catalogue(name):
    found = curve(name)
    assert facts(found) == facts(derive_curve(IN_USE.describe(name)))
    if expected := owners_pairings().get(name):
        assert value_of(found) == expected
        dropped = ("twist", "short_vectors", "pairing_power")
        keys = {k: v for k, v in found.description.curve.written.items() if k not in dropped}
        assert value_of(derived(keys | {"known_pairing": expected})) == expected
    else:
        assert value_of(found) == list(map(str, pari_pairing(facts(found))))


@pytest.mark.parametrize("name", [*IN_USE.own.curves, *FORMS])
def test_their_identities_never_move(name):
    golden = json.loads((DATA / "identities-of-owners.json").read_text())
    text = json.dumps(facts(curve(name)), sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest() == golden[name]


@pytest.mark.catalogue
@pytest.mark.parametrize("name", [*IN_USE.own.curves, *FORMS])
def test_their_libraries_pass_the_harness(name):
    check_harness(name, cflags="-O1")


def test_snarkjs_has_the_pairing_of_gnark():
    key = json.loads((ROOT / "docs/examples/groth16/verification_key.json").read_text())
    found = curve("bn254 like gnark")
    p = found.e1.point(*map(int, key["vk_alpha_1"][:2]))
    q = found.e2.point(*([int(c) for c in part] for part in key["vk_beta_2"][:2]))
    expected = [c for half in key["vk_alphabeta_12"] for pair in half for c in pair]
    assert texts(reference.pairing(found, p, q)) == expected


def test_the_planner_finds_the_hard_part_of_fuentes_castaneda():
    plan = plan_library(resolve(curve("bn254 like gnark"), BuildOptions(features=("pairing",))))
    assert plan.costs()["final_exp"].total() <= 6882


def test_audit_names_the_criterion_that_z_misses():
    missed = report("audit", "bls12-377-gnark", "--seconds", "0")["missed_z_criteria"]
    assert list(missed) == ["g1"]
    assert "6.6.2, criterion" in missed["g1"][0]
    assert missed["g1"][0] in run("audit", "bls12-377-gnark", "--seconds", "0").stdout


# ---- The twist ----


@pytest.mark.parametrize("name", ["bn:-41", "mnt4-298", "gmt8-544", "unseen/kss8"])
@pytest.mark.parametrize("by", ["equation", "generator"])
def test_an_isomorphic_twist_is_found(name, by):
    usual = curve(name)
    c = usual.fq.generator + 7
    x, y, a, b = usual.g2.x * c**2, usual.g2.y * c**3, usual.twist.a * c**4, usual.twist.b * c**6
    keys = {key: facts(usual)[key] for key in ("p", "r", "t", "a", "b", "tower")}
    if by == "equation":
        keys |= {"twist_a": texts(a), "twist_b": texts(b)}
    else:
        keys["generators"] = {"g2": {"x": texts(x), "y": texts(y)}}
    found = derived(keys | {"k": str(usual.k)})
    assert (found.twist.a, found.twist.b) == (a, b)
    assert value_of(found) == list(map(str, pari_pairing(facts(found))))
    again = derived(pinned_file(found)["curves"]["c"])
    assert facts(again) == facts(found)


def test_a_library_on_an_isomorphic_twist_passes_its_harness():
    usual = curve("bn:-41")
    keys = TOY | {"twist_b": texts(usual.twist.b * (usual.fq.generator + 7) ** 6)}
    check_harness(json.dumps(keys), features=["pairing"], optimize="size")


def test_b_follows_from_a_generator():
    usual = curve("bn:-41")
    found = derived(
        TOY | {"generators": {"g1": {"x": texts(usual.g1.x * 4), "y": texts(usual.g1.y * 8)}}}
    )
    assert found.b == usual.b * 64


# ---- The pairing ----


@pytest.mark.parametrize("name", ["bn254", "kss16-339", "bls24-315", "bw13-310"])
@pytest.mark.parametrize("convention", ["ate", "negated"])
def test_a_convention_is_found_from_its_value(name, convention):
    usual = curve(name)
    vector = (usual.t - 1, -1) if convention == "ate" else [-c for c in usual.miller_vector]
    theirs = {"short_vectors": {"miller": list(map(str, vector))}, "pairing_power": "6"}
    expected = value_of(derived({"extends": name, **theirs}))
    found = derived({"extends": name, "known_pairing": expected})
    assert value_of(found) == expected
    assert max(map(abs, found.miller_vector)) <= 2 * max(map(abs, usual.miller_vector))


def test_the_tate_pairing_is_found():
    usual = curve("bn254")
    q = reference.untwist(usual, usual.g2)
    value, _ = reference._miller(usual.r, q.curve.point(usual.g1.x, usual.g1.y), (q.x, q.y))
    expected = texts(reference.final_exponentiation(usual, value))
    assert value_of(derived({"extends": "bn254", "known_pairing": expected})) == expected


def test_a_value_of_no_convention_says_what_was_tried():
    usual = curve("bn254")
    strange = reference.pairing(usual, usual.g1, usual.g2) ** 3**100
    message = refusal({"extends": "bn254", "known_pairing": texts(strange)})
    assert "Tried were these Miller vectors" in message
    assert "does not have order r" in refusal(
        {"extends": "bn254", "known_pairing": texts(strange)[::-1]}
    )


# ---- Contradictions ----

MNT, BN = as_published("arkworks", "mnt4-298"), as_published("arkworks", "bn254")


@pytest.mark.parametrize(
    ("keys", "first", "second"),
    [
        (MNT | {"h1": "2", "t": facts(curve("mnt4-298"))["t"]}, "h1 contradicts", "t,"),
        ({"extends": "bn254", "h1": "3"}, "h1 contradicts", "seed"),
        (MNT | {"h1": "2"}, "h1", "Hasse"),
        (MNT | {"twist": "D"}, "twist:", "twist_a and twist_b"),
        (BN | {"twist": "M"}, "twist:", "twist_b"),
        (BN | {"twist_b": "3"}, "twist_b", "tower"),
        (BN | {"twist_a": "1"}, "twist_a", "tower"),
        (BN | {"twist_element": "2*w"}, "twist_b", "twist_element"),
        (BN | {"twist_b": "192/(u + 9)"}, "generator g2", "twist_b"),
        (
            {"extends": "bn254", "known_pairing": BN["known_pairing"], "pairing_power": "1"},
            "known_pairing",
            "pairing_power",
        ),
        (
            MNT | {"pairing_power": "1", "short_vectors": {"miller": [MNT["r"]]}},
            "known_pairing",
            "miller",
        ),
        ({"extends": "bn254", "encoding": "zcash"}, "zcash", "p leaves 2"),
        ({"extends": "fp256bn", "encoding": "gnark"}, "gnark", "p leaves 0"),
    ],
)
def test_a_contradiction_names_both(keys, first, second):
    message = refusal(keys)
    assert first in message
    assert second in message


# ---- extends and like ----


def test_a_key_replaces_the_whole_of_its_parents():
    found = derived(
        {"extends": "middle", "hash": {}}, middle={"extends": "alt_bn128", "encoding": "gnark"}
    )
    assert (found.g2, found.wire.name) == (curve("bn254").g2, "gnark")
    assert found.group1.suite.map == "swiftec"
    assert not {"extends", "aliases"} & set(found.description.as_file()["curves"]["c"])


def test_a_curve_may_extend_the_one_that_it_hides():
    content = {"curves": {"bn254": {"extends": "bn254", "encoding": "gnark"}}}
    catalogue = Catalogue.of(content, "test")
    assert derive_curve(catalogue.describe("bn254")).wire.name == "gnark"
    with pytest.raises(InputError, match="like that of your file"):
        catalogue.describe("bn254", like="gnark")


def test_bad_ancestries_are_refused():
    assert "extends itself" in refusal({"extends": "d"}, d={"extends": "c"})
    assert "extends itself" in refusal({"extends": "c"})
    assert "unknown curve" in refusal({"extends": "nothing"})
    line = {f"c{i}": {"extends": f"c{i + 1}"} for i in range(30)}
    assert "ancestors" in refusal({"extends": "c0"}, **line, c30=TOY)
    assert "missing family" in refusal({"extends": "mnt4-298", "seed": "5"})


def test_a_pinned_form_keeps_its_identity():
    for name in ("bls12-381 like arkworks", "bw6-761 like gnark"):
        pinned = pinned_file(curve(name))
        again = derive_curve(Catalogue.of(pinned, "test").describe(curve(name).name))
        assert facts(again) == facts(curve(name))


@pytest.mark.usefixtures("elsewhere")
def test_like_on_the_command_line_in_a_build_and_in_python(tmp_path):
    toy = "curves: {toy: {family: bn, seed: -41}, toy-gnark: {extends: toy, encoding: gnark}}\n"
    (tmp_path / "c.yaml").write_text(toy + "builds: {b: {curve: toy, like: gnark, features: g1}}")
    run("generate", "toy", "--like", "GNARK", "--features", "g1", "--curves", "c.yaml")
    run("generate", "--all", "--curves", "c.yaml")
    with pytest.warns(UserWarning, match="security|fiat"):
        generate(load_curve("toy", "c.yaml", like="gnark"), "python", features="g1")
    assert manifest("out/toy") == manifest("out/b") == manifest("python/toy")
    assert (manifest("out/b")["encoding"], manifest("out/b")["prefix"]) == ("gnark", "toy")
    run("generate", "--from", "out/b", "--check")
    run("generate", "--from", "out/b", "--like", "arkworks", status=2)
    assert "encoding: gnark" in run("info", "bn254", "--like", "gnark", "--pin").stdout
    refused = run("generate", "bw6-761", "--like", "ethereum", status=2)
    assert "It has bn254, bls12-381." in refused.stderr

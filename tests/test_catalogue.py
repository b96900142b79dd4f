"""Compiled libraries of the catalogue, held against PARI/GP's answers through the public API."""

import pytest

from pairsmith.tools.harness import run_suites
from support import catalogue_facts, curve, known_answers
from support.pairing import Compiled, flat

# One small curve for each twist, and for each shape of tower and of Miller vector.
STRUCTURES = [
    "bn254",  # sextic twist of type D, four entries
    "sm9-bn256",  # type M, a cubic step on top, no spare bit
    "kss16-339",  # quartic twist
    "bls21-511",  # cubic twist, a step of degree 7
    "mnt6-160",  # quadratic twist, general a, a trinomial
    "bw13-310",  # no twist, prime k
]
CURVES = [
    pytest.param(name, marks=() if name in STRUCTURES else pytest.mark.exhaustive)
    for name in catalogue_facts()
]


@pytest.fixture(scope="module", params=CURVES)
def compiled(request, tmp_path_factory):
    return Compiled(request.param, tmp_path_factory.mktemp("catalogue"))


def test_the_identity_is_the_published_one(compiled):
    facts, manifest = catalogue_facts()[compiled.name], compiled.manifest
    for key in ("p", "r", "a", "b"):
        assert int(manifest[key], 0) % int(facts["p"], 0) == int(facts[key], 0) % int(facts["p"], 0)
    vector = [int(entry, 0) for entry in known_answers(compiled.name)["ate_vector"]]
    assert [int(entry, 0) for entry in manifest["miller_vector"]] == vector
    assert manifest["twist"]["degree"] == facts["twist_degree"]
    assert manifest["twist"]["type"] == facts["twist_type"]


def test_multiples(compiled):
    answers = known_answers(compiled.name)
    for group, base, scalar in (("g1", "P", "a"), ("g2", "Q", "b")):
        multiple = compiled.multiply(group, compiled.point(group, answers[base]), answers[scalar])
        assert compiled.coordinates(group, multiple) == flat(answers[scalar + base])


def test_pairings(compiled):
    answers, power = known_answers(compiled.name), int(compiled.manifest["pairing_power"], 0)
    for p, q in (("P", "Q"), ("aP", "bQ")):
        exact = curve(compiled.name).fpk(flat(answers[f"e_{p}_{q}"]))
        assert compiled.pairing(answers[p], answers[q]) == list((exact**power).coeffs)


def test_points_outside_the_groups_are_refused(compiled):
    answers = known_answers(compiled.name)
    cases = {
        "g1": ("outside_g1", "small_order_on_curve"),
        "g2": ("outside_g2", "small_order_on_twist", "order_r_outside_g2"),
    }
    for group, keys in cases.items():
        for point in filter(None, map(answers.get, keys)):
            # The API reads (0, 0) as the identity.
            if any(flat(point)):
                assert compiled.status(group, point) == "SUBGROUP"


def test_the_harness(compiled):
    report = run_suites(compiled.build)
    assert report.passed, report.problems
    assert {"pairing", "g1", "g2", "gt"} <= set(report.suites)

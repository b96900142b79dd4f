"""Compiled libraries of the catalogue, held against PARI/GP's answers through the public API."""

import pytest

from pairsmith.spec.options import default_prefix
from pairsmith.tools.run.harness import run_suites
from pairsmith.tools.run.toolchain import host_has_adx
from support import catalogue_facts, curve, known_answers
from support.pairing import Compiled, flat

# One small curve for each twist.
STRUCTURES = [
    "bn254",  # sextic twist
    "kss16-339",  # quartic twist
    "bls21-511",  # cubic twist, a step of degree 7
    "mnt6-160",  # quadratic twist, general a, a trinomial
    "bw13-310",  # no twist, prime k
]


def in_assembly(name, work, **options):
    """Where the processor can run the assembly, falling back to C fails to compile."""
    required = f"-D{default_prefix(name).upper()}_REQUIRE_ASM" if host_has_adx() else ""
    return Compiled(name, work, f"-O0 {required}", target="x86-64", **options)


@pytest.mark.parametrize("name", STRUCTURES)
def test_one_curve_of_each_structure(name, tmp_path):
    compiled = in_assembly(name, tmp_path, features=["pairing"])
    for check in ANSWERS:
        check(compiled)


@pytest.mark.catalogue
@pytest.mark.parametrize("name", catalogue_facts())
def test_every_curve_with_all_features(name, tmp_path):
    compiled = in_assembly(name, tmp_path)
    for check in (*ANSWERS, check_harness):
        check(compiled)


@pytest.mark.catalogue
@pytest.mark.parametrize("name", catalogue_facts())
def test_every_curve_in_portable_c(name, tmp_path):
    compiled = Compiled(name, tmp_path, "-O0", features=["pairing"])
    for check in ANSWERS:
        check(compiled)


def check_identity(compiled):
    facts, manifest = catalogue_facts()[compiled.name], compiled.manifest
    for key in "pr":
        assert int(manifest[key], 0) == int(facts[key], 0)
    for key in "ab":
        assert (int(manifest[key], 0) - int(facts[key], 0)) % int(facts["p"], 0) == 0
    vector = [int(entry, 0) for entry in known_answers(compiled.name)["ate_vector"]]
    assert [int(entry, 0) for entry in manifest["miller_vector"]] == vector
    assert manifest["twist"]["degree"] == facts["twist_degree"]
    assert manifest["twist"]["type"] == facts["twist_type"]


def check_multiples(compiled):
    answers = known_answers(compiled.name)
    for group, base, scalar in (("g1", "P", "a"), ("g2", "Q", "b")):
        multiple = compiled.multiply(group, compiled.point(group, answers[base]), answers[scalar])
        assert compiled.coordinates(group, multiple) == flat(answers[scalar + base])


def check_pairings(compiled):
    answers, power = known_answers(compiled.name), int(compiled.manifest["pairing_power"], 0)
    for p, q in (("P", "Q"), ("aP", "bQ")):
        exact = curve(compiled.name).fpk(flat(answers[f"e_{p}_{q}"]))
        assert compiled.pairing(answers[p], answers[q]) == list((exact**power).coeffs)


def check_refusals(compiled):
    answers = known_answers(compiled.name)
    cases = {
        "g1": ("outside_g1", "small_order_on_curve"),
        "g2": ("outside_g2", "small_order_on_twist", "order_r_outside_g2"),
    }
    points = [(group, answers.get(key)) for group, keys in cases.items() for key in keys]
    # The API reads (0, 0) as the identity.
    statuses = {
        compiled.status(group, point) for group, point in points if point and any(flat(point))
    }
    assert statuses == {"SUBGROUP"}


def check_cost(compiled):
    """Counted from the emitted program, a pairing takes no more products than the paper's."""
    if published := catalogue_facts()[compiled.name].get("operation_counts"):
        assert sum(compiled.manifest["cost"].values()) <= published["total"]


def check_harness(compiled):
    report = run_suites(compiled.build)
    assert report.passed, report.problems
    assert report.kernels == ("assembly" if host_has_adx() else "C")
    assert {"pairing", "g1", "g2", "gt"} <= set(report.suites)


ANSWERS = check_identity, check_multiples, check_pairings, check_refusals, check_cost

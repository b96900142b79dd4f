"""Compiled libraries of the catalogue, held against PARI/GP's answers through the public API."""

import pytest

from pairsmith.spec.options import default_prefix
from pairsmith.targets.x86.host import host_has_adx
from pairsmith.tools.run.harness import run_suites
from support import catalogue_facts, curve, known_answers
from support.data import flat
from support.native import load

# One small curve for each twist.
STRUCTURES = [
    "bn254",  # sextic twist
    pytest.param("kss16-339", marks=pytest.mark.slow),  # quartic twist
    pytest.param("bls21-511", marks=pytest.mark.slow),  # cubic twist, a step of degree 7
    "mnt6-160",  # quadratic twist, general a, a trinomial
    pytest.param("bw13-310", marks=pytest.mark.slow),  # no twist, prime k
]


def in_assembly(name, **options):
    """Where the processor can run the assembly, falling back to C fails to compile."""
    required = f"-D{default_prefix(name).upper()}_REQUIRE_ASM" if host_has_adx() else ""
    return load(name, f"-O0 {required}", target="x86-64", **options)


@pytest.mark.parametrize("name", STRUCTURES)
def test_one_curve_of_each_structure(name):
    lib = in_assembly(name, features=["pairing"])
    for check in ANSWERS:
        check(lib)


@pytest.mark.catalogue
@pytest.mark.parametrize("name", catalogue_facts())
def test_every_curve_with_all_features(name):
    lib = in_assembly(name)
    for check in (*ANSWERS, check_harness):
        check(lib)


@pytest.mark.catalogue
@pytest.mark.parametrize("name", catalogue_facts())
def test_every_curve_in_portable_c(name):
    lib = load(name, "-O0", features=["pairing"])
    for check in ANSWERS:
        check(lib)


def check_identity(lib):
    facts, manifest = catalogue_facts()[lib.manifest["name"]], lib.manifest
    for key in "pr":
        assert int(manifest[key], 0) == int(facts[key], 0)
    for key in "ab":
        assert (int(manifest[key], 0) - int(facts[key], 0)) % int(facts["p"], 0) == 0
    vector = [int(entry, 0) for entry in known_answers(lib.manifest["name"])["ate_vector"]]
    assert [int(entry, 0) for entry in manifest["miller_vector"]] == vector
    assert manifest["twist"]["degree"] == facts["twist_degree"]
    assert manifest["twist"]["type"] == facts["twist_type"]


def check_multiples(lib):
    answers = known_answers(lib.manifest["name"])
    for group, base, scalar in (("g1", "P", "a"), ("g2", "Q", "b")):
        point, k = lib.point(group, flat(answers[base])), lib.scalar(int(answers[scalar], 0))
        multiple = lib.coords(group, lib.make(f"{group}_mul", point, k))
        assert lib.unpack(multiple) == flat(answers[scalar + base])


def check_pairings(lib):
    answers, power = known_answers(lib.manifest["name"]), int(lib.manifest["pairing_power"], 0)
    for p, q in (("P", "Q"), ("aP", "bQ")):
        exact = curve(lib.manifest["name"]).fpk(flat(answers[f"e_{p}_{q}"]))
        assert lib.pairing(answers[p], answers[q]) == list((exact**power).coeffs)


def check_refusals(lib):
    answers = known_answers(lib.manifest["name"])
    cases = {
        "g1": ("outside_g1", "small_order_on_curve"),
        "g2": ("outside_g2", "small_order_on_twist", "order_r_outside_g2"),
    }
    points = [(group, answers.get(key)) for group, keys in cases.items() for key in keys]
    # The API reads (0, 0) as the identity.
    points = [(group, flat(point)) for group, point in points if point and any(flat(point))]
    statuses = {lib.read(f"{group}_from_coords", lib.pack(point))[1] for group, point in points}
    assert statuses == {"SUBGROUP"}


def check_cost(lib):
    """Counted from the emitted program, a pairing takes no more products than the paper's."""
    if published := catalogue_facts()[lib.manifest["name"]].get("operation_counts"):
        assert sum(lib.manifest["cost"].values()) <= published["total"]


def check_harness(lib):
    report = run_suites(lib.build)
    assert report.passed, report.problems
    assert report.kernels == ("assembly" if host_has_adx() else "C")
    assert {"pairing", "g1", "g2", "gt"} <= set(report.suites)


ANSWERS = check_identity, check_multiples, check_pairings, check_refusals, check_cost

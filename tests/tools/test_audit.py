"""`audit` and `compare`, against the papers' tables."""

import json
from dataclasses import replace
from math import exp, log, prod
from random import Random

import pytest
import sympy
from click.testing import CliRunner

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.cli.main import cli
from pairsmith.curve.parameters import parameters
from pairsmith.curve.security.sieve import log_rho
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.compare.table import OPERATIONS, read_workload, word_ratio
from pairsmith.tools.security.audit import audit, twist_traces
from pairsmith.tools.security.cofactors import cofactor_factors
from pairsmith.tools.security.field_size import required_field_bits
from support import curve, library

# Table 5 of "A short-list of pairing-friendly curves".
TABLE_5 = {
    **{"bls12-1150": 193, "bls15-894": 190, "fm15-762": 191, "kss16-766": 194, "fm16-765": 196},
    **{"afg16-766": 196, "kss18-638": 193, "sg18-638": 187, "sg18-669": 191, "sg18-704": 194},
    **{"fm18-768": 197, "fm20-574": 182, "fm20-636": 189, "fm20-670": 193, "sg20-670": 203},
    **{"gg20b-575": 196, "bls24-509": 193, "bls24-505": 193, "bls24-509-snark": 193},
    **{"bls21-511": 199, "bls27-426": 212, "bls27-427": 212, "fst28-510": 208, "gg28-500": 223},
}


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


def test_dickman():
    assert exp(log_rho(2)[0]) == pytest.approx(1 - log(2), rel=0.01)
    assert exp(log_rho(10)[0]) == pytest.approx(2.77017e-11, rel=0.02)


@pytest.mark.parametrize(("name", "published"), TABLE_5.items())
def test_field_estimate(name, published):
    c = parameters(Catalogue().describe(name))
    tolerance = 0.15 if c.family.p.degree() >= 16 else 0.05
    assert curve(name).security.sieve.bits == pytest.approx(published, rel=tolerance)


@pytest.mark.parametrize(
    ("k", "p_degree", "published"),
    [(24, 10, 25990), (32, 18, 27410), (36, 14, 28280), (42, 16, 28150), (48, 18, 27410)],
)
def test_field_size_by_norms(k, p_degree, published):
    assert required_field_bits(256, k, p_degree) == pytest.approx(published, rel=0.03)


def test_weak_curves_are_told_from_sound_ones():
    assert 95 < curve("bn254").security.sieve.bits < 110
    assert 120 < curve("bls12-381").security.sieve.bits < 128
    assert curve("bls12:4").security_bits < 10


@pytest.mark.parametrize(
    ("name", "secure", "h2", "ht"),
    [
        ("bn254-ss", True, "p254", "p762"),
        ("bls12-635-ss", True, "p845", "p2114"),
        ("kss18-508-ss", True, "3 * p1146", "p2671"),
        ("bls24-629-ss", True, "p2010", "p4524"),
        ("bn254", False, "10069 * ", ""),
        ("bn254-nogami", False, "", ""),
    ],
)
def test_subgroup_security(name, secure, h2, ht):
    report = json.loads(run("audit", name, "--json", "--seconds", 0).stdout)
    assert report["subgroup_secure"] is secure
    assert report["cofactors"]["h2"]["factors"].startswith(h2)
    assert report["cofactors"]["hT"]["factors"].startswith(ht)
    assert set(report["security_bits"]) == {"curve", "field"}


@pytest.mark.parametrize("name", ["bls12-381", "kss16-339", "bls15-894", "mnt6-192", "bw6-761"])
def test_factors_multiply_to_the_cofactors(name):
    c = curve(name)
    expected = {"h1": c.h1, "h2": c.h2, "hT": int(sympy.cyclotomic_poly(c.k, c.p)) // c.r}
    for group, found in audit(c, 0)["cofactors"].items():
        assert prod(int(n, 0) for n in found["primes"] + found["composites"]) == expected[group]
        value = prod(
            int(f.polynomial(c.seed)) for f in cofactor_factors(c.family) if f.group == group
        )
        assert sympy.Rational(value, expected[group]).q < 1000


def test_an_unsplit_composite_leaves_it_undecided():
    c = replace(curve("bn254-ss"), family=None, seed=None)
    assert audit(c, 0)["subgroup_secure"] is True
    product = sympy.nextprime(1 << 260) * sympy.nextprime(1 << 270)
    assert audit(replace(c, h2=product), 0)["subgroup_secure"] is None
    assert audit(replace(c, h2=product * 101), 0)["subgroup_secure"] is False


@pytest.mark.parametrize("name", ["bn254", "kss16-339"])
def test_twist_orders_kill_points(name):
    c, met = curve(name), set()
    traces = [c.t, *twist_traces(c)]
    for n in range(1, 40):
        if len(met) == len(traces):
            break
        point = EllipticCurve(c.fp, n * bool(c.a), n * bool(c.b)).random_point(Random(n))
        (trace,) = (t for t in traces if (point * (c.p + 1 - t)).is_identity)
        met.add(trace)
    assert met == set(traces)


def test_audit_prints_a_table():
    assert "subgroup-secure   no" in run("audit", "bn254", "--seconds", 0.1).stdout


def test_word_ratios_are_those_of_table_11():
    ratios = [word_ratio((1 << bits) - 1) for bits in (426, 509, 575, 638, 670, 766, 894, 1150)]
    assert ratios == pytest.approx([0.772, 1, 1.257, 1.544, 1.86, 2.205, 2.986, 4.897], abs=1e-3)


def test_workloads():
    wanted = {"g1_mul": 6, "pairing": 1}
    assert read_workload("6 G1 multiplications and 1 pairing") == wanted
    assert read_workload("2*g1_mul, pairing + 4 g1_mul") == wanted
    assert read_workload("+".join(OPERATIONS)) == dict.fromkeys(OPERATIONS, 1)
    for text in ("", "6", "-1 pairing", "6 g3_mul", "pairing +"):
        with pytest.raises(InputError):
            read_workload(text)


def test_the_workload_decides_the_ranking():
    def order(workload):
        result = run("compare", "bls12-446", "bw13-310", "--workload", workload, "--json")
        return [column["name"] for column in json.loads(result.stdout)["curves"]]

    assert order("1 pairing") == ["bls12-446", "bw13-310"]
    assert order("6 g1_mul") == ["bw13-310", "bls12-446"]


def test_counts_and_sizes_are_the_librarys():
    (column,) = json.loads(run("compare", "bls12-381", "--json").stdout)["curves"]
    cost = json.loads((library("bls12-381") / "manifest.json").read_text())["cost"]
    assert column["counts"]["pairing"] == pytest.approx(
        cost["miller"] + cost["final_exp"], rel=0.01
    )
    assert column["bytes"] == {"scalar": 32, "g1": 48, "g2": 96, "gt": 576}


def test_table_and_plot(tmp_path):
    pytest.importorskip("matplotlib")
    result = run(
        "compare", "bn254", "bls12-381", "--workload", "pairing", "--plot", tmp_path / "a.svg"
    )
    assert result.stdout.split()[:2] == ["bn254", "bls12-381"]
    assert "<svg" in (tmp_path / "a.svg").read_text()
    assert run("compare", "bn254", "--plot", tmp_path / "a.txt").exit_code == 2


@pytest.mark.exhaustive
def test_measured_times():
    (column,) = json.loads(run("compare", "bn254", "--measure", "--json").stdout)["curves"]
    assert set(column["times"]["operations"]) == set(OPERATIONS)

"""`audit`, against the papers' tables."""

import json
from dataclasses import replace
from math import prod
from random import Random

import pytest
import sympy

from pairsmith.algebra.elliptic import EllipticCurve
from pairsmith.tools.security.audit import audit, twists_over_fp
from pairsmith.tools.security.cofactors import cofactor_factors
from pairsmith.tools.security.field_size import required_field_bits
from support import curve
from support.commands import invoke


@pytest.mark.parametrize(
    ("k", "p_degree", "published"),
    [(24, 10, 25990), (32, 18, 27410), (36, 14, 28280), (42, 16, 28150), (48, 18, 27410)],
)
def test_field_size_by_norms(k, p_degree, published):
    assert required_field_bits(256, k, p_degree) == pytest.approx(published, rel=0.03)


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
    report = json.loads(invoke("audit", name, "--json", "--seconds", 0).stdout)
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
    traces = [c.t, *twists_over_fp(c)]
    for n in range(1, 40):
        if len(met) == len(traces):
            break
        point = EllipticCurve(c.fp, n * bool(c.a), n * bool(c.b)).random_point(Random(n))
        (trace,) = (t for t in traces if (point * (c.p + 1 - t)).is_identity)
        met.add(trace)
    assert met == set(traces)


def test_audit_prints_a_table():
    assert "subgroup-secure   no" in invoke("audit", "bn254", "--seconds", 0.1).stdout

"""The search for seeds, against brute force and against the seeds that the papers found."""

import os
import signal
from itertools import count, islice
from math import isqrt

import pytest
import sympy
from click.testing import CliRunner

from pairsmith.cli import search as search_command
from pairsmith.cli.main import cli
from pairsmith.curve.equation import class_number
from pairsmith.curve.family import read_family
from pairsmith.curve.load import derive_curve
from pairsmith.spec import limits
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.search import sparse
from pairsmith.tools.search.checkpoint import Checkpoint
from pairsmith.tools.search.cluster import cluster_runner
from pairsmith.tools.search.complete import seed_units
from pairsmith.tools.search.request import Request
from pairsmith.tools.search.running import local_runner, run_search
from support import DATA, curve

BN254_SS = 2**62 + 2**59 + 2**55 + 2**15 + 2**10 - 1


def request_for(family, **requirements):
    return Request.of(read_family(*Catalogue().family(family)), **requirements)


def seeds(request):
    return [find.seed for unit in seed_units(request) for find in unit.run().finds]


def search(*arguments):
    return CliRunner().invoke(cli, ["search", "--jobs", "1", *map(str, arguments)])


def printed_curves(result, tmp_path):
    assert result.exit_code == 0, result.output
    (tmp_path / "found.yaml").write_text(result.stdout)
    catalogue = Catalogue.open(tmp_path / "found.yaml")
    return [derive_curve(catalogue.describe(name)) for name in catalogue.own.curves]


def weight(n):
    return (3 * abs(n) ^ abs(n)).bit_count()


def bn(x):
    p = 36 * x**4 + 36 * x**3 + 24 * x**2 + 6 * x + 1
    return p, p - 6 * x * x


def bls12(x):
    r = x**4 - x**2 + 1
    return ((x - 1) ** 2 * r // 3 + x if x % 3 == 1 else 0), r


def brute_force(family, bits, bound, wanted=lambda _x, _p, _r: True):
    found = [
        x
        for x in range(-bound, bound)
        for p, r in [family(x)]
        if p.bit_length() == bits and sympy.isprime(p) and sympy.isprime(r) and wanted(x, p, r)
    ]
    return sorted(found, key=lambda x: (weight(x), x < 0, abs(x)))


@pytest.mark.parametrize(("family", "bits"), [(bn, 60), (bn, 17), (bn, 7), (bls12, 85)])
def test_every_seed_is_found_in_order(family, bits):
    expected = brute_force(family, bits, 1 << 15)
    assert expected
    assert seeds(request_for(family.__name__, p_bits=(bits, bits))) == expected


@pytest.mark.parametrize(
    ("requirement", "wanted"),
    [
        ({"max_weight": 5}, lambda x, p, r: weight(x) <= 5),
        ({"two_adicity": 4}, lambda x, p, r: r % 16 == 1),
        ({"p_two_adicity": 3}, lambda x, p, r: p % 8 == 1),
    ],
)
def test_requirements(requirement, wanted):
    expected = brute_force(bn, 64, 1 << 15, wanted)
    assert expected
    assert seeds(request_for("bn", p_bits=(64, 64), **requirement)) == expected


def test_subgroup_secure_seeds():
    def secure(x, p, r):
        return sympy.isprime(p + 6 * x * x) and sympy.isprime((p**4 - p**2 + 1) // r)

    expected = brute_force(bn, 65, 1 << 15, secure)
    assert expected
    assert seeds(request_for("bn", p_bits=(65, 65), subgroup_secure=True)) == expected


def test_units_cover_each_seed_once():
    request = request_for("bn", p_bits=(60, 60))
    units = list(seed_units(request))
    inside = sum(bn(x)[0].bit_length() == 60 for x in range(-(1 << 15), 1 << 15))
    assert sum(unit.run().covered for unit in units) == inside
    assert sum(dict(unit.stage for unit in units).values()) == inside


@pytest.mark.parametrize("name", ["kss16-339", "kss18-638", "bls24-509", "bn254-ss"])
def test_published_seed_survives_the_sieve(name):
    c = curve(name)
    bits = (c.p.bit_length(),) * 2
    request = request_for(c.family.name, p_bits=bits, subgroup_secure=name.endswith("-ss"))
    near = (
        unit
        for unit in seed_units(request)
        if unit.weight == weight(c.seed)
        and abs(c.seed - unit.span.sign * unit.head.value) < 4 << unit.head.top
    )
    assert any(find.seed == c.seed for unit in near for find in unit.run().finds)


@pytest.mark.exhaustive
def test_finds_the_subgroup_secure_bn_curve():
    request = request_for("bn", p_bits=(254, 254), max_weight=6, subgroup_secure=True)
    assert BN254_SS in seeds(request)


@pytest.mark.parametrize(("family", "seed"), [("bw13", -2224), ("bw19", -145)])
def test_curves_with_a_fast_g1(family, seed):
    assert seeds(request_for(family, p_bits=(1, 320), r_bits=(256, 320))) == [seed]


@pytest.mark.parametrize("k", [11, 17])
def test_no_such_curve_for_other_degrees(k, tmp_path):
    r = str(sympy.cyclotomic_poly(6 * k, sympy.Symbol("x"))).replace("**", "^")
    p = f"(x^2 - x + 1)*(x^{2 * k} - x^{k} + 1)/3 + x^{k + 1}"
    file = tmp_path / "family.yaml"
    file.write_text(f"families:\n  f:\n    k: {k}\n    p: {p}\n    r: {r}\n    t: x^{k + 1} + 1\n")
    result = search("--curves", file, "--family", "f", "--p-bits", "..320", "--r-bits", "256..")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "none of the" in result.stderr


def test_output_is_a_curve_file(tmp_path):
    requirements = ("--spare-bits", 3, "--cheap-tower", "--two-adicity", 8, "--limit", 3)
    found = printed_curves(
        search("--family", "bls12", "--p-bits", "120..128", *requirements), tmp_path
    )
    assert len(found) == 3
    for c in found:
        assert 120 <= c.p.bit_length() <= 125
        assert c.r % 256 == 1
        assert all(
            abs(n) <= 2 for subfield in c.fpk.subfields[1:] for n in subfield.modulus[0].signed
        )


def test_output_carries_the_users_family(tmp_path):
    file = DATA / "unseen-families.yaml"
    family = Catalogue.open(file).describe(next(iter(Catalogue.open(file).own.curves))).family_name
    result = search("--curves", file, "--family", family, "--p-bits", "60..200", "--limit", 1)
    assert [c.family.name for c in printed_curves(result, tmp_path)] == [family]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("bls12 --p-bits 381 --r-bits 381", "1.5 times"),
        ("bls12 --p-bits 384 --spare-bits 1", "spare bits"),
        ("bls12 --p-bits 381 --two-adicity 300", "too small"),
        ("bls12 --p-bits 9..3", "rising range"),
        ("bls12 --p-bits many", "LOW..HIGH"),
        ("bls12", "give a size"),
        ("bls12 --p-bits 381 --discriminants 5", "one discriminant"),
        ("bls13 --p-bits 381", "unknown family"),
    ],
)
def test_impossible_requests_end_at_once(arguments, reason):
    result = search("--family", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_resumes_after_an_interruption(tmp_path, monkeypatch):
    state = tmp_path / "state.json"
    arguments = ("--family", "bn", "--p-bits", 56, "--limit", 0, "--checkpoint", state)
    whole, record, runs = search(*arguments), Checkpoint.record, count(1)

    def interrupted(self, *outcome):
        if next(runs) == 12:
            raise KeyboardInterrupt
        record(self, *outcome)

    monkeypatch.setattr(search_command.Checkpoint, "record", interrupted)
    first = search(*arguments)
    assert first.exit_code == 130
    assert first.stdout != whole.stdout
    assert whole.stdout.startswith(first.stdout)
    assert "not a checkpoint of this search" in search(*arguments, "--max-weight", 3).stderr
    second = search(*arguments)
    assert "Resuming" in second.stderr
    assert second.stdout == whole.stdout
    assert not state.exists()
    assert next(runs) - 2 == len(list(seed_units(request_for("bn", p_bits=(56, 56)))))


def test_processes_give_the_same_order():
    request = request_for("bn", p_bits=(64, 64))
    with local_runner(2, alone_seconds=0) as runner:
        finds = run_search(seed_units(request), runner, Checkpoint.open(request))
        assert [find.seed for find in finds] == brute_force(bn, 64, 1 << 15)


def test_cluster_survives_the_loss_of_a_worker():
    distributed = pytest.importorskip("distributed")
    request = request_for("bn", p_bits=(64, 64))
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        cluster_runner(cluster.scheduler_address) as runner,
    ):
        finds = run_search(seed_units(request), runner, Checkpoint.open(request))
        early = list(islice(finds, 5))
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        assert [find.seed for find in [*early, *finds]] == brute_force(bn, 64, 1 << 15)


@pytest.mark.parametrize("norm", [-8, -24, 1, 12])
def test_pell_solutions_are_complete(norm):
    for delta in range(5, 130):
        squares = (norm + delta * y * y for y in range(1, 1500))
        expected = [isqrt(n) for n in squares if 0 <= n <= 3000**2 and isqrt(n) ** 2 == n]
        assert sparse.solve_pell(delta, norm, 3000) == expected, delta


def test_class_numbers():
    known = {1: 1, 2: 1, 3: 1, 5: 2, 14: 4, 23: 3, 47: 5, 163: 1}
    assert {d: class_number(d) for d in known} == known


@pytest.mark.parametrize("name", ["mnt6-160", "mnt6-192", "mnt6-222", "mnt6-256", "mnt6-307"])
def test_mnt_seeds_come_from_their_discriminant(name):
    c = curve(name)
    units = sparse.discriminant_units(request_for(c.family.name, p_bits=(100, 310)), c.D - 500, c.D)
    assert (c.seed, c.D) in [(f.seed, f.discriminant) for u in units for f in u.run().finds]


def test_mnt_curves_are_built(tmp_path):
    result = search("--family", "mnt6", "--p-bits", "90..130", "--discriminants", "..9000")
    found = printed_curves(result, tmp_path)
    assert found
    for c in found:
        assert (c.k, c.h1, (c.r * c.g1).is_identity) == (6, 1, True)


def test_a_curve_that_the_loader_would_not_build_comes_with_its_equation(tmp_path, monkeypatch):
    arguments = ("--family", "mnt6", "--p-bits", "90..130", "--discriminants", "..9000")
    expected = [(c.seed, c.a, c.b) for c in printed_curves(search(*arguments), tmp_path)]
    monkeypatch.setattr(limits, "CLASS_NUMBER", 0)
    assert [(c.seed, c.a, c.b) for c in printed_curves(search(*arguments), tmp_path)] == expected


def test_mnt_curve_beyond_the_class_number_limit_is_named():
    c = curve("mnt6-160")
    result = search("--family", "mnt6", "--p-bits", 160, "--discriminants", c.D)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "class number" in result.stderr

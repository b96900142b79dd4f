"""Libraries for curves that the catalogue lacks: against PARI/GP, and under ASan and UBSan."""

from itertools import count
from random import Random

import pytest
from flint import fmpz

from pairsmith import load_curve
from pairsmith.compile import build_library
from pairsmith.errors import InputError
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import run_suites
from support import DATA, curve
from support.commands import report
from support.libraries import check_harness, library
from support.native import load
from support.pari import check_against_pari

SANITIZERS = "-O0 -fsanitize=address,undefined -fno-sanitize-recover=all"
UNSEEN = list(Catalogue.open(DATA / "unseen-families.yaml").own.curves)
TOYS = "bls12:-2", "bls12:4", "bn:1", "bn:-1", "bn:-41", "bls12:-5", "bls24:-5"
# A cubic twist, a quadratic twist with a general j, and no twist.
QUICK = "bls9", "freeman10", "fst5-2"
# A catalogue curve of the family, and the bits of a small seed.
FAMILIES = {
    "bn": ("bn254", 14),
    "bls12": ("bls12-381", 12),
    "bls24": ("bls24-315", 8),
    "kss16": ("kss16-339", 20),
    "kss18": ("kss18-638", 14),
    "bls15": ("bls15-894", 10),
}
# The bits of a seed with which lanes pay, in one vector for each base or in two.
IN_LANES = {"bn": 62, "bls12": 70, "bls24": 24, "kss16": 26}
CHOICES = {"best": "", "model": "LANES_MODEL", "adx": "NO_LANES", "c": "NO_LANES NO_ASM"}


def fresh(family, number, bits=None):
    """The first valid seed from a place that `number` fixes."""
    model, bits = FAMILIES[family][0], bits or FAMILIES[family][1]
    rng, polynomials = Random(f"{family} {number}"), curve(model).family
    for seed in count(rng.randrange(1 << bits, 2 << bits) * rng.choice((1, -1))):
        p, r = polynomials.p(seed), polynomials.r(seed)
        if p.q == r.q == 1 and fmpz(r.p).is_probable_prime() and fmpz(p.p).is_probable_prime():
            try:
                curve(f"{family}:{seed}")
            except InputError:
                continue
            return f"{family}:{seed}"


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.exhaustive) for n in UNSEEN]
)
def test_a_family_known_only_by_its_polynomials(name):
    check_against_pari(load(f"unseen/{name}", "-O0", features=["pairing"]))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", UNSEEN)
def test_the_harness_of_such_a_family(name):
    check_harness(f"unseen/{name}", SANITIZERS)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", TOYS)
def test_the_harness_of_a_toy_curve(name):
    """Its known answers are the reference's, which tests/curve holds against PARI/GP."""
    check_harness(name, "-O0")


@pytest.mark.parametrize(
    ("family", "number"),
    [
        pytest.param(family, n, marks=() if (family, n) == ("bn", 0) else pytest.mark.exhaustive)
        for family in FAMILIES
        for n in range(3)
    ],
)
def test_a_fresh_seed(family, number):
    name = fresh(family, number)
    options = [{}, {"target": "portable32"}, {"optimize": "size"}][number]
    check_against_pari(load(name, "-O0", **options))
    check_harness(name, SANITIZERS, **options)


@pytest.mark.exhaustive
@pytest.mark.parametrize("target", ["aarch64", "x86-64,aarch64", "riscv32", "cortex-m0"])
@pytest.mark.parametrize("family", ["bn", "bls12", "kss16"])
def test_a_fresh_seed_on_each_core(family, target):
    folder = library(fresh(family, 2, IN_LANES[family]), target=target)
    assert report("verify", folder)["unproved_kernels"] == []
    assert report("test", folder)["passed"]


@pytest.mark.parametrize(
    "family",
    [
        pytest.param(f, marks=pytest.mark.slow if f == "bls12" else pytest.mark.exhaustive)
        for f in IN_LANES
    ],
)
def test_a_fresh_seed_under_each_choice_of_kernels(family):
    name = fresh(family, 0, IN_LANES[family])
    for choice, macros in CHOICES.items():
        flags = " ".join(f"-DTOY_{macro}" for macro in macros.split())
        lib = load(name, f"-O1 {flags}", target="x86-64", features=["pairing"])
        assert "miller" in lib.manifest["plans"]["lanes"]["residues"]
        assert lib.call("kernels") in (choice.encode(), b"c") or choice == "best"
        check_against_pari(lib)


@pytest.mark.exhaustive
@pytest.mark.parametrize("family", IN_LANES)
def test_the_model_of_the_lanes_under_sanitizers(family):
    name = fresh(family, 1, IN_LANES[family])
    check_harness(name, f"{SANITIZERS} -O1 -DTOY_LANES_MODEL", target="x86-64")


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["bw6-761", "bw13-310", "bls27-426"])
def test_lanes_with_g2_over_fp_or_an_odd_twist(name):
    with open_build(library(name, target="x86-64", features=["pairing"]), cflags="-O1") as build:
        assert run_suites(build, ["pairing"]).passed


@pytest.mark.exhaustive
@pytest.mark.parametrize("optimize", ["speed", "size"])
def test_a_loop_that_passes_through_the_identity(optimize, tmp_path):
    """Twice a Miller vector is one too, and T reaches the identity a bit early."""
    curves = tmp_path / "curves.yaml"
    curves.write_text(
        "curves: {twice: {family: bls12, seed: 4, short_vectors: {miller: [2*x, -2]}}}"
    )
    options = BuildOptions(features=("pairing",), optimize=optimize)
    files = build_library(load_curve("twice", curves), options).files
    assert "MILLER_SQUARE" in files["src/miller_schedule.h"]
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    with open_build(tmp_path, cflags="-O0") as build:
        assert run_suites(build, ["pairing"]).passed

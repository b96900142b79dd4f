"""`search --outer-of` and `search --security`."""

from pathlib import Path

import pytest

from pairsmith import load_curve, pairing
from pairsmith.curve.identity import facts
from pairsmith.spec.catalogue import Catalogue
from support import curve
from support.commands import run
from support.pari import pari_pairing

pytestmark = pytest.mark.usefixtures("elsewhere")


def search(*arguments):
    Path("found.yaml").write_text(run("search", *arguments).stdout)
    names = Catalogue.open(Path("found.yaml")).own.curves
    return [load_curve(name, "found.yaml") for name in names]


def test_bw6_761_is_found_again():
    found, published = search("--outer-of", "bls12-377", "--limit", 3), curve("bw6-761")
    for key in ("p", "r", "t", "miller_vector"):
        assert getattr(found[0], key) == getattr(published, key)
    assert [each.p for each in found] == sorted(each.p for each in found)


@pytest.mark.parametrize(
    ("inner", "has_family"),
    [
        ("{family: bls12, seed: -0x20180}", True),
        ("{family: bls24, seed: -5}", True),
        ("{family: bn, seed: -(2^12 - 2^6)}", True),
        ("mnt6-160", False),
        ("kss16-339", False),
    ],
)
def test_an_outer_curve_has_the_inner_modulus_as_its_order(inner, has_family):
    Path("inner.yaml").write_text(f"curves: {{inner: {inner}}}" if has_family else "")
    name = "inner" if has_family else inner
    (outer,) = search("--outer-of", name, "--curves", "inner.yaml", "--limit", 1, "--name", "top")
    assert (outer.name, outer.r) == ("top", load_curve(name, "inner.yaml").p)
    assert (outer.family is not None) == has_family
    assert pairing(outer, outer.g1, outer.g2).coeffs == pari_pairing(facts(outer))
    # Vercauteren's bound, r^(1/phi(k)), and phi(k) is at least 2 here.
    assert max(map(abs, outer.miller_vector)) ** 2 < 16 * outer.r


@pytest.mark.parametrize("more", [["--family", "bn"], ["--p-bits", "700"], ["--limit", "0"]])
def test_options_that_do_not_apply_are_refused(more):
    assert more[0] in run("search", "--outer-of", "bn254", *more, status=2).stderr


@pytest.mark.parametrize(("family", "level"), [("bls12", 128), ("bn", 100), ("bls24", 40)])
def test_the_smallest_curves_of_a_level_come_first(family, level):
    found = search("--family", family, "--security", level, "--limit", 2, "--jobs", 1)
    assert all(each.security_bits >= level for each in found)
    bits = found[0].p.bit_length()
    smaller = search("--family", family, "--p-bits", f"{bits - 30}..{bits - 10}", "--limit", 1)
    assert smaller[0].security_bits < level


def test_a_level_that_the_sizes_cannot_give():
    arguments = "search", "--family", "bls12", "--security"
    assert "take a p of" in run(*arguments, 128, "--p-bits", 300, status=2).stderr
    assert "larger k" in run(*arguments, 1000, status=2).stderr

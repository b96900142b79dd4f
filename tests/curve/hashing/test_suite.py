"""Derived suites never change, and each suite that a curve file can choose works in C."""

import hashlib
import subprocess

import pytest

from pairsmith.compile import build_library
from pairsmith.curve.cofactor import clear_cofactor
from pairsmith.curve.hashing.reference import hash_to_curve
from pairsmith.curve.load import derive_curve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from support import catalogue_facts, curve

# Recorded from this implementation, since no standard has these suites. Deployed signatures
# depend on them: the suite's name, and the start of the SHA-256 of the compressed hash of "abc".
FROZEN = {
    ("bls12-377", "g1"): ("P377X0DAE0684G1_XMD:SHA-256_SWIFTEC_RO_", "78a4c90c7893526e"),
    ("bls12-377", "g2"): ("P377XF52672C5G2_XMD:SHA-256_SWIFTEC_RO_", "ab3eb1097e2162c2"),
    ("fp256bn", "g1"): ("P256X42309ED3G1_XMD:SHA-256_SWIFTEC_RO_", "2bd952605d4ffc4d"),
    ("fp256bn", "g2"): ("P256X04B2E31DG2_XMD:SHA-256_SWIFTEC_RO_", "2065fad7053d0848"),
    ("kss16-339", "g1"): ("P339X455775BAG1_XMD:SHA-256_SVDW_RO_", "3f7caea66b84d4d7"),
    ("kss16-339", "g2"): ("P339XD31B26D1G2_XMD:SHA-256_KOSHELEV_RO_", "5b2a214d3ceea056"),
    ("mnt6-160", "g1"): ("P160XF97320E2G1_XMD:SHA-256_SVDW_RO_", "c4d3148b651ce942"),
    ("mnt6-160", "g2"): ("P160X607A8386G2_XMD:SHA-256_SVDW_RO_", "8ce4485494193a82"),
}


@pytest.mark.parametrize(("name", "group"), FROZEN)
def test_derived_suites_are_frozen(name, group):
    c = curve(name)
    to = c.group1 if group == "g1" else c.group2
    suite = to.suite
    point = clear_cofactor(to, hash_to_curve(to.curve, suite, b"abc", b"tag"))
    assert (point * c.r).is_identity
    digest = hashlib.sha256(c.wire.encode(point, compressed=True)).hexdigest()[:16]
    assert (suite.suite_id(), digest) == FROZEN[name, group]


@pytest.mark.parametrize(
    ("first", "second"),
    [("sswu", "koshelev"), pytest.param("koshelev", "sswu", marks=pytest.mark.exhaustive)],
)
def test_chosen_suites_pass_their_harness(first, second, tmp_path):
    """No default reaches these: SWU with no isogeny, and Koshelev's map where b is not 0."""
    facts = catalogue_facts()["mnt6-192"]
    entry = {key: facts[key] for key in ("k", "p", "r", "t", "a", "b")}
    entry["hash"] = {"g1": {"map": first, "id": "OWN", "field_bytes": 64}, "g2": {"map": second}}
    own = derive_curve(Catalogue.of({"curves": {"own": entry}}, "test").describe("own"))
    options = BuildOptions(field="builtin", features=("g1", "g2", "hash"))
    files = build_library(own, options).files
    assert f'"OWN_XMD:SHA-256_{first.upper()}_RO_"' in files["include/own.h"]
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    subprocess.run(["make", "-s", "CFLAGS=-O0", "build/harness"], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "build/harness", "test", "field", "codec", "hash"], check=True)

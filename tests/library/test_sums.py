"""Sums and batches of many shapes, under each choice of kernels, and with a sanitizer watching."""

import pytest

from pairsmith.curve.unity import Unity
from support import ROOT, curve, library
from support.libraries import SMALL, scratch_folder
from support.programs import execute

SANITIZED = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all"
BATCHES = {"g1": ["-DVARIANT=minsig", "-DKEYS=g2"], "g2": ["-DVARIANT=minpk", "-DKEYS=g1"]}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


@pytest.mark.parametrize(
    ("name", "target", "features", "cflags", "most"),
    [
        # In so small a group, equal and opposite points meet all the time.
        ("bn:-41", "portable", "g1 g2 msm", SANITIZED, 400),
        (SMALL, "portable32", "bls", "-O1", 100),
        ("bn254", "x86-64", "bls", "-O1", 400),
        slow("bls12-381", "x86-64", "bls", SANITIZED, 3000),
        slow("bls12-381", "x86-64", "bls", "-O1 -DC_LANES_MODEL", 300),
        slow("bls12-381", "x86-64", "bls", "-O2 -DC_NO_LANES", 3000),
        slow("bls24-315", "x86-64", "bls", "-O1", 400),
        slow("mnt6-160", "x86-64", "bls", "-O1", 400),
        slow("kss16-339", "x86-64", "bls", "-O1", 400),
    ],
)
def test_sums_of_many_shapes(name, target, features, cflags, most):
    folder = library(name, prefix="c", target=target, features=features.split(), field="builtin")
    built = scratch_folder()
    execute("make", "-s", "-j2", "-C", folder, f"BUILD={built}", f"CFLAGS={cflags}")
    for group, batches in BATCHES.items():
        flags = [*cflags.split(), f"-I{folder / 'include'}", f"-DG={group}"]
        flags += [f"-DCAPITALS={group.upper()}", *(batches if features == "bls" else ())]
        execute("cc", *flags, ROOT / "tests/c/sums.c", built / "libc.a", "-o", built / group)
        assert execute(built / group, str(most)) == ""


# From EIP-4844, and from gnark-crypto's fields.
@pytest.mark.parametrize(
    ("name", "generator", "adicity"),
    [("bls12-381", 7, 32), ("bn254", 5, 28), ("bls12-377", 22, 47)],
)
def test_roots_of_unity_are_those_that_others_take(name, generator, adicity):
    unity = Unity(curve(name).r)
    assert (unity.generator, unity.adicity) == (generator, adicity)
    assert pow(unity.top_root, 2 ** (adicity - 1), unity.r) == unity.r - 1

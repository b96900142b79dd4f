"""--resist-faults: what a multiplication makes of a point that a fault has moved off the curve."""

import pytest

from support import ROOT, curve, library
from support.commands import only, report
from support.libraries import SMALL, check_harness
from support.programs import execute

OPTIONS = {"features": ["g1", "msm"], "optimize": "size"}


def injected(tmp_path, **options):
    """For each turn: b of the curves through the point and through the result, and validity."""
    folder, p = library(SMALL, **OPTIONS, **options), curve(SMALL).p
    sources = [ROOT / "tests/c/fault.c", *folder.glob("src/*.c")]
    execute("cc", f"-I{folder}/include", f"-I{folder}/src", *sources, "-o", tmp_path / "fault")
    for line in execute(tmp_path / "fault").splitlines():
        *coordinates, valid = line.split()
        x, y, u, v = (int(text, 16) for text in coordinates)
        yield (y * y - x**3) % p, (v * v - u**3) % p, valid


def test_the_usual_formulas_multiply_on_the_other_curve(tmp_path):
    (b, *_), *faulty = injected(tmp_path)
    assert len(faulty) == 16
    for given, result, _ in faulty:
        assert given == result != b


def test_the_other_formulas_do_not_and_the_result_is_invalid(tmp_path):
    (b, unharmed, valid), *faulty = injected(tmp_path, resist_faults=True)
    assert (unharmed, valid, len(faulty)) == (b, "1111", 16)
    for given, result, valid in faulty:
        assert len({given, result, b}) == 3 and valid == "0000"


@pytest.mark.parametrize(
    ("name", "target"),
    [
        (SMALL, "portable"),
        *(
            pytest.param(*case, marks=pytest.mark.exhaustive)
            for case in [
                ("bls12-381", "x86-64"),
                ("kss16-339", "portable"),
                ("mnt6-160", "portable"),
            ]
        ),
    ],
)
def test_the_suites_pass_in_constant_time(name, target):
    options = {"features": ["g1", "g2", "msm"], "target": target, "resist_faults": True}
    check_harness(name, **options)
    names = only("g1_mul", "g2_mul", "g1_mul_generator", "g1_mul_table", "g1_msm")
    assert report("test", library(name, **options), "--constant-time", *names)["passed"]

"""What the header promises of every object, checked from C."""

import subprocess

import pytest

from support import ROOT, curve, library


# A coefficient of each takes fewer bytes than limbs do. The second curve has b = 0.
@pytest.mark.parametrize("name", ["bn:-41", "unseen/kss8"])
def test_objects_keep_the_headers_promises(name, tmp_path):
    folder = library(name, prefix="c", optimize="size", single_file=True)
    flags = [f"-I{folder / 'include'}", *["-DHOLDS_ORIGIN"] * (curve(name).b == 0)]
    sources = ROOT / "tests/c/objects.c", *folder.glob("src/*.c")
    subprocess.run(["cc", *flags, *sources, "-o", tmp_path / "objects"], check=True)
    result = subprocess.run([tmp_path / "objects"], capture_output=True, text=True)
    assert (result.stdout, result.returncode) == ("", 0)

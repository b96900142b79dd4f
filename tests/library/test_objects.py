"""What the header promises of every object, checked from C."""

import pytest

from support import ROOT, curve, library
from support.programs import execute


# A coefficient of each takes fewer bytes than limbs do. The second curve has b = 0.
@pytest.mark.parametrize("name", ["bn:-41", "unseen/kss8"])
def test_objects_keep_the_headers_promises(name, tmp_path):
    folder = library(name, prefix="c", optimize="size", single_file=True)
    flags = [f"-I{folder / 'include'}"]
    if curve(name).b == 0:
        flags.append("-DHOLDS_ORIGIN")
    sources = ROOT / "tests/c/objects.c", *folder.glob("src/*.c")
    execute("cc", *flags, *sources, "-o", tmp_path / "objects")
    assert execute(tmp_path / "objects") == ""

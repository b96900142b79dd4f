"""An installed copy does the main job with no checkout in sight."""

import os
import subprocess
import sys

import pytest

from support import ROOT
from support.programs import need

# These fetch the build backend from a package index, so `make test-install` runs them.
pytestmark = pytest.mark.slow


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_generates_and_tests_a_library(route, tmp_path):
    if route == "git":
        need("git")
        if not (ROOT / ".git").exists():
            pytest.skip("this copy is not a git checkout")
        source = f"git+{ROOT.as_uri()}"
    else:
        # By way of the source distribution, so that it is proved complete too.
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT, cwd=tmp_path)
        (source,) = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    tools = tmp_path / "env" / "bin"
    run(tools / "python", "-m", "pip", "install", source, cwd=tmp_path)
    assert "fiat" in run(tools / "pairsmith", "generate", "bls12-381", cwd=tmp_path)
    run(tools / "pairsmith", "test", "out/bls12-381", "--cflags=-O1", cwd=tmp_path)
    run(tools / "pairsmith", "verify", "out/bls12-381", cwd=tmp_path)

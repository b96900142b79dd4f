"""The guards of CI themselves: no needless skip, no import circle, and no stray tests."""

import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT

NEEDY_TESTS = """
import pytest
from support import vectors
from support.programs import need

def test_tool():
    need("no-such-compiler")

def test_vectors():
    vectors("any.json")

def test_module():
    pytest.importorskip("no_such_module")

@pytest.mark.skipif(True, reason="this processor lacks ADX")
def test_processor():
    raise AssertionError
"""


def python(*arguments, cwd, **variables):
    """Run Python without the settings of the tests that are running now."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PAIRSMITH", "PYTEST"))}
    inherited["PYTHONPATH"] = os.pathsep.join(map(str, (cwd, ROOT / "tests", ROOT / "generator")))
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("variables", "summary"),
    [({}, "5 skipped"), ({"PAIRSMITH_NO_SKIPS": "1"}, "3 failed, 1 skipped, 1 error")],
    ids=["at home", "in CI"],
)
def test_what_is_missing_skips_at_home_and_fails_in_ci(variables, summary, tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_needy.py").write_text(NEEDY_TESTS)
    (tmp_path / "test_import.py").write_text("import pytest\npytest.importorskip('no_such')\n")
    arguments = "-m", "pytest", "-q", "-ra", "--continue-on-collection-errors"
    output = python(
        *arguments, cwd=tmp_path, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", **variables
    ).stdout
    assert output.splitlines()[-1].startswith(f"{summary} in ")
    assert "no-such-compiler is not installed" in output
    assert "set PAIRSMITH_VECTORS" in output


def test_ci_forbids_skips():
    assert "export PAIRSMITH_NO_SKIPS=1" in (ROOT / ".ci" / "run").read_text().splitlines()


@pytest.mark.parametrize(
    ("child", "is_circle"),
    [
        ("import os", False),
        ("from sample import VALUE", True),
        ("def late():\n    from sample import VALUE", True),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from sample import VALUE", True),
    ],
    ids=["none", "plain", "in a function", "for types"],
)
def test_an_import_circle_is_found(child, is_circle, tmp_path):
    (tmp_path / "sample").mkdir()
    (tmp_path / "sample" / "__init__.py").write_text("from sample import child\nVALUE = 1\n")
    (tmp_path / "sample" / "child.py").write_text(f"{child}\n")
    done = python(ROOT / "tests" / "scripts" / "import_circles.py", "sample", cwd=tmp_path)
    assert (done.returncode != 0, "import circle" in done.stderr) == (is_circle, is_circle)


def test_the_tests_mirror_the_package():
    folders = {
        path.parent.relative_to(ROOT / "tests") for path in ROOT.glob("tests/*/**/test_*.py")
    }
    strays = {str(each) for each in folders if not (ROOT / "generator/pairsmith" / each).is_dir()}
    assert strays == {"library", "peers", "project"}

"""Which files --bindings adds. tests/project/test_bindings.py builds and runs them."""

import ast
import tomllib

import pytest

import pairsmith
from pairsmith.errors import InputError
from support import curve, library
from support.libraries import SMALL

BOTH = ("python", "rust")


def paths(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_a_package_comes_and_goes_with_its_option(tmp_path):
    def generate(bindings):
        return paths(pairsmith.generate(curve(SMALL), tmp_path, features="g1", bindings=bindings))

    with pytest.warns(UserWarning):
        plain, both, rust, again = map(generate, ((), "Rust, python", ["rust"], ()))
    assert {"pyproject.toml", "Cargo.toml", "python/src/toy/py.typed"} <= both - plain
    assert both - rust == {path for path in both if path.startswith(("py", "setup.py"))}
    assert again == plain
    assert not any("g2" in path or "bls" in path for path in both)


@pytest.mark.parametrize(
    ("language", "prefix"),
    [("python", "lambda"), ("python", "random"), ("rust", "type"), ("rust", "pairing")],
)
def test_a_name_that_the_language_has_is_refused(language, prefix, tmp_path):
    with pytest.raises(InputError, match=f"{language.title()} has a keyword"):
        pairsmith.generate(curve(SMALL), tmp_path, features="g1", prefix=prefix, bindings=language)
    assert not paths(tmp_path)


def test_a_licence_stays_text():
    licence = 'coding: rot13 """\n]] \N{COPYRIGHT SIGN} \\\n/ x\rimport os'
    folder = library(SMALL, features=["g1"], bindings=BOTH, license=licence)
    plain = library(SMALL, features=["g1"], bindings=BOTH)
    for path in "setup.py", "python/src/toy/_core.py":
        trees = (ast.dump(ast.parse((home / path).read_bytes())) for home in (folder, plain))
        assert len(set(trees)) == 1
    for path in "Cargo.toml", "pyproject.toml":
        ours, theirs = (tomllib.loads((home / path).read_text()) for home in (folder, plain))
        assert ours == theirs

"""What many tests share: generated libraries, built once for each run, and the test data."""

import atexit
import ctypes
import json
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

from pairsmith.compile import build_library
from pairsmith.curve.load import derive_curve, load_curve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from pairsmith.tools.run.toolchain import host_has_adx

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"


@cache
def _workspace():
    folder = Path(tempfile.mkdtemp(prefix="pairsmith-tests-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def curve(name):
    """A catalogue curve, `unseen/NAME` of unseen-families.yaml, `family:seed`, or keys in JSON."""
    if name.startswith("unseen/"):
        return load_curve(name.removeprefix("unseen/"), DATA / "unseen-families.yaml")
    if ":" not in name:
        return load_curve(name)
    if name.startswith("{"):
        keys = json.loads(name)
    else:
        keys = dict(zip(("family", "seed"), name.split(":"), strict=True))
    return derive_curve(Catalogue.of({"curves": {"toy": keys}}, "test").describe("toy"))


@cache
def _library(name, options):
    folder = Path(tempfile.mkdtemp(dir=_workspace())) / curve(name).name
    for path, text in build_library(curve(name), options).files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def _options(options):
    features = options.get("features")
    return BuildOptions(**(options | {"features": features and tuple(features)}))


def library(name, **options):
    """The folder of a generated library, which other tests share: copy it before changing it."""
    return _library(name, _options(options))


@cache
def _shared_object(name, options):
    folder = _library(name, options)
    output = folder.parent / "library.so"
    flags = ["-madx", "-mbmi2"] if options.target == "x86-64" and host_has_adx() else []
    compiler = shutil.which("clang") or "cc"
    sources = sorted(folder.glob("src/*.[cS]"))
    command = [compiler, "-std=c99", "-O1", "-shared", "-fPIC", f"-I{folder / 'include'}", *flags]
    subprocess.run([*command, *sources, "-o", output], check=True)
    return ctypes.CDLL(str(output))


def shared_object(name, **options):
    """The compiled library, for calls through its public API."""
    return _shared_object(name, _options(options))


def vectors(path):
    """A file of published test vectors. They are not ours to include, so tests skip without."""
    if str(path).startswith("derived/"):
        return json.loads((DATA / path).read_text())
    if not (folder := os.environ.get("PAIRSMITH_VECTORS")):
        pytest.skip("set PAIRSMITH_VECTORS to the folder of published test vectors")
    return json.loads((Path(folder) / path).read_text())


def known_answers(name):
    """Points and pairings that PARI/GP computed for a catalogue curve."""
    return json.loads((DATA / "known-answers" / f"{name}.json").read_text())


@cache
def catalogue_facts():
    """The checked parameters of each catalogue curve, by name."""
    return {
        entry["name"]: entry for entry in json.loads((DATA / "curves.json").read_text())["curves"]
    }

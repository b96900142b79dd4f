"""Generated libraries, each written once for a run of the tests."""

import atexit
import shutil
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from pairsmith.spec.options import BuildOptions
from pairsmith.tools.generation import build_at_hand
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import run_suites
from support.curves import curve

# A BLS12 curve over 101 bits: two or four limbs, and every kind of operation.
SMALL = "bls12:-0x20180"

_builds = ExitStack()
atexit.register(_builds.close)


@cache
def _workspace():
    folder = Path(tempfile.mkdtemp(prefix="pairsmith-tests-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def scratch_folder():
    """A new folder that lasts until the tests end."""
    return Path(tempfile.mkdtemp(dir=_workspace()))


@cache
def _library(name, options):
    folder = scratch_folder() / curve(name).name
    for path, text in build_at_hand(curve(name), options).files.items():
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
def build(folder, cc, cflags):
    """A build that tests share, and that lasts until they end."""
    return _builds.enter_context(open_build(folder, cc, cflags))


def edited_copy(folder, destination, path, old, new):
    """A copy of a library with one change to one file."""
    copy = shutil.copytree(folder, destination / folder.name)
    text = (copy / path).read_text()
    assert old in text
    (copy / path).write_text(text.replace(old, new, 1))
    return copy


def check_harness(name, cflags="-O0 -DTOY_DEBUG", **options):
    """The library passes its own suites. A debug build also asserts the range of each operand."""
    with open_build(library(name, **options), cflags=cflags) as build:
        report = run_suites(build)
    assert report.passed, report.problems

"""Whatever a library is called, it compiles, or the name is refused with a remedy."""

import re
import subprocess
from pathlib import PurePosixPath
from posixpath import dirname, normpath

import pytest

from pairsmith.compile import build_library
from pairsmith.errors import InputError
from pairsmith.spec.options import BuildOptions
from support import curve, library
from support.programs import WARNINGS

TINY = "bn:5"
CALLER = """
#include <{first}>
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "{prefix}.h"

int main(void)
{{
    {prefix}_g1 point;

    {prefix}_g1_generator(&point);
    assert(strlen("") == 0 && isfinite(1.0) && EDOM != EOF && time(NULL));
    return {prefix}_g1_is_identity(&point) ? EXIT_FAILURE : EXIT_SUCCESS;
}}
"""
CALLERS = [("gcc", "c", "limits.h"), ("clang++", "c++", "cstring")]


def run(*command, **keywords):
    done = subprocess.run(command, capture_output=True, text=True, **keywords)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]


def check_with_make(prefix, work, compiler="gcc", **options):
    folder = library(TINY, prefix=prefix, field="builtin", **options)
    run("make", "test", f"CC={compiler}", f"CFLAGS=-O0 {WARNINGS}", f"BUILD={work}", cwd=folder)
    for caller, language, first in CALLERS:
        command = [caller, *WARNINGS.split(), f"-I{folder}/include", "-x", language, "-"]
        command += ["-x", "none", work / f"lib{prefix}.a", "-o", work / "caller"]
        run(*command, input=CALLER.format(prefix=prefix, first=first))
        run(work / "caller")


def check_with_cmake(prefix, work):
    folder = library(TINY, prefix=prefix, field="builtin", features=["g1"], single_file=True)
    run("cmake", "-S", folder, "-B", work, "-DCMAKE_BUILD_TYPE=Debug")
    run("cmake", "--build", work)
    run("ctest", "--no-tests=error", cwd=work)


@pytest.mark.parametrize(
    ("prefix", "options"),
    [("base", {}), ("test", {"single_file": True}), ("string", {"target": "x86-64"})],
)
def test_a_prefix_that_is_the_name_of_something_else(prefix, options, tmp_path):
    check_with_make(prefix, tmp_path, features=["g1"], **options)


@pytest.mark.parametrize(
    "prefix",
    ["test"]
    + [
        pytest.param(name, marks=pytest.mark.exhaustive)
        for name in ("all", "clean", "harness", "src", "debug", "PRIVATE", "NAME", "Makefile", "c")
    ],
)
def test_a_prefix_that_means_something_to_cmake(prefix, tmp_path):
    check_with_cmake(prefix, tmp_path)


def test_no_include_depends_on_the_case_of_a_file_name():
    files = build_library(curve(TINY), BuildOptions(prefix="Types", features=("g1",))).files
    folded = {path.lower(): path for path in files}
    for path, text in files.items():
        for name in re.findall(r'#include "(.*)"', text):
            folders = dirname(path), "include", "src", "test"
            tried = [normpath(f"{folder}/{name}") for folder in folders]
            meant = next(found for found in tried if found in files)
            assert (
                next(folded[found.lower()] for found in tried if found.lower() in folded) == meant
            )


@pytest.mark.parametrize("prefix", ["stdint", "Stddef", "features"])
def test_a_header_that_the_public_one_needs_cannot_be_hidden(prefix):
    with pytest.raises(InputError, match=rf"include/{prefix}\.h would hide(?s:.*)--prefix"):
        build_library(curve(TINY), BuildOptions(prefix=prefix, features=("g1",)))


def test_a_proved_kernel_is_not_renamed():
    options = BuildOptions(prefix="fp2_mul", target="x86-64", features=("pairing",))
    with pytest.raises(InputError, match=r"fp2_mul_fp(?s:.*)--prefix"):
        build_library(curve(TINY), options)


def test_a_name_in_a_comment_is_no_clash():
    """The comments of the kernels name fr_kernels.h, and the API has a function `kernels`."""
    options = BuildOptions(prefix="fr", target="x86-64", features=("g1",))
    assert "fr_kernels(void)" in build_library(curve(TINY), options).files["include/fr.h"]


def hazards():
    """The name of each header, and each start that makes a private name of a public one."""
    files = build_library(curve(TINY), BuildOptions(prefix="zzz", target="x86-64")).files
    code = "".join(text for path, text in files.items() if path.endswith((".c", ".h")))
    words = set(re.findall(r"\b[A-Za-z]\w+", code))
    endings = {word[3:] for word in words if word.lower().startswith("zzz_")}
    starts = {word.removesuffix(end) for word in words for end in endings if word.endswith(end)}
    headers = {PurePosixPath(path).stem for path in files if path.endswith(".h")}
    found = starts | headers | set(re.findall(r"#include <(\w+)\.h>", code))
    return sorted(name for name in found if "zzz" not in name.lower())


@pytest.mark.exhaustive
def test_every_prefix_that_meets_a_name_of_the_library(tmp_path):
    others = ["int", "class", "unix", "NULL", "math", "errno", "assert", "endian", "Time", "a_"]
    refused = set()
    for i, prefix in enumerate([*hazards(), *others]):
        try:
            options = {"target": "x86-64", "single_file": i % 3 == 0}
            check_with_make(prefix, tmp_path / prefix, ("gcc", "clang")[i % 2], **options)
        except InputError:
            refused.add(prefix)
    assert {name for name in refused if not name.startswith("fp")} == {
        "stdbool",
        "stddef",
        "stdint",
    }

"""The choice of kernels on x86-64, and the real instructions of the lanes, on any machine."""

import platform
import re
from functools import cache

import pytest

from pairsmith.tools.run.harness import run_suites
from support import ROOT
from support.bochs import WITH_AVX512, WITHOUT_AVX512, run_on_bochs
from support.libraries import build, library
from support.programs import WARNINGS, execute

pytestmark = pytest.mark.skipif(
    platform.machine() != "x86_64", reason="this processor is no x86-64"
)

NO_ASM = f"-static -DBLS12_381_NO_ASM {WARNINGS}"


def bls12_381(cc, cflags):
    return build(library("bls12-381", target="x86-64"), cc, cflags)


@cache
def program(cc, cflags, source, *flags):
    built = bls12_381(cc, cflags)
    path = built.work / source
    objects = built.compile([ROOT / f"tests/c/{source}.c"])
    built.toolchain.link(*objects, *built.library_objects, *flags, "-o", path)
    return path


@pytest.mark.parametrize(
    ("cpu", "xcr0", "expected"),
    [
        ("broadwell_ult", WITHOUT_AVX512, "adx"),
        ("corei7_skylake_x", WITH_AVX512, "adx"),
        ("tigerlake", WITHOUT_AVX512, "adx"),
        ("tigerlake", WITH_AVX512, "ifma"),
    ],
)
def test_one_binary_takes_the_best_that_runs(cpu, xcr0, expected):
    binary = program("gcc", "-static", "count_pairing")
    assert run_on_bochs(binary, cpu=cpu, xcr0=xcr0).split()[0] == expected


def test_without_adx_that_binary_passes_its_suites_in_c():
    built = bls12_381("gcc", "-static")
    output = execute("qemu-x86_64", "-cpu", "Nehalem", built.harness, "test", "selftest", "each")
    assert re.findall(r"choice: (\w+)", output) == ["c"]


def test_its_suites_run_under_each_choice_and_so_does_the_model_if_need_be():
    report = run_suites(bls12_381("gcc", "-static"))
    assert report.passed, report.problems
    assert "c" in report.choices
    assert ("ifma" in report.choices) != ("model" in report.choices)


@pytest.mark.parametrize(
    ("cc", "most"),
    [("clang", 1_500_000), pytest.param("gcc", 1_650_000, marks=pytest.mark.exhaustive)],
)
def test_the_instructions_of_a_pairing(cc, most):
    kernels, instructions = run_on_bochs(program(cc, NO_ASM, "count_pairing")).split()
    assert kernels == "ifma"
    assert 1_000_000 < int(instructions) <= most


@pytest.mark.parametrize(
    "cc",
    [
        pytest.param("clang", marks=pytest.mark.slow),
        pytest.param("gcc", marks=pytest.mark.exhaustive),
    ],
)
def test_the_real_instructions_pass_the_suites(cc):
    output = run_on_bochs(bls12_381(cc, NO_ASM).harness, "best")
    assert re.findall(r"choice: (\w+)", output) == ["ifma"]
    assert {"g1", "g2", "gt", "each", "pairing"} <= set(re.findall(r"suite (\w+)", output))


@pytest.mark.slow
def test_threads_may_race_for_the_choice_and_objects_mean_the_same_under_each():
    flags = "-O1 -fsanitize=thread -DBLS12_381_LANES_MODEL"
    binary = program("clang", flags, "choices", "-pthread")
    # ThreadSanitizer cannot work with as many random bits of address as some systems use.
    assert execute("setarch", "-R", binary) == "32\n"


@pytest.mark.parametrize(
    ("flags", "writable", "has_lanes"),
    [
        ("", 1, True),
        ("-DTOY_NO_LANES", 1, False),
        ("-ffreestanding", 0, False),
        ("-DTOY_NO_DISPATCH", 0, False),
        ("-DTOY_NO_DISPATCH -mavx512ifma -mavx512dq", 0, True),
    ],
)
def test_only_dispatch_takes_a_writable_global(flags, writable, has_lanes):
    folder = library("bn:0x4000000000000885", target="x86-64", features=["g1"])
    objects = build(folder, "gcc", f"-O1 -fno-pie {flags} {WARNINGS}").library_objects
    assert len(re.findall(r"^\w+ [bBdDC] ", execute("nm", *objects), re.MULTILINE)) == writable
    assert ("zmm" in execute("objdump", "-d", *objects)) == has_lanes


def test_who_asks_for_fiat_crypto_gets_no_other_arithmetic():
    folder = library("bn254", target="x86-64", field="fiat", features=["g1"])
    assert not [path for path in folder.glob("src/*") if re.search(r"lane|rns|x8|\.S", path.name)]

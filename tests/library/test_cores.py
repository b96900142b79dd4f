"""Libraries on emulated cores: their suites, and the budgets of a pairing on Cortex-M4."""

import re

import pytest

from support import ROOT, library
from support.commands import invoke, only, report
from support.libraries import SMALL, edited_copy
from support.programs import ARM_GCC, RISCV_GCC, RV32, WARNINGS, execute, need

exhaustive = pytest.mark.exhaustive
M4 = {"target": "cortex-m4"}
CLANG_M4 = "clang --target=thumbv7em-none-eabi -mcpu=cortex-m4"


def core(name, options, cc, cflags, kernels, *marks):
    return pytest.param(options, cc, cflags, kernels, id=name, marks=marks)


# The suites' known answers are bytes from the reference, so all cores must encode alike.
@pytest.mark.parametrize(
    ("options", "cc", "cflags", "kernels"),
    [
        core("m4", M4, ARM_GCC, "-O1", "assembly"),
        core("rv32", {"target": "portable32"}, RISCV_GCC, f"-O1 {RV32}", "C"),
        core("aarch64", {}, "clang --target=aarch64-none-elf", "-O1", "C"),
        core("big-endian", {}, "clang --target=aarch64_be-linux-gnu", "-O1", "C"),
        core("big-endian-32", M4, "clang --target=aarch64_be-linux-gnu", "", "C", exhaustive),
        core("m0", M4, ARM_GCC, "-mcpu=cortex-m0", "C", exhaustive),
        core("m3", M4, ARM_GCC, "-mcpu=cortex-m3", "C", exhaustive),
        core("m7", M4, ARM_GCC, "-mcpu=cortex-m7 -mfloat-abi=hard", "assembly", exhaustive),
        core("m33", M4, ARM_GCC, "-mcpu=cortex-m33", "assembly", exhaustive),
        core("m4-clang", M4, CLANG_M4, "", "assembly", exhaustive),
        core("m4-one-file", M4 | {"single_file": True}, CLANG_M4, "", "assembly", exhaustive),
    ],
)
def test_suites_pass_without_a_c_library(options, cc, cflags, kernels):
    folder = library(SMALL, **options)
    result = report("test", folder, "--cc", cc, "--cflags", f"{cflags} {WARNINGS}")
    assert result["passed"]
    assert result["kernels"] == kernels
    assert result["machine"] != "host"
    assert all(result["suites"][name]["checks"] for name in ("field", "codec", "pairing", "bls"))


@exhaustive
@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(
    "name", ["bls12-381", "bn254", "sm9-bn256", "bls24-509", "bw13-310", "bls12-446"]
)
def test_catalogue_curves_pass_on_cortex_m4(name, optimize):
    assert report("test", library(name, optimize=optimize, **M4))["passed"]


@pytest.mark.parametrize(
    ("optimize", "instructions", "flash", "stack"),
    [("speed", 13_000_000, 32 * 1024, 8 * 1024), ("size", 25_000_000, 12 * 1024, 4608)],
)
def test_a_pairing_fits_its_budget(optimize, instructions, flash, stack):
    folder = library("bls12-381", optimize=optimize, features=["pairing"], **M4)
    cost = report("bench", folder, *only("pairing"))
    size = report("size", folder, *only("pairing"))
    pairing = size["entry_points"]["pairing"]
    assert (cost["unit"], cost["kernels"]) == ("instructions", "assembly")
    # More than 12,000 products, each of at least 144 multiplications.
    assert 12_000 * 144 < cost["operations"]["pairing"] <= instructions
    assert pairing["flash"] <= flash
    assert pairing["stack"] <= stack
    assert 0.9 * pairing["stack"] < pairing["stack_measured"] <= pairing["stack"] + 48
    assert size["static_ram"] == 0


def test_size_refuses_recursion(tmp_path):
    need(ARM_GCC)
    recursive = "void toy_down(volatile int *n) { if (--*n) toy_down(n); ++*n; }\n"
    folder = library(SMALL, features=["g1"], **M4)
    head = "bool toy_self_test(void)\n{\n"
    calling = f"{recursive}{head}toy_down(&(int){{2}});\n"
    copy = edited_copy(folder, tmp_path, "src/selftest.c", head, calling)
    result = invoke("size", copy, "--cflags", "-O0", *only("self_test"))
    assert result.exit_code == 1
    assert "toy_down is recursive" in result.stderr


@pytest.mark.parametrize("cc", ["clang", pytest.param("gcc", marks=exhaustive)])
def test_size_bounds_every_run_on_the_host(cc):
    result = report("size", library(SMALL, features=["g1"], target="x86-64"), "--cc", cc)
    entries = result["entry_points"]
    assert entries["g1_mul"]["flash"] > entries["g1_add"]["flash"]
    assert 0 < entries["g1_mul"]["stack_measured"] <= entries["g1_mul"]["stack"]
    assert [name for name in entries if entries[name]["calls_back"]] == ["scalar_random"]


def test_a_missing_tool_names_its_package(monkeypatch, tmp_path):
    folder = library(SMALL, features=["g1"], **M4)
    monkeypatch.setenv("PATH", str(tmp_path))
    for command in ("test", "bench", "size"):
        result = invoke(command, folder)
        assert result.exit_code == 3
        assert "install gcc-arm-none-eabi" in result.stderr


@pytest.mark.exhaustive
def test_the_example_verifies_a_signed_image(tmp_path):
    need("cmake", ARM_GCC, "qemu-system-arm")
    folder = library("bls12-381", optimize="size", **M4)
    output = execute(ROOT / "docs/examples/firmware/run.sh", tmp_path, folder)
    assert re.findall(r"^.*: \w+$", output, re.MULTILINE) == [
        "signed image: accepted",
        "one bit flipped: refused",
    ]

"""Libraries on emulated cores: their suites, their budgets, and how they are measured."""

import re

import pytest

from pairsmith.tools.run import emulator_log
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import _count_in_log, measure_costs
from support import ROOT, library
from support.commands import invoke, only, report
from support.libraries import SMALL, edited_copy
from support.programs import ARM_GCC, RISCV_GCC, RV32, WARNINGS, execute, need

slow, exhaustive = pytest.mark.slow, pytest.mark.exhaustive
M0, M4 = {"target": "cortex-m0"}, {"target": "cortex-m4"}
RISCV, ARM64 = {"target": "riscv32"}, {"target": "aarch64"}
BOTH, ONE_SMALL_FILE = {"target": "x86-64,aarch64"}, {"single_file": True, "optimize": "size"}
CLANG_M0 = "clang --target=thumbv6m-none-eabi -mcpu=cortex-m0plus"
CLANG_M23 = "clang --target=thumbv8m.base-none-eabi -mcpu=cortex-m23"
CLANG_ARM64 = "clang --target=aarch64-none-elf"
SIGNED_LEAVES = "-mbranch-protection=pac-ret+leaf"
CLANG_M4 = "clang --target=thumbv7em-none-eabi -mcpu=cortex-m4"


def core(name, options, cc, cflags, kernels, *marks):
    return pytest.param(options, cc, cflags, kernels, id=name, marks=marks)


# The suites' known answers are bytes from the reference, so all cores must encode alike.
@pytest.mark.parametrize(
    ("options", "cc", "cflags", "kernels"),
    [
        core("m4", M4, None, "-O1", "assembly"),
        core("m0", M0, None, "-O1 -mpure-code", "assembly"),
        core("rv32", RISCV | ONE_SMALL_FILE, None, "-march=rv32im -mabi=ilp32", "assembly"),
        core("aarch64", ARM64, None, f"-O1 {SIGNED_LEAVES}", "assembly"),
        core("big-endian", {}, "clang --target=aarch64_be-linux-gnu", "-O1", "C"),
        core("rv32-c", {"target": "portable32"}, RISCV_GCC, f"-O1 {RV32}", "C", slow),
        core(
            "both", BOTH | ONE_SMALL_FILE, CLANG_ARM64, f"{SIGNED_LEAVES}+b-key", "assembly", slow
        ),
        core("aarch64-c", {}, CLANG_ARM64, "-O1", "C", exhaustive),
        core(
            "aarch64-be", ARM64, "clang --target=aarch64_be-linux-gnu", "", "assembly", exhaustive
        ),
        core("rv32-speed", RISCV, None, "", "assembly", exhaustive),
        core("rv32-clang", RISCV, "clang --target=riscv32-unknown-elf", "", "assembly", exhaustive),
        core("rv32i", RISCV, None, "-march=rv32i -mabi=ilp32", "C", exhaustive),
        core("m0-clang", M0, CLANG_M0, "", "assembly", exhaustive),
        core("m23", M0 | ONE_SMALL_FILE, None, "-mcpu=cortex-m23", "assembly", exhaustive),
        core("m23-clang", M0, CLANG_M23, "-mexecute-only", "assembly", exhaustive),
        core("big-endian-32", M4, "clang --target=aarch64_be-linux-gnu", "", "C", exhaustive),
        core("m4-on-m0", M4, ARM_GCC, "-mcpu=cortex-m0", "C", exhaustive),
        core("m3", M4, ARM_GCC, "-mcpu=cortex-m3", "C", exhaustive),
        core("m7", M4, ARM_GCC, "-mcpu=cortex-m7 -mfloat-abi=hard", "assembly", exhaustive),
        core("m33", M4, ARM_GCC, "-mcpu=cortex-m33", "assembly", exhaustive),
        core("m4-clang", M4, CLANG_M4, "", "assembly", exhaustive),
        core("m4-one-file", M4 | {"single_file": True}, CLANG_M4, "", "assembly", exhaustive),
    ],
)
def test_suites_pass_without_a_c_library(options, cc, cflags, kernels):
    folder = library(SMALL, **options)
    result = report(
        "test", folder, *(["--cc", cc] if cc else []), "--cflags", f"{cflags} {WARNINGS}"
    )
    assert result["passed"]
    assert result["kernels"] == kernels
    assert result["machine"] != "host"
    assert all(result["suites"][name]["checks"] for name in ("field", "codec", "pairing", "bls"))


@exhaustive
@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(
    "name", ["bls12-381", "bn254", "sm9-bn256", "bls24-509", "bw13-310", "bls12-446"]
)
@pytest.mark.parametrize("target", ["cortex-m4", "aarch64", "riscv32", "cortex-m0"])
def test_catalogue_curves_pass_on_each_core(target, name, optimize):
    assert report("test", library(name, optimize=optimize, target=target))["passed"]


@pytest.mark.parametrize(
    ("target", "optimize", "instructions", "flash", "stack"),
    [
        ("cortex-m4", "speed", 8_200_000, 32 * 1024, 8 * 1024),
        ("cortex-m4", "size", 15_200_000, 9_500, 4608),
        pytest.param("riscv32", "size", 55_000_000, 14_000, 6 * 1024, marks=slow),
        pytest.param("cortex-m0", "size", 150_000_000, 12_000, 5 * 1024, marks=slow),
        pytest.param("riscv32", "speed", 38_000_000, 32 * 1024, 8 * 1024, marks=exhaustive),
        pytest.param("cortex-m0", "speed", 110_000_000, 32 * 1024, 8 * 1024, marks=exhaustive),
        pytest.param("aarch64", "speed", 5_500_000, 64 * 1024, 12 * 1024, marks=exhaustive),
    ],
)
def test_a_pairing_fits_its_budget(target, optimize, instructions, flash, stack):
    folder = library("bls12-381", optimize=optimize, features=["pairing"], target=target)
    cost = report("bench", folder, *only("pairing"))
    size = report("size", folder, *only("pairing"))
    pairing = size["entry_points"]["pairing"]
    assert (cost["unit"], cost["kernels"]) == ("instructions", "assembly")
    # More than 12,000 products, each of at least 144 multiplications and additions.
    assert 12_000 * 144 < cost["operations"]["pairing"] <= instructions
    assert pairing["flash"] <= flash
    assert pairing["stack"] <= stack
    assert 0.9 * pairing["stack"] < pairing["stack_measured"] <= pairing["stack"] + 48
    assert size["static_ram"] == 0


@slow
def test_hashing_and_sums_fit_their_budgets():
    folder = library("bls12-381", features=["g1", "hash", "msm"], **M4)
    costs = report("bench", folder, *only("sha256_of_4096_bytes", "g1_msm_of_11"))["operations"]
    assert costs["sha256_of_4096_bytes"] <= 40 * 4096
    assert costs["g1_msm_of_11"] <= 8_500_000
    assert report("size", folder, *only("g1_msm"))["entry_points"]["g1_msm"]["stack"] <= 8000


def test_the_log_and_the_timer_count_alike(monkeypatch):
    """Cycles come from a log, QEMU's or the plugin's, and on a board instructions from SysTick."""
    names = ["fp_mul", "g1_mul"]
    with open_build(library(SMALL, features=["g1"], **M4)) as build:
        timed, logged = measure_costs(build, names), _count_in_log(build, names)
        monkeypatch.setenv("CC", "false")
        assert "-plugin" not in emulator_log.options(build, with_code=True)
        assert _count_in_log(build, names) == logged
    for name in names:
        assert abs(timed.operations[name] - logged.operations[name]) <= 2
        assert 1.2 < logged.cycles[name] / logged.operations[name] < 3


# Three turns of a loop, with its instructions, and its cycles by the table in each core's manual.
LOOPS = {
    "cortex-m0": (
        ".syntax unified; movs r0, #3; 1: ldr r1, [sp]; mov r3, sp; ldm r3!, {r1, r2}; "
        "subs r0, #1; bne 1b; bx lr",
        17,
        1 + 3 * (2 + 1 + 3 + 1) + 3 + 3 + 1 + 3,
    ),
    "cortex-m4": (
        "movs r0, #3; 1: ldr r1, [sp]; ldr r2, [sp]; ldrd r1, r2, [sp]; subs r0, #1; bne 1b; bx lr",
        17,
        1 + 3 * (2 + 1 + 3 + 1) + 3 + 3 + 1 + 3,
    ),
    "riscv32": (
        "li a0, 3; 1: lw a1, 0(sp); mulhu a1, a1, a1; addi a0, a0, -1; bnez a0, 1b; ret",
        14,
        1 + 3 * (2 + 2 + 1) + 3 + 3 + 1 + 2,
    ),
    # The multiplier is the busiest pipeline.
    "aarch64": (
        "mov x0, #3; 1: mul x1, x0, x0; umulh x1, x0, x0; subs x0, x0, #1; b.ne 1b; ret",
        14,
        3 * (3 + 4),
    ),
}


@slow
@pytest.mark.parametrize("target", LOOPS)
def test_a_known_loop_is_counted_exactly(target, tmp_path):
    code, instructions, cycles = LOOPS[target]
    head = "const operation ops_selftest[] = {\n"
    routine = f'__asm__(".text; .p2align 2; .type known, %function; known: {code}");\n'
    entry = f'{routine}void known(void);\n{head}{{"known", known, known, VARIABLE_TIME}},\n'
    folder = library(SMALL, features=["g1"], optimize="size", target=target)
    copy = edited_copy(folder, tmp_path, "test/ops_selftest.c", head, entry)
    result = report("bench", copy, "--cflags", "-O1", *only("known"))
    # A board's timer leaves out the return.
    assert instructions - 1 <= result["operations"]["known"] <= instructions
    assert result["cycles"] == {"known": cycles}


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

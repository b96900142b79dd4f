"""Each compiler, level, core and kind of kernel: no branch on a secret, and no secret left behind.

PAIRSMITH_NEWEST_CLANG names the newest Clang, such as conda-forge's.
"""

import os
from contextlib import ExitStack
from functools import cache
from itertools import product

import pytest

from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import VALGRIND_FLAGS, check_secrets
from support import library
from support.libraries import SMALL
from support.programs import ARM_GCC, RISCV_GCC, RV32, need

RV32I = "-march=rv32i -mabi=ilp32"
# GCC's command, and Clang's options.
CORES = {
    "m0": (f"{ARM_GCC} -mcpu=cortex-m0", "--target=thumbv6m-none-eabi -mcpu=cortex-m0"),
    "m23": (f"{ARM_GCC} -mcpu=cortex-m23", "--target=thumbv8m.base-none-eabi -mcpu=cortex-m23"),
    "m3": (f"{ARM_GCC} -mcpu=cortex-m3", "--target=thumbv7m-none-eabi -mcpu=cortex-m3"),
    "m4": (f"{ARM_GCC} -mcpu=cortex-m4", "--target=thumbv7em-none-eabi -mcpu=cortex-m4"),
    "rv32": (f"{RISCV_GCC} {RV32}", f"--target=riscv32-unknown-elf {RV32}"),
    "rv32i": (f"{RISCV_GCC} {RV32I}", f"--target=riscv32-unknown-elf {RV32I}"),
    "aarch64": ("aarch64-linux-gnu-gcc", "--target=aarch64-none-elf"),
    "x86": ("gcc", "--target=x86_64-linux-gnu --sysroot=/"),
}
# The smallest curve for which fiat-crypto's programs are shipped.
FIAT = "mnt6-160"
KERNELS = {
    "builtin32": (SMALL, "portable32", "builtin"),
    "builtin64": (SMALL, "portable", "builtin"),
    "fiat32": (FIAT, "portable32", "fiat"),
    "fiat64": (FIAT, "portable", "fiat"),
}
ASSEMBLY = {"m4": "cortex-m4", "x86": "x86-64"}
COMPILERS = ["gcc", "clang", "newest"]
LEVELS = ["O1", "O2", "O3", "Os"]
# Between them, these use every kernel of Fp and Fr, and every routine on limbs, masks and bytes.
PRIMITIVES = [
    *("scalar_decode", "scalar_encode", "scalar_inv", "scalar_neg", "scalar_equal", "scalar_hash"),
    *("g1_mul", "g1_select", "g1_equal", "g1_map", "g1_compress", "g1_decode", "fp_is_square"),
]
ALWAYS = {("m0", "builtin32", "clang", "Os"), ("m0", "builtin64", "gcc", "O2")}


def compiler_for(core, compiler):
    gcc, options = CORES[core]
    clang = os.environ.get("PAIRSMITH_NEWEST_CLANG") if compiler == "newest" else "clang"
    if not clang:
        pytest.skip("set PAIRSMITH_NEWEST_CLANG")
    command = gcc if compiler == "gcc" else f"{clang} {options}"
    need(command.split()[0])
    return command


@pytest.fixture(scope="module")
def compiled_harness():
    """Only the library is compiled anew for each level."""
    with ExitStack() as builds:

        @cache
        def objects(folder, cc):
            build = builds.enter_context(open_build(folder, cc, "-O1", host_flags=VALGRIND_FLAGS))
            return build.operation_objects

        yield objects


def check(folder, cc, level, compiled_harness, names=()):
    with open_build(folder, cc, f"-{level}", host_flags=VALGRIND_FLAGS) as build:
        vars(build)["operation_objects"] = compiled_harness(folder, cc)
        result = check_secrets(build, names)
        assert result.passed, "\n".join(result.problems)
        assert result.leaks.keys() == result.residue.keys() >= {"g1_mul", "g1_map", "g1_decode"}


def case(*choice):
    marks = [] if choice in ALWAYS else [pytest.mark.exhaustive]
    return pytest.param(*choice, id="-".join(choice), marks=marks)


@pytest.mark.parametrize(
    ("core", "kernels", "compiler", "level"),
    [
        case(core, *rest)
        for core in CORES
        for rest in product(
            [*KERNELS, "assembly"] if core in ASSEMBLY else KERNELS, COMPILERS, LEVELS
        )
    ],
)
def test_g1_and_hashing(compiled_harness, core, kernels, compiler, level):
    name, target, field = KERNELS.get(kernels) or (SMALL, ASSEMBLY[core], "builtin")
    optimize = "size" if level == "Os" else "speed"
    options = {"target": target, "field": field, "optimize": optimize, "single_file": True}
    folder = library(name, features=["g1", "hash"], **options)
    check(folder, compiler_for(core, compiler), level, compiled_harness, PRIMITIVES)


@pytest.mark.exhaustive
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("core", [core for core in CORES if core != "rv32i"])  # too slow to trace
def test_every_feature(compiled_harness, core, compiler, level):
    target = ASSEMBLY.get(core, "portable" if core == "aarch64" else "portable32")
    folder = library(SMALL, target=target, optimize="size" if level == "Os" else "speed")
    check(folder, compiler_for(core, compiler), level, compiled_harness)

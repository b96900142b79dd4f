"""Constant time as a property of the binary: under Valgrind, and by instruction traces."""

import json
import re
from contextlib import ExitStack
from functools import cache

import pytest

from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import VALGRIND_FLAGS, check_secrets
from support import library
from support.commands import invoke, only, report
from support.libraries import SMALL, edited_copy
from support.programs import ARM_GCC, RISCV_GCC, RV32, execute, need

slow, exhaustive = pytest.mark.slow, pytest.mark.exhaustive
TARGETS = ["portable", "portable32", "x86-64"]
LEVELS = {"-O1": "speed", "-O2": "speed", "-O3": "speed", "-Os": "size"}
EXPECTED = {"scalar_inv", "g1_mul", "g2_mul", "gt_exp", "g1_hash", "pairing", "bls_minsig_sign"}


@pytest.fixture(scope="module")
def compiled_harness():
    """The harness's objects for a library. Only the library is compiled anew in each test."""
    need("valgrind", "clang")
    with ExitStack() as builds:

        @cache
        def objects(folder):
            build = builds.enter_context(open_build(folder, "clang", "-O0", VALGRIND_FLAGS))
            return build.operation_objects

        yield objects


@pytest.mark.parametrize(
    "level",
    [
        "-O2",
        pytest.param("-Os", marks=slow),
        pytest.param("-O3", marks=slow),
        pytest.param("-O1", marks=exhaustive),
    ],
)
@pytest.mark.parametrize("cc", ["clang", "gcc"])
@pytest.mark.parametrize("target", TARGETS)
def test_valgrind_finds_no_leak(compiled_harness, target, cc, level):
    need(cc)
    # One file lets the compiler see, and undo, the most.
    folder = library(SMALL, target=target, optimize=LEVELS[level], single_file=True)
    with open_build(folder, cc, f"{level} -g0", VALGRIND_FLAGS) as build:
        vars(build)["operation_objects"] = compiled_harness(folder)
        result = check_secrets(build)
    assert result.passed, "\n".join(result.problems)
    assert result.leaks.keys() >= EXPECTED


@exhaustive
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cc", ["clang", "gcc"])
@pytest.mark.parametrize("target", TARGETS)
def test_valgrind_finds_no_leak_in_bls12_381(target, cc, level):
    folder = library("bls12-381", target=target, optimize=LEVELS[level])
    assert report("test", folder, "--constant-time", "--cc", cc, "--cflags", level)["passed"]


@pytest.mark.parametrize(
    ("encoding", "expander", "cc"),
    [
        ("arkworks", "xof-shake128", "clang"),
        *(
            pytest.param(*keys, cc, marks=exhaustive)
            for keys in (
                ("gnark", "xmd-sha384"),
                ("ethereum", "xof-shake256"),
                ("arkworks", "xmd-sha512"),
            )
            for cc in ("clang", "gcc")
        ),
    ],
)
def test_valgrind_finds_no_leak_with_other_encodings_and_hashes(encoding, expander, cc):
    keys = dict(zip(("family", "seed"), SMALL.split(":"), strict=True))
    keys |= {"encoding": encoding, "hash": {"expander": expander}}
    folder = library(json.dumps(keys), optimize="size")
    assert report("test", folder, "--constant-time", "--cc", cc)["passed"]


@pytest.mark.parametrize(
    "cc", [pytest.param("clang", marks=slow), pytest.param("gcc", marks=exhaustive)]
)
def test_valgrind_finds_no_leak_in_the_model_of_the_lanes(cc):
    folder = library("bn254", target="x86-64", features=["pairing"])
    names = "g1_mul", "g2_in_subgroup", "gt_exp", "pairing", "g2_mul_each", "g2_decode_each"
    result = report("test", folder, "--constant-time", "--cc", cc, *only(*names))
    assert result["passed"] and "model" in result["choices"]


@slow
def test_a_branch_on_a_lane_is_found_in_the_model(tmp_path):
    folder = library("bn254", target="x86-64", features=["g1"])
    branch = 'if (m & 1) { value_barrier(m); __asm__ volatile("nop"); }\n    const vec bits'
    leaky = edited_copy(folder, tmp_path, "src/lanes.h", "const vec bits", branch)
    result = invoke("test", leaky, "--constant-time", "--cflags", "-O1", *only("g1_mul_each"))
    assert result.exit_code == 1 and "LEAKS" in result.stdout


CORES = {
    "m0": ("portable32", ARM_GCC, "-mcpu=cortex-m0"),
    "m4": ("cortex-m4", ARM_GCC, ""),
    "rv32": ("portable32", RISCV_GCC, RV32),
}


@pytest.mark.parametrize("core", CORES)
def test_secrets_share_an_instruction_trace(core):
    target, cc, cflags = CORES[core]
    folder = library(SMALL, target=target, features=["pairing"], single_file=True)
    names = ["scalar_inv", "g1_add", "g1_mul", "pairing"]
    result = report(
        "test", folder, "--constant-time", "--cc", cc, "--cflags", cflags, *only(*names)
    )
    assert result["method"] == "instruction traces"
    assert result["leaks"] == dict.fromkeys(names, 0)


@pytest.mark.parametrize(
    "target",
    [
        *(pytest.param(target, marks=slow) for target in ("cortex-m0", "riscv32")),
        *(pytest.param(target, marks=exhaustive) for target in ("cortex-m4", "aarch64")),
    ],
)
def test_every_operation_has_one_trace_with_no_flags(target):
    result = report("test", library(SMALL, target=target), "--constant-time")
    assert result["kernels"] == "assembly" and result["leaks"].keys() >= EXPECTED


@pytest.mark.parametrize("cpu", ["cortex-m3", pytest.param("cortex-m0", marks=exhaustive)])
def test_cores_with_a_variable_time_long_multiply_do_not_use_it(cpu):
    need(ARM_GCC)
    folder = library(SMALL, target="portable32", features=["pairing"], single_file=True)
    flags = f"-Os -mcpu={cpu} -mthumb -ffreestanding -ffunction-sections -S -o -".split()
    listing = execute(ARM_GCC, *flags, f"-I{folder}/include", folder / "src/toy.c")
    long_multiply = re.compile(r"\t(?:[su]mull|[su]mlal|bl\t__aeabi_lmul)")
    functions = re.findall(r"^([\w.]+):$(.*?)^\t\.size", listing, re.MULTILINE | re.DOTALL)
    assert len(functions) > 100
    users = [name for name, body in functions if long_multiply.search(body)]
    assert [name for name in users if "self_test" not in name] == []


BRANCH = "if (a->value.limbs[0] != 0) { sink++; }"
LOOK_UP = "sink = table[a->value.limbs[0] & 15];"


@pytest.mark.parametrize(
    ("cc", "leak"),
    [("clang", BRANCH), ("clang", LOOK_UP), (ARM_GCC, BRANCH)],
    ids=["valgrind-branch", "valgrind-address", "trace-branch"],
)
def test_a_leaky_function_is_caught(cc, leak, tmp_path):
    folder = library(SMALL, features=["g1"], single_file=True)
    head = "INTERNAL void scalar_neg_unwiped(toy_scalar *out, const toy_scalar *a)\n{\n"
    leaky = f"static volatile int sink, table[16];\n{head}{leak}\n"
    copy = edited_copy(folder, tmp_path, "src/toy.c", head, leaky)
    options = ["--cc", cc, "--cflags", "-O1", *only("scalar_neg", "scalar_add")]
    result = report("test", copy, "--constant-time", *options, status=1)
    assert result["leaks"]["scalar_neg"] > 0
    assert result["leaks"]["scalar_add"] == 0


PLANTED = {
    "g1_decode": ("        on_curve = g1_on_curve(&x, &y);\n", "y.limbs[0]"),
    "g1_map": ("    g1_hash_map(&point, u", "u[0].limbs[0]"),
}


@pytest.mark.parametrize("cc", ["clang", pytest.param(ARM_GCC, marks=exhaustive)])
@pytest.mark.parametrize("name", PLANTED)
def test_a_branch_off_the_usual_path_is_caught(name, cc, tmp_path):
    folder = library(SMALL, features=["g1", "hash"], single_file=True)
    place, secret = PLANTED[name]
    branch = f"for (volatile limb n = {secret} & 7; n > 0; n--) {{}}\n"
    copy = edited_copy(folder, tmp_path, "src/toy.c", place, branch + place)
    options = ["--cc", cc, "--cflags", "-O1", *only(name, "g1_encode")]
    result = report("test", copy, "--constant-time", *options, status=1)
    assert result["leaks"][name] > 0
    assert result["leaks"]["g1_encode"] == 0

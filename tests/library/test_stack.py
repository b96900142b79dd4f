"""What calls leave on the stack, and whether `size` and `test --constant-time` notice."""

import re
import sys

import pytest

from pairsmith.tools.run.build import open_build
from support import ROOT, curve, library
from support.commands import invoke, only, report
from support.libraries import SMALL, edited_copy
from support.programs import ARM_GCC, RISCV_GCC, RV32, execute, need

exhaustive = pytest.mark.exhaustive


def forms(key):
    """As bytes, as limbs and in Montgomery form."""
    number = int.from_bytes(key, "big")
    montgomery = (number << 256) % curve("bls12-381").r
    return [key, number.to_bytes(32, "little"), montgomery.to_bytes(32, "little")]


def differing(first, second):
    return sum(a != b for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize(
    ("target", "optimize", "cc"),
    [
        ("cortex-m4", "size", ARM_GCC),
        ("cortex-m4", "size", f"{RISCV_GCC} {RV32}"),
        pytest.param("cortex-m4", "speed", ARM_GCC, marks=exhaustive),
        pytest.param("portable32", "size", f"{RISCV_GCC} {RV32}", marks=exhaustive),
        pytest.param("portable32", "speed", f"{RISCV_GCC} {RV32}", marks=exhaustive),
    ],
)
def test_no_key_remains(target, optimize, cc):
    need(cc.split()[0])
    with open_build(library("bls12-381", optimize=optimize, target=target), cc) as build:
        machine = build.toolchain.platform
        need(machine.emulator[0])
        board = [build.folder / "test/board" / name for name in machine.board_files]
        sources = [ROOT / "tests/c/dead_stack.c", build.folder / "test/support.c", *board]
        output = execute(
            *build.toolchain.command(build.link_harness("probe", build.compile(sources)), [])
        )
    left = {}
    for name, digits in re.findall(r"^(\w+) (\w+)$", output, re.MULTILINE):
        left.setdefault(name, []).append(bytes.fromhex(digits))

    assert differing(*left["key"]) > 24
    for name in ("keygen", "encode", "decode", "reduce", "sign", "wipe"):
        for key, stack in zip(left["key"], left[name], strict=True):
            pieces = [form[i : i + 8] for form in forms(key) for i in range(25)]
            assert not any(piece in stack for piece in pieces), name
        assert differing(*left[name]) <= 8, name
    assert differing(*left["leak"]) > 500


@pytest.mark.parametrize(
    "cc", [ARM_GCC, *(pytest.param(cc, marks=pytest.mark.exhaustive) for cc in ("gcc", "clang"))]
)
def test_the_wipe_reaches_below_a_long_formula(cc):
    """A product in Fp13 has a hundred locals, and calls kernels with a dozen arguments."""
    need(cc)
    target = "cortex-m4" if cc == ARM_GCC else "x86-64"
    folder = library("bw13-310", features=["g2"], target=target)
    assert report("size", folder, "--cc", cc, *only("g2_add", "g2_mul_vartime"))["passed"]


def test_size_links_every_feature_on_the_host():
    assert report("size", library(SMALL), "--cc", "clang", *only("scalar_add"))["passed"]


@pytest.mark.skipif(sys.platform != "linux", reason="this system does not bind symbols lazily")
@pytest.mark.parametrize("through_make", [False, True])
def test_the_dynamic_linker_leaves_no_key(through_make, tmp_path):
    folder = library("bls12-381", features=["g1"], prefix="toy")
    code = list(folder.glob("src/*.c"))
    if through_make:
        execute("make", "-C", folder, f"BUILD={tmp_path}", "CC=gcc")
        code = [tmp_path / "libtoy.a"]
    flags = "-O2", f"-I{folder / 'include'}", "-Wl,-z,lazy", "-o", tmp_path / "first_call"
    execute("gcc", *flags, ROOT / "tests/c/first_call.c", *code)
    assert execute(tmp_path / "first_call").split() == ["0", "1"]


def small_library():
    return library(SMALL, features=["g1"], target="cortex-m4")


@pytest.mark.slow
def test_a_wipe_that_falls_short_is_noticed(tmp_path):
    head = "INTERNAL void g1_neg_unwiped(toy_g1 *out, const toy_g1 *a)\n{\n"
    deep = "volatile toy_g1 copies[200];\ncopies[0] = *a;\n"
    copy = edited_copy(small_library(), tmp_path, "src/g1.c", head, head + deep)
    names = only("g1_neg", "g1_double")
    sized = report("size", copy, *names, status=1)
    assert [problem.split()[0] for problem in sized["problems"]] == ["g1_neg", "wipe_stack"]
    tested = report("test", copy, "--constant-time", *names, status=1)
    assert "g1_neg leaves secrets on the stack" in tested["problems"]
    assert tested["residue"]["g1_double"] <= 8 < tested["residue"]["g1_neg"]

    missing = sized["problems"][0].split()[-1]
    assert report("size", copy, *names, "--cflags", f"-DTOY_WIPE_MARGIN={missing}")["passed"]


def test_size_counts_the_wipes():
    entries = report("size", small_library(), *only("g1_mul", "self_test", "wipe_stack"))
    mul, self_test, wipe = entries["entry_points"].values()
    assert mul["stack"] - 48 <= mul["stack_measured"] <= mul["stack"] + 48
    assert mul["stack"] < self_test["stack"] < wipe["stack"] < 1.3 * self_test["stack"]


@pytest.mark.parametrize(
    "cc",
    [
        ARM_GCC,
        pytest.param("gcc", marks=exhaustive),
        pytest.param(f"{RISCV_GCC} {RV32}", marks=exhaustive),
        pytest.param("clang --target=aarch64-none-elf", marks=exhaustive),
    ],
)
@pytest.mark.parametrize("after", ["out->valid = 0;", ""], ids=["call", "tail-call"])
def test_size_refuses_a_call_through_a_pointer(cc, after, tmp_path):
    need(cc.split()[0])
    last = "g1_publish(out, &out->point, a->valid & k->valid);"
    planted = f"void (*volatile hidden)(toy_g1 *) = toy_g1_identity;\nhidden(out);\n{after}"
    copy = edited_copy(small_library(), tmp_path, "src/g1.c", last, planted)
    result = invoke("size", copy, "--cc", cc, *only("g1_mul"))
    assert result.exit_code == 1
    assert "g1_mul_unwiped calls through a pointer" in result.stderr

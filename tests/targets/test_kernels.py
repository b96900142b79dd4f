"""Compiled kernels against Python's integers. Emitting them also proves each one."""

import re
import subprocess
from types import SimpleNamespace

import pytest
from sympy import nextprime, prevprime

from pairsmith.emit import kernels as emitter
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Modulus
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.fiat import store
from pairsmith.targets.portable import routines
from pairsmith.targets.registry import target_named
from pairsmith.targets.source import Source
from pairsmith.targets.x86.host import host_has_adx
from support import catalogue_facts
from support.kernel_samples import all_kernels, canonical_kernels, compare, load, render
from support.programs import need

ADX = ["-madx", "-mbmi2"]
COMPILERS = ["clang", "gcc"]
needs_adx = pytest.mark.skipif(not host_has_adx(), reason="this processor lacks ADX")


def prime(name):
    return int(catalogue_facts()[name]["p"], 0)


def emit(folder, modulus, kernels, target, source=None, optimize="speed"):
    setting = SimpleNamespace(
        fp=modulus,
        options=BuildOptions(),
        word=modulus.word,
        prefix="k",
        target=target_named(target),
        optimize=optimize,
        profile=target_named(target).profiles[optimize],
    )
    component = emitter.kernel_component(setting, "fp", kernels, source or Source())
    render(component.pages, folder, modulus)


def check_assembly(folder, p):
    modulus = Modulus(p, 64)
    kernels = all_kernels(modulus)
    emit(folder, modulus, kernels, "x86-64")
    compare(load(folder, kernels, ["cc", *ADX, "-DK_REQUIRE_ASM"]), kernels, 60)


# One size for each way in which the registers are shared out.
@needs_adx
@pytest.mark.parametrize("bits", [17, 64, 129, 254, 256, 381, 509, 576, 638, 704, 766, 768, 894])
def test_assembly(tmp_path, bits):
    check_assembly(tmp_path, prevprime(2**bits - 2 ** (bits - 9)))


@needs_adx
@pytest.mark.exhaustive
@pytest.mark.parametrize("limbs", range(1, 26))
@pytest.mark.parametrize("spare_bits", [0, 1, 3, 40])
def test_assembly_at_every_size(tmp_path, limbs, spare_bits):
    check_assembly(tmp_path, prevprime(2 ** (64 * limbs - spare_bits) * 99 // 100))


@needs_adx
def test_assembly_for_a_prime_with_zero_limbs(tmp_path):
    check_assembly(tmp_path, nextprime(2**300))


@pytest.mark.parametrize(
    ("bits", "word", "optimize", "flags"),
    [
        (20, 64, "speed", []),
        (256, 64, "speed", []),
        (190, 64, "speed", ["-DK_PLAIN_WORDS"]),
        (381, 64, "size", []),
        (32, 32, "speed", []),
        (158, 32, "speed", []),
        (96, 32, "speed", ["-DK_SHORT_MULTIPLY"]),
        (192, 32, "size", []),
    ],
)
def test_builtin_c(tmp_path, bits, word, optimize, flags):
    modulus = Modulus(prevprime(2**bits), word)
    kernels = all_kernels(modulus)
    emit(tmp_path, modulus, kernels, "portable", optimize=optimize)
    for compiler in COMPILERS:
        need(compiler)
        compare(load(tmp_path, kernels, [compiler, "-O1", *flags]), kernels, 60)


@pytest.mark.parametrize(
    ("name", "word", "flags"),
    [("bls12-381", 64, []), ("fp256bn", 64, ["-DK_PLAIN_WORDS"]), ("bn254", 32, [])],
)
def test_fiat_c(tmp_path, name, word, flags):
    modulus = Modulus(prime(name), word)
    kernels = canonical_kernels(modulus)
    emit(tmp_path, modulus, kernels, "portable", Source(store.shipped_program(modulus)))
    assert "fiat-crypto" in (tmp_path / "fp_kernels.c").read_text()
    for compiler in COMPILERS:
        need(compiler)
        compare(load(tmp_path, kernels, [compiler, "-O1", *flags]), kernels, 200)


def test_fiat_is_never_stretched_to_other_operations(tmp_path):
    modulus = Modulus(prime("bn254"), 64)
    source = Source(store.shipped_program(modulus))
    with pytest.raises(ValueError, match="fiat-crypto has no operation"):
        emit(tmp_path, modulus, all_kernels(modulus), "portable", source)


def test_builtin_kernels_are_not_called_fiat(tmp_path):
    modulus = Modulus(prime("bn254"), 64)
    emit(tmp_path, modulus, canonical_kernels(modulus), "x86-64")
    assert not any("fiat" in path.read_text() for path in tmp_path.iterdir())


def test_a_wrong_program_is_not_emitted(tmp_path, monkeypatch):
    modulus, synthesize = Modulus(prime("bn254"), 64), routines.synthesize
    monkeypatch.setattr(routines, "synthesize", lambda *given: synthesize(*given)[:-1])
    with pytest.raises(CheckError, match="is not proved"):
        emit(tmp_path, modulus, canonical_kernels(modulus), "portable")


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("x86-64", ["-DK_NO_DISPATCH"]),
        pytest.param("x86-64", [*ADX, "-DK_NO_ASM"], marks=needs_adx),
        ("portable", []),
    ],
)
def test_falling_back_to_c_can_be_forbidden(tmp_path, capfd, target, flags):
    modulus = Modulus(prevprime(2**100), 64)
    kernels = canonical_kernels(modulus)
    emit(tmp_path, modulus, kernels, target)
    compare(load(tmp_path, kernels, ["cc", *flags]), kernels, 20)
    with pytest.raises(subprocess.CalledProcessError):
        load(tmp_path, kernels, ["cc", *flags, "-DK_REQUIRE_ASM"])
    assert "K_REQUIRE_ASM is defined, but" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("system", "symbol"),
    [("apple-macos11", b"_k_priv_fp_mul\0"), ("linux-gnu", b"k_priv_fp_mul\0")],
)
def test_assembly_for_mach_o_and_elf(tmp_path, system, symbol):
    need("clang")
    modulus = Modulus(prime("bls12-381"), 64)
    emit(tmp_path, modulus, all_kernels(modulus), "x86-64")
    command = ["clang", f"--target=x86_64-{system}", *ADX, "-Werror", "-c"]
    subprocess.run([*command, *tmp_path.glob("*.S")], cwd=tmp_path, check=True)
    assert b"\0" + symbol in (tmp_path / "fp_products_x86_64.o").read_bytes()


def test_assembly_is_split_by_kind_into_files_that_share_no_stem_or_label(tmp_path):
    modulus = Modulus(prime("bn254"), 64)
    emit(tmp_path, modulus, all_kernels(modulus), "x86-64")
    stems = [path.stem for path in tmp_path.glob("*.[cS]")]
    assert len(stems) == len(set(stems))
    texts = {path.name: path.read_text() for path in tmp_path.glob("*.S")}
    assert "ROUTINE_BEGIN(fp_mul)" in texts["fp_products_x86_64.S"]
    assert "ROUTINE_BEGIN(fp_add)" in texts["fp_sums_x86_64.S"]
    labels = re.findall(r"(?m)^(\w+):$", "".join(texts.values()))
    assert labels and len(labels) == len(set(labels))


def test_another_prime_of_the_same_shape_changes_only_constants(tmp_path):
    texts = []
    for scale in (3**240, 3**240 + 5**160):
        modulus = Modulus(nextprime(scale), 64)
        emit(tmp_path, modulus, canonical_kernels(modulus), "x86-64")
        names = "fp_kernels.c", "fp_kernels.h", "fp_kernels_x86_64.S"
        texts.append([(tmp_path / name).read_text() for name in names])
    for before, after in zip(*texts, strict=True):
        changed = set(before.splitlines()) ^ set(after.splitlines())
        assert all(re.match(r"static const |\s+(\{?0x|\.quad)", line) for line in changed), changed

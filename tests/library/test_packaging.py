"""Libraries inside other people's builds: names, sections, one file, C++ and CMake."""

import re

import pytest

from pairsmith.compile import build_library
from pairsmith.emit.single_file import embedded_kernels
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.x86.host import host_has_adx
from support import curve, library
from support.commands import only, report
from support.libraries import SMALL
from support.programs import ARM_GCC, WARNINGS, execute, need

OTHER = "bn:0x405e"
MEMORY = {"memcmp", "memcpy", "memmove", "memset"}


def test_a_library_is_freestanding_and_keeps_to_its_prefix(tmp_path):
    need(ARM_GCC)
    folder = library(SMALL, target="cortex-m4", single_file=True)
    assert [path.name for path in folder.glob("src/*")] == ["toy.c"]
    flags = f"-std=c99 -Os -mcpu=cortex-m4 -mthumb -ffreestanding -Wvla {WARNINGS}".split()
    output = tmp_path / "toy.o"
    flags += ["-DTOY_REQUIRE_ASM", f"-I{folder}/include"]
    execute(ARM_GCC, *flags, "-c", folder / "src/toy.c", "-o", output)
    symbols = [line.split()[-2:] for line in execute("arm-none-eabi-nm", output).splitlines()]
    assert {kind for kind, _ in symbols} <= set("TtRrU")
    assert [name for kind, name in symbols if kind in "TR" and not name.startswith("toy_")] == []
    outside = {name for kind, name in symbols if kind == "U"}
    assert {name for name in outside if not name.startswith("__aeabi_")} <= MEMORY
    listing = execute("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", output)
    assert "\tumaal\t" in listing
    assert not re.search(r":\tv\w+", listing)


def test_the_header_defines_only_prefixed_macros():
    need("clang")
    header = library(SMALL) / "include/toy.h"
    system = "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"

    def macros(text):
        return set(re.findall(r"#define (\w+)", execute("clang", "-dM", "-E", "-", input=text)))

    added = macros(f'#include "{header}"') - macros(system)
    assert "TOY_FP_BYTES" in added
    assert [name for name in added if not name.startswith("TOY_")] == []


def test_two_curves_share_a_cpp_program_through_cmake(tmp_path):
    need("cmake", "make", "c++")
    first = library(SMALL, target="x86-64", prefix="first", features=["pairing"])
    second = library(OTHER, target="portable32", prefix="second", single_file=True)
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.13)
        project(both C CXX)
        add_subdirectory({first} first)
        add_subdirectory({second} second EXCLUDE_FROM_ALL)
        add_executable(both main.cpp ${{SECOND_SOURCES}})
        target_include_directories(both PRIVATE ${{SECOND_INCLUDE_DIRS}})
        target_link_libraries(both PRIVATE first::first)
    """)
    (tmp_path / "main.cpp").write_text("""
        #include "first.h"
        #include "second.h"
        int main() { return first_self_test() && second_self_test() ? 0 : 1; }
    """)
    assembly = "-madx -mbmi2 -DFIRST_REQUIRE_ASM" if host_has_adx() else ""
    flags = [f"-DCMAKE_C_FLAGS={WARNINGS} {assembly}", f"-DCMAKE_CXX_FLAGS={WARNINGS}"]
    execute("cmake", "-S", tmp_path, "-B", tmp_path / "build", *flags)
    execute("cmake", "--build", tmp_path / "build")
    execute(tmp_path / "build/both")


def test_plain_c99_needs_no_extensions():
    folder = library(SMALL, features=["pairing"], single_file=True)
    # Freestanding, since the C library's own headers need the macros that are taken away.
    plain = f"-O0 -U__GNUC__ -U__clang__ -U__SIZEOF_INT128__ -ffreestanding -std=c99 {WARNINGS}"
    need("clang")
    text = execute("clang", *plain.split(), "-E", "-P", f"-I{folder}/include", folder / "src/toy.c")
    assert not re.search(r"__int128|__asm|__attribute__|__builtin", text)
    execute("clang", *plain.split(), "-fsyntax-only", f"-I{folder}/include", folder / "src/toy.c")


@pytest.mark.parametrize("target", ["cortex-m4", "x86-64"])
def test_the_assembly_of_a_single_file_is_proved_from_its_text(target):
    options = BuildOptions(target=target, features=("g1",), single_file=True)
    built = build_library(curve(SMALL), options)
    files = [file for file in built.kernel_files if file.assembler]

    def failures(text):
        embedded = embedded_kernels(text)
        return [name for file in files for name in file.failures(embedded[file.path])]

    text = built.files["src/toy.c"]
    assert files and failures(text) == []
    assert failures(re.sub(r'"adc([sq])', r'"add\1', text, count=1))


def test_the_self_test_notices_a_damaged_constant(tmp_path):
    need("cc")
    folder = library(SMALL, features=["g1"], single_file=True)
    text = (folder / "src/toy.c").read_text()
    text += "int main(void) { return !toy_self_test(); }\n"
    digit = re.search(r"g1_generator\w* = [^;]*?0x\w*(\w)\b", text).start(1)
    wrong = text[:digit] + ("1" if text[digit] != "1" else "2") + text[digit + 1 :]
    for source, command in ((text, "./a.out"), (wrong, "! ./a.out")):
        execute("cc", f"-I{folder}/include", "-x", "c", "-", input=source, cwd=tmp_path)
        execute("sh", "-c", command, cwd=tmp_path)


def test_a_signer_gets_only_g1():
    folder = library(SMALL, features=["g1", "hash"], single_file=True, target="x86-64")
    assert not re.search(r"\b(toy_g2\w*|toy_gt\w*|fp2|fp12)\b", (folder / "src/toy.c").read_text())
    result = report("test", folder, "--cflags", f"-O1 {WARNINGS}", *only("selftest", "hash"))
    assert result["passed"]


@pytest.mark.parametrize("cc", ["clang", pytest.param("gcc", marks=pytest.mark.exhaustive)])
@pytest.mark.slow
def test_a_single_file_has_the_lanes_and_its_choice(cc):
    folder = library("bn254", features=["pairing"], single_file=True, target="x86-64")
    result = report("test", folder, "--cc", cc, "--cflags", f"-O1 {WARNINGS}", *only("each"))
    assert result["passed"] and {"ifma", "model"} & set(result["choices"])


def test_the_makefile_builds_and_tests(tmp_path):
    need("make")
    folder = library(SMALL, features=["g1"], single_file=True)
    output = execute("make", "-C", folder, f"BUILD={tmp_path}", "CFLAGS=-O0", "all", "test")
    assert re.search("^ok$", output, re.MULTILINE)
    assert (tmp_path / "libtoy.a").exists()

"""Generated sources under other people's compilers, linkers and flags: `make test-install`."""

import os
import re

import pytest

from pairsmith.emit.api.table import public_api
from pairsmith.manifest import Manifest
from pairsmith.targets.x86.host import host_has_adx
from support import ROOT, library
from support.commands import only, report
from support.libraries import SMALL
from support.programs import ARM_GCC, WARNINGS, execute, need

pytestmark = pytest.mark.slow
with_adx = pytest.mark.skipif(not host_has_adx(), reason="this processor lacks ADX")

MINGW = "x86_64-w64-mingw32-gcc"
CLANG_FOR_WINDOWS = "clang --target=x86_64-w64-mingw32"
M4 = "-mcpu=cortex-m4 -mthumb -ffreestanding"
SELF_TEST = '#include "toy.h"\nint main(void) { return !toy_self_test(); }\n'


def compiled(command, folder, *arguments, **options):
    """Runs a compiler on all the library's sources."""
    sources = sorted(folder.glob("src/*.[cS]"))
    return execute(*command.split(), f"-I{folder}/include", *sources, *arguments, **options)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    need("wine", "wineserver")
    home = tmp_path_factory.mktemp("wine")
    environment = os.environ | {"WINEPREFIX": str(home), "WINEDEBUG": "-all"}
    yield lambda *command: execute("wine", *command, env=environment)
    execute("wineserver", "-w", env=environment)


def with_mingw_runtime(cc):
    runtime = execute(MINGW, "-print-libgcc-file-name").strip()
    return f"{cc} -L{os.path.dirname(runtime)} -Wno-unused-command-line-argument"


@with_adx
@pytest.mark.parametrize(
    "cc", [MINGW, pytest.param(CLANG_FOR_WINDOWS, marks=pytest.mark.exhaustive)]
)
def test_the_assembly_runs_on_windows(cc, wine, tmp_path):
    folder = library("bn254", target="x86-64", features=["pairing"])
    flags = [f"CC={cc if cc == MINGW else with_mingw_runtime(cc)}", f"CFLAGS=-O2 {WARNINGS}"]
    flags += ["AR=x86_64-w64-mingw32-ar", f"BUILD={tmp_path}"]
    execute("make", "-j2", "-C", folder, *flags, tmp_path / "harness")
    assert "choice: adx" in wine(tmp_path / "harness.exe", "test").splitlines()
    assert wine(tmp_path / "harness.exe", "residue").endswith("ok\n")


@with_adx
@pytest.mark.parametrize("single_file", [False, True])
@pytest.mark.parametrize("cc", ["gcc", "clang", MINGW])
def test_every_instruction_can_be_unwound(cc, single_file, request, tmp_path):
    folder = library(
        "bn254", target="x86-64", prefix="toy", features=["g2"], single_file=single_file
    )
    program = tmp_path / "unwind.exe"
    compiled(f"{cc} -O1 -DTOY_NO_LANES", folder, ROOT / "tests/c/unwind.c", "-o", program)
    run = request.getfixturevalue("wine") if cc == MINGW else execute
    kernels, steps, lost = run(program).split()
    assert kernels == "adx" and int(steps) > 2000 and int(lost) == 0


def test_a_debugger_finds_the_frames_of_thumb_routines(tmp_path):
    """The tables are compared with what the instructions themselves reserve."""
    source = library(SMALL, target="cortex-m4", features=["g1"]) / "src/fr_kernels_thumb2.S"
    execute(ARM_GCC, *M4.split(), "-c", source, "-o", "k.o", cwd=tmp_path)
    tables = execute("arm-none-eabi-readelf", "--debug-dump=frames-interp", "k.o", cwd=tmp_path)
    routines = re.findall(
        r"push +\{(.*)\}\n(?:.*\n){1,2}(?: +sub +sp, sp, #(\d+))?", source.read_text()
    )
    entries = tables.split(" FDE ")[1:]
    assert len(entries) == len(routines) > 2
    for (listed, own), entry in zip(routines, entries, strict=True):
        pushed = listed.replace("lr", "ra").split(", ")
        head, *rows = (
            line.split()
            for line in entry.strip().splitlines()[1:]
            if "r13" in line or "CFA" in line
        )
        deepest = dict(zip(head, rows[-2], strict=True))
        assert deepest["CFA"] == f"r13+{4 * len(pushed) + int(own or 0)}"
        for position, name in enumerate(reversed(pushed), start=1):
            assert name in ("r0", "r1", "r2", "r3") or deepest[name] == f"c-{4 * position}"


@pytest.mark.parametrize("target", ["x86-64,aarch64", "cortex-m4"])
@pytest.mark.parametrize(
    ("cc", "note"),
    [
        ("gcc -fcf-protection", "IBT, SHSTK"),
        ("clang -fcf-protection=return", "SHSTK"),
        ("clang -m32 -fcf-protection", "IBT, SHSTK"),
        ("clang --target=aarch64-linux-gnu -mbranch-protection=standard", "BTI, PAC"),
        ("clang --target=aarch64-linux-gnu -mbranch-protection=bti", "BTI"),
    ],
)
def test_each_object_keeps_the_protections(cc, note, target, tmp_path):
    for source in library(SMALL, target=target, features=["g1"]).glob("src/*.S"):
        execute(*cc.split(), "-c", source, "-o", tmp_path / "k.o")
        described = execute("llvm-readelf", "--notes", "--sections", tmp_path / "k.o")
        assert f"feature: {note}\n" in described and ".note.GNU-stack" in described


@pytest.mark.parametrize("single_file", [False, True])
@pytest.mark.parametrize("processor", ["x86_64", "arm64"])
def test_the_assembly_links_for_mach_o(processor, single_file, tmp_path):
    folder = library(SMALL, target="x86-64,aarch64", features=["g1"], single_file=single_file)
    flags = f"clang --target={processor}-apple-macos11 -ffreestanding -madx -mbmi2"
    flags = flags if processor == "x86_64" else flags.partition(" -madx")[0]
    compiled(f"{flags} {WARNINGS} -DTOY_REQUIRE_ASM -fno-stack-protector -c", folder, cwd=tmp_path)
    link = f"-arch {processor} -platform_version macos 11 11 -dylib -undefined dynamic_lookup"
    execute("ld.lld", "-flavor", "darwin", *link.split(), *tmp_path.glob("*.o"), cwd=tmp_path)
    assert " t _toy_priv_fr_mul\n" in execute("llvm-nm", tmp_path / "a.out")


def aarch64_routines(system, flags, work):
    """Each routine's instructions, and the tables for unwinding, for a prime of six limbs."""
    folder = library("bls12-381", target="aarch64", features=["g1"])
    source = folder / "src/fp_products_aarch64.S"
    execute("clang", f"--target=aarch64-{system}", *flags, "-c", source, "-o", work / "k.o")
    code = execute("llvm-objdump", "-d", "--no-show-raw-insn", work / "k.o")
    tables = execute("llvm-dwarfdump", "--eh-frame", work / "k.o")
    routines = re.split(r"\n[0-9a-f]+ <\w+>:\n", code)[1:]
    names = re.findall(r"ROUTINE_BEGIN\(", source.read_text())
    assert len(routines) == len(names) > 1
    return [re.findall(r"^ *([0-9a-f]+):\s+(.*)", each, re.M) for each in routines], tables


@pytest.mark.parametrize("system", ["linux-gnu", "apple-macos11"])
def test_every_aarch64_instruction_can_be_unwound(system, tmp_path):
    """The tables are compared with what the instructions themselves do to the stack."""
    routines, tables = aarch64_routines(system, [], tmp_path)
    entries = tables.split(" FDE ")[1:]
    assert len(entries) == len(routines)
    for routine, entry in zip(routines, entries, strict=True):
        expected, depth, saved = [(0, {})], 0, {}
        for _, text in routine:
            assert not re.search(r"\b[wx](18|29|30)\b", text)
            if pushed := re.fullmatch(r"stp\sx(\d+), x(\d+), \[sp, #-16\]!", text):
                depth += 16
                saved = saved | {pushed[1]: depth, pushed[2]: depth - 8}
            elif re.fullmatch(r"ldp.*\[sp\], #16", text):
                depth -= 16
                saved = {name: below for name, below in saved.items() if below <= depth}
            elif moved := re.match(r"(add|sub)\ssp, sp, #(\d+)", text):
                depth += int(moved[2]) * (1 if moved[1] == "sub" else -1)
            else:
                continue
            expected.append((depth, saved))
        rows = [
            (int(offset or 0), {n: int(at) for n, at in re.findall(r"(\d+)=\[CFA-(\d+)", rest)})
            for offset, rest in re.findall(r"CFA=(?:WSP|reg31)(?:\+(\d+))?(.*)", entry)
        ]
        assert rows == expected
    assert any("[CFA-" in entry for entry in entries)


@pytest.mark.parametrize(
    ("protection", "first", "last"),
    [("standard", "bti\tc", None), ("pac-ret+leaf+bti", "paciasp", "autiasp")],
)
def test_aarch64_routines_start_with_a_landing_pad(protection, first, last, tmp_path):
    flags = [f"-mbranch-protection={protection}", "-march=armv8.5-a"]
    aliases = {"hint\t#34": "bti\tc", "hint\t#25": "paciasp", "hint\t#29": "autiasp"}
    for routine in aarch64_routines("linux-gnu", flags, tmp_path)[0]:
        texts = [aliases.get(text, text) for _, text in routine]
        assert texts[0] == first and texts[-1] == "ret" and last in (None, texts[-2])


@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m23"])
def test_code_for_small_cores_holds_no_data(core, tmp_path):
    """Execute-only memory cannot be read."""
    folder = library(SMALL, target="cortex-m0", features=["g1"], optimize="size", single_file=True)
    flags = f"-Os -mcpu={core} -mthumb -mpure-code -ffreestanding -DTOY_REQUIRE_ASM -c"
    compiled(f"{ARM_GCC} {flags}", folder, cwd=tmp_path)
    listing = execute("arm-none-eabi-objdump", "-d", tmp_path / "toy.o")
    assert "muls" in listing and not re.search(r"\[pc\b|\.word|\.short", listing)


@pytest.mark.parametrize(
    ("target", "cc"),
    [
        ("x86-64", "gcc -flto -flto-partition=max"),
        ("x86-64", "gcc -flto -masm=intel -g -fno-asynchronous-unwind-tables"),
        ("x86-64", "clang -flto -fuse-ld=lld -masm=intel -fcf-protection"),
        ("cortex-m4", f"{ARM_GCC} -flto -g {M4} -nostdlib -Wl,-e,main"),
    ],
)
def test_two_curves_are_optimised_together(target, cc, tmp_path):
    options = {"target": target, "features": ["g1"], "single_file": True}
    first, second = library(SMALL, **options), library("bn:0x405e", prefix="other", **options)
    main = tmp_path / "main.c"
    main.write_text(
        '#include "toy.h"\n#include "other.h"\n'
        "int main(void) { return !toy_self_test() || !other_self_test(); }\n"
    )
    flags = f"{cc} -O1 -std=c99 {WARNINGS} -DTOY_REQUIRE_ASM -DOTHER_REQUIRE_ASM -I{second}/include"
    others = [main, second / "src/other.c"]
    if target == "cortex-m4":
        others.append(tmp_path / "memory.o")
        execute(ARM_GCC, *M4.split(), "-c", first / "test/board/memory.c", "-o", others[-1])
    compiled(flags, first, *others, "-o", tmp_path / "both")
    if target == "x86-64":
        execute(tmp_path / "both")


@pytest.mark.parametrize(
    "cc", [ARM_GCC, pytest.param("clang --target=arm-none-eabi", marks=pytest.mark.exhaustive)]
)
def test_lto_takes_no_more_stack(cc):
    folder = library(SMALL, target="cortex-m4", optimize="size")
    plain, linked = (
        report("size", folder, "--cc", cc, "--cflags", flag, *only("bls_minsig_verify"))
        for flag in ("-fno-lto", "-flto")
    )
    before, after = (each["entry_points"]["bls_minsig_verify"] for each in (plain, linked))
    assert linked["passed"] and after["stack_measured"] > 0.9 * after["stack"]
    assert after["stack"] <= 1.02 * before["stack"]


@pytest.mark.parametrize("optimize", ["speed", "size"])
def test_r9_is_left_alone(optimize, tmp_path):
    folder = library(SMALL, target="cortex-m4", optimize=optimize, single_file=True)
    compiled(f"{ARM_GCC} -Os {M4} -ffixed-r9 -DTOY_REQUIRE_ASM -c", folder, cwd=tmp_path)
    listing = execute("arm-none-eabi-objdump", "-d", "-Mreg-names-raw", tmp_path / "toy.o")
    assert "umaal" in listing and not re.search(r"\br9\b", listing)


def test_memory_sanitizer_has_nothing_to_report():
    folder = library("bn254", target="x86-64", features=["pairing", "hash"])
    assert report("test", folder, "--cc", "clang", "--cflags", "-O1 -fsanitize=memory")["passed"]


@pytest.mark.parametrize("target", ["portable", "portable32", "x86-64"])
def test_bare_webassembly_runs(target, tmp_path):
    folder = library(SMALL, target=target, features=["pairing", "hash"])
    flags = f"clang --target=wasm32-unknown-unknown -O2 {WARNINGS} -nostdlib"
    link = "-Wl,--no-entry,--export=toy_self_test,--stack-first,-z,stack-size=131072"
    memory = ["-fno-builtin", folder / "test/board/memory.c"]
    compiled(flags, folder, *memory, link, "-o", tmp_path / "toy.wasm")
    script = """
        const module = new WebAssembly.Module(require("fs").readFileSync("toy.wasm"));
        console.log(new WebAssembly.Instance(module).exports.toy_self_test() == 1)
    """
    assert execute("node", "-e", script, cwd=tmp_path) == "true\n"


@pytest.mark.parametrize("system", ["Linux", "Windows"])
def test_a_shared_library_exports_the_api_and_no_more(system, tmp_path):
    folder = library(SMALL, target="x86-64", features=["g1"])
    flags = ["-DBUILD_SHARED_LIBS=ON", "-DCMAKE_C_VISIBILITY_PRESET=hidden"]
    if system == "Windows":
        need(MINGW)
        flags += ["-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_C_COMPILER={MINGW}"]
    execute("cmake", "-S", folder, "-B", tmp_path, *flags)
    execute("cmake", "--build", tmp_path)
    if system == "Windows":
        listing = execute("llvm-readobj", "--coff-exports", tmp_path / "libtoy.dll")
    else:
        listing = execute("nm", "-D", "--defined-only", tmp_path / "libtoy.so")
    api = public_api(Manifest.read(folder), "toy")
    assert set(re.findall(r"\btoy_\w+$", listing, re.M)) == {f.c_name for f in api.functions}


def test_the_harness_needs_no_runtime_on_risc_v(tmp_path):
    folder = library(SMALL, target="portable32", features=["g1"])
    flags = (
        f"clang --target=riscv32-unknown-elf -march=rv32imc -O2 -ffreestanding -I{folder}/src -c"
    )
    compiled(flags, folder, *folder.glob("test/*.c"), cwd=tmp_path)
    assert " U __" not in execute("llvm-nm", *tmp_path.glob("*.o"))


def test_no_two_sources_share_an_object():
    for target in "x86-64,aarch64", "cortex-m4":
        stems = [path.stem.lower() for path in library(SMALL, target=target).glob("src/*.[cS]")]
        assert len(stems) == len(set(stems))


def cmake_project(folder, lines, *flags):
    """Builds a project whose main.c runs the self-test, and returns where it was built."""
    folder.mkdir()
    (folder / "main.c").write_text(SELF_TEST)
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.16)\nproject(user C ASM)\n{lines}"
    )
    execute("cmake", "-S", folder, "-B", folder / "build", *flags)
    execute("cmake", "--build", folder / "build")
    return folder / "build"


def test_an_installed_library_is_found_wherever_it_is_moved(tmp_path):
    folder = library(SMALL, target="x86-64", features=["g1"])
    execute("cmake", "-S", folder, "-B", tmp_path / "build", "-DCMAKE_INSTALL_LIBDIR=lib")
    execute("cmake", "--build", tmp_path / "build", "--target", "toy")
    execute("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "first")
    root = (tmp_path / "first").rename(tmp_path / "moved")
    lines = "find_package(toy REQUIRED)\nadd_executable(user main.c)\n"
    lines += "target_link_libraries(user PRIVATE toy::toy)"
    execute(cmake_project(tmp_path / "user", lines, f"-DCMAKE_PREFIX_PATH={root}") / "user")

    environment = os.environ | {"PKG_CONFIG_PATH": str(root / "lib/pkgconfig")}
    flags = execute("pkg-config", "--cflags", "--libs", "toy", env=environment).split()
    execute("cc", tmp_path / "user/main.c", *flags, "-o", tmp_path / "plain")
    execute(tmp_path / "plain")


@pytest.mark.parametrize(("also", "option"), [("toy", "OFF"), ("", "ON")])
def test_a_parent_can_export_itself(also, option, tmp_path):
    lines = f"""
        add_subdirectory({library(SMALL, features=["g1"], single_file=True)} toy)
        add_library(wallet STATIC main.c)
        target_link_libraries(wallet PRIVATE toy::toy)
        install(TARGETS wallet {also} EXPORT wallet DESTINATION lib)
        install(EXPORT wallet DESTINATION lib/cmake)
    """
    built = cmake_project(tmp_path / "user", lines, f"-DTOY_INSTALL={option}")
    execute("cmake", "--install", built, "--prefix", tmp_path / "root")
    assert len(list(tmp_path.glob("root/**/libtoy.a"))) == 1


STAND_INS = {
    "": """
        function(idf_component_register)
            cmake_parse_arguments(given "" "" "SRCS;INCLUDE_DIRS" ${ARGN})
            add_library(part ${given_SRCS})
            target_include_directories(part PUBLIC ${given_INCLUDE_DIRS})
        endfunction()
    """,
    "zephyr": """
        add_library(part)
        function(zephyr_library_named name)
        endfunction()
        function(zephyr_include_directories)
            target_include_directories(part PUBLIC ${ARGN})
        endfunction()
        function(zephyr_library_sources)
            target_sources(part PRIVATE ${ARGN})
        endfunction()
    """,
}


@pytest.mark.parametrize("entry", STAND_INS, ids=["ESP-IDF", "Zephyr"])
def test_a_framework_gets_the_sources(entry, tmp_path):
    """The frameworks are too large for CI, so their few commands are stood in for."""
    folder = library(SMALL, target="x86-64", features=["g1"])
    execute("cmake", "-P", folder / "CMakeLists.txt")
    lines = f"{STAND_INS[entry]}\nadd_subdirectory({folder / entry} toy)\n"
    lines += "add_executable(user main.c)\ntarget_link_libraries(user PRIVATE part)"
    execute(cmake_project(tmp_path / "user", lines) / "user")

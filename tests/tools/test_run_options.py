"""The options of `test`, `bench` and `size`: each takes effect, or is refused."""

import shutil

import pytest

from pairsmith.profile import FAST
from pairsmith.targets.portable import WITH_64_BIT_WORDS
from pairsmith.tools.run.toolchain import choose_toolchain
from support import library
from support.commands import invoke, only, report
from support.libraries import SMALL
from support.programs import need


def folder():
    return library(SMALL, features=["g1"], target="cortex-m4")


def test_a_windows_path_keeps_its_backslashes():
    result = invoke("test", folder(), "--cc", r"C:\LLVM\bin\clang.exe")
    assert result.exit_code == 3
    assert r"C:\LLVM\bin\clang.exe was not found" in result.stderr


def test_flags_keep_backslashes_and_escaped_quotes():
    need("cc")
    flags = r'-IC:\a\b -I\\host\share "-IC:\c d" -DH=\"h.h\" -Ie\ f'
    toolchain = choose_toolchain(WITH_64_BIT_WORDS, FAST, "cc", flags)
    assert toolchain.cflags[-5:] == (
        r"-IC:\a\b",
        r"-I\\host\share",
        r"-IC:\c d",
        '-DH="h.h"',
        "-Ie f",
    )


def test_a_compiler_may_have_a_space_in_its_path(tmp_path):
    need("cc")
    (compiler := tmp_path / "my cc").symlink_to(shutil.which("cc"))
    assert choose_toolchain(WITH_64_BIT_WORDS, FAST, str(compiler), None).cc == (str(compiler),)


def test_a_level_given_with_the_compiler_wins_over_the_default():
    need("cc")
    flags = choose_toolchain(WITH_64_BIT_WORDS, FAST, "cc -O3", None).cflags
    assert [flag for flag in flags if flag.startswith("-O")][-1] == "-O3"


def test_repeated_flags_add_up():
    flags = ["--cflags", "-DTOY_NO_ASM", "--cflags", "-O0"]
    result = report("bench", folder(), *flags, *only("scalar_add"))
    assert result["kernels"] == "C"
    assert result["cflags"].endswith("-O0")


@pytest.mark.parametrize("command", ["test", "bench", "size"])
@pytest.mark.parametrize("options", [["--cc", "gcc", "--cc", "clang"], ["--cc", ""]])
def test_an_unusable_compiler_option_is_refused(command, options):
    result = invoke(command, folder(), *options)
    assert result.exit_code == 2
    assert "--cc" in result.stderr


def test_an_operation_that_cannot_be_checked_is_refused():
    need("arm-none-eabi-gcc", "qemu-system-arm")
    options = ["--cflags", "-O0", *only("scalar_add", "g1_mul_vartime")]
    result = invoke("test", folder(), "--constant-time", *options)
    assert result.exit_code == 2
    assert "g1_mul_vartime does not claim constant time" in result.stderr

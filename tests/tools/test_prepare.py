"""pairsmith prepare: constants that the host writes and a board reads from flash."""

import subprocess

import pytest

from pairsmith.tools.run.build import open_build
from support import ROOT, curve, library
from support.commands import invoke
from support.libraries import SMALL
from support.programs import ARM_GCC, WARNINGS, execute, need

SECRET = 0x1234567


def firmware(**options):
    return library(SMALL, target="cortex-m4", optimize="size", single_file=True, **options)


def encoded(multiple):
    """By the reference, and not by the library."""
    return curve(SMALL).wire.encode(multiple * curve(SMALL).group2.generator, True).hex()


def test_a_board_verifies_under_a_key_in_flash(tmp_path):
    need(ARM_GCC, "qemu-system-arm")
    key = encoded(SECRET)
    for kind, text in ("key", key), ("point", f"0x{key[:8].upper()} {key[8:]}\r\n"):
        result = invoke("prepare", firmware(), f"--{kind}", text, "--name", f"vendor_{kind}")
        assert result.exit_code == 0, result.stderr
        (tmp_path / f"{kind}.c").write_text(result.stdout)
    with open_build(firmware(), cflags=WARNINGS) as build:
        board = build.folder / "test/board"
        sources = [ROOT / "tests/c/prepared.c", board / "mps2.c", board / "memory.c"]
        objects = build.compile(
            [*sources, *tmp_path.glob("*.c")], f"-I{board}", f"-DSECRET={SECRET}"
        )
        program = build.link_harness("boot", objects)
        assert execute(*build.toolchain.command(program, [])) == "accepted refused equal"
        symbols = execute("arm-none-eabi-nm", *objects)
        assert " R vendor_key\n" in symbols and " R vendor_point\n" in symbols

    other = library(SMALL, target="cortex-m4")
    command = ["cc", "-fsyntax-only", f"-I{other}/include", tmp_path / "key.c"]
    stale = subprocess.run(command, capture_output=True, text=True)
    assert stale.returncode != 0 and "prepared for another library" in stale.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "one of --key and --point"),
        (["--key", "abc"], "hexadecimal"),
        (["--key", "00", "--name", "int"], "not a C name"),
        (["--key", "00", "--name", "a; b"], "not a C name"),
        (["--key", "00", "--cc", ARM_GCC], "on this machine"),
        (["--point", "00"], "refuses these 1 bytes: a length is wrong"),
        (["--key", encoded(0)], "identity"),
    ],
)
def test_bad_input_is_named(arguments, message):
    result = invoke("prepare", firmware(), *arguments)
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_the_library_needs_the_feature():
    result = invoke("prepare", library(SMALL, features=["g1"]), "--point", "00")
    assert result.exit_code == 2 and "without the feature pairing" in result.stderr

"""What the tests of firmware builds share."""

import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from pairsmith.cli.main import cli

# A BLS12 curve over 101 bits: two or four limbs, and every kind of operation.
SMALL = "bls12:-0x20180"
ARM_GCC = "arm-none-eabi-gcc"
RISCV_GCC = "riscv64-unknown-elf-gcc"
RV32 = "-march=rv32imac -mabi=ilp32"
WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Werror"


def need(*tools):
    for tool in tools:
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")


def run(*command, **options):
    """The output of a command that must succeed."""
    words = list(map(str, command))
    done = subprocess.run(words, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pairsmith(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def report(*arguments, status=0):
    """The JSON of a command. A missing tool skips the test."""
    result = pairsmith(*arguments, "--json")
    if result.exit_code == 3 and "was not found" in result.stderr:
        pytest.skip(result.stderr)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def only(*names):
    return [word for name in names for word in ("--only", name)]


def edited_copy(folder, destination, path, old, new):
    """A copy of a library with one change to one file."""
    copy = shutil.copytree(folder, destination / folder.name)
    text = (copy / path).read_text()
    assert old in text
    (copy / path).write_text(text.replace(old, new, 1))
    return copy

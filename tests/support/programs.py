"""Compilers and other programs that tests run."""

import shutil
import subprocess

import pytest

ARM_GCC = "arm-none-eabi-gcc"
RISCV_GCC = "riscv64-unknown-elf-gcc"
RV32 = "-march=rv32imac -mabi=ilp32"
WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Werror"


def need(*tools):
    """Skip the test unless these programs are installed. In CI it fails: see conftest.py."""
    for tool in tools:
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")


def execute(*command, **options):
    """The output of a command that must succeed. A program named without a path is `need`ed."""
    words = list(map(str, command))
    if "/" not in words[0]:
        need(words[0])
    done = subprocess.run(words, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout

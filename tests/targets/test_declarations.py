"""Compiled kernels do what the comments in their header say, at the ends of their bounds."""

import ctypes
import random
import re
import subprocess
from pathlib import Path

import pytest

from pairsmith.compile import build_library
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.x86.host import host_has_adx
from support import curve

DECLARATION = re.compile(
    r"Given: +(.*?)\n \* Gives: +(.*?)\n \* Aliasing: (.*?) \*/\nFP_KERNEL void (\w+)", re.DOTALL
)


def compiled(library, names, flags, folder):
    for path, text in library.files.items():
        (folder / Path(path).name).write_text(text)
    table = ", ".join(f"(void (*)(void)){name}" for name in names)
    (folder / "table.c").write_text(
        f'#include "fp_kernels.h"\nvoid (*const table[])(void) = {{{table}}};\n'
    )
    sources = ["table.c", "fp_kernels.c", *folder.glob("fp_*.S")]
    subprocess.run(
        ["cc", *flags, "-shared", "-fPIC", *sources, "-o", "k.so"], cwd=folder, check=True
    )
    return (ctypes.c_void_p * len(names)).in_dll(ctypes.CDLL(str(folder / "k.so")), "table")


def run(address, kernel, values, shared=None):
    """The integers of the output, which is the input named `shared` if there is one."""
    out, *given = kernel.parameters
    data = {
        b.name: b"".join(v.to_bytes(8 * b.words, "little") for v in values[b.name]) for b in given
    }
    memory = {name: ctypes.create_string_buffer(each) for name, each in data.items()}
    size = 8 * out.words
    result = memory[shared] if shared else ctypes.create_string_buffer(size * len(out.members))
    routine = ctypes.CFUNCTYPE(None, *[ctypes.c_char_p] * len(kernel.parameters))(address)
    routine(result, *memory.values())
    return [
        int.from_bytes(result.raw[size * i :][:size], "little") for i in range(len(out.members))
    ]


@pytest.mark.parametrize(
    "flags",
    [["-DBLS12_381_NO_ASM"], ["-madx", "-mbmi2", "-DBLS12_381_REQUIRE_ASM"]],
    ids=["C", "asm"],
)
def test_bounds_and_aliasing(tmp_path, flags):
    if flags and not host_has_adx():
        pytest.skip("this processor lacks ADX")
    library = build_library(curve("bls12-381"), BuildOptions("x86-64", features=("pairing",)))
    kernels = {kernel.name: kernel for kernel in library.kernels if kernel.name.startswith("fp")}
    declared = DECLARATION.findall(library.files["src/fp_kernels.h"])
    assert [name for *_, name in declared] == list(kernels)
    p, chance = curve("bls12-381").p, random.Random(1)
    units = {"p": p, "B": int(re.search(r"B = (\w+)", library.files["plans/fp_kernels.txt"])[1], 0)}

    def bounds(text):
        found = re.findall(r"(\w+) < (?:(\d+) )?([pB])\b", text)
        return {name: int(times or 1) * units[unit] for name, times, unit in found}

    wrong_when_shared = set()
    table = compiled(library, list(kernels), flags, tmp_path)
    for address, (given, gives, aliasing, name) in zip(table, declared, strict=True):
        kernel, limits = kernels[name], bounds(given)
        allowed = re.findall(r"\w+", "".join(re.findall(r"may be ([^;]*)", aliasing)))
        for _ in range(30):
            values = {}
            for buffer in kernel.parameters[1:]:
                limit = limits.get(buffer.name, p)
                choices = [0, limit - 1, limit - 1, chance.randrange(limit)]
                values[buffer.name] = chance.choices(choices, k=len(buffer.members))
            result = run(address, kernel, values)
            if promised := bounds(gives):
                assert max(result) < promised["out"], name
            if limits:
                reduced = {key: [value % p for value in each] for key, each in values.items()}
                again = run(address, kernel, reduced)
                assert [x % p for x in result] == [x % p for x in again], name
            for buffer in kernel.parameters[1:]:
                alike = buffer.ctype == kernel.parameters[0].ctype
                if alike and run(address, kernel, values, buffer.name) != result:
                    assert buffer.name not in allowed and "must not be" in aliasing, name
                    wrong_when_shared.add(name)
    assert wrong_when_shared

"""The table of the public API, against what a compiler makes of a library."""

import re
import subprocess

import pytest

from pairsmith.emit.api.records import Constant, Enum, Signature, Struct
from pairsmith.emit.api.table import public_api
from pairsmith.manifest import Manifest
from pairsmith.spec.options import FEATURES
from support import DATA, library


def toy(features=FEATURES):
    return library("bn:5", field="builtin", features=features, single_file=True)


def api_of(folder):
    manifest = Manifest.read(folder)
    return public_api(manifest, manifest.prefix)


@pytest.mark.parametrize("features", [FEATURES, ("g2", "hash"), ("gt",)], ids="+".join)
def test_the_functions_are_those_that_the_library_exports(features, tmp_path):
    folder, shared = toy(features), tmp_path / "toy.so"
    sources = folder.glob("src/*.c")
    subprocess.run(
        ["cc", "-shared", "-fPIC", f"-I{folder}/include", *sources, "-o", shared], check=True
    )

    def symbols(*flags):
        text = subprocess.check_output(["nm", "--defined-only", *flags, shared], text=True)
        return {line.split()[-1] for line in text.splitlines()}

    functions = api_of(folder).functions
    assert symbols("-D") == {function.c_name for function in functions}
    wrapped = {name.removeprefix("toy_priv_") for name in symbols() if name.endswith("_unwiped")}
    assert wrapped == {f"{f.name}_unwiped" for f in functions if f.clears_stack}


def test_it_describes_the_header_of_the_first_release():
    """A compiler refuses a second declaration that differs from the first."""
    folder = DATA / "release-0.1.0/bls24-509"
    api, header = api_of(folder), (folder / "include/bls24_509.h").read_text()
    lines = [header]
    for entry in api.entries:
        if isinstance(entry, Signature):
            lines.append(entry.declaration)
        elif isinstance(entry, Constant) and entry.value.isdigit():
            lines.append(f'_Static_assert({entry.c_name} == {entry.value}, "");')
        elif isinstance(entry, Constant):
            assert entry.declaration in header
    command = ["cc", "-std=c11", "-fsyntax-only", "-xc", "-"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
    described = {entry.c_name for entry in api.entries if isinstance(entry, Signature)}
    assert set(re.findall(r"\b(bls24_509_\w+)\(", header)) == described


def test_every_name_that_an_entry_mentions_exists():
    api = api_of(toy())
    constants = {entry.c_name for entry in api.entries if isinstance(entry, Constant)}
    status = next(entry for entry in api.entries if isinstance(entry, Enum))
    for function in api.functions:
        names = {parameter.name for parameter in function.parameters}
        lengths = {n for each in function.parameters for n in (each.length or "").split("*")}
        lengths -= {"", "32"}
        assert lengths <= names | constants, function.name
        assert set(function.secrets) <= names, function.name
        assert set(function.fails) <= {name for name, _, _ in status.values}
        assert function.feature in (None, *FEATURES)
    assert len({entry.name for entry in api.entries}) == len(api.entries)


def test_a_binding_can_learn_every_length_and_direction():
    api = api_of(toy())
    members = [m for entry in api.entries if isinstance(entry, Struct) for m in entry.members]
    for variable in (*members, *(p for f in api.functions for p in f.parameters)):
        assert variable.length or variable.type != "uint8_t", variable
    for function in api.functions:
        directions = [parameter.direction for parameter in function.parameters]
        outputs = directions.count("out")
        assert directions[:outputs] == ["out"] * outputs, function.name

    entries = {entry.name: entry for entry in api.entries}
    found = [(p.name, p.direction, p.length) for p in entries["expand_message_final"].parameters]
    assert found == [
        ("out", "out", "len"),
        ("len", "in", None),
        ("state", "inout", None),
        ("dst", "in", "dst_len"),
        ("dst_len", "in", None),
    ]
    prepared = entries["miller_loop_prepared"].parameters[2]
    assert (prepared.type, prepared.pointers, prepared.length) == ("toy_g2_prepared", 2, "n")

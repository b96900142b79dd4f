"""`pairsmith verify` on libraries as they were generated, and after edits by hand."""

import hashlib
import json
import lzma
import re
import shutil

import pytest

from pairsmith.emit import kernels, single_file
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat import store
from support import DATA
from support.commands import invoke

BUILDS = {
    "x86-64": ["--target", "x86-64"],
    "cortex-m4": ["--target", "cortex-m4"],
    "single": ["--target", "x86-64", "--single-file"],
    "portable": [],
}


def verify(folder, *options):
    result = invoke("verify", folder, "--json", *options)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["passed"] else 1)
    return report


def generate(out, *options):
    assert invoke("generate", "bn254", "--features", "g1", "--out", out, *options).exit_code == 0
    return out / "bn254"


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    return {name: generate(tmp_path_factory.mktemp(name), *flags) for name, flags in BUILDS.items()}


@pytest.fixture
def copy(originals, tmp_path):
    return lambda name: shutil.copytree(originals[name], tmp_path / "library")


def edit(folder, path, pattern, replacement):
    """Change a file, and its hash in the manifest to match."""
    text, count = re.subn(pattern, replacement, (folder / path).read_text(), count=1)
    assert count
    (folder / path).write_text(text)
    if path != "manifest.json":
        manifest = json.loads((folder / "manifest.json").read_text())
        manifest["files"][path] = hashlib.sha256(text.encode()).hexdigest()
        (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


@pytest.mark.parametrize("name", BUILDS)
def test_a_fresh_library_is_verified(originals, name):
    report = verify(originals[name])
    assert report["passed"] and report["unproved_kernels"] == []
    assert report["assembly_kernels"] == ([] if name == "portable" else report["c_kernels"])
    assert report["identical_files"] == sum(path.is_file() for path in originals[name].rglob("*"))


def test_the_report_says_what_was_proved(originals):
    text = invoke("verify", originals["x86-64"]).stdout
    assert "agrees with the catalogue" in text and "read from the files" in text
    assert text.endswith("Verified.\n")


@pytest.mark.parametrize(
    ("name", "path", "right", "wrong"),
    [
        ("x86-64", "src/fp_sums_x86_64.S", "adcq", "addq"),
        ("cortex-m4", "src/fp_sums_thumb2.S", "adcs", "adds"),
        ("single", "src/bn254.c", "adcq", "addq"),
    ],
)
def test_a_lost_carry_is_traced_to_its_routine(copy, name, path, right, wrong):
    folder = copy(name)
    edit(folder, path, rf"(?s)(ROUTINE_BEGIN\(fp_add\).*?){right}", rf"\1{wrong}")
    report = verify(folder)
    assert report["unproved_kernels"] == ["fp_add"]
    assert path in report["changed_files"]


@pytest.mark.parametrize(("name", "path"), [("portable", "fr_kernels.c"), ("single", "bn254.c")])
def test_a_fault_in_c_is_traced_to_its_kernel(copy, name, path):
    folder = copy(name)
    edit(folder, f"src/{path}", r"(?s)(void fr_add(?:_in_c)?\([^;]*?\{.*?)b->limbs", r"\1a->limbs")
    assert verify(folder)["unproved_kernels"] == ["fr_add"]


def test_a_single_file_that_changes_a_kernel_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(
        kernels, "quoted", lambda line: single_file.quoted(line.replace("adcq", "addq"))
    )
    result = invoke("generate", "bn254", "--features", "g1", "--out", tmp_path, *BUILDS["single"])
    assert result.exit_code == 1 and not (tmp_path / "bn254").exists()


def test_a_harmless_edit_is_proved_and_still_fails(copy):
    folder = copy("x86-64")
    edit(folder, "src/fp_sums_x86_64.S", "    ret\n", "    movq %rax, %rax\n    ret\n")
    report = verify(folder)
    assert not report["passed"] and report["unproved_kernels"] == []


def test_every_file_is_compared(copy):
    folder = copy("portable")
    edit(folder, "Makefile", "CFLAGS", "CXXFLAGS")
    edit(folder, "src/fp_kernels.c", "word_add", "word_sub")
    (folder / "CMakeLists.txt").unlink()
    (folder / "README.md").rename(folder.parent / "README.md")
    (folder / "README.md").symlink_to(folder.parent / "README.md")
    for stray in "src/more.c", "src/.hidden.h", "GNUmakefile", "build/libbn254.a":
        (folder / stray).parent.mkdir(exist_ok=True)
        (folder / stray).touch()
    report = verify(folder)
    assert report["changed_files"] == ["Makefile", "README.md", "manifest.json", "src/fp_kernels.c"]
    assert report["missing_files"] == ["CMakeLists.txt"]
    assert report["extra_files"] == ["GNUmakefile", "src/.hidden.h", "src/more.c"]
    assert report["not_examined"] == ["build"]


def test_another_curve_under_a_known_name(tmp_path):
    theirs, ours = tmp_path / "theirs.yaml", tmp_path / "ours.yaml"
    theirs.write_text("curves:\n  bn254: {family: bn, seed: -(2^62 + 2^55 + 1)}\n")
    ours.write_text("curves:\n  other: {family: bn, seed: -(2^62 + 2^55 + 1)}\n")
    folder = generate(tmp_path, "--curves", theirs)
    assert "DIFFERS" in verify(folder)["definition"]
    assert verify(folder, "--curves", theirs)["passed"]
    assert "another curve" in verify(folder, "--curves", ours)["problems"][0]


def test_a_copied_fiat_program_is_proved_again(tmp_path, monkeypatch):
    p = int(json.loads(invoke("info", "bn254", "--json").stdout)["p"], 0)
    shipped, original = store.shipped_files()[Modulus(p, 64)], store.shipped_program
    monkeypatch.setattr(store, "shipped_program", lambda m: None if m.value == p else original(m))
    (tmp_path / "fiat").mkdir()
    (tmp_path / "fiat/p.json").write_bytes(lzma.decompress(shipped.read_bytes()))
    (tmp_path / "curves.yaml").write_text("curves:\n  other: {family: bn, seed: 1}\n")
    folder = generate(tmp_path / "out", "--curves", tmp_path / "curves.yaml", "--field", "fiat")
    assert verify(folder)["passed"]
    path = f"fiat/{store.file_name(Modulus(p, 64))}"
    factor = pow(-p, -1, 2**64)
    edit(folder, path, hex(factor), hex(factor ^ 2))
    assert verify(folder)["unproved_kernels"] == ["fp_fiat_mul"]
    (folder / path).unlink()
    assert "missing" in verify(folder)["problems"][0]


def test_a_library_of_an_earlier_release_is_left_to_that_release():
    result = invoke("verify", DATA / "release-0.1.0/bls24-509", "--json")
    assert result.exit_code == 3 and "from pairsmith '0.1.0'" in result.stderr


def test_exit_status_when_it_cannot_check(copy, tmp_path):
    folder = copy("portable")
    edit(folder, "manifest.json", r'"generator_version": "', r"\g<0>9")
    assert invoke("verify", folder).exit_code == 3
    (folder / "manifest.json").write_text("[]")
    assert invoke("verify", folder).exit_code == 2
    assert invoke("verify", tmp_path / "nowhere").exit_code == 2


def test_another_systems_form_is_verified(tmp_path):
    report = verify(generate(tmp_path, "--like", "arkworks"))
    assert report["passed"] and "(--like arkworks)" in report["definition"]

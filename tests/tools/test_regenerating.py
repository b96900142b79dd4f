"""Generating where something already is, with every option taking effect."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import pairsmith
from pairsmith.targets.fiat import store
from pairsmith.tools.generation import recorded_job
from support import DATA, library
from support.commands import manifest, run
from support.native import Library

TOY = ("--family", "bn", "--seed", "-41", "--name", "t", "--features", "g1")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hashes(folder):
    """A point and a scalar that the library hashes a message to."""
    lib = Library(folder, "-O0")
    for kind, writer in (("g1", "compress"), ("scalar", "encode")):
        yield lib.write(f"{kind}_{writer}", lib.make(f"{kind}_hash", b"abc", 3, b"tag", 3))


@pytest.fixture
def first_release():
    return Path(shutil.copytree(DATA / "release-0.1.0/bls24-509", "out/bls24-509"))


def test_a_library_of_the_first_release_keeps_its_hashes(first_release):
    old = Path(shutil.copytree(first_release, "old"))
    result = run("generate", "--from", first_release)
    assert "identity" not in result.stderr
    assert "keeps SHA-256" in result.stderr
    assert list(hashes(first_release)) == list(hashes(old))
    assert manifest(first_release)["definition"]["curves"]["bls24-509"]["hash"] == {
        "expander": "xmd-sha256"
    }
    run("generate", "--from", first_release, "--check")
    run("diff", old, first_release, "--fail-on-breaking")


def test_by_name_it_gets_sha512_and_a_word_of_it(first_release):
    result = run("generate", "bls24-509", "--features", "g1,hash", "--field", "builtin")
    assert "another identity" in result.stderr
    assert "Changed: hash, hash_expander, hash_security_bits." in result.stderr
    header = (first_release / "include/bls24_509.h").read_text()
    assert "bls24_509_sha512_init" in header and "sha256" not in header
    assert not (first_release / "src/bls24_509.c").exists()


def test_a_key_added_to_a_manifest_of_the_first_release_is_an_edit(first_release):
    (first_release / "manifest.json").write_text(json.dumps(manifest(first_release) | {"qa": 1}))
    assert "edited by hand" in run("generate", "--from", first_release, status=2).stderr


def test_a_hint_that_the_first_release_accepted_does_not_lock_its_library(first_release):
    old = manifest(first_release)
    old["definition"]["curves"]["bls24-509"]["security_bits"] = "256"
    vectors = {"glv": ["1", "x"], "g2_membership": ["x", "-1"]}
    old["definition"]["curves"]["bls24-509"]["short_vectors"] = vectors
    (first_release / "manifest.json").write_text(json.dumps(old))
    curve = recorded_job(first_release, {}).curve
    assert (curve.security.stated, curve.expander.name) == (None, "xmd-sha256")
    assert list(curve.description.curve["short_vectors"]) == ["g2_membership"]


def test_a_source_that_was_added_to_the_manifest_is_not_removed(first_release):
    old = manifest(first_release)
    (first_release / "src/mine.c").write_text("mine")
    old["files"]["src/mine.c"] = hashlib.sha256(b"mine").hexdigest()
    (first_release / "manifest.json").write_text(json.dumps(old))
    run("generate", "--from", first_release, "--features", "g1", "--force")
    assert (first_release / "src/mine.c").read_text() == "mine"
    assert not (first_release / "test/test_hash.c").exists()


@pytest.mark.parametrize(
    "command", ["test", "bench", "size", "verify", "generate --from", "diff ."]
)
def test_every_command_refuses_a_pipe_for_a_manifest(command):
    os.mkfifo("manifest.json")
    assert "not a regular file" in run(*command.split(), ".", status=2).stderr


def test_another_seed_under_one_name_is_announced():
    common = "generate", "--family", "bn", "--features", "g1", "--field", "builtin"
    assert "identity" not in run(*common, "--seed", "-26732").stderr
    assert "identity" not in run(*common, "--seed", "-26732", "--prefix", "other").stderr
    assert f"({-26732:#x})" in run(*common, "--seed", "24548").stderr
    with pytest.warns(UserWarning) as warned:
        curve = pairsmith.load_curve("bn64", family="bn", seed=-26732)
        pairsmith.generate(curve, features="g1", field="builtin")
    assert any(f"({24548:#x})" in str(warning.message) for warning in warned)


def test_a_librarys_own_fiat_programs_are_used_again(monkeypatch):
    """bn254 stands in for a new prime, whose programs were once beside its curve file."""
    Path("fiat").mkdir()
    for modulus in store.shipped_files():
        if modulus.value in (pairsmith.load_curve("bn254").p,) and modulus.word == 64:
            store.save(Path("fiat"), store.shipped_program(modulus))
    monkeypatch.setattr(store, "shipped_program", lambda _: None)
    Path("c.yaml").write_text("curves: {}")
    run("generate", "bn254", "--features", "g1", "--curves", "c.yaml")
    (program,) = Path("out/bn254/fiat").iterdir()
    shutil.rmtree("fiat")
    assert "already current" in run("generate", "bn254", "--features", "g1").stdout
    assert manifest("out/bn254")["field"] == "fiat"

    result = run("generate", "bn254", "--features", "g1", "--field", "builtin")
    assert "had fiat-crypto's kernels" in result.stderr
    assert program.exists()
    run("verify", "out/bn254")


def test_a_build_may_have_its_curves_name():
    Path("c.yaml").write_text("""
curves: {sensor: {family: bn, seed: -41, aliases: [probe]}}
builds: {sensor: {curve: sensor, target: portable32, features: [g1], license: Acme}}""")
    run("generate", "sensor", "--curves", "c.yaml")
    assert (manifest("out/sensor")["target"], manifest("out/sensor")["features"]) == (
        "portable32",
        ["g1"],
    )
    assert "already current" in run("generate", "probe", "--curves", "c.yaml").stdout


def test_a_new_target_brings_its_assembly():
    shutil.copytree(library("bn254", features=["g1"]), "lib")
    assert manifest("lib")["field"] == "fiat"
    run("generate", "--from", "lib", "--target", "x86-64")
    assert "mulx" in Path("lib/src/fr_kernels_x86_64.S").read_text()
    assert "no assembly" in run("generate", "--from", "lib", "--field", "fiat").stderr


def test_every_curve_file_is_read():
    family = "families: {mine: {k: 12, p: 36x^4+36x^3+24x^2+6x+1, r: 36x^4+36x^3+18x^2+6x+1, t: 6x^2+1}}"  # fmt: skip # noqa: E501
    Path("a.yaml").write_text(f"{family}\ncurves: {{a: {{family: mine, seed: -41}}}}")
    Path("b.yaml").write_text("curves: {b: {family: mine, seed: 5}}")
    Path("c.yaml").write_text(f"{family}\ncurves: {{A: {{family: bn, seed: 5}}}}")
    rows = json.loads(run("list", "--json", "--curves", "b.yaml", "--curves", "a.yaml").stdout)
    assert [row["name"] for row in rows[-2:]] == ["b", "a"]
    clash = run("info", "a", "--pin", "--curves", "a.yaml", "--curves", "c.yaml", status=2).stderr
    assert "c.yaml:2:" in clash and "c.yaml:1:" not in clash


def test_force_is_refused_where_it_would_do_nothing():
    assert "--force has nothing" in run("generate", *TOY, "--check", "--force", status=2).stderr


def test_a_time_that_is_no_number_is_refused():
    assert "--seconds" in run("audit", "bn254", "--seconds", "nan", status=2).stderr


def test_a_plot_replaces_only_a_plot():
    pytest.importorskip("matplotlib")
    Path("c.yaml").write_text("curves: {t: {family: bn, seed: -41}}")
    compare = "compare", "t", "--curves", "c.yaml", "--plot"
    Path("logo.svg").write_text("<svg/>")
    assert "in the way" in run(*compare, "logo.svg", status=2).stderr
    for name in ("a.svg", "a.png", "a.pdf") * 2:
        run(*compare, name)


@pytest.mark.parametrize("build", ["..", ".", "build"])
def test_make_clean_removes_only_what_make_built(build):
    shutil.copytree(library("bn:-41", features=["g1"]), "app/lib")
    for path in ("app/src/main.c", "app/src/main.c.o", "app/test/check.c", "app/harness"):
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text("mine")
    before = sorted(Path().rglob("*"))
    make = ["make", "-s", "-C", "app/lib", "CFLAGS=-O0"]
    subprocess.run([*make, f"BUILD={build}"], check=True)
    assert Path("app/lib", build, "libtoy.a").exists()
    subprocess.run([*make, f"BUILD={build}", "clean"], check=True)
    subprocess.run([*make, "clean"], env=os.environ | {"BUILD": ".."}, check=True)
    assert sorted(Path().rglob("*")) == before
    assert subprocess.run([*make, "BUILD=", "clean"], capture_output=True).returncode != 0

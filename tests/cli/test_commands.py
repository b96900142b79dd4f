"""list, info and generate, as a user runs them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pairsmith
from pairsmith.cli.main import COMMANDS
from support.commands import manifest, run

FILE = """
curves:
  toy: {family: bn, seed: -41, note: "*/ #error injected /* $(shell false)"}
builds:
  signer: {curve: toy, target: portable32, features: [g1], optimize: size}
  checker: {curve: toy, features: g1, prefix: other}
"""
SMALL = ("toy", "--curves", "mine.yaml", "--features", "g1")
MAIN = [sys.executable, "-c", "from pairsmith.cli.main import main; main()"]


def contents(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(FILE)


def test_every_command_has_help():
    assert all(name in run("--help").stdout for name in COMMANDS)
    for name in COMMANDS:
        assert "Usage:" in run(name, "--help").stdout
    assert pairsmith.__version__ in run("--version").stdout
    assert "curves" in json.loads(run("schema").stdout)["properties"]


def test_completion_offers_curves():
    words = {"COMP_WORDS": "pairsmith generate bls12-3", "COMP_CWORD": "2"}
    environment = os.environ | words | {"_PAIRSMITH_COMPLETE": "bash_complete"}
    result = subprocess.run(MAIN, env=environment, capture_output=True, text=True)
    assert result.stdout.split() == [f"plain,bls12-{bits}" for bits in (377, 381, 383)]


def test_list():
    rows = {
        row["name"]: row
        for row in json.loads(run("list", "--json", "--curves", "mine.yaml").stdout)
    }
    assert (rows["bls12-381"]["p_bits"], rows["bn254"]["security_bits"]) == (381, 100)
    assert rows["toy"]["family"] == "bn"
    assert "kss18" in run("list", "--families").stdout
    assert "signer" in run("list", "--builds", "--curves", "mine.yaml").stdout


def test_info_explains_and_agrees_with_the_library():
    assert "derived: the smallest positive" in run("info", "toy", "--curves", "mine.yaml").stdout
    facts = json.loads(run("info", "toy", "--curves", "mine.yaml", "--json").stdout)
    result = run("generate", "toy", "--curves", "mine.yaml")
    assert facts.items() >= manifest("out/toy").items()
    assert "bits of security" in result.stderr and "builtin" in result.stderr
    outside = {path: text for path, text in contents("out/toy").items() if path != "manifest.json"}
    assert not any(b"injected" in text for text in outside.values())


def test_a_pinned_curve_generates_the_same_code():
    Path("pinned.yaml").write_text(run("info", "toy", "--curves", "mine.yaml", "--pin").stdout)
    run("generate", *SMALL)
    run("generate", "toy", "--curves", "pinned.yaml", "--features", "g1", "--out", "again")
    assert contents("again/toy/src") == contents("out/toy/src")


def test_named_builds_and_check():
    everything = ("generate", "--all", "--curves", "mine.yaml")
    assert "missing" in run(*everything, "--check", status=1).stdout
    assert not Path("out").exists()
    run(*everything)
    assert manifest("out/signer")["target"] == "portable32"
    assert Path("out/checker/include/other.h").exists()
    run(*everything, "--check")

    Path("out/signer/README.md").write_text("mine")
    Path("out/signer/Makefile").unlink()
    Path("out/signer/src/more.c").write_text("")
    Path("mine.yaml").write_text(FILE.replace("prefix: other", "prefix: third"))
    before = contents("out")
    report = " ".join(run(*everything, "--check", status=1).stdout.split())
    for line in ("edited README.md", "missing Makefile", "extra src/more.c", "stale manifest.json"):
        assert line in report
    assert "--force" in run(*everything, status=2).stderr
    assert contents("out") == before
    run(*everything, "--force")
    assert Path("out/signer/src/more.c").exists()
    assert os.listdir("out/checker/include") == ["third.h"]


def test_a_manifest_is_enough_to_regenerate(monkeypatch):
    run("generate", *SMALL, "--prefix", "p", "--single-file", "--license", "Mine */ alone")
    before = contents("out/toy")
    Path("mine.yaml").unlink()
    shutil.rmtree("out/toy/src")
    monkeypatch.chdir("out/toy")
    run("generate", "--from", ".")
    assert contents(".") == before
    run("generate", "--from", ".", "--check")


def test_check_follows_the_recorded_field():
    run("generate", "bn254", "--features", "g1", "--field", "builtin")
    run("generate", "bn254", "--features", "g1", "--check")
    run("generate", "bn254", "--features", "g1", "--check", "--field", "fiat", status=1)


def test_bad_input_leaves_the_output_alone():
    run("generate", *SMALL)
    before = contents("out")
    Path("mine.yaml").write_text(FILE.replace("-41", "-40"))
    assert "mine.yaml:3:" in run("generate", *SMALL, status=2).stderr
    for arguments in (
        [],
        ["bn256"],
        ["bn254", "--all"],
        ["bn254", "--features", "g3"],
        ["bn254", "--prefix", "a b"],
        ["bn254", "--curves", "absent.yaml"],
        ["bn254", "--out", "mine.yaml"],
        ["--from", "."],
        ["--family", "bn"],
        ["--family", "bn", "--seed", "1", "--name", "../up"],
        ["--family", "bn", "--seed", "1", "--field", "fiat"],
    ):
        run("generate", *arguments, status=2)
    assert contents("out") == before


def test_the_same_bytes_under_any_hash_seed_locale_and_folder(tmp_path):
    outputs = []
    for seed, locale in (("1", "C"), ("2", "C.UTF-8")):
        (tmp_path / seed).mkdir()
        settings = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "PYTHONCOERCECLOCALE": "0"}
        command = [*MAIN, "generate", "toy", "--curves", tmp_path / "mine.yaml", "--target=x86-64"]
        subprocess.run(command, cwd=tmp_path / seed, env=os.environ | settings, check=True)
        outputs.append(contents(tmp_path / seed))
    assert outputs[0] == outputs[1]

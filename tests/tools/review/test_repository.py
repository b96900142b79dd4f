"""A repository of builds: its level, its stray folders, and its changes from one revision on."""

import json
import shutil
from pathlib import Path

import pytest

import pairsmith
from support import DATA, library
from support.commands import manifest, report, run
from support.programs import execute, need

pytestmark = pytest.mark.usefixtures("elsewhere")

BUILDS = """
curves:
  toy: {family: bn, seed: %s}
builds:
  server: {curve: toy, field: builtin, features: pairing}
  %s: {curve: toy, target: cortex-m4, features: [g1, hash], optimize: size}
"""


def git(*arguments):
    return execute("git", "-c", "user.name=a", "-c", "user.email=a@example.org", *arguments)


def generate(seed, second, *more, status=0):
    Path("curves.yaml").write_text(BUILDS % (seed, second))
    return run("generate", "--all", "--curves", "curves.yaml", *more, status=status)


def opening(*arguments, status=0):
    lines = run("diff", *arguments, status=status).stdout.splitlines()
    length = next((i for i, line in enumerate(lines) if i > 1 and not line), len(lines))
    assert length <= 12
    return "\n".join(lines[:length])


def test_a_change_from_one_revision_to_the_next(monkeypatch):
    need("git")
    git("init", "-q")
    git("config", "core.autocrlf", "true")
    generate("-(2^12 - 2^6)", "signer")
    git("add", ".")
    git("commit", "-qm", "first")
    shutil.rmtree("out")
    git("checkout", "-q", ".")
    generate("-(2^12 - 2^6)", "signer", "--check")
    folded = git(
        "check-attr", "linguist-generated", "out/server/src/fp_kernels.c", "out/server/src/g1.c"
    )
    assert [line.split()[-1] for line in folded.splitlines()] == ["set", "unspecified"]
    assert "identical" in opening("HEAD:out", "out", "--fail-on-breaking")

    assert "out/signer: no build" in generate("-41", "token").stderr
    assert "out/signer: no build" in generate("-41", "token", "--check", status=1).stdout
    shutil.move("out/signer", "signer")
    generate("-41", "token", "--check")

    facts = report("diff", "HEAD:out", "out", "--fail-on-breaking", status=1)
    names = [list(facts[key]) for key in ("compared", "added", "removed")]
    assert names == [["server"], ["token"], ["signer"]]
    for form in [], ["--markdown"]:
        assert "REMOVED" in opening("HEAD:out", "out", *form)
        text = opening("HEAD:out/server", "out/server", *form)
        assert "LOWER" in text and "p 54 -> 27 bits" in text and "BREAKS stored keys" in text
    assert "g1_hash" in opening("signer", "out/token")
    assert "1 added" in opening("HEAD:out/token", "out/token", "--fail-on-breaking")
    opening("HEAD:out/signer", "out/signer", "--fail-on-breaking", status=1)
    for slip in "HEAD:out/sever", "NO-SUCH:out/server", "base/out/server", "--x:out/server":
        assert "/tmp" not in run("diff", "--", slip, "out/server", status=2).stderr
    monkeypatch.chdir("out")
    assert "p 54 -> 27" in opening("HEAD:server", "server")
    assert "p 54 -> 27" in opening("HEAD:out/server", "server")


@pytest.mark.parametrize(
    "options", [{"features": ["g1"]}, {"features": ["g1", "g2"], "prefix": "x"}]
)
def test_a_lost_name_breaks(options):
    old = library("bn:-41", field="builtin", features=["g1", "g2"])
    new = library("bn:-41", field="builtin", **options)
    assert "names are gone" in opening(old, new, "--fail-on-breaking", status=1)
    assert "toy_g2_add" in report("diff", old, new)["lost_names"]


def test_the_level_of_a_first_release_is_worked_out():
    new = library("bn:-41", field="builtin", features=["g1"])
    assert "193 -> " in opening(DATA / "release-0.1.0/bls24-509", new)


@pytest.mark.parametrize("sides", [("none", "many"), ("many", "none")])
def test_builds_that_the_opening_has_no_room_for_are_named_below(sides):
    names = [f"build{letter}" for letter in "abcdefghijkl"]
    Path("none").mkdir()
    for name in names:
        shutil.copytree(library("bn:-41", field="builtin", features=["g1"]), f"many/{name}")
    for form in [], ["--markdown"]:
        assert "3 more" in opening(*sides, *form)
        text = run("diff", *sides, *form).stdout
        assert [text.count(name) for name in names] == [1] * len(names)


def test_a_strangers_text_is_no_markup():
    for name in "old", "new":
        Path(name).mkdir()
    folder = shutil.copytree(library("bn:-41", field="builtin", features=["g1"]), "new/<b>[a](b)")
    Path(folder, "manifest.json").write_text(json.dumps(manifest(folder) | {"target": "<img>@a"}))
    text = run("diff", "old", "new", "--markdown").stdout
    assert "added" in text and not set(text) & set("<[@")


def test_a_curve_below_the_level_is_refused():
    arguments = "generate", "bn254", "--features", "g1", "--min-security"
    assert "about 100 bits" in run(*arguments, 101, status=2).stderr
    assert not Path("out").exists()
    run(*arguments, 100)
    facts = manifest("out/bn254")
    assert [facts[key] for key in ("security_bits", "p_bits", "r_bits")] == [100, 254, 254]
    run("generate", "--from", "out/bn254", "--check")
    Path("c.yaml").write_text("builds: {bn254: {curve: bn254, min_security: 128}}")
    run("generate", "--all", "--curves", "c.yaml", "--check", status=2)
    with pytest.raises(pairsmith.InputError, match="asks for 128"):
        pairsmith.generate("bn254", min_security=128)

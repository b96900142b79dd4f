"""`pairsmith diff`, on libraries that differ in known ways."""

import json
import shutil
from pathlib import Path

from support.commands import run


def test_diff(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_seed = ("generate", "--family", "BN", "--name", "toy", "--features", "g1")
    run(*new_seed, "--seed", "-41", "--out", "old")
    run(*new_seed, "--seed", "-41", "--out", "wider", "--features", "g1,hash", "--prefix", "x")
    run(*new_seed, "--seed", "-2", "--out", "moved")
    assert "identical" in run("diff", "old/toy", "old/toy", "--fail-on-breaking").stdout

    report = json.loads(run("diff", "old/toy", "wider/toy", "--json", "--fail-on-breaking").stdout)
    api = {change["key"]: change for change in report["changes"]["api"]}
    assert not report["breaking"]
    assert api["pfx_g1_hash"]["old"] is None and "pfx_g1_add" not in api

    text = run("diff", "old/toy", "moved/toy").stdout
    assert text.startswith("BREAKING") and "seed: -41 -> -2" in text
    markdown = run("diff", "old/toy", "moved/toy", "--markdown", "--fail-on-breaking", status=1)
    assert markdown.stdout.startswith("### BREAKING")

    shutil.copytree("old", "edited")
    Path("edited/toy/src/more.c").write_text("")
    assert "differ from its manifest\n" in run("diff", "old/toy", "edited/toy").stdout
    run("diff", "old/toy", ".", status=2)

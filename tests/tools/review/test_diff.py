"""`pairsmith diff`, on libraries that differ in known ways."""

import json
import shutil
from pathlib import Path

import pytest

from support import DATA, library
from support.commands import manifest, run

FIRST_RELEASE = DATA / "release-0.1.0/bls24-509"


def test_diff(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_seed = ("generate", "--family", "BN", "--name", "toy", "--features", "g1")
    run(*new_seed, "--seed", "-41", "--out", "old")
    run(*new_seed, "--seed", "-41", "--out", "wider", "--features", "g1,hash")
    run(*new_seed, "--seed", "-2", "--out", "moved")
    assert "identical" in run("diff", "old/toy", "old/toy", "--fail-on-breaking").stdout

    report = json.loads(run("diff", "old/toy", "wider/toy", "--json", "--fail-on-breaking").stdout)
    api = {change["key"]: change for change in report["changes"]["api"]}
    assert not report["breaking"]
    assert api["pfx_g1_hash"]["old"] is None and "pfx_g1_add" not in api

    run(*new_seed, "--seed", "-41", "--out", "renamed", "--features", "g1,hash", "--prefix", "x")
    assert api_changes("old/toy", "renamed/toy") == api_changes("old/toy", "wider/toy")

    text = run("diff", "old/toy", "moved/toy").stdout
    assert text.startswith("BREAKING") and "seed: -41 -> -2" in text
    markdown = run("diff", "old/toy", "moved/toy", "--markdown", "--fail-on-breaking", status=1)
    assert markdown.stdout.startswith("### BREAKING")

    shutil.copytree("old", "edited")
    Path("edited/toy/src/more.c").write_text("")
    assert "differ from its manifest\n" in run("diff", "old/toy", "edited/toy").stdout
    run("diff", "old/toy", ".", status=2)


def api_changes(old, new):
    changes = json.loads(run("diff", old, new, "--json").stdout)["changes"]["api"]
    return {change["key"]: (change["old"], change["new"]) for change in changes}


def with_edited_manifest(destination, **keys):
    folder = shutil.copytree(FIRST_RELEASE, destination / "edited")
    (folder / "manifest.json").write_text(json.dumps(manifest(folder) | keys))
    return folder


def test_the_api_is_that_of_each_librarys_own_release():
    changes = api_changes(FIRST_RELEASE, library("bn:5", field="builtin", features=["g1", "hash"]))
    assert changes["pfx_wipe_stack"] == (None, "void pfx_wipe_stack(void);")
    assert changes["PFX_FP_BYTES"] == ("#define PFX_FP_BYTES 64", "#define PFX_FP_BYTES 2")
    scalars = ["inv_each", "pow", "sqrt", "root_of_unity", "evaluate_polynomial", "lagrange"]
    new = ["pfx_wipe_stack", "pfx_kernels", *(f"pfx_scalar_{name}" for name in scalars)]
    of_fp = "reduce decode encode from_u64 is_valid is_zero is_odd is_square equal add sub mul neg"
    new += ["pfx_fp", *(f"pfx_fp_{name}" for name in f"{of_fp} sqr inv pow sqrt select".split())]
    new += ["pfx_g1_mul_each", "pfx_g1_to_x"]
    new += [f"pfx_g1_{name}_each" for name in ("encode", "compress", "decode")]
    assert [name for name in changes if name.islower()] == new


def test_a_later_release_may_have_more_api(tmp_path):
    later = with_edited_manifest(tmp_path, generator_version="10.0.0")
    assert "from a later release" in run("diff", FIRST_RELEASE, later).stdout


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ({"p": "prime"}, 2),
        ({"twist": {}}, 2),
        ({"plans": {"miller": 1}}, 2),
        ({"features": "g1"}, 2),
        ({"encoding": "unheard-of"}, 2),
        ({"encoding": "unheard-of", "generator_version": "10.0.0"}, 3),
        ({"format": 2}, 3),
    ],
    ids=str,
)
def test_a_manifest_that_makes_no_sense_gets_a_message(keys, status, tmp_path):
    edited = with_edited_manifest(tmp_path, **keys)
    assert str(edited) in run("diff", FIRST_RELEASE, edited, status=status).stderr

"""What the commands make of a curve in characteristic 3."""

import pytest

import pairsmith
from support.commands import invoke, manifest, report, run


def test_the_header_info_and_list_say_that_it_is_for_study(tmp_path):
    assert "for study only" in run("generate", "SS3_97", "--out", tmp_path).stderr
    header = (tmp_path / "ss3-97/include/ss3_97.h").read_text()
    assert "BROKEN, AND FOR STUDY ONLY" in header[:400]
    assert "broken, for study only" in run("info", "ss3-97").stdout
    assert report("info", "ss3-97")["security_bits"] == 0
    marked = [line.split()[0] for line in run("list").stdout.splitlines() if "for study" in line]
    assert marked == ["ss3-97", "ss3-163", "ss3-193", "ss3-239", "ss3-353"]


def test_a_library_is_regenerated_verified_and_compared_like_any_other(tmp_path):
    with pytest.warns(UserWarning, match="for study"):
        folder = pairsmith.generate("ss3-97", tmp_path / "old")
    run("generate", "--from", folder, "--check")
    assert "Nothing is proved" in run("verify", folder).stdout

    (pinned := tmp_path / "pinned.yaml").write_text(run("info", "ss3-97", "--pin").stdout)
    run("generate", "ss3-97", "--curves", pinned, "--out", tmp_path / "new")
    assert manifest(tmp_path / "new/ss3-97")["files"] == manifest(folder)["files"]

    source = folder / "src/pairing.c"
    source.write_text(source.read_text().replace("FQ_TRITS", "FQ_TRITS - 1"))
    assert report("verify", folder, status=1)["changed_files"] == ["src/pairing.c"]
    run("generate", "ss3-163", "--prefix", "ss3_97", "--out", tmp_path / "new")
    changed = run("diff", folder, tmp_path / "new/ss3-163", "--fail-on-breaking", status=1).stdout
    assert "0 bits" in changed
    assert "0 names gone" in changed


def test_its_identity_does_not_move():
    facts = report("info", "ss3-97")
    assert facts["generators"]["g1"]["x"] == ["0x8fcff4df77846d489979b73a89714c0d1b3b3a"]
    assert facts["generators"]["g1"]["y"] == ["0x1e7f525bf60dc2eb137b6b369c387b3d4758793"]
    assert facts["hash"]["g1"]["id"] == "T97X9FFA5E70_XMD:SHA-256_SSWU_RO_"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["audit"], "prime fields alone"),
        (["search", "--outer-of"], "prime fields alone"),
        (["generate", "--field", "fiat"], "fiat-crypto"),
        (["generate", "--min-security", "80"], "80 bits"),
        (["generate", "--bindings", "rust"], "bindings"),
        (["generate", "--features", "msm"], "msm"),
        (["generate", "--like", "gnark"], "has no curve"),
    ],
)
def test_what_cannot_be_done_is_refused(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in run(*arguments, "ss3-97", status=2).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("trinomial: t^97 + t^12 + 2", "missing b"),
        ("trinomial: t^97 + t^12 + 2, b: 3", "1 or -1"),
        ("trinomial: t^97 + t^12 + 2, b: 1, k: 6", "takes no k"),
        ("trinomial: t^97 + t^12 + 2, b: 1, family: bn", "takes no family"),
        ("trinomial: t^97 + t^13 + 2, b: 1", "reducible"),
        ("trinomial: t^97 + 3 t^12 + 2, b: 1", "three terms"),
        ("trinomial: t^97 + u + 2, b: 1", "three terms"),
        ("trinomial: t^97 + 1/t + 2, b: 1", "three terms"),
        ("trinomial: t^9 + t^4 + 2, b: 1", "prime to 6"),
        ("trinomial: t^97 + t^12 + 2, b: -1", "number of points"),
    ],
)
def test_a_wrong_entry_gets_its_cause(keys, cause, tmp_path):
    (file := tmp_path / "curves.yaml").write_text(f"curves: {{mine: {{{keys}}}}}")
    result = invoke("info", "mine", "--curves", file)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output

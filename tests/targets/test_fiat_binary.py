"""The call of the user's fiat_crypto, against a stand-in that replays what the real one does."""

import json
import lzma
import os
import resource
import sys

import pytest

from pairsmith.compile import build_library
from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.ir.kernel import Modulus
from pairsmith.plan.setting import resolve
from pairsmith.plan.sources import recorded_sources
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.fiat import binary, store
from pairsmith.targets.fiat.program import read_program
from pairsmith.targets.source import choose_source
from support import catalogue_facts, curve

P, R = (Modulus(int(catalogue_facts()["bn254"][key], 0), 64) for key in "pr")
TEXTS = {m: lzma.decompress(store.shipped_files()[m].read_bytes()).decode() for m in (P, R)}
REPLAY = f"print({ ({hex(m.value): text for m, text in TEXTS.items()})!r}[sys.argv[7]], end='')"
FAILURE = (
    "print('Could not parse the modulus')\n"
    "print('USAGE: fiat_crypto ...\\n' + 'option\\n' * 2000)\n"
    "sys.stderr.write('Fatal error: exception Failure(\"Synthesis failed\")')\n"
    "sys.exit(2)"
)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empties the shipped store and the path. Returns a function that installs a stand-in."""
    monkeypatch.setattr(store, "shipped_program", lambda _: None)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(binary.VARIABLE, raising=False)

    def write(body):
        program, log = tmp_path / "fiat_crypto", tmp_path / "calls"
        program.write_text(
            f"#!{sys.executable}\nimport os, sys, time\n"
            f"print(*sys.argv[1:], file=open({str(log)!r}, 'a'), flush=True)\n{body}\n"
        )
        program.chmod(0o755)
        return log

    return write


def choose(tmp_path, requested=None, modulus=P):
    notices = []
    source = choose_source(modulus, requested, "fiat", [tmp_path / "fiat"], notices.append)
    return source, "\n".join(notices)


def test_a_new_prime_is_synthesised_once_and_saved(tmp_path, install):
    log = install(REPLAY)
    source, notices = choose(tmp_path)
    assert (source.name, source.shipped) == ("fiat", False)
    assert "expect a few seconds" in notices
    assert [path.read_text() for path in (tmp_path / "fiat").iterdir()] == [TEXTS[P].lstrip()]
    assert choose(tmp_path) == (source, "")
    assert log.read_text() == (
        f"word-by-word-montgomery --lang JSON --emit-all-casts f 64 {P.value:#x} mul add sub opp\n"
    )


def test_a_slow_run_shows_progress(tmp_path, install, monkeypatch):
    monkeypatch.setattr(binary, "SECONDS_BETWEEN_REPORTS", 0.01)
    install(f"time.sleep(0.2)\n{REPLAY}")
    assert "still running" in choose(tmp_path)[1]


def test_the_child_gets_all_the_stack_that_it_may_have(tmp_path, install):
    check = "import resource\nsoft, hard = resource.getrlimit(resource.RLIMIT_STACK)"
    install(f"{check}\nassert soft == hard\n{REPLAY}")
    assert choose(tmp_path, "fiat")[0].name == "fiat"


def test_it_runs_where_python_cannot_raise_the_stack_limit(tmp_path, install, monkeypatch):
    def refuse(*_):
        raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "setrlimit", refuse)
    install(REPLAY)
    assert choose(tmp_path, "fiat")[0].name == "fiat"


@pytest.mark.parametrize(
    ("body", "kind", "reason"),
    [
        (FAILURE, UnavailableError, "failed: Could not parse the modulus$"),
        ("os.kill(os.getpid(), 9)", UnavailableError, "signal 9, probably for lack of memory"),
        (f"print({TEXTS[R]!r})", UnavailableError, "for another modulus"),
        (f"print({TEXTS[P][:5000]!r})", InputError, "not a fiat-crypto program"),
    ],
    ids=["refusal", "killed", "other prime", "cut short"],
)
def test_a_failed_run_is_explained_and_saves_nothing(tmp_path, install, body, kind, reason):
    install(body)
    with pytest.raises(kind, match=reason):
        choose(tmp_path, "fiat")
    source, notices = choose(tmp_path)
    assert source.name == "builtin"
    assert "using builtin kernels" in notices
    assert not (tmp_path / "fiat").exists()


@pytest.mark.usefixtures("install")
def test_without_the_binary_the_default_gives_way_and_a_request_fails(tmp_path):
    source, notices = choose(tmp_path)
    assert source.name == "builtin"
    assert f"--emit-all-casts f 64 {P.value:#x}" in notices
    with pytest.raises(InputError, match="--field fiat: no fiat-crypto program"):
        choose(tmp_path, "fiat")


def test_a_huge_run_must_be_asked_for(tmp_path, install):
    log, huge = install(FAILURE), Modulus(2**1279 - 1, 64)
    assert "--field fiat makes one" in choose(tmp_path, None, huge)[1]
    assert not log.exists()
    with pytest.raises(UnavailableError):
        choose(tmp_path, "fiat", huge)
    assert log.exists()


def test_the_environment_names_the_binary(tmp_path, install, monkeypatch):
    install(REPLAY)
    monkeypatch.setenv(binary.VARIABLE, str(tmp_path / "other"))
    with pytest.raises(InputError, match=binary.VARIABLE):
        choose(tmp_path)
    (tmp_path / "fiat_crypto").rename(tmp_path / "other")
    assert choose(tmp_path)[0].name == "fiat"


def test_a_library_carries_its_programs_and_regenerates_without_the_binary(tmp_path, install):
    install(REPLAY)
    options, folder = BuildOptions(features=("g1",)), tmp_path / "library"
    library = build_library(curve("bn254"), options)
    copies = {path: text for path, text in library.files.items() if path.startswith("fiat/")}
    assert sorted(map(str.strip, copies.values())) == sorted(map(str.strip, TEXTS.values()))
    (tmp_path / "fiat_crypto").unlink()
    setting, manifest = resolve(curve("bn254"), options), library.manifest
    with pytest.raises(UnavailableError, match="is missing"):
        recorded_sources(setting, manifest, folder)
    (folder / "fiat").mkdir(parents=True)
    for path, text in copies.items():
        (folder / path).write_text(text)
    sources = recorded_sources(setting, manifest, folder)
    assert build_library(curve("bn254"), options, sources).files == library.files


@pytest.mark.usefixtures("install")
def test_a_program_with_a_wrong_constant_is_not_emitted(tmp_path):
    factor = hex(pow(-P.value, -1, 2**64))
    assert factor in TEXTS[P]
    (tmp_path / "p.json").write_text(TEXTS[P].replace(factor, hex(int(factor, 16) + 2), 1))
    with pytest.raises(CheckError, match=r"(?s)from .*p.json, .*fp_fiat_mul is not proved"):
        build_library(curve("bn254"), BuildOptions(features=("g1",)), fiat_folders=[tmp_path])


def as_array(text, **style):
    return json.dumps(json.loads("[" + text.replace("}\n\n{", "},{") + "]"), **style)


SAVED_AS = {
    "array": lambda text: as_array(text, indent=2).encode(),
    "sorted keys": lambda text: as_array(text, sort_keys=True).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: as_array(text).encode("utf-16-be"),
}


@pytest.mark.parametrize("style", SAVED_AS)
def test_a_program_is_the_same_however_it_was_saved(tmp_path, style):
    (tmp_path / "p.json").write_bytes(SAVED_AS[style](TEXTS[P]))
    program = store.program_in(tmp_path, P)
    assert program.text == TEXTS[P]
    assert program.operations == store.shipped_program(P).operations


@pytest.mark.usefixtures("install")
def test_a_file_that_is_no_program_stops_only_the_prime_that_it_is_named_for(tmp_path):
    (folder := tmp_path / "fiat").mkdir()
    (folder / "notes.json").write_text('{"a": 1}')
    (folder / "deep.json").write_text("[" * 100_000)
    (folder / "cut.json.xz").write_bytes(lzma.compress(TEXTS[P].encode())[:500])
    os.mkfifo(folder / "pipe.json")
    source, notices = choose(tmp_path)
    assert source.name == "builtin" and "notes.json" in notices and "cut.json.xz" in notices
    with pytest.raises(InputError, match=r"deep\.json"):
        choose(tmp_path, "fiat")
    (folder / store.file_name(P)).write_text(TEXTS[P][:5000])
    (folder / "r.json").write_text(TEXTS[R])
    assert choose(tmp_path, modulus=R)[0].name == "fiat"
    with pytest.raises(InputError, match=store.file_name(P)):
        choose(tmp_path)


def test_an_unknown_operation_is_refused():
    text = TEXTS[P].replace('"operation": "subborrowx"', '"operation": "<<"')
    assert text != TEXTS[P]
    with pytest.raises(InputError, match="'<<' in an unknown way"):
        read_program(text.encode(), "p.json")

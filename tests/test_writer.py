"""Writing a library: hand edits, foreign files, and failures half way."""

import hashlib
import json
import os
import signal
import subprocess
import sys

import pytest

from pairsmith.emit import writer
from pairsmith.emit.writer import differences, write_library
from pairsmith.errors import InputError


def library(**texts):
    files = {f"src/{name}.c": text for name, text in texts.items()}
    hashes = {path: hashlib.sha256(text.encode()).hexdigest() for path, text in files.items()}
    return files | {"manifest.json": json.dumps({"files": hashes})}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


OLD = library(kept="same", changed="old", dropped="gone")
NEW = library(kept="same", changed="new", added="fresh")


@pytest.fixture
def folder(tmp_path):
    write_library(tmp_path / "out" / "lib", OLD)
    return tmp_path / "out" / "lib"


@pytest.mark.parametrize("can_exchange", [True, False])
def test_only_listed_files_are_removed(folder, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(writer, "_exchange", lambda *_: False)
    (folder / "src" / "mine.c").write_text("mine")
    before = folder.stat().st_ino, (folder / "src" / "kept.c").stat().st_mtime_ns
    write_library(folder, NEW)
    assert contents(folder) == NEW | {"src/mine.c": "mine"}
    assert (folder.stat().st_ino, (folder / "src" / "kept.c").stat().st_mtime_ns) == before
    assert os.listdir(folder.parent) == ["lib"]


def test_each_difference_has_its_name(folder):
    (folder / "src" / "kept.c").write_text("edited")
    (folder / "notes.txt").write_text("")
    (folder / "build").mkdir()
    (folder / "build" / "kept.o").write_text("")
    assert vars(differences(folder, NEW)) == {
        "stale": ("manifest.json", "src/changed.c"),
        "edited": ("src/kept.c",),
        "missing": ("src/added.c",),
        "extra": ("notes.txt", "src/dropped.c"),
    }


@pytest.mark.parametrize("path", ["src/kept.c", "src/dropped.c", "src/added.c", "manifest.json"])
def test_a_hand_edit_needs_force(folder, path):
    (folder / path).write_text("mine")
    with pytest.raises(InputError, match=f"(?s){path}.*--force"):
        write_library(folder, NEW)
    assert contents(folder) == OLD | {path: "mine"}
    write_library(folder, NEW, force=True)
    assert contents(folder).items() >= NEW.items()


def test_a_manifest_cannot_remove_files_outside(folder, tmp_path):
    victim = tmp_path / "victim"
    victim.write_text("gone")
    (folder / "link").symlink_to(tmp_path)
    manifest = json.loads(OLD["manifest.json"])
    for path in ("../../victim", str(victim), "link/victim"):
        manifest["files"][path] = manifest["files"]["src/dropped.c"]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    write_library(folder, NEW, force=True)
    assert victim.read_text() == "gone"


def test_nothing_is_written_through_a_link(folder, tmp_path):
    victim = tmp_path / "victim"
    victim.write_text("old")
    (folder / "src" / "changed.c").unlink()
    (folder / "src" / "changed.c").symlink_to(victim)
    write_library(folder, NEW, force=True)
    assert (victim.read_text(), contents(folder)) == ("old", NEW)


def write_in_a_child(folder, files, preparation):
    script = "import os, resource, signal, sys, pathlib\n"
    script += f"from pairsmith.emit.writer import write_library\n{preparation}\n"
    script += f"write_library(pathlib.Path({str(folder)!r}), {files!r})"
    return subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)


def test_a_full_disk_leaves_the_old_library(folder):
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    result = write_in_a_child(folder, library(changed="new", large="x" * 2000), limit)
    assert "cannot write" in result.stderr
    assert contents(folder.parent) == {f"lib/{path}": text for path, text in OLD.items()}


@pytest.mark.skipif(sys.platform != "linux", reason="needs an atomic exchange of folders")
def test_a_kill_at_any_step_leaves_a_whole_library(folder):
    hook = """
left = [{}]
def count(event, _):
    left[0] -= event in ("os.rename", "os.remove", "os.link", "ctypes.dlsym")
    if left[0] < 0:
        os._exit(signal.SIGKILL)
sys.addaudithook(count)"""
    outcomes = []
    for steps in range(100):
        result = write_in_a_child(folder, NEW, hook.format(steps))
        outcomes.append(contents(folder))
        assert outcomes[-1] in (OLD, NEW)
        if result.returncode != signal.SIGKILL:
            break
        write_library(folder, OLD)
    assert (result.returncode, outcomes[0], outcomes[-2]) == (0, OLD, NEW)

"""Writing a library: hand edits, foreign files, and failures half way."""

import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from pairsmith.errors import InputError
from pairsmith.manifest import Manifest
from pairsmith.tools.folder import differences
from pairsmith.tools.writer import write_library
from support import DATA

MANIFEST = replace(Manifest.read(DATA / "release-0.1.0/bls24-509"), generator_version="1.0")


def library(**texts):
    files = {f"src/{name}.c": text for name, text in texts.items()}
    return with_manifest(files)


def with_manifest(files):
    return files | {"manifest.json": MANIFEST.with_files(files).as_text()}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


OLD = library(kept="same", changed="old", dropped="gone")
NEW = library(kept="same", changed="new", added="fresh")


@pytest.fixture
def folder(tmp_path):
    write_library(tmp_path / "out" / "lib", OLD)
    return tmp_path / "out" / "lib"


def test_only_listed_files_are_removed(folder):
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
        "extra": ("src/dropped.c",),
        "unfinished": (),
        "other": ("build", "notes.txt"),
    }


@pytest.mark.parametrize(
    ("path", "ours", "fails"),
    [
        *((path, "Cargo.toml", False) for path in ("LICENSE", "Cargo.lock", "target/debug/a.c")),
        *((path, "Makefile", False) for path in ("src/NOTES.md", "src/a.c~", "example.c")),
        *((path, "Makefile", True) for path in ("include/string.h", "include/vector", "src/a.S")),
        ("GNUmakefile", "Makefile", True),
        ("Kconfig", "CMakeLists.txt", True),
        (".cargo/config.toml", "Cargo.toml", True),
        (".cargo/config.toml", "Makefile", False),
        ("python/src/mine.py", "python/README.md", True),
        ("python/src/mine.py", "Makefile", False),
        ("python/tests/__pycache__/a.pyc", "python/README.md", False),
    ],
)
def test_a_users_file_counts_only_if_a_build_could_read_it(path, ours, fails, tmp_path):
    for name in path, ours:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = differences(tmp_path, {ours: ""})
    (listed,) = found.extra if fails else found.other
    assert path.startswith(listed) and bool(found) == fails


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
    script += f"from pairsmith.tools.writer import write_library\n{preparation}\n"
    script += f"write_library(pathlib.Path({str(folder)!r}), {files!r})"
    return subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)


def test_a_full_disk_does_not_block_the_next_run(folder):
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    result = write_in_a_child(folder, library(changed="other", large="x" * 2000), limit)
    assert "cannot write" in result.stderr
    assert differences(folder, OLD).unfinished
    write_library(folder, NEW)
    assert contents(folder) == NEW


@pytest.mark.parametrize("is_first", [False, True])
def test_after_a_kill_at_any_step_the_next_run_finishes(folder, is_first):
    hook = """
left = [{}]
def count(event, _):
    left[0] -= event in ("os.rename", "os.remove")
    if left[0] < 0:
        os._exit(signal.SIGKILL)
sys.addaudithook(count)"""
    third = library(kept="same", changed="third")
    for steps in range(100):
        if is_first:
            shutil.rmtree(folder)
        result = write_in_a_child(folder, NEW, hook.format(steps))
        if result.returncode != signal.SIGKILL:
            break
        assert differences(folder, NEW)
        write_library(folder, third)
        assert contents(folder) == third
        write_library(folder, OLD)
    assert steps > 8
    assert (result.returncode, contents(folder)) == (0, NEW)


def test_an_edit_after_an_interruption_is_still_kept(folder):
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    write_in_a_child(folder, library(changed="other", large="x" * 2000), limit)
    (folder / "src/changed.c").write_text("mine")
    with pytest.raises(InputError, match=r"changed\.c"):
        write_library(folder, NEW)


def test_nothing_outside_the_folder_is_touched(folder):
    """So it may be a mount point, and its parent may be read-only."""
    hook = f"""
def confine(event, paths):
    if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.link"):
        named = [str(path) for path in paths if isinstance(path, (str, pathlib.Path))]
        assert all(path.startswith({f"{folder}/"!r}) or event == "os.mkdir" and
                   path == {str(folder)!r} for path in named), (event, paths)
sys.addaudithook(confine)"""
    result = write_in_a_child(folder, NEW, hook)
    assert (result.stderr, contents(folder)) == ("", NEW)


@pytest.mark.parametrize("force", [False, True])
def test_another_tools_manifest_is_not_ours(tmp_path, force):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/dropped.c").write_text("gone")
    foreign = json.dumps({"release": "1.2", "files": json.loads(OLD["manifest.json"])["files"]})
    (tmp_path / "manifest.json").write_text(foreign)
    if force:
        write_library(tmp_path, NEW, force=True)
    else:
        with pytest.raises(InputError, match="not written by pairsmith"):
            write_library(tmp_path, NEW)
        assert (tmp_path / "manifest.json").read_text() == foreign
    assert (tmp_path / "src/dropped.c").read_text() == "gone"


@pytest.mark.parametrize("edit", [{"reviewed_by": "QA"}, {"k": 3}])
def test_an_edit_of_the_manifest_needs_force(folder, edit):
    text = json.dumps(json.loads(OLD["manifest.json"]) | edit)
    (folder / "manifest.json").write_text(text)
    assert differences(folder, OLD).edited == ("manifest.json",)
    with pytest.raises(InputError, match="edited by hand"):
        write_library(folder, NEW)
    assert (folder / "manifest.json").read_text() == text


def test_a_fiat_program_outlives_its_library(folder):
    write_library(folder, with_manifest({"fiat/m9.json": "hours of work"}))
    write_library(folder, NEW, force=True)
    assert contents(folder) == NEW | {"fiat/m9.json": "hours of work"}
    assert not differences(folder, NEW)


@pytest.mark.parametrize("obstacle", ["src/added.c/mine", "plans"])
def test_force_removes_no_folder_and_no_file_in_a_folders_place(folder, obstacle):
    (folder / obstacle).parent.mkdir(exist_ok=True)
    (folder / obstacle).write_text("mine")
    with pytest.raises(InputError, match="is in the way"):
        write_library(folder, with_manifest({"src/added.c": "", "plans/a.txt": ""}), force=True)
    assert contents(folder) == OLD | {obstacle: "mine"}


DAMAGES = {
    "a long key": lambda text: text.replace("src/kept.c", "k" * 300),
    "a lone surrogate": lambda text: text.replace("0x3", "\\ud800"),
    "deep brackets": lambda text: text.replace('"k": 24', f'"k": 24, "x": {"[" * 900}{"]" * 900}'),
    "endless brackets": lambda _: "[" * 100_000,
    "a digest that is none": lambda text: text.replace('"files": {', '"files": {"a": [],'),
}


@pytest.mark.parametrize("damage", [*DAMAGES, "a pipe"])
def test_a_damaged_manifest_gets_a_message(folder, damage):
    (folder / "manifest.json").unlink()
    if damage in DAMAGES:
        (folder / "manifest.json").write_text(DAMAGES[damage](OLD["manifest.json"]))
    else:
        os.mkfifo(folder / "manifest.json")
    with pytest.raises(InputError, match=r"manifest\.json is"):
        Manifest.read(folder)
    with pytest.raises(InputError, match=r"manifest\.json"):
        write_library(folder, NEW)

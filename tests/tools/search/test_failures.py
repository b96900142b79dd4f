"""A search that loses its workers, its scheduler or its checkpoint goes on, or says how to."""

import json
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import islice

import pytest
from click.testing import CliRunner

from pairsmith.cli.main import cli
from pairsmith.errors import UnavailableError
from pairsmith.tools.search import cluster, running
from pairsmith.tools.search.running import local_runner
from support import DATA
from support.search_units import Numbered

RELEASE = DATA / "release-0.1.0"
SEARCHES = {
    "seeds": "--family bn --p-bits 96 --max-weight 5 --two-adicity 12 --limit 0",
    "discriminants": "--family mnt6 --p-bits 60..130 --discriminants ..60000 --limit 0",
}
SEEDS = SEARCHES["seeds"].split()


def search(*arguments):
    return CliRunner().invoke(cli, ["search", *map(str, arguments)])


@pytest.mark.parametrize("name", SEARCHES)
def test_a_checkpoint_of_the_first_release_resumes(tmp_path, name):
    """That release wrote the checkpoint when interrupted, and the curve file when left to run."""
    state = shutil.copy(RELEASE / f"search-{name}.json", tmp_path)
    result = search(*SEARCHES[name].split(), "--jobs", 1, "--checkpoint", state)
    assert "Resuming" in result.stderr
    assert (result.exit_code, result.stdout) == (0, (RELEASE / f"search-{name}.yaml").read_text())


@pytest.mark.parametrize(
    "damage",
    [
        {"units": 10**30},
        {"units": float("inf")},
        {"finds": [[5, None]]},
        {"finds": [["5", None]]},
        {"finds": 3},
        {"covered": {"weight 3": None}},
        "[" * 100_000,
        "9" * 1_000_000,
    ],
    ids=lambda damage: str(damage)[:24],
)
def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path, damage):
    saved = json.loads((RELEASE / "search-seeds.json").read_text())
    text = damage if isinstance(damage, str) else json.dumps(saved | damage)
    (state := tmp_path / "state.json").write_text(text)
    result = search(*SEEDS, "--checkpoint", state)
    assert (result.exit_code, result.stdout, state.read_text()) == (2, "", text)
    assert "not a checkpoint of this search" in result.stderr


def test_a_checkpoint_that_cannot_be_written(tmp_path, monkeypatch):
    (file := tmp_path / "file").touch()
    named = search(*SEEDS, "--checkpoint", file / "state.json")
    assert (named.exit_code, named.stdout) == (2, "")
    assert "cannot write the checkpoint" in named.stderr
    monkeypatch.setenv("XDG_CACHE_HOME", str(file))
    default = search("--family", "bn", "--p-bits", 40, "--limit", 1)
    assert default.exit_code == 0
    assert "will not be able to resume" in default.stderr


@pytest.mark.parametrize(
    "arguments",
    [("--scheduler", ""), ("--jobs", 2, "--scheduler", "tcp://127.0.0.1:1")],
)
def test_options_that_would_have_no_effect_are_refused(arguments):
    result = search(*SEEDS, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert arguments[0] in result.stderr.splitlines()[-1]


BLS12 = "k: 12, p: (x-1)^2*(x^4-x^2+1)/3 + x, r: x^4-x^2+1, t: x+1"


@pytest.mark.parametrize(
    ("family", "bits", "cause"),
    [
        (f"{BLS12}, D: 1", 200, "f.yaml:2:.*have D = 3"),
        (f"{BLS12}, final_exp: x + p", 200, "f.yaml:2:.*not a multiple"),
        ("k: 6, p: 2^402*x^2 + 1, r: 2^402*x^2 - 2^201*x + 1, t: 2^201*x + 1", 420, "Pell"),
        ("k: 48, p: (x-1)^2*(x^16-x^8+1)/3 + x, r: x^16-x^8+1, t: x+1", 2000, "the limit is"),
    ],
    ids=["D", "final_exp", "Pell", "size"],
)
def test_a_search_whose_finds_could_never_load_ends(tmp_path, family, bits, cause):
    (file := tmp_path / "f.yaml").write_text(f"families:\n  f: {{{family}}}\n")
    result = search("--curves", file, "--family", "f", "--p-bits", bits, "--jobs", 1)
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(f"(?ms)^(?!Left out)[^\n]*{cause}", result.stderr)


def test_an_overridden_option_is_named():
    result = search("--family", "bn", "--p-bits", 64, "--p-bits", 40, "--limit", 1)
    assert "p 40 bits" in result.stdout
    assert "--p-bits is repeated" in result.stderr


def test_a_lost_process_is_replaced():
    notices = []
    with local_runner(2, notices.append, alone_seconds=0) as runner:
        outcomes = runner(map(Numbered, range(200)))
        early = list(islice(outcomes, 5))
        multiprocessing.active_children()[0].kill()
        found = [outcome.finds[0].seed for _, outcome in [*early, *outcomes]]
    assert found == list(range(200))
    assert "Starting them again" in notices[0]


def test_processes_that_keep_dying_end_the_search():
    with (
        pytest.raises(UnavailableError, match="keep dying"),
        local_runner(2, alone_seconds=0) as runner,
    ):
        list(runner([Numbered(0, is_fatal=True)]))


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    counts = [running.worker_count(jobs, print) for jobs in (None, 8, 100)]
    assert counts == [61, 8, 61]


@pytest.mark.parametrize("address", ["htp://127.0.0.1:1", "127.0.0.1:port"])
def test_a_malformed_address_is_bad_input(address):
    pytest.importorskip("distributed")
    result = search(*SEEDS, "--scheduler", address)
    assert result.exit_code == 2
    assert "not a scheduler's address" in result.stderr


@contextmanager
def _scheduler(workers):
    """A cluster in a process of its own, which the test may end."""
    pytest.importorskip("distributed")
    program = (
        "import distributed, sys\n"
        f"cluster = distributed.LocalCluster(n_workers={workers}, threads_per_worker=1,"
        " processes=False, protocol='tcp', host='127.0.0.1', dashboard_address=None,"
        " scheduler_kwargs={'dashboard_address': '127.0.0.1:0'})\n"
        "print(cluster.scheduler_address, flush=True)\n"
        "sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_cluster_without_workers_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "IDLE_SECONDS", 0)
    with _scheduler(workers=0) as (_, address):
        result = search(*SEEDS, "--scheduler", address)
    assert (result.exit_code, result.stdout) == (3, "")
    assert "has no workers" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    "ending", ["SIGKILL", pytest.param("SIGSTOP", marks=pytest.mark.exhaustive)]
)
def test_a_search_resumes_after_losing_its_scheduler(ending):
    wishes = ("--family", "bn", "--p-bits", "160", "--two-adicity", "4")
    command = [sys.executable, "-c", "from pairsmith.cli.main import main; main()", "search"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with (
        _scheduler(workers=1) as (scheduler, address),
        subprocess.Popen([*command, *wishes, "--limit=0", "--scheduler", address], **pipes) as run,
    ):
        try:
            first = "".join(run.stdout.readline() for _ in range(4))
            scheduler.send_signal(getattr(signal, ending))
            _, errors = run.communicate(timeout=90)
        finally:
            run.kill()
    assert run.returncode == 3
    assert "Traceback" not in errors
    assert "no longer answers. The same command resumes" in errors.splitlines()[-1]
    resumed = search(*wishes, "--limit", 3, "--jobs", 1)
    assert "Resuming" in resumed.stderr
    assert resumed.stdout.startswith(first)
    assert resumed.stdout == search(*wishes, "--limit", 3, "--jobs", 1).stdout

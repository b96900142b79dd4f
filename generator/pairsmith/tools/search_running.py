"""Runs units of work on local processes or a Dask cluster, and keeps a checkpoint."""

import hashlib
import json
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from pairsmith.errors import InputError, UnavailableError
from pairsmith.tools.search import Find, Outcome

_SAVE_SECONDS = 2.0
_CONNECT_SECONDS = 10
_AHEAD = 8
# Raised whenever the units of a search change, which makes older checkpoints meaningless.
_LAYOUT = 1


class Unit(Protocol):
    @property
    def stage(self) -> tuple[str, int]: ...

    def run(self) -> Outcome: ...


Runner = Callable[[Iterable[Unit]], Iterator[tuple[Unit, Outcome]]]


def _run(unit: Unit) -> Outcome:
    return unit.run()


def _in_order(submit: Callable[[Unit], Any], workers: int) -> Runner:
    def runner(units: Iterable[Unit]) -> Iterator[tuple[Unit, Outcome]]:
        pending: deque[tuple[Unit, Any]] = deque()
        remaining = iter(units)
        while True:
            room = max(0, _AHEAD * workers - len(pending))
            pending.extend((unit, submit(unit)) for unit in islice(remaining, room))
            if not pending:
                return
            unit, future = pending.popleft()
            yield unit, future.result()

    return runner


def _start_worker() -> None:
    """Leave interrupts to the parent, and do not outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def local_runner(jobs: int | None = None, alone_seconds: float = 2.0) -> Iterator[Runner]:
    """A short search is over before workers could start, so the first units are run right here."""
    available = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    workers = jobs or len(available) or os.cpu_count() or 1
    if workers == 1:
        yield lambda units: ((unit, unit.run()) for unit in units)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)

    def runner(units: Iterable[Unit]) -> Iterator[tuple[Unit, Outcome]]:
        remaining, deadline = iter(units), time.process_time() + alone_seconds
        while time.process_time() < deadline and (unit := next(remaining, None)):
            yield unit, unit.run()
        yield from _in_order(lambda unit: pool.submit(_run, unit), workers)(remaining)

    try:
        yield runner
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_runner(address: str) -> Iterator[Runner]:
    """The scheduler runs a unit again if the worker that had it is lost."""
    try:
        import distributed
    except ImportError:
        raise UnavailableError("--scheduler needs Dask: pip install 'pairsmith[cluster]'") from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"{address!r} is not a scheduler's address: {error}") from None
    except OSError:
        raise UnavailableError(f"no Dask scheduler answers at {address}") from None
    with client:
        threads = max(4, sum(client.nthreads().values()))
        yield _in_order(lambda unit: client.submit(_run, unit, pure=False), threads)


@dataclass
class Checkpoint:
    """How many units of one search are done, and what they found."""

    path: Path
    key: str
    units: int = 0
    finds: list[Find] = field(default_factory=list)
    # The candidates covered so far, by stage.
    covered: dict[str, int] = field(default_factory=dict)
    _saved_at: float = field(default_factory=time.monotonic)

    @staticmethod
    def open(search: object, path: Path | None = None) -> "Checkpoint":
        """`search` identifies the search by its repr. Without a path, the user's cache is used."""
        key = hashlib.sha256(repr((_LAYOUT, search)).encode()).hexdigest()[:32]
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        fresh = Checkpoint(path or cache / "pairsmith" / f"search-{key}.json", key)
        if not fresh.path.exists():
            return fresh
        with suppress(OSError, ValueError, KeyError, TypeError):
            state = json.loads(fresh.path.read_text())
            if state["search"] == key and state["units"] >= 0:
                finds = [Find(int(seed), d and int(d)) for seed, d in state["finds"]]
                covered = {stage: int(n) for stage, n in dict(state["covered"]).items()}
                return Checkpoint(fresh.path, key, int(state["units"]), finds, covered)
        if path:
            raise InputError(f"{path} is not a checkpoint of this search. Name another file.")
        return fresh

    def record(self, stage: str, outcome: Outcome) -> None:
        covered = self.covered | {stage: self.covered.get(stage, 0) + outcome.covered}
        finds = self.finds + list(outcome.finds) if outcome.finds else self.finds
        self.units, self.finds, self.covered = self.units + 1, finds, covered
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()

    def save(self) -> bool:
        """A search goes on even where its checkpoint cannot be written."""
        finds = [astuple(find) for find in self.finds]
        state = {"search": self.key, "units": self.units, "finds": finds, "covered": self.covered}
        self._saved_at = time.monotonic()
        draft = self.path.with_name(f"{self.path.name}.{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(state))
            draft.replace(self.path)
        except OSError:
            return False
        return True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def run_search(
    units: Iterable[Unit],
    runner: Runner,
    checkpoint: Checkpoint,
    progress: Callable[[str, int, int], None] = lambda _stage, _done, _total: None,
) -> Iterator[Find]:
    """Every find in order, those of the checkpoint first."""
    yield from list(checkpoint.finds)
    for unit, outcome in runner(islice(units, checkpoint.units, None)):
        stage, total = unit.stage
        checkpoint.record(stage, outcome)
        progress(stage, checkpoint.covered[stage], total)
        yield from outcome.finds

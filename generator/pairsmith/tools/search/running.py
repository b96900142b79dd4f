"""Runs the units of a search in order, here or on local processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice

from pairsmith.errors import UnavailableError
from pairsmith.tools.search.checkpoint import Checkpoint
from pairsmith.tools.search.units import Find, Notify, Outcome, Unit

# How many units are started for each worker, ahead of the one that is awaited.
_AHEAD = 8
# How often the workers may be lost while one unit is awaited.
_ATTEMPTS = 3
# A process pool on Windows cannot wait for more.
_MOST_ON_WINDOWS = 61


# Runs units, and yields each with its outcome, in their order.
Runner = Callable[[Iterable[Unit]], Iterator[tuple[Unit, Outcome]]]
# Starts a unit, and returns the function that waits for its outcome.
Start = Callable[[Unit], Callable[[], Outcome]]


def run_unit(unit: Unit) -> Outcome:
    return unit.run()


def in_order(start: Start, workers: int) -> Runner:
    """A runner that keeps the workers busy while it waits for the oldest unit."""

    def runner(units: Iterable[Unit]) -> Iterator[tuple[Unit, Outcome]]:
        pending: deque[tuple[Unit, Callable[[], Outcome]]] = deque()
        remaining = iter(units)
        while True:
            room = max(0, _AHEAD * workers - len(pending))
            pending.extend((unit, start(unit)) for unit in islice(remaining, room))
            if not pending:
                return
            unit, wait = pending.popleft()
            yield unit, wait()

    return runner


class _Processes:
    """A process pool that starts anew when it loses a worker, with the work that is unfinished."""

    def __init__(self, workers: int, notify: Notify) -> None:
        self.workers, self.notify = workers, notify
        self.pool: ProcessPoolExecutor | None = None
        # The units not yet awaited, oldest first, and the futures of as many as were submitted.
        self.units: deque[Unit] = deque()
        self.futures: deque[Future[Outcome]] = deque()

    def start(self, unit: Unit) -> Callable[[], Outcome]:
        self.units.append(unit)
        return self._oldest_outcome

    def _oldest_outcome(self) -> Outcome:
        for attempt in range(_ATTEMPTS):
            if attempt:
                self.notify("The worker processes failed. Starting them again.")
            try:
                self._submit()
                outcome = self.futures.popleft().result()
            except BrokenProcessPool:
                cause = "the worker processes keep dying, perhaps for lack of memory"
            except (OSError, NotImplementedError) as error:
                cause = f"the worker processes cannot start: {error}"
            else:
                self.units.popleft()
                return outcome
            self.close()
        raise UnavailableError(f"{cause}. Try fewer --jobs.")

    def _submit(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pool = self.pool or ProcessPoolExecutor(self.workers, context, _start_worker)
        for unit in islice(self.units, len(self.futures), None):
            self.futures.append(self.pool.submit(run_unit, unit))

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(cancel_futures=True)
        self.pool = None
        self.futures.clear()


def _start_worker() -> None:
    """Leave interrupts to the parent, and do not outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def worker_count(jobs: int | None, notify: Notify) -> int:
    available = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    workers = jobs or len(available) or os.cpu_count() or 1
    if sys.platform == "win32" and workers > _MOST_ON_WINDOWS:
        notify(f"Using {_MOST_ON_WINDOWS} processes, which is the most that Windows allows.")
        return _MOST_ON_WINDOWS
    return workers


@contextmanager
def local_runner(
    jobs: int | None = None, notify: Notify = lambda _: None, alone_seconds: float = 2.0
) -> Iterator[Runner]:
    """A short search is over before workers could start, so the first units are run right here."""
    workers = worker_count(jobs, notify)
    if workers == 1:
        yield lambda units: ((unit, unit.run()) for unit in units)
        return

    def runner(units: Iterable[Unit]) -> Iterator[tuple[Unit, Outcome]]:
        remaining, deadline = iter(units), time.process_time() + alone_seconds
        while time.process_time() < deadline and (unit := next(remaining, None)):
            yield unit, unit.run()
        yield from in_order(processes.start, workers)(remaining)

    with closing(_Processes(workers, notify)) as processes:
        yield runner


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

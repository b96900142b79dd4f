"""Runs the units of a search on a Dask cluster."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pairsmith.errors import InputError, UnavailableError
from pairsmith.tools.search.running import Runner, in_order, run_unit
from pairsmith.tools.search.units import Notify, Outcome, Unit

# How long the scheduler may take to answer, and how long it may have no workers.
ANSWER_SECONDS = 10.0
IDLE_SECONDS = 20.0
_POLL_SECONDS = 1.0
_FEWEST_THREADS = 4


@contextmanager
def cluster_runner(address: str, notify: Notify = lambda _: None) -> Iterator[Runner]:
    """The scheduler runs a unit again if the worker that had it is lost."""
    with _without_logs():
        cluster = _Cluster(address, notify)
        try:
            yield in_order(cluster.start, max(_FEWEST_THREADS, cluster.threads()))
        finally:
            with suppress(Exception):
                cluster.client.close(timeout=_POLL_SECONDS)


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs a traceback for each failure that is reported here in a sentence."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(before)


async def _check_address(dask: Any, address: str) -> None:
    """A client with a wrong address hangs on its way out, so a bare call goes first."""
    settings = dask.Security().get_connection_args("client")
    async with dask.rpc(address, timeout=ANSWER_SECONDS, connection_args=settings) as server:
        kind = (await asyncio.wait_for(server.identity(), ANSWER_SECONDS))["type"]
    if kind in ("Worker", "Nanny"):
        raise ValueError("a worker answers there")


class _Cluster:
    """Dask has no one class for its failures, so any exception from it counts as one."""

    def __init__(self, address: str, notify: Notify) -> None:
        try:
            import distributed
        except ImportError:
            remedy = "pip install 'pairsmith[cluster]'"
            raise UnavailableError(f"--scheduler needs Dask: {remedy}") from None
        self.address, self.notify = address, notify
        dask: Any = distributed
        try:
            asyncio.run(_check_address(dask, address))
            self.client = dask.Client(address, timeout=ANSWER_SECONDS, set_as_default=False)
        except (ValueError, TypeError, OverflowError) as error:
            raise InputError(
                f"{address!r} is not a scheduler's address: {error}. Write tcp://HOST:PORT."
            ) from None
        except Exception:
            raise UnavailableError(f"no Dask scheduler answers at {address}.") from None

    def threads(self) -> int:
        try:
            return sum(self.client.nthreads(callback_timeout=ANSWER_SECONDS).values())
        except Exception:
            raise self._lost() from None

    def start(self, unit: Unit) -> Callable[[], Outcome]:
        try:
            future = self.client.submit(run_unit, unit, pure=False)
        except Exception:
            raise self._lost() from None
        return lambda: self._outcome(future)

    def _outcome(self, future: Any) -> Outcome:
        while True:
            try:
                outcome: Outcome = future.result(ANSWER_SECONDS if future.done() else _POLL_SECONDS)
                return outcome
            except TimeoutError:
                self._await_workers()
            except Exception as error:
                self.threads()
                cause = str(error).partition("\n")[0].partition(". ")[0][:200]
                raise UnavailableError(
                    f"the cluster at {self.address} could not do the work "
                    f"({type(error).__name__}: {cause}). Its scheduler and each worker need the "
                    "same version of pairsmith as this machine, and enough memory."
                ) from None

    def _await_workers(self) -> None:
        if self.threads():
            return
        idle = f"the Dask scheduler at {self.address} has no workers"
        self.notify(f"Waiting up to {IDLE_SECONDS:.0f} s: {idle}.")
        deadline = time.monotonic() + IDLE_SECONDS
        while not self.threads():
            if time.monotonic() > deadline:
                raise UnavailableError(f"{idle}. Start some with `dask worker {self.address}`.")
            time.sleep(_POLL_SECONDS)

    def _lost(self) -> UnavailableError:
        return UnavailableError(f"the Dask scheduler at {self.address} no longer answers.")

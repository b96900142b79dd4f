"""Signs of life on standard error, for work that takes more than a few seconds."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

import click

FIRST_PAUSE_SECONDS = 3.0
_LONGEST_PAUSE_SECONDS = 15.0


def tell(text: str) -> None:
    """Print a line on standard error. A progress bar replaces `sys.stderr` while it shows."""
    click.echo(text, file=sys.stderr)


@contextmanager
def reporting(stage: str) -> Iterator[Callable[[str], None]]:
    """Names the stage now and then. Gives the function that sets the next one.

    The lines come from a thread, because one stage may take minutes. Quick work prints nothing.
    """
    finished, start = Event(), monotonic()

    def advance(to: str) -> None:
        nonlocal stage
        stage = to

    def report() -> None:
        pause = FIRST_PAUSE_SECONDS
        while not finished.wait(pause):
            tell(f"  {monotonic() - start:.0f} s: {stage}")
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    (reporter := Thread(target=report)).start()
    try:
        yield advance
    finally:
        finished.set()
        reporter.join()


@contextmanager
def counting() -> Iterator[Callable[[str, int, int], None]]:
    """Like `reporting`, for a stage with a count done and a total. A terminal shows a bar."""
    if not sys.stderr.isatty():
        with reporting("starting") as advance:
            yield lambda stage, done, total: advance(f"{stage}: {done:,} of {total:,}")
        return
    from rich.console import Console
    from rich.progress import Progress

    console, shares_terminal = Console(stderr=True), sys.stdout.isatty()
    with Progress(console=console, transient=True, redirect_stdout=shares_terminal) as bar:
        task = bar.add_task("starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )

"""The work of `generate`, with its progress and its report."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from pairsmith.cli.progress import reporting, tell
from pairsmith.errors import CheckError, escaped
from pairsmith.progress import Progress
from pairsmith.tools.generation import Job, write_libraries

_STRAY = "no build of the curve file makes this library"


def write_all(jobs: Sequence[Job], force: bool, strays: Sequence[Path]) -> None:
    watch = partial(_working, "Generating", jobs)
    for job, library, before in write_libraries(jobs, force, _notify, watch):
        count, manifest = len(library.files), library.manifest
        written = sum(path in library.files for path in before.outdated)
        state = f"wrote {written} of {count} files" if before.outdated else "already current"
        click.echo(f"{job.folder}: {state} ({manifest.target}, {manifest.field} field arithmetic)")
    for folder in strays:
        _notify(f"{escaped(str(folder))}: {_STRAY}. It was left as it is.")


def check_all(jobs: Sequence[Job], strays: Sequence[Path]) -> None:
    outdated = []
    for job in jobs:
        if not job.folder.is_dir():
            click.echo(f"{job.folder}: missing")
            outdated.append(job)
            continue
        with _working("Checking", jobs, job) as progress:
            found = job.check(progress)
        click.echo(f"{job.folder}: {'not current' if found else 'current'}")
        for state, paths in vars(found).items():
            for path in paths:
                click.echo(f"  {state:<7} {escaped(path)}")
        if found:
            outdated.append(job)
    faults = []
    if outdated:
        faults.append(
            f"not current: {', '.join(str(job.folder) for job in outdated)}\n"
            "  Generate again without --check. Edited files need --force. Extra files, which a "
            "build could pick up, are yours to move."
        )
    for name in (escaped(str(folder)) for folder in strays):
        click.echo(f"{name}: {_STRAY}")
        faults.append(f"{name} has no build. Remove the folder, or give it a build.")
    if faults:
        raise CheckError("\n".join(faults))


@contextmanager
def _working(verb: str, jobs: Sequence[Job], job: Job) -> Iterator[Progress]:
    """Shows the stages of one job: beside a spinner on a terminal, and else now and then."""
    count = f" ({jobs.index(job) + 1} of {len(jobs)})" if len(jobs) > 1 else ""
    message = f"{verb} {job.folder}{count} ..."
    if not sys.stderr.isatty():
        tell(message)
        with reporting("starting") as progress:
            yield progress
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(message)) as status:
        yield lambda stage: status.update(Text(f"{message} {stage}"))


def _notify(message: str) -> None:
    tell(f"notice: {message}")

"""The work of `generate`, with its progress and its report."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from pairsmith.cli.progress import reporting
from pairsmith.emit.component import Progress
from pairsmith.errors import CheckError
from pairsmith.manifest import Manifest
from pairsmith.tools.folder import Differences
from pairsmith.tools.generation import Job
from pairsmith.tools.writer import check_writable, write_library


def write_all(jobs: Sequence[Job], force: bool) -> None:
    """Every library is built and found writable before the first is written."""
    libraries = []
    for i, job in enumerate(jobs):
        with _working("Generating", jobs, i) as progress:
            libraries.append(job.build(_notify, progress))
        check_writable(job.folder, libraries[-1].files, force)
    built = list(zip(jobs, libraries, strict=True))
    for notice in dict.fromkeys(
        notice for job, library in built for notice in job.notices(library)
    ):
        _notify(notice)
    for job, library in built:
        before = write_library(job.folder, library.files, force)
        click.echo(f"{job.folder}: {_summary(library.manifest, before, len(library.files))}")


def _summary(manifest: Manifest, before: Differences, count: int) -> str:
    written = len(before.stale) + len(before.edited) + len(before.missing)
    state = "already current" if not written else f"wrote {min(written, count)} of {count} files"
    return f"{state} ({manifest.target}, {manifest.field} field arithmetic)"


def check_all(jobs: Sequence[Job]) -> None:
    outdated = []
    for i, job in enumerate(jobs):
        if not job.folder.is_dir():
            click.echo(f"{job.folder}: missing")
            outdated.append(job)
            continue
        with _working("Checking", jobs, i) as progress:
            found = job.check(progress)
        click.echo(f"{job.folder}: {'not current' if found else 'current'}")
        for state, paths in vars(found).items():
            for path in paths:
                click.echo(f"  {state:<7} {path if path.isprintable() else ascii(path)}")
        outdated += [job] * bool(found)
    if outdated:
        raise CheckError(
            f"not current: {', '.join(str(job.folder) for job in outdated)}\n"
            "  Generate again without --check. Edited files need --force, and files that "
            "pairsmith did not write are yours to remove."
        )


@contextmanager
def _working(verb: str, jobs: Sequence[Job], index: int) -> Iterator[Progress]:
    count = f" ({index + 1} of {len(jobs)})" if len(jobs) > 1 else ""
    message = f"{verb} {jobs[index].folder}{count} ..."
    if not sys.stderr.isatty():
        click.echo(message, err=True)
        with reporting("starting") as progress:
            yield progress
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(message)) as status:
        yield lambda stage: status.update(Text(f"{message} {stage}"))


def _notify(message: str) -> None:
    print(f"notice: {message}", file=sys.stderr)

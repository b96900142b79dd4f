"""pairsmith search"""

import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from pairsmith.algebra.digits import naf, show_integer
from pairsmith.cli.naming import complete_family, curves_option
from pairsmith.curve.equation import is_derivable
from pairsmith.curve.family import read_family
from pairsmith.curve.load import derive_curve
from pairsmith.curve.parameters import evaluated
from pairsmith.curve.size import check_size
from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.spec import limits
from pairsmith.spec.catalogue import NOWHERE, Catalogue
from pairsmith.spec.place import PlacedError
from pairsmith.spec.render import as_yaml
from pairsmith.tools.search import sparse
from pairsmith.tools.search.checkpoint import Checkpoint
from pairsmith.tools.search.cluster import cluster_runner
from pairsmith.tools.search.driver import Find, seed_units
from pairsmith.tools.search.request import ANY_SIZE, Request
from pairsmith.tools.search.running import Unit, local_runner, run_search
from pairsmith.tools.security.cofactors import cm_root

_DISCRIMINANTS = (1, 1_000_000)
_QUIET_SECONDS = 10
# A key of the family that fails for this many seeds, before any has passed, is taken to be wrong.
_MOST_MISFITS = 10
# Leaves room in a curve's name for its size and its number.
_NAME_STEM = 40


def _range(most: int) -> dict[str, Any]:
    """The settings of an option that takes a range within 1..most."""

    def read(_ctx: click.Context, _option: click.Parameter, text: str | None) -> Any:
        if text is None:
            return None
        if not (match := re.fullmatch(r"([0-9]{1,20})|([0-9]{0,20})\.\.([0-9]{0,20})", text)):
            raise click.BadParameter(f"{text!r} is not N, LOW..HIGH, LOW.. or ..HIGH")
        low, high = int(match[1] or match[2] or 1), int(match[1] or match[3] or most)
        if not 1 <= low <= high <= most:
            raise click.BadParameter(f"{text} is not a rising range within 1..{most}")
        return low, high

    return {"metavar": "RANGE", "callback": read}


_BITS = _range(limits.PRIME_BITS)
_COUNT = click.IntRange(0, limits.PRIME_BITS)


@click.command("search")
@click.option("--family", required=True, shell_complete=complete_family, help="The family.")
@curves_option
@click.option("--p-bits", **_BITS, help="The size of p: N, LOW..HIGH, LOW.. or ..HIGH.")
@click.option("--r-bits", **_BITS, help="The size of r, likewise.")
@click.option("--max-weight", type=click.IntRange(1), help="The most terms in the seed's NAF.")
@click.option("--two-adicity", type=_COUNT, default=0, metavar="S", help="2^S must divide r - 1.")
@click.option("--p-two-adicity", type=_COUNT, default=0, metavar="S", help="2^S must divide p - 1.")
@click.option(
    "--spare-bits", type=click.IntRange(0, 63), default=0, help="Free bits in p's top 64-bit word."
)
@click.option("--cheap-tower", is_flag=True, help="Binomial steps with constants of at most 2.")
@click.option("--subgroup-secure", is_flag=True, help="The large cofactors must be prime.")
@click.option(
    "--discriminants",
    **_range(10**18),
    help=f"For a sparse family such as MNT's.  [default: ..{_DISCRIMINANTS[1]}]",
)
@click.option(
    "--limit",
    type=click.IntRange(0, 10**9),
    default=20,
    show_default=True,
    help="Stop after this many curves. 0 asks for all.",
)
@click.option("--jobs", type=click.IntRange(1, 1024), help="Local processes.  [default: all cores]")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option(
    "--checkpoint",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Where to keep the state for resuming.  [default: the user's cache]",
)
def command(
    family: str,
    curves: tuple[Path, ...],
    p_bits: tuple[int, int] | None,
    r_bits: tuple[int, int] | None,
    discriminants: tuple[int, int] | None,
    limit: int,
    jobs: int | None,
    scheduler: str | None,
    checkpoint: Path | None,
    **wishes: Any,
) -> None:
    """Find seeds of a family, lightest first, and print them as a curve file.

    An interrupted search resumes when the same command is run again.
    """
    if not p_bits and not r_bits:
        raise click.UsageError("give a size, with --p-bits or --r-bits")
    if scheduler is not None and not scheduler.strip():
        raise click.UsageError("--scheduler is empty. Give an address, as in tcp://HOST:PORT")
    if scheduler and jobs:
        raise click.UsageError("--jobs counts local processes, so it cannot go with --scheduler")
    catalogue = Catalogue.open(*curves)
    name, entry = catalogue.family(family)
    polynomials = read_family(name, entry)
    request = Request.of(
        polynomials, p_bits=p_bits or ANY_SIZE, r_bits=r_bits or ANY_SIZE, **wishes
    )
    root = cm_root(polynomials)
    least_bits = max(request.p_bits[0], request.r_bits[0] - 1)
    check_size(request.k, root[0] if root else None, least_bits, entry.at("k"), NOWHERE)
    units: Iterable[Unit]
    if root is None:
        discriminants = discriminants or _DISCRIMINANTS
        units = sparse.discriminant_units(request, *discriminants)
    elif discriminants:
        raise InputError(f"{request.name} has one discriminant, so --discriminants does not apply")
    else:
        units = seed_units(request)

    state = Checkpoint.open(
        (request, discriminants),
        checkpoint,
        lambda find: request.accepts(find.seed) and request.solves_cm(find.seed, find.discriminant),
    )
    workers = cluster_runner(scheduler, _notify) if scheduler else local_runner(jobs, _notify)
    printed = 0
    with _resumable(state, checkpoint is not None), workers as runner, _progress() as progress:
        finds = run_search(units, runner, state, progress)
        for text in islice(_entries(catalogue, request, finds), limit or None):
            print(text, end="", flush=True)
            printed += 1
    if not printed:
        raise CheckError(_exhausted(request, discriminants, state))
    ending = "stopped at the limit" if printed == limit else "the range is exhausted"
    _notify(f"Found {printed}; {ending}.")


def _notify(text: str) -> None:
    click.echo(text, file=sys.stderr)


@contextmanager
def _resumable(state: Checkpoint, is_named: bool) -> Iterator[None]:
    """Keeps the checkpoint if the search is cut short, and says how to go on."""
    if fault := _save(state):
        if is_named:
            raise InputError(f"{fault}. Give --checkpoint a file in a folder that you can write.")
        _notify(f"This search will not be able to resume: {fault}. --checkpoint names another.")
    if state.units:
        _notify(f"Resuming from {state.path}.")
    try:
        yield
    except KeyboardInterrupt:
        _notify(f"Interrupted. {_how_to_resume(state)}")
        raise
    except (UnavailableError, MemoryError) as error:
        raise UnavailableError(
            f"{str(error) or 'out of memory.'} {_how_to_resume(state)}"
        ) from None
    else:
        state.discard()
    finally:
        if not state.units:
            state.discard()


def _how_to_resume(state: Checkpoint) -> str:
    if fault := _save(state):
        return f"The latest work is lost: {fault}."
    return "The same command resumes the search, with any --jobs or --scheduler."


def _save(state: Checkpoint) -> str | None:
    """Why the checkpoint cannot be written, if so."""
    try:
        state.save()
    except OSError as error:
        return f"cannot write the checkpoint {state.path} ({error.strerror})"
    return None


def _exhausted(request: Request, discriminants: tuple[int, int] | None, state: Checkpoint) -> str:
    tried = sum(state.covered.values())
    if state.finds:
        return "the range is exhausted, and none of the seeds named above gave a curve"
    if discriminants:
        return f"none of the {tried} discriminants gives such a curve. Widen --discriminants."
    weight = f" and a weight of at most {request.max_weight}" if request.max_weight else ""
    advice = "Raise --max-weight, or ask for less." if request.max_weight else "Ask for less."
    return f"none of the {tried} seeds with these sizes{weight} gives such a curve. {advice}"


def _entries(catalogue: Catalogue, request: Request, finds: Iterable[Find]) -> Iterator[str]:
    """The curve file in pieces, one for each curve. Each curve is first derived in full."""
    own = catalogue.own.families.get(request.name)
    head = as_yaml({"families": {request.name: dict(own.written)}}) if own else ""
    head, number, misfits = head + "curves:\n", 1, 0
    for find in finds:
        seed, found = show_integer(find.seed), evaluated(request.family, find.seed)
        keys: dict[str, Any] = {"family": request.name, "seed": seed}
        if find.discriminant:
            keys["D"] = find.discriminant
        if find.discriminant and not is_derivable(find.discriminant):
            # The loader would not build this curve, so the file must give its equation.
            _notify(f"Building the curve for D = {find.discriminant}.")
            pair = sparse.coefficients(request.family, find.seed, find.discriminant)
            if pair is None:
                reason = f"its class number is over {sparse.MAX_CLASS_NUMBER}"
                _notify(f"Left out seed {seed}, D = {find.discriminant}: {reason}.")
                continue
            keys |= {"a": -3 if pair[0] == found.p - 3 else hex(pair[0]), "b": hex(pair[1])}
        name = f"{request.name[:_NAME_STEM]}-{found.p.bit_length()}-{number}"
        try:
            derive_curve(catalogue.with_curve(name, keys, "search").describe(name))
        except PlacedError as error:
            blames_family = all(problem.place.line for problem in error.problems)
            misfits += blames_family
            if number == 1 and misfits == _MOST_MISFITS:
                raise
            _notify(f"Left out seed {seed}: {str(error).splitlines()[0]}")
            continue
        title, *lines = as_yaml({name: keys}).splitlines()
        sizes = f"p {found.p.bit_length()} bits, r {found.r.bit_length()} bits"
        title += f"  # weight {len(naf(find.seed))}, {sizes}"
        yield head + "".join(f"  {line}\n" for line in (title, *lines))
        head, number = "", number + 1


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal, and otherwise a line now and then."""
    console = Console(stderr=True)
    if console.is_terminal:
        shared = sys.stdout.isatty()
        with Progress(console=console, transient=True, redirect_stdout=shared) as bar:
            task = bar.add_task("starting", total=None)
            yield lambda stage, done, total: bar.update(
                task, description=stage, completed=done, total=total
            )
        return
    latest, ended = "starting", threading.Event()

    def record(stage: str, done: int, total: int) -> None:
        nonlocal latest
        latest = f"{stage}: {done:,} of {total:,}"

    # One unit of work may take minutes, so the lines do not wait for it.
    def repeat() -> None:
        while not ended.wait(_QUIET_SECONDS):
            _notify(latest)

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield record
    finally:
        ended.set()

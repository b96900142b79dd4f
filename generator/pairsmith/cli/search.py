"""pairsmith search"""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pairsmith.cli.naming import complete_curve, complete_family, curves_option
from pairsmith.cli.progress import counting, reporting, tell
from pairsmith.curve.family import Family, read_family
from pairsmith.curve.load import derive_curve
from pairsmith.curve.size import check_size
from pairsmith.errors import CheckError, InputError
from pairsmith.spec import limits
from pairsmith.spec.catalogue import NOWHERE, Catalogue
from pairsmith.spec.names import NAME_RULE, is_name
from pairsmith.spec.options import MOST_SECURITY_BITS
from pairsmith.tools.search import sparse
from pairsmith.tools.search.checkpoint import Checkpoint
from pairsmith.tools.search.cluster import cluster_runner
from pairsmith.tools.search.complete import rising_units, seed_units
from pairsmith.tools.search.level import least_p_bits
from pairsmith.tools.search.outer import outer_file
from pairsmith.tools.search.output import curve_entries
from pairsmith.tools.search.request import ANY_SIZE, Request
from pairsmith.tools.search.running import local_runner, run_search
from pairsmith.tools.search.units import Unit
from pairsmith.tools.security.cofactors import cm_root

_DISCRIMINANTS = (1, 1_000_000)
_MOST_OUTER_CURVES = 1000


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
@click.option("--family", shell_complete=complete_family, help="The family.")
@click.option(
    "--outer-of",
    "inner",
    metavar="CURVE",
    shell_complete=complete_curve,
    help="In place of --family: find curves whose r is this curve's p.",
)
@curves_option
@click.option("--name", "first_name", help="The name of the first curve found.")
@click.option(
    "--security",
    type=click.IntRange(1, MOST_SECURITY_BITS),
    metavar="BITS",
    help="The least level. With no size given, the smallest such curves come first.",
)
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
    family: str | None,
    inner: str | None,
    curves: tuple[Path, ...],
    first_name: str | None,
    security: int | None,
    p_bits: tuple[int, int] | None,
    r_bits: tuple[int, int] | None,
    discriminants: tuple[int, int] | None,
    limit: int,
    jobs: int | None,
    scheduler: str | None,
    checkpoint: Path | None,
    **requirements: Any,
) -> None:
    """Find seeds of a family, lightest first, and print them as a curve file.

    An interrupted search resumes when the same command is run again.

    \b
      pairsmith search --family bls12 --security 128 --limit 1
      pairsmith search --outer-of bls12-377
    """
    if first_name is not None and not is_name(first_name):
        raise InputError(f"{first_name[:60]!r} cannot be a name. {NAME_RULE}")
    if inner is not None:
        return _search_outer(Catalogue.open(*curves), inner, limit, first_name)
    if family is None:
        raise click.UsageError("give --family or --outer-of. `list --families` names the families")
    if not (p_bits or r_bits or security):
        raise click.UsageError("give a size, with --p-bits or --r-bits, or a level with --security")
    if scheduler is not None and not scheduler.strip():
        raise click.UsageError("--scheduler is empty. Give an address, as in tcp://HOST:PORT")
    if scheduler and jobs:
        raise click.UsageError("--jobs counts local processes, so it cannot go with --scheduler")
    catalogue = Catalogue.open(*curves)
    name, entry = catalogue.family(family)
    polynomials = read_family(name, entry)
    smallest_first = not (p_bits or r_bits)
    if security:
        with reporting("estimating the security of each size"):
            p_bits = _sizes_of_level(polynomials, security, p_bits or ANY_SIZE)
    request = Request.of(
        polynomials, p_bits=p_bits or ANY_SIZE, r_bits=r_bits or ANY_SIZE, **requirements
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
        units = rising_units(request) if smallest_first else seed_units(request)

    state = Checkpoint.open(
        (request, discriminants, *([security, smallest_first] if security else [])),
        checkpoint,
        lambda find: request.accepts(find.seed) and request.solves_cm(find.seed, find.discriminant),
    )
    workers = cluster_runner(scheduler, tell) if scheduler else local_runner(jobs, tell)
    printed = 0
    with state.resumable(checkpoint is not None, tell), workers as runner, counting() as progress:
        finds = run_search(units, runner, state, progress)
        entries = curve_entries(catalogue, request, finds, tell, first_name, security)
        for text in islice(entries, limit or None):
            print(text, end="", flush=True)
            printed += 1
    if not printed:
        raise CheckError(_exhausted(request, discriminants, state))
    ending = "stopped at the limit" if printed == limit else "the range is exhausted"
    tell(f"Found {printed}; {ending}.")


def _search_outer(catalogue: Catalogue, inner: str, limit: int, first_name: str | None) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        is_given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if is_given and option.name not in ("inner", "curves", "limit", "first_name"):
            raise click.UsageError(f"{option.opts[0]} does not go with --outer-of")
    if not 0 < limit <= _MOST_OUTER_CURVES:
        raise click.UsageError(f"outer curves never run out: --limit is 1 to {_MOST_OUTER_CURVES}")
    with reporting(f"finding outer curves of {inner}"):
        text = outer_file(derive_curve(catalogue.describe(inner)), limit, first_name)
    click.echo(text, nl=False)


def _sizes_of_level(family: Family, level: int, p_bits: tuple[int, int]) -> tuple[int, int]:
    least = least_p_bits(family, level)
    if least > p_bits[1]:
        raise InputError(f"{level} bits of security take a p of {least} bits in {family.name}")
    return max(least, p_bits[0]), p_bits[1]


def _exhausted(request: Request, discriminants: tuple[int, int] | None, state: Checkpoint) -> str:
    """Why a search that printed no curve has ended, and what to try."""
    tried = sum(state.covered.values())
    if state.finds:
        return "the range is exhausted, and none of its seeds gave such a curve"
    if discriminants:
        return f"none of the {tried} discriminants gives such a curve. Widen --discriminants."
    weight = f" and a weight of at most {request.max_weight}" if request.max_weight else ""
    advice = "Raise --max-weight, or ask for less." if request.max_weight else "Ask for less."
    return f"none of the {tried} seeds with these sizes{weight} gives such a curve. {advice}"

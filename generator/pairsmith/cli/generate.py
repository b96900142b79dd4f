"""pairsmith generate"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from pairsmith.cli.naming import (
    Choice,
    complete_curve,
    complete_family,
    curves_option,
    like_option,
    with_seed,
)
from pairsmith.cli.progress import reporting
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import (
    FEATURES,
    FIELD_SOURCES,
    GOALS,
    LANGUAGES,
    BuildOptions,
    split_names,
)
from pairsmith.targets.registry import DEFAULT_TARGET, TARGETS

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("generate")
@click.argument("names", metavar="[CURVE]...", nargs=-1, shell_complete=complete_curve)
@curves_option
@click.option("--all", "all_builds", is_flag=True, help="Write each of the curve file's builds.")
@click.option(
    "--from",
    "previous",
    metavar="DIR",
    type=_FOLDER,
    help="Regenerate the library in DIR from its manifest.",
)
@click.option("--family", shell_complete=complete_family, help="With --seed: a curve in no file.")
@click.option("--seed", metavar="NUMBER", help="The seed, such as '-(2^63 + 2^16)' or 0xd201.")
@click.option("--name", help="The new curve's name. Default: its family and the bits of p.")
@like_option
@click.option("--out", metavar="DIR", type=_FOLDER, help="Write DIR/CURVE/. Default: out.")
@click.option("--target", type=Choice(TARGETS), help=f"Default: {DEFAULT_TARGET}.")
@click.option(
    "--field",
    type=Choice(FIELD_SOURCES),
    help="Who supplies the field arithmetic. Default: fiat for the portable targets.",
)
@click.option("--prefix", help="The start of every C name. Default: the curve's name.")
@click.option("--features", metavar="F,...", help=f"Any of {', '.join(FEATURES)}. Default: all.")
@click.option("--optimize", type=Choice(GOALS), help="What to favour.")
@click.option("--single-file", is_flag=True, default=None, help="Put all of src/ in one .c file.")
@click.option(
    "--resist-faults",
    is_flag=True,
    default=None,
    help="Multiply by secret scalars with formulas that depend on the curve, and check the result.",
)
@click.option("--bindings", metavar="L,...", help=f"Add a package for {' or '.join(LANGUAGES)}.")
@click.option("--license", metavar="TEXT", help="A notice for the top of each generated file.")
@click.option("--min-security", metavar="BITS", type=int, help="Refuse a curve of a lower level.")
@click.option("--check", is_flag=True, help="Write nothing; say whether the files are current.")
@click.option("--force", is_flag=True, help="Overwrite files that were edited by hand.")
def command(
    names: tuple[str, ...],
    curves: tuple[Path, ...],
    all_builds: bool,
    previous: Path | None,
    family: str | None,
    seed: str | None,
    name: str | None,
    out: Path | None,
    check: bool,
    force: bool,
    **options: Any,
) -> None:
    """Write a C library for each CURVE, or for the curve file's build of that name.

    \b
      pairsmith generate bls12-381 --target x86-64
      pairsmith generate --all --curves curves.yaml --check
      pairsmith generate --family bn --seed '-(2^62 + 2^55 + 1)' --name mine
    """
    is_new = (family, seed, name) != (None, None, None)
    if sum(map(bool, (names, all_builds, previous, is_new))) != 1:
        raise click.UsageError("give one of: curve names, --all, --from, or --family with --seed")
    if check and force:
        raise click.UsageError("--check writes nothing, so --force has nothing to overwrite")
    for key in "features", "bindings":
        if options[key] is not None:
            options[key] = split_names(options[key])
    overrides = {key: value for key, value in options.items() if value is not None}
    # This refuses a bad value at once, however the jobs are then made.
    given = BuildOptions(**overrides)

    if previous and curves:
        raise click.UsageError("--from takes the curve from the manifest, not from --curves")
    catalogue = Catalogue.open(*curves)
    if is_new:
        if not family or seed is None:
            raise click.UsageError("a new curve needs both --family and --seed")
        catalogue, name = with_seed(catalogue, family, seed, name)

    # Only now, so that help, completion and refusals do not wait for the compiler to load.
    from pairsmith.cli.generating import check_all, write_all
    from pairsmith.curve.load import derive_curve
    from pairsmith.tools.generation import Job, named_jobs, recorded_job, strays

    with reporting("deriving and checking the curves"):
        if previous:
            job = recorded_job(previous, overrides)
            jobs = [replace(job, folder=out / previous.resolve().name) if out else job]
        elif name:
            curve = derive_curve(catalogue.describe(name, like=given.like))
            jobs = [Job(curve, given, (out or Path("out")) / curve.name)]
        else:
            jobs = named_jobs(catalogue, list(names) or None, out or Path("out"), overrides)
    others = strays(out or Path("out"), jobs) if all_builds else []
    if check:
        check_all(jobs, others)
    else:
        write_all(jobs, force, others)

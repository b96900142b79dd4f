"""pairsmith compare"""

from pathlib import Path

import click

from pairsmith.cli.naming import complete_curve, curves_option
from pairsmith.cli.output import json_option, print_json
from pairsmith.cli.progress import reporting
from pairsmith.spec.catalogue import Catalogue
from pairsmith.tools.any_curve import derive_any
from pairsmith.tools.compare.formats import table_text
from pairsmith.tools.compare.plot import check_plot, plot
from pairsmith.tools.compare.table import column_of, measure, ranked, read_workload


@click.command("compare")
@click.argument("names", metavar="CURVE...", nargs=-1, required=True, shell_complete=complete_curve)
@curves_option
@click.option("--workload", metavar="TEXT", help="Rank by a mix such as '6 g1_mul + 1 pairing'.")
@click.option("--measure", "timed", is_flag=True, help="Also build each library and time it.")
@click.option("--cc", help="With --measure: the C compiler.")
@click.option("--cflags", help="With --measure: more flags for it.")
@click.option(
    "--plot",
    "picture",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also draw a chart, as .svg, .png or .pdf.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "markdown", "latex"], case_sensitive=False),
    help="Print the table in this form.",
)
@json_option
def command(
    names: tuple[str, ...],
    curves: tuple[Path, ...],
    workload: str | None,
    timed: bool,
    cc: str | None,
    cflags: str | None,
    picture: Path | None,
    form: str | None,
    as_json: bool,
) -> None:
    """Set curves side by side: sizes, security and the cost of their operations."""
    if (cc or cflags) and not timed:
        raise click.UsageError("--cc and --cflags go with --measure")
    if form and as_json:
        raise click.UsageError("--format and --json exclude each other")
    mix = None if workload is None else read_workload(workload)
    if picture:
        check_plot(picture)
    catalogue = Catalogue.open(*curves)
    descriptions = {found.name: found for found in map(catalogue.describe, names)}
    columns = []
    for i, description in enumerate(descriptions.values(), start=1):
        with reporting(f"deriving and checking {description.name}") as progress:
            curve = derive_any(description)
            click.echo(f"[{i}/{len(descriptions)}] {curve.name}", err=True)
            progress("planning its operations")
            columns.append(column_of(curve))
            if timed:
                progress("building and timing its library")
                columns[-1]["times"] = measure(curve, cc, cflags)
    if mix:
        columns = ranked(columns, mix)
    if picture:
        plot(columns, picture)
    if as_json:
        print_json({"workload": mix, "curves": columns})
    else:
        click.echo(table_text(columns, form), nl=False)

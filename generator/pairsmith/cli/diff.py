"""pairsmith diff"""

from pathlib import Path

import click

from pairsmith.cli.output import json_option, print_json
from pairsmith.errors import CheckError
from pairsmith.tools.review import report as diff_report
from pairsmith.tools.review.diff import diff_libraries


@click.command("diff")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@click.option("--full", is_flag=True, help="Show long numbers and long listings whole.")
@json_option
@click.option(
    "--fail-on-breaking", is_flag=True, help="Exit with 1 if the curve's identity changed."
)
def command(
    old: Path, new: Path, markdown: bool, full: bool, as_json: bool, fail_on_breaking: bool
) -> None:
    """Say what changed between the generated libraries in the folders OLD and NEW.

    A change to the curve's identity comes first, since it breaks stored keys and signatures.
    Nothing in either folder is run.
    """
    if markdown and as_json:
        raise click.UsageError("--markdown and --json exclude each other")
    report = diff_libraries(old, new)
    if as_json:
        print_json(diff_report.as_json(report))
    else:
        click.echo(diff_report.as_text(report, full, markdown))
    if fail_on_breaking and report.breaking:
        raise CheckError("the curve's identity changed")

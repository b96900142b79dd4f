"""pairsmith diff"""

import click

from pairsmith.cli.output import json_option, print_json
from pairsmith.errors import CheckError
from pairsmith.tools.review import report as diff_report
from pairsmith.tools.review.diff import diff
from pairsmith.tools.review.summary import verdict


@click.command("diff")
@click.argument("old", type=click.Path())
@click.argument("new", type=click.Path())
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@click.option("--full", is_flag=True, help="Show long numbers and long listings whole.")
@json_option
@click.option(
    "--fail-on-breaking",
    is_flag=True,
    help="Exit with 1 if a curve's identity changed, or a public name or a build is gone.",
)
def command(
    old: str, new: str, markdown: bool, full: bool, as_json: bool, fail_on_breaking: bool
) -> None:
    """Say what changed from OLD to NEW. Nothing in either is run.

    Each is a generated library, a folder of them, or REVISION:PATH in Git.

    \b
      pairsmith diff HEAD:out out
      pairsmith diff base/out/signer out/signer --markdown
    """
    if markdown and as_json:
        raise click.UsageError("--markdown and --json exclude each other")
    report = diff(old, new)
    if as_json:
        print_json(diff_report.as_json(report))
    else:
        click.echo(diff_report.as_text(report, full, markdown))
    if fail_on_breaking and report.breaking:
        raise CheckError(verdict(report))

"""Printing a report, as text or with --json."""

import json
from collections.abc import Mapping

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")


def print_json(report: object) -> None:
    click.echo(json.dumps(report, indent=2))


def report_text(name: str, values: Mapping[str, object]) -> str:
    """From the template of this name. Importing late spares refusals the wait for Jinja."""
    from pairsmith.emit.render import render_report

    return render_report(name, values).rstrip("\n")


def print_report(name: str, report: Mapping[str, object], as_json: bool, **more: object) -> None:
    """`more` is for the text alone."""
    if as_json:
        print_json(report)
    else:
        click.echo(report_text(name, {**report, **more}))

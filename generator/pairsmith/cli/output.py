"""--json, which every command that makes a report has."""

import json

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")


def print_json(report: object) -> None:
    click.echo(json.dumps(report, indent=2))

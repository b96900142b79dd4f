"""pairsmith schema"""

import json

import click

from pairsmith.spec.curve_file import json_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of curve files, for an editor's completion and checks."""
    click.echo(json.dumps(json_schema(), indent=2))

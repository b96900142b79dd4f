"""pairsmith schema"""

import click

from pairsmith.cli.output import print_json
from pairsmith.spec.curve_file import json_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of curve files, for an editor's completion and checks."""
    print_json(json_schema())

"""The `pairsmith` command, run in this process, and the manifest that it writes."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from pairsmith.cli.main import cli


def invoke(*arguments):
    """The result of a command, whatever its exit status."""
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def run(*arguments, status=0):
    result = invoke(*arguments)
    assert result.exit_code == status, result.output
    return result


def report(*arguments, status=0):
    """The JSON of a command. A missing tool skips the test."""
    result = invoke(*arguments, "--json")
    if result.exit_code == 3 and "was not found" in result.stderr:
        pytest.skip(result.stderr)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def only(*names):
    return [word for name in names for word in ("--only", name)]


def manifest(folder):
    return json.loads(Path(folder, "manifest.json").read_text())

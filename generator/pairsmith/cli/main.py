"""The `pairsmith` command."""

import gc
import sys
from importlib import import_module

import click

from pairsmith.errors import PairsmithError

# Listed here so that help and completion need not import the whole compiler.
COMMANDS = {
    "list": "List the curves, families and builds.",
    "info": "Show a curve, what was derived for it, and its costs.",
    "generate": "Write a C library for each curve.",
    "test": "Build and run a generated library's tests.",
    "bench": "Time a generated library.",
    "size": "Measure flash and stack by entry point.",
    "verify": "Prove a generated library again, from its files.",
    "diff": "Say what changed between two generated libraries.",
    "audit": "Examine a curve's security.",
    "compare": "Set curves side by side.",
    "search": "Find seeds of a family.",
    "schema": "Print the JSON Schema of curve files.",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"pairsmith.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PairsmithError as error:
            message = str(error)
            placed = "error: " in message.partition("\n")[0]
            click.echo(message if placed else f"error: {message}", err=True)
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            click.echo("\ninterrupted", err=True)
            ctx.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pairsmith", prog_name="pairsmith")
def cli() -> None:
    """Compile a pairing-friendly curve into a tuned, tested C library.

    \b
      pairsmith generate bls12-381
      pairsmith test out/bls12-381

    Exit status: 0 success, 1 a check failed, 2 bad input, 3 could not check.
    """


def main() -> None:
    # Some of a curve's numbers have more digits than Python converts by default.
    sys.set_int_max_str_digits(0)
    # Generation makes millions of small objects and hardly any garbage in cycles.
    gc.set_threshold(100_000)
    cli(prog_name="pairsmith")

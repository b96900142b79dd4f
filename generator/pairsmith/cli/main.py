"""The `pairsmith` command."""

import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import click

from pairsmith.errors import InputError, PairsmithError, UnavailableError
from pairsmith.spec.place import PlacedError

# Listed here so that help and completion need not import the whole compiler.
COMMANDS = {
    "list": "List the curves, families and builds.",
    "info": "Show a curve, what was derived for it, and its costs.",
    "generate": "Write a C library for each curve.",
    "test": "Build and run a generated library's tests.",
    "bench": "Time a generated library.",
    "size": "Measure flash and stack by entry point.",
    "prepare": "Write a prepared key as a C constant, for flash.",
    "verify": "Prove a generated library again, from its files.",
    "diff": "Say what changed between generated libraries.",
    "audit": "Examine a curve's security.",
    "compare": "Set curves side by side.",
    "search": "Find seeds of a family, or outer curves.",
    "fiat": "Install fiat-crypto, for primes that are new.",
    "schema": "Print the JSON Schema of curve files.",
}
# As a shell reports SIGINT and SIGPIPE.
_INTERRUPTED = 130
_CLOSED_PIPE = 141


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

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _report_repeats(click.Context(command, ctx, name), rest)
        return name, command, rest

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reported(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _reported(ctx):
            return super().invoke(ctx)


def _report_repeats(ctx: click.Context, args: list[str]) -> None:
    """A later option overrides an earlier one, as scripts expect, but not in silence."""
    try:
        _, _, given = ctx.command.make_parser(ctx).parse_args(list(args))
    except click.UsageError:
        # The command's own parsing reports it.
        return
    for option in dict.fromkeys(given):
        takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
        if takes_one and given.count(option) > 1:
            click.echo(f"notice: {option.opts[0]} is repeated, and only the last counts.", err=True)


@contextmanager
def _reported(ctx: click.Context) -> Iterator[None]:
    """Turns each failure that is no fault of ours into a message and an exit status."""
    try:
        yield
        return
    except PlacedError as error:
        message, status = str(error), error.exit_status
    except PairsmithError as error:
        message, status = f"error: {error}", error.exit_status
    except KeyboardInterrupt:
        message, status = "\ninterrupted", _INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as `head` does.
        ctx.exit(_CLOSED_PIPE)
    except OSError as error:
        name = f"{error.filename}: " if error.filename else ""
        message = f"error: {name}{error.strerror or error}"
        status = (InputError if name else UnavailableError).exit_status
    except MemoryError:
        message, status = "error: out of memory", UnavailableError.exit_status
    with suppress(OSError):
        click.echo(message, err=True)
    ctx.exit(status)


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
    streams = [one for one in (sys.stdout, sys.stderr) if isinstance(one, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="backslashreplace")
    try:
        cli(prog_name="pairsmith")
    finally:
        # Python's last collection would walk all of those objects, only for the process to end.
        gc.freeze()
        for stream in streams:
            _flush_or_close(stream)


def _flush_or_close(stream: io.TextIOWrapper) -> None:
    """Closes a stream that takes no more, or Python would try it again at exit and complain."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            stream.close()

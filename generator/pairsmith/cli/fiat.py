"""pairsmith fiat"""

import click

from pairsmith.cli.progress import reporting
from pairsmith.targets.fiat.install import install


@click.group("fiat")
def command() -> None:
    """Get fiat-crypto, so that any prime can have its kernels."""


@command.command("install")
@click.option(
    "--from",
    "source",
    metavar="URL|FILE",
    help="A mirror or a file, in place of the release. A final / stands for this system's file.",
)
@click.option("--sha256", metavar="HEX", help="Its digest. Default: the one that GitHub publishes.")
def install_command(source: str | None, sha256: str | None) -> None:
    """Put fiat-crypto's binary in the user's cache, where `generate` finds it."""
    with reporting("looking up the release") as progress:
        click.echo(f"installed {install(source, sha256, progress)}")

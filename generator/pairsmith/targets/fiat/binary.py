"""Running the user's copy of fiat-crypto."""

import hashlib
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from pairsmith.cache import cache_folder
from pairsmith.errors import InputError, UnavailableError
from pairsmith.ir.kernel import Modulus
from pairsmith.targets.fiat.program import OPERATIONS, FiatProgram, read_program

NAME = "fiat_crypto"
VARIABLE = "PAIRSMITH_FIAT_CRYPTO"
# Above this many words a run takes so much time and memory that it must be asked for.
MOST_WORDS_UNASKED = 18
SECONDS_BETWEEN_REPORTS = 15.0

# Large primes overflow the usual stack. Where the limit cannot be raised, the run goes ahead.
_WITH_ALL_STACK = '{ ulimit -S -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$0" "$@"'
_LAUNCHER = ("/bin/sh", "-c", _WITH_ALL_STACK) if os.name == "posix" else ()

# What version 0.1.0 takes, by the number of words.
_COSTS = {
    6: "a few seconds",
    8: "about 10 seconds and 0.2 GB",
    10: "about 25 seconds and 0.6 GB",
    12: "about 1 minute and 1.1 GB",
    14: "about 2 minutes and 2.3 GB",
    16: "about 4 minutes and 4.2 GB",
    18: "about 9 minutes and 8.3 GB",
}


def find() -> str | None:
    """The binary that the environment names, or the installed one, or the one on the path."""
    if not (named := os.environ.get(VARIABLE)):
        return _installed() or shutil.which(NAME)
    if path := shutil.which(named):
        return path
    raise InputError(f"{VARIABLE} is {named}, which is not a program that can be run")


def cached_name(digest: str) -> str:
    """An installed binary carries its SHA-256 in its name, and is checked before each use."""
    return f"{NAME}-{digest}{'.exe' if os.name == 'nt' else ''}"


def cached_files() -> list[Path]:
    folder = cache_folder()
    return sorted(filter(os.path.isfile, folder.glob(f"{NAME}-*"))) if folder else []


def _installed() -> str | None:
    for path in cached_files():
        with path.open("rb") as file:
            if path.name != cached_name(hashlib.file_digest(file, "sha256").hexdigest()):
                raise InputError(
                    f"{path} has changed since it was installed, and was not run. "
                    "`pairsmith fiat install` replaces it."
                )
        return str(path)
    return None


def arguments(modulus: Modulus) -> list[str]:
    options = ["--lang", "JSON", "--emit-all-casts"]
    field = ["f", str(modulus.word), hex(modulus.value)]
    return ["word-by-word-montgomery", *options, *field, *OPERATIONS]


def expected_cost(modulus: Modulus) -> str:
    fitting = (cost for words, cost in _COSTS.items() if modulus.limbs <= words)
    return next(fitting, "well over 10 minutes and 8 GB")


def run(binary: str, modulus: Modulus, notify: Callable[[str], None]) -> FiatProgram:
    """Synthesise the program for a modulus, reporting the time spent as it goes."""
    notify(f"running {binary} on {modulus.limbs} words: expect {expected_cost(modulus)}")
    start = time.monotonic()
    try:
        process = subprocess.Popen(
            [*_LAUNCHER, binary, *arguments(modulus)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
    except OSError as error:
        raise UnavailableError(f"cannot run {binary}: {error.strerror}") from error
    with process:
        try:
            while (streams := _output_if_done(process)) is None:
                notify(f"fiat-crypto is still running, after {time.monotonic() - start:.0f} s")
        finally:
            process.kill()
    if process.returncode:
        raise UnavailableError(f"{binary} failed: {_reason(process.returncode, *streams)}")
    program = read_program(streams[0], f"the output of {binary}")
    if program.modulus != modulus:
        raise UnavailableError(f"{binary} printed a program for another modulus or word size")
    return program


def _output_if_done(process: "subprocess.Popen[bytes]") -> tuple[bytes, bytes] | None:
    try:
        return process.communicate(timeout=SECONDS_BETWEEN_REPORTS)
    except subprocess.TimeoutExpired:
        return None


def _reason(status: int, output: bytes, errors: bytes) -> str:
    """fiat-crypto gives its reason on standard output, sometimes followed by pages of usage."""
    if status < 0:
        return f"it was ended by signal {-status}, probably for lack of memory or stack"
    text = (output.strip() or errors).decode(errors="replace")
    lines = [line.strip()[:200] for line in text.splitlines()]
    usage = next((i for i, line in enumerate(lines) if line.lower().startswith("usage")), None)
    return " ".join(filter(None, lines[:usage][:4])) or f"exit status {status}, with no reason"

"""Run a library's harness in one of its modes, and read what it prints."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from subprocess import CompletedProcess

from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.tools.build import Build

VALGRIND_FLAGS = "-DPAIRSMITH_VALGRIND -gdwarf-4"

_BAD_USAGE = 2


@dataclass(frozen=True)
class Tally:
    checks: int
    failed: int


@dataclass(frozen=True)
class SuiteReport:
    kernels: str
    passed: bool
    suites: Mapping[str, Tally]
    # The failed checks, and whatever a sanitizer or a crash left behind.
    problems: Sequence[str]


@dataclass(frozen=True)
class SecretsReport:
    kernels: str
    passed: bool
    leaks: Mapping[str, int]
    problems: Sequence[str]


@dataclass(frozen=True)
class Measurements:
    kernels: str
    unit: str
    operations: Mapping[str, float]


def run_suites(build: Build, names: Sequence[str] = ()) -> SuiteReport:
    done = _run(build, "test", names)
    found = re.findall(r"^suite (\S+): (\d+) checks, (\d+) failed$", done.stdout, re.MULTILINE)
    suites = {name: Tally(int(checks), int(failed)) for name, checks, failed in found}
    return SuiteReport(_kernels(done), _passed(done), suites, _problems(done))


def check_secrets(build: Build, names: Sequence[str] = ()) -> SecretsReport:
    """Run each constant-time operation under Valgrind. The build needs VALGRIND_FLAGS."""
    if not build.toolchain.machine.is_host:
        raise UnavailableError("Valgrind runs host programs only. Give a host compiler with --cc.")
    done = _run(build, "secrets", names, ("valgrind", "--quiet", "--error-limit=no"))
    found = re.findall(r"^secrets (\S+): (\d+) marked, (\d+) leaks$", done.stdout, re.MULTILINE)
    unmarked = [f"{name} marks no secret" for name, marked, _ in found if marked == "0"]
    leaks = {name: int(count) for name, _, count in found}
    return SecretsReport(_kernels(done), _passed(done), leaks, unmarked + _problems(done))


def measure_costs(build: Build, names: Sequence[str] = ()) -> Measurements:
    """Nanoseconds on the host, or instructions on an emulated board."""
    machine = build.toolchain.machine
    if not (machine.is_host or machine.is_board):
        raise UnavailableError(f"{machine.name} gives neither true times nor instruction counts")
    return _measure(build, "bench", "cost", names)


def measure_stacks(build: Build) -> Measurements:
    return _measure(build, "stack", "stack", ())


def _measure(build: Build, mode: str, label: str, names: Sequence[str]) -> Measurements:
    done = _run(build, mode, names)
    if not _passed(done):
        raise CheckError("\n".join(["the harness did not finish", *_problems(done)]))
    found = re.findall(rf"^{label} (\S+): ([\d.]+) (\w+)$", done.stdout, re.MULTILINE)
    operations = {name: float(value) if "." in value else int(value) for name, value, _ in found}
    return Measurements(_kernels(done), found[0][2], operations)


def _run(
    build: Build, mode: str, names: Sequence[str], wrapper: Sequence[str] = ()
) -> CompletedProcess[str]:
    for name in names:
        if not re.fullmatch(r"\w+", name, re.ASCII):
            raise InputError(f"{name!r} is not the name of a suite or an operation")
    done = build.run([mode, *names], wrapper)
    if done.returncode == _BAD_USAGE and names:
        raise InputError(f"this library's harness has nothing called {' or '.join(names)}")
    return done


def _kernels(done: CompletedProcess[str]) -> str:
    found = re.search(r"^kernels: (.+)$", done.stdout, re.MULTILINE)
    if found is None:
        raise CheckError("\n".join(["the harness did not start", *_problems(done)]))
    return found[1]


def _passed(done: CompletedProcess[str]) -> bool:
    # UBSan reports and carries on, unless the user told it otherwise.
    clean = "runtime error:" not in done.stderr
    return done.returncode == 0 and done.stdout.endswith("\nok\n") and clean


def _problems(done: CompletedProcess[str]) -> list[str]:
    if _passed(done):
        return []
    failed = re.findall(r"^failed: (.*)$", done.stdout, re.MULTILINE)
    ended_early = not done.stdout.endswith(("\nFAILED\n", "\nok\n"))
    status = [f"the harness stopped early, with status {done.returncode}"] if ended_early else []
    return [*failed, *done.stderr.splitlines(), *status]

"""Run a library's harness in one of its modes, and read what it prints."""

import re
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from subprocess import CompletedProcess
from typing import IO, TypeVar

from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.tools.run import emulator_log
from pairsmith.tools.run.build import Build
from pairsmith.tools.run.toolchain import require

VALGRIND_FLAGS = "-DPAIRSMITH_VALGRIND -gdwarf-4"

_BAD_USAGE = 2

Read = TypeVar("Read")


@dataclass(frozen=True)
class Tally:
    checks: int
    failed: int


@dataclass(frozen=True)
class SuiteReport:
    kernels: str
    # What pfx_kernels() said in each run. The figures are those of all the runs together.
    choices: Sequence[str]
    passed: bool
    suites: Mapping[str, Tally]
    # The failed checks, and whatever a sanitizer or a crash left behind.
    problems: Sequence[str]


@dataclass(frozen=True)
class SecretsReport:
    kernels: str
    choices: Sequence[str]
    passed: bool
    method: str
    # For each operation, Valgrind's reports, or the traces that differ from the first.
    leaks: Mapping[str, int]
    problems: Sequence[str]
    # For each operation, the bytes of dead stack that differ between two secrets.
    residue: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Measurements:
    kernels: str
    choices: Sequence[str]
    unit: str
    operations: Mapping[str, float]
    # Estimates from the published timings of that core.
    core: str | None = None
    cycles: Mapping[str, int] = field(default_factory=dict)


def run_suites(build: Build, names: Sequence[str] = ()) -> SuiteReport:
    """Run the named suites of tests, or all of them."""
    done = _run_with_lanes(build, "test", names)
    checks, failed = (
        _figures(done, rf"suite (\S+): {pattern} failed", sum)
        for pattern in (r"(\d+) checks, \d+", r"\d+ checks, (\d+)")
    )
    suites = {name: Tally(checks[name], failed[name]) for name in checks}
    return SuiteReport(_kernels(done), _choices(done), _passed(done), suites, _problems(done))


def check_secrets(build: Build, names: Sequence[str] = ()) -> SecretsReport:
    """Check each constant-time operation. A build for the host needs VALGRIND_FLAGS."""
    check = _watch_under_valgrind if build.toolchain.platform.is_host else _compare_traces
    report = check(build, names)
    if unchecked := [name for name in names if name not in report.leaks and report.passed]:
        raise InputError(f"{unchecked[0]} does not claim constant time, so it cannot be checked")
    done = build.run(["residue", *names])
    if done.returncode == _BAD_USAGE:
        raise UnavailableError(
            "this library is from a version that does not clear the stack. "
            "Regenerate it: pairsmith generate --from DIR"
        )
    return replace(
        report,
        passed=report.passed and _passed(done),
        problems=[*report.problems, *_problems(done)],
        residue=_figures(done, r"residue (\S+): (\d+) bytes", max),
    )


def _watch_under_valgrind(build: Build, names: Sequence[str]) -> SecretsReport:
    """On the host, secrets are marked as undefined, so Valgrind reports what they decide."""
    done = _run_with_lanes(build, "secrets", names, ("valgrind", "--quiet", "--error-limit=no"))
    marked = _figures(done, r"secrets (\S+): (\d+) marked, \d+ leaks", min)
    leaks = _figures(done, r"secrets (\S+): \d+ marked, (\d+) leaks", sum)
    problems = [f"{name} marks no secret" for name in marked if not marked[name]] + _problems(done)
    return SecretsReport(_kernels(done), _choices(done), _passed(done), "Valgrind", leaks, problems)


def _compare_traces(build: Build, names: Sequence[str]) -> SecretsReport:
    """Under an emulator, each operation must run the same basic blocks for several secrets."""
    done, traces = _run_logged(build, "trace", names, False, emulator_log.digests)
    found = re.findall(r"^traces (\S+): (\d+)$", _understood(done, names).stdout, re.MULTILINE)
    _require_sections(done, len(traces), sum(int(count) for _, count in found))
    leaks: dict[str, int] = {}
    for name, count in found:
        own, traces = traces[: int(count)], traces[int(count) :]
        leaks[name] = leaks.get(name, 0) + sum(trace != own[0] for trace in own)
    problems = [f"the trace of {name} depends on its input" for name in leaks if leaks[name]]
    passed = _passed(done) and not problems
    method = "instruction traces"
    problems += _problems(done)
    return SecretsReport(_kernels(done), _choices(done), passed, method, leaks, problems)


def _run_logged(
    build: Build,
    mode: str,
    names: Sequence[str],
    with_code: bool,
    read: Callable[[IO[bytes]], Read],
) -> tuple[CompletedProcess[str], Read]:
    """A run under an emulator, and what was read from its log."""
    _check_names(names)
    log = emulator_log.options(build, with_code)
    command = build.toolchain.command(build.meter, [mode, *names], log)
    require(command[0])
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE
        ) as emulator:
            assert emulator.stderr is not None
            found = read(emulator.stderr)
        output.seek(0)
        return CompletedProcess(command, emulator.returncode, output.read(), ""), found


def measure_costs(build: Build, names: Sequence[str] = ()) -> Measurements:
    """Nanoseconds on the host, or instructions under an emulator."""
    platform = build.toolchain.platform
    if platform.is_host or platform.is_board:
        return _measure(build, "bench", "cost", names)
    return _count_in_log(build, names)


def with_cycles(build: Build, costs: Measurements) -> Measurements:
    """The costs with estimates of cycles, if the core has published timings."""
    if costs.cycles or not build.toolchain.platform.timings:
        return costs
    try:
        counted = _count_in_log(build, list(costs.operations))
    except UnavailableError:
        return costs
    return replace(costs, core=counted.core, cycles=counted.cycles)


def _count_in_log(build: Build, names: Sequence[str]) -> Measurements:
    done, sections = _run_logged(build, "count", names, True, emulator_log.instruction_counts)
    if "usage: harness" in done.stdout:
        raise UnavailableError(
            "this library's harness cannot count instructions here. "
            "Regenerate it: pairsmith generate --from DIR"
        )
    _require_passed(_understood(done, names))
    counted = re.findall(r"^counted (\S+): ", done.stdout, re.MULTILINE)
    _require_sections(done, len(sections), len(counted))
    counts = dict(zip(counted, sections, strict=True))
    totals = {name: each.total() for name, each in counts.items()}
    costs = Measurements(_kernels(done), _choices(done), "instructions", totals)
    if timings := build.toolchain.platform.timings:
        cycles = {name: timings.cycles(each) for name, each in counts.items()}
        return replace(costs, core=timings.core, cycles=cycles)
    return costs


def _require_passed(done: CompletedProcess[str]) -> None:
    if not _passed(done):
        raise CheckError("\n".join(["the harness did not finish", *_problems(done)]))


def _require_sections(done: CompletedProcess[str], found: int, expected: int) -> None:
    if _passed(done) and found != expected:
        raise UnavailableError(f"the log of {done.args[0]} does not show where the traces start")


def list_operations(build: Build) -> tuple[str, list[str]]:
    """Which kernels were compiled, and the operations that can be measured."""
    done = _run(build, "list", ())
    return _kernels(done), re.findall(r"^operation (\S+): ", done.stdout, re.MULTILINE)


def measure_stacks(build: Build, names: Sequence[str] = ()) -> Measurements:
    """The most bytes of stack that one run of each operation used, under any choice of kernels."""
    return _measure(build, "stack", "stack", names)


def _measure(build: Build, mode: str, label: str, names: Sequence[str]) -> Measurements:
    done = _run(build, mode, names)
    _require_passed(done)
    found = re.findall(rf"^{label} (\S+): ([\d.]+) (\w+)$", done.stdout, re.MULTILINE)
    operations: dict[str, float] = {}
    for name, value, _ in found:
        operations[name] = max(
            float(value) if "." in value else int(value), operations.get(name, 0)
        )
    return Measurements(_kernels(done), _choices(done), found[0][2], operations)


def _run(
    build: Build, mode: str, names: Sequence[str], wrapper: Sequence[str] = ()
) -> CompletedProcess[str]:
    _check_names(names)
    return _understood(build.run([mode, *names], wrapper), names)


def _run_with_lanes(
    build: Build, mode: str, names: Sequence[str], wrapper: Sequence[str] = ()
) -> CompletedProcess[str]:
    """Where the lanes cannot run, their model follows, as if in the same run."""
    done = _run(build, mode, names, wrapper)
    if not (_passed(done) and "\nlanes: not run here\n" in done.stdout):
        return done
    model = _run(build.with_model, mode, names, wrapper)
    output, errors = done.stdout.removesuffix("ok\n") + model.stdout, done.stderr + model.stderr
    return CompletedProcess(model.args, model.returncode, output, errors)


def _figures(
    done: CompletedProcess[str], line: str, combine: Callable[[Sequence[int]], int]
) -> dict[str, int]:
    """By name, over all choices of kernels. `line` has a group for each of the two."""
    found: dict[str, list[int]] = {}
    for name, figure in re.findall(f"^{line}$", done.stdout, re.MULTILINE):
        found.setdefault(name, []).append(int(figure))
    return {name: combine(figures) for name, figures in found.items()}


def _choices(done: CompletedProcess[str]) -> list[str]:
    return re.findall(r"^choice: (\w+)$", done.stdout, re.MULTILINE)


def _check_names(names: Sequence[str]) -> None:
    for name in names:
        if not re.fullmatch(r"\w+", name, re.ASCII):
            raise InputError(f"{name!r} is not the name of a suite or an operation")


def _understood(done: CompletedProcess[str], names: Sequence[str]) -> CompletedProcess[str]:
    """The run, unless the harness did not know one of the names."""
    if done.returncode == _BAD_USAGE and names:
        unknown = re.findall(r"^nothing is called (\w+)$", done.stdout, re.MULTILINE)
        raise InputError(f"this library's harness has nothing called {' or '.join(unknown)}")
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

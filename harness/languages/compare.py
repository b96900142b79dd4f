"""Time a pairing from Python and from Rust beside C. See docs/results/performance.md."""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import pairsmith

HERE = Path(__file__).parent
Command = Sequence[str | Path]


def programs(curve: str, work: Path) -> dict[str, Command]:
    """Each is built as the library's READMEs say, with no option."""

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=work, check=True, stdout=subprocess.DEVNULL)

    folder = pairsmith.generate(
        curve, work, target="x86-64", prefix="curve", bindings="python,rust"
    )
    run("make", "-C", folder)
    run("cc", "-O2", f"-I{folder}/include", HERE / "main.c", folder / "build/libcurve.a", "-o", "c")
    run(sys.executable, "-m", "venv", "venv")
    run(work / "venv/bin/pip", "install", "--quiet", folder)
    run("cargo", "init", "--quiet", "--vcs", "none", "--name", "rust")
    run("cargo", "add", "--quiet", "--path", folder)
    shutil.copy(HERE / "main.rs", work / "src")
    run("cargo", "build", "--quiet", "--release", "--target-dir", "target")
    python = [work / "venv/bin/python", HERE / "main.py"]
    return {"C": [work / "c"], "Python": python, "Rust": [work / "target/release/rust"]}


def batch_seconds(commands: dict[str, Command], rounds: int) -> dict[str, list[float]]:
    """The programs take turns on one processor, so that each round finds them all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    kernels = set()
    with ExitStack() as stack:
        running = {}
        for name, command in commands.items():
            program = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            running[name] = stack.enter_context(program)
            os.sched_setaffinity(program.pid, {min(os.sched_getaffinity(0))})
        for _ in range(rounds):
            for name, program in random.sample(list(running.items()), len(running)):
                assert program.stdin and program.stdout
                os.write(program.stdin.fileno(), b"\n")
                choice, seconds = program.stdout.readline().split()
                kernels.add(choice)
                times[name].append(float(seconds))
    if len(kernels) != 1:
        sys.exit(f"the programs run different kernels: {kernels}")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("curves", nargs="+")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--starts", type=int, default=9, help="each has its own layout in memory")
    options = parser.parse_args()
    for curve in options.curves:
        with tempfile.TemporaryDirectory() as work:
            commands = programs(curve, Path(work))
            runs = [batch_seconds(commands, options.rounds) for _ in range(options.starts)]
        for name in "Python", "Rust":
            ratios = (a / b for run in runs for a, b in zip(run[name], run["C"], strict=True))
            print(f"{curve}: {name} takes {statistics.median(ratios):.3f} of C's time")


if __name__ == "__main__":
    main()

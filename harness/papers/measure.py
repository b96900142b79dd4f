"""Repeat the comparisons of the five papers, and write docs/results/conclusions.md."""

import argparse
import json
import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from importlib.util import find_spec
from itertools import product
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from page import page_text, plot
from studies import HERE, Study, Times, read_studies

from pairsmith.spec.catalogue import Catalogue
from pairsmith.targets.registry import DEFAULT_TARGET, fastest_on_host
from pairsmith.tools.any_curve import derive_any
from pairsmith.tools.compare.table import write_measurable
from pairsmith.tools.run.build import Build, open_build
from pairsmith.tools.run.harness import measure_costs
from pairsmith.tools.run.toolchain import processor

TARGETS = {"fastest": fastest_on_host(), "c": DEFAULT_TARGET}


def generate(name: str, target: str, folder: Path) -> Path:
    curve = derive_any(Catalogue.open(HERE / "baselines.yaml").describe(name))
    write_measurable(curve, folder, target)
    return folder


def time_all(builds: Mapping[str, Build], operations: Sequence[str], rounds: int) -> Times:
    """The least of each time, since other work only slows a run. Its rounds lie far apart."""
    times = {curve: dict.fromkeys(operations, inf) for curve in builds}
    for _, name, curve in product(range(rounds), operations, builds):
        taken = measure_costs(builds[curve], [name]).operations[name]
        times[curve][name] = min(times[curve][name], taken)
    return times


def measure(studies: Sequence[Study], rounds: int) -> dict[str, Any]:
    """A study's libraries are all built first, so that nothing runs beside a timing."""
    start, kernels = time.monotonic(), set()
    times: dict[str, dict[str, Times]] = {study.name: {} for study in studies}
    for study, (label, target) in ((s, t) for s in studies for t in TARGETS.items()):
        print(f"{study.title}: {label}", file=sys.stderr, flush=True)
        with TemporaryDirectory() as work, ProcessPoolExecutor() as pool, ExitStack() as stack:
            places = [Path(work, name) for name in study.curves]
            folders = list(pool.map(generate, study.curves, [target] * len(places), places))
            builds = {folder.name: stack.enter_context(open_build(folder)) for folder in folders}
            choices = [measure_costs(build, ["g1_add"]).choices[0] for build in builds.values()]
            kernels.update(choices if label == "fastest" else ())
            compiler = builds[study.curves[0]].toolchain.macros["__VERSION__"].strip('"')
            times[study.name][label] = time_all(builds, study.operations, rounds)
    return {
        "processor": processor(),
        "compiler": compiler,
        "target": TARGETS["fastest"],
        "kernels": sorted(kernels),
        "rounds": rounds,
        "minutes": round((time.monotonic() - start) / 60),
        "times": times,
    }


def main(arguments: Sequence[str] | None = None) -> None:
    studies = {study.name: study for study in read_studies()}
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", action="append", choices=studies, help="only this study; may be repeated")
    add("--rounds", type=int, default=9, help="turns for each curve (default: %(default)s)")
    add("--out", type=Path, help="where to write (default: docs/results, or build with --only)")
    add("--redraw", action="store_true", help="measure nothing, and use the times that are there")
    options = parser.parse_args(arguments)
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not find_spec("matplotlib"):
        parser.error('the plots need matplotlib: pip install ".[plot]"')

    out = options.out or HERE.parents[1] / ("build" if options.only else "docs/results")
    (folder := out / "conclusions").mkdir(parents=True, exist_ok=True)
    if not options.redraw:
        measured = measure([studies[name] for name in options.only or studies], options.rounds)
        (folder / "times.json").write_text(json.dumps(measured, indent=1) + "\n")
    results = json.loads((folder / "times.json").read_text())
    for name, builds in results["times"].items():
        plot(studies[name], builds, folder / f"{name}.svg")
    page = out / "conclusions.md"
    page.write_text(page_text(list(studies.values()), results), encoding="utf-8")
    print(page)


if __name__ == "__main__":
    main()

"""Time generated libraries beside blst, mcl, gnark-crypto and RELIC.

See docs/results/performance.md.
"""

import argparse
import json
import random
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path

import contenders
import report
from contenders import HERE, Skipped, note, run

from pairsmith import load_curve
from pairsmith.tools.run.toolchain import processor

INPUTS = 16  # as in contender.h
CONSTANT_TIME = ("pairing", "g1_mul", "g2_mul")
VARIABLE_TIME = ("pairing", "g1_mul_vartime", "g2_mul_vartime")
HASHING = ("g1_hash", "g2_hash")
MEMBERSHIP = ("g1_in_subgroup", "g2_in_subgroup", "gt_in_subgroup")
SIGNING = ("verify",)
BATCHES = ("pairing_product", "pairing_each", "g1_mul_each", "g2_mul_each")
BATCHES += ("g1_decode_each", "g2_decode_each")
SUMS = tuple(f"g1_msm_vartime_{n}" for n in (8, 128, 4096, 65536))
SUMS += ("g2_msm_vartime_4096", "batch_verify", "fast_aggregate_verify", "scalar_mul", "scalar_inv")
BESIDE_BLST = CONSTANT_TIME + HASHING + MEMBERSHIP + SIGNING + BATCHES + SUMS
BESIDE_BLST += (f"g1_msm_vartime_{2**20}",)
PHASES = ("miller_loop", "final_exp")


@dataclass(frozen=True)
class Comparison:
    """`operations` are ours. The peer's have the same names, without _vartime."""

    curve: str
    peer: str
    operations: tuple[str, ...]
    target: str = "x86-64"
    lanes: bool = True


COMPARISONS = (
    Comparison("bls12-381", "blst", BESIDE_BLST),
    Comparison("bls12-381", "blst", BESIDE_BLST, lanes=False),
    Comparison("bls12-381", "blst", ("pairing",), "portable"),
    Comparison("bls12-381", "mcl", SUMS),
    Comparison("bls12-381", "gnark-crypto", SUMS),
    Comparison("bn254", "mcl", VARIABLE_TIME),
    Comparison("bn254", "gnark-crypto", VARIABLE_TIME),
    Comparison("bls12-377", "gnark-crypto", VARIABLE_TIME),
    Comparison("bls24-315", "gnark-crypto", VARIABLE_TIME),
    Comparison("bls24-509", "RELIC", CONSTANT_TIME),
    Comparison("bls48-575", "RELIC", CONSTANT_TIME),
    Comparison("kss18-638", "RELIC", CONSTANT_TIME),
    Comparison("afg16-766", "RELIC", CONSTANT_TIME),
)
CURVES = list(dict.fromkeys(comparison.curve for comparison in COMPARISONS))
BUILDERS = {"blst": contenders.blst, "mcl": contenders.mcl, "gnark-crypto": contenders.gnark}


def relic_folder(text: str) -> tuple[str, Path]:
    curve, _, folder = text.partition("=")
    known = [comparison.curve for comparison in COMPARISONS if comparison.peer == "RELIC"]
    if curve not in known or not folder:
        raise argparse.ArgumentTypeError(f"expected CURVE=DIR, with one of {', '.join(known)}")
    return curve, Path(folder).expanduser().resolve()


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("curves", nargs="*", metavar="CURVE", help=f"any of {', '.join(CURVES)}; all by default")
    add("--target", choices=["x86-64", "portable"], help="only the builds for this target")
    add("--relic", type=relic_folder, action="append", default=[], metavar="CURVE=DIR",
        help="the folder in which you built RELIC with that curve's x64 preset")  # fmt: skip
    add("--phases", action="store_true", help="also the Miller loop and the final exponentiation")
    add("--only", action="append", metavar="OPERATION", help="only this one; may be repeated")
    add("--rounds", type=int, default=101, help="turns for each side (default: %(default)s)")
    add("--cc", default="clang" if shutil.which("clang") else "cc", help="the C compiler")
    add("--work", type=Path, default=HERE.parents[1] / "build/peers", help="where to build")
    add("--json", type=Path, metavar="FILE", help="also write the results as JSON")
    add("--plot", type=Path, metavar="FILE", help="also draw them, as .svg or .png")
    options = parser.parse_args(arguments)
    if unknown := [curve for curve in options.curves if curve not in CURVES]:
        parser.error(f"no peer is set up for {unknown[0]}. Choose from {', '.join(CURVES)}.")
    if options.rounds < 3:
        parser.error("--rounds must be at least 3")
    if options.plot and not find_spec("matplotlib"):
        parser.error('--plot needs matplotlib: pip install ".[plot]"')
    options.work = options.work.resolve()
    return options


def measure(comparison: Comparison, options: argparse.Namespace) -> Iterator[report.Result]:
    name, target, work = comparison.curve, comparison.target, options.work
    if comparison.peer == "RELIC":
        peer = contenders.relic(dict(options.relic).get(name))
    else:
        peer = BUILDERS[comparison.peer](work)
    curve = load_curve(name)
    with_bls = not {"g2_hash", "batch_verify"}.isdisjoint(comparison.operations)
    ours = contenders.ours(curve, target, with_bls, comparison.lanes, options.cc, work)
    program = work / f"{curve.name}-{target}" / f"beside-{comparison.peer}"
    run([options.cc, HERE / "driver.c", *ours, *peer, "-o", program])

    rng, length = random.Random(0), -(-curve.r.bit_length() // 8)
    scalars = b"".join(rng.randrange(curve.r).to_bytes(length, "big") for _ in range(INPUTS))
    (program.parent / "scalars").write_bytes(scalars)  # to run the program under a profiler
    prime, kernels = run([program, name, "0"], given=scalars).split()
    if int(prime, 0) != curve.p:
        raise Skipped(f"the peer was built for another prime, {prime}")
    offered = comparison.operations + PHASES * options.phases
    operations = [each for each in offered if each in (options.only or offered)]
    sides = [side for each in operations for side in (each, each.replace("_vartime", ""))]
    lines = run([program, name, str(options.rounds), *sides], given=scalars).splitlines()[1:]
    for operation in operations:
        rounds = [(float(a), float(b)) for what, a, b in map(str.split, lines) if what == operation]
        if rounds:
            yield report.summarise(name, kernels, comparison.peer, operation, rounds)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    try:
        machine = f"{processor()}; {run([options.cc, '--version']).splitlines()[0]}, -O2"
    except Skipped as reason:
        note(str(reason))
        return 3
    print(f"{machine}\n\n{report.heading()}", flush=True)
    results = []
    for comparison in COMPARISONS:
        wanted = comparison.curve in (options.curves or CURVES)
        if not wanted or options.target not in (None, comparison.target):
            continue
        try:
            for result in measure(comparison, options):
                results.append(result)
                print(report.table_row(result), flush=True)
        except Skipped as reason:
            note(f"skipped {comparison.curve} beside {comparison.peer}: {reason}")
    if options.json:
        document = {"machine": machine, "results": [asdict(result) for result in results]}
        options.json.write_text(json.dumps(document, indent=2) + "\n")
    if options.plot and results:
        report.plot(results, options.plot)
    return 0 if results else 3


if __name__ == "__main__":
    sys.exit(main())

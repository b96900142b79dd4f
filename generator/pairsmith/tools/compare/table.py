"""Curves side by side: sizes, security, operation counts, times, and the cost of a workload."""

import re
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pairsmith.compile import build_library
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.model import Curve
from pairsmith.errors import InputError
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.plan.sources import sources_at_hand
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.registry import fastest_on_host
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import measure_costs
from pairsmith.tools.writer import write_library

# By the names that `pairsmith bench` gives them.
OPERATIONS = (
    *("pairing", "miller_loop", "final_exp"),
    *("g1_mul", "g2_mul", "gt_exp", "g1_in_subgroup", "g2_in_subgroup"),
)
# A term of a workload: an optional count, and a name that may be in the plural.
_TERM = re.compile(r" ?(?:(?P<times>[0-9]{1,12}) ?\*? ?)?(?P<name>\w+?)s? ?")
# Counts are normalised to products of this many 64-bit words.
_REFERENCE_WORDS = 8

Workload = Mapping[str, int]


def read_workload(text: str) -> dict[str, int]:
    """From "6 G1 multiplications and 1 pairing", or "6 g1_mul + pairing"."""
    workload: Counter[str] = Counter()
    words = " ".join(text.lower().split()).replace(" multiplication", "_mul")
    for term in re.split(r", and |[+,]| and ", words):
        match = _TERM.fullmatch(term)
        if not match or match["name"] not in OPERATIONS:
            raise InputError(
                f"the workload has an unknown operation, {term.strip()!r}. "
                f"Write terms such as '6 g1_mul + 1 pairing', with {', '.join(OPERATIONS)}."
            )
        workload[match["name"]] += int(match["times"] or 1)
    return dict(workload)


def word_ratio(p: int) -> float:
    """The cost of a product in Fp over one in 8 words: w words take 2 w^2 + w word products."""

    def products(words: int) -> int:
        return 2 * words * words + words

    return products(-(-p.bit_length() // 64)) / products(_REFERENCE_WORDS)


def measure(curve: Curve, cc: str | None = None, cflags: str | None = None) -> dict[str, Any]:
    """Generate the fastest library for this machine, and time it."""
    options = BuildOptions(target=fastest_on_host(), features=("pairing",))
    sources = sources_at_hand(resolve(curve, options))
    with tempfile.TemporaryDirectory(prefix="pairsmith-") as work:
        folder = Path(work) / "library"
        write_library(folder, build_library(curve, options, sources).files)
        with open_build(folder, cc, cflags) as build:
            report = measure_costs(build, list(OPERATIONS))
    return {"kernels": report.kernels, "unit": report.unit, "operations": dict(report.operations)}


def column_of(curve: Curve) -> dict[str, Any]:
    """One curve's figures, as JSON values. Counts are read from the plan of its library."""
    plan = plan_library(resolve(curve, BuildOptions(features=("pairing",))))
    costs, ratio = plan.costs(), word_ratio(curve.p)
    counts = {name: costs[name].total() for name in OPERATIONS}
    return {
        "name": curve.name,
        "k": curve.k,
        "p_bits": curve.p.bit_length(),
        "r_bits": curve.r.bit_length(),
        "bytes": {
            "scalar": byte_length(curve.r),
            "g1": len(curve.wire.encode(curve.g1, True)),
            "g2": len(curve.wire.encode(curve.g2, True)),
            "gt": curve.k * byte_length(curve.p),
        },
        "security_bits": {
            "curve": round(curve.security.rho_bits, 1),
            "field": round(curve.security.sieve.bits, 1),
        },
        "counts": counts,
        "operations": {name: asdict(costs[name]) for name in OPERATIONS},
        "word_ratio": round(ratio, 3),
        "normalised_counts": {name: round(count * ratio) for name, count in counts.items()},
    }


def figures(column: Mapping[str, Any]) -> Mapping[str, float]:
    """What curves are ranked by: times if they were measured, else normalised counts."""
    found: Mapping[str, float] = (
        column["times"]["operations"] if "times" in column else column["normalised_counts"]
    )
    return found


def ranked(columns: list[dict[str, Any]], workload: Workload) -> list[dict[str, Any]]:
    """The columns, cheapest first, each with the workload's cost."""
    costs = [sum(n * figures(column)[name] for name, n in workload.items()) for column in columns]
    order = sorted(range(len(columns)), key=costs.__getitem__)
    return [
        columns[i] | {"workload": {"rank": rank, "cost": round(costs[i])}}
        for rank, i in enumerate(order, start=1)
    ]

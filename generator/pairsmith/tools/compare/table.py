"""Curves side by side: sizes, security, operation counts, times, and the cost of a workload."""

import re
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pairsmith.curve.encoding import byte_length
from pairsmith.errors import InputError
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.spec.options import BuildOptions
from pairsmith.targets.registry import fastest_on_host
from pairsmith.targets.source import BUILTIN
from pairsmith.ternary.curve import TernaryCurve
from pairsmith.ternary.plan import plan_ternary
from pairsmith.ternary.reference import compressed
from pairsmith.tools.any_curve import AnyCurve
from pairsmith.tools.compare.protocols import PROTOCOLS, cost_of, protocol_costs
from pairsmith.tools.generation import build_at_hand
from pairsmith.tools.run.build import open_build
from pairsmith.tools.run.harness import measure_costs
from pairsmith.tools.writer import write_library

# By the names that `pairsmith bench` gives them.
OPERATIONS = (
    *("pairing", "miller_loop", "final_exp"),
    *("g1_mul", "g2_mul", "gt_exp", "g1_mul_generator", "g2_mul_generator", "g1_add", "g2_add"),
    *("g1_hash", "g2_hash", "g1_in_subgroup", "g2_in_subgroup", "gt_in_subgroup"),
)
_NAMES = (*OPERATIONS, *PROTOCOLS)
# A term of a workload: an optional count, and a name that may be in the plural.
_TERM = re.compile(r" ?(?:(?P<times>[0-9]{1,12}) ?\*? ?)?(?P<name>\w+?)s? ?")
# Counts are normalised to products of this size.
_REFERENCE_BITS = 512
_FEATURES = "pairing", "hash"

Workload = Mapping[str, int]


def read_workload(text: str) -> dict[str, int]:
    """From "6 G1 multiplications and 1 pairing", or "6 g1_mul + pairing"."""
    workload: Counter[str] = Counter()
    words = " ".join(text.lower().split()).replace(" multiplication", "_mul")
    for term in re.split(r", and |[+,]| and ", words):
        match = _TERM.fullmatch(term)
        if not match or match["name"] not in _NAMES:
            raise InputError(
                f"the workload has an unknown operation, {term.strip()!r}. "
                f"Write terms such as '6 g1_mul + 1 pairing', with {', '.join(_NAMES)}."
            )
        workload[match["name"]] += int(match["times"] or 1)
    return dict(workload)


def word_products(bits: int) -> int:
    """Montgomery's product of w words takes 2 w^2 + w products of words."""
    words = -(-bits // 64)
    return 2 * words * words + words


def write_measurable(curve: AnyCurve, folder: Path, target: str) -> None:
    """A library with every operation of the table, and builtin kernels."""
    options = BuildOptions(target, BUILTIN, features=_FEATURES)
    write_library(folder, build_at_hand(curve, options).files)


def measure(curve: AnyCurve, cc: str | None = None, cflags: str | None = None) -> dict[str, Any]:
    """Generate the fastest library for this machine, and time it."""
    with tempfile.TemporaryDirectory(prefix="pairsmith-") as work:
        write_measurable(curve, folder := Path(work, "library"), fastest_on_host())
        with open_build(folder, cc, cflags) as build:
            report = measure_costs(build, list(OPERATIONS))
    found = {name: report.operations[name] for name in OPERATIONS}
    times = {"operations": found, "protocols": protocol_costs(found)}
    return {"kernels": report.kernels, "unit": report.unit, **times}


def column_of(curve: AnyCurve) -> dict[str, Any]:
    """One curve's figures, as JSON values. Counts are read from the plan of its library."""
    options = BuildOptions(features=_FEATURES)
    if isinstance(curve, TernaryCurve):
        plan = plan_ternary(curve, options)
        size, costs, weight = curve.q, plan.costs(), plan.word_products
        points = [compressed(curve, curve.generator)] * 2
        security = curve.r.bit_length() / 2, float(curve.security_bits)
    else:
        size, costs = curve.p, plan_library(resolve(curve, options)).costs()
        weight = word_products(size.bit_length())
        points = [curve.wire.encode(group.generator, True) for group in curve.groups]
        security = curve.security.rho_bits, curve.security.sieve.bits
    ratio = weight / word_products(_REFERENCE_BITS)
    counts = {name: costs[name].total() for name in OPERATIONS}
    normalised = {name: round(count * ratio) for name, count in counts.items()}
    return {
        "name": curve.name,
        "k": curve.k,
        "p_bits": size.bit_length(),
        "r_bits": curve.r.bit_length(),
        "bytes": {
            "scalar": byte_length(curve.r),
            "g1": len(points[0]),
            "g2": len(points[1]),
            "gt": curve.k * byte_length(size),
        },
        "security_bits": {"curve": round(security[0], 1), "field": round(security[1], 1)},
        "counts": counts,
        "operations": {name: asdict(costs[name]) for name in OPERATIONS},
        "word_ratio": round(ratio, 3),
        "normalised_counts": normalised,
        "protocols": protocol_costs(normalised),
    }


def figures(column: Mapping[str, Any]) -> Mapping[str, float]:
    """What curves are ranked by: times if they were measured, else normalised counts."""
    found = column["times"]["operations"] if "times" in column else column["normalised_counts"]
    return {**found, **protocol_costs(found)}


def ranked(columns: list[dict[str, Any]], workload: Workload) -> list[dict[str, Any]]:
    """The columns, cheapest first, each with the workload's cost."""
    costs = [cost_of(workload, figures(column)) for column in columns]
    order = sorted(range(len(columns)), key=costs.__getitem__)
    return [
        columns[i] | {"workload": {"rank": rank, "cost": round(costs[i])}}
        for rank, i in enumerate(order, start=1)
    ]

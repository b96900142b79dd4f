"""The comparison as a table: plain, or in CSV, Markdown or LaTeX."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from pairsmith.emit.render import render_report
from pairsmith.tools.compare.table import figures

# Under each title, the rows by their labels, with a figure for each curve.
Sections = dict[str, dict[str, list[float]]]

_PARTS = {"mul": "multiplications", "sqr": "squarings", "inv": "inversions"}


def table_text(columns: Sequence[Mapping[str, Any]], form: str | None) -> str:
    names = [column["name"] for column in columns]
    sections: Sections = {}
    for column in columns:
        for title, found in _figures(column).items():
            for label, figure in found.items():
                sections.setdefault(title, {}).setdefault(label, []).append(_rounded(figure))
    if form != "csv":
        return render_report("compare", {"form": form, "names": names, "sections": sections})
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["section", "row", *names])
    for title, rows in sections.items():
        writer.writerows([title, label, *cells] for label, cells in rows.items())
    return text.getvalue()


def _figures(column: Mapping[str, Any]) -> dict[str, Mapping[str, float]]:
    found = {
        "": {"embedding degree": column["k"]},
        "bits": {"p": column["p_bits"], "r": column["r_bits"]},
        "bytes, points compressed": column["bytes"],
        "estimated security, bits": column["security_bits"],
        "products in Fp": column["counts"],
        **{
            f"of which {title}": {name: cost[key] for name, cost in column["operations"].items()}
            for key, title in _PARTS.items()
        },
        "products of 512 bits": column["normalised_counts"] | column["protocols"],
    }
    unit, scale = ("microseconds", 1000) if "times" in column else ("products of 512 bits", 1)
    if "times" in column:
        found[unit] = {name: time / scale for name, time in figures(column).items()}
    if workload := column.get("workload"):
        found["workload"] = {unit: workload["cost"] / scale, "rank": workload["rank"]}
    return found


def _rounded(figure: float) -> float:
    """An addition of points takes less than a microsecond."""
    return round(figure) if figure >= 10 or figure == round(figure) else round(figure, 2)

"""Timings as a table and as a plot."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_PLOTTED = {"pairing": "pairing", "g1_mul": "G1 multiplication", "g2_mul": "G2 multiplication"}


@dataclass(frozen=True)
class Result:
    """Medians in microseconds, and the quartiles of the rounds' ratios: ours over the peer's."""

    curve: str
    kernels: str
    peer: str
    operation: str
    ours: float
    theirs: float
    low: float
    ratio: float
    high: float


def summarise(
    curve: str, kernels: str, peer: str, operation: str, rounds: Sequence[tuple[float, float]]
) -> Result:
    """`rounds` has our nanoseconds and the peer's."""
    ours, theirs = (statistics.median(times) / 1000 for times in zip(*rounds, strict=True))
    low, ratio, high = statistics.quantiles([a / b for a, b in rounds], n=4)
    return Result(curve, kernels, peer, operation, ours, theirs, low, ratio, high)


def _line(cells: Sequence[str]) -> str:
    widths = (-9, -7, -12, -22, 11, 11, 5, 9)
    padded = [c.rjust(w) if w > 0 else c.ljust(-w) for c, w in zip(cells, widths, strict=True)]
    return f"| {' | '.join(padded)} |"


def heading() -> str:
    titles = ("Curve", "Kernels", "Peer", "Operation", "Ours, µs", "Peer, µs", "Ratio", "Quartiles")
    return f"{_line(titles)}\n{_line(['---'] * 4 + ['---:'] * 4)}"


def table_row(r: Result) -> str:
    times = [f"{time:,.{1 if r.theirs >= 10 else 3}f}" for time in (r.ours, r.theirs)]
    figures = [*times, f"{r.ratio:.2f}", f"{r.low:.2f}-{r.high:.2f}"]
    return _line([r.curve, r.kernels, r.peer, r.operation, *figures])


def plot(results: Sequence[Result], path: Path) -> None:
    """For each comparison, bars with quartiles for the operations that all peers have."""
    import matplotlib
    from matplotlib.figure import Figure

    def label(r: Result) -> str:
        return f"{r.curve} ({r.kernels})\n{r.peer}"

    def kind(r: Result) -> str:
        return r.operation.removesuffix("_vartime")

    labels = list(dict.fromkeys(label(r) for r in results if kind(r) in _PLOTTED))
    height = 0.8 / len(_PLOTTED)
    figure = Figure(figsize=(7.5, 1.2 + 0.62 * len(labels)), layout="constrained")
    axes = figure.subplots()
    for place, (name, title) in enumerate(_PLOTTED.items()):
        if not (rows := [r for r in results if kind(r) == name]):
            continue
        bars = axes.barh(
            [labels.index(label(r)) + (place + 0.5) * height - 0.4 for r in rows],
            [r.ratio for r in rows],
            height,
            xerr=[[r.ratio - r.low for r in rows], [r.high - r.ratio for r in rows]],
            error_kw={"linewidth": 0.7},
            label=title,
        )
        axes.bar_label(bars, [f"{r.ratio:.2f}" for r in rows], padding=2, fontsize=7)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_yticks(range(len(labels)), labels, fontsize=9)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xlabel("our time / the peer's time (below 1, we are faster)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(_PLOTTED), frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "pairsmith"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)

"""The page of results and its plots, from the measured times alone."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
from studies import HERE, NOISE, Study, Times, ratio, time_of

from pairsmith.tools.compare.protocols import LIST_LENGTH

_SERIES = {"the paper": "0.7", "fastest": "C0", "c": "C1"}


def page_text(studies: Sequence[Study], results: Mapping[str, Any]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(ratio=ratio, time_of=time_of, noise=NOISE, list_length=LIST_LENGTH)
    return environment.get_template("page.md.j2").render(studies=studies, **results)


def plot(study: Study, builds: Mapping[str, Times], path: Path) -> None:
    """A panel for each of a few rows, with the paper's ratio beside those of both builds."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    size = 3 + 2.1 * len(study.plotted), 1.3 + 0.5 * len(study.pairs)
    figure = Figure(size, layout="constrained")
    panels = figure.subplots(1, len(study.plotted), sharey=True, squeeze=False)[0]
    for axes, row in zip(panels, study.plotted, strict=True):
        series = [[study.published(row, pair) or 0 for pair in study.pairs]]
        series += [[ratio(times, row, pair) for pair in study.pairs] for times in builds.values()]
        for i, (label, values) in enumerate(zip(_SERIES, series, strict=True)):
            places = [place + (i - 1) * 0.28 for place in range(len(values))]
            widths = [(value or 1) - 1 for value in values]
            bars = axes.barh(places, widths, 0.28, left=1, color=_SERIES[label], label=label)
            texts = [f"{value:.2f}" if value else "" for value in values]
            axes.bar_label(bars, texts, padding=2, fontsize="x-small")
        axes.axvline(1, color="black", linewidth=0.8, zorder=0)
        axes.set_title(row, fontsize="medium")
        # Ratios, so bars start at 1 on a logarithmic scale. Each has its value beside it.
        axes.use_sticky_edges = False
        axes.set_xscale("log")
        axes.margins(x=0.3)
        axes.xaxis.set_visible(False)
        axes.spines[:].set_visible(False)
        axes.tick_params(left=False)
    panels[0].set_yticks(range(len(study.pairs)), [" / ".join(pair) for pair in study.pairs])
    panels[0].invert_yaxis()
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": study.name}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})

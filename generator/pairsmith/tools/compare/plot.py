"""A comparison as a bar chart."""

import os
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pairsmith.errors import InputError, UnavailableError
from pairsmith.tools.compare.table import figures

# Each with the key of its metadata that takes our mark.
_FORMATS = {".svg": "Creator", ".png": "Software", ".pdf": "Creator"}
_MARK = "pairsmith compare"
_SHOWN = ("pairing", "g1_mul", "g2_mul", "gt_exp")


def check_plot(path: Path) -> None:
    """Fail before the work is done, not after."""
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"the plot's name must end in {', '.join(_FORMATS)}")
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}")
    if os.path.lexists(path) and not (path.is_file() and _is_ours_or_empty(path.read_bytes())):
        raise InputError(f"{path} is in the way: pairsmith did not draw it. Choose another name.")
    if not find_spec("matplotlib"):
        raise UnavailableError("--plot needs matplotlib: pip install 'pairsmith[plot]'")


def _is_ours_or_empty(content: bytes) -> bool:
    return not content or _MARK.encode() in content


def plot(columns: Sequence[Mapping[str, Any]], path: Path) -> None:
    from matplotlib.figure import Figure

    timed = "times" in columns[0]
    panels = {name: [figures(column)[name] for column in columns] for name in _SHOWN}
    if "workload" in columns[0]:
        panels = {"workload": [column["workload"]["cost"] for column in columns], **panels}
    labels = [f"{c['name']} ({min(c['security_bits'].values()):.0f} bits)" for c in columns]
    figure = Figure((2 + 2.4 * len(panels), 1.2 + 0.35 * len(columns)), layout="constrained")
    for i, (title, values) in enumerate(panels.items()):
        axes = figure.add_subplot(1, len(panels), i + 1, title=title)
        bars = axes.barh(range(len(columns)), [value / 1000 for value in values], color=f"C{i}")
        axes.bar_label(bars, fmt="%.1f", padding=2, fontsize="small")
        axes.set_yticks(range(len(columns)), [] if i else labels)
        axes.invert_yaxis()
        axes.margins(x=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("microseconds" if timed else "thousands of 512-bit products", size="medium")
    try:
        figure.savefig(path, metadata={_FORMATS[path.suffix.lower()]: _MARK})
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None

"""The pipeline, from a curve and its options to the files of a library."""

from collections.abc import Sequence
from pathlib import Path

from pairsmith.curve.model import Curve
from pairsmith.emit.library import Library, emit_library
from pairsmith.lower.library import lower_library, prove_library
from pairsmith.plan.library import plan_library
from pairsmith.plan.setting import resolve
from pairsmith.plan.sources import Sources, choose_sources
from pairsmith.progress import Progress, silent
from pairsmith.spec.options import BuildOptions

__all__ = ["Library", "build_library"]


def build_library(
    curve: Curve,
    options: BuildOptions,
    sources: Sources | None = None,
    fiat_folders: Sequence[Path] = (),
    progress: Progress = silent,
) -> Library:
    """Build a library in memory. If any plan, formula or kernel is wrong, raise CheckError.

    `sources` say who supplies the field arithmetic. Without them the options decide: a program of
    fiat-crypto's is looked for in `fiat_folders` too.
    """
    setting = resolve(curve, options)
    if sources is None:
        sources = choose_sources(setting, fiat_folders, silent)

    # Choose the algorithms and trace their formulas. Each plan is checked as it is made.
    plan = plan_library(setting, progress)
    # Turn the formulas into routines over memory, and those into calls of kernels.
    lowered = lower_library(plan, sources, progress)
    # Prove each routine against its formula, and each formula against its claim.
    prove_library(lowered, progress)
    # Print the files. Kernels are proved here, from the very text that is printed.
    return emit_library(plan, lowered, sources, progress)

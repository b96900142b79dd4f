"""wipe.c and wipe.h: the public functions that clear the stack after their work.

For each such function of the API, a template defines NAME_unwiped. The public function calls it,
and then overwrites the stack as far down as that call can have written.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pairsmith.emit.api.records import Api
from pairsmith.emit.c import stack_depth
from pairsmith.emit.c.lane_entries import FOR_EIGHT, FOR_ONE
from pairsmith.emit.c.outline import Outline
from pairsmith.emit.c.stack_depth import CALL_BYTES, Depth, Frame, deepest
from pairsmith.emit.page import Page
from pairsmith.emit.render import Naming
from pairsmith.targets.kernel_file import KernelFile


def pages(
    setting: Naming,
    api: Api,
    outlines: Sequence[Outline],
    kernel_files: Sequence[KernelFile],
    lane_stems: Sequence[str],
) -> list[Page]:
    """`outlines` are those of every other function and struct of the library."""
    wiped = [function for function in api.functions if function.clears_stack]
    kernels = {kernel.name: file.stem for file in kernel_files for kernel in file.kernels}
    wrappers = {function.c_name: f"{function.name}_unwiped" for function in wiped}

    def depths(frames: Mapping[str, Frame]) -> dict[str, Depth]:
        found = stack_depth.depths(frames, kernels, wrappers)
        return found | {"anything": deepest(found.values())}

    frames = stack_depth.frames(outlines, setting.prefix, setting.word)
    with_lanes = depths(frames)
    scalar = depths(_without_lanes(frames, lane_stems)) if lane_stems else with_lanes
    bounds = {"depths": scalar, "depths_with_lanes": with_lanes, "call_bytes": CALL_BYTES}
    in_registers = {name for file in kernel_files if not file.spills for name in file.names}
    traceless = {name for name, frame in frames.items() if _only_calls(frame, in_registers)}
    values = {"functions": wiped, "kernel_files": kernel_files, "traceless": traceless, **bounds}
    return [Page(f"src/{name}", f"src/{name}.j2", values) for name in ("wipe.h", "wipe.c")]


def _only_calls(frame: Frame, kernels: set[str]) -> bool:
    """Whether it has no locals, and does its work by these kernels."""
    return bool(frame.calls) and frame.calls <= kernels and not frame.objects + frame.scalars


def _without_lanes(frames: Mapping[str, Frame], stems: Sequence[str]) -> dict[str, Frame]:
    """The functions of a build that has none."""
    starts, ends = tuple(f"{stem}_" for stem in stems), (FOR_ONE, FOR_EIGHT)
    absent = {name for name in frames if name.startswith(starts) or name.endswith(ends)}
    return {
        name: replace(frame, calls=frame.calls - absent)
        for name, frame in frames.items()
        if name not in absent
    }

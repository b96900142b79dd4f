"""wipe.c and wipe.h: the public functions that clear the stack after their work.

For each such function of the API, a template defines NAME_unwiped. The public function calls it,
and then overwrites the stack as far down as that call can have written.
"""

from collections.abc import Sequence

from pairsmith.emit.api.records import Api
from pairsmith.emit.c import stack_depth
from pairsmith.emit.c.outline import Outline
from pairsmith.emit.c.stack_depth import CALL_BYTES, deepest
from pairsmith.emit.page import Page
from pairsmith.plan.setting import Setting
from pairsmith.targets.kernel_file import KernelFile


def pages(
    setting: Setting, api: Api, outlines: Sequence[Outline], kernel_files: Sequence[KernelFile]
) -> list[Page]:
    """`outlines` are those of every other function and struct of the library."""
    wiped = [function for function in api.functions if function.clears_stack]
    depths = stack_depth.depths(
        stack_depth.frames(outlines, setting.prefix, setting.word),
        kernels={kernel.name: file.stem for file in kernel_files for kernel in file.kernels},
        wrappers={function.c_name: f"{function.name}_unwiped" for function in wiped},
    )
    bounds = {"depths": depths, "deepest": deepest(depths.values()), "call_bytes": CALL_BYTES}
    values = {"functions": wiped, "kernel_files": kernel_files, **bounds}
    return [Page(f"src/{name}", f"src/{name}.j2", values) for name in ("wipe.h", "wipe.c")]

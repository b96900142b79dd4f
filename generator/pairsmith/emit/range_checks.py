"""The debug build's assertions: each kernel's contract, checked at each call."""

from collections.abc import Sequence

from pairsmith import c_text
from pairsmith.emit.page import Page
from pairsmith.ir.kernel import (
    Kernel,
    ModularSum,
    Montgomery,
    Range,
    Reduction,
    Role,
    Slot,
    required_ranges,
)
from pairsmith.ir.names import unused_name
from pairsmith.targets.portable.kernels import parameter


def _result_ranges(kernel: Kernel) -> list[Range]:
    last_writes = {step.out: step for step in kernel.steps if step.out.buffer.role is Role.OUTPUT}
    return [
        (slot, 0, step.limit)
        for slot, step in last_writes.items()
        if isinstance(step, ModularSum | Montgomery | Reduction)
    ]


def range_check_page(kernels: Sequence[Kernel]) -> Page:
    tables: dict[tuple[int, int, int], tuple[str, str]] = {}
    taken: set[str] = set()

    def check(kernel: Kernel, slot: Slot, shift: int, bound: int) -> str:
        word, key = kernel.modulus.word, (slot.words, shift, bound)
        if key not in tables:
            largest = min(bound, 1 << (word * slot.words)) - 1
            rows = [c_text.limbs(number, slot.words, word) for number in (shift, largest)]
            tables[key] = unused_name(f"range_of_{kernel.name}", taken), c_text.nested(rows)
        limbs = f"{slot.buffer.name}->{slot.buffer.members[slot.index]}"
        return f"CHECK_RANGE({limbs}, {tables[key][0]});"

    wrappers = []
    for kernel in kernels:
        ranges = [r for step in kernel.steps for r in required_ranges(step, kernel.modulus.radix)]
        before = [
            check(kernel, *r) for r in dict.fromkeys(ranges) if r[0].buffer.role is Role.INPUT
        ]
        after = [check(kernel, *r) for r in _result_ranges(kernel)]
        if before or after:
            buffers = kernel.parameters
            typed = [parameter(buffer) for buffer in buffers]
            head = c_text.call(f"static inline void checked_{kernel.name}(", typed, ")")
            invocation = f"{kernel.name}({', '.join(buffer.name for buffer in buffers)});"
            wrappers.append((kernel.name, head, [*before, invocation, *after]))
    arrays = [(name, key[0], text) for key, (name, text) in tables.items()]
    return Page(
        "src/range_checks.h", "src/range_checks.h.j2", {"tables": arrays, "wrappers": wrappers}
    )

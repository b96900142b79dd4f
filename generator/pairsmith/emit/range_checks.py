"""The debug build's assertions: each kernel's contract, checked at each call."""

import re
from collections.abc import Iterable, Sequence

from pairsmith import c_text
from pairsmith.emit.page import Page
from pairsmith.ir import kernel as op
from pairsmith.ir.kernel import Buffer, Kernel, Range, Role, required_ranges
from pairsmith.ir.names import unused_name
from pairsmith.targets.common.declarations import Units
from pairsmith.targets.portable.kernels import parameter


def range_check_page(moduli: Iterable[tuple[Units, Sequence[Kernel]]]) -> Page:
    """src/range_checks.h, given for each modulus the units of its bounds and its kernels."""
    # By length in limbs, shift and bound: the name, comment and initialiser of a range in C.
    tables: dict[tuple[int, int, int], tuple[str, str, str]] = {}
    taken: set[str] = set()

    def table(units: Units, words: int, shift: int, bound: int) -> str:
        if (words, shift, bound) not in tables:
            word, limit = units.modulus.word, units.required(bound)
            use = "range_below_" if words == units.modulus.limbs else "range_wide_below_"
            name = unused_name(use + re.sub(r"\W", "_", limit.replace(" ", "")), taken)
            largest = min(bound, 1 << word * words) - 1
            rows = c_text.nested([c_text.limbs(number, words, word) for number in (shift, largest)])
            tables[words, shift, bound] = name, f"0 <= x{units.addend(shift)} < {limit}", rows
        return tables[words, shift, bound][0]

    def conditions(units: Units, ranges: Iterable[Range]) -> list[str]:
        """One for a whole argument, where all its coefficients have the same range."""
        members: dict[tuple[Buffer, str], set[str]] = {}
        for slot, shift, bound in ranges:
            key = slot.buffer, table(units, slot.words, shift, bound)
            members.setdefault(key, set()).add(slot.buffer.members[slot.index])
        found = []
        for (buffer, name), checked in members.items():
            parts = [f"{buffer.name}->{member}" for member in sorted(checked)]
            objects = [f"*{buffer.name}"] if len(parts) == len(buffer.members) else parts
            found += [f"IN_RANGE({each}, {name})" for each in objects]
        return found

    wrappers = [
        {
            "name": kernel.name,
            "parameters": [parameter(buffer) for buffer in kernel.parameters],
            "arguments": [buffer.name for buffer in kernel.parameters],
            "before": conditions(units, _input_ranges(kernel)),
            "after": conditions(units, _result_ranges(kernel)),
        }
        for units, kernels in moduli
        for kernel in kernels
    ]
    values = {
        "tables": [(words, *texts) for (words, _, _), texts in tables.items()],
        "wrappers": [each for each in wrappers if each["before"] or each["after"]],
    }
    return Page("src/range_checks.h", "src/range_checks.h.j2", values)


def _input_ranges(kernel: Kernel) -> list[Range]:
    return [
        (slot, shift, bound)
        for step in kernel.steps
        for slot, shift, bound in required_ranges(step, kernel.modulus.radix)
        if slot.buffer.role is Role.INPUT
    ]


def _result_ranges(kernel: Kernel) -> list[Range]:
    last_writes = {step.out: step for step in kernel.steps if step.out.buffer.role is Role.OUTPUT}
    return [
        (slot, 0, step.limit)
        for slot, step in last_writes.items()
        if isinstance(step, op.ModularSum | op.Montgomery | op.Reduction)
    ]

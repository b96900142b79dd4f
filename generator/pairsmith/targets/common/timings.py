"""A core's published timings, from which `bench` estimates cycles."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Executed(NamedTuple):
    """An instruction as QEMU disassembles it, and what its time may also depend on."""

    mnemonic: str
    operands: str
    # The mnemonic before it in its basic block, if any.
    previous: str
    # Whether the next instruction to run was not the next in memory.
    jumped: bool


@dataclass(frozen=True)
class Timings:
    core: str
    # The cycles for which an instruction occupies each pipeline. A small core has only one.
    occupancy: Callable[[Executed], Mapping[str, float]]

    def cycles(self, counts: Mapping[Executed, int]) -> int:
        """Those of the busiest pipeline."""
        busy: defaultdict[str, float] = defaultdict(float)
        for instruction, count in counts.items():
            for pipeline, cycles in self.occupancy(instruction).items():
                busy[pipeline] += count * cycles
        return round(max(busy.values(), default=0))


def in_order(core: str, cycles: Callable[[Executed], int]) -> Timings:
    """Those of a core that runs one instruction at a time."""
    return Timings(core, lambda instruction: {"the only one": cycles(instruction)})

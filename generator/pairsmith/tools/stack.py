"""Worst-case stack use: the compiler's frame sizes, summed along the linked program's calls."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pairsmith.errors import CheckError

_FUNCTION = re.compile(r"([0-9a-f]+) <([^$.].*)>:")
_INSTRUCTION = re.compile(r"\s*[0-9a-f]+:\s+(?:notrack |bnd )?(\S+)\s*(.*)")
_BRANCH = re.compile(r"b(?!ic|f|kpt|swap|sr|sf|t|zhi|ls[ir]|extr)|cb|tb|j|call|tail")
_TARGET = re.compile(r"\b(?:0x)?([0-9a-f]+) <[^>]+>")
_CALLS = {"bl", "blx", "blr", "call", "callq", "jal", "jalr"}
# How code that the compiler did not write takes stack: on Arm, x86-64 and RISC-V.
_RESERVATIONS = (
    re.compile(r"sub(?:\.w|w)? sp, (?:sp, )?#(\w+)"),
    re.compile(r"str\S* .*\[sp, #-(\w+)\]!"),
    re.compile(r"subq? \$(\w+), ?%rsp"),
    re.compile(r"addi? sp, ?sp, ?-(\w+)"),
)
_X86_RETURN_ADDRESS, _X86_RED_ZONE = 8, 128


@dataclass
class _Function:
    name: str
    instructions: list[tuple[str, str]] = field(default_factory=list)


def read_frames(reports: Iterable[Path]) -> dict[str, int]:
    """Frame sizes from the files of -fstack-usage. Functions of one name get the largest."""
    frames: dict[str, int] = {}
    for report in reports:
        for line in report.read_text().splitlines():
            place, size, kind = line.split("\t")
            name = _source_name(place.rpartition(":")[2])
            if kind == "dynamic":
                raise CheckError(f"{name} has a stack frame of no fixed size")
            frames[name] = max(frames.get(name, 0), int(size))
    return frames


class CallGraph:
    """The functions of a program, from objdump's listing of it."""

    def __init__(self, listing: str, frames: Mapping[str, int]) -> None:
        self.frames = frames
        self.is_x86 = "x86-64" in listing.partition("Disassembly")[0]
        self.functions: dict[int, _Function] = {}
        current = _Function("")
        for line in listing.splitlines():
            if head := _FUNCTION.fullmatch(line):
                current = self.functions[int(head[1], 16)] = _Function(head[2])
            elif instruction := _INSTRUCTION.fullmatch(line):
                current.instructions.append((instruction[1], instruction[2]))
        self.starts = sorted(self.functions)
        self.depths: dict[int, int] = {}
        self.calling_back: set[int] = set()

    def worst_case(self, address: int) -> int:
        """A bound in bytes for the function at this address. A tail call counts as a call."""
        depth = self._depth(self._containing(address), ())
        return depth + (_X86_RED_ZONE if self.is_x86 else 0)

    def calls_back(self, address: int) -> bool:
        """Whether it can call through a pointer. Its bound leaves out what is called that way."""
        self.worst_case(address)
        return self._containing(address) in self.calling_back

    def _containing(self, address: int) -> int:
        return self.starts[bisect_right(self.starts, address) - 1]

    def _depth(self, start: int, callers: tuple[int, ...]) -> int:
        if start in callers:
            raise CheckError(f"{self.functions[start].name} is recursive: its stack has no bound")
        if start not in self.depths:
            callees = self._callees(start)
            below = [self._depth(callee, (*callers, start)) for callee in callees]
            if callees & self.calling_back:
                self.calling_back.add(start)
            self.depths[start] = self._frame(self.functions[start]) + max(below, default=0)
        return self.depths[start]

    def _callees(self, start: int) -> set[int]:
        function = self.functions[start]
        callees = set()
        for mnemonic, operands in function.instructions:
            if not _BRANCH.match(mnemonic):
                continue
            target = None if operands.startswith("*") else _TARGET.search(operands)
            if target:
                address = int(target[1], 16)
                callee = self._containing(address)
                if callee != start or (address == start and mnemonic in _CALLS):
                    callees.add(callee)
            elif mnemonic in _CALLS:
                self.calling_back.add(start)
        return callees

    def _frame(self, function: _Function) -> int:
        # Clang leaves the return address out of its figure. For GCC this errs on the safe side.
        entry = _X86_RETURN_ADDRESS if self.is_x86 else 0
        known = self.frames.get(_source_name(function.name))
        if known is not None:
            return entry + known
        return entry + sum(_reserved(*instruction) for instruction in function.instructions)


def _source_name(symbol: str) -> str:
    """Without the suffix of a specialised copy, such as .constprop.0."""
    return symbol.partition(".")[0]


def _reserved(mnemonic: str, operands: str) -> int:
    if mnemonic.startswith("push") or (mnemonic == "stmdb" and operands.startswith("sp!")):
        listed = re.search(r"\{(.*)\}", operands)
        return 4 * len(listed[1].split(",")) if listed else 8
    matches = (pattern.match(f"{mnemonic} {operands}") for pattern in _RESERVATIONS)
    return next((int(match[1], 0) for match in matches if match), 0)

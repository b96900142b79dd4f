"""Worst-case stack use: the compiler's frame sizes, summed along the linked program's calls."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pairsmith.errors import CheckError

_FUNCTION = re.compile(r"([0-9a-f]+) <([^$.].*)>:")
_INSTRUCTION = re.compile(r"\s*([0-9a-f]+):\s+(?:notrack |bnd )?(\S+)\s*(.*)")
_BRANCH = re.compile(r"b(?!ic|f|kpt|swap|sr|sf|t|zhi|ls[ir]|extr)|cb|tb|j|call|tail")
_TARGET = re.compile(r"\b(?:0x)?([0-9a-f]+) <[^>]+>")
_CALLS = {"bl", "blx", "blr", "call", "callq", "jal", "jalr"}
_JUMPS = {"bx", "br", "jmp", "jmpq", "jr"}
# RISC-V's helpers that save registers return through t0.
_LINK_REGISTERS = {"lr", "ra", "t0"}
# How code that the compiler did not write takes stack: on Arm, x86-64 and RISC-V.
_RESERVATIONS = (
    re.compile(r"sub(?:\.w|w)? sp, (?:sp, )?#(\w+)"),
    re.compile(r"st[rp]\S* .*\[sp, #-(\w+)\]!"),
    re.compile(r"subq? \$(\w+), ?%rsp"),
    re.compile(r"addi? sp, ?sp, ?-(\w+)"),
)
_REMARK = re.compile(r"Function: +(\S+)\n(?:.*\n){1,2}? +- NumStackBytes: +'(\d+)'")
_ALIGNING = re.compile(r"andq? \$(-?\w+), ?%rsp")
# What lld puts between Thumb functions reads as this branch.
_PADDING = ("bmi.n", -84)
_WIPER = "wipe_after_"
_X86_RETURN_ADDRESS, _X86_ALIGNMENT, _X86_RED_ZONE = 8, 16, 128


class _Instruction(NamedTuple):
    address: int
    mnemonic: str
    operands: str


@dataclass
class _Function:
    name: str
    instructions: list[_Instruction] = field(default_factory=list)


def read_frames(reports: Iterable[Path], remarks: Iterable[Path] = ()) -> dict[str, int]:
    """Frame sizes from -fstack-usage and from LLVM's remarks. One name gets its largest."""
    found = [each for file in remarks for each in _REMARK.findall(file.read_text())]
    for line in (line for report in reports for line in report.read_text().splitlines()):
        place, size, kind = line.split("\t")
        found.append((place.rpartition(":")[2], size))
        if kind == "dynamic":
            raise CheckError(f"{found[-1][0]} has a stack frame of no fixed size")
    frames: dict[str, int] = {}
    for symbol, size in found:
        name = _source_name(symbol)
        frames[name] = max(frames.get(name, 0), int(size))
    return frames


def with_aliases(frames: Mapping[str, int], symbols: str) -> dict[str, int]:
    """GCC may fold equal functions into one, and reports only its frame. `symbols` is from nm."""
    places = re.findall(r"^([0-9a-f]+) [tT] (\w+)", symbols, re.MULTILINE)
    known = {address: frames[name] for address, name in places if name in frames}
    return {name: known[address] for address, name in places if address in known} | dict(frames)


class CallGraph:
    """The functions of a program, from objdump's listing of it.

    Only those whose names match `callers_back` may call through a pointer. The program must have
    no jump tables, which would look like such calls.
    """

    def __init__(self, listing: str, frames: Mapping[str, int], callers_back: str) -> None:
        self.frames = frames
        self.callers_back = re.compile(callers_back)
        self.is_x86 = "x86-64" in listing.partition("Disassembly")[0]
        self.functions: dict[int, _Function] = {}
        current = _Function("")
        for line in listing.splitlines():
            if head := _FUNCTION.fullmatch(line):
                current = self.functions[int(head[1], 16)] = _Function(head[2])
            elif instruction := _INSTRUCTION.fullmatch(line):
                address, mnemonic, operands = instruction.groups()
                current.instructions.append(_Instruction(int(address, 16), mnemonic, operands))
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

    def wiping(self, address: int) -> tuple[int, int] | None:
        """If the function clears the stack: how deep its work goes, and how deep it clears."""
        start = self._containing(address)
        if (cleared := self._cleared(start)) is None:
            return None
        work = [self.worst_case(c) for c in self._callees(start) if not self._is_wiper(c)]
        return self._frame(self.functions[start]) + max(work, default=0), cleared

    def _is_wiper(self, start: int) -> bool:
        return self.functions[start].name.startswith(_WIPER)

    def _cleared(self, start: int) -> int | None:
        """A wiper clears its own frame. A compiler may turn one into a jump to its twin."""
        frame = self._frame(self.functions[start])
        for callee, keeps_frame in self._callees(start).items():
            if self._is_wiper(callee):
                return (frame if keeps_frame else 0) + (self._cleared(callee) or 0)
        return frame if self._is_wiper(start) else None

    def _containing(self, address: int) -> int:
        return self.starts[bisect_right(self.starts, address) - 1]

    def _depth(self, start: int, callers: tuple[int, ...]) -> int:
        if start in callers:
            raise CheckError(f"{self.functions[start].name} is recursive: its stack has no bound")
        if start not in self.depths:
            callees = self._callees(start)
            below = [self._depth(callee, (*callers, start)) for callee in callees]
            if callees.keys() & self.calling_back:
                self.calling_back.add(start)
            self.depths[start] = self._frame(self.functions[start]) + max(below, default=0)
        return self.depths[start]

    def _callees(self, start: int) -> dict[int, bool]:
        """Each with whether it is called, and not jumped to once the frame is gone."""
        function = self.functions[start]
        callees: dict[int, bool] = {}
        for index, instruction in enumerate(function.instructions):
            if not _BRANCH.match(instruction.mnemonic):
                continue
            earlier = function.instructions[max(index - 3, 0) : index]
            is_call = instruction.mnemonic in _CALLS
            if (address := _target(instruction, earlier)) is not None:
                if (instruction.mnemonic, address - instruction.address) == _PADDING:
                    continue
                callee = self._containing(address)
                if callee != start or (address == start and is_call):
                    callees[callee] = is_call and callees.get(callee, True)
            elif _goes_through_a_pointer(instruction, earlier):
                if not self.callers_back.fullmatch(_source_name(function.name)):
                    raise CheckError(
                        f"{function.name} calls through a pointer that is not its caller's "
                        "callback: its stack has no bound"
                    )
                self.calling_back.add(start)
        return callees

    def _frame(self, function: _Function) -> int:
        """The compiler's figure, or for assembly the sum of what its instructions reserve."""
        # Clang leaves the return address out of its figure. For GCC this errs on the safe side.
        entry = _X86_RETURN_ADDRESS if self.is_x86 else 0
        known = self.frames.get(_source_name(function.name))
        if known is not None:
            return entry + known + (_left_out(function) if self.is_x86 else 0)
        return entry + sum(_reserved(*each[1:]) for each in function.instructions)


def _left_out(function: _Function) -> int:
    """What a compiler's figure for x86-64 may lack: arguments, and the alignment of vectors."""
    masks = (
        _ALIGNING.fullmatch(f"{each.mnemonic} {each.operands}") for each in function.instructions
    )
    alignment = max((-int(mask[1], 0) % 2**64 for mask in masks if mask), default=0)
    return _pushed_arguments(function) + alignment


def _pushed_arguments(function: _Function) -> int:
    """On x86-64, Clang's figure leaves out the arguments that it pushes for a call."""
    most, pushed, has_frame = 0, 0, False
    for _, mnemonic, operands in function.instructions:
        if mnemonic in _CALLS:
            pushed, has_frame = 0, True
        elif has_frame:
            pushed += 8 if mnemonic.startswith("push") else 0
        else:
            has_frame = mnemonic.startswith("sub") and operands.endswith("%rsp")
        most = max(most, pushed)
    return most + most % _X86_ALIGNMENT


def _target(instruction: _Instruction, earlier: Sequence[_Instruction]) -> int | None:
    """Where a branch goes, unless a register decides."""
    operands = instruction.operands
    if not operands.startswith("*") and (named := _TARGET.search(operands)):
        return int(named[1], 16)
    # RISC-V's far call, which LLVM's listing does not resolve.
    if earlier and earlier[-1].mnemonic == "auipc":
        register, upper = earlier[-1].operands.replace(" ", "").split(",")
        if found := re.search(rf"(?:(-?\w+)\()?\b{register}\)?$", operands):
            return (earlier[-1].address + _signed(int(upper, 0) << 12)) + int(found[1] or "0", 0)
    return None


def _signed(word: int) -> int:
    return (word + 2**31) % 2**32 - 2**31


def _goes_through_a_pointer(instruction: _Instruction, earlier: Sequence[_Instruction]) -> bool:
    if instruction.mnemonic not in _JUMPS:
        return instruction.mnemonic.startswith(("blx", "blr", "call", "jalr"))
    # Thumb-1 may return through any register, once it has popped the address into it.
    popped = {each.operands.strip("{}") for each in earlier if each.mnemonic == "pop"}
    return instruction.operands not in _LINK_REGISTERS | popped


def _source_name(symbol: str) -> str:
    """Without the suffix of a specialised copy, such as .constprop.0."""
    return symbol.partition(".")[0]


def _reserved(mnemonic: str, operands: str) -> int:
    """The bytes of stack that one instruction takes."""
    if mnemonic.startswith("push") or (mnemonic == "stmdb" and operands.startswith("sp!")):
        listed = re.search(r"\{(.*)\}", operands)
        return 4 * len(listed[1].split(",")) if listed else 8
    matches = (pattern.match(f"{mnemonic} {operands}") for pattern in _RESERVATIONS)
    return next((int(match[1], 0) for match in matches if match), 0)

"""QEMU's log of the basic blocks that a program runs, read in sections.

A section is what runs between two calls of the harness's trace_boundary.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from pairsmith.errors import CheckError, UnavailableError
from pairsmith.resources import HARNESS
from pairsmith.targets.common.timings import Executed
from pairsmith.tools.run.build import Build
from pairsmith.tools.run.toolchain import host_compiler, run_tool

# The versions of its interface that the plugin is right for. Each QEMU accepts only some.
_INTERFACES = 1, 2

# A line ends with the guest's state, whose second field is the address, and the function's name.
_STATE = re.compile(rb"\[([0-9a-f]*/[0-9a-f/]+)\]")
_CALLER = re.compile(rb"\[([0-9a-f/]+)\] run_between_boundaries")
_BOUNDARY = b"] trace_boundary\n"
# QEMU logs a block before it runs, and says so if it then did other work and must try again.
_ABANDONED = b"Stopped execution of TB chain"
_ABANDONED_BLOCK = re.compile(rb"^Trace .*\n" + _ABANDONED + rb".*\n", re.MULTILINE)
_TRANSLATED = re.compile(rb"IN: .*\n(?:Priv: .*\n)?((?:0x.*\n)+)")
_DISASSEMBLED = re.compile(r"0x([0-9a-f]+): +((?:[0-9a-f]{4,8} )+) +(\S+) *(.*)")


class _Block(NamedTuple):
    instructions: list[Executed]
    end: int


def options(build: Build, with_code: bool) -> list[str]:
    """What has QEMU write the log to standard error. `instruction_counts` needs the code too."""
    code = ["in_asm"] if with_code else []
    if plugin := _plugin(build):
        return ["-plugin", str(plugin), *(["-d", *code] if code else [])]
    return ["-d", ",".join(["exec", "nochain", *code])]


def _plugin(build: Build) -> Path | None:
    """One that writes the same log many times faster, if this QEMU can load it."""
    plugin, source = build.work / "plugin.so", HARNESS / "qemu_plugin.c"
    for version in _INTERFACES:
        flags = ["-O2", "-shared", "-fPIC", f"-DINTERFACE_VERSION={version}"]
        with suppress(CheckError, UnavailableError):
            run_tool([*host_compiler(), *flags, str(source), "-o", str(plugin)])
            run_tool(build.toolchain.command(build.meter, ["list"], ["-plugin", str(plugin)]))
            return plugin
    return None


def digests(log: IO[bytes]) -> list[bytes]:
    """For each section, a digest of the blocks that ran."""
    found: list[hashlib._Hash] = []
    for section, piece in _pieces(log):
        if section is not None:
            if section == len(found):
                found.append(hashlib.sha256())
            found[section].update(b"".join(_STATE.findall(piece)))
    return [each.digest() for each in found]


def instruction_counts(log: IO[bytes]) -> list[Counter[Executed]]:
    """For each section, how often each instruction ran, without those of the harness's caller."""
    blocks: dict[int, _Block] = {}
    steps: list[Counter[tuple[bytes, bytes]]] = []  # from one block to the next
    callers: set[bytes] = set()
    states: list[bytes] = []
    for section, piece in _pieces(log):
        blocks.update(map(_block, _TRANSLATED.findall(piece)))
        if section is not None:
            if section == len(steps):
                steps.append(Counter())
                states = []
            callers.update(_CALLER.findall(piece) if b"between_boundaries" in piece else ())
            states = states[-1:] + _STATE.findall(piece)
            steps[section].update(pairwise(states))

    def executed(section: Counter[tuple[bytes, bytes]]) -> Counter[Executed]:
        counts = Counter[Executed]()
        for (state, following), times in section.items():
            if state in callers:
                continue
            if _address(state) not in blocks:
                raise UnavailableError("this QEMU does not disassemble the code that it runs")
            (*others, last), end = blocks[_address(state)]
            for instruction in (*others, last._replace(jumped=_address(following) != end)):
                counts[instruction] += times
        return counts

    return list(map(executed, steps))


def _address(state: bytes) -> int:
    return int(state.split(b"/")[1], 16)


def _block(listing: bytes) -> tuple[int, _Block]:
    """Its address, and its instructions."""
    lines = _DISASSEMBLED.findall(listing.decode())
    mnemonics = ["", *(mnemonic for _, _, mnemonic, _ in lines)]
    instructions = [
        Executed(mnemonic, operands, mnemonics[i], jumped=False)
        for i, (_, _, mnemonic, operands) in enumerate(lines)
    ]
    address, encoding, _, _ = lines[-1]
    end = int(address, 16) + len(bytes.fromhex(encoding))
    return int(lines[0][0], 16), _Block(instructions, end)


def _pieces(log: IO[bytes]) -> Iterator[tuple[int | None, bytes]]:
    """The log in large pieces, each with the number of its section, or None between sections."""
    boundaries = 0
    inside_boundary = False
    for chunk in _executed_lines(log):
        for index, piece in enumerate(chunk.split(_BOUNDARY)):
            boundaries += index > 0 and not inside_boundary
            # The boundary itself may take several blocks, with no other between them.
            inside_boundary = (inside_boundary or index > 0) and not _STATE.search(piece)
            yield boundaries // 2 if boundaries % 2 else None, piece


def _executed_lines(log: IO[bytes]) -> Iterator[bytes]:
    """Chunks that end before a block's line, without the blocks that did not run after all."""
    rest = b""
    while more := log.read(1 << 20) + log.readline():
        chunk = rest + more
        if _ABANDONED in chunk:
            chunk = _ABANDONED_BLOCK.sub(b"", chunk)
        cut = chunk.rfind(b"\nTrace ") + 1
        rest = chunk[cut:]
        yield chunk[:cut]
    yield rest

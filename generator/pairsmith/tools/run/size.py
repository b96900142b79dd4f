"""Flash and stack for each entry point of a library, from the real compiler and linker."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pairsmith.errors import InputError, UnavailableError
from pairsmith.manifest import Manifest
from pairsmith.spec.names import suggestion
from pairsmith.tools.any_curve import library_api
from pairsmith.tools.run.build import Build
from pairsmith.tools.run.harness import list_operations, measure_stacks
from pairsmith.tools.run.stack import CallGraph, read_frames, with_aliases
from pairsmith.tools.run.toolchain import run_tool

SIZE_FLAGS = "-ffunction-sections -fdata-sections -fstack-usage -fno-jump-tables"
# What a host's compiler adds by default, and a program without a C library cannot have.
HOST_SIZE_FLAGS = "-fno-stack-protector -U_FORTIFY_SOURCE -fno-asynchronous-unwind-tables"

# A measured run includes the frame of the harness's function that makes the call.
CALLER_FRAME = 48

_CALLS_THE_RANDOM_SOURCE = "_(priv_)?scalar_(draw|random(_unwiped)?)"
_WIPE_STACK = "wipe_stack"
# The library rounds what it clears to a multiple of at most this.
_WIPE_STEP = 128


@dataclass(frozen=True)
class EntrySize:
    """In bytes. `flash` is code and constants when nothing else is linked, mem* included."""

    flash: int
    stack: int
    stack_measured: int | None
    # The stack of a callback comes on top.
    calls_back: bool


@dataclass(frozen=True)
class SizeReport:
    kernels: str
    # Those under which stacks were measured. A bound holds for every choice that was compiled.
    choices: Sequence[str]
    passed: bool
    entry_points: Mapping[str, EntrySize]
    # With the listed entry points all in one program.
    flash: int
    static_ram: int
    problems: Sequence[str]


def measure_size(build: Build, names: Sequence[str] = ()) -> SizeReport:
    """Link each entry point alone, bound its stack, and compare the bound with a real run.

    The build needs SIZE_FLAGS and HOST_SIZE_FLAGS. Names go without the prefix.
    """
    if "__ELF__" not in build.toolchain.macros:
        raise UnavailableError("sizes need a compiler that writes ELF, such as arm-none-eabi-gcc")
    objects = [*build.library_objects, *build.compile([build.folder / "test/board/memory.c"])]
    graph, addresses = call_graph(build, objects)
    symbols = _symbols(build.prefix, names, addresses)
    flash, static_ram = _section_sizes(build, _link(build, objects, list(symbols.values())))

    kernels, operations = list_operations(build)
    # Where an internal function has the plain name, the entry point's operation says "public".
    named = {name: f"public_{name}" if f"public_{name}" in operations else name for name in symbols}
    runnable = [operation for operation in named.values() if operation in operations]
    runs = measure_stacks(build, runnable) if runnable else None
    measured, choices = (runs.operations, runs.choices) if runs else ({}, [])
    entries = {
        name: EntrySize(
            _section_sizes(build, _link(build, objects, [symbol]))[0],
            graph.worst_case(addresses[name]),
            int(measured[named[name]]) if named[name] in measured else None,
            graph.calls_back(addresses[name]),
        )
        for name, symbol in symbols.items()
    }
    problems = [
        f"a run of {name} used {entry.stack_measured} bytes of stack, above its bound"
        for name, entry in entries.items()
        if (entry.stack_measured or 0) > entry.stack + CALLER_FRAME and not entry.calls_back
    ]
    problems += short_wipes(build.prefix, graph, addresses, list(symbols))
    return SizeReport(kernels, choices, not problems, entries, flash, static_ram, problems)


def call_graph(build: Build, objects: Sequence[Path]) -> tuple[CallGraph, dict[str, int]]:
    """The call graph of the linked library, and the address in it of each entry point."""
    functions = library_api(Manifest.read(build.folder), build.prefix).functions
    remarks = build.work / "frames.yaml"
    # Under LTO the frames are laid out by the link, where Clang reports them only as remarks.
    has_remarks = build.toolchain.is_clang and build.toolchain.optimizes_at_link_time
    asking = [f"-Wl,--opt-remarks-filename,{remarks},--opt-remarks-passes,prologepilog"]
    image = _link(build, objects, [each.c_name for each in functions], asking * has_remarks)
    objdump = build.toolchain.binary_utility("objdump")
    listing = run_tool([objdump, "-d", "--no-show-raw-insn", str(image)])
    frames = read_frames(sorted(build.work.glob("*.su")), sorted(build.work.glob("frames.*")))
    frames = with_aliases(frames, run_tool([build.toolchain.binary_utility("nm"), str(image)]))
    graph = CallGraph(listing, frames, build.prefix + _CALLS_THE_RANDOM_SOURCE)
    # Those that the user's own hash replaces are not there.
    found = _functions(build, image)
    return graph, {f.name: found[f.c_name] for f in functions if f.c_name in found}


def short_wipes(
    prefix: str, graph: CallGraph, addresses: Mapping[str, int], names: Sequence[str]
) -> list[str]:
    """Where the generator's bound on a function's depth is below what this compiler made of it."""
    wipes = {name: found for name in names if (found := graph.wiping(addresses[name]))}
    if _WIPE_STACK in addresses and (found := graph.wiping(addresses[_WIPE_STACK])):
        depths = (graph.worst_case(addresses[name]) for name in names if name != _WIPE_STACK)
        wipes[_WIPE_STACK] = max(depths, default=0), found[1]
    return [
        f"{name} clears {cleared} bytes of stack, where {used} may be used: "
        f"raise {prefix.upper()}_WIPE_MARGIN by {used - cleared + _WIPE_STEP}"
        for name, (used, cleared) in wipes.items()
        if cleared < used
    ]


def _symbols(prefix: str, names: Sequence[str], public: Collection[str]) -> dict[str, str]:
    """The symbol of each named public function, or of all of them."""
    for name in names:
        if name not in public:
            raise InputError(f"this library has no function {name!r}. {suggestion(name, public)}")
    return {name: f"{prefix}_{name}" for name in names or sorted(public)}


def _functions(build: Build, image: Path) -> dict[str, int]:
    """The address of each global function."""
    listing = run_tool([build.toolchain.binary_utility("nm"), str(image)])
    found = re.findall(r"^([0-9a-f]+) T (\w+)$", listing, re.MULTILINE)
    return {symbol: int(address, 16) for address, symbol in found}


def _link(
    build: Build, objects: Sequence[Path], symbols: Sequence[str], flags: Sequence[str] = ()
) -> Path:
    """A program with these functions and only what they need."""
    image = build.work / "image"
    roots = [f"-Wl,-u,{symbol}" for symbol in symbols]
    options = f"-Wl,--gc-sections,--build-id=none,-e,{symbols[0]}"
    build.toolchain.link_freestanding(options, *flags, *roots, *objects, "-o", image)
    return image


def _section_sizes(build: Build, image: Path) -> tuple[int, int]:
    """Bytes of flash, and of RAM that is not stack."""
    listing = run_tool([build.toolchain.binary_utility("size"), "-A", str(image)])
    sections = re.findall(r"^\.(\w+)\S*\s+(\d+)", listing, re.MULTILINE)

    def total(*kinds: str) -> int:
        return sum(int(size) for kind, size in sections if kind in kinds)

    stored = total("text", "rodata", "srodata", "data", "sdata")
    return stored, total("data", "sdata", "bss", "sbss")

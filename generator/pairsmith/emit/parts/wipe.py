"""Clearing the stack: how deep each function reaches, known once all others are printed.

A template defines NAME_unwiped for each constant-time function of the API. src/wipe.c gets the
public function, which calls it and then overwrites the stack down to its depth.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pairsmith.emit.c import reader as outline
from pairsmith.emit.page import Page
from pairsmith.plan.setting import Setting
from pairsmith.targets.kernel_file import KernelFile

_SUFFIX = "_unwiped"
# Saved registers, padding and arguments, on Cortex-M4. wipe.c adds for the others.
_CALL_BYTES = 44
# The bytes of a function's variables that registers can be trusted to hold. Each further one is
# counted twice, since an expression's temporaries are then spilled too.
_IN_REGISTERS = 16
_ADDRESSES_IN_REGISTERS = 8
_KERNEL_FILE = re.compile(r"src/(f[pr])_kernels\.c")
# The hash's file is left out if the user has a header for it.
_REPLACEABLE = re.compile(r"^#ifndef (\w+_HEADER)$", re.MULTILINE)


@dataclass(frozen=True)
class Depth:
    """Down to the deepest call: the bytes, the calls, the addresses that a compiler may keep on
    the stack, and whose kernels follow."""

    size: int = 0
    calls: int = 0
    addresses: int = 0
    kernels: frozenset[str] = frozenset()

    def __or__(self, other: "Depth") -> "Depth":
        return Depth(
            max(self.size, other.size),
            max(self.calls, other.calls),
            max(self.addresses, other.addresses),
            self.kernels | other.kernels,
        )

    def under(self, size: int, calls: int, addresses: int = 0) -> "Depth":
        size += self.size + calls * _CALL_BYTES
        return Depth(size, self.calls + calls, self.addresses + addresses, self.kernels)


def pages(
    setting: Setting, files: Mapping[str, str], kernel_files: Sequence[KernelFile]
) -> list[Page]:
    sources = {p: text for p, text in files.items() if re.fullmatch(r"(src|include)/.*\.[ch]", p)}
    functions = outline.functions(sources)
    bodies = {
        f"{setting.prefix}_{name.removesuffix(_SUFFIX)}": function
        for name, function in functions.items()
        if name.endswith(_SUFFIX)
    }

    @cache
    def frame(name: str) -> int:
        """Its own locals, and those of whatever may be inlined into it."""
        inlined = (callee for callee in callees(name) if may_be_inlined(callee))
        spilled = 0 if is_small(name) else max(functions[name].variables - _IN_REGISTERS, 0)
        return functions[name].objects + 2 * spilled + sum(map(frame, inlined))

    @cache
    def addresses(name: str) -> int:
        inlined = (callee for callee in callees(name) if may_be_inlined(callee))
        return functions[name].addresses + sum(map(addresses, inlined))

    def is_small(name: str) -> bool:
        return bool({"inline", "WORD_FUNCTION"} & {*functions[name].specifiers})

    def callees(name: str) -> set[str]:
        return (functions.keys() | bodies.keys()) & functions[name].mentions

    def may_be_inlined(name: str) -> bool:
        return name in functions and not {"INTERNAL", "NOINLINE"} & {*functions[name].specifiers}

    @cache
    def below(name: str) -> Depth:
        deepest = Depth()
        for callee in callees(name):
            if may_be_inlined(callee):
                deepest |= below(callee).under(0, 0 if is_small(callee) else 1)
            else:
                deepest |= depth(callee)
        return deepest

    def depth(name: str) -> Depth:
        if name in bodies:
            return depth(bodies[name].name).under(0, 2)
        if kernels := _KERNEL_FILE.fullmatch(functions[name].path):
            return Depth(kernels=frozenset([kernels[1]]))
        spilled = max(addresses(name) - _ADDRESSES_IN_REGISTERS, 0)
        return below(name).under(frame(name), 1, spilled)

    deepest = Depth()
    for name in (*functions, *bodies):
        deepest |= depth(name)
    entries = [_entry(body, depth(body.name), files[body.path]) for body in bodies.values()]
    values = {
        "entries": entries,
        "replacements": {entry["replaced_by"] for entry in entries} - {None},
        "deepest": deepest,
        "call_bytes": _CALL_BYTES,
        "kernels": {stem: _kernels(stem, functions, kernel_files) for stem in ("fp", "fr")},
    }
    return [Page(f"src/{name}", f"src/{name}.j2", values) for name in ("wipe.h", "wipe.c")]


def _entry(body: outline.Function, depth: Depth, source: str) -> dict[str, object]:
    replaced = _REPLACEABLE.search(source)
    names = [re.findall(r"\w+", each.partition("[")[0])[-1] for each in body.parameters]
    return {
        "name": body.name.removesuffix(_SUFFIX),
        "result": body.specifiers[-1],
        "parameters": ", ".join(body.parameters),
        "arguments": ", ".join(names),
        "depth": depth,
        "replaced_by": replaced and replaced[1],
    }


def _kernels(
    stem: str, functions: Mapping[str, outline.Function], kernel_files: Sequence[KernelFile]
) -> dict[str, int | None]:
    """The most that any kernel of this modulus takes."""
    in_c = [each for each in functions.values() if each.path == f"src/{stem}_kernels.c"]
    assembly = [file for file in kernel_files if file.assembler and file.stem == stem]
    return {
        "assembly": max((file.stack_bytes for file in assembly), default=None),
        "scratch": max(each.objects for each in in_c),
        "variables": max(each.variables for each in in_c),
    }

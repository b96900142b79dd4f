"""Prove the kernels of a C file, from its text, against their contracts.

A kernel is a list of calls, one for each step of its contract, to routines that work on limbs.
Every part of the file must be understood. `statements` reads the routines' bodies.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pairsmith.check.c.statements import HELPERS, TABLE, Body, each_of, table_values
from pairsmith.check.kernels.words import prove_step
from pairsmith.check.preprocessor import require_plain_name, without_comments
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Buffer, Kernel, Modulus, Role, Slot, Step, detached, inputs

# Sets a kernel in C apart from its twin in assembly, where a program may hold both.
C_SUFFIX = "_in_c"

_HINT = re.compile(r"/\* congruent: ([^*;{}]*) \*/")
# The directives may come only before and after all definitions.
_FILE = re.compile(
    r'(?:\s*#include "(?:f[pr]_kernels|words)\.h" *\n)*'
    r"(?P<fallback>\s*#if F[PR]_KERNELS_IN_C *\n)?(?P<code>[^#]*)(?(fallback)\n#endif\s*)",
    re.ASCII,
)
_DEFINITION = re.compile(
    rf"{TABLE}|(?P<linkage>static|INTERNAL) void (?P<name>\w+)\((?P<head>[^()]*)\) "
    r"\{ (?P<body>(?:[^{}]++|\{[^{}]*\})*+)\} "
)
_SCRATCH_OR_CALL = re.compile(r"(?P<scratch>limb [^;]*); |(?P<name>\w+)\((?P<arguments>[^()]*)\); ")


@dataclass(frozen=True)
class _Function:
    parameters: Sequence[str]
    body: str


@dataclass
class _File:
    word: int
    tables: dict[str, tuple[int, ...]] = field(default_factory=dict)
    routines: dict[str, _Function] = field(default_factory=dict)
    kernels: dict[str, _Function] = field(default_factory=dict)
    proved: set[tuple[str, Step, tuple[Slot, ...]]] = field(default_factory=set)

    def require_new(self, names: Iterable[str]) -> None:
        """Each name must be plain, and hide nothing that is known here."""
        seen: set[str] = set()
        for name in names:
            require_plain_name(name)
            known = self.tables, self.routines, self.kernels, HELPERS, seen
            if any(name in each for each in known):
                raise CheckError(f"{name} is defined twice")
            seen.add(name)


def prove_c(text: str, kernels: Sequence[Kernel]) -> dict[str, str]:
    """Why each kernel that is not proved failed. The kernels share one modulus."""
    try:
        file = _read(text, kernels[0].modulus.word)
    except CheckError as error:
        return {kernel.name: str(error) for kernel in kernels}
    failures = {}
    for kernel in kernels:
        try:
            _prove_kernel(file, kernel)
        except CheckError as error:
            failures[kernel.name] = str(error)
    known = {kernel.name for kernel in kernels}
    return failures | {name: "it has no contract" for name in file.kernels if name not in known}


def _read(text: str, word: int) -> _File:
    def hint_or_blank(comment: str) -> str:
        """A hint becomes a statement that starts with a character which the code cannot have."""
        return f" \0{hint[1].strip()}; " if (hint := _HINT.fullmatch(comment)) else " "

    parts = _FILE.fullmatch(without_comments(text, hint_or_blank))
    if not parts or not parts["code"].isascii():
        raise CheckError("the file has a directive or a character that is not understood")
    file = _File(word)
    code = "".join(f"{token} " for token in parts["code"].split())
    for found in each_of(_DEFINITION, code):
        file.require_new([found["table"] or found["name"]])
        if found["table"]:
            file.tables[found["table"]] = table_values(found, word)
        else:
            function = _Function(found["head"].split(", "), found["body"])
            if found["linkage"] == "static":
                file.routines[found["name"]] = function
            else:
                file.require_new([name := found["name"].removesuffix(C_SUFFIX)])
                file.kernels[name] = function
    return file


def _prove_kernel(file: _File, kernel: Kernel) -> None:
    """The kernel must declare its contract's buffers, and call a proved routine for each step."""
    if not (function := file.kernels.get(kernel.name)):
        raise CheckError("the kernel is missing")
    buffers = (*kernel.parameters, *kernel.scratch)
    file.require_new(buffer.name for buffer in buffers)
    statements = list(each_of(_SCRATCH_OR_CALL, function.body))
    declared = [*function.parameters, *(s["scratch"] for s in statements[: len(kernel.scratch)])]
    if declared != [_declaration(buffer) for buffer in buffers]:
        raise CheckError("its parameters and locals are not those of its contract")
    calls = statements[len(kernel.scratch) :]
    if len(calls) != len(kernel.steps) or not all(call["name"] in file.routines for call in calls):
        raise CheckError("it does not call one routine for each step")
    _check_aliasing(kernel)
    slots = dict(pair for buffer in buffers for pair in _arrays(buffer))
    for call, step in zip(calls, kernel.steps, strict=True):
        out, *given = map(slots.get, call["arguments"].split(", "))
        if out != step.out or not set(given) <= set(inputs(step)):
            raise CheckError(f"`{call[0].strip()}` does not have the operands of its step")
        try:
            _prove_call(file, kernel.modulus, call["name"], step, given)
        except CheckError as error:
            raise CheckError(f"{call['name']} is not proved: {error}") from None


def _check_aliasing(kernel: Kernel) -> None:
    """No step may read an input that an earlier one overwrote. Each proof covers its own step."""
    out, *given = kernel.parameters
    shared = [b for b in given if b.ctype == out.ctype and b.name not in kernel.no_alias]
    overwritten: set[Slot] = set()
    for step in kernel.steps:
        if overwritten.intersection(inputs(step)):
            raise CheckError("it reads an input after out, which may be the same, changed")
        if step.out.buffer == out:
            overwritten.update(Slot(buffer, step.out.index) for buffer in shared)


def _declaration(buffer: Buffer) -> str:
    if buffer.role is Role.SCRATCH:
        rows = f"[{len(buffer.members)}]" if len(buffer.members) > 1 else ""
        return f"limb {buffer.name}{rows}[{buffer.words}]"
    return f"{'const ' if buffer.role is Role.INPUT else ''}{buffer.ctype} *{buffer.name}"


def _arrays(buffer: Buffer) -> Iterator[tuple[str, Slot]]:
    """The expression for each array of limbs in a buffer, with its slot."""
    for index, member in enumerate(buffer.members):
        if buffer.role is not Role.SCRATCH:
            path = f"->{member}"
        else:
            path = f"[{index}]" if len(buffer.members) > 1 else ""
        yield buffer.name + path, Slot(buffer, index)


def _prove_call(
    file: _File, modulus: Modulus, name: str, step: Step, given: Sequence[Slot | None]
) -> None:
    """The proof is of the detached step, so that it serves for all calls of the same shape."""
    alone, operands = detached(step), inputs(step)
    arguments = [alone.out]
    for position, slot in enumerate(given):
        # Equal arguments stand for the equal operands in order, and any left over for the last.
        equal = [new for old, new in zip(operands, inputs(alone), strict=True) if old == slot]
        arguments.append(equal[min(given[:position].count(slot), len(equal) - 1)])
    if (key := (name, alone, tuple(arguments))) in file.proved:
        return
    routine = file.routines[name]
    kinds, _, names = zip(*(each.partition("*") for each in routine.parameters), strict=True)
    if list(kinds) != ["limb ", *["const limb "] * len(given)]:
        raise CheckError("its parameters do not suit the call")
    arrays = dict(zip(names, arguments, strict=True))
    body = Body(routine.body, arrays, file.tables, file.word)
    file.require_new([*names, *body.declared])
    prove_step(modulus, alone, body.program)
    file.proved.add(key)

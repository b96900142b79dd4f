"""The text around the routines of an assembly file: it may place and name them, and no more."""

import re
from collections.abc import Iterator, Sequence

from pairsmith.check.preprocessor import without_comments
from pairsmith.errors import CheckError

_SYMBOL = r"(?:SYMBOL\((?P=name)\)|(?P=name))"
_CODE = r'(?:\.text|\.section \.text\.(?P=name), "ax", %progbits)'
_CONSTANTS = r'(?:\.const|\.section \.rodata[\w.]*(?:, "a", %progbits)?)'
_ALIGNMENT = r"\.p2align [1-6]"
_ATTRIBUTE = rf"\.(?:globl|hidden|private_extern) {_SYMBOL}|\.type {_SYMBOL}, %function"
_ENTRY = rf"{_CODE}; (?:(?:{_ALIGNMENT}|{_ATTRIBUTE}); )*{_SYMBOL}:"
# All that may run before a routine: a test of dispatch.c's flag, and a jump to the kernel in C.
_DISPATCH = r"testb \$2, SYMBOL\(kernel_choice\)\(%rip\); jz SYMBOL\(name##_in_c\)"
_PARAMETER = r"\((?P<name>n|name)\)"
_HARMLESS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"#define SYMBOL\(name\) \w+##name",
        rf"#define ROUTINE_BEGIN{_PARAMETER} {_ENTRY}(?: ROUTINE_ENTRY\((?P=name)\))?",
        rf"#define ROUTINE_ENTRY\(name\)(?: {_DISPATCH})?",
        rf"#define ROUTINE_END{_PARAMETER}(?: \.size {_SYMBOL}, \. - {_SYMBOL})?",
        rf"#define CONSTANTS_BEGIN {_CONSTANTS}(?:; {_ALIGNMENT})?",
        r"#define CONSTANTS_END",
        r'\.section \.note\.GNU-stack, ?"", ?%progbits',
    )
]
_CONDITION = re.compile(r"#if(?:def)? [\w ()!&|]+", re.ASCII)


def check_surroundings(before: str, after: str, modes: Sequence[str]) -> None:
    """`modes` are the directives without which the assembler would read the routines otherwise."""
    if not re.search(r"(?:\A|(?<!\\)\n)\Z", before) or after[:1] not in ("", "\n"):
        raise CheckError("a mark is not on a line of its own")
    blocks: list[set[str]] = [set()]  # the modes that each open conditional has set
    opening = list(_lines(before))
    for line in opening:
        _follow(line, blocks, modes)
    # Routines with nothing before them do not assemble, in any mode.
    if opening and (missing := [mode for mode in modes if not any(mode in b for b in blocks)]):
        raise CheckError(f"the routines may be assembled without `{missing[0]}`")
    for line in _lines(after):
        _follow(line, blocks, modes)
    if len(blocks) > 1:
        raise CheckError("a conditional does not end")


def _lines(text: str) -> Iterator[str]:
    for line in without_comments(text).split("\n"):
        if tidy := re.sub(r"[ \t]+", " ", line).strip(" "):
            yield tidy


def _follow(line: str, blocks: list[set[str]], modes: Sequence[str]) -> None:
    """Accept one line, keeping track of the conditionals that are open."""
    if _CONDITION.fullmatch(line):
        blocks.append(set())
    elif line == "#else" and len(blocks) > 1:
        blocks[-1].clear()
    elif line == "#endif" and len(blocks) > 1:
        blocks.pop()
    elif line in modes:
        blocks[-1].add(line)
    elif not any(pattern.fullmatch(line) for pattern in _HARMLESS):
        raise CheckError(f"`{line}` is not understood outside the routines")

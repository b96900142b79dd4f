"""The text around the routines of an assembly file: it may place, name and describe them.

The only code that it may add is what the model of the instruction set lists as its `entries`.
"""

import re
from collections.abc import Iterator, Mapping

from pairsmith.check.isa.machine import Machine
from pairsmith.check.preprocessor import without_comments
from pairsmith.errors import CheckError

_SYMBOL = r"(?:SYMBOL\((?P=name)\)|(?P=name))"
_CODE = r'(?:\.text|\.section \.text\.(?P=name), "ax", %progbits)'
_CONSTANTS = r'(?:\.const|\.section \.rodata\.name, "a", %progbits|\.section \.rdata, "dr")'
_ALIGNMENT = r"\.p2align [1-6]"
_ATTRIBUTE = rf"\.(?:globl|hidden|private_extern) {_SYMBOL}|\.type {_SYMBOL}, %function"
_LABEL = rf"{_CODE}; (?:(?:{_ALIGNMENT}|{_ATTRIBUTE}); )*{_SYMBOL}:"
_OPENING = (
    r" \.cfi_startproc; ROUTINE_ENTRY\(name\)"
    r"| \.seh_proc SYMBOL\(name\); ROUTINE_ENTRY\(name\); FROM_WINDOWS\(name\)"
)
_CLOSING = rf"\.(?:cfi|seh)_endproc|\.size {_SYMBOL}, \. - {_SYMBOL}"
_UNWINDING = (
    r"\.cfi_adjust_cfa_offset -?bytes|\.cfi_restore (?:reg|next)"
    r"|\.cfi_rel_offset (?:reg, 0|next, 8|reg, bytes)"
    r"|\.seh_stackalloc bytes|\.seh_pushreg reg|\.seh_endprologue|(?:RESERVED|RELEASED)\(\d+\)"
)
_NOTE = (
    r"(?:PUSHED|POPPED|RESTORED)\(reg\)|(?:RESERVED|RELEASED)\(bytes\)|PROLOGUE_END"
    r"|(?:PUSHED|POPPED)_PAIR\(reg, next\)|SAVED\(reg, bytes\)"
)
_NOTE_DATA = r'\.(?:long|balign) [\w ,+]+|\.asciz "GNU"'
_PARAMETER = r"\((?P<name>n|name)\)"
_HARMLESS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"#define SYMBOL\(name\) \w+##name",
        rf"#define ROUTINE_BEGIN{_PARAMETER} {_LABEL}(?:{_OPENING})?",
        r"#define ROUTINE_(?:ENTRY|EXIT)\(name\)",
        rf"#define ROUTINE_END{_PARAMETER}(?: (?:{_CLOSING})(?:; (?:{_CLOSING}))?)?",
        rf"#define CONSTANTS_BEGIN\(name\) {_CONSTANTS}(?:; {_ALIGNMENT})?",
        rf"#define (?:{_NOTE})(?: (?:{_UNWINDING})(?:; (?:{_UNWINDING}))*)?",
        # Routines name no macro but those above, and none of those assembles as a number.
        r"#define [A-Z][A-Z0-9_]*(?: [01])?",
        r'#define PROPERTY\(type, bits\) \.section \.note\.gnu\.property, "a"'
        rf"(?:; (?:{_NOTE_DATA}))*",
        r"PROPERTY\(0x[0-9a-f]+, [A-Z0-9_ &+*]+\)",
        r'\.section \.note\.GNU-stack, ?"", ?%progbits',
        r"\.cfi_sections \.debug_frame|\.option norelax",
    )
]
_CONDITION = re.compile(r"#(if|ifdef|ifndef|elif) [\w ()!&|=<]+", re.ASCII)
_INCLUDE = re.compile(r'#include "(\w+\.h)"')


def check_surroundings(
    before: str, after: str, model: type[Machine], headers: Mapping[str, str]
) -> None:
    """`headers` has the text of each that may be included, by name."""
    if not re.search(r"(?:\A|(?<!\\)\n)\Z", before) or after[:1] not in ("", "\n"):
        raise CheckError("a mark is not on a line of its own")
    blocks: list[set[str]] = [set()]  # the modes that each open conditional has set
    opening = list(_lines(before, headers))
    for line in opening:
        _follow(line, blocks, model)
    # Routines with nothing before them do not assemble, in any mode.
    missing = [mode for mode in model.modes if not any(mode in block for block in blocks)]
    if opening and missing:
        raise CheckError(f"the routines may be assembled without `{missing[0]}`")
    for line in _lines(after, {}):
        _follow(line, blocks, model)
    if len(blocks) > 1:
        raise CheckError("a conditional does not end")


def _lines(text: str, headers: Mapping[str, str]) -> Iterator[str]:
    for line in without_comments(text).split("\n"):
        # Apple's assembler for AArch64 has a separator of its own. Any other refuses it.
        tidy = re.sub(r"[ \t]+", " ", line).strip(" ").replace(" %% ", "; ")
        if (included := _INCLUDE.fullmatch(tidy)) and included[1] in headers:
            yield from _lines(headers[included[1]], {})
        elif tidy:
            yield tidy


def _follow(line: str, blocks: list[set[str]], model: type[Machine]) -> None:
    """Accept one line, keeping track of the conditionals that are open."""
    condition = _CONDITION.fullmatch(line)
    if condition and condition[1] != "elif":
        blocks.append(set())
    elif (condition or line == "#else") and len(blocks) > 1:
        blocks[-1].clear()
    elif line == "#endif" and len(blocks) > 1:
        blocks.pop()
    elif line in model.modes:
        blocks[-1].add(line)
    elif line not in model.entries and not any(each.fullmatch(line) for each in _HARMLESS):
        raise CheckError(f"`{line}` is not understood outside the routines")

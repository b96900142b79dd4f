"""Prove the routines of an assembly file, from its text, against the kernels' contracts.

The routines lie between two marks. Every line must be understood, must pass through the
preprocessor unchanged, and must have an encoding. `surroundings` reads the rest of the file.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.check.isa.machine import Machine
from pairsmith.check.isa.surroundings import check_surroundings
from pairsmith.check.preprocessor import require_plain_name
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Kernel

FIRST_MARK, LAST_MARK = "/* routines begin */", "/* routines end */"

_MOST_JUMPS = 10_000
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_HINT = re.compile(r"/\* (congruent|step done): ([^*]*) \*/")
_MACRO = re.compile(r"ROUTINE_(BEGIN|END)\((\w+)\)")
_CONSTANTS = re.compile(r"CONSTANTS_BEGIN\([a-z]\w*\)")
# For unwinders. `surroundings` sees to it that these emit no code.
_NOTE = re.compile(
    r"(?:PUSHED|POPPED|RESERVED|RELEASED|RESTORED)\(%?[a-z0-9]+\)|PROLOGUE_END"
    r"|(?:PUSHED_PAIR|POPPED_PAIR|SAVED)\([a-z0-9]+, [a-z0-9]+\)"
)
# A macro that stands for instructions is read as one.
_INVOCATION = re.compile(r"([A-Z_]+)\(([\w, ]*)\)")
_LABEL = re.compile("[12]:")
_OPERAND = re.compile(r"(?:\[[^]]*\]|\{[^}]*\}|[^,])+")
_HINTED = re.compile(r"\[[^]]*\]|\S+")

Line = tuple[int, str]  # with its number
Parsed = tuple[str, tuple[str, ...]]  # a mnemonic and its operands


@dataclass
class _Listing:
    routines: dict[str, list[Line]] = field(default_factory=dict)
    tables: dict[str, list[int]] = field(default_factory=dict)


def prove_assembly(
    text: str,
    model: type[Machine],
    kernels: Sequence[Kernel],
    headers: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Why each routine that is not proved failed. The text may include `headers`, by name."""
    try:
        listing = _read(_lines(text, model, headers or {}), model)
    except CheckError as error:
        return {kernel.name: str(error) for kernel in kernels}
    failures = {}
    proved: set[object] = set()
    parsed: dict[str, Parsed] = {}
    for kernel in kernels:
        try:
            if kernel.name not in listing.routines:
                raise CheckError("the routine is missing")
            _run(model(kernel, listing.tables, proved), listing.routines[kernel.name], parsed)
        except CheckError as error:
            failures[kernel.name] = str(error)
    known = {kernel.name for kernel in kernels}
    return failures | {name: "it has no contract" for name in listing.routines if name not in known}


def _lines(text: str, model: type[Machine], headers: Mapping[str, str]) -> Iterator[Line]:
    """The numbered lines between the marks, with no comment but hints, and no notes."""
    before, _, rest = text.partition(FIRST_MARK)
    body, _, after = rest.partition(LAST_MARK)
    if not text.count(FIRST_MARK) == text.count(LAST_MARK) == rest.count(LAST_MARK) == 1:
        raise CheckError("the file does not have each of its two marks once")
    check_surroundings(before, after, model, headers)
    if odd := re.search(r"\\|\?\?|[^\n\t -~]", body):
        raise CheckError(f"{odd[0]!r} could change where a line or a comment ends")

    def blank(comment: re.Match[str]) -> str:
        if _HINT.fullmatch(comment[0]) and "\n" not in comment[0]:
            return comment[0]
        # To the preprocessor, what follows a comment is on the line where the comment began.
        ends_line = body[comment.end() : comment.end() + 1] == "\n"
        return "\n" * comment[0].count("\n") if ends_line else " "

    lines = _COMMENT.sub(blank, body).split("\n")
    for number, line in enumerate(lines, start=before.count("\n") + 1):
        code, *notes = line.strip().split("; ")
        if not all(map(_NOTE.fullmatch, notes)):
            yield number, line.strip()
        elif code and not _NOTE.fullmatch(code):
            yield number, code


def _read(lines: Iterator[Line], model: type[Machine]) -> _Listing:
    listing = _Listing()
    number = rf"0x[0-9a-fA-F]{{1,{model.word // 4}}}"
    data = re.compile(rf"\{model.data_directive}\s+({number}(?:,\s*{number})*)")
    routine: str | None = None
    table: list[int] | None = None
    in_constants = False
    for position, line in lines:
        macro = _MACRO.fullmatch(line)
        if routine and not macro:
            listing.routines[routine].append((position, line))
        elif routine and line == f"ROUTINE_END({routine})":
            routine = None
        elif macro and macro[1] == "BEGIN" and not (routine or in_constants):
            routine = macro[2]
            _define(listing, routine, model)
            listing.routines[routine] = []
        elif not in_constants and _CONSTANTS.fullmatch(line):
            in_constants = True
        elif in_constants and line == "CONSTANTS_END":
            in_constants, table = False, None
        elif in_constants and line.endswith(":"):
            _define(listing, line[:-1], model)
            table = listing.tables[line[:-1]] = []
        elif table is not None and (values := data.fullmatch(line)):
            table += [int(value, 16) for value in values[1].split(",")]
        else:
            raise CheckError(f"line {position}: `{line}` is not understood here")
    if routine or in_constants:
        raise CheckError("the last routine or table does not end")
    return listing


def _define(listing: _Listing, name: str, model: type[Machine]) -> None:
    require_plain_name(name)
    if model.register_name.fullmatch(name):
        raise CheckError(f"the name {name} may be a register")
    if name in listing.routines or name in listing.tables:
        raise CheckError(f"{name} is defined twice")


def _parsed(line: str, model: type[Machine]) -> Parsed:
    macro = _INVOCATION.fullmatch(line)
    mnemonic, *rest = macro.groups() if macro else line.split(None, 1)
    if mnemonic.isupper() and not macro:
        raise CheckError("a macro needs its brackets")
    found = _OPERAND.findall("".join(rest))
    operands = tuple(operand.strip() for operand in found)
    if mnemonic not in model.forms:
        raise CheckError("this instruction is not modelled")
    form = "".join(map(model.operand_kind, operands))
    if ",".join(found) != "".join(rest) or form not in model.forms[mnemonic]:
        raise CheckError("these operands are not modelled, or have no encoding")
    return mnemonic, operands


def _run(machine: Machine, lines: Sequence[Line], parsed: dict[str, Parsed]) -> None:
    """Follow a routine to its return. `parsed` keeps the lines that have been seen before."""
    position = jumps = 0
    while position < len(lines):
        number, line = lines[position]
        try:
            if machine.returned:
                raise CheckError("it follows the return")
            if line[0] == "/" and (hint := _HINT.fullmatch(line)):
                if hint[1] == "congruent":
                    machine.hint_congruent(_HINTED.findall(hint[2]))
                else:
                    machine.hint_step_done(hint[2])
            elif not _LABEL.fullmatch(line):
                if line not in parsed:
                    parsed[line] = _parsed(line, type(machine))
                machine.execute(*parsed[line])
            position += 1
            if machine.jump:
                jumps += 1
                if jumps > _MOST_JUMPS:
                    raise CheckError("the loop has no end")
                position, machine.jump = _destination(lines, position, machine.jump), None
        except CheckError as error:
            raise CheckError(f"line {number}, `{line}`: {error}") from None
    if not machine.returned:
        raise CheckError("it runs past its end")


def _destination(lines: Sequence[Line], position: int, jump: str) -> int:
    """The nearest such label in the routine."""
    label, direction = f"{jump[0]}:", jump[1:]
    places = range(position, len(lines)) if direction == "f" else reversed(range(position))
    for place in places:
        if lines[place][1] == label:
            return place
    raise CheckError("the jump has no label")

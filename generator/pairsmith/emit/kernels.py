"""The files of one modulus's kernels. Each kernel is proved from the text that is printed."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pairsmith.emit.page import Page
from pairsmith.emit.render import render
from pairsmith.ir.kernel import Buffer, Kernel, Modulus, Role, Slot
from pairsmith.plan.setting import Setting
from pairsmith.targets.common import declarations, steps
from pairsmith.targets.fiat import store
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.portable import c99
from pairsmith.targets.portable.routines import StepCall, StepRoutine, constant_tables, step_calls
from pairsmith.targets.registry import TARGETS
from pairsmith.targets.source import LIBRARY_FOLDER, Source

_COMMENT_WIDTH = 94
_SMALLEST_NAMED_WORD = 1 << 15


@dataclass(frozen=True)
class Component:
    """The files of one modulus's kernels."""

    pages: Sequence[Page]
    # By name in plans/.
    listings: Mapping[str, str]
    # The pages that were proved from their text.
    kernel_files: Sequence[KernelFile]


def kernel_component(
    setting: Setting, stem: str, kernels: Sequence[Kernel], source: Source
) -> Component:
    """src/STEM_kernels.h, .c and .S, where `stem` is fp or fr. With fp comes src/words.h."""
    modulus = setting.fp if stem == "fp" else setting.fr
    letter = stem[-1]
    calls = step_calls(kernels, stem, source, setting.profile)
    named = {call.routine.name: call.routine for each in calls.values() for call in each}
    routines = [named[name] for name in sorted(named)]
    assemblers = () if source.program else TARGETS[setting.target].assemblers
    storage_bound = max(
        (kernel.bounds[0] for kernel in kernels if kernel.bounds), default=modulus.value
    )
    units = declarations.Units(modulus, letter, storage_bound)
    common = {
        "stem": stem,
        "STEM": stem.upper(),
        "letter": letter,
        "fiat": source.program is not None,
        "assemblers": assemblers,
        "radix_bits": modulus.word * modulus.limbs,
        "resting": None
        if storage_bound == modulus.value
        else units.rounded(storage_bound, up=True),
        "kernels": [_kernel_values(kernel, calls[kernel.name], units) for kernel in kernels],
    }
    in_c = render(setting, "src/kernels.c.j2", common | _routine_values(modulus, stem, routines))
    files = [KernelFile(stem, f"src/{stem}_kernels.c", in_c, kernels)]
    for assembler in assemblers:
        written = assembler.write(kernels, stem, setting.profile)
        values = common | {"assembler": assembler, "routines": written.text}
        text = render(setting, "src/kernels.S.j2", values)
        path = f"src/{stem}_kernels.S"
        files.append(KernelFile(stem, path, text, kernels, assembler, written.stack_bytes))
    pages = [Page(f"src/{stem}_kernels.h", "src/kernels.h.j2", common)]
    for file in files:
        file.prove(f", from {source.program.origin}," if source.program else "")
        pages.append(_verbatim(file.path, file.text))
    if stem == "fp":
        pages.append(Page("src/words.h", "src/words.h.j2"))
    if source.program and not source.shipped:
        pages.append(_verbatim(f"{LIBRARY_FOLDER}/{store.file_name(modulus)}", source.program.text))
    listings = {f"{stem}_kernels": _listing(kernels, units)}
    return Component(pages=pages, listings=listings, kernel_files=files)


def _verbatim(path: str, text: str) -> Page:
    return Page(path, "verbatim.j2", {"text": text.strip()})


def _routine_values(
    modulus: Modulus, stem: str, routines: Sequence[StepRoutine]
) -> dict[str, object]:
    """Constants go by name, so that a new prime changes only their definitions."""
    titled = constant_tables(modulus, [routine.step for routine in routines], stem[-1])
    tables = {f"{stem}_words_{title}": words for title, words in titled.items()}
    names: dict[int, str] = {}
    for name, words in tables.items():
        for index, word in enumerate(words):
            if word >= _SMALLEST_NAMED_WORD:
                names.setdefault(word, f"{name}[{index}]")
    bodies = [c99.function_body(routine.program, names) for routine in routines]
    mentioned = {name for body in bodies for name in re.findall(r"\w+_words_\w+", " ".join(body))}
    return {
        "constants": [c99.table(name, tables[name]) for name in tables if name in mentioned],
        "routines": [
            {"formula": steps.formula(routine.step), "head": _routine_head(routine), "body": body}
            for routine, body in zip(routines, bodies, strict=True)
        ],
    }


def _routine_head(routine: StepRoutine) -> str:
    parameters = [parameter(slot.buffer) for slot in steps.arguments(routine.step)]
    return "\n".join(c99.wrapped_list(f"static void {routine.name}(", parameters, ")"))


def parameter(buffer: Buffer) -> str:
    return f"{'const ' * (buffer.role is Role.INPUT)}{buffer.ctype} *{buffer.name}"


def _kernel_values(
    kernel: Kernel, calls: Sequence[StepCall], units: declarations.Units
) -> dict[str, object]:
    parameters = [parameter(buffer) for buffer in kernel.parameters]
    head = c99.wrapped_list(f"INTERNAL void {kernel.name}(", parameters, ")")
    body = [
        f"limb {b.name}{f'[{len(b.members)}]' * (len(b.members) > 1)}[{b.words}];"
        for b in kernel.scratch
    ]
    body += [""] * bool(body)
    for call in calls:
        body += c99.wrapped_list(f"{call.routine.name}(", list(map(_limbs, call.arguments)), ");")
    terms = {
        "Given:": declarations.requirements(kernel, units),
        "Gives:": declarations.promise(kernel, units),
        "Aliasing:": declarations.aliasing(kernel),
    }
    comment = textwrap.wrap(kernel.summary, _COMMENT_WIDTH)
    for title, text in terms.items():
        comment += textwrap.wrap(
            text, _COMMENT_WIDTH, initial_indent=f"{title:<10}", subsequent_indent=" " * 10
        )
    return {
        "name": kernel.name,
        "comment": "\n * ".join(comment),
        "head": "\n".join(head).removeprefix("INTERNAL "),
        "body": body,
    }


def _limbs(slot: Slot) -> str:
    """The C expression for a slot's array of limbs."""
    buffer = slot.buffer
    if buffer.role is Role.SCRATCH:
        return buffer.name + f"[{slot.index}]" * (len(buffer.members) > 1)
    return f"{buffer.name}->{buffer.members[slot.index]}"


def _listing(kernels: Sequence[Kernel], units: declarations.Units) -> str:
    letter = units.letter
    lines = [
        f"The kernels modulo {letter}, step by step. Bounds are rounded here and exact in proofs.",
        "A sum that is not modular wraps at the size of its result.",
    ]
    if units.storage_bound != units.modulus.value:
        lines.append(f"A value at rest is below B = {units.storage_bound:#x}.")
    for kernel in kernels:
        p, radix = kernel.modulus.value, kernel.modulus.radix
        lines += ["", f"{kernel.name}({', '.join(b.name for b in kernel.parameters)})"]
        for step in kernel.steps:
            lines.append(f"  {steps.formula(step)}")
            lines += [f"      {line}" for line in steps.ranges_in_words(step, p, radix, letter)]
    return "\n".join(lines) + "\n"

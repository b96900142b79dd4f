"""The public header, with a comment on each entry that is worded from its record."""

from collections.abc import Iterator

from pairsmith import c_text
from pairsmith.emit.api.records import Api, Entry, Function, Section
from pairsmith.emit.page import Page
from pairsmith.emit.parts.formulas import type_values
from pairsmith.lower.library import LoweredLibrary
from pairsmith.plan.library import LibraryPlan


def page(plan: LibraryPlan, lowered: LoweredLibrary, api: Api) -> Page:
    setting = plan.setting
    values = type_values(plan, lowered) | {
        "api": api,
        "curve": setting.curve,
        "fp_limbs": setting.fp.limbs,
        "fr_limbs": setting.fr.limbs,
        "section_comment": _section_comment,
        "entry_comment": _entry_comment,
    }
    return Page(f"include/{setting.prefix}.h", "api/header.h.j2", values)


def _section_comment(section: Section) -> str:
    title = f"---- {section.title} ----" if section.title else ""
    return _comment(*_paragraphs(title), *_paragraphs(section.doc))


def _entry_comment(entry: Entry) -> str:
    """What the entry is and, for a function, a labelled line for each thing to beware of."""
    notes = c_text.labelled(_notes(entry)) if isinstance(entry, Function) else []
    return _comment(*_paragraphs(entry.doc), "\n".join(notes))


def _notes(function: Function) -> dict[str, str]:
    default_timing = "" if function.constant_time else "the input is taken to be public."
    return {
        "Timing:": function.timing or default_timing,
        "Aliasing:": function.aliasing,
        "Failure:": _failure(function) if function.fails else "",
    }


def _failure(function: Function) -> str:
    """Such as "BN254_ERR_LENGTH, _RANGE or _CURVE. *out is then invalid." """
    first, *others = function.fails
    names = [first, *(name[name.rindex("_") :] for name in others)]
    causes = function.fails.values()
    *most, last = (f"{name} {cause}".strip() for name, cause in zip(names, causes, strict=True))
    separator, conjunction = ("; ", "; or ") if any(causes) else (", ", " or ")
    sentences = [f"{separator.join(most)}{conjunction}{last}." if most else f"{last}."]
    for output in (each for each in function.parameters if each.direction == "out"):
        is_bytes = output.type == "uint8_t"
        sentences.append(
            f"{output.name} is then zero." if is_bytes else f"*{output.name} is then invalid."
        )
    return " ".join(sentences)


def _paragraphs(doc: str) -> Iterator[str]:
    """Each on one line, unless it is indented, and so laid out by hand."""
    for paragraph in doc.split("\n\n"):
        yield paragraph if paragraph.startswith(" ") else " ".join(paragraph.split())


def _comment(*paragraphs: str) -> str:
    return c_text.comment(*"\n\n".join(filter(None, paragraphs)).splitlines())

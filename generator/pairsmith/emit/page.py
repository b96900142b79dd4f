"""A file of a library, before it is rendered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.emit.c.outline import Outline
from pairsmith.ir.exponent import Program


@dataclass(frozen=True)
class Page:
    """A template with its values. `path` is the file in the library that it becomes."""

    path: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Of the C that comes ready-written in the values. The template declares its own.
    outlines: Sequence[Outline] = ()


def listing_page(name: str, values: Mapping[str, object], template: str | None = None) -> Page:
    """A checked plan as a reviewer reads it, in plans/."""
    return Page(f"plans/{name}.txt", f"plans/{template or name}.txt.j2", values)


def chain_page(name: str, program: Program, title: str) -> Page:
    return listing_page(name, {"program": program, "title": title}, "chain")

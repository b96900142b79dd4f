"""The files of a library, before they are rendered."""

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


def verbatim(path: str, text: str) -> Page:
    return Page(path, "verbatim.j2", {"text": text.strip()})


def listing_page(name: str, values: Mapping[str, object], template: str | None = None) -> Page:
    """A checked plan as a reviewer reads it, in plans/."""
    return Page(f"plans/{name}.txt", f"plans/{template or name}.txt.j2", values)


def chain_page(name: str, program: Program, title: str) -> Page:
    return listing_page(name, {"program": program, "title": title}, "chain")


@dataclass(frozen=True)
class Suite:
    """The checks in test/test_NAME.c, and the operations to measure in test/ops_NAME.c."""

    name: str
    values: Mapping[str, object]
    # What the two templates are called, where several suites share them.
    template: str | None = None

    @property
    def pages(self) -> list[Page]:
        template = self.template or self.name
        return [
            Page(f"test/{kind}_{self.name}.c", f"{kind}_{template}.c.j2", self.values)
            for kind in ("test", "ops")
        ]

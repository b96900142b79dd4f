"""A file of a library, before it is rendered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.emit.c.outline import Outline


@dataclass(frozen=True)
class Page:
    """A template with its values. `path` is the file in the library that it becomes."""

    path: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    # Of the C that comes ready-written in the values. The template declares its own.
    outlines: Sequence[Outline] = ()

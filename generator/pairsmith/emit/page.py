"""A file of a library, before it is rendered."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Page:
    """A template with its values. `path` is the file in the library that it becomes."""

    path: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)

"""A suite of the harness, and the arbitrary inputs that suites share."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.curve.encoding import byte_length
from pairsmith.emit.page import Page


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


def sample_element(field: Field, label: str) -> Element:
    """An arbitrary element, the same on every machine."""
    size = byte_length(field.p) + 1
    streams = (hashlib.shake_128(f"{label} {i}".encode()) for i in range(field.degree))
    return field([int.from_bytes(stream.digest(size)) for stream in streams])

"""A suite of the harness."""

from collections.abc import Mapping
from dataclasses import dataclass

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

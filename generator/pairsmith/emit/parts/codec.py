"""Reading and writing points, by the template that has the name of the wire format."""

from collections.abc import Iterator

from pairsmith.emit.page import Page
from pairsmith.emit.parts.fields import coefficient_paths
from pairsmith.plan.library import LibraryPlan


def pages(plan: LibraryPlan) -> Iterator[Page]:
    for codec in plan.codecs:
        group = codec.group
        values = {"G": group.name, "field": group.field, "members": coefficient_paths(group.field)}
        yield Page(f"src/{group.name}_codec.c", f"src/codec/{codec.wire.name}.c.j2", values)

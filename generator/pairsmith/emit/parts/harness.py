"""The part of test/ that no curve changes: the runner, its modes and the boards' start-up code."""

from collections.abc import Sequence

from pairsmith.emit.component import Component, Page, Setting

_FILES = (
    "harness.h",
    "runner.h",
    "runner.c",
    "support.c",
    "secrets.c",
    "stack.c",
    "host.c",
    "board/instructions.c",
    "board/linux.c",
    "board/memory.c",
    "board/mps2.c",
    "board/mps2.h",
    "board/mps2.ld",
)


def component(setting: Setting, suites: Sequence[str]) -> Component:
    listing = Page("test/suites.c", "suites.c.j2", {"suites": suites})
    return Component(pages=[listing, *(Page(f"test/{name}", name) for name in _FILES)])

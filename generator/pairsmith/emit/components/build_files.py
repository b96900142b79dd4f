"""A library's Makefile and CMakeLists.txt."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from pairsmith.emit.component import Component, Page, Setting


def component(setting: Setting, paths: Sequence[str]) -> Component:
    """`paths` are the library's other files."""

    def matching(pattern: str) -> list[str]:
        return sorted(path for path in paths if PurePosixPath("/", path).match(f"/{pattern}"))

    values = {
        "sources": matching("src/*.c") + matching("src/*.S"),
        "assembly": matching("src/*.S"),
        "test_sources": matching("test/*.c"),
        "optimization": "-Os" if setting.optimize == "size" else "-O2",
        "target": setting.target,
    }
    names = ("Makefile", "CMakeLists.txt")
    return Component(pages=[Page(name, f"build/{name}.j2", values) for name in names])

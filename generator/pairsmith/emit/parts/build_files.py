"""A library's README and .gitattributes, and what make, CMake and Zephyr read."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from pairsmith.emit.page import Page
from pairsmith.manifest import Manifest
from pairsmith.targets.source import LIBRARY_FOLDER

# What CMake and its generators keep for themselves, and the keywords of the commands that we use.
_CMAKE_TARGETS = """
    all all_build clean cmake_check_build_system cmake_force cmakefiles default_target depend
    edit_cache help install list_install_components makefile notarget package package_source
    preinstall rebuild_cache run_tests test zero_check
"""
_CMAKE_KEYWORDS = """
    ALIAS COMMAND CONFIGURATIONS IMPORTED INTERFACE LINK_PRIVATE LINK_PUBLIC NAME PRIVATE PROPERTIES
    PUBLIC debug general optimized
"""


def pages(
    manifest: Manifest, readme: str, paths: Sequence[str], proved: Sequence[str]
) -> list[Page]:
    """`readme` is a template. `paths` are the other files, `proved` those of kernels alone."""

    def matching(pattern: str) -> list[str]:
        return sorted(path for path in paths if PurePosixPath("/", path).match(f"/{pattern}"))

    in_c, assembly, tests, listings = map(matching, ("src/*.c", "src/*.S", "test/*.c", "plans/*"))
    files = {"sources": in_c + assembly, "assembly": assembly, "test_sources": tests}
    values = {"manifest": manifest, "listings": listings, **files}
    values["cmake_target"] = _cmake_target(manifest.prefix)
    names = ["Makefile", "CMakeLists.txt", "sources.cmake"]
    names += ["zephyr/CMakeLists.txt", "zephyr/module.yml"]
    folded = [*sorted({*proved} & {*paths}), f"{LIBRARY_FOLDER}/**", "test/**"]
    attributes = Page(".gitattributes", "build/gitattributes.j2", {"folded": folded})
    templates = {"README.md": readme} | {name: f"build/{name}.j2" for name in names}
    return [*(Page(name, template, values) for name, template in templates.items()), attributes]


def _cmake_target(prefix: str) -> str:
    """The prefix itself, where CMake allows it. The alias PREFIX::PREFIX works for all."""
    reserved = prefix.lower() in _CMAKE_TARGETS.split() or prefix in _CMAKE_KEYWORDS.split()
    return f"{prefix}_library" if reserved else prefix

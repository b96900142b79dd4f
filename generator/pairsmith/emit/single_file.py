"""--single-file: all of src/ as one C file, with the assembly inside it as strings."""

import re
from collections.abc import Iterator, Mapping

from pairsmith.errors import CheckError

_INCLUDE = re.compile(r'#include "([^"]+)".*')
_DEFINITION = re.compile(r"^#\s*define (\w+)", re.MULTILINE)
_BEGIN, _END = "/* routines begin */", "/* routines end */"
_LAYOUT_NAME = r"(?:ROUTINE|CONSTANTS)_(?:BEGIN|END)(?:\(\w+\))?"
_LAYOUT_DEFINITION = re.compile(rf"^(#define {_LAYOUT_NAME}) ?((?:.*\\\n)*.*)$", re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_QUOTED = re.compile(r'^( *)"((?:(?!/\*|\*/)[^"\\\n])*)\\n"', re.MULTILINE)
_EMBEDDED = re.compile(
    r"^/\* ==== (\w+_kernels\.c|\w+\.S) ==== \*/$(.*?)(?=^/\* ==== |\Z)", re.M | re.S
)

_ASSEMBLY_MACROS = """\
#define ASSEMBLY_TEXT(...) #__VA_ARGS__ "\\n"
#define ASSEMBLY(...) ASSEMBLY_TEXT(__VA_ARGS__)
#ifdef __ELF__
#define ASSEMBLY_ENTER ".pushsection .text\\n"
#define ASSEMBLY_LEAVE ".popsection\\n"
#else
#define ASSEMBLY_ENTER ""
#define ASSEMBLY_LEAVE ".text\\n"
#endif"""


def single_file(files: Mapping[str, str], prefix: str) -> dict[str, str]:
    """The library with src/PREFIX.c in place of src/. Tests keep the internal headers."""
    sources = {
        path.removeprefix("src/"): text
        for path, text in sorted(files.items())
        if path.startswith("src/")
    }
    unused_headers = {name: text for name, text in sources.items() if name.endswith(".h")}
    result = {path: text for path, text in files.items() if not path.startswith("src/")}
    for name, text in unused_headers.items():
        if f"test/{name}" in result:
            raise ValueError(f"src/ and test/ both have a {name}")
        result[f"test/{name}"] = text

    parts = ["/* The whole library. Each part is headed by the file that it would otherwise be. */"]
    # Kernels come first: in a debug build, later headers redirect their names to range checks.
    for name in sorted(sources, key=lambda name: not name.endswith("_kernels.c")):
        if name.endswith(".c"):
            text = _with_local_macros(sources[name])
            parts += _with_headers(name, text, unused_headers, sources)
    assembly = [name for name in sources if name.endswith(".S")]
    parts += [_ASSEMBLY_MACROS] if assembly else []
    parts += [_part(name, _with_local_macros(_as_c(sources[name]))) for name in assembly]
    whole = result[f"src/{prefix}.c"] = "\n\n".join(parts) + "\n"
    _require_same_kernels(whole, files)
    return result


def _require_same_kernels(whole: str, files: Mapping[str, str]) -> None:
    """The kernels were proved as files, so not a line of their code may change here."""

    def code(text: str) -> list[str]:
        lines = map(str.strip, _COMMENT.sub("", text).splitlines())
        return [line for line in lines if line and not _INCLUDE.fullmatch(line)]

    embedded = embedded_kernels(whole)
    for path, text in files.items():
        if path.endswith(("_kernels.c", ".S")):
            proved = _routines(text) if path.endswith(".S") else text
            if code(embedded.get(path, "")) != code(proved):
                raise CheckError(f"the single file does not hold {path} as it was proved")


def _routines(assembly: str) -> str:
    return assembly[assembly.find(_BEGIN) : assembly.rfind(_END) + len(_END)]


def embedded_kernels(text: str) -> dict[str, str]:
    """The kernels in a single file, by the path that they would otherwise have.

    Of assembly only the routines are given, since what surrounds them here is C.
    Only plain strings are unquoted, so any other is left for the checker to refuse.
    """
    return {
        f"src/{name}": _QUOTED.sub(r"\1\2", _routines(part)) if name.endswith(".S") else part
        for name, part in _EMBEDDED.findall(text)
    }


def _part(name: str, text: str) -> str:
    return f"/* ==== {name} ==== */\n\n" + re.sub(r"\n{3,}", "\n\n", text).strip("\n")


def _with_headers(
    name: str, text: str, unused_headers: dict[str, str], sources: Mapping[str, str]
) -> Iterator[str]:
    """The internal headers that a file is the first to include, then the file."""
    kept = []
    for line in text.splitlines():
        included = _INCLUDE.fullmatch(line)
        if not included or included[1] not in sources:
            kept.append(line)
        elif (header := unused_headers.pop(included[1], None)) is not None:
            yield from _with_headers(included[1], header, unused_headers, sources)
    yield _part(name, "\n".join(kept))


def _with_local_macros(text: str) -> str:
    names = dict.fromkeys(_DEFINITION.findall(text))
    return text + "\n" + "".join(f"\n#undef {name}" for name in names)


def _as_c(assembly: str) -> str:
    """A file of kernels.S.j2 as one __asm__ statement, under the same condition."""
    prologue, _, rest = assembly.partition(_BEGIN)
    routines = rest.partition(_END)[0].strip("\n")
    directives = re.findall(r"^\..*$", prologue, re.MULTILINE)
    prologue = re.sub(r"^\..*\n", "", prologue, flags=re.MULTILINE)
    prologue = _LAYOUT_DEFINITION.sub(r"\1 ASSEMBLY(\2)", prologue)
    lines = [
        prologue,
        # The kernels' header gave these names a prefix, and the layout macros do so again.
        *(f"#undef {name}" for name in re.findall(r"ROUTINE_BEGIN\((\w+)\)", routines)),
        "#pragma GCC diagnostic push",
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        "__asm__(ASSEMBLY_ENTER",
        *map(_quoted, directives),
        _BEGIN,
        *_quoted_lines(routines),
        _END,
        "ASSEMBLY_LEAVE);",
        "#pragma GCC diagnostic pop",
        "#endif",
    ]
    return "\n".join(lines)


def _quoted_lines(routines: str) -> Iterator[str]:
    """Comments stay C comments, each on lines of its own."""
    position = 0
    for comment in (*_COMMENT.finditer(routines), None):
        code = routines[position : comment.start() if comment else None]
        *whole, last = code.split("\n")
        if position and whole and not whole[0].strip():
            del whole[0]
        yield from map(_quoted, [*whole, last] if last.strip() else whole)
        if comment:
            yield ("    " if last else "") + comment[0]
            position = comment.end()


def _quoted(line: str) -> str:
    text = line.strip()
    if not text or re.fullmatch(_LAYOUT_NAME, text):
        return text
    return f'{"    " * line.startswith(" ")}"{text}\\n"'

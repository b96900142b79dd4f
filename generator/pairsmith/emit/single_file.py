"""--single-file: all of src/ as one C file, with the assembly inside it as strings."""

import re
from collections.abc import Iterable, Iterator, Mapping

from pairsmith.errors import CheckError
from pairsmith.targets.kernel_file import KERNEL_FILE_ENDINGS, KernelFile

_INCLUDE = re.compile(r'#include "([^"]+)".*')
_DEFINITION = re.compile(r"^#\s*define (\w+)", re.MULTILINE)
_ROUTINES = re.compile(r"/\* routines begin \*/.*/\* routines end \*/", re.DOTALL)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_STRING, _MACROS = (
    r'"((?:(?!/\*|\*/)[^"\\\n])*)\\n"',
    r"ASSEMBLY\(((?:\w+(?:\(%?\w+(?:, \w+)?\))?(?:; |(?=\))))+)\)$",
)
_QUOTED = re.compile(rf"^ *(?:{_STRING}(?: {_MACROS})?|{_MACROS})", re.M)
_PART = re.compile(r"^/\* ==== (\S+) ==== \*/$(.*?)(?=^/\* ==== |\Z)", re.M | re.S)


def single_file(
    files: Mapping[str, str], prefix: str, kernel_files: Iterable[KernelFile]
) -> dict[str, str]:
    """The library with src/PREFIX.c in place of src/. Tests keep the internal headers."""
    sources = {path[4:]: files[path] for path in sorted(files) if path.startswith("src/")}
    headers = {name: text for name, text in sources.items() if name.endswith(".h")}
    result = {path: text for path, text in files.items() if not path.startswith("src/")}
    for name, text in headers.items():
        if result.setdefault(f"test/{name}", text) != text:
            raise ValueError(f"src/ and test/ both have a {name}")
    unused = set(headers)

    def with_headers(name: str, text: str) -> Iterator[str]:
        """The internal headers that a file is the first to include, then the file."""
        kept = []
        for line in text.splitlines():
            included = _INCLUDE.fullmatch(line)
            if not included or included[1] not in headers:
                kept.append(line)
            elif included[1] in unused:
                unused.remove(included[1])
                yield from with_headers(included[1], headers[included[1]])
        yield f"/* ==== {name} ==== */\n\n" + re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n")

    parts = ["/* The whole library. Each part is headed by the file that it would otherwise be. */"]
    # Kernels in C come first: in a debug build, later headers redirect their names to range checks.
    for name in sorted(sources, key=lambda n: (not n.endswith("_kernels.c"), n.endswith(".S"))):
        if name not in headers:
            macros = dict.fromkeys(_DEFINITION.findall(sources[name]))
            parts += with_headers(name, "\n#undef ".join([f"{sources[name]}\n", *macros]))
    whole = "\n\n".join(parts) + "\n"

    # The kernels were proved as files, so not a line of their code may change here.
    embedded = embedded_kernels(whole)
    for file in kernel_files:
        proved = _routines(file.text) if file.assembler else file.text
        if _code(embedded.get(file.path, "")) != _code(proved):
            raise CheckError(f"the single file does not hold {file.path} as it was proved")
    return result | {f"src/{prefix}.c": whole}


def quoted(line: str) -> str:
    """A line of `Assembler.write` inside an __asm__ statement. Comments stay C comments."""
    text = line.lstrip()
    if not text or text.startswith(("/*", "*")):
        return line
    indent = line.removesuffix(text)
    if text[0].isupper():  # a macro of the layout
        return f"{indent}ASSEMBLY({text})"
    instruction, _, note = text.partition("; ")
    return f'{indent}"{instruction}\\n"' + (f" ASSEMBLY({note})" if note else "")


def embedded_kernels(text: str) -> dict[str, str]:
    """The kernels in a single file, by the path that they would otherwise have.

    Of assembly only the routines are given, since what surrounds them here is C.
    Only plain strings are unquoted, so any other is left for the checker to refuse.
    """
    return {
        f"src/{name}": _unquoted(_routines(part)) if name.endswith(".S") else part
        for name, part in _PART.findall(text)
        if name.endswith(KERNEL_FILE_ENDINGS)
    }


def _unquoted(text: str) -> str:
    return _QUOTED.sub(lambda found: "; ".join(filter(None, found.groups())), text)


def _routines(assembly: str) -> str:
    return "".join(_ROUTINES.findall(assembly))


def _code(text: str) -> list[str]:
    lines = map(str.strip, _COMMENT.sub("", text).splitlines())
    return [line for line in lines if line and not _INCLUDE.fullmatch(line)]

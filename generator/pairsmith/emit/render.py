"""Templates to text, and the banner at the top of each file."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import PurePosixPath

import jinja2

from pairsmith import c_text
from pairsmith.algebra.field import Element
from pairsmith.emit.component import Setting
from pairsmith.ir.kernel import Modulus
from pairsmith.resources import HARNESS, TEMPLATES

_C_SUFFIXES = (".c", ".h", ".S", ".ld")
_HASH_COMMENTED = ("Makefile", "CMakeLists.txt")


@lru_cache(maxsize=1)
def _environment(prefix: str, word: int) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([TEMPLATES, HARNESS]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(pfx=prefix, PFX=prefix.upper(), word=word)

    def element(value: Element) -> str:
        return c_text.element(value, Modulus(value.field.p, word))

    environment.filters.update(
        limbs=lambda value, count: c_text.limbs(value, count, word),
        c_bytes=c_text.byte_array,
        element=element,
        comment=c_text.comment,
    )
    return environment


def render(setting: Setting, template: str, values: Mapping[str, object]) -> str:
    if not template.endswith(".j2") and (HARNESS / template).is_file():
        text = (HARNESS / template).read_text(encoding="utf-8")
        if "{{ " not in text and "{%" not in text:
            return text
    text = _environment(setting.prefix, setting.word).get_template(template).render(values)
    return c_text.fitted(text) if template.endswith((".c.j2", ".h.j2")) else text


def with_banner(path: str, text: str, lines: list[str]) -> str:
    """Files in formats without comments, and prose, get none."""
    name = PurePosixPath(path)
    if name.suffix in _C_SUFFIXES:
        return f"{c_text.comment(*lines)}\n\n{text}"
    if name.name in _HASH_COMMENTED:
        return "".join(f"# {c_text.inert(line)}".rstrip() + "\n" for line in lines) + f"\n{text}"
    return text

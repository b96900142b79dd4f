"""Templates to text, and the banner at the top of each file."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Protocol

import jinja2
import jinja2.ext
from jinja2.runtime import Context

from pairsmith import c_text
from pairsmith.algebra.digits import show_integer
from pairsmith.algebra.field import Element
from pairsmith.emit.c import outline
from pairsmith.errors import escaped, printable
from pairsmith.ir.kernel import Modulus
from pairsmith.resources import HARNESS, TEMPLATES

_C_SUFFIXES = (".c", ".h", ".S", ".ld")
_HASH_SUFFIXES = (".cmake", ".py", ".pyi", ".toml", ".yml")
_HASH_COMMENTED = ("Makefile", "CMakeLists.txt", ".gitattributes")
# These stand for the prefix, as given and in upper case. No printable text holds them.
_PREFIX, _UPPER_PREFIX = "\x02", "\x03"


class Naming(Protocol):
    """What every template is told of its library. A `Setting` is one."""

    @property
    def prefix(self) -> str: ...

    @property
    def word(self) -> int: ...


class _PrefixAsText(jinja2.ext.Extension):
    """Makes plain text of `{{ pfx }}` and `{{ PFX }}`, which `render` fills in.

    Compiling a template takes time for each expression, and these are a quarter of them all.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return source.replace("{{ pfx }}", _PREFIX).replace("{{ PFX }}", _UPPER_PREFIX)


@jinja2.pass_context
def _limbs(context: Context, value: int, count: int) -> str:
    return c_text.limbs(value, count, context["word"])


@jinja2.pass_context
def _element(context: Context, value: Element) -> str:
    return c_text.element(value, Modulus(value.field.p, context["word"]))


# It knows nothing of any library, so a process compiles each template once.
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader([TEMPLATES, HARNESS]),
    extensions=[_PrefixAsText],
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    # Folding constants costs more than it saves, in templates that run once or twice.
    optimized=False,
)
_ENVIRONMENT.globals.update(outline.MARKS, address=c_text.address, call=c_text.call)
_ENVIRONMENT.globals.update(documentation=c_text.documentation, labelled=c_text.labelled)
_ENVIRONMENT.filters.update(
    limbs=_limbs, element=_element, c_bytes=c_text.byte_array, comment=c_text.comment
)
_ENVIRONMENT.filters.update(hex=hex, escaped=escaped, printable=printable, integer=show_integer)
_ENVIRONMENT.filters.update(thousands="{:,}".format)


def render(setting: Naming, template: str, values: Mapping[str, object]) -> str:
    return render_with_outlines(setting, template, values)[0]


def render_with_outlines(
    setting: Naming, template: str, values: Mapping[str, object]
) -> tuple[str, list[outline.Outline]]:
    """The text, and what the template declares of it.

    A file whose name does not end in .j2 is copied from the harness as it is.
    """
    if not template.endswith(".j2"):
        return (HARNESS / template).read_text(encoding="utf-8"), []
    prefix, upper = setting.prefix, setting.prefix.upper()
    common = {"pfx": prefix, "PFX": upper, "public": outline.Names(prefix), "word": setting.word}
    pieces = list(_ENVIRONMENT.get_template(template).generate(values, **common))
    text = "".join(pieces).replace(_PREFIX, prefix).replace(_UPPER_PREFIX, upper)
    is_c = template.endswith((".c.j2", ".h.j2"))
    return c_text.fitted(text) if is_c else text, outline.outlines(pieces)


def render_report(name: str, values: Mapping[str, object]) -> str:
    """What a command prints, from templates/reports/."""
    return _ENVIRONMENT.get_template(f"reports/{name}.txt.j2").render(values)


def with_banner(path: str, text: str, lines: list[str]) -> str:
    """Files in formats without comments, and prose, get none."""
    name = PurePosixPath(path)
    if name.suffix in _C_SUFFIXES:
        return f"{c_text.comment(*lines)}\n\n{text}"
    if name.suffix == ".rs":
        mark = "//"
    elif name.suffix in _HASH_SUFFIXES or name.name in _HASH_COMMENTED:
        mark = "#"
    else:
        return text
    # Python would take a licence's "coding: ..." on either of the first lines for its encoding.
    opening = ["coding: utf-8"] if name.suffix == ".py" and "coding" in "".join(lines[:2]) else []
    comments = (f"{mark} {c_text.inert(line)}".rstrip() for line in (*opening, *lines))
    return "\n".join((*comments, "", text))

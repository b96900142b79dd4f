"""The files that every library has: its header, types, constants and printed formulas."""

import re
from collections.abc import Collection, Iterable, Sequence

from pairsmith import c_text
from pairsmith.curve.encoding import byte_length
from pairsmith.emit.arithmetic import Arithmetic, top_field
from pairsmith.emit.c.routines import Definition, definitions
from pairsmith.emit.c.types import structs
from pairsmith.emit.component import Component, Constant, Page, Setting
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.routine import Storage

_DECLARATION = re.compile(r"^INTERNAL(?:_DATA)?\s[^(;\[=]*?(\w+)\s*[(;\[]", re.MULTILINE)


def field_component(setting: Setting, canonical: bool) -> Component:
    """What needs no formula: comparisons and selections. `canonical` if values rest below p."""
    fp = setting.curve.fp
    values = {
        "floors": top_field(setting).subfields,
        "canonical": canonical,
        "fp_limbs": setting.fp.limbs,
        "fr_limbs": setting.fr.limbs,
    }
    templates = {
        "base.h": "base.h.j2",
        "field.h": "field/field.h.j2",
        "field.c": "field/field.c.j2",
    }
    return Component(
        constants=[Constant("fp_one", fp.one, "1")],
        pages=[Page(f"src/{name}", f"src/{each}", values) for name, each in templates.items()],
    )


def formula_pages(
    setting: Setting,
    arithmetic: Arithmetic,
    records: Iterable[Storage],
    sections: Sequence[str],
    used: Collection[str],
) -> list[Page]:
    """`sections` are the parts of the public header, and `used` the names that templates use."""
    variables = [v for r in arithmetic.routines for v in (*r.outputs, *r.inputs, *r.locals)]
    kinds = [top_field(setting), *records, *(variable.type for variable in variables)]
    types = {"structs": structs(kinds), "wide_limbs": arithmetic.strategy.wide_words}
    header = {
        "curve": setting.curve,
        "fp_bytes": byte_length(setting.curve.p),
        "fp_limbs": setting.fp.limbs,
        "fr_limbs": setting.fr.limbs,
        "sections": [section.strip("\n") for section in sections],
    }
    exported = {*used, *(routine.name for routine in arithmetic.exports.values())}
    units: dict[str, list[Definition]] = {}
    for definition in definitions(arithmetic.routines, exported):
        units.setdefault(definition.unit, []).append(definition)
    shared = {unit: [d for d in each if d.shared] for unit, each in sorted(units.items())}
    declared = {unit: sorted(each, key=lambda d: d.name) for unit, each in shared.items() if each}
    constants = {"constants": _constants(setting, arithmetic.constants)}
    return [
        Page(f"include/{setting.prefix}.h", "api/header.h.j2", header | types),
        Page("src/types.h", "src/types.h.j2", types),
        Page("src/constants.h", "src/constants.h.j2", constants),
        Page("src/constants.c", "src/constants.c.j2", constants),
        Page("src/formulas.h", "src/formulas.h.j2", {"units": declared}),
        *(
            Page(f"src/{u}.c", "src/formulas.c.j2", {"functions": each})
            for u, each in units.items()
        ),
    ]


def names_page(sources: Iterable[str]) -> Page:
    names = sorted({name for text in sources for name in _DECLARATION.findall(text)})
    return Page("src/names.h", "src/names.h.j2", {"names": names})


def _constants(setting: Setting, constants: Sequence[Constant]) -> list[tuple[str, str, str]]:
    """The note, declarator and initialiser of each."""

    def integer(value: int, modulus: Modulus) -> str:
        return c_text.nested([c_text.limbs(value, modulus.limbs, modulus.word)])

    rows = []
    for stem, modulus in (("fp", setting.fp), ("fr", setting.fr)):
        prime, radix = modulus.value, modulus.radix
        rows.append((f"{stem[1]} itself", f"{stem} {stem}_modulus", integer(prime, modulus)))
        note = f"R^2 mod {stem[1]}: a product by it enters Montgomery form"
        rows.append((note, f"{stem} {stem}_r2", integer(radix**2 % prime, modulus)))
    rows.append(("1", "fr fr_one", integer(setting.fr.radix % setting.fr.value, setting.fr)))
    for constant in constants:
        value = constant.value
        if isinstance(value, tuple):
            declarator = f"{value[0].field.name} {constant.name}[{len(value)}]"
            text = c_text.nested([c_text.element(item, setting.fp) for item in value])
        else:
            declarator, text = (
                f"{value.field.name} {constant.name}",
                c_text.element(value, setting.fp),
            )
        rows.append((constant.note, declarator, text))
    return rows

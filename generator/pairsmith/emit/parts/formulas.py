"""The lowered routines as C, with the types and the constants that they use."""

from collections.abc import Iterable, Iterator

from pairsmith import c_text
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.c.routines import Definition, definitions
from pairsmith.emit.c.types import Struct, structs
from pairsmith.emit.page import Page
from pairsmith.ir.kernel import Modulus
from pairsmith.lower.library import LoweredLibrary
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.setting import Setting


def pages(plan: LibraryPlan, lowered: LoweredLibrary) -> Iterator[Page]:
    setting = plan.setting
    limbs = {"fp": setting.fp.limbs, "fr": setting.fr.limbs, "fp_wide": lowered.strategy.wide_words}
    types = [Outline(Opening.STRUCT, name, [Declaration("limb", n)]) for name, n in limbs.items()]
    types += [struct.outline for struct in _structs(plan, lowered)]
    yield Page("src/types.h", "src/types.h.j2", type_values(plan, lowered), types)
    constants = {"constants": list(_constants(setting, lowered)), "aliases": lowered.aliases}
    yield Page("src/constants.h", "src/constants.h.j2", constants)
    yield Page("src/constants.c", "src/constants.c.j2", constants)

    units: dict[str, list[Definition]] = {}
    for definition in definitions(lowered.routines, lowered.exported):
        units.setdefault(definition.unit, []).append(definition)
    shared = {unit: [d for d in each if d.shared] for unit, each in sorted(units.items())}
    declared = {unit: sorted(each, key=lambda d: d.name) for unit, each in shared.items() if each}
    yield Page("src/formulas.h", "src/formulas.h.j2", {"units": declared})
    for unit, functions in units.items():
        outlines = [function.outline for function in functions]
        yield Page(f"src/{unit}.c", "src/formulas.c.j2", {"functions": functions}, outlines)


def type_values(plan: LibraryPlan, lowered: LoweredLibrary) -> dict[str, object]:
    return {"structs": _structs(plan, lowered), "wide_limbs": lowered.strategy.wide_words}


def _structs(plan: LibraryPlan, lowered: LoweredLibrary) -> list[Struct]:
    """The structs of the tower and of the routines' variables. The header has the public ones."""
    variables = [v for r in lowered.routines for v in (*r.outputs, *r.inputs, *r.locals)]
    return structs([plan.fields.top, *(variable.type for variable in variables)])


def names_page(outlines: Iterable[Outline]) -> Page:
    """names.h, which gives a prefix to each symbol that the library's files share."""
    shared = (Opening.INTERNAL, Opening.INTERNAL_DATA)
    names = sorted(outline.name for outline in outlines if outline.opening in shared)
    return Page("src/names.h", "src/names.h.j2", {"names": names})


def _constants(setting: Setting, lowered: LoweredLibrary) -> Iterator[tuple[str, ...]]:
    """The comment, type, name and initialiser of each."""

    def integer(value: int, modulus: Modulus) -> str:
        return c_text.nested([c_text.limbs(value, modulus.limbs, modulus.word)])

    for stem, modulus in (("fp", setting.fp), ("fr", setting.fr)):
        prime, radix = modulus.value, modulus.radix
        yield f"{stem[1]} itself", stem, f"{stem}_modulus", integer(prime, modulus)
        note = f"R^2 mod {stem[1]}: a product by it enters Montgomery form"
        yield note, stem, f"{stem}_r2", integer(radix**2 % prime, modulus)
    yield "1", "fr", "fr_one", integer(setting.fr.radix % setting.fr.value, setting.fr)
    for name, value in lowered.constants.items():
        note = "1" if name == "fp_one" else ""
        yield note, value.field.name, name, c_text.element(value, setting.fp)

"""The lowered routines as C, with the types and the constants that they use."""

from collections.abc import Iterator, Sequence

from pairsmith.emit.api.records import Api
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.c.routines import Definition, definitions
from pairsmith.emit.c.types import Struct, structs
from pairsmith.emit.page import Page
from pairsmith.lower.library import LoweredLibrary
from pairsmith.plan.library import LibraryPlan


def needed_structs(plan: LibraryPlan, lowered: LoweredLibrary) -> list[Struct]:
    variables = (v for r in lowered.routines for v in (*r.outputs, *r.inputs, *r.locals))
    return structs([plan.fields.top, *(variable.type for variable in variables)])


def pages(
    plan: LibraryPlan, lowered: LoweredLibrary, api: Api, needed: Sequence[Struct]
) -> Iterator[Page]:
    setting, wide_limbs = plan.setting, lowered.strategy.wide_words
    limbs = {"fp": setting.fp.limbs, "fr": setting.fr.limbs, "fp_wide": wide_limbs}
    types = [Outline(Opening.STRUCT, name, [Declaration("limb", n)]) for name, n in limbs.items()]
    types += [struct.outline for struct in needed]
    # The public header has those structs that callers must know the size of.
    yield Page(f"include/{setting.prefix}.h", "api/header.h.j2", {"api": api, "structs": needed})
    yield Page(
        "src/types.h", "src/types.h.j2", {"structs": needed, "wide_limbs": wide_limbs}, types
    )

    constants = {"constants": lowered.constants, "aliases": lowered.aliases}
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

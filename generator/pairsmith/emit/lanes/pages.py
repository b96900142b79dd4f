"""The pages of each representation: its kernels, types, constants, routines and loops."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pairsmith.emit.c.lane_entries import Entry
from pairsmith.emit.c.lane_routines import lane_printer
from pairsmith.emit.c.outline import Declaration, Names, Opening, Outline
from pairsmith.emit.c.routines import Definition, definitions
from pairsmith.emit.c.types import structs
from pairsmith.emit.lanes import tables
from pairsmith.emit.page import Page, chain_page, listing_page
from pairsmith.emit.parts.pairing import loop_values
from pairsmith.emit.parts.sums import bucket_values
from pairsmith.emit.render import render
from pairsmith.ir.lanes.kernel import Kind
from pairsmith.ir.lanes.representation import LANES
from pairsmith.ir.routine import Storage, Wide
from pairsmith.lower.lanes.lowering import LoweredLanes
from pairsmith.plan.features import PairingPlan
from pairsmith.plan.lanes.plan import Buckets, LanePlan, Walk
from pairsmith.plan.setting import Setting
from pairsmith.targets.kernel_file import LANE_KERNELS, LaneKernelFile


def kernel_file(setting: Setting, lowered: LoweredLanes) -> LaneKernelFile:
    """Proved from the text that is printed."""
    lanes = lowered.lanes
    counts = {
        kind.value: sorted({len(each.inputs) for each in lowered.kernels if each.kind is kind})
        for kind in Kind
    }
    values = _common(setting, lowered) | {"counts": counts}
    text = render(setting, f"src/lanes/{lanes.name}_kernels.h.j2", values)
    path = f"src/{lanes.stem}{LANE_KERNELS}"
    file = LaneKernelFile(lanes.stem, path, text, (), lanes=lanes, calls=lowered.kernels)
    file.prove()
    return file


def shared_pages(setting: Setting, plan: LanePlan) -> Iterator[Page]:
    yield listing_page("lanes", {"plan": plan})
    if not plan.operations:
        return
    bits, radix = setting.curve.p.bit_length(), setting.fp.radix
    values = {"bits": bits, "digits": tables.digit_count(setting.curve.p)}
    values["high_weight"] = (radix << bits - 1) % setting.curve.p
    vector = Outline(Opening.STRUCT, "vec", [Declaration("uint64_t", LANES)])
    yield Page("src/lanes.h", "src/lanes/lanes.h.j2", values, [vector])
    yield Page("src/digits.h", "src/lanes/digits.h.j2", values)
    for exponent, function in plan.programs.powers.items() if plan.programs else ():
        assert plan.programs is not None
        name = plan.programs.listing_prefix + function.name
        title = f"{name}: f -> f^e, for f in the cyclotomic subgroup"
        yield chain_page(name, plan.programs.power_program(exponent), title)


def pages(
    setting: Setting, plan: LanePlan, lowered: LoweredLanes, entries: Sequence[Entry]
) -> Iterator[Page]:
    lanes, common = lowered.lanes, _common(setting, lowered)

    def source(name: str, body: str, values: Mapping[str, object], *outlines: Outline) -> Page:
        values = {**common, **values, "body": f"src/{body}.j2"}
        return Page(f"src/{name}.c", "src/lanes/source.c.j2", values, outlines)

    units: dict[str, list[Definition]] = {}
    for definition in definitions(lowered.routines, lowered.exported, lane_printer(lanes)):
        units.setdefault(definition.unit, []).append(definition)
    for unit, functions in units.items():
        yield source(unit, "definitions", {"functions": functions}, *(f.outline for f in functions))

    shared = [d for unit in sorted(units) for d in units[unit] if d.shared]
    types, outlines = _types(lowered)
    fields = [each for each in setting.curve.fpk.subfields if each.name in types]
    values: dict[str, object] = {"types": types, "fields": fields, "functions": shared}
    values |= {"constants": lowered.constants, "aliases": lowered.aliases}
    own = [entry for entry in entries if entry.lanes is lanes]
    operations = plan.operations[lanes]
    loops = tuple(name for name, op in operations.items() if isinstance(op.work, Walk | Buckets))
    values["loops"] = [entry for entry in own if entry.name.startswith(loops)]
    yield Page(f"src/{lanes.stem}.h", "src/lanes/header.h.j2", common | values, outlines)
    constants = {name: (v.field, tables.element(v, lanes)) for name, v in lowered.constants.items()}
    values = common | {"constants": constants}
    yield Page(f"src/{lanes.stem}_constants.c", "src/lanes/constants.c.j2", values)
    yield source(lanes.stem, f"lanes/{lanes.name}", {})

    headers = []
    for operation in operations.values():
        name, work = f"{lanes.stem}_{operation.name}", operation.work
        if isinstance(work, Walk):
            values = {"name": operation.name, "walk": work, "power": work.power}
            includes = [f"{work.split_name}.h", "scalar.h"]
            values["G"] = operation.name.partition("_")[0]
            includes += [f"{values['G']}.h"] * bool(work.terms)
            yield source(name, "lanes/walk", values | {"includes": includes})
        elif isinstance(work, Buckets):
            yield source(name, "groups/buckets", bucket_values(setting, work.plan, plan, lanes))
        elif isinstance(work, PairingPlan):
            values = loop_values(work) | {"includes": [f"{name}.h", "miller_schedule.h"]}
            yield Page(f"src/{name}.h", "src/lanes/miller.h.j2", common | values)
            yield source(name, "lanes/miller", values)
            headers.append(f"{name}.h")
    yield source(f"{lanes.stem}_entries", "lanes/entries", {"entries": own, "includes": headers})


def _common(setting: Setting, lowered: LoweredLanes) -> dict[str, object]:
    lanes = lowered.lanes
    return {
        "lanes": lanes,
        "s": f"{lanes.stem}_",
        "S": f"{lanes.stem.upper()}_",
        "c": Names(lanes.stem),
        "scalar": Names(),
        "includes": (),
        "digits": tables.digit_count(lanes.p),
        "tables": tables.tables(lanes, setting.fp.radix),
    }


def _types(lowered: LoweredLanes) -> tuple[dict[str, object], list[Outline]]:
    """The structs by their scalar names, and the outlines of all that the kernels' file defines."""
    lanes, stem = lowered.lanes, f"{lowered.lanes.stem}_"
    variables = (v for r in lowered.routines for v in (*r.outputs, *r.inputs, *r.locals))
    constants = (value.field for value in lowered.constants.values())
    needed = structs([*(variable.type for variable in variables), *constants])
    sizes: dict[Storage, int] = {
        lanes.field: lanes.vectors,
        Wide(lanes.field): 2 * lanes.vectors,
    }
    outlines = [
        Outline(Opening.STRUCT, stem + kind.name, [Declaration("vec", count)])
        for kind, count in sizes.items()
    ]
    for struct in needed:
        members = [replace(line, type=stem + line.type) for line in struct.outline.declarations]
        outlines.append(Outline(Opening.STRUCT, stem + struct.name, members))
    # Their frames are in the allowance of wipe.c. A reduction of several is a template's function.
    is_looped = lanes.interleaved > 1
    names = {k.name for k in lowered.kernels if not (is_looped and k.kind is Kind.REDUCE)}
    outlines += [Outline(Opening.STATIC_INLINE, stem + name) for name in sorted(names)]
    return {lanes.field.name: None} | {struct.name: struct for struct in needed}, outlines

"""The last stage: a planned and lowered library as the text of its files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pairsmith.emit import prefix
from pairsmith.emit.api.table import public_api
from pairsmith.emit.binder import Binder
from pairsmith.emit.bindings import pages as bindings
from pairsmith.emit.c.lane_entries import entries
from pairsmith.emit.c.outline import Outline
from pairsmith.emit.kernels import kernel_component
from pairsmith.emit.lanes import pages as lanes
from pairsmith.emit.manifest import describe
from pairsmith.emit.page import verbatim
from pairsmith.emit.parts import dispatch, fields, formulas
from pairsmith.emit.parts.features import feature_pages
from pairsmith.emit.range_checks import range_check_page
from pairsmith.emit.suites import harness
from pairsmith.ir.kernel import Kernel
from pairsmith.ir.routine import Routine
from pairsmith.lower.library import LoweredLibrary
from pairsmith.manifest import Manifest
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.sources import Sources
from pairsmith.progress import Progress
from pairsmith.targets.kernel_file import KernelFile


@dataclass(frozen=True)
class Library:
    """`files` maps each path to its text, the manifest's among them. The rest was proved."""

    files: Mapping[str, str]
    manifest: Manifest
    routines: Sequence[Routine]
    kernels: Sequence[Kernel]
    kernel_files: Sequence[KernelFile]
    # What was declared of the C in src/. Prefixed names have the prefix's stand-in.
    outlines: Sequence[Outline]


def emit_library(
    plan: LibraryPlan, lowered: LoweredLibrary, sources: Sources, progress: Progress
) -> Library:
    """Render every file. A kernel whose printed text fails its proof raises CheckError."""
    setting = plan.setting
    manifest = describe(plan, sources)
    marked = prefix.stand_in(setting.prefix)
    api, lane_entries = public_api(manifest, marked), entries(plan.lanes, marked)
    assemblers = () if sources["fp"].program else setting.target.assemblers
    common = {"setting": setting, "curve": setting.curve}
    binder = Binder(
        manifest,
        api,
        {"FP_LIMBS": setting.fp.limbs, "FR_LIMBS": setting.fr.limbs},
        common | dispatch.template_values(plan, assemblers, lane_entries),
    )
    add = binder.add

    progress("laying out the files")
    add(fields.pages(plan, lowered))
    add(feature_pages(plan))
    add(dispatch.pages(assemblers, lane_entries))
    add(harness.pages(plan, lowered.exported))

    kernel_files: list[KernelFile] = []
    contracts = []
    for stem, of_stem in lowered.kernels.items():
        progress(f"proving the kernels modulo {stem[-1]}")
        printed = kernel_component(setting, stem, of_stem, sources[stem])
        add(printed.pages)
        kernel_files += printed.kernel_files
        contracts.append((printed.units, of_stem))
    kernels = [kernel for each in lowered.kernels.values() for kernel in each]

    structs = formulas.needed_structs(plan, lowered)
    add(formulas.pages(plan, lowered, api, structs))
    add([range_check_page(contracts)])
    lane_files = []
    if plan.lanes:
        add(lanes.shared_pages(setting, plan.lanes))
        for each in lowered.lanes:
            progress(f"proving the kernels in {each.lanes.name}")
            lane_files.append(file := lanes.kernel_file(setting, each))
            add([verbatim(file.path, file.text)])
            add(lanes.pages(setting, plan.lanes, each, lane_entries))
    binder.close_sources("build/README.md.j2", kernel_files, lane_files)
    add(bindings.pages(plan, manifest, api, structs))
    files, manifest = binder.bound()
    routines = [*lowered.routines, *(r for each in lowered.lanes for r in each.routines)]
    return Library(files, manifest, routines, kernels, kernel_files + lane_files, binder.outlines)

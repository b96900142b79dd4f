"""The last stage: a planned and lowered library as the text of its files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from pairsmith.emit import prefix
from pairsmith.emit.api.records import Api, Constant, Struct, Variable
from pairsmith.emit.api.table import public_api
from pairsmith.emit.bindings import pages as bindings
from pairsmith.emit.c.lane_entries import entries
from pairsmith.emit.c.outline import Declaration, Opening, Outline
from pairsmith.emit.kernels import kernel_component
from pairsmith.emit.lanes import pages as lanes
from pairsmith.emit.manifest import describe
from pairsmith.emit.page import Page, verbatim
from pairsmith.emit.parts import build_files, dispatch, fields, formulas, wipe
from pairsmith.emit.parts.features import feature_pages
from pairsmith.emit.range_checks import range_check_page
from pairsmith.emit.render import render_with_outlines, with_banner
from pairsmith.emit.single_file import single_file
from pairsmith.emit.suites import harness
from pairsmith.ir.kernel import Kernel
from pairsmith.ir.routine import Routine
from pairsmith.lower.library import LoweredLibrary
from pairsmith.manifest import BANNER_MARK, MANIFEST, Manifest
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.setting import Setting
from pairsmith.plan.sources import Sources
from pairsmith.progress import Progress
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.source import FIAT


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
    marked = replace(setting, prefix=prefix.stand_in(setting.prefix))
    api = public_api(manifest, marked.prefix)
    sizes = _sizes(setting, api)
    files: dict[str, str] = {}
    outlines = _public_structs(api, sizes, marked.prefix)
    assemblers = () if sources["fp"].program else setting.target.assemblers
    lane_entries = entries(plan.lanes, marked.prefix)
    common = {"setting": setting, "curve": setting.curve, "sizes": sizes}
    common |= dispatch.template_values(plan, assemblers, lane_entries)

    def add(pages: Iterable[Page]) -> None:
        for page in pages:
            if page.path in files:
                raise ValueError(f"two parts of the library are both named {page.path}")
            values = {**common, **page.values}
            files[page.path], declared = render_with_outlines(marked, page.template, values)
            outlines.extend([*declared, *page.outlines])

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
    add(wipe.pages(marked, api, outlines, kernel_files, [file.stem for file in lane_files]))
    kernel_files += lane_files
    add([formulas.names_page(outlines)])
    files = prefix.with_forwarding(setting, prefix.without_clashes(files, setting.prefix))
    if setting.options.single_file:
        files = single_file(files, setting.prefix, kernel_files)

    add(build_files.pages(setting, manifest, list(files), [file.path for file in kernel_files]))
    add(bindings.pages(plan, manifest, api, structs))
    files = prefix.filled_in(files, setting.prefix)
    banner = _banner(setting, sources)
    files = {path: with_banner(path, text, banner) for path, text in files.items()}
    manifest = manifest.with_files(files)
    files[MANIFEST] = manifest.as_text()
    files = dict(sorted(files.items()))
    routines = [*lowered.routines, *(r for each in lowered.lanes for r in each.routines)]
    return Library(files, manifest, routines, kernels, kernel_files, outlines)


def _sizes(setting: Setting, api: Api) -> dict[str, int]:
    """The macros that give lengths, by their names without the prefix, for templates to declare."""
    constants = (entry for entry in api.entries if isinstance(entry, Constant))
    public = {each.name: int(each.value) for each in constants if each.value.isdigit()}
    return public | {"FP_LIMBS": setting.fp.limbs, "FR_LIMBS": setting.fr.limbs}


def _public_structs(api: Api, sizes: Mapping[str, int], prefix: str) -> list[Outline]:
    def declaration(member: Variable) -> Declaration:
        if member.pointers:
            return Declaration("uintptr_t")
        length = (member.length or "1").removeprefix(f"{prefix.upper()}_")
        return Declaration(member.type, 0, (sizes.get(length) or int(length),))

    # The header calls the private fp so, since the public type has its name there.
    private_fp = Outline(Opening.STRUCT, f"{prefix}_fp1", [Declaration("fp")])
    return [private_fp] + [
        Outline(Opening.STRUCT, entry.c_name, list(map(declaration, entry.members)))
        for entry in api.entries
        if isinstance(entry, Struct)
    ]


def _banner(setting: Setting, sources: Sources) -> list[str]:
    """The lines of the comment that opens each file."""
    for_p, for_r = ("fiat-crypto" if sources[s].name == FIAT else "builtin" for s in ("fp", "fr"))
    kernels = for_p if for_p == for_r else f"{for_p} for p, {for_r} for r"
    licence = setting.options.license
    return [
        *([*licence.strip("\n").splitlines(), ""] if licence else []),
        f"{setting.curve.name}, {BANNER_MARK}. Field kernels: {kernels}.",
        "Do not edit: README.md says how to regenerate.",
    ]

"""A whole library, built in memory."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pairsmith.curve.model import Curve
from pairsmith.emit import foundation, manifest
from pairsmith.emit.arithmetic import lower_components, scalar_kernels
from pairsmith.emit.c import prefix
from pairsmith.emit.c.single_file import single_file
from pairsmith.emit.component import Component, Page, Progress, Setting
from pairsmith.emit.kernels import kernel_component
from pairsmith.emit.parts import (
    bls,
    build_files,
    codec,
    field_tools,
    final_exp,
    groups,
    gt,
    harness,
    hashing,
    miller,
    msm,
    scalar,
    selftest,
    wipe,
)
from pairsmith.emit.range_checks import range_check_page
from pairsmith.emit.render import render, with_banner
from pairsmith.ir.kernel import Kernel
from pairsmith.ir.routine import Routine
from pairsmith.lower.strategy import choose_strategy
from pairsmith.manifest import BANNER_MARK, MANIFEST, Manifest
from pairsmith.spec.options import FEATURES, BuildOptions, default_prefix
from pairsmith.targets.kernel_file import KernelFile
from pairsmith.targets.registry import DEFAULT_TARGET, TARGETS
from pairsmith.targets.source import FIAT, Source, choose_source, recorded_source

# In the order of the public header.
_PARTS = (field_tools, scalar, groups, gt, msm, codec, hashing, miller, final_exp, bls, selftest)
_NEEDS = {"bls": {"pairing", "hash"}, "pairing": {"g1", "g2", "gt"}}


@dataclass(frozen=True)
class Library:
    """`files` maps each path to its text, the manifest's among them."""

    files: Mapping[str, str]
    manifest: Manifest
    routines: Sequence[Routine]
    kernels: Sequence[Kernel]
    kernel_files: Sequence[KernelFile]


def resolve(curve: Curve, options: BuildOptions) -> Setting:
    features = set(options.features or FEATURES)
    for feature, needed in _NEEDS.items():
        features |= needed if feature in features else set()
    if features & {"hash", "msm"} and not features & {"g1", "g2"}:
        features.add("g1")
    target = TARGETS[options.target or DEFAULT_TARGET]
    chosen = options.prefix or default_prefix(curve.name)
    optimize = options.optimize or "speed"
    profile = target.profiles[optimize]
    return Setting(curve, chosen, target.name, target.word, optimize, frozenset(features), profile)


def recorded_sources(setting: Setting, record: Manifest, folder: Path) -> dict[str, Source]:
    """The producers that the manifest of the library in `folder` names."""
    return {
        "fp": recorded_source(setting.fp, record.field, folder),
        "fr": recorded_source(setting.fr, record.scalar_field, folder),
    }


def build_library(
    curve: Curve,
    options: BuildOptions,
    sources: Mapping[str, Source] | None = None,
    notify: Callable[[str], None] = lambda _: None,
    fiat_folders: Sequence[Path] = (),
    progress: Progress = lambda _: None,
) -> Library:
    """Every plan, formula and kernel is checked on the way: a failure raises CheckError."""
    setting = resolve(curve, options)
    target = TARGETS[setting.target]
    if sources is None:
        progress("finding the field arithmetic")
        for_p = choose_source(setting.fp, options.field, target.default_field, fiat_folders, notify)
        sources = {
            "fp": for_p,
            "fr": choose_source(setting.fr, None, for_p.name, fiat_folders, notify),
        }
    strategy = choose_strategy(setting.fp, setting.profile, sources["fp"].name == FIAT)
    components = [foundation.field_component(setting, strategy.storage_bound == curve.p)]
    for i, part in enumerate(_PARTS, start=1):
        progress(f"planning, part {i} of {len(_PARTS)}")
        components.append(part.component(setting))
    components.append(harness.component(setting, [s for part in components for s in part.suites]))

    files: dict[str, str] = {}
    marked = replace(setting, prefix=prefix.stand_in(setting.prefix))

    def add(pages: Iterable[Page]) -> None:
        for page in pages:
            if page.path in files:
                raise ValueError(f"two parts of the library are both named {page.path}")
            files[page.path] = render(marked, page.template, page.values)

    add(page for component in components for page in component.pages)
    used = {name for text in files.values() for name in re.findall(r"\b[a-z]\w+", text)}
    arithmetic = lower_components(setting, strategy, components, used, progress)
    kernels = {"fp": arithmetic.kernels, "fr": scalar_kernels(setting.fr)}
    for stem, each in kernels.items():
        progress(f"proving the kernels modulo {stem[-1]}")
        components.append(kernel_component(setting, stem, each, sources[stem]))
        add(components[-1].pages)
    progress("laying out the files")
    sections = [render(marked, f.template, f.values) for part in components for f in part.api]
    records = [record for component in components for record in component.records]
    add(foundation.formula_pages(setting, arithmetic, records, sections, used))
    add([range_check_page([*kernels["fp"], *kernels["fr"]])])
    kernel_files = [file for component in components for file in component.kernel_files]
    add(wipe.pages(marked, files, kernel_files))
    add(
        [
            foundation.names_page(
                t for path, t in files.items() if not re.search(r"_kernels\.|\.S$", path)
            )
        ]
    )
    files = prefix.with_forwarding(setting, prefix.without_clashes(files, setting.prefix))
    if options.single_file:
        files = single_file(files, setting.prefix)
    add(build_files.component(setting, list(files)).pages)

    description = manifest.describe(setting, options, sources, components, arithmetic)
    listings = _listings(components)
    add([manifest.readme_page(setting, description, list(listings))])
    files = prefix.filled_in(files, setting.prefix)
    banner = _banner(curve, options, sources)
    files = {path: with_banner(path, text, banner) for path, text in (files | listings).items()}
    description = description.with_files(files)
    files[MANIFEST] = description.as_text()
    all_kernels = [*kernels["fp"], *kernels["fr"]]
    return Library(
        dict(sorted(files.items())), description, arithmetic.routines, all_kernels, kernel_files
    )


def _listings(components: Sequence[Component]) -> dict[str, str]:
    return {
        f"plans/{name}.txt": text for part in components for name, text in part.listings.items()
    }


def _banner(curve: Curve, options: BuildOptions, sources: Mapping[str, Source]) -> list[str]:
    for_p, for_r = ("fiat-crypto" if sources[s].name == FIAT else "builtin" for s in ("fp", "fr"))
    kernels = for_p if for_p == for_r else f"{for_p} for p, {for_r} for r"
    licence = [*options.license.strip("\n").splitlines(), ""] if options.license else []
    return [
        *licence,
        f"{curve.name}, {BANNER_MARK}. Field kernels: {kernels}.",
        "Do not edit: README.md says how to regenerate.",
    ]

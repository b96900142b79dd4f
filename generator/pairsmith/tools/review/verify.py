"""Prove a generated library again. Nothing in its folder is executed, and no hash is believed."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib import metadata
from pathlib import Path

from pairsmith.check.kernels.words import prove_step
from pairsmith.compile import Library, build_library
from pairsmith.emit.single_file import embedded_kernels
from pairsmith.errors import CheckError, InputError, UnavailableError
from pairsmith.ir.kernel import canonical_steps
from pairsmith.manifest import Manifest
from pairsmith.plan.setting import Setting, resolve
from pairsmith.spec.catalogue import Catalogue
from pairsmith.targets.kernel_file import LaneKernelFile
from pairsmith.targets.registry import DEFAULT_TARGET
from pairsmith.targets.source import Source, recorded_source
from pairsmith.ternary.curve import TernaryCurve
from pairsmith.ternary.library import build_ternary
from pairsmith.tools.any_curve import AnyCurve, derive_any
from pairsmith.tools.folder import read_inside, unlisted
from pairsmith.tools.recorded import recorded_curve, recorded_options


@dataclass
class Report:
    """What was proved, and what is wrong."""

    name: str
    target: str
    # Where the curve's definition came from.
    definition: str
    # For p and for r: fiat or builtin.
    field_sources: dict[str, str]
    # Why each kernel that is not proved failed.
    reasons: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    c_kernels: list[str] = field(default_factory=list)
    assembly_kernels: list[str] = field(default_factory=list)
    lane_kernels: list[str] = field(default_factory=list)
    routines: int = 0
    proved_formulas: list[str] = field(default_factory=list)
    formulas_without_claim: list[str] = field(default_factory=list)
    plans: list[str] = field(default_factory=list)
    identical_files: int = 0
    changed_files: list[str] = field(default_factory=list)
    missing_files: list[str] = field(default_factory=list)
    extra_files: list[str] = field(default_factory=list)
    not_examined: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        files = self.changed_files or self.missing_files or self.extra_files
        return not (self.reasons or self.problems or files)


def verify(folder: Path, curves: Sequence[Path] = ()) -> Report:
    """Contracts and expected files come from the curve: that of `curves`, else the manifest's."""
    manifest = Manifest.read(folder)
    _require_same_version(manifest, folder)
    options, recorded = recorded_options(manifest, folder, {}), recorded_curve(manifest, folder)
    curve = derive_any(Catalogue.open(*curves).describe(recorded.name)) if curves else recorded
    names = {"fp": manifest.field, "fr": manifest.scalar_field}
    origin = " and ".join(map(str, curves)) or _origin_in_manifest(curve)
    report = Report(curve.name, options.target or DEFAULT_TARGET, origin, names)
    if (curve.p, curve.r) != (recorded.p, recorded.r):
        report.problems.append(f"the library is for another curve than {curve.name} of {origin}")
        return report
    if isinstance(curve, TernaryCurve):
        _compare_files(report, build_ternary(curve, options), folder)
        return report

    sources = _proved_sources(report, resolve(curve, options), folder)
    if not report.passed:
        return report
    try:
        library = build_library(curve, options, sources)
    except CheckError as error:
        report.problems.append(str(error))
        return report
    _record_proofs(report, library)
    _prove_kernels(report, library, folder)
    _compare_files(report, library, folder)
    return report


def _require_same_version(manifest: Manifest, folder: Path) -> None:
    if manifest.generator_version != (ours := metadata.version("pairsmith")):
        raise UnavailableError(
            f"{folder} is from pairsmith {manifest.generator_version!r}. "
            f"This is {ours}, which cannot reproduce it.\n"
            "  Verify it with that version, or regenerate it: pairsmith generate --from DIR"
        )


def _origin_in_manifest(curve: AnyCurve) -> str:
    """Also says whether the catalogue agrees: a manifest can give any curve a well-known name."""
    catalogue = Catalogue()
    if curve.name not in catalogue.curve_names:
        return "the manifest"
    for like in (None, *catalogue.systems_of(curve.name)):
        if catalogue.describe(curve.name, like=like).as_file() == curve.description.as_file():
            form = f" (--like {like})" if like else ""
            return f"the manifest, which agrees with the catalogue{form}"
    return f"the manifest, which DIFFERS from the catalogue's {curve.name}"


def _proved_sources(report: Report, setting: Setting, folder: Path) -> dict[str, Source]:
    """A fiat-crypto program may come from the folder, so its failures are the folder's."""
    sources = {}
    for stem, modulus in ("fp", setting.fp), ("fr", setting.fr):
        try:
            sources[stem] = recorded_source(modulus, report.field_sources[stem], folder)
        except (InputError, UnavailableError) as error:
            report.problems.append(str(error))
            continue
        if not (program := sources[stem].program):
            continue
        for operation, step in canonical_steps(modulus).items():
            try:
                prove_step(modulus, step, program.operations[operation])
            except CheckError as error:
                report.reasons[f"{stem}_fiat_{operation}"] = str(error)
    return sources


def _record_proofs(report: Report, library: Library) -> None:
    """What `build_library` proved on its way."""
    report.routines = len(library.routines)
    for function in dict.fromkeys(r.function for r in library.routines if r.function):
        listed = report.proved_formulas if function.claim else report.formulas_without_claim
        listed.append(function.name)
    report.plans = [path for path in library.files if path.startswith("plans/")]


def _prove_kernels(report: Report, library: Library, folder: Path) -> None:
    """From the folder's own text, so that a failure names the kernel that an edit broke."""
    found = {path: (read_inside(folder, path) or b"").decode("latin-1") for path in library.files}
    if library.manifest.options["single_file"]:
        found = embedded_kernels(found[f"src/{library.manifest.prefix}.c"])
    for file in library.kernel_files:
        headers = {name: found.get(f"src/{name}", "") for name in file.headers}
        failures = replace(file, headers=headers).failures(found.get(file.path, ""))
        report.reasons |= {name: f"{file.path}: {reason}" for name, reason in failures.items()}
        in_c = report.lane_kernels if isinstance(file, LaneKernelFile) else report.c_kernels
        proved = report.assembly_kernels if file.assembler else in_c
        proved += [name for name in file.names if name not in failures]
        proved.sort()


def _compare_files(report: Report, library: Library, folder: Path) -> None:
    for path, text in library.files.items():
        if read_inside(folder, path) == text.encode():
            report.identical_files += 1
        else:
            exists = os.path.lexists(folder / path)
            (report.changed_files if exists else report.missing_files).append(path)
    report.extra_files, report.not_examined = unlisted(folder, library.files)

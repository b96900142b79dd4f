"""Libraries to generate: from curves, named builds or an earlier manifest; written or checked."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pairsmith.compile import Library, build_library
from pairsmith.errors import InputError
from pairsmith.manifest import Manifest
from pairsmith.plan.setting import Setting, resolve
from pairsmith.plan.sources import Sources, choose_sources, recorded_sources, sources_at_hand
from pairsmith.progress import Progress, silent
from pairsmith.spec.catalogue import NOWHERE, Catalogue
from pairsmith.spec.curve_file import build_options
from pairsmith.spec.names import fold
from pairsmith.spec.options import BuildOptions
from pairsmith.spec.place import Problems
from pairsmith.targets.source import LIBRARY_FOLDER
from pairsmith.ternary.curve import TernaryCurve
from pairsmith.ternary.library import build_ternary
from pairsmith.tools.any_curve import AnyCurve, derive_any
from pairsmith.tools.folder import Differences, differences, libraries_in
from pairsmith.tools.notices import notices
from pairsmith.tools.recorded import recorded_curve, recorded_options
from pairsmith.tools.writer import check_writable, write_library


@dataclass(frozen=True, eq=False)
class Job:
    """One library, and the folder that it belongs in."""

    curve: AnyCurve
    options: BuildOptions
    folder: Path
    # An earlier library whose choice of field arithmetic is to be kept.
    previous: Path | None = None

    @property
    def fiat_folders(self) -> list[Path]:
        """Where the user's own fiat-crypto programs may be. A new one is saved in the first."""
        homes = *self.curve.description.folders, self.folder, self.previous
        return [home / LIBRARY_FOLDER for home in homes if home]

    def build(self, notify: Callable[[str], None], progress: Progress) -> Library:
        if isinstance(self.curve, TernaryCurve):
            return build_ternary(self.curve, self.options)
        setting = resolve(self.curve, self.options)
        sources = _sources_of(self.previous, setting) if self.previous else None
        if sources is None:
            progress("finding the field arithmetic")
            sources = choose_sources(setting, self.fiat_folders, notify, Manifest.find(self.folder))
        return build_library(self.curve, self.options, sources, progress=progress)

    def check(self, progress: Progress) -> Differences:
        """Follows the field arithmetic that the folder's manifest names, and runs no tool."""
        library = build_at_hand(self.curve, self.options, progress, self.fiat_folders, self.folder)
        return differences(self.folder, library.files)


def build_at_hand(
    curve: AnyCurve,
    options: BuildOptions,
    progress: Progress = silent,
    fiat_folders: Sequence[Path] = (),
    previous: Path | None = None,
) -> Library:
    """With the field arithmetic of the `previous` library, or else with what needs no tool."""
    if isinstance(curve, TernaryCurve):
        return build_ternary(curve, options)
    setting = resolve(curve, options)
    sources = _sources_of(previous, setting) if previous else None
    sources = sources or sources_at_hand(setting, fiat_folders)
    return build_library(curve, options, sources, progress=progress)


def _sources_of(library: Path, setting: Setting) -> Sources | None:
    """None if that library's field arithmetic cannot serve this setting."""
    manifest, curve = Manifest.find(library), setting.curve
    wanted = hex(curve.p), hex(curve.r), setting.target.name
    if not manifest or (manifest.p, manifest.r, manifest.target) != wanted:
        return None
    if setting.options.field not in (None, manifest.field):
        return None
    return recorded_sources(setting, manifest, library)


def write_libraries(
    jobs: Sequence[Job],
    force: bool,
    notify: Callable[[str], None],
    watch: Callable[[Job], AbstractContextManager[Progress]] = lambda _: nullcontext(silent),
) -> list[tuple[Job, Library, Differences]]:
    """What `generate` does, on the command line and in Python. Returns how each folder differed.

    Every library is built and found writable before the first is written. Each is built inside
    `watch(job)`, which gives the function that is told of its stages.
    """
    built = []
    for job in jobs:
        with watch(job) as progress:
            library = job.build(notify, progress)
        check_writable(job.folder, library.files, force)
        built.append((job, library))
    told = (text for job, new in built for text in notices(job.curve, new.manifest, job.folder))
    for notice in dict.fromkeys(told):
        notify(notice)
    return [(job, new, write_library(job.folder, new.files, force)) for job, new in built]


def named_jobs(
    catalogue: Catalogue, names: Sequence[str] | None, out: Path, overrides: Mapping[str, Any]
) -> list[Job]:
    """A job for each name of a build or else of a curve, or for all builds."""
    builds = {fold(name): (name, entry) for name, entry in catalogue.builds.items()}
    if names is None and not builds:
        raise InputError(
            "the curve file has no `builds`. Add some, or name the curves to generate."
        )
    problems, jobs = Problems(), {}
    curves: dict[tuple[str, str | None], AnyCurve] = {}
    for name in builds if names is None else names:
        with problems.gather():
            if fold(name) not in builds:
                # An alias too leads to the build that owns the curve's folder.
                name = curve = catalogue.describe(name).name
                options, place = BuildOptions(), NOWHERE
            if fold(name) in builds:
                name, entry = builds[fold(name)]
                curve, options, place = entry["curve"], build_options(entry), entry.at("curve")
            options = replace(options, **overrides)
            description = catalogue.describe(curve, place, options.like)
            if (key := (description.name, options.like)) not in curves:
                curves[key] = derive_any(description)
            jobs[name] = Job(curves[key], options, out / name)
    problems.check()
    return list(jobs.values())


def strays(out: Path, jobs: Sequence[Job]) -> list[Path]:
    """The libraries in `out` that none of the jobs makes, such as that of a removed build."""
    folders = [job.folder for job in jobs if job.folder.exists()]
    found = filter(Manifest.find, libraries_in(out).values())
    return [library for library in found if not any(map(library.samefile, folders))]


def recorded_job(folder: Path, overrides: Mapping[str, Any]) -> Job:
    """The job that made a library, from its manifest alone."""
    manifest = Manifest.read(folder)
    options = recorded_options(manifest, folder, overrides)
    if options.like != manifest.options.get("like"):
        raise InputError(
            f"--from keeps the curve of {folder} as it is, and that is not {options.like}'s form. "
            "Name the curve instead."
        )
    return Job(recorded_curve(manifest, folder), options, folder, previous=folder)

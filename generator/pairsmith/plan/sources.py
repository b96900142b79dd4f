"""Who supplies a library's arithmetic modulo p and modulo r: fiat-crypto, or our own synthesis."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pairsmith.manifest import Manifest
from pairsmith.plan.setting import Setting
from pairsmith.targets.source import BUILTIN, LIBRARY_FOLDER, Source, choose_source, recorded_source

# One for "fp" and one for "fr".
Sources = Mapping[str, Source]


def choose_sources(
    setting: Setting, fiat_folders: Sequence[Path], notify: Callable[[str], None]
) -> Sources:
    """What the options ask for. This may run fiat-crypto. Where it can, r follows p."""
    default = setting.target.default_field
    for_p = choose_source(setting.fp, setting.options.field, default, fiat_folders, notify)
    return {"fp": for_p, "fr": choose_source(setting.fr, None, for_p.name, fiat_folders, notify)}


def sources_at_hand(setting: Setting, fiat_folders: Sequence[Path] = ()) -> Sources:
    """What `generate` would use if fiat-crypto's binary were not installed.

    With no folders given, those beside the curve's files are searched.
    """
    homes = setting.curve.description.folders
    folders = fiat_folders or [home / LIBRARY_FOLDER for home in homes]
    is_builtin = (setting.options.field or setting.target.default_field) == BUILTIN
    for_p = Source() if is_builtin else Source.stored(setting.fp, folders) or Source()
    return {"fp": for_p, "fr": (for_p.program and Source.stored(setting.fr, folders)) or Source()}


def recorded_sources(setting: Setting, manifest: Manifest, folder: Path) -> Sources:
    """Those that the manifest of the library in `folder` names."""
    return {
        "fp": recorded_source(setting.fp, manifest.field, folder),
        "fr": recorded_source(setting.fr, manifest.scalar_field, folder),
    }

"""Who supplies a library's arithmetic modulo p and modulo r: fiat-crypto, or our own synthesis."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pairsmith.manifest import Manifest
from pairsmith.plan.setting import Setting
from pairsmith.targets.registry import TARGETS
from pairsmith.targets.source import (
    LIBRARY_FOLDER,
    Source,
    choose_source,
    recorded_source,
    source_at_hand,
)

# One for "fp" and one for "fr".
Sources = Mapping[str, Source]


def choose_sources(
    setting: Setting, fiat_folders: Sequence[Path], notify: Callable[[str], None]
) -> Sources:
    """What the options ask for. This may run fiat-crypto. Where it can, r follows p."""
    default = TARGETS[setting.target].default_field
    for_p = choose_source(setting.fp, setting.options.field, default, fiat_folders, notify)
    return {"fp": for_p, "fr": choose_source(setting.fr, None, for_p.name, fiat_folders, notify)}


def sources_at_hand(setting: Setting, fiat_folders: Sequence[Path] = ()) -> Sources:
    """What `generate` would use by default if fiat-crypto's binary were not installed.

    With no folders given, those beside the curve's files are searched.
    """
    homes = setting.curve.description.folders
    fiat_folders = fiat_folders or [home / LIBRARY_FOLDER for home in homes]
    for_p = source_at_hand(setting.fp, fiat_folders)
    for_r = source_at_hand(setting.fr, fiat_folders) if for_p.program else for_p
    return {"fp": for_p, "fr": for_r}


def recorded_sources(setting: Setting, manifest: Manifest, folder: Path) -> Sources:
    """Those that the manifest of the library in `folder` names."""
    return {
        "fp": recorded_source(setting.fp, manifest.field, folder),
        "fr": recorded_source(setting.fr, manifest.scalar_field, folder),
    }

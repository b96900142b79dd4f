"""Who supplies a library's arithmetic modulo p and modulo r: fiat-crypto, or our own synthesis."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pairsmith.errors import InputError
from pairsmith.manifest import Manifest
from pairsmith.plan.setting import Setting
from pairsmith.targets.source import (
    BUILTIN,
    FIAT,
    LIBRARY_FOLDER,
    Source,
    choose_source,
    recorded_source,
)

# One for "fp" and one for "fr".
Sources = Mapping[str, Source]


def choose_sources(
    setting: Setting,
    fiat_folders: Sequence[Path],
    notify: Callable[[str], None],
    replaced: Manifest | None = None,
) -> Sources:
    """What the options ask for. This may run fiat-crypto. Where it can, r follows p.

    The library that is `replaced` gives up fiat-crypto only for --field or another --target.
    """
    asked, default = setting.options.field, setting.target.default_field
    had_p = replaced is not None and replaced.field == FIAT
    had_r = replaced is not None and replaced.scalar_field == FIAT
    is_same_target = replaced is not None and replaced.target == setting.target.name
    if had_p and is_same_target and not asked and default != FIAT:
        raise InputError(
            f"the library has fiat-crypto's kernels, which are not the default of its target. "
            f"Nothing was written.\n  Give --field {FIAT} to keep them, after `pairsmith fiat "
            f"install` if the prime is new, or else --field {BUILTIN}."
        )
    for_p = choose_source(setting.fp, asked, default, fiat_folders, notify, had_p)
    asked = asked if had_r else None
    for_r = choose_source(setting.fr, asked, for_p.name, fiat_folders, notify, had_r)
    return {"fp": for_p, "fr": for_r}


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

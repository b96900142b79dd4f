"""The curve and the options that a manifest records, checked as a curve file's would be.

`folder` is the library's, and serves only to say where an error is.
"""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, replace
from itertools import combinations, product
from pathlib import Path
from typing import Any

from pairsmith.curve.load import derive_curve
from pairsmith.errors import InputError
from pairsmith.manifest import FIRST_VERSION, MANIFEST, Manifest
from pairsmith.spec.catalogue import Catalogue, Description
from pairsmith.spec.curve_file import BUILD, build_options
from pairsmith.spec.document import from_plain
from pairsmith.spec.options import BuildOptions
from pairsmith.spec.place import Place
from pairsmith.targets.registry import target_named
from pairsmith.ternary.curve import derive_ternary
from pairsmith.tools.any_curve import AnyCurve

# The first release let these be wrong where a library did not use them. No identity rests on them.
_HINTS = ("security_bits", "glv", "gls", "g1_membership", "g2_membership", "gt_membership")


def recorded_options(
    manifest: Manifest, folder: Path, overrides: Mapping[str, Any]
) -> BuildOptions:
    """The options that made the library, with those of `overrides` in their place."""
    keys = {key.name: manifest.options.get(key.name) for key in fields(BuildOptions)}
    options = build_options(
        BUILD.read(from_plain({"curve": "any", **keys}, Place(str(folder / MANIFEST))), "")
    )
    if options.target and "target" in overrides:
        old, new = (
            target_named(name).default_field for name in (options.target, overrides["target"])
        )
        # The old target's default was no choice of the user's.
        if options.field == old != new:
            options = replace(options, field=None)
    return replace(options, **overrides)


def recorded_curve(manifest: Manifest, folder: Path) -> AnyCurve:
    """Brings the definition of an earlier release up to date, so that it keeps its identity."""
    description = _described(manifest.definition, folder)
    if description.is_ternary:
        return derive_ternary(description)
    content = description.as_file()
    if manifest.generator_version == FIRST_VERSION:
        content = _without_wrong_hints(content, folder)
    curve = derive_curve(_described(content, folder))
    if curve.expander.name == manifest.hash_expander:
        return curve
    keys = content["curves"][description.name]
    keys["hash"] = {"expander": manifest.hash_expander, **keys.get("hash", {})}
    return derive_curve(_described(content, folder))


def _without_wrong_hints(content: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Drops as few as it can. If that does not help, the fault lies elsewhere, and none goes."""
    given = [hint for hint in _HINTS if any(hint in table for table in _tables(content))]
    for count in range(len(given) + 1):
        for dropped in combinations(given, count):
            trial = deepcopy(content)
            for table, hint in product(_tables(trial), dropped):
                table.pop(hint, None)
            with suppress(InputError):
                derive_curve(_described(trial, folder))
                return trial
    return content


def _tables(content: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Where a hint can be: each family and curve of a curve file, and their `short_vectors`."""
    entries = [entry for section in content.values() for entry in section.values()]
    return [*entries, *(entry.get("short_vectors", {}) for entry in entries)]


def _described(content: Mapping[str, Any], folder: Path) -> Description:
    catalogue = Catalogue.of(content, str(folder / MANIFEST))
    if len(catalogue.own.curves) != 1:
        raise InputError(f"{folder / MANIFEST} does not record the curve's definition")
    return catalogue.describe(next(iter(catalogue.own.curves)))

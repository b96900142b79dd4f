"""The files of each package that the options ask for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pairsmith.emit.api.records import Api, Constant, Enum
from pairsmith.emit.bindings import python, rust
from pairsmith.emit.bindings.answers import known_answers
from pairsmith.emit.c.types import Struct
from pairsmith.emit.page import Page
from pairsmith.emit.samples import TEXT, can_refuse
from pairsmith.manifest import Manifest
from pairsmith.plan.features import BlsPlan
from pairsmith.plan.library import LibraryPlan


def pages(
    plan: LibraryPlan, manifest: Manifest, api: Api, structs: Sequence[Struct]
) -> Iterator[Page]:
    """`structs` are the library's private types."""
    setting = plan.setting
    if not setting.options.bindings:
        return
    enums = {entry.name: entry.values for entry in api.entries if isinstance(entry, Enum)}
    shared = {
        "api": api,
        "manifest": manifest,
        "features": setting.features,
        "groups": [each.group.name for each in plan.groups],
        "constants": {each.name: each.value for each in api.entries if isinstance(each, Constant)},
        "statuses": enums["status"],
        "schemes": enums.get("bls_scheme"),
        "variants": BlsPlan.variants,
        "known": known_answers(plan),
        "text": TEXT,
        "refusals": can_refuse(setting.curve),
    }
    own = [*python.pages(setting)] if "python" in setting.options.bindings else []
    own += rust.pages(setting, api, structs) if "rust" in setting.options.bindings else []
    yield from (replace(page, values={**shared, **page.values}) for page in own)

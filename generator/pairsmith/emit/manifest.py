"""A library's manifest: what it is, and how to make it again."""

from importlib.metadata import version
from typing import Any

from pairsmith.curve.identity import facts
from pairsmith.lower.library import LoweredLibrary
from pairsmith.manifest import Manifest
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.sources import Sources


def describe(plan: LibraryPlan, lowered: LoweredLibrary, sources: Sources) -> Manifest:
    """The manifest, but for its list of files."""
    setting, options = plan.setting, plan.setting.options
    resolved: dict[str, Any] = {
        "target": setting.target.name,
        "field": sources["fp"].name,
        "prefix": setting.prefix,
        "features": list(setting.features),
        "optimize": setting.optimize,
    }
    return Manifest(
        generator_version=version("pairsmith"),
        **facts(setting.curve),
        security_bits=setting.curve.security_bits,
        hash_expander=setting.curve.expander.name,
        hash_security_bits=setting.curve.expander.security_bits,
        **resolved,
        word=setting.word,
        scalar_field=sources["fr"].name,
        cost=lowered.pairing_cost(plan),
        plans=plan.facts(),
        options=resolved | {"single_file": options.single_file, "license": options.license},
        definition=setting.curve.description.as_file(),
        files={},
    )

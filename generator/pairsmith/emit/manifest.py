"""A library's manifest: what it is, and how to make it again."""

from collections.abc import Mapping
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

from pairsmith.curve.identity import facts
from pairsmith.ir.cost import Cost
from pairsmith.manifest import PHASES, Manifest
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.sources import Sources
from pairsmith.spec.options import BuildOptions

# The options that have no default to resolve.
_AS_GIVEN = "single_file", "resist_faults", "license", "min_security", "like"


def describe(plan: LibraryPlan, sources: Sources) -> Manifest:
    """The manifest, but for its list of files."""
    setting = plan.setting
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
        p_bits=setting.curve.p.bit_length(),
        r_bits=setting.curve.r.bit_length(),
        hash_expander=setting.curve.expander.name,
        hash_security_bits=setting.curve.expander.security_bits,
        **recorded(setting.options, resolved),
        word=setting.word,
        scalar_field=sources["fr"].name,
        **cost_keys(plan.costs()),
        plans=plan.facts(),
        definition=setting.curve.description.as_file(),
        files={},
    )


def recorded(options: BuildOptions, resolved: dict[str, Any]) -> dict[str, Any]:
    """The keys that say how it was built. `resolved` has the options that have defaults."""
    as_given = {key: getattr(options, key) for key in _AS_GIVEN}
    return resolved | {
        "options": resolved | as_given | {"bindings": list(options.bindings) or None}
    }


def cost_keys(costs: Mapping[str, Cost]) -> dict[str, Any]:
    return {
        "cost": {key: costs.get(name, Cost()).total() for key, name in PHASES.items()},
        "operations": {name: asdict(cost) for name, cost in costs.items()},
    }

"""A library's manifest and README: what it is, and how to make it again."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from pairsmith.curve.identity import facts
from pairsmith.emit.arithmetic import Arithmetic
from pairsmith.emit.component import Component, Page, Setting
from pairsmith.manifest import Manifest
from pairsmith.spec.options import FEATURES, BuildOptions
from pairsmith.targets.registry import TARGETS
from pairsmith.targets.source import Source


def describe(
    setting: Setting,
    options: BuildOptions,
    sources: Mapping[str, Source],
    components: Sequence[Component],
    arithmetic: Arithmetic,
) -> Manifest:
    """The manifest, but for its list of files."""
    cost = {"miller": 0, "final_exp": 0}
    for component in components:
        for phase, calls in component.calls.items():
            products = (count * arithmetic.exports[f].products for f, count in calls.items())
            cost[phase] = cost.get(phase, 0) + sum(products)
    features = [feature for feature in FEATURES if feature in setting.features]
    resolved: dict[str, Any] = {
        "target": setting.target,
        "field": sources["fp"].name,
        "prefix": setting.prefix,
        "features": features,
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
        cost=cost,
        plans={key: fact for component in components for key, fact in component.facts.items()},
        options=resolved | {"single_file": options.single_file, "license": options.license},
        definition=setting.curve.description.as_file(),
        files={},
    )


def readme_page(setting: Setting, manifest: Manifest, listings: Sequence[str]) -> Page:
    values = {
        "manifest": manifest,
        "curve": setting.curve,
        "target": TARGETS[setting.target],
        "listings": sorted(listings),
    }
    return Page("README.md", "build/README.md.j2", values)

"""Plain values as the text of a curve file."""

import json
from collections.abc import Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.resolver import VersionedResolver

from pairsmith.spec.document import NULLS, TAG_PREFIX

# A list whose items are longer than this together gets a line for each.
_LONGEST_INLINE = 90


class _AllText(VersionedResolver):
    """Our reader takes every scalar as text, so one that looks like a number needs no quotes."""

    @property
    def versioned_resolver(self) -> Any:
        return {}


def as_yaml(content: Mapping[str, Any]) -> str:
    yaml, text = YAML(typ="base", pure=True), StringIO()
    yaml.Resolver, yaml.allow_unicode, yaml.width = _AllText, False, 1 << 30
    yaml.indent(sequence=4, offset=2)
    yaml.serialize(_node(content), text)
    return text.getvalue()


def _node(value: Any) -> Node:
    if isinstance(value, Mapping):
        pairs = [(_node(key), _node(item)) for key, item in value.items()]
        return MappingNode(f"{TAG_PREFIX}map", pairs)
    if isinstance(value, list | tuple):
        is_short = len(str(value)) <= _LONGEST_INLINE
        return SequenceNode(f"{TAG_PREFIX}seq", list(map(_node, value)), flow_style=is_short)
    if not isinstance(value, str):
        return ScalarNode(f"{TAG_PREFIX}str", json.dumps(value))
    # ruamel.yaml leaves a leading ? or : bare even in a list, where it does not read back.
    is_bare = value not in NULLS and value.isprintable() and not value.startswith(("?", ":"))
    return ScalarNode(f"{TAG_PREFIX}str", value, style=None if is_bare else '"')

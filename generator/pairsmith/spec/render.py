"""Plain values as the text of a curve file."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 100
_NEEDS_NO_QUOTES = re.compile(r"-?[A-Za-z0-9(]([A-Za-z0-9^*/()+=._ -]*[A-Za-z0-9)])?")


def as_yaml(content: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _mapping(content, ""))


def _mapping(content: Mapping[str, Any], indent: str) -> Iterator[str]:
    for key, value in content.items():
        head = f"{indent}{_flow(key)}:"
        if isinstance(value, Mapping) and value:
            yield head
            yield from _mapping(value, indent + "  ")
        elif isinstance(value, list | tuple) and len(head + _flow(value)) >= _WIDTH:
            yield head
            yield from (f"{indent}  - {_flow(item)}" for item in value)
        else:
            yield f"{head} {_flow(value)}"


def _flow(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    return (
        value if _NEEDS_NO_QUOTES.fullmatch(value) and value.lower() != "null" else _quoted(value)
    )


def _quoted(text: str) -> str:
    """JSON's escapes are YAML's too, except for the surrogate pairs."""
    pieces = (f"\\U{ord(c):08x}" if ord(c) > 0xFFFF else json.dumps(c)[1:-1] for c in text)
    return f'"{"".join(pieces)}"'

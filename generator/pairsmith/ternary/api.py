"""The public API: the part of the common table that templates/ternary/api.toml selects."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from pairsmith.emit.api.records import Api, Entry, Function, Struct
from pairsmith.emit.api.table import TABLE, api_of, read_table
from pairsmith.manifest import Manifest

# G2 is G1, so a name with the first of these means the same as one with the second.
_SAME = {"g2": "g1", "minsig": "minpk"}


@dataclass(frozen=True, kw_only=True)
class Alias(Entry):
    """Another name for a type."""

    of: str

    @property
    def declaration(self) -> str:
        return f"typedef {self.of} {self.c_name};"


def ternary_api(manifest: Manifest, prefix: str) -> Api:
    def shared(entry: Entry) -> Entry:
        if not (isinstance(entry, Struct) and entry.name in _SAME):
            return entry
        keys = {key.name: getattr(entry, key.name) for key in fields(Entry)}
        doc = "The same type, so that the functions of either group take the points of both."
        return Alias(**keys | {"doc": doc}, of=f"{prefix}_{_SAME[entry.name]}")

    sections = api_of(_table(), manifest, prefix).sections
    return Api([replace(each, entries=list(map(shared, each.entries))) for each in sections])


def twins(api: Api) -> list[tuple[Function, str]]:
    """Each function that only calls another, with that other's name."""
    names = ("_".join(_SAME.get(word, word) for word in f.name.split("_")) for f in api.functions)
    return [(f, name) for f, name in zip(api.functions, names, strict=True) if name != f.name]


@cache
def _table() -> dict[str, Any]:
    common = read_table(TABLE)
    table: dict[str, Any] = {}
    for title, own in read_table("ternary/api.toml").items():
        section = table[title] = {}
        for key, value in (common[title] | own).items():
            if not isinstance(value, dict) or key == "when":
                section[key] = value
            elif key in own.get("has", [key]):
                section[key] = common[title][key] | own.get(key, {})
        section.pop("has", None)
    return table

"""Reading the table of the public C API into the records of one library.

The table is templates/api/api.toml, which also says how to write an entry. A library's API follows
from that table and its manifest alone, so it is known for a folder of an earlier release too:

    api = public_api(Manifest.read(folder), prefix="bn254")
    [function.declaration for function in api.functions]
"""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pairsmith import c_text
from pairsmith.curve.encoding import byte_length
from pairsmith.curve.hashing.expander import EXPANDERS, uniform_bytes
from pairsmith.curve.hashing.suite import TWO_ELEMENT_MAPS
from pairsmith.curve.unity import Unity
from pairsmith.curve.wire import WireFormat, wire_format
from pairsmith.emit.api import records
from pairsmith.manifest import Manifest, digest, release
from pairsmith.plan.features import BlsPlan
from pairsmith.plan.scalar.sums import MOST_SCRATCH
from pairsmith.resources import TEMPLATES

TABLE = "api/api.toml"

# What the table's placeholders and conditions refer to, by name.
_Facts = dict[str, Any]

_VARIABLE = re.compile(
    r"(?:(?P<direction>in|inout|scratch) )?"
    r"(?P<declaration>(?P<const>const )?(?P<type>\w+) (?P<stars>\*const \*|\*|)"
    r"(?P<name>\w+)(?:\[(?P<size>\w+)\])?)"
    r"(?: of (?P<length>\w+(?:\*\w+)?))?"
)


def public_api(manifest: Manifest, prefix: str) -> records.Api:
    """The API of the library that has this manifest, with its names spelled with `prefix`."""
    return api_of(read_table(TABLE), manifest, prefix)


def api_of(whole: Mapping[str, Any], manifest: Manifest, prefix: str) -> records.Api:
    library = _library_facts(manifest) | {"pfx": prefix, "PFX": prefix.upper()}
    groups = [_group_facts(manifest, name) for name in ("g1", "g2") if name in manifest.features]
    variants = [
        {"variant": v.name, "key": v.key, "signature": v.signature} for v in BlsPlan.variants
    ]
    repeats: dict[object, list[_Facts]] = {None: [{}], "group": groups, "variant": variants}
    tables = ((t, library | own) for t in whole.values() for own in repeats[t.get("for_each")])
    sections = (_section(table, facts, manifest) for table, facts in tables)
    return records.Api(list(filter(None, sections)))


def _library_facts(manifest: Manifest) -> _Facts:
    p, r, power = (int(text, 0) for text in (manifest.p, manifest.r, manifest.pairing_power))
    expander, wire = EXPANDERS[manifest.hash_expander], _wire(manifest)
    return {
        "k": manifest.k,
        "b": int(manifest.b, 0),
        "fp_bytes": byte_length(p),
        "wire": wire,
        "scalar_bits": r.bit_length(),
        "r_as_bytes": c_text.byte_array(r.to_bytes(wire.scalar.size)),
        "p_as_bytes": c_text.byte_array(p.to_bytes(byte_length(p))),
        "unity": Unity(r),
        "gt_bytes": manifest.k * wire.gt.size,
        "gt_order": "highest" if wire.gt.highest_first else "lowest",
        "has_points": not {"g1", "g2"}.isdisjoint(manifest.features),
        "flags": wire.flags,
        "points": wire.point_encoding or wire.name,
        "long_order": "highest" if wire.long.layout.highest_first else "lowest",
        "most_scratch": MOST_SCRATCH,
        "expander": expander,
        "construction": expander.construction,
        "hash": expander.hash,
        "HASH": expander.hash.upper(),
        "hash_word_bits": expander.block_bytes // 2,
        "scalar_hash_bytes": uniform_bytes(r, manifest.hash_security_bits),
        "pairing_power": f"the power {power}" if power < 1000 else "its `pairing_power`",
        "prepared_lines": manifest.plans.get("miller", {}).get("lines"),
        "prepared_form": _prepared_form(manifest),
    }


def _prepared_form(manifest: Manifest) -> str:
    """A digest of the lines' field, their order, and the bound that their limbs keep to."""
    keys = "p", "a", "b", "tower", "twist", "miller_vector", "target", "field", "optimize"
    facts = [manifest.plans.get("miller"), *(getattr(manifest, key) for key in keys)]
    return f"0x{digest(json.dumps(facts, sort_keys=True).encode())[:8]}u"


def _wire(manifest: Manifest) -> WireFormat:
    p, r = int(manifest.p, 0), int(manifest.r, 0)
    return wire_format(manifest.encoding, manifest.point_encoding, p, r, manifest.k)


def _group_facts(manifest: Manifest, name: str) -> _Facts:
    twist_degree, suite = manifest.twist["degree"], manifest.hash[name]
    degree = 1 if name == "g1" else manifest.k // twist_degree
    element_bytes = degree * byte_length(int(manifest.p, 0))
    wire = _wire(manifest)
    takes_two = suite["map"] in TWO_ELEMENT_MAPS
    return {
        "g": name,
        "G": name.upper(),
        "curve": "twist" if name == "g2" and twist_degree > 1 else "curve",
        "Field": f"Fp{degree}" if degree > 1 else "Fp",
        "x_bytes": element_bytes,
        "coords_bytes": 2 * element_bytes,
        "compressed_bytes": wire.short.length(degree),
        "uncompressed_bytes": wire.long.length(degree),
        "comb_entries": manifest.plans.get(f"{name}_comb_entries"),
        "suite": suite["id"],
        "map_takes_two": takes_two,
        "map_bytes": 2 * element_bytes + 1 if takes_two else element_bytes,
    }


@cache
def read_table(path: str) -> dict[str, Any]:
    """One of templates/, in which the prefix becomes a placeholder like the others."""
    text = (TEMPLATES / path).read_text(encoding="utf-8")
    return tomllib.loads(text.replace("pfx_", "{pfx}_").replace("PFX_", "{PFX}_"))


def _section(table: Mapping[str, Any], facts: _Facts, manifest: Manifest) -> records.Section | None:
    """None if the library does not have it."""
    keys = _resolved(table, facts)
    if not _holds(table, facts) or keys.get("feature") not in (None, *manifest.features):
        return None
    inherited = {key: keys.get(key) for key in ("feature", "replaced_by")}
    if "since" in keys:
        inherited["since"] = keys.pop("since")
    entries = [
        _entry(name.format_map(facts), facts["pfx"], _resolved(child, facts) | inherited)
        for name, child in table.items()
        if isinstance(child, dict) and name != "when" and _holds(child, facts)
    ]
    version = release(manifest.generator_version)
    return records.Section(
        **keys, entries=[entry for entry in entries if release(entry.since) <= version]
    )


def _holds(table: Mapping[str, Any], facts: _Facts) -> bool:
    return all(facts[name] == value for name, value in table.get("when", {}).items())


def _resolved(table: Mapping[str, Any], facts: _Facts) -> dict[str, Any]:
    """The table's own keys, with the cases that hold applied and the placeholders filled in."""
    keys = dict(table)
    for case in table.get("cases", ()):
        if _holds(case, facts):
            keys |= case
    return {
        key: _filled_in(value, facts)
        for key, value in keys.items()
        if key not in ("cases", "for_each") and not isinstance(value, dict)
    }


def _filled_in(value: object, facts: _Facts) -> object:
    if isinstance(value, list):
        return tuple(_filled_in(item, facts) for item in value)
    return value.format_map(facts) if isinstance(value, str) else value


def _entry(name: str, prefix: str, keys: dict[str, Any]) -> records.Entry:
    if "value" in keys:
        return records.Constant(name=name, c_name=f"{prefix.upper()}_{name}", **keys)
    keys |= {"name": name, "c_name": f"{prefix}_{name}"}
    if "values" in keys:
        return records.Enum(**keys)
    if "members" in keys:
        return records.Struct(members=tuple(_variables(keys.pop("members"))), **keys)
    if "callback" in keys:
        return records.Callback(parameters=tuple(_variables(keys.pop("callback"))), **keys)
    if "fails" in keys:
        failures = (failure.partition(" ") for failure in keys["fails"])
        keys["fails"] = {f"{prefix.upper()}_ERR_{error}": cause for error, _, cause in failures}
        keys |= {"returns": f"{prefix}_status", "must_check": True}
    keys.setdefault("clears_stack", keys.get("constant_time", True))
    return records.Function(parameters=tuple(_variables(keys.pop("takes"))), **keys)


def _variables(declarations: str) -> Iterator[records.Variable]:
    for text in filter(None, map(str.strip, declarations.split(","))):
        if not (found := _VARIABLE.fullmatch(text)):
            raise ValueError(f"api.toml has a declaration that cannot be read: {text}")
        is_written = (found["stars"] or found["size"]) and not found["const"]
        yield records.Variable(
            name=found["name"],
            declaration=found["declaration"],
            type=found["type"],
            pointers=found["stars"].count("*"),
            direction=found["direction"] or ("out" if is_written else "in"),
            length=found["length"] or found["size"],
        )

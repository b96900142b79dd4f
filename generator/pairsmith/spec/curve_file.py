"""The keys of a curve file, and its entries once each has been checked on its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pairsmith.errors import InputError
from pairsmith.spec import kinds, limits
from pairsmith.spec.chains import CHAINS
from pairsmith.spec.document import Node
from pairsmith.spec.kinds import ELEMENT, INTEGER, NAME, POLYNOMIAL, TEXT, Entry, Kind
from pairsmith.spec.names import fold
from pairsmith.spec.options import (
    FEATURES,
    FIELD_SOURCES,
    GOALS,
    LANGUAGES,
    MOST_SECURITY_BITS,
    SYSTEMS,
    TARGET_NAMES,
    BuildOptions,
)
from pairsmith.spec.place import Problems

FORMAT = 1
SECTIONS = ("families", "curves", "builds")
VECTORS = (
    *("miller", "glv", "gls"),
    *("g1_membership", "g2_membership", "gt_membership"),
    *("g1_cofactor", "g2_cofactor"),
)
# Each of these has its record in `curve.wire` or `curve.hashing`.
POINT_ENCODINGS = ("zcash", "sec1")
ENCODINGS = (*POINT_ENCODINGS, *SYSTEMS)
EXPANDER_NAMES = ("xmd-sha256", "xmd-sha384", "xmd-sha512", "xof-shake128", "xof-shake256")
MAPS = ("sswu", "svdw", "swiftec", "koshelev")
GROUP_NAMES = ("g1", "g2")
# What a curve gives if it has no family, and a family gives as polynomials.
EXPLICIT_KEYS = ("k", "p", "r", "t")

_DEGREE = kinds.bounded(2, limits.EMBEDDING_DEGREE)
_LEVEL = kinds.bounded(1, MOST_SECURITY_BITS)
_POINT = kinds.table({"x": ELEMENT, "y": ELEMENT}, required=("x", "y"))
_ISOGENY_POLYNOMIALS = ("x_num", "x_den", "y_num", "y_den")
_ISOGENY = kinds.table(
    {"a": ELEMENT, "b": ELEMENT} | dict.fromkeys(_ISOGENY_POLYNOMIALS, kinds.list_of(ELEMENT)),
    required=("a", "b", *_ISOGENY_POLYNOMIALS),
)
_MAP = kinds.choice(*MAPS)
_SUITE = kinds.table(
    {"id": TEXT, "map": _MAP, "z": ELEMENT, "field_bytes": INTEGER, "isogeny": _ISOGENY}
)
_HASH = kinds.table(
    {"expander": kinds.choice(*EXPANDER_NAMES), "security_bits": INTEGER}
    | dict.fromkeys(GROUP_NAMES, _SUITE)
)
# The keys that both a family and a curve may have.
_SHARED_KEYS = {
    "final_exp": kinds.FORMULA,
    "cheapest_final_exp": kinds.TRUTH,
    "pairing_power": POLYNOMIAL,
    "short_vectors": kinds.table(dict.fromkeys(VECTORS, kinds.list_of(POLYNOMIAL))),
    "aliases": kinds.list_of(NAME),
    "source": TEXT,
    "note": TEXT,
}

FAMILY = kinds.table(
    {"k": _DEGREE, "D": INTEGER, "p": POLYNOMIAL, "r": POLYNOMIAL, "t": POLYNOMIAL} | _SHARED_KEYS,
    required=EXPLICIT_KEYS,
)
CURVE = kinds.table(
    {
        "extends": NAME,
        "family": NAME,
        "seed": kinds.SEED,
        "k": _DEGREE,
        "D": INTEGER,
        "p": INTEGER,
        "r": INTEGER,
        "t": INTEGER,
        "h1": INTEGER,
        "a": kinds.RATIONAL,
        "b": kinds.RATIONAL,
        "trinomial": kinds.TOWER_POLYNOMIAL,
        "tower": kinds.list_of(kinds.TOWER_POLYNOMIAL, separator=","),
        "twist": kinds.choice("D", "M", "none"),
        "twist_element": ELEMENT,
        "twist_a": ELEMENT,
        "twist_b": ELEMENT,
        "generators": kinds.table(dict.fromkeys(GROUP_NAMES, _POINT)),
        "known_pairing": ELEMENT,
        "hash": _HASH,
        "encoding": kinds.choice(*ENCODINGS),
        "point_encoding": kinds.choice(*POINT_ENCODINGS),
        "chains": CHAINS,
        "derivation": kinds.bounded(1, 1),
        "security_bits": _LEVEL,
    }
    | _SHARED_KEYS
)
BUILD = kinds.table(
    {
        "curve": NAME,
        "target": kinds.choice(*TARGET_NAMES),
        "field": kinds.choice(*FIELD_SOURCES),
        "prefix": TEXT,
        "features": kinds.list_of(kinds.choice(*FEATURES), separator=","),
        "optimize": kinds.choice(*GOALS),
        "single_file": kinds.TRUTH,
        "resist_faults": kinds.TRUTH,
        "license": TEXT,
        "min_security": _LEVEL,
        "like": kinds.choice(*SYSTEMS),
        "bindings": kinds.list_of(kinds.choice(*LANGUAGES), separator=","),
    },
    required=("curve",),
)


def _named(kind: Kind, noun: str) -> Kind:
    """A mapping from the user's names to entries of one kind."""

    def read(node: Node, _subject: str) -> dict[str, Entry]:
        if not isinstance(node.value, dict):
            raise node.place.error(f"a mapping is needed here, with a name for each {noun}")
        problems, entries, seen = Problems(), {}, set()
        for spelling, child in node.value.items():
            at_name = child.key_place or child.place
            with problems.gather():
                name = NAME.read(Node(spelling, at_name), "")
                if fold(name) in seen:
                    raise at_name.error(f"duplicate {noun} {name!r}", "Case and _ do not count.")
                seen.add(fold(name))
                entries[name] = _complete(noun, kind.read(child, f'{noun} "{name}"'))
        problems.check()
        return entries

    return Kind(read, {"type": "object", "additionalProperties": kind.schema})


def _complete(noun: str, entry: Entry) -> Entry:
    """The checks that concern several keys of an entry."""
    if noun == "build":
        build_options(entry)
    if noun == "curve" and "extends" not in entry:
        require_numbers(entry)
    return entry


def require_numbers(curve: Entry) -> None:
    needed: tuple[str, ...] = (
        ("family", "seed") if "family" in curve or "seed" in curve else EXPLICIT_KEYS
    )
    needed = ("b",) if "trinomial" in curve else needed
    given = {*curve, "t"} if "h1" in curve else set(curve)
    if missing := [key for key in needed if key not in given]:
        raise curve.place.error(
            f"missing {', '.join(missing)}",
            "A curve gives family and seed, or else k, p, r, t or h1, a and b.",
            *(["One in characteristic 3 gives trinomial and b."] if "trinomial" in curve else []),
        )


def build_options(entry: Entry) -> BuildOptions:
    try:
        return BuildOptions(**{key: value for key, value in entry.items() if key != "curve"})
    except InputError as error:
        raise entry.at("prefix").error(str(error)) from None


FILE = kinds.table(
    {
        "format": kinds.bounded(FORMAT, FORMAT),
        "$schema": TEXT,
        "families": _named(FAMILY, "family"),
        "curves": _named(CURVE, "curve"),
        "builds": _named(BUILD, "build"),
    }
)


@dataclass(frozen=True)
class CurveFile:
    families: Mapping[str, Entry] = field(default_factory=dict)
    curves: Mapping[str, Entry] = field(default_factory=dict)
    builds: Mapping[str, Entry] = field(default_factory=dict)


def read_curve_file(root: Node, problems: Problems) -> CurveFile:
    """Raises every fault of the file together, with those already in `problems`."""
    sections: Mapping[str, Any] = {}
    if root.value is not None:
        with problems.gather():
            sections = FILE.read(root, "")
    problems.check()
    return CurveFile(*(sections.get(key, {}) for key in SECTIONS))


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pairsmith curve file",
        **FILE.schema,
    }

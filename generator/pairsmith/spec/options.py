"""The options of one build, as the user gave them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.errors import InputError
from pairsmith.spec.names import fold, suggestion
from pairsmith.targets.registry import TARGETS

TARGET_NAMES = tuple(TARGETS)
FIELD_SOURCES = ("fiat", "builtin")
FEATURES = ("g1", "g2", "gt", "pairing", "hash", "msm", "bls")
LANGUAGES = ("python", "rust")
GOALS = ("speed", "size")
# Those whose conventions `like` asks for.
SYSTEMS = ("gnark", "arkworks", "ethereum")
MOST_SECURITY_BITS = 4096

_PREFIX = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")


@dataclass(frozen=True)
class BuildOptions:
    """How to build a library. None leaves the choice to the generator."""

    target: str | None = None
    field: str | None = None
    prefix: str | None = None
    features: tuple[str, ...] | None = None
    optimize: str | None = None
    single_file: bool = False
    # Text for the comment at the top of each generated file.
    license: str | None = None
    # A curve of a lower level, in bits, is refused.
    min_security: int | None = None
    # The system whose form of the curve was taken: see `Catalogue.describe`.
    like: str | None = None
    # The languages that get a package, besides C.
    bindings: tuple[str, ...] = ()
    # Multiples by secret scalars take formulas that are right on this curve alone, and are checked.
    resist_faults: bool = False

    def __post_init__(self) -> None:
        _choose("target", self.target, TARGET_NAMES)
        _choose("field", self.field, FIELD_SOURCES)
        _choose("optimization goal", self.optimize, GOALS)
        _choose("system", self.like, SYSTEMS)
        if self.features is not None:
            if not self.features:
                raise InputError(f"no features were named. Choose from {', '.join(FEATURES)}.")
            object.__setattr__(self, "features", _in_order("feature", self.features, FEATURES))
        object.__setattr__(self, "bindings", _in_order("language", self.bindings, LANGUAGES))
        if self.min_security is not None and not 1 <= self.min_security <= MOST_SECURITY_BITS:
            raise InputError(f"a level of security lies between 1 and {MOST_SECURITY_BITS} bits")
        if re.search("[\ud800-\udfff]", self.license or ""):
            raise InputError("the licence holds bytes that are not text. Give it in UTF-8.")
        if self.prefix is not None and not _PREFIX.fullmatch(self.prefix):
            raise InputError(
                f"the prefix {self.prefix!r} is not a C name. "
                "Use a letter, then up to 63 letters, digits and underscores."
            )


def split_names(text: str) -> tuple[str, ...]:
    """The names in a list such as "g1,hash" or "G1 hash"."""
    return tuple(map(fold, text.replace(",", " ").split()))


def default_prefix(curve_name: str) -> str:
    """The curve's name as a C identifier."""
    prefix = re.sub(r"[^A-Za-z0-9]", "_", curve_name)
    return prefix if prefix[0].isalpha() else f"curve_{prefix}"


def _in_order(what: str, values: Sequence[str], choices: tuple[str, ...]) -> tuple[str, ...]:
    for value in values:
        _choose(what, value, choices)
    return tuple(choice for choice in choices if choice in values)


def _choose(what: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise InputError(f"unknown {what} {value!r}. {suggestion(value, choices)}")

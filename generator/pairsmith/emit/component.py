"""What each part of a library is given, and what it hands back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.algebra.field import Element
from pairsmith.curve.model import Curve
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.trace import Function, Record
from pairsmith.profile import Profile
from pairsmith.targets.kernel_file import KernelFile

# Told the name of each stage of the work as it begins.
Progress = Callable[[str], None]


@dataclass(frozen=True)
class Setting:
    """The curve, and the options with every default resolved."""

    curve: Curve
    prefix: str
    target: str
    word: int
    optimize: str
    features: frozenset[str]
    profile: Profile

    @property
    def fp(self) -> Modulus:
        return Modulus(self.curve.p, self.word)

    @property
    def fr(self) -> Modulus:
        return Modulus(self.curve.r, self.word)


@dataclass(frozen=True)
class Page:
    """A template with its values. `path` is the file in the library that it becomes."""

    path: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Fragment:
    """A template with its values, which becomes a section of the public header."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Constant:
    """A field element, or an array of them, that templates use by name in Montgomery form."""

    name: str
    value: Element | tuple[Element, ...]
    note: str


@dataclass(frozen=True)
class Component:
    """One part of a library."""

    # Traced functions that the pages call: reduced in and out, and safe under aliasing.
    exports: Sequence[Function] = ()
    # Records that the pages use although no export mentions them.
    records: Sequence[Record] = ()
    constants: Sequence[Constant] = ()
    pages: Sequence[Page] = ()
    api: Sequence[Fragment] = ()
    # Each NAME has test/test_NAME.c and test/ops_NAME.c among the pages.
    suites: Sequence[str] = ()
    # Each checked plan as a reviewer reads it, written to plans/NAME.txt.
    listings: Mapping[str, str] = field(default_factory=dict)
    # The pages that were proved from their text.
    kernel_files: Sequence[KernelFile] = ()
    # For the manifest's `plans` and for `info`: what was chosen and why, as JSON values.
    facts: Mapping[str, object] = field(default_factory=dict)
    # For the manifest's `cost`: how often one pairing's phase calls each export.
    calls: Mapping[str, Mapping[Function, int]] = field(default_factory=dict)

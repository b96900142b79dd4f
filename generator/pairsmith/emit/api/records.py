"""What is known about each public name: enough to declare it, document it and bind it safely.

The fields are the keys of templates/api/api.toml. All C text is spelled with the library's prefix.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pairsmith.manifest import FIRST_VERSION


@dataclass(frozen=True)
class Variable:
    """A parameter or a member, such as `const uint8_t *msg`."""

    name: str
    declaration: str
    # The type without `const` and stars, and how many stars there are.
    type: str
    pointers: int
    # "in", "out", "inout", or "scratch" for room whose content means nothing before or after.
    direction: str
    # How many items there are: a number, a constant, a sibling variable or a product of two such,
    # as in n*len. None for one item.
    length: str | None


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One public name."""

    # Without the prefix and with it: `g1_add` and `bn254_g1_add`.
    name: str
    c_name: str
    # Paragraphs, with a blank line between them. One that is indented is laid out by hand.
    doc: str
    # These two are its section's.
    feature: str | None
    replaced_by: str | None
    # The release that added it.
    since: str = FIRST_VERSION

    @property
    def declaration(self) -> str:
        """What a caller may rely on, as one line of C."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Constant(Entry):
    value: str

    @property
    def declaration(self) -> str:
        return f"#define {self.c_name} {' '.join(self.value.split())}"


@dataclass(frozen=True, kw_only=True)
class Enum(Entry):
    # The C name, number and meaning of each.
    values: Sequence[tuple[str, int, str]]

    @property
    def declaration(self) -> str:
        values = ", ".join(f"{name} = {number}" for name, number, _ in self.values)
        return f"typedef enum {{ {values} }} {self.c_name};"


@dataclass(frozen=True, kw_only=True)
class Struct(Entry):
    members: Sequence[Variable]
    # Callers allocate it, but never touch its members, which any release may change.
    opaque: bool = True

    @property
    def declaration(self) -> str:
        members = " ".join(f"{member.declaration};" for member in self.members)
        return f"typedef struct {{ {'...' if self.opaque else members} }} {self.c_name};"


@dataclass(frozen=True, kw_only=True)
class Signature(Entry):
    """What a function and a callback have in common."""

    parameters: Sequence[Variable]
    returns: str = "void"

    @property
    def parameter_list(self) -> str:
        return ", ".join(parameter.declaration for parameter in self.parameters) or "void"

    @property
    def declaration(self) -> str:
        space = "" if self.returns.endswith("*") else " "
        return f"{self.returns}{space}{self.c_name}({self.parameter_list});"


@dataclass(frozen=True, kw_only=True)
class Callback(Signature):
    """The type of a function that the caller supplies."""

    @property
    def declaration(self) -> str:
        return f"typedef {super().declaration}"


@dataclass(frozen=True, kw_only=True)
class Function(Signature):
    # The C name of each error that it can return, with its cause where that needs saying.
    # A failure leaves an object that it outputs invalid, and bytes zero.
    fails: Mapping[str, str] = field(default_factory=dict)
    # Ignoring the result draws a warning. So it does for every function that can fail.
    must_check: bool = False
    # Its time reveals nothing but lengths, counts and the status. `timing` may say more.
    constant_time: bool = True
    timing: str = ""
    # It calls NAME_unwiped, and then clears the stack that was used. By default, if constant-time.
    clears_stack: bool
    # The parameters that are key material in any protocol: to be hidden, and wiped after use.
    secrets: Sequence[str] = ()
    # The exceptions to the rule that an output may be the same object as an input.
    aliasing: str = ""


@dataclass(frozen=True, kw_only=True)
class Section:
    """A run of entries in the header. One without a title continues the one before."""

    title: str = ""
    doc: str = ""
    # The feature that brings it, or None if no one feature does.
    feature: str | None = None
    # A macro by which the user supplies its entries, in a header of their own.
    replaced_by: str | None = None
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Api:
    """What one library offers, in the order of its header."""

    sections: Sequence[Section]

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    @property
    def functions(self) -> list[Function]:
        return [entry for entry in self.entries if isinstance(entry, Function)]

"""A curve with its whole identity settled and checked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from flint import fmpq_poly

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.faults import CORRECT_OR_REMOVE
from pairsmith.curve.generators import first_generator, trace_zero_generator
from pairsmith.curve.hashing.expander import Expander
from pairsmith.curve.hashing.suite import HashSuite, SuiteError, hash_suite
from pairsmith.curve.parameters import Parameters
from pairsmith.curve.security.estimate import Security
from pairsmith.curve.wire import WireFormat
from pairsmith.spec.catalogue import Description
from pairsmith.spec.chains import Chain
from pairsmith.spec.expression import Formula
from pairsmith.spec.place import Place, PlacedError


@dataclass(frozen=True)
class Twist:
    """y^2 = x^3 + a x + b over Fq, which holds G2. With z the `element` of Fp^k, it maps to the
    curve by (x z^2, y z^3) for type D and by (x / z^2, y / z^3) for type M.

    With no twist, the degree is 1, the type None and z is 1.
    """

    degree: int
    type: str | None
    element: Element
    a: Element
    b: Element

    @cached_property
    def scale(self) -> Element:
        """The s for which the map to the curve is (x s^2, y s^3), whatever the type."""
        return self.element.inverse() if self.type == "M" else self.element


@dataclass(frozen=True, eq=False)
class ShortVector:
    """A vector from a curve file: at the curve's seed, and as polynomials if it has a family."""

    values: tuple[int, ...]
    polynomials: tuple[fmpq_poly, ...] | None
    place: Place

    def error(self, cause: str) -> PlacedError:
        return self.place.error(cause, CORRECT_OR_REMOVE)


@dataclass(frozen=True, eq=False, kw_only=True)
class Curve(Parameters):
    """A pairing-friendly curve y^2 = x^3 + a x + b. Curves compare and hash by identity."""

    name: str
    # Both in [0, p).
    a: int
    b: int
    fpk: Field
    twist: Twist
    # The cofactor of G2: #E'(Fq) / r. With no twist, r divides it.
    h2: int
    description: Description
    security: Security
    expander: Expander
    wire: WireFormat
    # The library returns the optimal ate pairing for this vector, to a power in [1, r).
    miller_vector: tuple[int, ...] = ()
    miller_polynomials: tuple[fmpq_poly, ...] | None = None
    pairing_power: int = 1
    # An expression in x and p that is a multiple of Phi_k(p) / r at this seed.
    # The multiple may differ from `pairing_power`, which always decides the result.
    final_exp: Formula | None = None
    # True for the user's own formula; the catalogue's is only a candidate.
    final_exp_required: bool = False
    # Those that the curve file gives, apart from the Miller vector.
    short_vectors: Mapping[str, ShortVector] = field(default_factory=dict)
    # The addition chains of the curve file, each checked against its exponent.
    chains: tuple[Chain, ...] = ()
    # What the curve file gives, by the group's name. `Group` derives the rest on first use.
    pinned_generators: Mapping[str, Point] = field(default_factory=dict)
    pinned_suites: Mapping[str, HashSuite] = field(default_factory=dict)
    source: str | None = None
    # For each key of the identity that was derived, the rule that chose it.
    derived: Mapping[str, str] = field(default_factory=dict)

    @property
    def security_bits(self) -> int:
        """The stated level or else the estimate, and never more than Pollard's rho costs."""
        return self.security.bits

    @property
    def fp(self) -> Field:
        return self.fpk.subfields[0]

    @property
    def fq(self) -> Field:
        """The subfield that holds G2's coordinates."""
        return self.twist.b.field

    @cached_property
    def e1(self) -> EllipticCurve:
        return EllipticCurve(self.fp, self.a, self.b)

    @cached_property
    def e2(self) -> EllipticCurve:
        return EllipticCurve(self.fq, self.twist.a, self.twist.b)

    @cached_property
    def group1(self) -> Group:
        return Group("g1", self, self.e1, self.h1, split_name="glv")

    @cached_property
    def group2(self) -> Group:
        return Group("g2", self, self.e2, self.h2, split_name="gls")

    @property
    def groups(self) -> tuple[Group, Group]:
        return self.group1, self.group2

    @property
    def g1(self) -> Point:
        return self.group1.generator

    @property
    def g2(self) -> Point:
        return self.group2.generator

    def __repr__(self) -> str:
        return f"Curve({self.name!r}, k={self.k}, {self.p.bit_length()}-bit p)"


@dataclass(frozen=True, eq=False)
class Group:
    """G1 or G2: the points of order r on `curve`. Get one from `Curve.groups`."""

    # "g1" or "g2", as curve files, features and C names spell it.
    name: str
    parent: Curve
    # The parent's own equation for G1, and its twist's for G2.
    curve: EllipticCurve
    cofactor: int
    # What the split of its scalars is called: "glv" or "gls".
    split_name: str

    @property
    def title(self) -> str:
        return self.name.upper()

    @property
    def field(self) -> Field:
        return self.curve.field

    @property
    def order(self) -> int:
        return self.parent.r

    @property
    def is_first(self) -> bool:
        return self is self.parent.group1

    @property
    def shares_curve(self) -> bool:
        """True for a G2 with no twist: E(Fp^k) holds all of E[r], so order r is not enough."""
        return not self.is_first and self.parent.twist.degree == 1

    @cached_property
    def generator(self) -> Point:
        if pinned := self.parent.pinned_generators.get(self.name):
            return pinned
        if self.shares_curve:
            return trace_zero_generator(self.curve, self.cofactor // self.order)
        return first_generator(self.curve, self.cofactor)

    @cached_property
    def suite(self) -> HashSuite:
        """How messages are hashed to the group."""
        parent = self.parent
        if pinned := parent.pinned_suites.get(self.name):
            return pinned
        try:
            return hash_suite(self.curve, self.order, parent.expander, group=self.name)
        except SuiteError as error:
            raise parent.description.curve.at("hash").error(f"hash.{self.name}: {error}") from None

    def __repr__(self) -> str:
        return f"{self.title} of {self.parent.name}"

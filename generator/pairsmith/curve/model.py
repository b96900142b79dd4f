"""A curve with its whole identity settled and checked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from flint import fmpq_poly

from pairsmith.algebra.elliptic import EllipticCurve, Point
from pairsmith.algebra.field import Element, Field
from pairsmith.curve.generators import first_generator, second_generator
from pairsmith.curve.hashing.expander import Expander
from pairsmith.curve.hashing.suite import HashSuite, SuiteError, hash_suite
from pairsmith.curve.security.estimate import Security
from pairsmith.spec.catalogue import Description
from pairsmith.spec.expression import Formula
from pairsmith.spec.place import Place

GROUPS = ("g1", "g2")


@dataclass(frozen=True, eq=False)
class Family:
    """Polynomials in the seed. On a curve, `r` has lost any constant cofactor: r(seed) is r."""

    name: str
    k: int
    D: int | None
    p: fmpq_poly
    r: fmpq_poly
    t: fmpq_poly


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
    """A vector from a curve file. `place.error(...)` reports a fault in it."""

    values: tuple[int, ...]
    polynomials: tuple[fmpq_poly, ...] | None
    place: Place


@dataclass(frozen=True, eq=False)
class Curve:
    """A pairing-friendly curve y^2 = x^3 + a x + b. Curves compare and hash by identity."""

    name: str
    k: int
    p: int
    r: int
    t: int
    # t^2 - 4p = -D y^2, with D square-free; None if it is neither given nor easily found.
    D: int | None
    # Both in [0, p).
    a: int
    b: int
    seed: int | None
    family: Family | None
    fpk: Field
    twist: Twist
    # #E(Fp) / r and #E'(Fq) / r. With no twist, r divides h2.
    h1: int
    h2: int
    description: Description
    security: Security
    expander: Expander
    # The library returns the optimal ate pairing for this vector, to a power in [1, r).
    miller_vector: tuple[int, ...]
    miller_polynomials: tuple[fmpq_poly, ...] | None = None
    pairing_power: int = 1
    # An expression in x and p that equals `final_exp_multiple` * Phi_k(p) / r at this seed.
    # The multiple may differ from `pairing_power`, which always decides the result.
    final_exp: Formula | None = None
    final_exp_multiple: int | None = None
    # True for the user's own formula; the catalogue's is only a candidate.
    final_exp_required: bool = False
    # Those that the curve file gives, apart from the Miller vector.
    short_vectors: Mapping[str, ShortVector] = field(default_factory=dict)
    # "zcash" (flags in the three spare bits of p) or "sec1" (a prefix byte).
    wire_format: str = "sec1"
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
        """The floor that holds G2's coordinates."""
        return self.twist.b.field

    @cached_property
    def e1(self) -> EllipticCurve:
        return EllipticCurve(self.fp, self.a, self.b)

    @cached_property
    def e2(self) -> EllipticCurve:
        return EllipticCurve(self.fq, self.twist.a, self.twist.b)

    @cached_property
    def g1(self) -> Point:
        return self.pinned_generators.get("g1") or first_generator(self.e1, self.h1)

    @cached_property
    def g2(self) -> Point:
        pinned = self.pinned_generators.get("g2")
        return pinned or second_generator(self.e2, self.h2, self.r, self.twist.degree)

    def suite(self, group: str) -> HashSuite:
        """How "g1" or "g2" is hashed to."""
        e = self.e1 if group == "g1" else self.e2
        try:
            return self.pinned_suites.get(group) or hash_suite(
                e, self.r, self.expander, group=group
            )
        except SuiteError as error:
            raise self.description.curve.at("hash").error(f"hash.{group}: {error}") from None

    def __repr__(self) -> str:
        return f"Curve({self.name!r}, k={self.k}, {self.p.bit_length()}-bit p)"

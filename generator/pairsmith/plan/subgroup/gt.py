"""The membership test of GT: a short vector c such that a^(sum c_i p^i) = 1 only on GT.

The cyclotomic subgroup is cyclic, so the elements that pass form its subgroup of order
gcd(sum c_i p^i, Phi_k(p)). A vector is exact if that order is r.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from pairsmith.algebra.cyclotomic import cyclotomic_value, value_at
from pairsmith.algebra.lattice import Vector, pair_sums
from pairsmith.curve.miller_vector import short_relations
from pairsmith.curve.model import Curve
from pairsmith.errors import CheckError
from pairsmith.ir.exponent import Program
from pairsmith.memo import memoized
from pairsmith.plan.exponent.builder import ExponentRing
from pairsmith.plan.exponent.compiler import compile_expression, vector_expressions
from pairsmith.plan.exponent.power import program_price
from pairsmith.plan.prices import GroupPrices


@dataclass(frozen=True)
class GtMembership:
    """A cyclotomic element lies in GT exactly when the program maps it to 1."""

    vector: Vector
    origin: str
    # None if every cyclotomic element passes.
    program: Program | None


@memoized
def cyclotomic_exponents(curve: Curve) -> ExponentRing:
    """The exponents of the cyclotomic subgroup."""
    return ExponentRing(curve.p, cyclotomic_value(curve.k, curve.p), curve.k)


@memoized
def plan_gt_membership(curve: Curve, prices: GroupPrices) -> GtMembership:
    """The cheapest exact test found, checked."""
    ring = cyclotomic_exponents(curve)
    plans = []
    for vector, origin in _vectors(curve):
        # Where GT is the whole cyclotomic subgroup, the vector may vanish on it outright.
        if value_at(vector, curve.p) % ring.modulus == 0:
            return GtMembership(vector, origin, None)
        for expression in vector_expressions(vector, curve.p, curve.seed):
            plans.append((vector, origin, compile_expression(expression, ring, prices, curve.seed)))
    vector, origin, program = min(plans, key=lambda plan: program_price(plan[2], prices))
    if gcd(ring.exponent_of(program), ring.modulus) != curve.r:
        raise CheckError("the membership test of GT does not accept exactly GT")
    return GtMembership(vector, origin, program)


def _vectors(curve: Curve) -> list[tuple[Vector, str]]:
    """A few exact vectors, each with where it came from."""
    if given := curve.short_vectors.get("gt_membership"):
        return [(given.values, "given")]
    order = cyclotomic_exponents(curve).modulus

    def exact(vectors: Sequence[Vector], origin: str) -> list[tuple[Vector, str]]:
        return [(v, origin) for v in vectors if gcd(value_at(v, curve.p), order) == curve.r][:4]

    def size(vector: Vector) -> int:
        return max(map(abs, vector))

    found = exact([curve.miller_vector], "the Miller vector")
    if found and sum(entry.bit_length() > 8 for entry in curve.miller_vector) == 1:
        return found
    basis = sorted(short_relations(curve), key=size)
    sums = pair_sums(basis[:8], (1, -1))
    origin = "lattice reduction"
    found += exact(basis, origin) or exact(sorted(sums, key=size), origin)
    return found or exact([(curve.t - 1, -1)], "the trace") or [((curve.r,), "the order")]

"""The checks on a curve file's vectors for splitting, membership and cofactors."""

from dataclasses import replace
from math import gcd

from flint import fmpq_poly

from pairsmith.algebra.cyclotomic import cyclotomic, cyclotomic_value, to_vector, value_at
from pairsmith.curve.endomorphism import Endomorphism, endomorphism
from pairsmith.curve.model import Curve, ShortVector

_MOST_SHOWN = 1 << 64


def checked(curve: Curve, key: str, given: ShortVector) -> ShortVector:
    """The vector as a polynomial in the group's own endomorphism."""
    # A relation on GT is one on G2: Frobenius and psi both multiply by p.
    group = next((g for g in curve.groups if key.startswith((g.name, g.split_name))), curve.group2)
    action = endomorphism(group)
    if key.endswith("_cofactor"):
        if not action.maps_onto_subgroup(given.values):
            raise given.error(f"{key} does not map the curve onto {group.title}")
        return given
    given = _relation(key, given, action)
    if key == "gt_membership":
        # The cyclotomic subgroup is cyclic, so the greatest common divisor counts what passes.
        passing = gcd(value_at(given.values, curve.p), cyclotomic_value(curve.k, curve.p))
        _check_exact(key, given, passing // curve.r, "accepts elements outside GT")
    elif key.endswith("_membership"):
        excess = action.kernel_index([given.values]) // curve.r
        _check_exact(key, given, excess, f"may accept points outside {group.title}")
    elif not fmpq_poly(list(given.values)) % cyclotomic(action.order):
        raise given.error(f"{key} is zero on the subgroup for every seed")
    return given


def _relation(key: str, given: ShortVector, action: Endomorphism) -> ShortVector:
    """On G1, a relation may be written for either of the two automorphisms."""
    if action.vanishes_on_subgroup(given.values):
        return given
    if action.name == "psi":
        raise given.error(f"the vector {key} must have sum c_i p^i = 0 mod r")
    inverse = fmpq_poly([*[0] * (action.order - 1), 1])
    other = to_vector(fmpq_poly(list(given.values))(inverse) % cyclotomic(action.order), 2)
    if action.vanishes_on_subgroup(other):
        return replace(given, values=other, polynomials=None)
    eigenvalue = f"the eigenvalue e = {action.eigenvalue:#x}"
    raise given.error(f"in {key}, sum c_i e^i is not 0 modulo r, for {eigenvalue}")


def _check_exact(key: str, given: ShortVector, excess: int, fault: str) -> None:
    if excess > 1:
        factor = f"the factor {excess}" if excess < _MOST_SHOWN else "a large factor"
        raise given.place.error(
            f"for this seed, {key} {fault}: it shares {factor} with the cofactor",
            "Remove it, and an exact test will be derived.",
        )

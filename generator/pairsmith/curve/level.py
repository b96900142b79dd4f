"""Find a curve's level of security, and check the one that its file states."""

from collections.abc import Iterator

from flint import fmpq_poly

from pairsmith.curve.family import polynomial
from pairsmith.curve.parameters import Parameters
from pairsmith.curve.security.estimate import Security
from pairsmith.curve.security.sieve import SpecialForm
from pairsmith.errors import InputError
from pairsmith.spec import limits
from pairsmith.spec.built_in import families_of_degree
from pairsmith.spec.catalogue import Description


def security_of(c: Parameters, description: Description) -> Security:
    form = max(_special_forms(c, description), key=lambda form: form.degree, default=None)
    return Security(c.k, c.p, c.r, c.D, form, description.curve.get("security_bits"))


def check_stated_level(security: Security, description: Description) -> None:
    """The estimate is slow, so the catalogue's figures are left to its tests."""
    if description.is_own and security.is_overstated:
        raise description.curve.at("security_bits").error(
            f"security_bits is {security.stated}, but the number field sieve takes about "
            f"2^{security.sieve.bits:.0f} steps in this field",
            "Give a figure that allows for the tower number field sieve, or remove the key to "
            "have it estimated.",
        )


def require_level(name: str, security: Security, least: int) -> None:
    if security.bits < least:
        raise InputError(
            f"{name} has about {security.bits} bits of security, and min_security asks for {least}."
            f"\n  `pairsmith search --security {least}` finds curves of that level, and "
            "`pairsmith audit` explains this one's."
        )


def _special_forms(c: Parameters, description: Description) -> Iterator[SpecialForm]:
    """An attacker can use p's polynomial whether or not the curve's entry mentions it."""
    if c.family and c.seed is not None:
        yield special_form(c.family.name, c.family.p, c.seed)
    for name, entry in (*families_of_degree(c.k).items(), *description.possible_families.items()):
        if 0 < (p := polynomial(entry["p"])).degree() <= limits.FAMILY_DEGREE:
            seeds = sorted(int(root.p) for root, _ in (p - c.p).roots() if root.q == 1)
            yield from (special_form(name, p, seed) for seed in seeds)


def special_form(family: str, p: fmpq_poly, seed: int) -> SpecialForm:
    return SpecialForm(family, tuple(map(int, p.numer().coeffs())), seed)

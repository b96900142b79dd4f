"""The least size at which a family's curves reach a level of security."""

from bisect import bisect_left

from pairsmith.curve.family import Family
from pairsmith.curve.level import special_form
from pairsmith.curve.security.estimate import Security
from pairsmith.errors import InputError
from pairsmith.spec import limits
from pairsmith.tools.search.seeds import least_seed
from pairsmith.tools.search.sieve import r_constants
from pairsmith.tools.security.cofactors import cm_root


def least_p_bits(family: Family, level: int) -> int:
    """The estimate needs only sizes and p's polynomial, so no prime is looked for."""
    discriminant, _ = cm_root(family) or (None, None)
    cofactor = min(r_constants(family) or [1])

    def level_at(bits: int) -> int:
        seed = least_seed(lambda n: abs(family.p(n)) >= 1 << bits - 1)
        p, r = (int(abs(value).floor()) for value in (family.p(seed), family.r(seed) / cofactor))
        form = special_form(family.name, family.p, seed)
        return Security(family.k, p, max(r, 2), discriminant, form, None).bits

    sizes = range(2, min(limits.PRIME_BITS, limits.GT_BITS // family.k) + 1)
    position = bisect_left(sizes, level, key=level_at)
    if position == len(sizes):
        raise InputError(
            f"{family.name} has about {level_at(sizes[-1])} bits of security at the largest size "
            f"that pairsmith compiles, a p of {sizes[-1]} bits. Take a family with a larger k."
        )
    return sizes[position]

"""The addition chains behind square roots."""

from pairsmith.algebra.field import Field
from pairsmith.formulas.roots import Roots, root_exponent
from pairsmith.memo import memoized
from pairsmith.plan.exponent.power import plan_power
from pairsmith.plan.prices import GroupPrices
from pairsmith.profile import Profile
from pairsmith.spec.chains import Chain

_MOST_TABLE_ENTRIES = 15


@memoized
def plan_roots(field: Field, profile: Profile, chains: tuple[Chain, ...] = ()) -> Roots:
    """The root formulas of a field. A chain's table must fit the profile's budget of stack."""
    chain = None
    if exponent := root_exponent(field):
        entry_bytes = field.degree * -(-field.p.bit_length() // 8)
        entries = min(_MOST_TABLE_ENTRIES, max(1, profile.root_table_bytes // entry_bytes))
        prices = GroupPrices(1, profile.chain_square_price, max_table=entries, chains=chains)
        chain = plan_power(exponent, prices)
    return Roots(field, chain, plan_roots(field.base, profile, chains) if field.base else None)

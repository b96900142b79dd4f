"""Addition chains and the exponent compiler, run in groups that they know nothing about."""

from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pairsmith.errors import CheckError
from pairsmith.ir.chain import Chain, Operations, Step
from pairsmith.plan.exponent.chain_search import chain_price, find_chain
from pairsmith.plan.exponent.compiler import compile_vector
from pairsmith.plan.exponent.power import PowerPlan, plan_power
from pairsmith.plan.exponent.program import Group
from pairsmith.plan.prices import GroupPrices

PRIME = 2**127 - 1
RESIDUES = Operations(
    lambda a, b: a * b % PRIME, lambda a, n: pow(a, 1 << n, PRIME), lambda a: pow(a, -1, PRIME)
)
FIELD = GroupPrices(multiply=1, square=0.8)
POINTS = GroupPrices(multiply=1, square=0.6, invert=0, frobenius=lambda _: 0.2, max_table=3)
SEEDED = settings(max_examples=40, deadline=None, derandomize=True, database=None)


@SEEDED
@given(st.integers(1, 1 << 200), st.sampled_from([FIELD, POINTS]), st.integers(0, 7))
def test_chains_reach_their_exponent(exponent, prices, max_table):
    chain = find_chain(exponent, replace(prices, max_table=max_table), 3000)
    assert chain.run(3, RESIDUES) == pow(3, exponent, PRIME)
    binary = (exponent.bit_length() - 1) * prices.square + exponent.bit_count() - 1
    assert chain_price(chain, prices) <= binary + 1e-9


def test_wrong_plans_cannot_be_made():
    with pytest.raises(CheckError):
        Chain(11, (), 1, (Step(2, 1), Step(1, 0)))
    with pytest.raises(CheckError):
        PowerPlan(2**20 + 5, find_chain(1, FIELD), 20, ((2, 1),))


def test_only_long_runs_are_compressed():
    prices = GroupPrices(
        54, 18, 0, compressed_square=12, decompress=30, shared_inversion=120, max_table=3
    )
    assert plan_power(2**62 + 2**55 + 1, prices).shift >= 55
    assert plan_power(0x44E992B44A6909F1, prices).shift == 0


@SEEDED
@given(
    st.sampled_from([([1, 0, -1, 0, 1], 12), ([1, 1, 1], 3), ([1, 0, 1], 4), ([1] * 5, 5)]),
    st.lists(st.lists(st.integers(-40, 40), min_size=1, max_size=3), min_size=1, max_size=2),
    st.sampled_from([None, 3, -145, 2**40 - 2**7 + 1]),
    st.sampled_from([POINTS, GroupPrices(1, 1, 4, max_table=3)]),
)
def test_vectors_act_as_their_polynomial(ring, digits, seed, prices):
    """The group is Z^n, where the map is the relation's companion matrix."""
    relation, order = ring
    vector = [sum(d * (seed or 2**50 + 9) ** i for i, d in enumerate(entry)) for entry in digits]
    if not any(vector):
        return

    def scale(a, n):
        return [n * c for c in a]

    def turn(a, _=None):
        return [c - a[-1] * low for c, low in zip([0, *a[:-1]], relation, strict=False)]

    group = Group(
        Operations(
            lambda a, b: [c + d for c, d in zip(a, b, strict=True)],
            lambda a, n: scale(a, 1 << n),
            lambda a: scale(a, -1),
        ),
        frobenius=lambda a, power: reduce(turn, range(power), a),
        power=scale,
    )
    zeros = [0] * (len(relation) - 1)
    program = compile_vector(vector, relation, order, seed, prices)
    assert program.run([1, *zeros[1:]], group) == [*vector, *zeros[len(vector) :]]

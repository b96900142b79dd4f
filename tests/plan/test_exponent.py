"""Addition chains and the exponent compiler, run in groups that they know nothing about."""

from dataclasses import replace
from functools import reduce

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from pairsmith.errors import CheckError
from pairsmith.ir.exponent import Argument, Instruction, Opcode, Operations, Program
from pairsmith.plan.exponent.compiler import compile_vector
from pairsmith.plan.exponent.power import plan_power, time_price
from pairsmith.plan.prices import GroupPrices

PRIME = 2**127 - 1
RESIDUES = Operations(
    multiply=lambda a, b: a * b % PRIME,
    square=lambda a, n: pow(a, 1 << n, PRIME),
    invert=lambda a: pow(a, -1, PRIME),
    # A compressed value is a tuple, so that it cannot be multiplied by mistake.
    square_compressed=lambda a, n: (pow(a[0] if isinstance(a, tuple) else a, 1 << n, PRIME),),
    decompressor=lambda values: {value: value[0] for value in values}.get,
)
COMPRESSED = GroupPrices(
    54, 18, 0, compressed_square=12, decompress=30, shared_inversion=120, max_table=3
)
FIELD = GroupPrices(multiply=1, square=0.8)
POINTS = GroupPrices(multiply=1, square=0.6, invert=0, frobenius=lambda _: 0.2, max_table=3)
SEEDED = settings(max_examples=40, deadline=None, derandomize=True, database=None)


@SEEDED
@given(st.integers(1, 1 << 200), st.sampled_from([FIELD, POINTS, COMPRESSED]), st.integers(0, 7))
def test_chains_reach_their_exponent(exponent, prices, max_table):
    chain = plan_power(exponent, replace(prices, max_table=max_table))
    assert chain.run(3, RESIDUES) == pow(3, exponent, PRIME)
    squarings, products = exponent.bit_length() - 1, exponent.bit_count() - 1
    binary = squarings * prices.square + products * prices.multiply
    assert time_price(chain, prices) <= binary + 1e-9


def test_a_wrong_chain_is_refused():
    square = Instruction(Opcode.SQUARE, (Argument(0),), 2)
    product = Instruction(Opcode.MULTIPLY, (Argument(1), Argument(0, negative=True)))
    program = Program((square, product), Argument(2))
    assert program.checked(3) is program
    with pytest.raises(CheckError, match="reaches 0x3"):
        program.checked(5)


def test_only_long_runs_are_compressed():
    assert plan_power(2**62 + 2**55 + 1, COMPRESSED).counts[Opcode.SQUARE_COMPRESSED] >= 55
    assert plan_power(0x44E992B44A6909F1, COMPRESSED).counts[Opcode.SQUARE_COMPRESSED] == 0


@pytest.mark.parametrize("prices", [FIELD, POINTS, COMPRESSED])
@pytest.mark.parametrize("exponent", [1, 2**63 + 2**62 + 2**57 - 2**16 + 1, 0x44E992B44A6909F1])
def test_the_listing_of_a_chain_can_be_run(exponent, prices):
    names = {
        "f": sympy.Symbol("f"),
        "sqr": lambda a, n: a**2**n,
        "compressed_sqr": lambda a, n: a**2**n,
        "decompress": lambda a: a,
        "inv": lambda a: 1 / a,
    }
    exec("\n".join(plan_power(exponent, prices).lines()).replace("return", "result ="), names)
    assert names["result"] == names["f"] ** exponent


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

    group = Operations(
        multiply=lambda a, b: [c + d for c, d in zip(a, b, strict=True)],
        square=lambda a, n: scale(a, 1 << n),
        invert=lambda a: scale(a, -1),
        frobenius=lambda a, power: reduce(turn, range(power), a),
        power=scale,
    )
    zeros = [0] * (len(relation) - 1)
    program = compile_vector(vector, relation, order, seed, prices)
    assert program.run([1, *zeros[1:]], group) == [*vector, *zeros[len(vector) :]]

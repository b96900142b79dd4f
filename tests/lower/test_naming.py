"""Sums are named after the roles of their factors, and constants after their uses."""

import pytest

from pairsmith.algebra.field import Field
from pairsmith.lower.constants import Constants
from pairsmith.lower.naming import Use, sum_name

FP2 = Field.prime(2**61 - 1).extend("u", [1, 0])
U = FP2.generator
USE = Use("tangent", {U + 1: "nonresidue", 12 * U + 12: "3b", FP2.base(240): "map_a"})


@pytest.mark.parametrize(
    ("factors", "name"),
    [
        ([1, -1], "sub"),
        ([-1], "neg"),
        ([2], "dbl"),
        ([-3], "mul_by_minus_3"),
        ([3, -2], "3a_sub_2b"),
        ([U + 1], "mul_by_nonresidue"),
        ([12 * U + 12], "mul_by_3b"),
        ([240], "mul_by_map_a"),
        ([-U], "mul_by_minus_u"),
        ([-1, 6 * U + 6], "neg_a_add_6b_times_nonresidue"),
        ([1, 6 - 6 * U], "sum_for_tangent"),
        ([U + 1] * 3, "sum_for_tangent"),
    ],
)
def test_the_name_of_a_sum(factors, name):
    assert sum_name([FP2(factor) for factor in factors], USE) == name


def test_one_value_has_a_name_for_each_use():
    constants, value = Constants(), U + 2**40
    uses = [("g2_psi_x", "psi"), ("c3", "frobenius"), (None, "sswu"), ("g2_psi_x", "other")]
    names = [constants.variable(value, *use).name for use in uses]
    assert names == ["g2_psi_x", "frobenius_c3", "sswu_constant", "g2_psi_x"]
    assert constants.variable(value + 1, None, "sswu").name == "sswu_constant_v2"

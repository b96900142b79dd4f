"""Prices in products of Fp. A square, or a product by a large constant, counts as one."""

from collections.abc import Mapping

from pairsmith.algebra.field import Field
from pairsmith.formulas.tower.operations import count_products
from pairsmith.ir.routine import INVERSION_COST
from pairsmith.ir.trace import Function, reachable
from pairsmith.ir.value import Value, symbol


def price(function: Function, inversion: int = INVERSION_COST) -> int:
    return count_products(function.nodes, inversion)


def price_of(*values: Value, inversion: int = INVERSION_COST) -> int:
    """The price of computing these values from their inputs."""
    return count_products(reachable(values), inversion)


def total_price(calls: Mapping[Function, int], inversion: int = INVERSION_COST) -> int:
    return sum(times * price(function, inversion) for function, times in calls.items())


def product_price(field: Field) -> int:
    return price_of(symbol("a", field) * symbol("b", field))

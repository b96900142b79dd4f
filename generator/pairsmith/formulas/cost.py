"""The costs of formulas, and their prices: each cost as one number of products in Fp."""

from collections.abc import Mapping

from pairsmith.algebra.field import Field
from pairsmith.formulas.tower.operations import cost, count, inverse, product
from pairsmith.ir.cost import INVERSION_COST, Cost
from pairsmith.ir.trace import Function, reachable
from pairsmith.ir.value import Value

__all__ = [
    "cost",
    "inverse_cost",
    "price",
    "price_of",
    "product_cost",
    "product_price",
    "total_cost",
]


def total_cost(calls: Mapping[Function, int]) -> Cost:
    return sum((times * cost(function) for function, times in calls.items()), Cost())


def product_cost(field: Field) -> Cost:
    return cost(product(field)) if field.base else Cost(mul=1)


def inverse_cost(field: Field) -> Cost:
    return cost(inverse(field)) if field.base else Cost(inv=1)


def price(function: Function) -> int:
    return cost(function).total()


def price_of(*values: Value, inversion: int = INVERSION_COST) -> int:
    """The price of computing these values from their inputs."""
    return count(reachable(values)).total(inversion)


def product_price(field: Field) -> int:
    return product_cost(field).total()

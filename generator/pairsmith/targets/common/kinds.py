"""Kernels sorted by what they compute, so that each file of assembly has one subject."""

from collections.abc import Sequence
from enum import Enum

from pairsmith.ir.kernel import Kernel, ModularSum, Montgomery, Product, Reduction

# So few kernels are easier to read together, and then share their constants.
_MOST_IN_ONE_FILE = 8


class Kind(Enum):
    """The name, in lower case, goes into that of a file. The value is the file's title."""

    KERNELS = "Arithmetic"
    PRODUCTS = "Montgomery products and squares"
    WIDE_PRODUCTS = "Unreduced products and squares, for arithmetic"
    REDUCTIONS = "Montgomery reductions"
    SUMS = "Sums and differences"
    RAW_SUMS = "Uncorrected sums, narrow and wide, for arithmetic"


def by_kind(kernels: Sequence[Kernel]) -> dict[Kind, list[Kernel]]:
    if len(kernels) <= _MOST_IN_ONE_FILE:
        return {Kind.KERNELS: list(kernels)}
    groups: dict[Kind, list[Kernel]] = {}
    for kernel in kernels:
        groups.setdefault(_kind(kernel), []).append(kernel)
    return groups


def _kind(kernel: Kernel) -> Kind:
    steps = set(map(type, kernel.steps))
    if Montgomery in steps or {Product, Reduction} <= steps:
        return Kind.PRODUCTS
    if Product in steps:
        return Kind.WIDE_PRODUCTS
    if Reduction in steps:
        return Kind.REDUCTIONS
    return Kind.SUMS if ModularSum in steps else Kind.RAW_SUMS

"""The kernels that routines in lanes call. Each works on single elements of Fp."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from pairsmith.ir.lanes.representation import Representation
from pairsmith.ir.routine import Routine, Storage, Variable, Wide
from pairsmith.memo import memoized

# The local array from which several values are reduced at once. Each entry is a variable.
QUEUE = "queue"


class Kind(Enum):
    """What a kernel computes, by its name in C."""

    # Of small multiples of its inputs, and `offset` times the modulus.
    SUM = "sum"
    WIDE_SUM = "wide_sum"
    # The wide sum of the products of its inputs, two by two.
    DOT = "dot"
    SQUARE = "square"
    # Of each of its inputs.
    REDUCE = "reduce"


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class LaneKernel(Routine):
    """A C function with its literal arguments. One function serves all sums of as many terms."""

    kind: Kind
    multiples: tuple[int, ...]
    offset: int
    tidy: bool


@memoized
def lane_kernel(
    lanes: Representation,
    kind: Kind,
    count: int = 1,
    multiples: tuple[int, ...] = (),
    offset: int = 0,
    tidy: bool = False,
) -> LaneKernel:
    """`count` is that of the terms, or of the values to reduce."""
    narrow, wide = lanes.field, Wide(lanes.field)
    types: dict[Kind, tuple[Sequence[Storage], Sequence[Storage]]] = {
        Kind.SUM: ([narrow], [narrow] * count),
        Kind.WIDE_SUM: ([wide], [wide] * count),
        Kind.DOT: ([wide], [narrow] * 2 * count),
        Kind.SQUARE: ([wide], [narrow]),
        Kind.REDUCE: ([narrow] * count, [wide] * count),
    }
    outputs, inputs = (
        tuple(Variable(f"{stem}{i}", each) for i, each in enumerate(kinds))
        for stem, kinds in zip(("out", "a"), types[kind], strict=True)
    )
    has_terms = kind in (Kind.SUM, Kind.WIDE_SUM, Kind.DOT)
    name = f"{kind.value}{count}" if has_terms else kind.value
    return LaneKernel(
        name, "", "", outputs, inputs, kind=kind, multiples=multiples, offset=offset, tidy=tidy
    )

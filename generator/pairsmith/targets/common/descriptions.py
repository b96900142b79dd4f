"""Steps as a reader sees them: their equations, for comments and listings."""

from collections.abc import Sequence

from pairsmith.algebra.printing import signed_sum
from pairsmith.ir.kernel import (
    ModularSum,
    Product,
    Slot,
    Step,
    Sum,
    inputs,
)


def slot_name(slot: Slot) -> str:
    """The slot's path in C without its array of limbs, such as a.c0."""
    path = f"{slot.buffer.name}.{slot.buffer.members[slot.index]}"
    return path.removesuffix(".limbs")


def expression(step: Step, names: Sequence[str]) -> str:
    """The step's sum, product or quotient, with `names` for its inputs."""
    if isinstance(step, Sum | ModularSum):
        return signed_sum(zip((factor for factor, _ in step.terms), names, strict=True))
    return "*".join(names) if isinstance(step, Product) else f"{'*'.join(names)}/R"


def equation(step: Step, prime: str) -> str:
    """What a step computes, such as `out.c0 = a*b/R mod p`."""
    text = f"{slot_name(step.out)} = {expression(step, list(map(slot_name, inputs(step))))}"
    if isinstance(step, Sum | Product):
        return f"{text} + offset" if isinstance(step, Sum) and step.constant else text
    return f"{text} mod {prime}"

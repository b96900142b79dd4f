"""Steps as a reader sees them: their equations and bounds, for comments and listings."""

from collections.abc import Sequence

from pairsmith.algebra.printing import signed_sum
from pairsmith.ir.kernel import (
    Kernel,
    ModularSum,
    Modulus,
    Montgomery,
    Product,
    Reduction,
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


def step_listing(kernel: Kernel, prime: str) -> list[str]:
    """Each step's equation, with the bounds that it relies on and promises, to six digits."""
    lines = [f"{kernel.name}({', '.join(buffer.name for buffer in kernel.parameters)})"]
    for step in kernel.steps:
        lines.append(f"  {equation(step, prime)}")
        lines += [f"      {line}" for line in _bounds(step, kernel.modulus, prime)]
    return lines


def _bounds(step: Step, modulus: Modulus, prime: str) -> list[str]:
    p = modulus.value

    def below(name: str, bound: int, unit: int = p, suffix: str = "") -> str:
        return f"{name} < {bound / unit:.6g} {prime}{suffix}"

    match step:
        case Sum(constant=constant) if constant:
            return [f"offset = {constant:#x}"]
        case Sum() | Product():
            return []
        case Reduction(_, wide, _, offset):
            lifted = slot_name(wide.slot) + (f" + {offset // p} {prime}R" if offset else "")
            given = [below(lifted, wide.bound, p * modulus.radix, "R")]
        case ModularSum():
            given = [below(slot_name(term.slot), term.bound) for _, term in step.terms]
        case Montgomery():
            given = [below(slot_name(x.slot), x.bound) for x in (step.left, step.right)]
    promise = below(slot_name(step.out), step.limit)
    return [f"given {', '.join(dict.fromkeys(given)) or 'nothing'}", f"gives {promise}"]

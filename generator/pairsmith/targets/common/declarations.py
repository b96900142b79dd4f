"""Kernels in words, for comments and listings: their equations, bounds and aliasing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pairsmith.algebra.printing import signed_sum
from pairsmith.ir import kernel as op
from pairsmith.ir.kernel import Kernel, Modulus, Role, Slot, Step, inputs, required_ranges

_DECIMALS = 10_000
_MOST_MULTIPLE = 1 << 32


@dataclass(frozen=True)
class Units:
    """Bounds as multiples of the prime, of the radix R, and of the storage bound B."""

    modulus: Modulus
    prime: str
    storage_bound: int

    def exact(self, value: int) -> str | None:
        """The value as a small multiple of a unit, such as `4 pR`, if it is one."""
        p, radix, prime = self.modulus.value, self.modulus.radix, self.prime
        units = {f"{prime}R": p * radix, prime: p, "B": self.storage_bound}
        units |= {"BR": self.storage_bound * radix, "R^2": radix * radix, "R": radix}
        for name, unit in units.items():
            if value % unit == 0 and value < unit * _MOST_MULTIPLE:
                return name if value == unit else f"{value // unit} {name}"
        return None

    def rounded(self, value: int, *, up: bool) -> str:
        p, radix = self.modulus.value, self.modulus.radix
        wide = value >= min(p * radix, p * _MOST_MULTIPLE)
        unit, name = (p * radix, f"{self.prime}R") if wide else (p, self.prime)
        scaled = -(-value * _DECIMALS // unit) if up else value * _DECIMALS // unit
        integer, fraction = divmod(scaled, _DECIMALS)
        return f"{integer}.{fraction:04} {name}"

    def required(self, bound: int) -> str:
        """A precondition is rounded down, and a promise up, so that the text is always true."""
        return self.exact(bound) or self.rounded(bound, up=False)

    def promised(self, bound: int) -> str:
        return self.exact(bound) or self.rounded(bound, up=True)

    def addend(self, value: int) -> str:
        return f" + {self.exact(value) or hex(value)}" if value else ""


def slot_name(slot: Slot) -> str:
    """The slot's path in C without its array of limbs, such as a.c0."""
    path = f"{slot.buffer.name}.{slot.buffer.members[slot.index]}"
    return path.removesuffix(".limbs")


def expression(step: Step, names: Sequence[str]) -> str:
    """The step's sum, product or quotient, with `names` for its inputs."""
    if isinstance(step, op.Sum | op.ModularSum):
        return signed_sum(zip((factor for factor, _ in step.terms), names, strict=True))
    return "*".join(names) if isinstance(step, op.Product) else f"{'*'.join(names)}/R"


def equation(step: Step, prime: str) -> str:
    """What a step computes, such as `out.c0 = a*b/R mod p`."""
    text = f"{slot_name(step.out)} = {expression(step, list(map(slot_name, inputs(step))))}"
    if isinstance(step, op.Sum | op.Product):
        return f"{text} + offset" if isinstance(step, op.Sum) and step.constant else text
    return f"{text} mod {prime}"


def requirements(kernel: Kernel, units: Units) -> str:
    """The conditions on the inputs under which the result is right."""
    if not kernel.bounds:
        return ", ".join(dict.fromkeys(_conditions(kernel, units))) or "any limbs"
    pairs = zip(kernel.parameters[1:], kernel.bounds[1:], strict=True)
    return ", ".join(f"{buffer.name} < {units.required(bound)}" for buffer, bound in pairs)


def step_requirements(step: Step, units: Units) -> str:
    texts = (
        f"{slot_name(slot)}{units.addend(shift)} < {units.required(bound)}"
        for slot, shift, bound in required_ranges(step, units.modulus.radix)
    )
    return ", ".join(dict.fromkeys(texts))


def _conditions(kernel: Kernel, units: Units) -> Iterator[str]:
    """Those of each step, with the earlier steps written out."""
    texts: dict[Slot, str] = {}
    limits: dict[Slot, int] = {}

    def text(slot: Slot) -> str:
        return texts.get(slot) or slot_name(slot)

    def factor(slot: Slot) -> str:
        return f"({text(slot)})" if " " in text(slot) else text(slot)

    for step in kernel.steps:
        ranges = list(required_ranges(step, kernel.modulus.radix))
        if isinstance(step, op.Product):
            ranges = [(slot, 0, kernel.modulus.radix) for slot in inputs(step) if slot in texts]
        for slot, shift, bound in ranges:
            if shift or limits.get(slot, bound + 1) > bound:
                least = "0 <= " if shift or slot in texts else ""
                yield f"{least}{text(slot)}{units.addend(shift)} < {units.required(bound)}"
        limits.pop(step.out, None)
        if isinstance(step, op.Sum | op.Product):
            constant = units.addend(step.constant) if isinstance(step, op.Sum) else ""
            texts[step.out] = expression(step, list(map(factor, inputs(step)))) + constant
        else:
            texts[step.out], limits[step.out] = slot_name(step.out), step.limit


def promise(kernel: Kernel, units: Units) -> str:
    """What is known of the result, besides its value."""
    if kernel.bounds:
        return f"{kernel.parameters[0].name} < {units.promised(kernel.bounds[0])}"
    last = {step.out: step for step in kernel.steps if step.out.buffer.role is Role.OUTPUT}
    facts = {}
    for slot, step in last.items():
        if isinstance(step, op.Sum):
            bits = kernel.modulus.word * slot.words
            facts[slot] = f"is the sum{units.addend(step.constant)}, modulo 2^{bits}"
        elif isinstance(step, op.Product):
            facts[slot] = "is the exact product"
        else:
            facts[slot] = f"< {units.promised(step.limit)}"
    if len(alike := set(facts.values())) == 1:
        return f"{kernel.parameters[0].name} {alike.pop()}"
    return "; ".join(f"{slot_name(slot)} {fact}" for slot, fact in facts.items())


def aliasing(kernel: Kernel) -> str:
    """Which inputs the output may be, such as `out may be a; out must not be b`."""
    out, *given = kernel.parameters
    names: dict[str, list[str]] = {"may be": [], "must not be": [], "must not overlap": []}
    for buffer in given:
        same_type = "must not be" if buffer.name in kernel.no_alias else "may be"
        names[same_type if buffer.ctype == out.ctype else "must not overlap"].append(buffer.name)
    return "; ".join(f"{out.name} {verb} {' or '.join(n)}" for verb, n in names.items() if n)

"""Steps in words: their formulas and bounds for comments, and names for their routines."""

from collections.abc import Iterable

from pairsmith.ir.kernel import (
    ModularSum,
    Montgomery,
    Product,
    Reduction,
    Slot,
    Step,
    Sum,
    inputs,
)
from pairsmith.ir.names import unused_name


def arguments(step: Step) -> tuple[Slot, ...]:
    """The slots that stand for out, a, b and so on of the detached step."""
    return (step.out, *inputs(step))


def slot_name(slot: Slot) -> str:
    """The slot as a reader knows it, such as a.c0."""
    path = f"{slot.buffer.name}.{slot.buffer.members[slot.index]}"
    return path.removesuffix(".limbs")


def linear_text(terms: Iterable[tuple[int, str]]) -> str:
    text = " ".join(
        f"{'-' if factor < 0 else '+'} {f'{abs(factor)}*' * (abs(factor) != 1)}{name}"
        for factor, name in terms
    )
    return text.removeprefix("+ ") or "0"


def _combination(step: Sum | ModularSum) -> str:
    pairs = zip(step.terms, inputs(step), strict=True)
    return linear_text((factor, slot_name(slot)) for (factor, _), slot in pairs)


def formula(step: Step) -> str:
    """What a step computes, for comments."""
    names = [slot_name(slot) for slot in inputs(step)]
    match step:
        case Sum():
            value = _combination(step) + (" + constant" if step.constant else "")
        case ModularSum():
            value = f"{_combination(step)} (modular)"
        case Product():
            value = "*".join(names)
        case Reduction():
            value = f"{names[0]} / R (modular)"
        case Montgomery():
            value = f"{'*'.join(names)} / R (modular)"
    return f"{slot_name(step.out)} = {value}"


def ranges_in_words(step: Step, p: int, radix: int, letter: str) -> list[str]:
    """The bounds that a step relies on and the one that it promises, to six digits."""

    def below(name: str, bound: int, unit: int = p, suffix: str = "") -> str:
        return f"{name} < {bound / unit:.6g} {letter}{suffix}"

    match step:
        case Sum():
            return [f"constant = {step.constant:#x}"] * bool(step.constant)
        case Product():
            return []
        case Reduction():
            lift = f" + {step.offset // p} {letter}R" * bool(step.offset)
            given = [below(slot_name(step.wide.slot) + lift, step.wide.bound, p * radix, "R")]
        case ModularSum():
            given = [below(slot_name(term.slot), term.bound) for _, term in step.terms]
        case Montgomery():
            given = [below(slot_name(x.slot), x.bound) for x in (step.left, step.right)]
    promise = below(slot_name(step.out), step.limit)
    return [f"given {', '.join(dict.fromkeys(given)) or 'nothing'}", f"gives {promise}"]


def routine_name(stem: str, step: Step, taken: set[str]) -> str:
    """A name that is not yet taken, after what the detached step does."""
    match step:
        case Sum() | ModularSum():
            spelled = _combination(step).replace("*", "").replace("+", "plus")
            terms = spelled.replace("-", "minus").replace(" ", "_")
            kind = "mod" if isinstance(step, ModularSum) else f"sum{step.out.words}"
            what = f"{kind}_{terms if len(terms) < 32 else f'of_{len(step.terms)}'}"
        case Product():
            what = "product"
        case Reduction():
            what = "reduction"
        case Montgomery():
            what = "montgomery"
    return unused_name(f"{stem}_step_{what}", taken)

"""Kernels as calls of word-level routines: one routine for each distinct step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pairsmith.ir.kernel import (
    Kernel,
    ModularSum,
    Modulus,
    Montgomery,
    Reduction,
    Slot,
    Step,
    Sum,
    detached,
)
from pairsmith.ir.words import Program, split_words
from pairsmith.profile import Profile
from pairsmith.targets.common import ranges, steps
from pairsmith.targets.fiat.program import FiatProgram, contracts
from pairsmith.targets.portable.builtin import synthesize
from pairsmith.targets.source import Source

_FIAT_SUMS = {(1, 1): "add", (1, -1): "sub", (-1,): "opp"}


@dataclass(frozen=True)
class StepRoutine:
    """A program, and the detached step that it must compute."""

    name: str
    step: Step
    program: Program


@dataclass(frozen=True)
class StepCall:
    routine: StepRoutine
    arguments: tuple[Slot, ...]


def step_calls(
    kernels: Sequence[Kernel], stem: str, source: Source, profile: Profile
) -> dict[str, list[StepCall]]:
    """For each kernel's name, the calls that carry out its steps."""
    routines: dict[Step, StepRoutine] = {}
    taken = {kernel.name for kernel in kernels}

    def call(modulus: Modulus, step: Step) -> StepCall:
        if source.program:
            return _fiat_call(source.program, stem, step)
        alone = detached(step)
        if alone not in routines:
            name = steps.routine_name(stem, alone, taken)
            routines[alone] = StepRoutine(name, alone, synthesize(modulus, alone, profile))
        return StepCall(routines[alone], steps.arguments(step))

    return {kernel.name: [call(kernel.modulus, s) for s in kernel.steps] for kernel in kernels}


def _fiat_call(program: FiatProgram, stem: str, step: Step) -> StepCall:
    """fiat-crypto offers four operations, on canonical values only."""
    operation, operands = None, []
    if isinstance(step, Montgomery):
        operation, operands = "mul", [step.left, step.right]
    elif isinstance(step, ModularSum):
        terms = sorted(step.terms, key=lambda term: -term[0])
        if [factor for factor, _ in terms] == [2]:
            terms = [(1, terms[0][1])] * 2
        operation = _FIAT_SUMS.get(tuple(factor for factor, _ in terms))
        operands = [operand for _, operand in terms]
    if not operation or any(operand.bound > program.modulus.value for operand in operands):
        raise ValueError(f"fiat-crypto has no operation for {steps.formula(step)}")
    contract = contracts(program.modulus)[operation]
    routine = StepRoutine(f"{stem}_fiat_{operation}", contract, program.operations[operation])
    return StepCall(routine, (step.out, *(operand.slot for operand in operands)))


def constant_tables(
    modulus: Modulus, used: Sequence[Step], letter: str
) -> dict[str, tuple[int, ...]]:
    """The words that the steps' programs may mention, by what they are."""
    p = modulus.value
    tables: dict[str, tuple[int, ...]] = {
        "factor": (ranges.montgomery_factor(modulus),),
        "reciprocal": (ranges.usual_estimate(modulus)[1],),
    }
    factors = {value // p for step in used for value in _constants(modulus, step) if value % p == 0}
    for factor in [1, -1, *sorted(factors - {0, 1})]:
        count = ranges.words_below(abs(factor) * p + 1, modulus)
        tables[multiple_name(factor, letter)] = split_words(factor * p, count, modulus.word)
    return tables


def multiple_name(factor: int, letter: str) -> str:
    return {1: letter, -1: f"minus_{letter}"}.get(factor, f"{factor}{letter}")


def _constants(modulus: Modulus, step: Step) -> Iterator[int]:
    if isinstance(step, Sum):
        high, low = divmod(step.constant, modulus.radix)
        yield step.constant if low else high
    elif isinstance(step, ModularSum):
        plan = ranges.plan_sum(modulus, step)
        yield from (plan.offset, plan.correction.multiple)
    elif isinstance(step, Reduction | Montgomery):
        bound = ranges.reduction_bound(modulus, step)
        yield ranges.correction(modulus, bound, step.limit).multiple
        yield step.offset if isinstance(step, Reduction) else 0

"""Kernels as calls of routines over limbs: steps with equal stages share one routine."""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.ir import kernel as op
from pairsmith.ir.kernel import Kernel, Modulus, Slot, Step, detached, inputs, slots
from pairsmith.ir.names import unused_name
from pairsmith.ir.words import Program
from pairsmith.profile import Profile
from pairsmith.targets.common import stages
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation, expression
from pairsmith.targets.fiat.program import FiatProgram
from pairsmith.targets.portable.builtin import synthesize

_FIAT_SUMS = {(1, 1): "add", (1, -1): "sub", (-1,): "opp"}
_LONGEST_SPELLED_SUM = 31


@dataclass(frozen=True)
class StepRoutine:
    """A program, and a detached step that it computes."""

    name: str
    step: Step
    program: Program


@dataclass(frozen=True)
class StepCall:
    routine: StepRoutine
    arguments: tuple[Slot, ...]


def step_calls(
    kernels: Sequence[Kernel], stem: str, fiat: FiatProgram | None, profile: Profile
) -> dict[str, list[StepCall]]:
    """For each kernel's name, the calls that carry out its steps."""
    routines: dict[tuple[stages.Stage, ...], StepRoutine] = {}
    taken = {kernel.name for kernel in kernels}

    def call(modulus: Modulus, step: Step) -> StepCall:
        if fiat:
            return _fiat_call(fiat, stem, step)
        alone = detached(step)
        if (key := stages.expand(modulus, alone)) not in routines:
            name = unused_name(f"{stem}_step_{_title(alone)}", taken)
            routines[key] = StepRoutine(name, alone, synthesize(modulus, alone, profile))
        return StepCall(routines[key], slots(step))

    return {kernel.name: [call(kernel.modulus, s) for s in kernel.steps] for kernel in kernels}


def _title(step: Step) -> str:
    """What a detached step does, as part of a name: mod_a_minus_2b, or sum12_a_plus_b."""
    if not isinstance(step, op.Sum | op.ModularSum):
        return type(step).__name__.lower()
    text = expression(step, [slot.buffer.name for slot in inputs(step)])
    terms = "_".join(text.replace("*", "").replace("+", "plus").replace("-", "minus ").split())
    kind = "mod" if isinstance(step, op.ModularSum) else f"sum{step.out.words}"
    return f"{kind}_{terms if len(terms) <= _LONGEST_SPELLED_SUM else f'of_{len(step.terms)}'}"


def _fiat_call(program: FiatProgram, stem: str, step: Step) -> StepCall:
    """fiat-crypto offers four operations, on canonical values only."""
    operation, operands = None, []
    if isinstance(step, op.Montgomery):
        operation, operands = "mul", [step.left, step.right]
    elif isinstance(step, op.ModularSum):
        terms = sorted(step.terms, key=lambda term: -term[0])
        if [factor for factor, _ in terms] == [2]:
            terms = [(1, terms[0][1])] * 2
        operation = _FIAT_SUMS.get(tuple(factor for factor, _ in terms))
        operands = [operand for _, operand in terms]
    if not operation or any(operand.bound > program.modulus.value for operand in operands):
        raise ValueError(f"fiat-crypto has no operation for {equation(step, 'p')}")
    contract = op.canonical_steps(program.modulus)[operation]
    routine = StepRoutine(f"{stem}_fiat_{operation}", contract, program.operations[operation])
    return StepCall(routine, (step.out, *(operand.slot for operand in operands)))


def add_constants(pool: ConstantPool, step: Step) -> None:
    """Give the pool the constants that a program for the step may hold, which are plain words."""
    modulus = pool.modulus

    def add(value: int) -> None:
        pool.integer(value, modulus.words_below(abs(value) + 1))

    add(modulus.value)
    pool.table("factor", modulus.montgomery_factor)
    for stage in stages.expand(modulus, step):
        match stage:
            case op.Sum(constant=value) if value:
                add(value if value % modulus.radix else value // modulus.radix)
            case stages.Accumulate() | stages.SubtractAndRestore() | stages.Reduce():
                add(stage.offset or modulus.value)
            case stages.SubtractIfPossible(multiple):
                add(multiple)
            case stages.SubtractEstimate():
                pool.table("reciprocal", stage.reciprocal)
                add(-modulus.value)

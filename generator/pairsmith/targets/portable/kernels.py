"""The definitions in a C file of kernels: constants, routines over limbs, and the kernels."""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith import c_text
from pairsmith.ir.kernel import Buffer, Kernel, Role, Slot, slots
from pairsmith.profile import Profile
from pairsmith.targets.common.constants import ConstantPool
from pairsmith.targets.common.declarations import equation
from pairsmith.targets.fiat.program import FiatProgram
from pairsmith.targets.portable import c99
from pairsmith.targets.portable.routines import StepCall, add_constants, step_calls


@dataclass(frozen=True)
class Definition:
    """A C function. The lines of its body are not yet indented."""

    head: str
    body: Sequence[str]
    comment: str = ""


@dataclass(frozen=True)
class CKernels:
    constants: Sequence[str]
    functions: Sequence[Definition]
    # The most bytes that any one function declares in arrays, and in single limbs.
    array_bytes: int
    scalar_bytes: int


def write(
    kernels: Sequence[Kernel],
    stem: str,
    prime: str,
    fiat: FiatProgram | None,
    profile: Profile,
    suffix: str = "",
) -> CKernels:
    """Kernels of one modulus, from fiat-crypto's program if there is one. `suffix` ends names."""
    calls = step_calls(kernels, stem, fiat, profile)
    routines = {call.routine.name: call.routine for each in calls.values() for call in each}
    pool = ConstantPool(kernels[0].modulus, f"{stem}_words", prime)
    for routine in routines.values():
        add_constants(pool, routine.step)
    pooled = c99.pooled_words(pool)
    bodies = {name: c99.FunctionBody(routines[name].program, pooled) for name in sorted(routines)}
    functions = []
    for name, body in bodies.items():
        step = routines[name].step
        opening = head("static", name, [slot.buffer for slot in slots(step)])
        functions.append(Definition(opening, body.lines, equation(step, prime)))
    functions += [_kernel(kernel, calls[kernel.name], suffix) for kernel in kernels]
    used = {label for body in bodies.values() for label in body.pooled_tables}
    limb_bytes = pool.modulus.word // 8
    return CKernels(
        [c99.table(label, pool.tables[label]) for label in sorted(used)],
        functions,
        limb_bytes * max(sum(b.words * len(b.members) for b in k.scratch) for k in kernels),
        limb_bytes * max(len(body.variables) for body in bodies.values()),
    )


def head(linkage: str, name: str, parameters: Sequence[Buffer]) -> str:
    return c_text.call(f"{linkage} void {name}(", list(map(parameter, parameters)), ")")


def parameter(buffer: Buffer) -> str:
    qualifier = "const " if buffer.role is Role.INPUT else ""
    return f"{qualifier}{buffer.ctype} *{buffer.name}"


def _kernel(kernel: Kernel, calls: Sequence[StepCall], suffix: str) -> Definition:
    body = [f"limb {_array(b, len(b.members))}[{b.words}];" for b in kernel.scratch]
    if body:
        body.append("")
    for call in calls:
        arguments = list(map(_limbs, call.arguments))
        body.append(c_text.call(f"{call.routine.name}(", arguments, ");", len(c_text.INDENT)))
    return Definition(head("INTERNAL", kernel.name + suffix, kernel.parameters), body)


def _array(scratch: Buffer, index: int) -> str:
    """Scratch with several members is an array of arrays of limbs."""
    return f"{scratch.name}[{index}]" if len(scratch.members) > 1 else scratch.name


def _limbs(slot: Slot) -> str:
    """The C expression for a slot's array of limbs."""
    if slot.buffer.role is Role.SCRATCH:
        return _array(slot.buffer, slot.index)
    return f"{slot.buffer.name}->{slot.buffer.members[slot.index]}"

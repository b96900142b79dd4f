"""The lowered formulas of a library, with the kernels, types and constants that they need."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pairsmith.algebra.field import Field
from pairsmith.check.formulas import claims
from pairsmith.emit.component import Component, Constant, Progress, Setting
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.kernel import Buffer, Kernel, ModularSum, Modulus, Montgomery, Operand, Role, Slot
from pairsmith.ir.routine import Routine, with_callees
from pairsmith.ir.trace import Function, trace
from pairsmith.lower.lowering import Lowering
from pairsmith.lower.strategy import Strategy

_SUMS = {"add": (1, 1), "sub": (1, -1), "neg": (-1,)}
_FORMULAS: dict[str, Callable[[Field], Function]] = {
    "mul": tower.product,
    "sqr": tower.square,
    "inv": tower.inverse,
}


@dataclass(frozen=True)
class Arithmetic:
    """`routines` come callees first."""

    strategy: Strategy
    routines: Sequence[Routine]
    exports: Mapping[Function, Routine]
    constants: Sequence[Constant]
    kernels: Sequence[Kernel]


def top_field(setting: Setting) -> Field:
    curve, features = setting.curve, setting.features
    return curve.fpk if "gt" in features else curve.fq if "g2" in features else curve.fp


def lower_components(
    setting: Setting,
    strategy: Strategy,
    components: Sequence[Component],
    used: Collection[str],
    progress: Progress,
) -> Arithmetic:
    """Lower and prove the exports, and the basic operations whose names are in `used`."""
    top = top_field(setting)
    progress("lowering the tower")
    lowering = Lowering.for_tower(top, strategy)
    declared = {c.name: c for component in components for c in component.constants}
    for name, constant in declared.items():
        lowering.constants.declare(
            name, None if isinstance(constant.value, tuple) else constant.value
        )
    roots = [routine for subfield in top.subfields for routine in _basics(lowering, subfield, used)]
    wanted = [function for component in components for function in component.exports]
    exports = {f: lowering.routine(f) for f in _announced("lowering", wanted, progress)}
    for function, routine in exports.items():
        if routine.name != function.name:
            raise ValueError(f"two different formulas are named {function.name}")
    routines = with_callees([*roots, *exports.values()])
    progress(f"checking {len(routines)} routines against their formulas")
    lowering.prove(routines)
    traced = dict.fromkeys(routine.function for routine in routines if routine.function)
    for function in _announced("proving", traced, progress):
        claims.prove(function)

    for routine in routines:
        for variable in (place.variable for s in routine.body for place in s.inputs):
            if variable.value is not None:
                declared.setdefault(variable.name, Constant(variable.name, variable.value, ""))
    kernels = [routine.kernel for routine in routines if routine.kernel]
    kernels = sorted([*kernels, *_normalization(lowering.strategy)], key=lambda k: k.name)
    return Arithmetic(lowering.strategy, routines, exports, list(declared.values()), kernels)


def _announced(
    verb: str, functions: Collection[Function], progress: Progress
) -> Iterator[Function]:
    for i, function in enumerate(functions, start=1):
        progress(f"{verb} {function.name}, formula {i} of {len(functions)}")
        yield function


def _basics(lowering: Lowering, field: Field, used: Collection[str]) -> list[Routine]:
    def wanted(operation: str) -> bool:
        return f"{field.name}_{operation}" in used

    routines = [
        lowering.sums.plain(field, factors)
        for operation, factors in _SUMS.items()
        if wanted(operation)
    ]
    if field.base:
        formulas = [make(field) for operation, make in _FORMULAS.items() if wanted(operation)]
        return routines + [lowering.routine(formula) for formula in formulas]
    routines.append(lowering.products.routine((1, 1), wide=False))
    if wanted("sqr") and lowering.strategy.profile.square_kernels:
        routines.append(lowering.products.routine((1,), wide=False))
    elif wanted("sqr"):
        square = trace("fp_sqr", lambda a: a.sqr(), {"a": field}, unit="fp", summary="out = a^2")
        routines.append(lowering.routine(square))
    return routines


def _slots(stem: str, modulus: Modulus) -> tuple[Slot, Slot, Slot]:
    out = Buffer("out", Role.OUTPUT, stem, modulus.limbs)
    a, b = (Slot(replace(out, name=name, role=Role.INPUT)) for name in "ab")
    return Slot(out), a, b


def _normalization(strategy: Strategy) -> list[Kernel]:
    modulus = strategy.modulus
    if strategy.storage_bound == modulus.value:
        return []
    out, a, _ = _slots("fp", modulus)
    step = ModularSum(out, ((1, Operand(a, strategy.storage_bound)),), modulus.value)
    return [
        Kernel("fp_normalize", "out = a, below p", modulus, (out.buffer, a.buffer), (), (step,))
    ]


def scalar_kernels(modulus: Modulus) -> list[Kernel]:
    """Arithmetic modulo r, on values below r."""
    r = modulus.value
    out, *slots = _slots("fr", modulus)
    a, b = (Operand(slot, r) for slot in slots)
    buffers = tuple(slot.buffer for slot in (out, *slots))
    return [
        Kernel(f"fr_{name}", f"out = {formula}", modulus, buffers[: 1 + operands], (), (step,))
        for name, formula, operands, step in (
            ("add", "a + b", 2, ModularSum(out, ((1, a), (1, b)), r)),
            ("sub", "a - b", 2, ModularSum(out, ((1, a), (-1, b)), r)),
            ("neg", "-a", 1, ModularSum(out, ((-1, a),), r)),
            ("mul", "a*b", 2, Montgomery(out, a, b, r)),
        )
    ]

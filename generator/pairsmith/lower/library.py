"""A library's plan, lowered: the routines, kernels and constants behind its exports."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pairsmith.algebra.field import Element
from pairsmith.check.formulas import claims
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir import kernel as op
from pairsmith.ir.kernel import Kernel, Modulus, Step, slots
from pairsmith.ir.routine import Routine, with_callees
from pairsmith.ir.trace import Function, Unit, formula
from pairsmith.lower.constants import stored_constants
from pairsmith.lower.lanes.lowering import LoweredLanes, lower_lanes
from pairsmith.lower.lowering import Lowering, prove_routines
from pairsmith.lower.strategy import Strategy, choose_strategy
from pairsmith.plan.features import FIELD_OPERATIONS, Export, FieldOperation, FieldPlan
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.sources import Sources
from pairsmith.progress import Progress, silent
from pairsmith.targets.source import FIAT

_SUMS = {"add": (1, 1), "sub": (1, -1), "neg": (-1,)}
_FORMULAS = {"mul": tower.product, "sqr": tower.square, "inv": tower.inverse}


@dataclass(frozen=True)
class LoweredLibrary:
    """All the generated arithmetic of a library. `prove_library` checks it."""

    strategy: Strategy
    # Callees come first.
    routines: Sequence[Routine]
    # The routines that templates may call.
    exports: Mapping[Export, Routine]
    # The field elements that routines read, by name.
    constants: Mapping[str, Element]
    # For each further use of one of these: its own name, and the name that the value is stored by.
    aliases: Mapping[str, str]
    # For "fp" and for "fr".
    kernels: Mapping[str, Sequence[Kernel]]
    # For each representation that the plan uses.
    lanes: Sequence[LoweredLanes]

    @property
    def exported(self) -> set[str]:
        """The C names of the exports."""
        return {routine.name for routine in self.exports.values()}


def lower_library(
    plan: LibraryPlan, sources: Sources, progress: Progress = silent
) -> LoweredLibrary:
    """Lower what the plan exports, with all that it calls and nothing else."""
    setting = plan.setting
    progress("lowering the tower")
    strategy = choose_strategy(setting.fp, setting.profile, sources["fp"].name == FIAT)
    lowering = Lowering.for_tower(plan.fields.top, strategy)

    # The first routine to want a name gets it, so the fields go first, from the bottom up.
    declared = plan.exports()
    tower_order = (
        FieldOperation(field, operation)
        for field in plan.fields.top.subfields
        for operation in FIELD_OPERATIONS
    )
    exports: dict[Export, Routine] = {}
    for operation in tower_order:
        if operation in declared and operation.name != "fp_inv":
            exports[operation] = _lower_operation(lowering, operation)
    formulas = [export for export in declared if isinstance(export, Function)]
    for function in _announced("lowering", formulas, progress):
        exports[function] = lowering.routine(function)
    for export, routine in exports.items():
        if routine.name != export.name:
            raise ValueError(f"two different formulas are named {export.name}")

    workloads = [
        {exports[export]: calls for export, calls in workload.items() if export in exports}
        for workload in plan.workloads()
    ]
    finished = lowering.finish(list(exports.values()), workloads)
    exports = {export: finished[routine] for export, routine in exports.items()}
    routines = with_callees(list(exports.values()))
    exports |= _operations_at_hand(plan.fields, routines)
    constants, aliases = stored_constants(setting.curve.fp, routines)
    for_p = [routine.kernel for routine in routines if routine.kernel]
    for_p = sorted([*for_p, *_normalization(lowering.strategy)], key=lambda kernel: kernel.name)
    kernels = {"fp": for_p, "fr": _scalar_kernels(setting.fr)}
    lanes = list(_lower_lanes(plan, progress))
    return LoweredLibrary(lowering.strategy, routines, exports, constants, aliases, kernels, lanes)


def _lower_lanes(plan: LibraryPlan, progress: Progress) -> Iterator[LoweredLanes]:
    if plan.lanes:
        for lanes in plan.lanes.operations:
            progress(f"lowering the formulas in {lanes.name}")
            yield lower_lanes(lanes, plan.lanes.exports_in(lanes), plan.fields.top)


def prove_library(lowered: LoweredLibrary, progress: Progress = silent) -> None:
    """Check each routine against its formula, and each formula against its claim."""
    progress(f"checking {len(lowered.routines)} routines against their formulas")
    prove_routines(lowered.routines, lowered.strategy)
    traced = dict.fromkeys(routine.function for routine in lowered.routines if routine.function)
    for function in _announced("proving", traced, progress):
        claims.prove(function)
    for each in lowered.lanes:
        progress(f"checking {len(each.routines)} routines in {each.lanes.name}")
        each.prove()


def _announced(
    verb: str, functions: Collection[Function], progress: Progress
) -> Iterator[Function]:
    for i, function in enumerate(functions, start=1):
        progress(f"{verb} {function.name}, formula {i} of {len(functions)}")
        yield function


def _operations_at_hand(fields: FieldPlan, routines: Sequence[Routine]) -> dict[Export, Routine]:
    """The operations on coordinates and on the top field that formulas call anyway.

    These are exported too, so that they can be tested and timed. None is made for that alone.
    """
    safe = {routine.name: routine for routine in routines if not routine.no_alias}
    tested = *fields.coordinate_fields, fields.top
    operations = (FieldOperation(field, name) for field in tested for name in FIELD_OPERATIONS)
    return {each: safe[each.name] for each in operations if each.name in safe}


def _lower_operation(lowering: Lowering, wanted: FieldOperation) -> Routine:
    """Sums, and products in Fp, are made directly. The rest are the tower's formulas."""
    field, operation = wanted.field, wanted.operation
    if operation in _SUMS:
        return lowering.sums.plain(field, _SUMS[operation])
    if field.base:
        return lowering.routine(_FORMULAS[operation](field))
    if operation == "mul":
        return lowering.products.routine((1, 1), wide=False)
    if lowering.strategy.profile.square_kernels:
        return lowering.products.routine((1,), wide=False)
    square = formula(Unit("fp"), "out = a^2", field, name="fp_sqr")(lambda a: a.sqr())
    return lowering.routine(square)


def _kernel(name: str, summary: str, modulus: Modulus, step: Step) -> Kernel:
    return Kernel(name, summary, modulus, tuple(slot.buffer for slot in slots(step)), (), (step,))


def _normalization(strategy: Strategy) -> Iterator[Kernel]:
    modulus, bound = strategy.modulus, strategy.storage_bound
    if bound > modulus.value:
        out, a = (op.operand_slot(name, "fp", modulus.limbs) for name in ("out", "a"))
        step = op.ModularSum(out, ((1, op.Operand(a, bound)),), modulus.value)
        yield _kernel("fp_normalize", "out = a, below p", modulus, step)


def _scalar_kernels(modulus: Modulus) -> list[Kernel]:
    """Arithmetic modulo r, on values below r."""
    steps = op.canonical_steps(modulus, "fr")
    return [
        _kernel("fr_add", "out = a + b", modulus, steps["add"]),
        _kernel("fr_sub", "out = a - b", modulus, steps["sub"]),
        _kernel("fr_neg", "out = -a", modulus, steps["opp"]),
        _kernel("fr_mul", "out = a*b", modulus, steps["mul"]),
    ]

"""From the same traced formulas to routines over lanes, in either representation.

1. `cells` takes a formula apart into coefficients.
2. `frontier` chooses the wide ones, by a minimum cut.
3. `body` makes the statements. If a bound fails, the frontier moves and the work restarts.
4. `slots` gives each value a variable, as it does for scalar routines.

No stage is trusted: check/lanes replays the finished routines.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pairsmith.algebra.field import Element, Field
from pairsmith.check.formulas import claims
from pairsmith.check.lanes.routines import prove_routines
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir import value as op
from pairsmith.ir.lanes.kernel import LaneKernel
from pairsmith.ir.lanes.representation import Bounds, Interval, RangeError, Representation
from pairsmith.ir.routine import Routine, Variable, Wide, with_callees
from pairsmith.ir.trace import Function, Unit, formula
from pairsmith.ir.types import is_small
from pairsmith.ir.value import Value
from pairsmith.lower.constants import Constants, stored_constants
from pairsmith.lower.lanes.body import Body, OutOfRangeError
from pairsmith.lower.lanes.cells import Cells, Tower
from pairsmith.lower.lanes.frontier import Frontier
from pairsmith.lower.slots import StackPlan
from pairsmith.memo import memoized
from pairsmith.plan.features import Export, FieldOperation

_OPERATIONS: dict[str, tuple[str, Callable[..., Value]]] = {
    "mul": ("a * b", lambda a, b: a * b),
    "sqr": ("a^2", lambda a: a.sqr()),
    "inv": ("1 / a, or 0 for 0", lambda a: a.inv()),
    "neg": ("-a", lambda a: -a),
}


@dataclass(frozen=True)
class LoweredLanes:
    """All the arithmetic of a library in one representation. Its names lack the stem."""

    lanes: Representation
    # Callees come first.
    routines: Sequence[Routine]
    kernels: Sequence[LaneKernel]
    exported: set[str]
    constants: Mapping[str, Element]
    aliases: Mapping[str, str]
    # The formulas that routines have written out.
    inlined: set[Function]

    def prove(self) -> None:
        """Check each routine against its formula, and each formula against its claim."""
        prove_routines(self.routines, self.lanes, lambda node: expansion(self.lanes, node))
        for function in {r.function for r in self.routines if r.function} | self.inlined:
            claims.prove(function)


def lower_lanes(lanes: Representation, exports: Sequence[Export], top: Field) -> LoweredLanes:
    """`top` is the largest field of the library."""
    lowering = _Lowering(lanes, top)
    # The inverse in Fp is no formula: a template leaves the lanes for it.
    formulas = [export for export in exports if export != FieldOperation(lanes.field, "inv")]
    roots = [lowering.routine(_formula(lanes, export)) for export in formulas]
    called = with_callees(roots)
    routines = [routine for routine in called if not isinstance(routine, LaneKernel)]
    if len({routine.name for routine in routines}) < len(routines):
        raise ValueError(f"two different formulas in {lanes.name} have one name")
    return LoweredLanes(
        lanes,
        routines,
        [routine for routine in called if isinstance(routine, LaneKernel)],
        {routine.name for routine in roots},
        *stored_constants(lanes.field, routines),
        lowering.inlined,
    )


def expansion(lanes: Representation, node: Value) -> Function | None:
    """As `tower.expansion`, but with schoolbook products where the representation has them."""
    scalar = tower.expansion(node)
    if scalar is None or lanes.schoolbook_degree == 1:
        return scalar
    field = node.field
    is_low = field.degree <= lanes.schoolbook_degree or field.degree == field.step
    if not (is_low and all(map(is_small, field.modulus))):
        return scalar
    if isinstance(node.operation, op.Multiply) and node.operands[1].type == field:
        return tower.schoolbook_product(field)
    is_long_square = isinstance(node.operation, op.Square) and field.step > 3
    return tower.schoolbook_square(field) if is_long_square else scalar


def _formula(lanes: Representation, export: Export) -> Function:
    """An operation of the tower is the same routine that other formulas call."""
    if isinstance(export, Function):
        field = export.results[0].type
        if not (isinstance(field, Field) and field.base and export == tower.square(field)):
            return export
        export = FieldOperation(field, "sqr")
    field, (meaning, body) = export.field, _OPERATIONS[export.operation]
    types = [field] * (2 if export.operation == "mul" else 1)
    traced = formula(Unit(field.name), f"out = {meaning}", *types, name=export.name)(body)
    return expansion(lanes, traced.results[0]) or traced


class _Lowering:
    """Makes the routines of one representation, each when it is first asked for."""

    def __init__(self, lanes: Representation, top: Field) -> None:
        self.lanes = lanes
        self.constants = Constants()
        self.inlined: set[Function] = set()
        self._top = top
        self._tower = Tower(
            lanes.field, lambda node: expansion(lanes, node), lanes.inline_degree, self._has_wide
        )

    @memoized
    def routine(self, function: Function) -> Routine:
        cells = Cells(function, self._tower)
        frontier = Frontier(cells, wide_result=False)
        while True:
            try:
                return self._variant(function, cells, frontier, wide=False)[0]
            except OutOfRangeError as error:
                error.remedy(error.cell)

    @memoized
    def wide_routine(self, function: Function) -> tuple[Routine, Sequence[Bounds]] | None:
        """None unless the formula is a sum of products, which also fit their lanes."""
        cells = Cells(function, self._tower)
        frontier = Frontier(cells, wide_result=True)
        if not frontier.reduced and cells.is_quadratic and frontier.wide >= {*cells.result_cells}:
            with suppress(RangeError):
                return self._variant(function, cells, frontier, wide=True)
        return None

    def _has_wide(self, function: Function) -> bool:
        """A product in the top field is a step of some long program, and is reduced at once.

        In limbs a sum's offset depends on the bounds, which a wide routine does not know.
        """
        is_inner = function.results[0].type != self._top and self.lanes.by_vector
        return is_inner and self.wide_routine(function) is not None

    def _variant(
        self, function: Function, cells: Cells, frontier: Frontier, wide: bool
    ) -> tuple[Routine, Sequence[Bounds]]:
        inputs = tuple(Variable(value.name or "", value.type) for value in function.inputs)
        outputs = tuple(
            Variable(name, Wide(value.field) if wide else value.type)
            for name, value in zip(function.result_names, function.results, strict=True)
        )
        body = Body(self, function.name, cells, frontier, StackPlan(inputs, outputs))
        unit = Bounds(Interval(-1, 1), self.lanes.tidy_lanes)
        bounds = body.build(unit if wide else self.lanes.stored, wide)
        locals_, statements = body.stack.finish()
        queue = [entry.variable for entry in body.queue if entry.variable]
        self.inlined |= cells.inlined
        summary = function.summary.rstrip(".")
        routine = Routine(
            name=f"{function.name}_wide" if wide else function.name,
            unit=function.unit,
            summary=f"{summary}, wide" if wide else summary,
            outputs=outputs,
            inputs=inputs,
            locals=(*locals_, *queue),
            body=statements,
            function=function,
        )
        return routine, bounds

"""A routine in lanes computes its formula, and keeps every kernel within its contract.

These are the two replays of check/routines, with the kernels of ir/lanes in place of steps.
"""

from collections.abc import Sequence

from pairsmith.check.routines.meanings import Expansion, LinearForm, Meanings
from pairsmith.check.routines.replay import Aliasing, Replay
from pairsmith.errors import CheckError
from pairsmith.ir.kernel import Step
from pairsmith.ir.lanes.kernel import Kind, LaneKernel
from pairsmith.ir.lanes.representation import Bounds, Representation
from pairsmith.ir.routine import Primitive, Routine, cell_count
from pairsmith.ir.value import Value

_ONE: LinearForm = frozenset({(0, 1)})


def prove_routines(routines: Sequence[Routine], lanes: Representation, expand: Expansion) -> None:
    ranges, meanings = _Ranges(lanes), _Meanings(lanes, expand)
    for routine in routines:
        ranges.prove(routine)
        meanings.prove(routine)


class _Meanings(Meanings):
    """The formulas of small fields are followed, and a multiple may move into either factor."""

    def __init__(self, lanes: Representation, expand: Expansion) -> None:
        super().__init__(lanes.p, expand)
        self._inline_degree = lanes.inline_degree

    def call(
        self,
        callee: Routine,
        inputs: list[list[LinearForm]],
        times: int = 1,
        aliasing: Aliasing = (),
    ) -> list[list[LinearForm]]:
        if not isinstance(callee, LaneKernel):
            return super().call(callee, inputs, times, aliasing)
        if times != 1:
            raise CheckError(f"the kernel {callee.name} is repeated")
        cells = [cell for (cell,) in inputs]
        match callee.kind:
            case Kind.SUM | Kind.WIDE_SUM:
                return [[self._sum(zip(callee.multiples, cells, strict=True))]]
            case Kind.DOT:
                products = map(self._product, cells[::2], cells[1::2])
                return [[self._sum((1, product) for product in products)]]
            case Kind.SQUARE:
                return [[self._product(cells[0], cells[0])]]
        return inputs

    def _product(self, left: LinearForm, right: LinearForm) -> LinearForm:
        if not (left and right):
            return frozenset()
        scales = [max(form)[1] for form in (left, right)]
        a, b = (
            self._sum([(pow(scale, -1, self.p), form)])
            for scale, form in zip(scales, (left, right), strict=True)
        )
        product = a if b == _ONE else b if a == _ONE else super()._product(a, b)
        return self._sum([(scales[0] * scales[1], product)])

    def _node(self, node: Value, operands: list[list[LinearForm]]) -> list[list[LinearForm]]:
        formula = self.expand(node)
        if formula and node.field.degree <= self._inline_degree:
            return self._traced(formula, operands)
        return super()._node(node, operands)


class _Ranges(Replay[Bounds]):
    """A routine takes and gives stored values. One with a wide result is followed at each call."""

    def __init__(self, lanes: Representation) -> None:
        self.lanes = lanes

    def prove(self, routine: Routine) -> None:
        if routine.is_wide:
            return
        inputs = [[self.lanes.stored] * cell_count(given.type) for given in routine.inputs]
        try:
            self._require_stored(self.run(routine, inputs))
        except CheckError as error:
            raise CheckError(f"the ranges of {routine.name} are not proved: {error}") from None

    def constant(self, coefficient: int) -> Bounds:
        return self.lanes.constant

    def step(self, step: Step, operands: list[Bounds]) -> Bounds:
        raise CheckError("a scalar kernel is called on lanes")

    def primitive(self, which: Primitive, inputs: list[list[Bounds]], count: int) -> list[Bounds]:
        if which is Primitive.COPY:
            return inputs[0]
        self._require_stored(inputs)
        return [self.lanes.stored] * count

    def call(
        self, callee: Routine, inputs: list[list[Bounds]], times: int = 1, aliasing: Aliasing = ()
    ) -> list[list[Bounds]]:
        if isinstance(callee, LaneKernel):
            return [[bounds] for bounds in self._kernel(callee, [cell for (cell,) in inputs])]
        if callee.is_wide:
            return super().call(callee, inputs, times, aliasing)
        self._require_stored(inputs)
        return [[self.lanes.stored] * cell_count(out.type) for out in callee.outputs]

    def _kernel(self, kernel: LaneKernel, given: list[Bounds]) -> list[Bounds]:
        """Any narrow value can be a factor: no contract gives one that cannot."""
        lanes, terms = self.lanes, list(zip(kernel.multiples, given, strict=False))
        match kernel.kind:
            case Kind.SUM:
                if not all(lanes.tidy_lanes.covers(term.lanes) for term in given):
                    raise CheckError("a term of a sum is not tidy")
                return [lanes.sum(terms, kernel.offset, kernel.tidy)]
            case Kind.WIDE_SUM:
                return [lanes.wide_sum(terms)]
            case Kind.DOT:
                products = map(lanes.product, given[::2], given[1::2])
                return [lanes.wide_sum([(1, product) for product in products])]
            case Kind.SQUARE:
                return [lanes.product(given[0], given[0])]
        return list(map(lanes.reduction, given))

    def _require_stored(self, values: list[list[Bounds]]) -> None:
        if not all(self.lanes.stored.covers(cell) for value in values for cell in value):
            raise CheckError("a value that is passed or returned may be above the storage bound")

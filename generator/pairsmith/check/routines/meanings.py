"""A lowered routine computes the formula that was traced, under each aliasing that it permits.

Lowering only rearranges sums. So both sides are run on linear forms modulo p, in which every other
operation is an unknown named after its operands, and the forms must be equal.

For example, a0*b0 and a1*b1 become unknowns x and y on both sides, and a routine that computes the
real part of a product in Fp[i] must arrive at x - y. A call of another formula is unknown too: that
routine has a proof of its own. Whether the formula itself is right is for check/formulas to prove.
"""

from collections.abc import Callable, Hashable, Iterable

from pairsmith.check.routines.replay import Aliasing, Replay
from pairsmith.errors import CheckError
from pairsmith.ir import value as op
from pairsmith.ir.kernel import ModularSum, Montgomery, Product, Reduction, Step, Sum
from pairsmith.ir.routine import Primitive, Routine, cell_count, cells_of_part
from pairsmith.ir.trace import Call, Function, Result
from pairsmith.ir.types import coefficient_matrix
from pairsmith.ir.value import Value

# Pairs of an unknown and its coefficient. Unknown 0 is the number 1.
LinearForm = frozenset[tuple[int, int]]
# The formula over the subfield below for a product, square, inverse or Frobenius map; None in Fp.
Expansion = Callable[[Value], Function | None]


class Meanings(Replay[LinearForm]):
    """A replay whose cells are linear forms, and the same evaluation of traces."""

    def __init__(self, p: int, expand: Expansion) -> None:
        self.p = p
        self.expand = expand
        self._unknowns: dict[Hashable, int] = {}
        self._commutative: set[Function] = set()
        self._calls: dict[Hashable, list[list[LinearForm]]] = {}

    def call(
        self,
        callee: Routine,
        inputs: list[list[LinearForm]],
        times: int = 1,
        aliasing: Aliasing = (),
    ) -> list[list[LinearForm]]:
        """A formula is an unknown. Other calls mostly recur under each aliasing, and run once."""
        if callee.function:
            return self._apply(callee.function, times, inputs)
        key = callee, times, aliasing, *map(tuple, inputs)
        if key not in self._calls:
            self._calls[key] = super().call(callee, inputs, times, aliasing)
        return self._calls[key]

    def _named(self, name: Hashable, cells: int) -> list[LinearForm]:
        """An object of unknown cells, which are the same whenever the name is."""
        number = self._unknowns.setdefault(name, len(self._unknowns) + 1)
        return [frozenset({(number << 16 | i, 1)}) for i in range(cells)]

    def _sum(self, terms: Iterable[tuple[int, LinearForm]]) -> LinearForm:
        total: dict[int, int] = {}
        for factor, form in terms:
            for unknown, coefficient in form if factor else ():
                total[unknown] = (total.get(unknown, 0) + factor * coefficient) % self.p
        return frozenset(item for item in total.items() if item[1])

    def _product(self, left: LinearForm, right: LinearForm) -> LinearForm:
        return self._named(frozenset({left, right}), 1)[0]

    def _apply(
        self, function: Function, times: int, inputs: list[list[LinearForm]]
    ) -> list[list[LinearForm]]:
        gather = frozenset if function in self._commutative else tuple
        name = function, times, gather(map(tuple, inputs))
        return [self._named((name, i), cell_count(v.type)) for i, v in enumerate(function.results)]

    def constant(self, coefficient: int) -> LinearForm:
        return self._sum([(coefficient, frozenset({(0, 1)}))])

    def step(self, step: Step, operands: list[LinearForm]) -> LinearForm:
        match step:
            case Sum() if step.constant % self.p:
                raise CheckError("a sum adds a constant that is no multiple of p")
            case Sum() | ModularSum():
                return self._sum(zip((factor for factor, _ in step.terms), operands, strict=True))
            case Reduction():
                return operands[0]
            case Product() | Montgomery():
                return self._product(*operands)
        raise AssertionError(step)

    def primitive(
        self, which: Primitive, inputs: list[list[LinearForm]], count: int
    ) -> list[LinearForm]:
        if which is Primitive.COPY:
            return inputs[0]
        if which is Primitive.CLEAR:
            return [frozenset()] * count
        return self._named((which, *map(tuple, inputs)), count)

    def _traced(self, function: Function, inputs: list[list[LinearForm]]) -> list[list[LinearForm]]:
        values = {node: [cells] for node, cells in zip(function.inputs, inputs, strict=True)}
        for node in function.nodes:
            if isinstance(node.operation, Result):
                values[node] = [values[node.operands[0]][node.operation.index]]
            elif node not in values:
                values[node] = self._node(node, [values[operand][0] for operand in node.operands])
        return [values[result][0] for result in function.results]

    def _node(self, node: Value, operands: list[list[LinearForm]]) -> list[list[LinearForm]]:
        size = cell_count(node.type)
        if formula := self.expand(node):
            if isinstance(node.operation, op.Multiply) and node.operands[1].type == node.type:
                self._commutative.add(formula)
            return self._apply(formula, 1, operands)
        match node.operation:
            case Call(function, times):
                return self._apply(function, times, operands)
            case op.Known(element):
                return [[self.constant(c) for c in element.coeffs]]
            case op.Linear(factors):
                columns = [column for factor in factors for column in coefficient_matrix(factor)]
                cells = [cell for operand in operands for cell in operand]
                rows = zip(*columns, strict=True)
                return [[self._sum(zip(row, cells, strict=True)) for row in rows]]
            case op.Multiply() | op.Square():
                return [[self._product(operands[0][0], operands[-1][0])]]
            case op.Part(index):
                return [operands[0][cells_of_part(node.operands[0].type, index)]]
            case op.Join():
                return [[cell for operand in operands for cell in operand]]
            case op.Logic(name):
                return [self.primitive(Primitive(name), operands, size)]
        which = {op.Invert: "inv", op.IsZero: "is_zero", op.Select: "select"}[type(node.operation)]
        return [self.primitive(Primitive(which), operands, size)]

    def prove(self, routine: Routine) -> None:
        """Routines that have no formula of their own are followed from their callers."""
        if routine.function is None:
            return
        inputs = [self._named(v, cell_count(v.type)) for v in routine.inputs]
        # A variant may also leave the work to another, which has a proof of its own.
        right = self._traced(routine.function, inputs), self._apply(routine.function, 1, inputs)
        permitted = [
            ((i, j),)
            for i, out in enumerate(routine.outputs)
            for j, given in enumerate(routine.inputs)
            if out.type == given.type and given.name not in routine.no_alias
        ]
        try:
            if self.run(routine, inputs) not in right:
                raise CheckError("the results differ")
            if any(self.run(routine, inputs, aliasing) not in right for aliasing in permitted):
                raise CheckError("the results differ under aliasing")
        except CheckError as error:
            raise CheckError(f"{routine.name} does not match its formula: {error}") from None

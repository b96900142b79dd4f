"""A formula taken apart into its coefficients in Fp, with the products of small fields written out.

Lanes reduce each coefficient once, after all its products are summed, and reduce many together.
That needs a view across the levels of the tower, which the trace does not give.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from pairsmith.algebra.field import Field
from pairsmith.ir import value as op
from pairsmith.ir.equations import equations
from pairsmith.ir.routine import Primitive, cell_count, cells_of_part
from pairsmith.ir.trace import Call, Function, Result
from pairsmith.ir.types import SMALL, Type, coefficient_matrix, members
from pairsmith.ir.value import Value

_PRIMITIVES = {
    op.Invert: Primitive.INVERT,
    op.IsZero: Primitive.IS_ZERO,
    op.Select: Primitive.SELECT,
}
_serials = count()


@dataclass(eq=False, kw_only=True)
class Cell:
    """A coefficient, or a flag. A plain one is a part of an input."""

    name: str | None = None
    note: str = ""
    serial: int = field(default_factory=lambda: next(_serials))

    @property
    def operands(self) -> Iterable[Cell]:
        return ()


@dataclass(eq=False)
class Constant(Cell):
    value: int


@dataclass(eq=False)
class Sum(Cell):
    terms: dict[Cell, int]

    @property
    def operands(self) -> Iterable[Cell]:
        return self.terms


@dataclass(eq=False)
class Product(Cell):
    factors: tuple[Cell, Cell]

    @property
    def operands(self) -> Iterable[Cell]:
        return self.factors


@dataclass(frozen=True)
class Whole:
    """An element or a record."""

    type: Type
    cells: tuple[Cell, ...]

    @property
    def parts(self) -> list[Whole]:
        kinds = enumerate(members(self.type))
        return [Whole(kind, self.cells[cells_of_part(self.type, i)]) for i, (_, kind) in kinds]


@dataclass(eq=False)
class Task(Cell):
    """A call that stays one. If it is `wide`, its result comes unreduced."""

    callee: Function | Primitive
    arguments: Sequence[Whole]
    times: int
    wide: bool
    results: Sequence[Whole] = ()

    @property
    def operands(self) -> Iterable[Cell]:
        return [cell for argument in self.arguments for cell in argument.cells]


@dataclass(eq=False)
class Returned(Cell):
    task: Task

    @property
    def operands(self) -> Iterable[Cell]:
        return [self.task]


@dataclass(frozen=True)
class Tower:
    """How a representation computes the operations above Fp."""

    fp: Field
    # The formula behind a node, as in `formulas.tower.operations.expansion`.
    expand: Callable[[Value], Function | None]
    inline_degree: int
    # Whether a formula that is not written out has a variant with a wide result.
    has_wide: Callable[[Function], bool]


class Cells:
    """The cells of one formula. Equal ones are made once."""

    def __init__(self, function: Function, tower: Tower) -> None:
        self.tower = tower
        self._made: dict[object, Cell] = {}
        # The formulas that were written out. Their claims are still to be proved.
        self.inlined: set[Function] = set()
        self.inputs = [_fresh(value.type, Cell) for value in function.inputs]
        self.results = self._run(function, self.inputs, equations(function))

    def live(self) -> list[Cell]:
        """All that the results depend on, operands first."""
        ordered: dict[Cell, None] = {}
        pending: list[tuple[Cell | None, Iterator[Cell]]] = [(None, iter(self.result_cells))]
        while pending:
            cell, operands = pending[-1]
            if (operand := next((c for c in operands if c not in ordered), None)) is not None:
                pending.append((operand, iter(operand.operands)))
                continue
            pending.pop()
            if cell:
                ordered[cell] = None
        return list(ordered)

    @property
    def is_quadratic(self) -> bool:
        """Whether it has no constant and no reduced call, so that it scales as a product does."""
        return not any(
            isinstance(cell, Constant) or (isinstance(cell, Task) and not cell.wide)
            for cell in self.live()
        )

    @property
    def result_cells(self) -> list[Cell]:
        return [cell for result in self.results for cell in result.cells]

    def constant(self, value: int, name: str | None = None) -> Constant:
        signed = self.tower.fp(value).signed[0]
        if abs(signed) < SMALL:
            name = f"{self.tower.fp.name}_{signed}".replace("-", "minus_")
        made = self._made.setdefault((signed, name), Constant(signed, name=name))
        assert isinstance(made, Constant)
        return made

    def sum(self, terms: Iterable[tuple[int, Cell]]) -> Cell:
        total: dict[Cell, int] = {}
        for factor, cell in terms:
            total[cell] = total.get(cell, 0) + factor
        constants = {c: n for c, n in total.items() if isinstance(c, Constant) and n * c.value}
        total = {c: n for c, n in total.items() if n and not isinstance(c, Constant)}
        if constants or not total:
            name = next((c.name for c in constants if abs(c.value) >= SMALL), None)
            total[self.constant(sum(n * c.value for c, n in constants.items()), name)] = 1
        if list(total.values()) == [1]:
            return next(iter(total))
        return self._made.setdefault(frozenset(total.items()), Sum(total))

    def product(self, left: Cell, right: Cell) -> Cell:
        for a, b in (left, right), (right, left):
            if isinstance(a, Constant) and (abs(a.value) < SMALL or isinstance(b, Constant)):
                return self.sum([(a.value, b)])
        return self.true_product(left, right)

    def true_product(self, left: Cell, right: Cell) -> Cell:
        """Even by a small constant, which is how a reduced value joins a wide sum."""
        return self._made.setdefault(frozenset([left, right]), Product((left, right)))

    def _run(
        self, function: Function, inputs: Sequence[Whole], notes: dict[Value, str] | None = None
    ) -> list[Whole]:
        """Only the outermost formula has `notes`, and gives names."""
        values: dict[Value, Sequence[Whole]] = {
            node: [given] for node, given in zip(function.inputs, inputs, strict=True)
        }
        for node in function.nodes:
            if isinstance(node.operation, Result):
                values[node] = [values[node.operands[0]][node.operation.index]]
            elif node not in values:
                values[node] = self._node(node, [values[x][0] for x in node.operands])
                if notes is not None:
                    _label(values[node][0], node.name, notes.get(node, ""))
        return [values[result][0] for result in function.results]

    def _node(self, node: Value, operands: Sequence[Whole]) -> Sequence[Whole]:
        given = [cell for operand in operands for cell in operand.cells]
        if formula := self.tower.expand(node):
            if node.field.degree > self.tower.inline_degree:
                return self._task(formula, operands, [node.type], wide=self.tower.has_wide(formula))
            self.inlined.add(formula)
            return self._run(formula, operands)
        cells: Iterable[Cell]
        match node.operation:
            case Call(function, times):
                return self._task(function, operands, [v.type for v in function.results], times)
            case op.Known(element, name):
                names = (name and name + suffix for suffix in _suffixes(node.type))
                cells = map(self.constant, element.coeffs, names)
            case op.Linear(factors):
                rows = zip(*(row for f in factors for row in coefficient_matrix(f)), strict=True)
                cells = (self.sum(zip(row, given, strict=True)) for row in rows)
            case op.Multiply() | op.Square():
                cells = [self.product(given[0], given[-1])]
            case op.Part(index):
                return [operands[0].parts[index]]
            case op.Join():
                cells = given
            case op.Logic(name):
                return self._task(Primitive(name), operands, [node.type])
            case other:
                return self._task(_PRIMITIVES[type(other)], operands, [node.type])
        return [Whole(node.type, tuple(cells))]

    def _task(
        self,
        callee: Function | Primitive,
        arguments: Sequence[Whole],
        types: Sequence[Type],
        times: int = 1,
        wide: bool = False,
    ) -> Sequence[Whole]:
        fresh = Task(callee, arguments, times, wide)
        fresh.results = [_fresh(kind, lambda: Returned(fresh)) for kind in types]
        task = self._made.setdefault((callee, times, *arguments), fresh)
        assert isinstance(task, Task)
        return task.results


def _fresh(kind: Type, make: Callable[[], Cell]) -> Whole:
    return Whole(kind, tuple(make() for _ in range(cell_count(kind))))


def _suffixes(kind: Type) -> list[str]:
    """What sets the name of each coefficient apart, such as _c1_c0."""
    return [f"_{name}{rest}" for name, part in members(kind) for rest in _suffixes(part)] or [""]


def _label(value: Whole, name: str | None, note: str) -> None:
    first = value.cells[0]
    if isinstance(first, Returned) and value == first.task.results[0]:
        first.task.name, first.task.note = first.task.name or name, first.task.note or note
    elif isinstance(first, Sum | Product):
        first.note = first.note or note
        for cell, suffix in zip(value.cells, _suffixes(value.type), strict=True):
            if name and isinstance(cell, Sum | Product):
                cell.name = cell.name or name + suffix

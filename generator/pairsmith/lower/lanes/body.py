"""The statements of one routine in lanes, with the bounds of every value.

Reductions and calls come in the order of the trace, but a reduction takes along all others that are
ready, so that they run interleaved. Sums and products are made when something first needs them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Protocol

from pairsmith.algebra.field import Field
from pairsmith.ir.lanes.kernel import QUEUE, Kind, lane_kernel
from pairsmith.ir.lanes.representation import Bounds, Interval, RangeError, Representation
from pairsmith.ir.routine import Primitive, Routine, Variable, Wide
from pairsmith.ir.trace import Function
from pairsmith.ir.types import FLAG
from pairsmith.lower.constants import Constants
from pairsmith.lower.lanes.cells import Cell, Cells, Constant, Product, Returned, Sum, Task, Whole
from pairsmith.lower.lanes.frontier import Frontier
from pairsmith.lower.slots import Object, Reference, StackPlan
from pairsmith.memo import memoized

# A narrow sum as the multiple of each value that is in memory.
Form = dict[Cell, int]


class Callees(Protocol):
    """What a body needs of the library."""

    lanes: Representation
    constants: Constants

    def routine(self, function: Function) -> Routine: ...

    def wide_routine(self, function: Function) -> tuple[Routine, Sequence[Bounds]] | None:
        """With the bounds of its result, for inputs of size 1."""


@dataclass
class OutOfRangeError(RangeError):
    """`remedy` is the method of `Frontier` that may help the cell."""

    cell: Cell
    remedy: Callable[[Cell], None]


class Held(NamedTuple):
    at: Reference
    bounds: Bounds


class Body:
    def __init__(
        self, library: Callees, name: str, cells: Cells, frontier: Frontier, stack: StackPlan
    ) -> None:
        self.library, self.lanes, self.name = library, library.lanes, name
        self.cells, self.frontier, self.stack = cells, frontier, stack
        self.queue: list[Object] = []
        self._narrow: dict[Cell, Held] = {}
        self._wide: dict[Cell, Held] = {}
        # The wide values that several cells read.
        self._shared: set[Reference] = set()
        self._sums: dict[frozenset[tuple[Cell, int]], Held] = {}
        self._wholes: dict[Whole, Reference] = {}

    def build(self, given: Bounds, wide_result: bool) -> list[Bounds]:
        """Fill the stack plan, for inputs with these bounds. Returns those of a wide result."""
        for whole, parameter in zip(self.cells.inputs, self.stack.inputs, strict=True):
            self._hold(whole, Reference(parameter), [given] * len(whole.cells), self._narrow)
        tasks = {cell for cell in self.frontier.live if isinstance(cell, Task) and not cell.wide}
        waiting = sorted(tasks | self.frontier.reduced, key=lambda cell: cell.serial)
        while waiting:
            undone = set(waiting)
            ready = [cell for cell in waiting if undone.isdisjoint(self._needs(cell))]
            if isinstance(ready[0], Task):
                self._call(ready[0])
                waiting.remove(ready[0])
            else:
                self._reduce([cell for cell in ready if not isinstance(cell, Task)])
                waiting = [cell for cell in waiting if cell not in self._narrow]

        for whole, out in zip(self.cells.results, self.stack.outputs, strict=True):
            if wide_result:
                self._place_wide(whole, Reference(out))
                return [self._wide[cell].bounds for cell in whole.cells]
            self.stack.place(self._stored(whole), Reference(out), whole.type)
        return []

    @memoized
    def _needs(self, cell: Cell) -> frozenset[Cell]:
        """The reductions and calls that must come before this cell can be computed."""
        is_wide_sum = isinstance(cell, Sum) and cell in self.frontier.wide

        def of(operand: Cell) -> frozenset[Cell]:
            is_call = isinstance(operand, Task) and not operand.wide
            is_reduced = operand in self.frontier.wide and not is_wide_sum
            return frozenset([operand]) if is_call or is_reduced else self._needs(operand)

        return frozenset(chain.from_iterable(map(of, cell.operands)))

    # ---- Calls

    def _call(self, task: Task) -> None:
        callee: Routine | Primitive
        if isinstance(task.callee, Primitive):
            callee = task.callee
        else:
            callee = self.library.routine(task.callee)
        arguments = [self._stored(argument) for argument in task.arguments]
        outputs = [Object(result.type) for result in task.results]
        outputs[0].name = task.name
        made = self.stack.add(callee, outputs, arguments, task.note, task.times)
        for whole, at in zip(task.results, made, strict=True):
            self._hold(whole, at, [self.lanes.stored] * len(whole.cells), self._narrow)

    def _call_wide(self, task: Task) -> None:
        """Such a formula is a product of its first argument and its last."""
        assert isinstance(task.callee, Function)
        variant = self.library.wide_routine(task.callee)
        assert variant is not None
        routine, unit_bounds = variant
        arguments = [self._gathered(argument) for argument in task.arguments]
        first, last = (
            max(self._tidy(cell).bounds.integer.size for cell in task.arguments[i].cells)
            for i in (0, -1)
        )
        scale = Interval(0, first * last)
        bounds = [Bounds(each.integer.times(scale), each.lanes) for each in unit_bounds]
        out = Object(routine.outputs[0].type, task.name)
        (at,) = self.stack.add(routine, [out], arguments, task.note)
        self._hold(task.results[0], at, bounds, self._wide)

    def _hold(
        self, whole: Whole, at: Reference, bounds: Sequence[Bounds], held: dict[Cell, Held]
    ) -> None:
        """Note where a value is, and each of its parts."""
        if held is self._narrow:
            self._wholes[whole] = at
        if not (parts := whole.parts):
            held[whole.cells[0]] = Held(at, bounds[0])
        for index, part in enumerate(parts):
            self._hold(part, at.part(index), bounds[whole.cells.index(part.cells[0]) :], held)

    def _stored(self, whole: Whole) -> Reference:
        for cell in whole.cells if whole.type != FLAG else ():
            if not self.lanes.stored.covers(self._tidy(cell).bounds):
                is_reduced = cell in self.frontier.wide
                remedy = self.frontier.relieve if is_reduced else self.frontier.shrink
                raise OutOfRangeError(cell, remedy)
        return self._gathered(whole)

    def _gathered(self, whole: Whole) -> Reference:
        """The value as one object, with tidy coefficients."""
        if whole in self._wholes:
            return self._wholes[whole]
        constants = [cell for cell in whole.cells if isinstance(cell, Constant)]
        if isinstance(whole.type, Field) and len(constants) == len(whole.cells):
            return self._constant(whole.type, constants)
        if not whole.parts:
            return self._tidy(whole.cells[0]).at
        parts = [self._gathered(part) for part in whole.parts]
        at = self._wholes[whole] = Reference(Object(whole.type))
        for index, (part, source) in enumerate(zip(whole.parts, parts, strict=True)):
            self.stack.place(source, at.part(index), part.type)
        return at

    def _constant(self, field: Field, cells: Sequence[Constant]) -> Reference:
        element, name = field([cell.value for cell in cells]), cells[0].name
        if field.base:
            large = (c.name for c in cells if c.name and c.name.endswith(("_c0", "_c1", "_c2")))
            name = next(large, "").rpartition("_")[0] if element else f"{field.name}_0"
        variable = self.library.constants.variable(element, name or None, self.name)
        return Reference(Object(field, variable=variable))

    # ---- Narrow sums

    def _form(self, cell: Cell, factor: int = 1) -> Form:
        if not isinstance(cell, Sum) or cell in self.frontier.wide:
            return {cell: factor}
        form: Counter[Cell] = Counter()
        for term, multiple in cell.terms.items():
            form.update(self._form(term, factor * multiple))
        return {term: n for term, n in form.items() if n} or {self.cells.constant(0): 1}

    def _atom(self, cell: Cell) -> Held:
        if isinstance(cell, Constant):
            return Held(self._constant(self.lanes.field, [cell]), self.lanes.constant)
        return self._narrow[cell]

    def _raw_bounds(self, form: Form) -> Bounds | None:
        """None unless the sum can be a factor without being made tidy."""
        terms = [(n, self._atom(cell).bounds) for cell, n in form.items()]
        with suppress(RangeError):
            return self.lanes.sum(terms, self.lanes.offset(terms), tidy=False)
        return None

    def _tidy(self, cell: Cell) -> Held:
        return self._sum(cell, self._form(cell), tidy=True)

    def _factor(self, cell: Cell, multiple: int = 1) -> Held:
        form = self._form(cell, multiple)
        return self._sum(cell, form, tidy=self._raw_bounds(form) is None)

    def _sum(self, cell: Cell, form: Form, tidy: bool) -> Held:
        if list(form.values()) == [1]:
            return self._atom(next(iter(form)))
        known = self._sums.get(key := frozenset(form.items()))
        if known and (not tidy or self.lanes.tidy_lanes.covers(known.bounds.lanes)):
            return known
        atoms, multiples = list(map(self._atom, form)), tuple(form.values())
        terms = [(n, atom.bounds) for n, atom in zip(multiples, atoms, strict=True)]
        with self._or_else(cell, self.frontier.shrink):
            offset = self.lanes.offset(terms)
            bounds = self.lanes.sum(terms, offset, tidy)
        kernel = lane_kernel(self.lanes, Kind.SUM, len(form), multiples, offset, tidy)
        name, note = (
            (cell.name, cell.note) if cell.name and form == self._form(cell) else (None, "")
        )
        out = Object(self.lanes.field, name)
        (at,) = self.stack.add(kernel, [out], [atom.at for atom in atoms], note)
        self._sums[key] = Held(at, bounds)
        return self._sums[key]

    # ---- Wide values

    def _reduce(self, cells: Sequence[Cell]) -> None:
        """In as few groups as may be, of even size."""
        lanes, groups = self.lanes, -(-len(cells) // self.lanes.interleaved)
        for i in range(groups):
            group = cells[i * len(cells) // groups : (i + 1) * len(cells) // groups]
            sources, bounds = [], []
            for place, cell in enumerate(group):
                wide = self._wide_value(cell)
                with self._or_else(cell, self.frontier.relieve):
                    bounds.append(lanes.reduction(wide.bounds))
                is_queued = lanes.interleaved > 1
                sources.append(self._put(cell, self._queue(place)) if is_queued else wide.at)
            outputs = [Object(lanes.field, cell.name) for cell in group]
            made = self.stack.add(lane_kernel(lanes, Kind.REDUCE, len(group)), outputs, sources)
            self._narrow.update(zip(group, map(Held, made, bounds), strict=True))

    def _queue(self, place: int) -> Reference:
        """An entry of the array in which wide values wait to be reduced together."""
        if place == len(self.queue):
            kind = Wide(self.lanes.field)
            self.queue.append(Object(kind, variable=Variable(f"{QUEUE}[{place}]", kind)))
        return Reference(self.queue[place])

    def _put(self, cell: Cell, home: Reference) -> Reference:
        """Have a wide value computed at `home`, or copied there if it is needed elsewhere too."""
        at = self._wide_value(cell).at
        if at.path or at.object.home or at in self._shared:
            copy = lane_kernel(self.lanes, Kind.WIDE_SUM, multiples=(1,))
            (at,) = self.stack.add(copy, [Object(Wide(self.lanes.field))], [at])
        at.object.home = home
        return at

    def _place_wide(self, whole: Whole, home: Reference) -> None:
        for index, part in enumerate(whole.parts):
            self._place_wide(part, home.part(index))
        if not whole.parts:
            self._put(whole.cells[0], home)

    def _wide_value(self, cell: Cell) -> Held:
        if cell not in self._wide:
            if isinstance(cell, Returned):
                self._call_wide(cell.task)
            else:
                with self._or_else(cell, self.frontier.relieve):
                    self._wide[cell] = self._wide_sum(list(self._wide_terms(cell)))
                # A lone product says as much as its equation would.
                self.stack.annotate(cell.note if cell.name or isinstance(cell, Sum) else "")
        if self.frontier.uses[cell] > 1:
            self._shared.add(self._wide[cell].at)
        return self._wide[cell]

    def _wide_terms(self, cell: Cell) -> Iterator[tuple[int, Held]]:
        """Each wide value that others read too, and the cell's own products by their multiples."""
        products: dict[int, list[Product]] = {}
        for multiple, leaf in self._leaves(cell, 1):
            if isinstance(leaf, Product) and (leaf is cell or self.frontier.uses[leaf] == 1):
                products.setdefault(multiple, []).append(leaf)
            else:
                yield multiple, self._wide_value(leaf)
        dots: dict[int, list[tuple[Held, Held]]] = {}
        for multiple, alike in products.items():
            # A multiple is cheaper in a factor, unless that must then be made tidy.
            if multiple != 1 and len(alike) == 1 and (pair := self._scaled(alike[0], multiple)):
                held = [(self._factor(pair[0]), self._factor(pair[1], multiple))]
                dots.setdefault(1, []).extend(held)
            else:
                held = [(self._factor(p.factors[0]), self._factor(p.factors[1])) for p in alike]
                dots.setdefault(multiple, []).extend(held)
        for multiple, factors in dots.items():
            yield multiple, self._dot(factors)

    def _leaves(self, cell: Cell, multiple: int) -> Iterator[tuple[int, Cell]]:
        if not isinstance(cell, Sum):
            yield multiple, cell
        for term, factor in cell.terms.items() if isinstance(cell, Sum) else ():
            if self.frontier.uses[term] == 1:
                yield from self._leaves(term, multiple * factor)
            else:
                yield multiple * factor, term

    def _scaled(self, product: Product, multiple: int) -> tuple[Cell, Cell] | None:
        """The factors, with one last that can take the multiple as it is."""
        orders = product.factors, product.factors[::-1]
        return next(((a, b) for a, b in orders if self._raw_bounds(self._form(b, multiple))), None)

    def _dot(self, pairs: Sequence[tuple[Held, Held]]) -> Held:
        lanes, factors = self.lanes, [factor.at for pair in pairs for factor in pair]
        bounds = lanes.wide_sum([(1, lanes.product(a.bounds, b.bounds)) for a, b in pairs])
        kernel = lane_kernel(lanes, Kind.DOT, len(pairs))
        if lanes.has_square and len(pairs) == 1 and factors[0] == factors[1]:
            kernel, factors = lane_kernel(lanes, Kind.SQUARE), factors[:1]
        return Held(self.stack.add(kernel, [Object(Wide(lanes.field))], factors)[0], bounds)

    def _wide_sum(self, terms: Sequence[tuple[int, Held]]) -> Held:
        multiples = tuple(multiple for multiple, _ in terms)
        if multiples == (1,):
            return terms[0][1]
        bounds = self.lanes.wide_sum([(multiple, term.bounds) for multiple, term in terms])
        kernel = lane_kernel(self.lanes, Kind.WIDE_SUM, len(terms), multiples)
        out = Object(Wide(self.lanes.field))
        return Held(self.stack.add(kernel, [out], [term.at for _, term in terms])[0], bounds)

    @staticmethod
    @contextmanager
    def _or_else(cell: Cell, remedy: Callable[[Cell], None]) -> Iterator[None]:
        """Blames this cell for a bound that fails, unless another has been blamed."""
        try:
            yield
        except OutOfRangeError:
            raise
        except RangeError as error:
            raise OutOfRangeError(cell, remedy) from error

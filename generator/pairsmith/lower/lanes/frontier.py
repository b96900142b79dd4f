"""Which cells are computed wide: as few reductions as possible, and each as late as it can be.

Late is better because a small constant then comes before the reduction, and leaves the result
small. When a bound fails, `Frontier` moves, and the routine is made again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf

from pairsmith.ir.lanes.representation import RangeError
from pairsmith.lower.lanes.cells import Cell, Cells, Constant, Product, Returned, Sum
from pairsmith.lower.reductions import Network, minimum_cut

_WIDE, _NARROW = "wide", "narrow"


class Frontier:
    """`wide` has the cells before it. Of these, `reduced` are read narrow too."""

    def __init__(self, cells: Cells, wide_result: bool) -> None:
        self._cells = cells
        self._wide_result = wide_result
        # The sums that must be wide, and those that must not.
        self._forced: set[Cell] = set()
        self._barred: set[Cell] = set()
        self._group_products()
        self._choose()

    def shrink(self, cell: Cell) -> None:
        """A narrow value is too large: have it reduced, with its narrow terms as products."""
        if not isinstance(cell, Sum) or cell in self.wide:
            raise RangeError("a value is too large, and no reduction would make it smaller")
        candidates = set() if cell in self._barred else self._candidates
        self._rewrite(cell, candidates)

    def relieve(self, cell: Cell) -> None:
        """A wide value is too large: reduce what it is made of."""
        if isinstance(cell, Returned):
            cell.task.wide = False
        elif isinstance(cell, Product):
            large = (c for c in cell.factors if isinstance(c, Sum) and c not in self.wide)
            return self.shrink(next(large, cell))
        elif isinstance(cell, Sum) and cell in self._forced:
            if all(_is_scaled(term) and factor == 1 for term, factor in cell.terms.items()):
                raise RangeError("a sum has too many terms")
            return self._rewrite(cell, set())
        else:
            self._barred.add(cell)
        return self._choose()

    def _rewrite(self, cell: Sum, kept: set[Cell]) -> None:
        """Force a sum to be wide. Each term but those that are `kept` becomes a product."""
        terms: Counter[Cell] = Counter()

        def add(factor: int, term: Cell) -> None:
            if term in kept or (factor == 1 and _is_scaled(term)):
                terms[term] += factor
            elif isinstance(term, Sum) and term not in self.wide:
                for inner, inner_factor in term.terms.items():
                    add(factor * inner_factor, inner)
            else:
                terms[self._cells.true_product(term, self._cells.constant(factor))] += 1

        for term, factor in cell.terms.items():
            add(factor, term)
        cell.terms = {term: factor for term, factor in terms.items() if factor}
        self._barred.discard(cell)
        self._forced.add(cell)
        self._choose()

    def _group_products(self) -> None:
        """In a sum of products and other values, sum the products first: they share a reduction."""
        live = self._cells.live()
        candidates = set(self._wide_candidates(live))
        for cell in live:
            if isinstance(cell, Sum) and cell not in candidates:
                wide = {term: n for term, n in cell.terms.items() if term in candidates}
                if len(wide) > 1:
                    rest = {term: n for term, n in cell.terms.items() if term not in wide}
                    cell.terms = {Sum(wide, serial=cell.serial): 1, **rest}

    def _wide_candidates(self, live: list[Cell]) -> Iterator[Cell]:
        found: set[Cell] = set()
        for cell in live:
            is_sum = isinstance(cell, Sum) and found.issuperset(cell.terms)
            if _is_born_wide(cell) or (is_sum and cell not in self._barred):
                found.add(cell)
                yield cell

    def _choose(self) -> None:
        """The network is that of `lower.reductions` reversed, for the cut at the other end."""
        self.live = self._cells.live()
        candidates = self._candidates = set(self._wide_candidates(self.live))
        results = self._cells.result_cells
        network: Network = defaultdict(lambda: defaultdict(float))
        for cell in self.live:
            is_wide_sum = cell in candidates and isinstance(cell, Sum)
            for operand in filter(candidates.__contains__, cell.operands):
                network[cell if is_wide_sum else _NARROW][operand, "reduced"] = inf
                if is_wide_sum:
                    network[operand][cell] = inf
            if cell in candidates:
                network[cell, "reduced"][cell] = 1
                if _is_born_wide(cell) or cell in self._forced:
                    network[cell][_WIDE] = inf
        if not self._wide_result:
            for cell in filter(candidates.__contains__, results):
                network[_NARROW][cell, "reduced"] = inf
        self.wide = candidates - minimum_cut(network, _NARROW, _WIDE)

        # How often each wide cell is read as such, or by its own reduction.
        sums = {cell for cell in self.wide if isinstance(cell, Sum)}
        narrow_reads = {x for cell in self.live if cell not in sums for x in cell.operands}
        self.reduced = self.wide & narrow_reads.union(() if self._wide_result else results)
        self.uses = Counter(x for cell in sums for x in cell.operands)
        self.uses.update([*self.reduced, *(results if self._wide_result else ())])


def _is_born_wide(cell: Cell) -> bool:
    return isinstance(cell, Product) or (isinstance(cell, Returned) and cell.task.wide)


def _is_scaled(cell: Cell) -> bool:
    return isinstance(cell, Product) and isinstance(cell.factors[1], Constant)

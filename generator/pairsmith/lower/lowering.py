"""From traced formulas to routines, one for each floor of the tower and each range of inputs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pairsmith.algebra.field import Field
from pairsmith.check.routines.lowering import Meanings
from pairsmith.check.routines.ranges import Ranges
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.routine import Contract, Routine, Variable, Wide, with_callees
from pairsmith.ir.trace import Function
from pairsmith.lower import reductions
from pairsmith.lower.body import Body, CrampedError
from pairsmith.lower.constants import Constants
from pairsmith.lower.graph import (
    Graph,
    Node,
    build_graph,
    group_products,
    merge_sums,
    products_under,
    split_sums,
)
from pairsmith.lower.products import Products
from pairsmith.lower.registry import Registry
from pairsmith.lower.slots import Layout
from pairsmith.lower.strategy import Strategy
from pairsmith.lower.sums import Sums, level_suffix

# Higher levels would only multiply the variants of each routine.
_HIGHEST_LEVEL = 32
_C_WORDS = {"mask", "limb", "double", "long", "short", "signed", "int", "if", "do", "default", "fp"}


@dataclass(frozen=True)
class _Variant:
    routine: Routine
    peak: int
    # Whether some wide value did not fit at first.
    cramped: bool


class Lowering:
    """A level counts multiples of the resting bound: a value at level 2 is below twice that."""

    def __init__(self, fp: Field, strategy: Strategy) -> None:
        self.strategy = strategy
        self.ranges = Ranges(strategy.modulus, strategy.storage_bound)
        self.registry = Registry(strategy)
        self.sums = Sums(self.registry)
        self.products = Products(self.registry, fp)
        self.constants = Constants()
        fitting = strategy.modulus.radix // strategy.storage_bound
        self.highest_level = min(fitting, strategy.sure_headroom, _HIGHEST_LEVEL)
        self._variants: dict[tuple[Function, tuple[int, ...], bool], _Variant] = {}
        self._widenable: dict[Function, bool] = {}

    @staticmethod
    def for_tower(top: Field, strategy: Strategy) -> "Lowering":
        """Wide values get a spare word if the tower's own product needs one."""
        lowering = Lowering(top.subfields[0], strategy)
        if top.base and not strategy.basic:
            subfields = [subfield for subfield in top.subfields[1:] if subfield.step <= 3]
            variants = [lowering._variant(tower.product(f), (1, 1), False) for f in subfields]
            if len(subfields) < len(top.subfields) - 1 or any(v.cramped for v in variants):
                return Lowering(top.subfields[0], strategy.roomier())
        return lowering

    def routine(
        self, function: Function, levels: tuple[int, ...] | None = None, wide: bool = False
    ) -> Routine:
        storage_bound = (1,) * len(function.inputs)
        # The plain variant comes first, so that it is the one whose name others share.
        plain = self._variant(function, storage_bound, wide)
        return (self._variant(function, levels, wide) if levels else plain).routine

    def growth(self, product: Node) -> int:
        """By how much the uncorrected sums inside a product raise its operands' level."""
        if product.formula is None:
            return 1
        storage_bound = (1,) * len(product.formula.inputs)
        return self._variant(product.formula, storage_bound, self._can_be_wide(product)).peak

    def capacity(self, product: Node) -> int:
        if self.strategy.basic:
            return 1
        return max(1, min(self.highest_level // self.growth(product), self.strategy.operand_level))

    def prove(self, exports: Sequence[Routine]) -> None:
        """Check the finished routines afresh: their ranges, and that they match their traces."""
        ranges = Ranges(self.strategy.modulus, self.strategy.storage_bound)
        meanings = Meanings(self.strategy.modulus.value, tower.expansion)
        for routine in with_callees(exports):
            ranges.prove(routine)
            meanings.prove(routine)

    def _can_be_wide(self, node: Node) -> bool:
        if not isinstance(node.type, Field) or node.type.degree > self.strategy.lazy_degree:
            return False
        if node.formula is not None and node.formula not in self._widenable:
            graph = build_graph(node.formula, tower.expansion)
            candidates = reductions.wide_candidates(graph, self._can_be_wide)
            self._widenable[node.formula] = graph.results[0] in candidates
        return node.formula is None or self._widenable[node.formula]

    def _variant(self, function: Function, levels: tuple[int, ...], wide: bool) -> _Variant:
        if (function, levels, wide) not in self._variants:
            with self.constants.used_by(function.name):
                self._variants[function, levels, wide] = self._lower(function, levels, wide)
        return self._variants[function, levels, wide]

    def _regrouped(self, function: Function) -> Graph:
        graph = build_graph(function, tower.expansion)
        if not self.strategy.basic:
            split_sums(graph)
            candidates = reductions.wide_candidates(graph, self._can_be_wide)
            self._merge(graph, lambda outer, inner: outer in candidates or inner not in candidates)
            group_products(graph, candidates)
        return graph

    def _merge(self, graph: Graph, alike: Callable[[Node, Node], bool]) -> None:
        if not self.strategy.basic:
            merge_sums(graph, self.strategy.terms, reductions.WIDE_OVERHEAD, alike)
        elif self.strategy.terms > 2:
            merge_sums(graph, self.strategy.terms, 0, alike)

    def _fitting_body(
        self,
        graph: Graph,
        levels: tuple[int, ...],
        inputs: Sequence[Variable],
        outputs: Sequence[Variable],
    ) -> Body:
        """A value that is too wide first gets corrected factors, and then is computed narrow."""
        wide_result = isinstance(outputs[0].type, Wide)
        corrected: set[Node] = set()
        narrow: set[Node] = set()
        while True:
            candidates = reductions.wide_candidates(
                graph, lambda node: node not in narrow and self._can_be_wide(node)
            )
            wide = reductions.choose_wide(
                graph, candidates, wide_result, self.strategy.modulus.limbs
            )
            self._merge(graph, partial(_both_or_neither, wide))
            body = Body(self, graph, wide, Layout(inputs, outputs), corrected)
            try:
                body.build(levels)
            except CrampedError as error:
                products = products_under(error.node)
                narrow.update([error.node] if products <= corrected else [])
                corrected |= products
            else:
                return body

    def _lower(self, function: Function, levels: tuple[int, ...], wide: bool) -> _Variant:
        inputs = tuple(Variable(value.name or "", value.type) for value in function.inputs)
        outputs = tuple(
            Variable(name, Wide(value.field) if wide else value.type)
            for name, value in zip(function.result_names, function.results, strict=True)
        )
        body = self._fitting_body(self._regrouped(function), levels, inputs, outputs)
        layout = body.layout
        locals_, statements = layout.finish(self._reserved(layout))
        storage_bound = self.strategy.storage_bound
        routine = Routine(
            name=function.name + "_wide" * wide + level_suffix(list(levels)),
            unit=function.unit,
            summary=function.summary.rstrip(".") + ", wide" * wide,
            outputs=outputs,
            inputs=inputs,
            locals=locals_,
            body=statements,
            contract=None
            if wide
            else Contract(tuple(n * storage_bound for n in levels), storage_bound),
            function=function,
        )
        return _Variant(self.registry.add(routine), body.peak, bool(body.corrected))

    def _reserved(self, layout: Layout) -> set[str]:
        """The names that a local would hide."""
        objects = [*layout.inputs, *layout.outputs]
        objects += [read.object for action in layout.actions for read in action.inputs]
        callees = {action.callee.name for action in layout.actions}
        return callees | {o.variable.name for o in objects if o.variable} | _C_WORDS


def _both_or_neither(chosen: set[Node], first: Node, second: Node) -> bool:
    return (first in chosen) == (second in chosen)

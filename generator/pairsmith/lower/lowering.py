"""From traced formulas to routines: calls of kernels on variables, with every bound proved.

A formula says nothing of reduction, so lowering chooses how each value is held:

- *stored*: in Montgomery form, below the storage bound, which is p or a little more;
- *raw*: a sum without its correction. Its *magnitude* is the number of storage bounds that it
  stays below: 2 for the sum of two stored values;
- *wide*: a signed sum of products of double length, before its Montgomery reduction.

One formula goes through these stages:

1. `graph` copies the trace and regroups its sums, so that few passes over memory compute them.
2. `reductions` chooses the wide values, by a minimum cut.
3. `body` makes a call for each node, and corrects a sum only if a reader has no room for it. A
   product in an extension is a formula over the subfield below, which is lowered in turn: one
   variant for each magnitude of its operands, wide or reduced. `sums` and `products` make the rest.
4. If a wide value may overflow, its factors are corrected and the work restarts at stage 2. If it
   still may, it is summed after reduction instead.
5. `slots` gives each value a local variable, or puts it straight into the output.

When all formulas are lowered, `selection` chooses the kernels, and `inlining` removes wrappers that
are used once. No stage is trusted: check/routines replays the finished routines, for their ranges
and against their traces.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pairsmith.algebra.field import Element, Field
from pairsmith.check.routines.meanings import Meanings
from pairsmith.check.routines.ranges import Ranges
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.routine import Contract, Routine, Variable, Wide, with_callees
from pairsmith.ir.trace import Function
from pairsmith.lower.body import Body, WideOverflowError
from pairsmith.lower.constants import Constants
from pairsmith.lower.fusion import is_fusible
from pairsmith.lower.graph import Graph, Node
from pairsmith.lower.inlining import inline_wrappers
from pairsmith.lower.naming import bounds_text, magnitude_suffix
from pairsmith.lower.products import Products, wide_then_reduced
from pairsmith.lower.reductions import choose_wide, wide_candidates
from pairsmith.lower.registry import Registry
from pairsmith.lower.selection import CallCounts, replace_routines, select_kernels
from pairsmith.lower.slots import StackPlan
from pairsmith.lower.strategy import Strategy
from pairsmith.lower.sums import Sums
from pairsmith.memo import memoized


@dataclass(frozen=True)
class _Variant:
    routine: Routine
    # The greatest magnitude that reaches a product in Fp.
    peak: int
    # Whether some wide value did not fit at first.
    overflowed: bool


class Lowering:
    """Makes the routines of one library, each when it is first asked for."""

    def __init__(self, top: Field, strategy: Strategy) -> None:
        self.strategy = strategy
        self.ranges = Ranges(strategy.modulus, strategy.storage_bound)
        self.registry = Registry(strategy)
        self.sums = Sums(self.registry)
        self.products = Products(self.registry, top.subfields[0])
        self.constants = Constants()
        binomials = [field.modulus for field in top.subfields[1:] if not any(field.modulus[1:])]
        self.roles: Mapping[Element, str] = {
            (-modulus[0]).lowest(): "nonresidue" for modulus in binomials
        }

    @staticmethod
    def for_tower(top: Field, strategy: Strategy) -> "Lowering":
        """Wide values get a spare word if the tower's own product needs one."""
        lowering = Lowering(top, strategy)
        if strategy.profile.lazy_reduction and any(
            field.step > 3 or lowering._variant(tower.product(field), (1, 1), False).overflowed
            for field in top.subfields[1:]
        ):
            return Lowering(top, replace(strategy, spare_words=1))
        return lowering

    def routine(
        self, function: Function, magnitudes: Sequence[int] = (), wide: bool = False
    ) -> Routine:
        """The formula's routine, for stored inputs unless they have greater `magnitudes`."""
        # The plain variant comes first, so that it is the one whose name others share.
        plain = self._variant(function, (1,) * len(function.inputs), wide)
        return (self._variant(function, tuple(magnitudes), wide) if magnitudes else plain).routine

    def growth(self, product: Node) -> int:
        """By how much the uncorrected sums inside a product multiply its operands' magnitude."""
        if product.formula is None:
            return 1
        stored = (1,) * len(product.operands)
        return self._variant(product.formula, stored, self._may_be_wide(product)).peak

    def finish(
        self, roots: Sequence[Routine], workloads: Collection[CallCounts] = ()
    ) -> dict[Routine, Routine]:
        """The final form of each routine that the library needs, once all have been asked for."""
        selected = select_kernels(roots, workloads, self.registry, self._compact)
        return replace_routines(selected, inline_wrappers(selected.values()))

    def _compact(self, routine: Routine) -> Routine | None:
        """A sum by doublings, or a product that might be fused as a wide one and a reduction."""
        function, contract = routine.function, routine.contract
        if function is None:
            return self.sums.by_doubling(routine)
        if not (
            contract and is_fusible(routine, self.strategy) and self._is_sum_of_products(function)
        ):
            return None
        wide = self.routine(
            function, [bound // contract.results for bound in contract.inputs], True
        )
        (cells,) = self.ranges.call(wide, self.ranges.fresh_inputs(wide, contract.inputs))
        reduction = self.products.reduction(function.results[0].field, self.ranges.hull(cells))
        return reduction and wide_then_reduced(routine, wide, reduction)

    def _may_be_wide(self, node: Node) -> bool:
        if not isinstance(node.type, Field) or node.type.degree > self.strategy.profile.lazy_degree:
            return False
        return node.formula is None or self._is_sum_of_products(node.formula)

    @memoized
    def _is_sum_of_products(self, function: Function) -> bool:
        graph = Graph(function)
        return graph.results[0] in wide_candidates(graph, self._may_be_wide)

    @memoized
    def _variant(self, function: Function, magnitudes: tuple[int, ...], wide: bool) -> _Variant:
        body = self._fitting_body(function, magnitudes, wide)
        locals_, statements = body.stack.finish()
        inputs, bound = _inputs(function), self.strategy.storage_bound
        name, summary = function.name, function.summary.rstrip(".")
        routine = Routine(
            name=(f"{name}_wide" if wide else name) + magnitude_suffix(magnitudes),
            unit=function.unit,
            summary=f"{summary}, wide" if wide else summary,
            outputs=_outputs(function, wide),
            inputs=inputs,
            locals=locals_,
            body=statements,
            contract=None if wide else Contract(tuple(n * bound for n in magnitudes), bound),
            function=function,
            bounds=bounds_text({v.name: n for v, n in zip(inputs, magnitudes, strict=True)}),
        )
        return _Variant(self.registry.add(routine), body.peak, bool(body.corrected))

    def _fitting_body(self, function: Function, magnitudes: Sequence[int], wide: bool) -> Body:
        """Stages 1 to 4."""
        graph, profile = Graph(function), self.strategy.profile
        if profile.lazy_reduction:
            graph.split_sums()
            candidates = wide_candidates(graph, self._may_be_wide)
            graph.merge_sums(profile, candidates)
            graph.group_products(candidates)
        corrected: set[Node] = set()
        narrow: set[Node] = set()
        while True:
            candidates = wide_candidates(graph, lambda n: n not in narrow and self._may_be_wide(n))
            chosen = choose_wide(graph, candidates, wide, self.strategy)
            graph.merge_sums(profile, chosen)
            stack = StackPlan(_inputs(function), _outputs(function, wide))
            body = Body(self, graph, stack, chosen, corrected)
            try:
                body.build(magnitudes)
            except WideOverflowError as error:
                if error.node.products <= corrected:
                    narrow.add(error.node)
                corrected |= error.node.products
            else:
                return body


def _inputs(function: Function) -> tuple[Variable, ...]:
    return tuple(Variable(value.name or "", value.type) for value in function.inputs)


def _outputs(function: Function, wide: bool) -> tuple[Variable, ...]:
    return tuple(
        Variable(name, Wide(value.field) if wide else value.type)
        for name, value in zip(function.result_names, function.results, strict=True)
    )


def prove_routines(roots: Sequence[Routine], strategy: Strategy) -> None:
    """Check finished routines afresh: their ranges, and that they match their traces."""
    ranges = Ranges(strategy.modulus, strategy.storage_bound)
    meanings = Meanings(strategy.modulus.value, tower.expansion)
    for routine in with_callees(roots):
        ranges.prove(routine)
        meanings.prove(routine)

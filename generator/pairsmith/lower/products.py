"""Routines for products in Fp, and for the reductions of every floor."""

from dataclasses import dataclass

from pairsmith.algebra.field import Field
from pairsmith.check.routines.ranges import Interval
from pairsmith.ir.kernel import Montgomery, Operand, Product, Reduction
from pairsmith.ir.routine import Contract, Place, Routine, Statement, Variable, Wide
from pairsmith.lower.registry import Registry
from pairsmith.lower.sums import level_suffix

# In multiples of p: how much the usual reduction of a roomy prime takes, and how much any can.
_ROOMY = 1 << 12
_ROOMIEST = 1 << 24


@dataclass(frozen=True)
class _Reach:
    """A reduction that takes values from -offset * R up to bound - offset * R."""

    suffix: str
    offset: int
    bound: int


class Products:
    def __init__(self, registry: Registry, fp: Field) -> None:
        self.registry = registry
        self.strategy = registry.strategy
        self.fp = fp

    def routine(self, levels: tuple[int, ...], wide: bool) -> Routine:
        """The product of two operands at these levels, or the square of one."""
        strategy = self.strategy
        out = Variable("out", Wide(self.fp) if wide else self.fp)
        inputs = tuple(Variable(name, self.fp) for name in "ab"[: len(levels)])
        target, *slots = self.registry.slots(out, inputs)
        name, formula = ("fp_mul", "a*b") if len(levels) == 2 else ("fp_sqr", "a^2")
        if wide:
            routine = Routine(f"{name}_wide", "fp", f"out = {formula}, wide", (out,), inputs)
            return self.registry.add(routine, Product(target, slots[0], slots[-1]))
        bounds = tuple(level * strategy.storage_bound for level in levels)
        head = name + level_suffix(list(levels)), "fp", f"out = {formula}", (out,), inputs
        contract = Contract(bounds, strategy.storage_bound)
        if strategy.montgomery:
            pair = Operand(slots[0], bounds[0]), Operand(slots[-1], bounds[-1])
            step = Montgomery(target, pair[0], pair[1], strategy.storage_bound)
            return self.registry.add(Routine(*head, contract=contract), step)
        product = Place(Variable("product", Wide(self.fp)))
        reduction = self.reduction(self.fp, (0, (bounds[0] - 1) * (bounds[-1] - 1)))
        assert reduction, "a single product always fits"
        body = (
            Statement(self.routine(levels, wide=True), (product,), tuple(map(Place, inputs))),
            Statement(reduction, (Place(out),), (product,)),
        )
        return self.registry.add(Routine(*head, (product.variable,), body, contract=contract))

    def reduction(self, field: Field, interval: Interval) -> Routine | None:
        """The cheapest of a few reductions that takes every value in the interval, if any does."""
        least, greatest = interval
        radix = self.strategy.modulus.radix
        for reach in self._reaches(least):
            if least + reach.offset * radix >= 0 and greatest + reach.offset * radix < reach.bound:
                return self._reduction(field, reach)
        return None

    def _reaches(self, least: int) -> list[_Reach]:
        """Few distinct kernels keep the hot loops small, so most ranges share the third."""
        modulus, storage_bound = self.strategy.modulus, self.strategy.storage_bound
        p, radix = modulus.value, modulus.radix
        lift = max(0, -(least // (p * radix)))
        # Up to this many multiples of p, the result fits n words before its correction.
        room = min(radix // p - 1, _ROOMY)
        reaches = [
            _Reach("_small", 0, (storage_bound - p) * radix),
            _Reach("_positive", 0, storage_bound * radix),
            _Reach("", min(self.strategy.sure_headroom, _ROOMY) // 2 * p, room * p * radix),
            _Reach(f"_above_minus_{lift}", lift * p, room * p * radix),
        ]
        if self.strategy.spare_words or radix > _ROOMY * p:
            for suffix, size in (("_large", _ROOMY), ("_huge", _ROOMIEST)):
                reaches.append(_Reach(suffix, size // 2 * p, size * p * radix - 1))
        else:
            reaches.append(_Reach(f"_large_above_minus_{lift}", lift * p, radix * radix))
        capacity = 1 << (modulus.word * self.strategy.wide_words)
        return [reach for reach in reaches if reach.bound <= capacity]

    def _reduction(self, field: Field, reach: _Reach) -> Routine:
        out, a = Variable("out", field), Variable("a", Wide(field))
        head = f"{field.name}_reduce{reach.suffix}", field.name, "out = a, reduced", (out,), (a,)
        if field.base is None:
            target, slot = self.registry.slots(out, [a])
            step = Reduction(
                target, Operand(slot, reach.bound), self.strategy.storage_bound, reach.offset
            )
            return self.registry.add(Routine(*head), step)
        below = self._reduction(field.base, reach)
        body = (Statement(below, (Place(out, (i,)),), (Place(a, (i,)),)) for i in range(field.step))
        return self.registry.add(Routine(*head, body=tuple(body)))

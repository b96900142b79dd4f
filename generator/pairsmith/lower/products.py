"""Routines for products in Fp, and for the reductions of every subfield."""

from dataclasses import dataclass, replace

from pairsmith.algebra.field import Field
from pairsmith.check.routines.ranges import Interval
from pairsmith.ir.kernel import Montgomery, Operand, Product, Reduction
from pairsmith.ir.routine import Contract, Location, Routine, Statement, Variable, Wide
from pairsmith.lower.naming import bounds_text, magnitude_suffix
from pairsmith.lower.registry import Registry
from pairsmith.memo import memoized

# In multiples of pR: the most that the usual reduction takes, and the most that any can.
_LARGE = 1 << 12
_HUGE = 1 << 24


@dataclass(frozen=True)
class _Domain:
    """The inputs of a reduction: from -offset * R up to bound - offset * R."""

    suffix: str
    offset: int
    bound: int


def wide_then_reduced(product: Routine, wide: Routine, reduction: Routine) -> Routine:
    """The product with a body of two calls: its wide variant, and a reduction."""
    unreduced = Location(Variable("product", wide.outputs[0].type))
    body = (
        Statement(wide, (unreduced,), tuple(map(Location, product.inputs))),
        Statement(reduction, (Location(product.outputs[0]),), (unreduced,)),
    )
    return replace(product, locals=(unreduced.variable,), body=body)


class Products:
    """Makes products and reductions on request."""

    def __init__(self, registry: Registry, fp: Field) -> None:
        self.registry = registry
        self.strategy = registry.strategy
        self.fp = fp

    @memoized
    def routine(self, magnitudes: tuple[int, ...], wide: bool) -> Routine:
        """The product of two operands at these magnitudes, or the square of one."""
        strategy = self.strategy
        out = Variable("out", Wide(self.fp) if wide else self.fp)
        inputs = tuple(Variable(name, self.fp) for name in "ab"[: len(magnitudes)])
        target, *slots = self.registry.slots(out, inputs)
        name, formula = ("fp_mul", "a*b") if len(magnitudes) == 2 else ("fp_sqr", "a^2")
        if wide:
            routine = Routine(f"{name}_wide", "fp", f"out = {formula}, wide", (out,), inputs)
            return self.registry.add(routine, Product(target, slots[0], slots[-1]))
        bounds = tuple(magnitude * strategy.storage_bound for magnitude in magnitudes)
        routine = Routine(
            name + magnitude_suffix(magnitudes),
            "fp",
            f"out = {formula}",
            (out,),
            inputs,
            contract=Contract(bounds, strategy.storage_bound),
            bounds=bounds_text(dict(zip("ab", magnitudes, strict=False))),
        )
        if strategy.profile.montgomery_kernels:
            left, right = Operand(slots[0], bounds[0]), Operand(slots[-1], bounds[-1])
            step = Montgomery(target, left, right, strategy.storage_bound)
            return self.registry.add(routine, step)
        reduction = self.reduction(self.fp, (0, (bounds[0] - 1) * (bounds[-1] - 1)))
        assert reduction, "a single product always fits"
        unreduced = self.routine(magnitudes, True)
        return self.registry.add(wide_then_reduced(routine, unreduced, reduction))

    def reduction(self, field: Field, interval: Interval) -> Routine | None:
        """The cheapest of a few reductions that takes every value in the interval, if any does."""
        least, greatest = interval
        radix = self.strategy.modulus.radix
        for domain in self._domains(least):
            lift = domain.offset * radix
            if least + lift >= 0 and greatest + lift < domain.bound:
                return self._reduction(field, domain)
        return None

    def _domains(self, least: int) -> list[_Domain]:
        """Cheapest first. Few distinct kernels keep hot loops small, so most share the third."""
        modulus, storage_bound = self.strategy.modulus, self.strategy.storage_bound
        p, radix = modulus.value, modulus.radix
        lift = max(0, -(least // (p * radix)))
        # Up to this many multiples of p, the result fits n words before its correction.
        room = min(radix // p - 1, _LARGE)
        usual = _Domain("", min(self.strategy.sure_headroom, _LARGE) // 2 * p, room * p * radix)
        if self.strategy.profile.special_reductions:
            domains = [
                _Domain("_small", 0, (storage_bound - p) * radix),
                _Domain("_positive", 0, storage_bound * radix),
                usual,
                _Domain(f"_above_minus_{lift}", lift * p, room * p * radix),
            ]
        else:
            # The second takes nearly all that a signed wide value can be.
            domains = [
                usual,
                _Domain("_signed", (room + 1) // 2 * p, min(radix, _LARGE * p) * radix),
            ]
        if self.strategy.spare_words or radix > _LARGE * p:
            for suffix, size in (("_large", _LARGE), ("_huge", _HUGE)):
                domains.append(_Domain(suffix, size // 2 * p, size * p * radix - 1))
        else:
            domains.append(_Domain(f"_large_above_minus_{lift}", lift * p, radix * radix))
        capacity = 1 << (modulus.word * self.strategy.wide_words)
        return [domain for domain in domains if domain.bound <= capacity]

    @memoized
    def _reduction(self, field: Field, domain: _Domain) -> Routine:
        out, a = Variable("out", field), Variable("a", Wide(field))
        head = f"{field.name}_reduce{domain.suffix}", field.name, "out = a, reduced", (out,), (a,)
        if field.base is None:
            target, slot = self.registry.slots(out, [a])
            step = Reduction(
                target, Operand(slot, domain.bound), self.strategy.storage_bound, domain.offset
            )
            return self.registry.add(Routine(*head), step)
        below = self._reduction(field.base, domain)
        body = (
            Statement(below, (Location(out, (i,)),), (Location(a, (i,)),))
            for i in range(field.step)
        )
        p, radix = self.strategy.modulus.value, self.strategy.modulus.radix
        least = -domain.offset // p
        greatest = (domain.bound // radix - domain.offset) * 16 // p / 16
        stated = f"{least} pR <= a < {greatest:.10g} pR"
        return self.registry.add(Routine(*head, body=tuple(body), bounds=stated))

"""How a cyclotomic element is raised to one long fixed power.

Compressed squarings are cheaper, but a compressed value cannot be multiplied. So the low bits are
walked upwards in compressed form, the powers that the exponent needs are restored with one shared
inversion, and an ordinary chain finishes the dense top.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from pairsmith.algebra.digits import binary, naf, show_integer, trailing_zeros
from pairsmith.errors import CheckError
from pairsmith.ir.chain import Chain
from pairsmith.memo import memoized_in
from pairsmith.plan.exponent.chain_search import chain_price, find_chain
from pairsmith.plan.prices import GroupPrices

_MOST_SAVED = 7


@dataclass(frozen=True)
class PowerPlan:
    """exponent = top * 2^shift + the sum of sign * 2^bit over `low`."""

    exponent: int
    top: Chain
    shift: int = 0
    low: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        reached = (self.top.exponent << self.shift) + sum(sign << bit for bit, sign in self.low)
        if reached != self.exponent:
            raise CheckError(f"the plan for the power {self.exponent:#x} reaches {reached:#x}")

    @property
    def saved(self) -> list[int]:
        """The bits at which a compressed power is kept."""
        return sorted({self.shift, *(bit for bit, _ in self.low)} - {0})

    def price(self, prices: GroupPrices) -> float:
        total = chain_price(self.top, prices) + len(self.low) * prices.multiply
        if prices.compressed_square and self.shift:
            total += self.shift * prices.compressed_square + len(self.saved) * prices.decompress
            total += prices.shared_inversion
        return total

    def listing(self, name: str) -> str:
        title = f"{name}: f -> f^e, for f in the cyclotomic subgroup"
        if not self.shift:
            return self.top.listing(title)
        gaps = (bit - lower for lower, bit in zip([0, *self.saved], self.saved, strict=False))
        lines = ["c = compress(f)"]
        for gap, bit in zip(gaps, self.saved, strict=True):
            lines.append(f"c = sqr(c, {gap:2}); keep c as bit{bit}")
        lines += ["restore the kept values", f"bit0, f = f, bit{self.shift}"]
        *walk, _ = self.top.lines()
        lines += walk
        for bit, sign in reversed(self.low):
            lines.append(f"acc = acc * bit{bit}" if sign > 0 else f"acc = acc * inv(bit{bit})")
        body = "".join(f"  {line}\n" for line in [*lines, "return acc"])
        cost = (
            f"{self.shift} compressed sqr, {len(self.saved)} restored, "
            f"{self.top.squarings} sqr, {self.top.products + len(self.low)} mul"
        )
        return f"chain {title}\ne = {show_integer(self.exponent)}\n{body}cost: {cost}\n"


def _splits(exponent: int) -> Iterator[tuple[int, int, tuple[tuple[int, int], ...]]]:
    """(top, shift, low) for each cut above a few of the lowest digits."""
    for digits in (binary(exponent), naf(exponent)):
        for count in range(min(len(digits), _MOST_SAVED + 1)):
            low = sum(sign << bit for bit, sign in digits[:count])
            if shift := trailing_zeros(exponent - low):
                terms = min(digits[:count], naf(low), key=len)
                if all(bit < shift for bit, _ in terms):
                    yield (exponent - low) >> shift, shift, tuple(terms)


@memoized_in(lambda _, prices: prices)
def plan_power(exponent: int, prices: GroupPrices) -> PowerPlan:
    plain = PowerPlan(exponent, find_chain(exponent, prices))
    if prices.compressed_square is None:
        return plain
    plans = [
        PowerPlan(exponent, find_chain(top, prices, effort=0), shift, low)
        for top, shift, low in dict.fromkeys(_splits(exponent))
    ]
    return min([plain, *plans], key=lambda plan: plan.price(prices))

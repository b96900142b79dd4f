"""Estimates of time, in vector products, by which an operation is put into lanes or left out."""

from collections.abc import Sequence
from dataclasses import dataclass

from pairsmith.algebra.field import Field
from pairsmith.formulas.cost import product_price
from pairsmith.ir.lanes.limbs import Limbs
from pairsmith.ir.lanes.residues import Residues
from pairsmith.profile import LanePrices


@dataclass(frozen=True)
class Work:
    """A formula in one field: its products, and in each round how many values are reduced."""

    field: Field
    products: float
    rounds: Sequence[int]


@dataclass(frozen=True)
class Estimates:
    prices: LanePrices
    # Of p, in the scalar kernels.
    scalar_limbs: int
    residues: Residues
    limbs: Limbs

    def scalar(self, products: float) -> float:
        """Of so many products in Fp."""
        prices = self.prices
        return products * (prices.scalar_call + prices.scalar_product * self.scalar_limbs**2)

    @property
    def residue_reduction(self) -> float:
        """Two matrix products, and the narrowing of each vector that they read or write."""
        return self.prices.kernel * self.residues.vectors * (2 * self.residues.base_size + 7)

    def in_residues(self, work: Work) -> float:
        degree, vectors = work.field.degree, self.residues.vectors
        schoolbook = min(degree, Residues.schoolbook_degree)
        products = work.products * degree * schoolbook * self.prices.kernel * 2 * vectors
        sums = sum(work.rounds) * degree * self.prices.sum * vectors
        # More vectors leave less of the time to latency.
        fewest = 1 + (self.prices.latency - 1) * 2 / vectors
        reductions = sum(max(count * degree, fewest) for count in work.rounds)
        return products + sums + reductions * self.residue_reduction

    def in_limbs(self, work: Work) -> float:
        """For all eight inputs."""
        vectors, products = self.limbs.vectors, work.products * product_price(work.field)
        kernels = products + sum(work.rounds) * work.field.degree
        sums = (2 * products - work.products) * self.prices.sum * vectors
        return kernels * self.prices.kernel * 2 * vectors**2 + sums

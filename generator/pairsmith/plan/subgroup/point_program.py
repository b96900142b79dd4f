"""A fixed polynomial in a group's endomorphism, as a checked program on points.

Its additions are complete, so it is right for every point of the curve.
"""

from dataclasses import dataclass
from functools import cached_property

from pairsmith.algebra.digits import show_integer
from pairsmith.curve import model
from pairsmith.curve.endomorphism import Endomorphism, endomorphism
from pairsmith.formulas.points.law import GroupLaw, group_law
from pairsmith.formulas.points.tables import image
from pairsmith.ir.chain import MULTIPLES, Chain, Operations
from pairsmith.ir.trace import Function, Value, formula, repeat
from pairsmith.memo import memoized
from pairsmith.plan.exponent.chain_search import find_chain
from pairsmith.plan.exponent.compiler import compile_vector
from pairsmith.plan.exponent.program import Group, Inverse, Power, Product, Program, Squares
from pairsmith.plan.prices import GroupPrices, point_prices
from pairsmith.profile import Profile


@dataclass(frozen=True)
class PointProgram:
    name: str
    law: GroupLaw
    action: Endomorphism
    seed: int | None
    vector: tuple[int, ...]
    program: Program
    prices: GroupPrices

    @cached_property
    def chains(self) -> dict[int, Chain]:
        return {n: find_chain(n, self.prices) for n in self.program.powers}

    @cached_property
    def operation_counts(self) -> tuple[int, int]:
        """Doublings and additions."""
        doublings = additions = 0
        for step in self.program.steps:
            match step:
                case Product():
                    additions += 1
                case Squares(_, times):
                    doublings += times
                case Power(_, n):
                    doublings += self.chains[n].squarings
                    additions += self.chains[n].products
                case Inverse():
                    pass
        return doublings, additions

    @property
    def cost(self) -> float:
        doublings, additions = self.operation_counts
        return doublings * self.prices.square + additions * self.prices.multiply

    def _chain_name(self, multiple: int) -> str:
        """The chain of the seed is shared between programs. Any other is numbered."""
        if self.seed and multiple == abs(self.seed):
            return "times_seed"
        return f"{self.name}_chain{list(self.chains).index(multiple)}"

    def run(self, point: Value) -> Value:
        law = self.law
        operations: Operations[Value] = Operations(
            law.add, lambda a, times: repeat(times, law.double, a), law.neg, Value.named
        )

        def multiply(multiple: int) -> Function:
            summary, name = f"out = [{show_integer(multiple)}]a", self._chain_name(multiple)
            return formula(law.unit("subgroup"), summary, law.point, name=name)(
                lambda a: self.chains[multiple].run(a, operations, "a")
            )

        functions = {multiple: multiply(multiple) for multiple in self.chains}
        group = Group(
            operations,
            frobenius=lambda a, power: image(law, self.action, power, law.point)(a),
            power=lambda a, multiple: functions[multiple](a),
        )
        return self.program.run(point, group)

    def listing(self) -> str:
        lines = self.program.lines(self._chain_name, MULTIPLES, self.action.name)
        doublings, additions = self.operation_counts
        chains = (
            "\n" + chain.listing(f"{self._chain_name(n)}: P -> [n]P", "n", MULTIPLES)
            for n, chain in self.chains.items()
        )
        return (
            f"program {self.name}: t0 -> sum [c_i] {self.action.name}^i(t0)\n"
            + "".join(f"c_{i} = {show_integer(c)}\n" for i, c in enumerate(self.vector))
            + "".join(f"  {line}\n" for line in lines)
            + f"cost: {doublings} dbl, {additions} add\n"
            + "".join(chains)
        )


@memoized
def point_program(
    group: model.Group, profile: Profile, name: str, vector: tuple[int, ...]
) -> PointProgram:
    action, seed = endomorphism(group), group.parent.seed
    prices = point_prices(group.parent, profile)
    program = compile_vector(vector, action.relation, action.order, seed, prices)
    return PointProgram(name, group_law(group), action, seed, vector, program, prices)

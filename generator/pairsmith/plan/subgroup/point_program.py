"""A fixed polynomial in a group's endomorphism, as a checked program on points.

Its additions are complete, so it is right for every point of the curve.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from pairsmith.algebra.digits import show_integer
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.model import Group
from pairsmith.formulas.points.law import GroupLaw
from pairsmith.formulas.points.tables import image
from pairsmith.ir.exponent import MULTIPLES, Notation, Opcode, Operations, Program
from pairsmith.ir.trace import Function, formula, named_power, repeat
from pairsmith.ir.value import Value
from pairsmith.memo import memoized
from pairsmith.plan.exponent.compiler import compile_vector
from pairsmith.plan.exponent.power import plan_power
from pairsmith.plan.prices import GroupPrices, point_prices
from pairsmith.profile import Profile


@dataclass(frozen=True)
class PointProgram:
    """P -> sum [vector[i]] map^i(P), where the map is the group's endomorphism."""

    name: str
    group: Group
    vector: tuple[int, ...]
    program: Program
    prices: GroupPrices

    @cached_property
    def chains(self) -> dict[int, Program]:
        """The program for each long multiple that this one takes."""
        return {n: plan_power(n, self.prices) for n in self.program.powers}

    @property
    def counts(self) -> Counter[Opcode]:
        """Its operations, with those of its chains."""
        calls = self.program.powers.elements()
        return sum((self.chains[multiple].counts for multiple in calls), self.program.counts)

    @property
    def cost(self) -> float:
        """Of the doublings and additions, in additions."""
        counts = self.counts
        return counts[Opcode.SQUARE] * self.prices.square + counts[Opcode.MULTIPLY]

    def run(self, point: Value, law: GroupLaw) -> Value:
        """On a point in the coordinates of the law."""
        action = endomorphism(self.group)
        operations: Operations[Value] = Operations(
            multiply=law.add,
            square=lambda a, times: repeat(times, law.double, a),
            invert=law.neg,
            frobenius=lambda a, power: image(law, action, power, law.point)(a),
            power=lambda a, multiple: functions[multiple](a),
            keep=named_power,
        )

        def function(multiple: int) -> Function:
            summary, name = f"out = [{show_integer(multiple)}]a", self.chain_name(multiple)
            return formula(law.unit("subgroup"), summary, law.point, name=name)(
                lambda a: self.chains[multiple].run(a, operations)
            )

        functions = {multiple: function(multiple) for multiple in self.chains}
        return self.program.run(point, operations)

    @property
    def notation(self) -> Notation:
        return replace(MULTIPLES, frobenius=endomorphism(self.group).name)

    def chain_name(self, multiple: int) -> str:
        """The chain of the seed is shared between programs. Any other is numbered."""
        if multiple == abs(self.group.parent.seed or 0):
            return "times_seed"
        return f"{self.name}_chain{list(self.chains).index(multiple)}"


@memoized
def point_program(
    group: Group, profile: Profile, name: str, vector: tuple[int, ...]
) -> PointProgram:
    action, prices = endomorphism(group), point_prices(group.parent, profile)
    program = compile_vector(vector, action.relation, action.order, group.parent.seed, prices)
    return PointProgram(name, group, vector, program, prices)

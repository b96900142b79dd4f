"""The program for the cofactor vector that is part of the curve's identity."""

from dataclasses import dataclass

from pairsmith.curve.cofactor import cofactor_vector
from pairsmith.curve.model import Group
from pairsmith.formulas.points.law import group_law
from pairsmith.ir.trace import Function, Value, formula
from pairsmith.plan.subgroup.point_program import PointProgram, point_program
from pairsmith.profile import Profile


@dataclass(frozen=True)
class Clearing:
    """The map from the whole curve onto the group, which hashing ends with."""

    program: PointProgram

    @property
    def function(self) -> Function:
        law, group = group_law(self.program.group), self.program.group
        summary = f"Maps any point of the curve into {group.title}: plans/{group.name}_cofactor.txt"

        @formula(law.unit("subgroup"), summary, law.point)
        def clear_cofactor(a: Value) -> Value:
            return self.program.run(a)

        return clear_cofactor

    def listing(self) -> str:
        return (
            f"cofactor clearing for {self.program.group.title}\n"
            "checked: every point of the curve lands in the subgroup, and not all on the identity\n"
            f"\n{self.program.listing()}"
        )


def clearing(group: Group, profile: Profile) -> Clearing:
    return Clearing(point_program(group, profile, "cofactor", tuple(cofactor_vector(group))))

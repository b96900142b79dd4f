"""The program for the cofactor vector that is part of the curve's identity."""

from dataclasses import dataclass

from pairsmith.curve.cofactor import cofactor_vector
from pairsmith.curve.model import Group
from pairsmith.ir.trace import Function
from pairsmith.plan.subgroup.point_program import PointProgram, point_program
from pairsmith.profile import Profile


@dataclass(frozen=True)
class Clearing:
    program: PointProgram

    @property
    def function(self) -> Function:
        law = self.program.law
        return law.trace(
            "clear_cofactor",
            self.program.run,
            {"a": law.point},
            f"Maps any point of the curve into {law.group.title}: "
            f"plans/{law.group.name}_cofactor.txt",
            unit="subgroup",
        )

    def listing(self) -> str:
        return (
            f"cofactor clearing for {self.program.law.group.title}\n"
            "checked: every point of the curve lands in the subgroup, and not all on the identity\n"
            f"\n{self.program.listing()}"
        )


def clearing(group: Group, profile: Profile) -> Clearing:
    return Clearing(point_program(group, profile, "cofactor", tuple(cofactor_vector(group))))

"""The program for the cofactor vector that is part of the curve's identity."""

from pairsmith.curve.cofactor import cofactor_vector
from pairsmith.curve.model import Group
from pairsmith.formulas.points.law import GroupLaw, point_type
from pairsmith.ir.trace import Function, formula
from pairsmith.memo import memoized
from pairsmith.plan.subgroup.point_program import PointProgram, point_program
from pairsmith.profile import Profile


def clearing(group: Group, profile: Profile) -> PointProgram:
    """The map from the whole curve onto the group, which hashing ends with."""
    return point_program(group, profile, "cofactor", tuple(cofactor_vector(group)))


@memoized
def clearing_function(program: PointProgram, law: GroupLaw) -> Function:
    group = program.group
    summary = f"Maps any point of the curve into {group.title}: plans/{group.name}_cofactor.txt"
    traced = formula(law.unit("subgroup"), summary, point_type(group), name="clear_cofactor")
    return traced(lambda a: law.to_jacobian(program.run(law.from_jacobian(a), law)))

"""G1, G2 and GT: their public functions, multiples and wire format."""

from collections.abc import Iterator

from pairsmith.algebra.elliptic import Point
from pairsmith.algebra.field import Field
from pairsmith.curve.encoding import byte_length
from pairsmith.emit.page import Page, chain_page, listing_page
from pairsmith.emit.parts.fields import coefficient_paths
from pairsmith.plan.features import GroupPlan, GtPlan
from pairsmith.plan.library import LibraryPlan
from pairsmith.plan.scalar.multiplication import Exponentiation
from pairsmith.plan.scalar.windows import Walk


def pages(plan: LibraryPlan) -> Iterator[Page]:
    for group in plan.groups:
        together = plan.bls.hashes_together[group.group.name] if plan.bls else 0
        yield from _group_pages(group, together)
    if plan.gt:
        yield from _gt_pages(plan.gt)


def _group_pages(plan: GroupPlan, hashes_together: int) -> Iterator[Page]:
    group, power = plan.group, plan.multiplication
    values = {"plan": plan, "group": group, "G": group.name, **_sizes(group.field, power.single)}
    values |= {"generator": group.generator, "comb": power.comb, "sums": power.sums}
    widths = [power.single.window.width, power.single.naf_width]
    widths += [power.sums.secret.width, power.sums.public.width] * plan.shares_doublings
    values |= {"most_entries": 1 << max(widths) - 1, "hashes_together": hashes_together}
    values |= {"comb_table": _comb_table(group.generator, power.comb)}
    for suffix in (".h", ".c", "_constants.h", "_mul.c"):
        yield Page(f"src/{group.name}{suffix}", f"src/groups/group{suffix}.j2", values)
    for subject in ("mul", "membership", "cofactor"):
        yield listing_page(f"{group.name}_{subject}", values, f"group_{subject}")
    members = {"field": group.field, "members": coefficient_paths(group.field)}
    yield Page(f"src/{group.name}_codec.c", "src/groups/codec.c.j2", {"G": group.name, **members})


def _gt_pages(plan: GtPlan) -> Iterator[Page]:
    # For even k, the inverse is a conjugate.
    values = _sizes(plan.field, plan.power) | {"cheap_inverse": plan.field.degree % 2 == 0}
    values["members"] = coefficient_paths(plan.field)
    programs = plan.programs
    for name in ("gt.h", "gt.c"):
        yield Page(f"src/{name}", f"src/groups/{name}.j2", values)
    yield listing_page("gt_exp", values)
    yield listing_page("gt_membership", {"programs": programs})
    if programs.hard:
        yield listing_page("final_exp", {"programs": programs, "cost": plan.costs()["final_exp"]})
    for exponent, function in programs.powers.items():
        title = f"{function.name}: f -> f^e, for f in the cyclotomic subgroup"
        yield chain_page(function.name, programs.power_program(exponent), title)


def _sizes(field: Field, power: Exponentiation) -> dict[str, object]:
    """Of an element, and of the digits of a scalar."""
    field_bytes = field.degree * byte_length(field.p)
    return {"F": field.name, "field_bytes": field_bytes, "power": power, "window": power.window}


def _comb_table(generator: Point, comb: Walk) -> list[Point]:
    """The multiples of `comb_multiples`, each from an earlier one by one addition."""
    teeth = [generator]
    for _ in range(comb.width - 1):
        teeth.append((1 << comb.steps) * teeth[-1])
    table = [teeth[-1] - sum(teeth[:-1], generator.curve.identity)]
    for tooth in teeth[:-1]:
        twice = tooth + tooth
        table += [entry + twice for entry in table]
    return table

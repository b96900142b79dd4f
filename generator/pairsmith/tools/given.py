"""The user's own mathematics beside what pairsmith would derive, each with its cost."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pairsmith.algebra.digits import show_integer
from pairsmith.curve.hard_part import default_power
from pairsmith.curve.identity import miller_entries
from pairsmith.curve.miller_vector import derive_vector
from pairsmith.curve.model import Curve
from pairsmith.errors import InputError
from pairsmith.ir.cost import Cost
from pairsmith.memo import memoized
from pairsmith.plan.library import LibraryPlan, plan_library
from pairsmith.plan.setting import resolve
from pairsmith.spec.built_in import built_in
from pairsmith.spec.chains import Chain
from pairsmith.spec.options import BuildOptions

# For each key of `short_vectors` but the Miller vector, the operation whose cost it decides.
_DECIDES = {
    "glv": "g1_mul",
    "gls": "g2_mul",
    **{f"{group}_membership": f"{group}_in_subgroup" for group in ("g1", "g2", "gt")},
    **{f"{group}_cofactor": f"{group}_clear_cofactor" for group in ("g1", "g2")},
}


@dataclass(frozen=True)
class Choice:
    text: str
    cost: Cost


@dataclass(frozen=True)
class Comparison:
    """One key of the curve file, and the cost of one operation with it and without it."""

    key: str
    operation: str
    given: Choice
    derived: Choice
    # Whether the derived choice gives other pairing values or hashes.
    changes_identity: bool = False


def compare_given(curve: Curve) -> Iterator[Comparison]:
    """For each decomposition, vector and chain in the user's files."""
    description = curve.description
    own = [description.curve] if description.is_own else []
    if description.family is not built_in().families.get(description.family_name or ""):
        own += [description.family] if description.family else []
    if curve.final_exp and any("final_exp" in entry for entry in own):
        # A formula that is only a candidate may be too long to compile.
        with suppress(InputError):
            yield from _final_exp(curve)
    for key in dict.fromkeys(key for entry in own for key in entry.get("short_vectors", {})):
        yield _miller(curve) if key == "miller" else _vector(curve, key)
    for chain in curve.chains:
        yield from _chain(curve, chain)


@memoized
def _plan(curve: Curve, feature: str = "pairing") -> LibraryPlan:
    return plan_library(resolve(curve, BuildOptions(features=(feature,))))


def _compared(
    key: str, operation: str, plans: Sequence[LibraryPlan], show: Callable[[LibraryPlan], str]
) -> Comparison:
    """`plans` are the given one and the derived one."""
    given, derived = (Choice(show(plan), plan.costs()[operation]) for plan in plans)
    return Comparison(key, operation, given, derived)


def _final_exp(curve: Curve) -> Iterator[Comparison]:
    def show(plan: LibraryPlan) -> str:
        assert plan.gt and plan.gt.programs.hard
        hard = plan.gt.programs.hard
        return "; ".join(filter(None, [*hard.formula.lines, hard.adjustment]))

    given = _plan(curve if curve.final_exp_required else replace(curve, final_exp_required=True))
    derived = replace(curve, final_exp=None, final_exp_required=False)
    yield (same := _compared("final_exp", "final_exp", (given, _plan(derived)), show))
    if (power := default_power(curve)) != curve.pairing_power:
        plans = given, _plan(replace(derived, pairing_power=power))
        other = _compared("final_exp", "final_exp", plans, show)
        if other.derived.cost.total() < same.derived.cost.total():
            yield replace(other, changes_identity=True)


def _miller(curve: Curve) -> Comparison:
    def show(plan: LibraryPlan) -> str:
        return f"[{', '.join(miller_entries(plan.setting.curve))}]"

    vector, polynomials = derive_vector(curve)
    is_same = vector == curve.miller_vector
    derived = replace(curve, miller_vector=vector, miller_polynomials=polynomials)
    plans = _plan(curve), _plan(curve if is_same else derived)
    found = _compared("miller", "miller_loop", plans, show)
    return replace(found, changes_identity=not is_same)


def _vector(curve: Curve, key: str) -> Comparison:
    def show(plan: LibraryPlan) -> str:
        vectors = _vectors_in_use(plan)[key]
        shown = (f"[{', '.join(map(show_integer, vector))}]" for vector in vectors)
        return " and ".join(shown) or "no test: every point passes"

    operation = _DECIDES[key]
    others = {name: vector for name, vector in curve.short_vectors.items() if name != key}
    derived = _plan(replace(curve, short_vectors=others), operation.partition("_")[0])
    found = _compared(key, operation, (_plan(curve), derived), show)
    is_same = found.given.text == found.derived.text
    return replace(found, changes_identity=key.endswith("_cofactor") and not is_same)


def _vectors_in_use(plan: LibraryPlan) -> dict[str, Sequence[Sequence[int]]]:
    """By their keys in `short_vectors`. The first row of a split's basis stands for it."""
    found: dict[str, Sequence[Sequence[int]]] = {
        name: split.basis[:1] for name, split in plan.scalars.splits.items()
    }
    for each in plan.groups:
        found[f"{each.group.name}_membership"] = [one.vector for one in each.membership.programs]
        found[f"{each.group.name}_cofactor"] = [each.clearing.vector]
    if plan.gt:
        found["gt_membership"] = [plan.gt.programs.membership.vector]
    return found


def _chain(curve: Curve, chain: Chain) -> Iterator[Comparison]:
    """One for each operation whose cost it changes."""
    others = tuple(other for other in curve.chains if other is not chain)
    given, derived = _plan(curve).costs(), _plan(replace(curve, chains=others)).costs()
    for name, cost in derived.items():
        if name != "pairing" and cost != given[name]:
            key = f"the chain for {chain.label}"
            yield Comparison(key, name, Choice("", given[name]), Choice("", cost))

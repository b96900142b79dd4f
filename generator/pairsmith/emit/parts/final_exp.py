"""The cyclotomic subgroup, the membership test of GT and the final exponentiation."""

from pairsmith.algebra.digits import show_integer
from pairsmith.curve.model import Curve
from pairsmith.emit.component import Component, Setting
from pairsmith.formulas.cost import price, price_of
from pairsmith.formulas.cyclotomic import subgroup as cyclotomic
from pairsmith.ir.trace import Function, Value, symbol, trace
from pairsmith.memo import memoized
from pairsmith.plan.exponent.program import Program
from pairsmith.plan.pairing.cyclotomic import CyclotomicGroup
from pairsmith.plan.pairing.final_exp import HardPart, Membership, plan_hard_part, plan_membership
from pairsmith.profile import Profile


def component(setting: Setting) -> Component:
    if "gt" not in setting.features:
        return Component()
    return _component(setting.curve, setting.profile, "pairing" in setting.features)


@memoized
def _component(curve: Curve, profile: Profile, pairing: bool) -> Component:
    group = CyclotomicGroup(curve, profile)
    exports = [group.square, group.inverse, cyclotomic.cyclotomic_test(curve.fpk)]
    listings: dict[str, str] = {}
    facts: dict[str, object] = {}
    calls = {}
    if pairing:
        hard = plan_hard_part(curve, group.tariff, group.max_window)
        exports.append(_final_exponentiation(group, hard))
        calls["final_exp"] = {exports[-1]: 1}
        easy = price_of(cyclotomic.easy_part(symbol("f", curve.fpk), group.frobenius))
        listings["final_exp"] = _final_listing(group, hard)
        facts["final_exp"] = {
            "method": hard.method,
            "formula": hard.formula.lines,
            "adjustment": hard.adjustment,
            "squaring": group.square.source or "general",
            "easy_part_cost": easy,
            "hard_part_cost": price(exports[-1]) - easy,
        }
    membership = plan_membership(curve, group.tariff, group.max_window)
    exports.append(_membership_test(group, membership))
    listings["gt_membership"] = _membership_listing(group, membership)
    facts["gt_membership"] = {
        "vector": [str(entry) for entry in membership.vector],
        "from": membership.origin,
        "cost": price(exports[-1]),
    }
    for exponent, function in group.powers.items():
        listings[function.name] = group.power_plan(exponent).listing(function.name)
    return Component(exports=exports, listings=listings, facts=facts, calls=calls)


def _final_exponentiation(group: CyclotomicGroup, hard: HardPart) -> Function:
    def formula(f: Value) -> Value:
        return group.run(hard.program, cyclotomic.easy_part(f, group.frobenius).named("base"))

    curve = group.curve
    multiple = {1: ""}.get(curve.pairing_power, "pairing_power * ")
    return trace(
        "final_exponentiation",
        formula,
        {"f": curve.fpk},
        unit="final_exp",
        summary=f"out = f^({multiple}(p^{curve.k} - 1) / r)",
        source="plans/final_exp.txt",
    )


def _membership_test(group: CyclotomicGroup, membership: Membership) -> Function:
    def formula(a: Value) -> Value:
        if membership.program is None:
            return ~a.is_zero()
        return (group.run(membership.program, a) - 1).is_zero()

    return trace(
        "gt_in_subgroup",
        formula,
        {"a": group.field},
        unit="gt_membership",
        summary="Whether the cyclotomic element a lies in GT",
        source="plans/gt_membership.txt",
    )


def _steps(group: CyclotomicGroup, program: Program) -> list[str]:
    return [f"  {line}" for line in program.lines(lambda e: group.power_function(e).name)]


def _final_listing(group: CyclotomicGroup, hard: HardPart) -> str:
    curve = group.curve
    n, rest = cyclotomic.easy_factors(curve.k)
    terms = " ".join(f"{c:+}*p^{i}" for i, c in reversed(list(enumerate(rest))) if c)
    terms = terms.replace("1*p^0", "1").replace("+1*", "+").replace("-1*", "-").removeprefix("+")
    terms = terms.replace(" +", " + ").replace(" -", " - ")
    lines = [
        f"final exponentiation: f -> f^(m * (p^{curve.k} - 1) / r)",
        f"m = {show_integer(curve.pairing_power)}",
        "",
        f"easy part: t0 = f^((p^{n} - 1) * ({terms}))",
        "",
        f"hard part, from {hard.method}:",
        *(f"  {line}" for line in hard.formula.lines),
        *([f"  {hard.adjustment}"] if hard.adjustment else []),
        "",
        "program, where frob(t, i) is t^(p^i):",
        *_steps(group, hard.program),
        f"check: run on exponents, it gives m * Phi_{curve.k}(p) / r modulo Phi_{curve.k}(p)",
        "",
        "estimated cost of each method that gives m, in Fp products:",
        *(f"  {round(cost):7}  {method}" for method, cost in hard.rivals),
    ]
    return "\n".join(lines) + "\n"


def _membership_listing(group: CyclotomicGroup, membership: Membership) -> str:
    k, program = group.curve.k, membership.program
    lines = [
        "membership of GT: a cyclotomic t0 passes if t0^(sum c_i p^i) = 1",
        f"vector ({membership.origin}):",
        *(f"  c{i} = {show_integer(c)}" for i, c in enumerate(membership.vector) if c),
        "program, where frob(t, i) is t^(p^i):",
        *(_steps(group, program) if program else ["  none: GT is the whole cyclotomic subgroup"]),
        f"check: run on exponents, it gives an e with gcd(e, Phi_{k}(p)) = r",
    ]
    return "\n".join(lines) + "\n"

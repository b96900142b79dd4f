"""The cyclotomic subgroup, the membership test of GT and the final exponentiation."""

from pairsmith.emit.component import Component, Setting
from pairsmith.formulas.cost import price
from pairsmith.plan.pairing.cyclotomic import plan_cyclotomic


def component(setting: Setting) -> Component:
    if "gt" not in setting.features:
        return Component()
    plan = plan_cyclotomic(setting.curve, setting.profile, "pairing" in setting.features)
    facts: dict[str, object] = {}
    calls = {}
    if plan.hard and plan.final_exponentiation:
        calls["final_exp"] = {plan.final_exponentiation: 1}
        facts["final_exp"] = {
            "method": plan.hard.method,
            "formula": plan.hard.formula.lines,
            "adjustment": plan.hard.adjustment,
            "squaring": plan.exports[0].source or "general",
            "easy_part_cost": plan.easy_price,
            "hard_part_cost": price(plan.final_exponentiation) - plan.easy_price,
        }
    facts["gt_membership"] = {
        "vector": [str(entry) for entry in plan.membership.vector],
        "from": plan.membership.origin,
        "cost": price(plan.membership_test),
    }
    return Component(exports=plan.exports, listings=plan.listings, facts=facts, calls=calls)

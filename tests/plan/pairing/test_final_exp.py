"""The final exponentiation and GT's membership tests, against plain powers."""

import json
from dataclasses import replace
from itertools import count
from random import Random

import pytest
import sympy
from flint import fmpz

from pairsmith import load_curve
from pairsmith.algebra.cyclotomic import cyclotomic_value
from pairsmith.algebra.field import Field
from pairsmith.check.formulas.claims import prove
from pairsmith.curve.hard_part import default_power
from pairsmith.curve.load import derive_curve
from pairsmith.curve.parameters import Parameters
from pairsmith.errors import CheckError, InputError
from pairsmith.formulas.cost import price
from pairsmith.formulas.cyclotomic.sextic import grading
from pairsmith.formulas.cyclotomic.subgroup import cyclotomic_inverse, cyclotomic_square
from pairsmith.ir.exponent import Opcode
from pairsmith.plan.features import GtPlan
from pairsmith.plan.library import plan_library
from pairsmith.plan.pairing import hard_part as final
from pairsmith.plan.pairing.cyclotomic import plan_cyclotomic
from pairsmith.plan.pairing.hard_formulas import cocks_pinch_formula
from pairsmith.plan.prices import cyclotomic_prices
from pairsmith.plan.setting import resolve
from pairsmith.profile import FAST
from pairsmith.spec.catalogue import Catalogue
from pairsmith.spec.options import BuildOptions
from support import DATA, curve
from support.curves import prime_field_curves
from support.evaluate import evaluate

UNSEEN = DATA / "unseen-families.yaml"
BLS12_381 = {"family": "bls12", "seed": "-0xd201000000010000"}


def fresh(**keys):
    return derive_curve(Catalogue.of({"curves": {"c": keys}}, "test").describe("c"))


def part(c, **options):
    setting = resolve(c, BuildOptions(**options))
    return GtPlan(c.fpk, None, plan_cyclotomic(c, setting.profile, "pairing" in setting.features))


def exports(c, **options):
    return {function.name: function for function in part(c, **options).programs.exports}


def cyclotomic_order(c):
    return int(sympy.cyclotomic_poly(c.k, c.p))


def check_against_plain_powers(c, **options):
    functions, f = exports(c, **options), c.fpk.random(Random(c.k))
    order = cyclotomic_order(c)
    g = f ** ((c.p**c.k - 1) // order)
    e = g ** (order // c.r)
    assert evaluate(functions["final_exponentiation"], f) == e**c.pairing_power
    assert evaluate(functions["final_exponentiation"], c.fpk(5)) == 1
    assert evaluate(functions["cyclotomic_sqr"], g) == g * g
    assert evaluate(functions["cyclotomic_inv"], g) * g == 1
    for value in (c.fpk.zero, c.fpk.one, -c.fpk.one, f, g, -g):
        assert evaluate(functions["gt_in_cyclotomic"], value) == (value**order == 1)
    for value in (c.fpk.one, e, g, g**c.r):
        assert evaluate(functions["gt_in_subgroup"], value) == (value**c.r == 1)


@pytest.mark.parametrize(
    "name",
    [
        *("bls12:4", "bn:1", "bn:-1", "bls12-381", "bn254", "sm9-bn256"),
        *("kss16-339", "bw13-310", "mnt6-160", "mnt6-192"),
    ],
)
def test_matches_plain_powers(name):
    check_against_plain_powers(curve(name))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", prime_field_curves())
def test_whole_catalogue_matches_plain_powers(name):
    check_against_plain_powers(curve(name))


@pytest.mark.parametrize("name", Catalogue.open(UNSEEN).own.curves)
def test_unseen_families(name):
    check_against_plain_powers(load_curve(name, UNSEEN))


@pytest.mark.parametrize("options", [{"optimize": "size"}, {"target": "portable32"}])
@pytest.mark.parametrize("name", ["bls12-381", "bn254"])
def test_frugal_builds_give_the_same_value(name, options):
    check_against_plain_powers(curve(name), **options)


@pytest.mark.parametrize("power", [1, 2, -3, 6, "x", 0xDEADBEEF << 100])
def test_any_pairing_power(power):
    check_against_plain_powers(fresh(**BLS12_381, pairing_power=str(power)))


@pytest.mark.parametrize("name", ["kss16-339", "bw13-310"])
def test_exact_pairing_where_the_best_formula_gives_a_power(name):
    check_against_plain_powers(replace(curve(name), pairing_power=1))


@pytest.mark.parametrize("name", ["bls12-381", "bn254"])
def test_curve_without_a_family(name):
    c = curve(name)
    check_against_plain_powers(fresh(k=c.k, p=hex(c.p), r=hex(c.r), t=hex(c.t), a=0, b=c.b))


@pytest.mark.parametrize(
    "formula",
    [
        "(x-1)^2/3*(x+p)*(x^2+p^2-1) + 1",
        "(x^2-2*x+1)*(p^3 + x*p^2 + (x^2-1)*p + x^3 - x) + 3",
        "(x^2/3 - 2*x/3 + 1/3)*(x+p)*(x^2+p^2-1) + 1",
        "((x-1)^2*(x+p)*(x^2+p^2-1) + 3)*(2^70 + p^13 - p)",
    ],
)
def test_the_users_formula_is_the_one_used(formula):
    c = fresh(**BLS12_381, final_exp=formula)
    assert part(c).facts()["final_exp"]["method"] == "the given formula"
    check_against_plain_powers(c)


@pytest.mark.parametrize("name", ["afg16:33", "gg20b:1155"])
def test_seed_of_a_class_that_the_catalogues_formula_does_not_cover(name):
    check_against_plain_powers(curve(name))


def test_two_towers_over_one_prime():
    for name in ("bls12:-2", "mnt6:3"):
        assert curve(name).p == 37
        check_against_plain_powers(curve(name))


def test_default_powers_are_frozen():
    def power(name):
        c = curve(name)
        return default_power(c)

    # Hayashida, Hayasaka and Teruya give the cube for these families.
    assert [power(name) for name in ("bls12-381", "bls24-315", "bls48-575")] == [3, 3, 3]
    assert default_power(Parameters(12, 37, 13, 5)) == 1


def test_a_wrong_program_is_refused(monkeypatch):
    compile_expression = final.compile_expression

    def one_squaring_too_many(*arguments):
        program = compile_expression(*arguments)
        steps = (
            s._replace(amount=s.amount + 1) if s.opcode is Opcode.SQUARE else s
            for s in program.steps
        )
        return replace(program, steps=tuple(steps))

    monkeypatch.setattr(final, "compile_expression", one_squaring_too_many)
    c = curve("bn254")
    with pytest.raises(CheckError, match="wrong power"):
        final.plan_hard_part(c, cyclotomic_prices(c, FAST))


def test_given_membership_vector_is_used():
    c = fresh(**BLS12_381, short_vectors={"gt_membership": ["0", "x", "-1"]})
    assert part(c).facts()["gt_membership"]["from"] == "given"
    check_against_plain_powers(c)


@pytest.mark.parametrize(
    ("vector", "message"),
    # 4513 divides the cofactor of GT on this curve.
    [(["4513*x", "-4513"], "accepts elements outside GT"), (["x", "1"], "gt_membership")],
)
def test_bad_membership_vector_is_refused(vector, message):
    with pytest.raises(InputError, match=message):
        part(fresh(**BLS12_381, short_vectors={"gt_membership": vector}))


def test_gt_alone_has_no_final_exponentiation():
    names = set(exports(curve("bn254"), features=("gt",)))
    assert names == {"cyclotomic_sqr", "cyclotomic_inv", "gt_in_cyclotomic", "gt_in_subgroup"}


@pytest.mark.parametrize("name", ["bls12-381", "sm9-bn256", "bw6-761", "kss16-339", "bls27-426"])
def test_formulas_are_proved(name):
    field = curve(name).fpk
    functions = [cyclotomic_square(field), cyclotomic_inverse(field)]
    if graded := grading(field):
        functions += [graded.compressed_square, graded.missing_fraction, graded.completion]
    for function in functions:
        assert function.claim
        prove(function)


@pytest.mark.parametrize("steps", [(2, 3), (3, 2), (6,)])
def test_decompression_of_a_whole_small_group(steps):
    """Over F_19 the group has 343 elements, and those with g1 = 0 are among them."""
    field = Field.prime(19)
    for name, step in zip("uv", steps, strict=False):
        field = field.extend(name, [-field.generator if field.base else -2, *[0] * (step - 1)])
    graded, rng = grading(field), Random(1)
    group = {field.random(rng) ** ((19**6 - 1) // 343) for _ in range(4000)} - {field.zero}
    assert len(group) == 343
    rare = 0
    for a in group:
        kept = tuple(field.subfields[0](a.coeffs[graded.positions[i]]) for i in (1, 2, 4, 5))
        top, bottom = evaluate(graded.missing_fraction, kept)
        assert evaluate(graded.completion, kept, top / bottom if bottom else bottom) == a
        assert bool(bottom) == (a != 1)
        rare += not kept[0]
    assert rare > 1


@pytest.mark.parametrize(("name", "paper"), [("bls12-446", 7723), ("kss16-339", 18235)])
def test_costs_no_more_than_the_published_count(name, paper):
    assert price(exports(curve(name))["final_exponentiation"]) <= paper


def cocks_pinch(k, D, root):
    """The keys of the first such curve from T = root up, with t = T + 1 + r and y = y0 + h r."""
    for T in count(root):
        r = cyclotomic_value(k, T)
        if fmpz(r).is_probable_prime():
            # The square root of -D modulo r is T^2, or 2T - 1.
            t, y0 = T + 1 + r, (T - 1) * pow(T * T if D == 1 else 2 * T - 1, -1, r) % r
            for y in range(y0 + 100 * r, y0 + 2000 * r, r):
                p, rest = divmod(t * t + D * y * y, 4)
                if not rest and p % k == 1 and fmpz(p).is_probable_prime():
                    return json.dumps({"k": k, "p": p, "r": r, "t": t})


@pytest.mark.parametrize(("k", "D", "root"), [(8, 1, 2**32), (6, 3, 2**64)])
def test_a_cocks_pinch_curve_gets_the_hard_part_of_its_kind(k, D, root):
    found = curve(cocks_pinch(k, D, root))
    formula, _ = cocks_pinch_formula(found)
    order = cyclotomic_value(k, found.p)
    assert formula.value % order == order // found.r
    check_against_plain_powers(found)


def test_gmt8_takes_no_more_products_than_its_paper():
    """Table 5 of "Curves with fast computations in the first pairing group"."""
    plan = plan_library(resolve(curve("gmt8-544"), BuildOptions(features=("pairing",))))
    assert plan.costs()["pairing"].total() <= 11_558
    check_against_plain_powers(curve("gmt8-544"))

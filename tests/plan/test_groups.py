"""Splits, membership tests and cofactor vectors, against brute force and published formulas."""

import hashlib
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from pairsmith.check.formulas.claims import prove
from pairsmith.curve import reference
from pairsmith.curve.cofactor import clear_cofactor, cofactor_vector
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.curve.load import derive_curve
from pairsmith.errors import CheckError, InputError
from pairsmith.formulas.points.law import GroupLaw, group_law
from pairsmith.plan.prices import GroupPrices
from pairsmith.plan.scalar.split import split
from pairsmith.plan.scalar.windows import comb_walk, window_walk
from pairsmith.plan.subgroup.cofactor import clearing, clearing_function
from pairsmith.plan.subgroup.membership import membership
from pairsmith.profile import FAST
from pairsmith.spec.catalogue import Catalogue
from support import catalogue_facts, curve, vectors
from support.curves import all_points
from support.evaluate import evaluate

GROUPS = ("g1", "g2")
BLS12_381_SEED = -0xD201000000010000
# One of each kind of twist and of endomorphism.
SHAPES = ("bls12-377", "kss16-339", "bw6-761", "mnt6-192", "bls15:-20", "fm20:-11")


def babai_parts(plan, k):
    """The rounding as split.c does it."""
    weights = [(k * m + (1 << plan.shift - 1)) >> plan.shift for m in plan.multipliers]
    near = [
        sum(w * c for w, c in zip(weights, column, strict=True))
        for column in zip(*plan.basis, strict=True)
    ]
    return (k - near[0], *(-entry for entry in near[1:]))


def fresh(family, seed, **short_vectors):
    entry = {"family": family, "seed": seed, "short_vectors": short_vectors}
    return derive_curve(Catalogue.of({"curves": {"mine": entry}}, "test").describe("mine"))


def generator(c, group):
    return c.g1 if group == "g1" else c.g2


def group_of(c, name):
    return c.groups[GROUPS.index(name)]


def jacobian(point):
    return point.x, point.y, point.curve.field(0 if point.is_identity else 1)


@pytest.mark.parametrize("name", SHAPES)
def test_endomorphisms_multiply_by_their_eigenvalues(name):
    c = curve(name)
    phi, psi = (endomorphism(group) for group in c.groups)
    assert phi(c.g1) == phi.eigenvalue * c.g1
    assert psi(c.g2) == c.p % c.r * c.g2
    stray = c.e2.random_point(Random(1))
    assert psi(stray) == reference.psi(c, stray)
    assert psi.apply(psi.relation, stray).is_identity


@pytest.mark.parametrize("name", ["bn:-1", "bls12:-5", "bn:-3", "sg18:2", "mnt6h2:-5", "bw6:-2"])
@pytest.mark.parametrize("group", GROUPS)
def test_the_bound_holds_for_every_scalar(name, group):
    c = curve(name)
    plan = split(group_of(c, group), 32)
    for k in range(c.r):
        parts = babai_parts(plan, k)
        assert sum(part * plan.eigenvalue**i for i, part in enumerate(parts)) % c.r == k
        assert max(map(abs, parts)) <= plan.bound < 1 << plan.bits - 1


@pytest.mark.parametrize(
    ("name", "group"),
    [("bls12:-38", "g1"), ("bls24:-5", "g1"), ("bn:-3", "g2"), ("bls12:-5", "g2")],
)
def test_no_relation_is_shorter_than_claimed(name, group):
    c = curve(name)
    plan = split(group_of(c, group), 64)
    limit = 1 << plan.safe_bits
    for rest in product(range(1 - limit, limit), repeat=plan.dimension - 1):
        first = sum(entry * plan.eigenvalue**i for i, entry in enumerate(rest, 1)) % c.r
        assert not any(rest) or min(first, c.r - first) >= limit


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("kind", ["window", "comb"])
def test_exceptional_sums_come_only_in_the_complete_steps(width, kind):
    """Replays both walks on logarithms, for every scalar."""
    c = curve("sg18:2")
    plan, entries = split(c.group1, 64), 1 << width - 1
    if kind == "window":
        walk = window_walk(plan, GroupPrices(multiply=1, square=0, max_table=entries))
        shift, positions = (
            walk.width,
            lambda step: [step * walk.width + i for i in range(walk.width)],
        )
    else:
        walk = comb_walk(plan, entries)
        shift, positions = 1, lambda step: [step + i * walk.steps for i in range(walk.width)]
    exceptional = set()
    for k in range(c.r):
        parts = babai_parts(plan, (k - plan.all_ones) * pow(2, -1, c.r) % c.r)
        total = None
        for step in reversed(range(walk.steps)):
            total = total and total << shift
            for i, part in enumerate(parts):
                bits, places = part + (1 << walk.bits - 1), positions(step)
                digit = sum((2 * (bits >> j & 1) - 1) << j - places[0] for j in places)
                term = digit * plan.eigenvalue**i
                if total is not None and 0 in (total % c.r, (total - term) % c.r):
                    exceptional.add(step)
                total = (total or 0) + term
        assert total % c.r == k
    assert all(step < walk.complete_steps for step in exceptional)


def test_parts_are_as_short_as_the_literature_has_them():
    c = curve("bls12-381")
    assert [(split(g, 64).dimension, split(g, 64).bits) for g in c.groups] == [
        (2, 128),
        (4, 64),
    ]


def test_a_wrong_basis_is_caught():
    plan = split(curve("bn254").group1, 64)
    with pytest.raises(CheckError):
        replace(plan, basis=(plan.basis[0], (plan.basis[1][0] + 1, plan.basis[1][1])))


@pytest.mark.parametrize("glv", [["x^2 - 1", "-1"], ["x^2", "1"]])
def test_a_given_vector_may_use_either_automorphism(glv):
    c = fresh("bls12", BLS12_381_SEED, glv=glv, g1_membership=glv)
    plan, test = split(c.group1, 64), membership(c.group1, FAST)
    assert (plan.origin, plan.bits, test.origin) == (
        "from short_vectors",
        128,
        "from short_vectors",
    )
    assert evaluate(test.function, jacobian(c.g1))
    assert not evaluate(test.function, jacobian(c.e1.point(0, c.e1.b.sqrt())))


def test_a_given_vector_must_be_a_relation():
    with pytest.raises(InputError, match="not 0 modulo r"):
        split(fresh("bls12", 4, glv=["x", "1"]).group1, 64)


@pytest.mark.parametrize(
    ("name", "group"), [("bls12:4", "g1"), ("bls12:-2", "g2"), ("sg18:1", "g1"), ("bn:-1", "g2")]
)
def test_the_index_counts_the_points_that_a_vector_kills(name, group):
    c = curve(name)
    action, rng = endomorphism(group_of(c, group)), Random(2)
    points = list(all_points(action.curve))
    for vector in [(2,), (3,), (1, -1), *((rng.randrange(-9, 9), 1, 2) for _ in range(3))]:
        killed = 1 + sum(action.apply(vector, point).is_identity for point in points)
        assert action.kernel_index([vector]) == killed


def test_a_multiple_of_a_good_vector_is_refused():
    """13 times it still passes on the generator, and admits the points of order 13."""
    c = curve("bls12-381")
    cases = vectors("derived/edge_cases.json")["bls12_381"]["g2_off_subgroup"]
    case = next(case for case in cases if str(case["order"]) == "13")
    point = c.e2.point(*([int(n, 0) for n in case[key]] for key in "xy"))
    assert endomorphism(c.group2).apply([13 * c.seed, -13], point).is_identity
    with pytest.raises(InputError, match="may accept points outside G2"):
        membership(fresh("bls12", BLS12_381_SEED, g2_membership=["13*x", "-13"]).group2, FAST)


@pytest.mark.parametrize("seed", [82, 173, 7949])
def test_the_printed_bn_vector_is_judged_for_each_seed(seed):
    """For these seeds its norm shares a prime with the cofactor. It is refused if, and only if,
    it kills a point of that order."""
    c, printed = curve(f"bn:{seed}"), (6 * seed + 2, 1, -1, 1)
    prime, psi, rng = 13 if seed % 13 == 4 else 97, endomorphism(c.group2), Random(3)
    rest = c.h2 * c.r
    while rest % prime == 0:
        rest //= prime
    point = next(p for _ in range(20) if not (p := rest * c.e2.random_point(rng)).is_identity)
    while not (prime * point).is_identity:
        point *= prime
    given = fresh("bn", seed, g2_membership=["6*x + 2", "1", "-1", "1"])
    if psi.apply(printed, point).is_identity:
        with pytest.raises(InputError, match="may accept"):
            membership(given.group2, FAST)
    else:
        assert membership(given.group2, FAST).programs[0].vector == printed
    assert not evaluate(membership(c.group2, FAST).function, jacobian(point))


def test_the_standard_effective_cofactors():
    suites = vectors("rfc9380/bls12_381_suite_constants.json")
    c = curve("bls12-381")
    for group in GROUPS:
        point = generator(c, group).curve.random_point(Random(4))
        assert clear_cofactor(group_of(c, group), point) == int(suites[group]["h_eff"], 0) * point


def test_derived_cofactor_vectors_are_the_published_ones():
    """Wahby and Boneh's for G1, and Budroni and Pintore's for G2."""
    c = curve("bls12-377")
    x = c.seed
    assert cofactor_vector(c.group1) == (x - 1,)
    assert cofactor_vector(c.group2) == (x * x - x - 1, x - 1, 2)
    c = curve("bls24-315")
    x = c.seed
    assert cofactor_vector(c.group2) == (x**4 - x**3 - 1, x**3 - x * x, x * x - x, x - 1, 2)


# What messages hash to depends on these. A change here breaks users' signatures.
FROZEN = {
    "bn462": "aa5a0f1f334d23e7",
    "bw6-761": "95ef3e1fbc1b88d5",
    "kss16-339": "97a69cf002884c7b",
    "kss18-638": "8facb6304361f704",
    "afg16-766": "18d37500b384b242",
    "bls15-894": "0be232937198ef89",
    "bw13-310": "d18c365cf773eca9",
    "gg22-457": "125ae685de583ccf",
    "mnt6-192": "42a988368ae842fd",
}


@pytest.mark.parametrize("name", FROZEN)
def test_cofactor_vectors_never_change(name):
    text = repr([cofactor_vector(group_of(curve(name), group)) for group in GROUPS])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == FROZEN[name]


@pytest.mark.parametrize(
    "name",
    [
        *SHAPES,
        *(
            pytest.param(n, marks=pytest.mark.exhaustive)
            for n in catalogue_facts()
            if n not in SHAPES
        ),
    ],
)
@pytest.mark.parametrize("group", GROUPS)
def test_programs_clear_and_recognise_points(name, group):
    c = curve(name)
    stray = generator(c, group).curve.random_point(Random(5))
    program = clearing(group_of(c, group), FAST)
    x, y, z = evaluate(clearing_function(program, group_law(program.group)), jacobian(stray))
    cleared = stray.curve.point(x / z**2, y / z**3)
    assert (c.r * cleared).is_identity
    assert group == "g1" or reference.psi(c, cleared) == c.p % c.r * cleared
    test = membership(group_of(c, group), FAST).function
    assert evaluate(test, (x, y, z))
    assert evaluate(test, jacobian(stray)) == (c.r * stray).is_identity


def test_a_wrong_point_formula_is_not_proved():
    class ForgetsA(GroupLaw):
        def tangent_rise(self, x, z):
            return 3 * x.sqr()

    good, bad = (law(curve("mnt6-192").group1) for law in (GroupLaw, ForgetsA))
    for name in ("double", "add"):
        prove(getattr(good, name))
        with pytest.raises(CheckError):
            prove(getattr(bad, name))

"""Claims pin their formulas down: mutants of either are refused. `pytest -s` prints the counts."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from pairsmith.algebra.field import Field
from pairsmith.check.formulas import polynomials
from pairsmith.check.formulas.claims import prove
from pairsmith.compile import build_library
from pairsmith.curve.endomorphism import endomorphism
from pairsmith.errors import CheckError
from pairsmith.formulas.lines.functions import candidates
from pairsmith.formulas.points import tables
from pairsmith.formulas.points.law import group_law
from pairsmith.ir import value as op
from pairsmith.ir.types import FLAG, Record
from pairsmith.ir.value import Value, constant, join, select
from pairsmith.profile import EMBEDDED
from pairsmith.spec.options import BuildOptions
from support import curve
from support.evaluate import evaluate

# A whole library, then the formulas that depend on the twist for degrees 4, 3, 2 and 1.
SUBJECTS = ["library", "kss16-339", "bls21-511", "mnt6-160", "bw13-310"]


@pytest.fixture(autouse=True)
def _give_up_sooner(monkeypatch):
    """A false claim is refused only once the search runs out. True ones need no more than this."""
    monkeypatch.setattr(polynomials, "_MOST_PAIRS", 20)


@cache
def claimed(subject):
    if subject == "library":
        routines = build_library(curve("bls12-381"), BuildOptions(field="builtin")).routines
        functions = [routine.function for routine in routines]
    else:
        given = curve(subject)
        functions = [
            tables.table_factor(group_law(given.group2)),
        ]
        for lines in candidates(given, EMBEDDED):
            functions += [lines.load, lines.load_prepared, lines.start, lines.tangent, lines.chord]
            functions += [lines.store, lines.divide, lines.vertical(1), lines.vertical(-1)]
            functions += [lines.direct.evaluate, lines.direct.expand]
    return [f for f in dict.fromkeys(functions) if f and f.claim]


def is_proved(function, **changes):
    try:
        prove(replace(function, **changes))
    except CheckError:
        return False
    return True


def leaves(value):
    return (
        [x for p in value.parts for x in leaves(p)] if isinstance(value.type, Record) else [value]
    )


def mapped(value, change):
    if isinstance(value.type, Record):
        return join(value.type, [mapped(part, change) for part in value.parts])
    return change(value)


def cleared(leaf):
    return leaf & ~leaf if leaf.type == FLAG else constant(leaf.field.zero)


def wrong_results(function):
    """Each of these differs from the formula, on some permitted input, by more than a scale."""
    results, first = function.results, leaves(function.inputs[0])[0]
    rare = (first - 1).is_zero()

    def cleared_once(leaf):
        return leaf ^ rare if leaf.type == FLAG else select(rare, cleared(leaf), leaf)

    def over_zero(leaf):
        return leaf ^ rare if leaf.type == FLAG else leaf * (first - 1) * (first - 1).inv()

    yield "all zero", [mapped(result, cleared) for result in results]
    if [x.type for x in results] == [x.type for x in function.inputs]:
        yield "the input", function.inputs
    for i, result in enumerate(results):
        changes = {"one zero": cleared, "zero on one input": cleared_once, "1/0": over_zero}
        wrong = [(kind, mapped(result, change)) for kind, change in changes.items()]
        for one in leaves(result):
            off = ~one if one.type == FLAG else one + 1
            wrong.append(("off by one", mapped(result, lambda x, a=one, b=off: b if x is a else x)))
        for kind, mutant in wrong:
            yield kind, [*results[:i], mutant, *results[i + 1 :]]


@pytest.mark.parametrize("subject", SUBJECTS)
def test_wrong_results_are_refused(subject):
    mutants = [(f, *mutant) for f in claimed(subject) for mutant in wrong_results(f)]
    assert all(map(is_proved, claimed(subject))) and len(mutants) > 80
    assert [(f.name, kind) for f, kind, wrong in mutants if is_proved(f, results=wrong)] == []
    print(f"\n{subject}: {len(mutants)} wrong results")


def rebuilt(function, old, new):
    """The results, with one node of the trace replaced."""
    moved = {old: new}
    for node in function.nodes:
        if node not in moved and any(operand in moved for operand in node.operands):
            operands = [moved.get(operand, operand) for operand in node.operands]
            moved[node] = Value(node.type, node.operation, operands)
    return tuple(moved.get(result, result) for result in function.results)


def slips(function):
    """A node, and what a slip of the pen would put in its place."""
    for node in function.nodes:
        match node.operation:
            case op.Linear(factors):
                for change in -factors[-1], factors[-1] + 1:
                    yield node, Value(node.type, op.Linear((*factors[:-1], change)), node.operands)
            case op.Multiply() | op.Square() | op.Invert() | op.Frobenius():
                yield node, node.operands[0]
            case op.Known(element):
                yield node, constant(element + 1)
            case op.Select():
                yield from ((node, side) for side in node.operands[1:])


def sample(kind, chance):
    if isinstance(kind, Field):
        return kind.random(chance) if chance.random() < 0.8 else kind.zero
    if kind == FLAG:
        return chance.random() < 0.5
    return tuple(sample(member, chance) for _, member in kind.members)


# Without a twist, Frobenius has 13 conjugates, and a refusal can take a minute.
@pytest.mark.parametrize("depth", [3, pytest.param(25, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("subject", SUBJECTS[:-1])
def test_a_slip_inside_a_formula_is_refused(subject, depth):
    chance, tally = random.Random(subject), Counter()
    for function in claimed(subject):
        possible = list(slips(function))
        for slip in chance.sample(possible, min(depth, len(possible))):
            mutant = replace(function, results=rebuilt(function, *slip))
            tally[accepted := is_proved(mutant)] += 1
            for _ in range(20 * accepted):
                given = [sample(value.type, chance) for value in function.inputs]
                assert evaluate(mutant, *given) == evaluate(function, *given), (
                    function,
                    slip[0].operation,
                )
    print(f"\n{subject}: {tally[False]} slips refused, {tally[True]} equivalent")
    assert tally[False] > 20


def false_claims(function):
    """Ways to change the claim so that the right formula fails it."""
    claim = function.claim(*function.inputs, *function.results)

    def with_off(i):
        def change(claim):
            off = mapped(claim.zero[i], lambda x: ~x if x.type == FLAG else x + 1)
            return replace(claim, zero=[*claim.zero[:i], off, *claim.zero[i + 1 :]])

        return change

    yield from map(with_off, range(len(claim.zero)))
    # In some coordinates, the tangent has no need of the curve's equation.
    if claim.given and function.name != "miller_tangent":
        yield lambda claim: replace(claim, given=())
    if claim.unless:
        yield lambda claim: replace(claim, unless=())
    if claim.nonzero:
        factor = leaves(function.inputs[0])[0] - 1
        yield lambda claim: replace(claim, nonzero=[claim.nonzero[0] * factor])


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_part_of_a_claim_is_checked(subject):
    mutants = [(f, change) for f in claimed(subject) for change in false_claims(f)]
    accepted = [
        f.name
        for f, change in mutants
        if is_proved(f, claim=lambda *values, f=f, change=change: change(f.claim(*values)))
    ]
    assert len(mutants) > 30 and accepted == []
    print(f"\n{subject}: {len(mutants)} false claims")


def negated(point):
    x, y, *z = point.parts
    return join(point.type, [x, -y, *z])


@pytest.mark.parametrize("name", ["bn254", "kss16-339"])
def test_another_automorphism_does_not_pass_for_the_glv_map(name):
    law, action = group_law(curve(name).group1), endomorphism(curve(name).group1)
    for kind in law.point, law.affine:
        right = tables.image(law, action, 1, kind)
        (a,) = right.inputs
        assert is_proved(right)
        for wrong in a, right(right(a)), negated(right(a)):
            assert not is_proved(right, results=(wrong,))
    factors = {"x_factor": action.x_factor.inverse(), "y_factor": action.y_factor.inverse()}
    assert not is_proved(tables.image(law, replace(action, **factors), 1, law.point))

"""Lowering keeps a formula's meaning, and its two checks notice when it does not."""

import random
from dataclasses import replace

import pytest

from pairsmith.algebra.field import Field
from pairsmith.check.routines.meanings import Meanings
from pairsmith.check.routines.ranges import Ranges
from pairsmith.check.routines.replay import Replay
from pairsmith.errors import CheckError
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.kernel import ModularSum, Modulus, Product, Reduction, Sum
from pairsmith.ir.routine import Contract, Primitive, Routine, Wide, with_callees
from pairsmith.ir.value import constant, join, select
from pairsmith.lower.lowering import Lowering, prove_routines
from pairsmith.lower.strategy import choose_strategy
from pairsmith.profile import EMBEDDED, FAST, SMALLEST
from pairsmith.targets.registry import target_named
from support.evaluate import evaluate, trace

# Primes that are 3 mod 4 and 1 mod 3, with 0, 1, 3 and 23 spare bits in 64.
PRIMES = [2**64 - 189, 2**63 - 25, 2**61 - 1, 2**40 + 15]
STYLES = [
    (64, "builtin", target_named("x86-64").profiles["speed"]),
    (64, "fiat", FAST),
    (32, "builtin", EMBEDDED),
    (32, "builtin", SMALLEST),
]


def fp6_over(p):
    fp2 = Field.prime(p).extend("u", [1, 0])
    xi = next(x for c in range(50) if not (x := fp2.generator + c).is_power(3))
    return fp2.extend("v", [-xi, 0, 0])


def lowering_for(field, style):
    word, source, profile = style
    strategy = choose_strategy(Modulus(field.p, word), profile, canonical_only=source == "fiat")
    return Lowering.for_tower(field, strategy)


class Integers(Replay):
    """Runs routines on the integers in memory. Each result is the largest that its step allows."""

    def __init__(self, strategy):
        self.p, self.radix = strategy.modulus.value, strategy.modulus.radix
        self.word = strategy.modulus.word

    def constant(self, coefficient):
        return coefficient * self.radix % self.p

    def step(self, step, operands):
        if isinstance(step, Product):
            return operands[0] * operands[1]
        if isinstance(step, Sum):
            total = sum(f * x for (f, _), x in zip(step.terms, operands, strict=True))
            return (total + step.constant) % (1 << self.word * step.out.words)
        if isinstance(step, ModularSum):
            assert all(x < term.bound for (_, term), x in zip(step.terms, operands, strict=True))
            value = sum(f * x for (f, _), x in zip(step.terms, operands, strict=True))
        elif isinstance(step, Reduction):
            size = 1 << self.word * step.wide.slot.words
            lifted = (operands[0] + step.offset * self.radix) % size
            assert lifted < step.wide.bound
            value = lifted * pow(self.radix, -1, self.p)
        else:
            factors = [step.left, step.right]
            assert all(x < factor.bound for factor, x in zip(factors, operands, strict=True))
            products = (a * b for a, b in zip(operands[::2], operands[1::2], strict=True))
            value = sum(products) * pow(self.radix, -1, self.p)
        return step.limit - 1 - (step.limit - 1 - value) % self.p

    def primitive(self, which, inputs, count):
        match which:
            case Primitive.COPY:
                return inputs[0]
            case Primitive.CLEAR:
                return [0] * count
            case Primitive.IS_ZERO:
                return [int(not any(x % self.p for x in inputs[0]))]
            case Primitive.SELECT:
                return inputs[1] if inputs[0][0] else inputs[2]
        return [pow(inputs[0][0], self.p - 2, self.p) * self.radix**2 % self.p]


def random_formula(field, rng):
    """Two results from two inputs, through every kind of operation."""

    def formula(a, b):
        pools = {field: [a, b], field.base: [*a.parts, *b.parts]}
        for _ in range(14):
            subfield = rng.choice([field, field.base, field.base])
            x, y = (rng.choice(pools[subfield][-5:]) for _ in range(2))
            lower = rng.choices(pools[field.base], k=3)
            made = rng.choice(
                [
                    lambda x=x, y=y: x * y,
                    lambda x=x, y=y: x * y + x.sqr(),
                    lambda x=x, y=y: x - 3 * y,
                    lambda x=x, y=y, subfield=subfield: x + y * subfield.generator,
                    lambda x=x, subfield=subfield: x * constant(subfield.random(rng)),
                    lambda x=x, lower=lower: x * lower[0],
                    lambda x=x, y=y: select((x - y).is_zero(), x.frobenius(), y),
                    lambda lower=lower: join(field, lower),
                ]
            )()
            pools[made.field].append(made)
        return join(field, pools[field.base][-3:]), pools[field][-1] + a

    inputs = {"a": field, "b": field}
    return trace("subject", formula, inputs, outputs=("c", "d"))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("p", PRIMES)
def test_random_formulas_keep_their_values_under_aliasing(p, style):
    field, rng = fp6_over(p), random.Random(p)
    for _ in range(6):
        lowering, function = lowering_for(field, style), random_formula(field, rng)
        routine = lowering.routine(function)
        # With no workload, every trade of time for code is made.
        routine = lowering.finish([routine], rng.choice([[], [{routine: 1}]]))[routine]
        prove_routines([routine], lowering.strategy)
        machine, storage_bound = Integers(lowering.strategy), lowering.strategy.storage_bound
        stored = [
            [rng.choice([0, storage_bound - 1, rng.randrange(p)]) for _ in range(6)] for _ in "ab"
        ]

        def meaning(cells, machine=machine):
            return field(cells) / machine.radix

        expected = evaluate(function, *map(meaning, stored))
        for aliasing in (((0, 0), (1, 1)), ((0, 1), (1, 0))):
            results = machine.run(routine, stored, aliasing)
            assert tuple(map(meaning, results)) == expected
            assert max(map(max, results)) < storage_bound


def lazy_product():
    field = fp6_over(2**61 - 1)
    lowering = lowering_for(field, STYLES[0])
    return lowering, lowering.routine(tower.product(field))


def test_a_lazy_product_reduces_each_coefficient_once():
    def steps(kind, routine):
        if routine.kernel:
            return sum(isinstance(step, kind) for step in routine.kernel.steps)
        return sum(steps(kind, s.callee) for s in routine.body if isinstance(s.callee, Routine))

    lowering, routine = lazy_product()
    routine = lowering.finish([routine], [{routine: 1}])[routine]
    assert (steps(Product, routine), steps(Reduction, routine)) == (18, 6)


def test_every_dropped_or_rewired_call_is_noticed():
    lowering, routine = lazy_product()
    for i, statement in enumerate(routine.body):
        mutants = [()]
        if len(set(statement.inputs)) > 1:
            mutants.append(
                (replace(statement, inputs=statement.inputs[:1] * len(statement.inputs)),)
            )
        for mutant in mutants:
            broken = replace(routine, body=routine.body[:i] + mutant + routine.body[i + 1 :])
            with pytest.raises(CheckError):
                Meanings(lowering.strategy.modulus.value, tower.expansion).prove(broken)


def test_a_result_written_too_early_is_noticed():
    field = fp6_over(2**61 - 1)
    rotate = trace("rotate", lambda a: join(field, [*a.parts[1:], a.parts[0]]), {"a": field})
    routine = lowering_for(field, STYLES[0]).routine(rotate)
    out, given = (type(routine.body[0].outputs[0])(v) for v in (*routine.outputs, *routine.inputs))
    naive = tuple(
        replace(routine.body[0], outputs=(out.part(i),), inputs=(given.part((i + 1) % 3),))
        for i in range(3)
    )
    Meanings(field.p, tower.expansion).prove(routine)
    with pytest.raises(CheckError, match="under aliasing"):
        Meanings(field.p, tower.expansion).prove(replace(routine, body=naive))


def test_a_contract_that_is_too_generous_is_noticed():
    lowering, routine = lazy_product()
    modulus, storage_bound = lowering.strategy.modulus, lowering.strategy.storage_bound
    for contract in (
        Contract((4 * storage_bound,) * 2, storage_bound),
        Contract((storage_bound,) * 2, modulus.value),
    ):
        with pytest.raises(CheckError, match="ranges"):
            Ranges(modulus, storage_bound).prove(replace(routine, contract=contract))


def test_fiat_crypto_is_asked_only_for_its_own_operations():
    field = fp6_over(2**61 - 1)
    lowering = lowering_for(field, STYLES[1])
    routines = with_callees([lowering.routine(random_formula(field, random.Random(1)))])
    steps = [step for routine in routines if routine.kernel for step in routine.kernel.steps]
    assert not any(isinstance(v.type, Wide) for routine in routines for v in routine.locals)
    assert {step.limit for step in steps} == {field.p}
    factors = {tuple(f for f, _ in step.terms) for step in steps if isinstance(step, ModularSum)}
    assert factors <= {(1, 1), (1, -1), (-1,)}

"""Kernels are kept where their calls pay for them, and wrappers where they have several callers."""

from dataclasses import replace

import pytest

from pairsmith.algebra.field import Field
from pairsmith.errors import CheckError
from pairsmith.formulas.tower import operations as tower
from pairsmith.ir.kernel import Modulus
from pairsmith.ir.routine import with_callees
from pairsmith.ir.trace import repeat
from pairsmith.lower.lowering import Lowering, prove_routines
from pairsmith.lower.strategy import choose_strategy
from pairsmith.profile import FAST
from pairsmith.targets.registry import target_named
from support.evaluate import trace

SEED = -0xD201000000010000
FP2 = Field.prime((SEED - 1) ** 2 * (SEED**4 - SEED**2 + 1) // 3 + SEED).extend("u", [1, 0])
X86 = target_named("x86-64").profiles["speed"]


def formula(name, body):
    return trace(name, body, {"a": FP2})


def finished(functions, profile=X86):
    """The proved routines by name, if each of the functions is a workload."""
    lowering = Lowering(FP2, choose_strategy(Modulus(FP2.p, 64), profile))
    roots = [lowering.routine(function) for function in functions]
    roots += [lowering.sums.plain(FP2.base, factors) for factors in ((1, 1), (1, -1))]
    final = lowering.finish(roots, [{root: 1} for root in roots])
    routines = with_callees(final.values())
    prove_routines(routines, lowering.strategy)
    return {routine.name: routine for routine in routines}


def long_chain(last):
    square = formula("square", lambda a: a.sqr())
    return formula("chain", lambda a: last(repeat(3000, square, a)))


def test_a_sum_is_a_kernel_only_if_it_is_called_often():
    assert finished([formula("hot", lambda a: (240 * a).sqr())])["fp2_mul_by_240"].kernel

    cold = finished([long_chain(lambda a: 240 * a)])
    kernels = {name for name, routine in cold.items() if routine.kernel}
    assert kernels == {"fp_add", "fp_sub", "fp2_sqr"}


def test_without_a_price_on_code_every_sum_is_a_kernel():
    routines = finished([long_chain(lambda a: 240 * a)], replace(X86, code_price=0))
    assert routines["fp2_mul_by_240"].kernel


def test_variants_with_the_same_code_are_one_kernel_of_the_plain_name():
    wanted = [formula(f"times_{n}", lambda a, n=n: (n * a) * a.sqr()) for n in (2, 3, 4)]
    routines = finished([tower.product(FP2), *wanted])

    assert [name for name in routines if name.startswith("fp2_mul_in")] == []
    contract = routines["fp2_mul"].contract
    assert contract.inputs == (4 * contract.results, contract.results)


def test_a_frequent_product_is_not_slowed_down_for_a_rare_variant():
    routines = finished([tower.product(FP2), long_chain(lambda a: (4 * a) * (2 * a))])

    contract = routines["fp2_mul"].contract
    assert contract.inputs == (contract.results, contract.results)
    assert routines["fp2_mul_in_4_2"].kernel is None


def test_a_variant_that_calls_another_is_still_checked():
    lowering = Lowering(FP2, choose_strategy(Modulus(FP2.p, 64), X86))
    variant = lowering._compact(lowering.routine(tower.product(FP2), (4, 2)))
    product, reduction = variant.body
    prove_routines([variant], lowering.strategy)
    squared = replace(product, inputs=product.inputs[1:] * 2)
    with pytest.raises(CheckError, match="does not match its formula"):
        prove_routines([replace(variant, body=(squared, reduction))], lowering.strategy)


def test_a_wrapper_is_kept_only_for_two_callers():
    first = formula("first", lambda a: a.inv() - 2 * a)
    second = formula("second", lambda a: a.frobenius() - 2 * a)

    alone = finished([first], FAST)
    assert [s.callee.name for s in alone["first"].body] == ["fp2_inv", *["fp_a_sub_2b"] * 2]
    assert "fp2_a_sub_2b" in finished([first, second], FAST)

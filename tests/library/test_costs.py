"""The costs that are reported, against the products that a compiled library really takes."""

import json
import re

import pytest

from support import library
from support.commands import manifest, report, run
from support.libraries import edited_copy
from support.programs import execute, need

PROGRAM = """
#include <stdio.h>
#include "toy.h"
unsigned long products;
#define COUNT(name, call) products = 0, (void)call, printf("%s %lu\\n", name, products)
int main(void)
{
    const uint8_t bytes[] = "any scalar will do";
    toy_scalar k; toy_g1 p; toy_g2 q; toy_gt e, f;
    toy_scalar_reduce(&k, bytes, sizeof bytes);
    toy_g1_generator(&p); toy_g2_generator(&q);
    COUNT("g1_mul", toy_g1_mul(&p, &p, &k));
    COUNT("g1_add", toy_g1_add(&p, &p, &p));
    COUNT("g2_mul_generator", toy_g2_mul_generator(&q, &k));
    COUNT("g2_mul", toy_g2_mul(&q, &q, &k));
    COUNT("pairing", toy_pairing(&e, &p, &q));
    COUNT("gt_exp", toy_gt_exp(&f, &e, &k));
    COUNT("gt_in_subgroup", toy_gt_in_subgroup(&f));
    return 0;
}
"""


@pytest.mark.parametrize(
    ("name", "optimize"),
    [
        ("bn254", "speed"),
        ("kss16-339", "size"),
        pytest.param("bw13-310", "speed", marks=pytest.mark.exhaustive),
    ],
)
def test_costs_are_what_the_library_does(name, optimize, tmp_path):
    need("cc")
    folder = library(name, field="fiat", prefix="toy", optimize=optimize, features=["pairing"])
    head = "static void fp_fiat_mul(limb *out, const limb *a, const limb *b)\n{"
    counting = f"extern unsigned long products;\n{head} products++;"
    folder = edited_copy(folder, tmp_path, "src/fp_kernels.c", head, counting)
    (folder / "main.c").write_text(PROGRAM)
    execute("cc", "-w", "-Iinclude", "main.c", *folder.glob("src/*.c"), cwd=folder)
    counted = dict(line.split() for line in execute("./a.out", cwd=folder).splitlines())
    for operation, products in counted.items():
        cost = manifest(folder)["operations"][operation]
        assert int(products) == cost["mul"] + cost["sqr"], operation


def test_every_command_states_one_cost():
    folder = library("kss16-339", features=["pairing"])
    cost, total = manifest(folder)["operations"]["final_exp"], manifest(folder)["cost"]["final_exp"]
    assert total == cost["mul"] + cost["sqr"] + 25 * cost["inv"]
    (column,) = report("compare", "kss16-339")["curves"]
    assert (column["counts"]["final_exp"], column["operations"]["final_exp"]) == (total, cost)
    row = re.search(r"(?m)^  final_exp (.*)", run("info", "kss16-339").stdout)[1]
    assert list(map(json.loads, row.split())) == [total, *cost.values()]
    assert f"cost: {total} products in Fp" in (folder / "plans/final_exp.txt").read_text()
    assert f"Cost: {cost['mul']} mul" in (folder / "src/final_exp.c").read_text()

"""Libraries in characteristic 3, against the answers of PARI/GP and of a plain Miller loop."""

import json
from random import Random

import pytest

from pairsmith.ternary import reference
from pairsmith.ternary.curve import number
from support import DATA, curve, library
from support.commands import manifest, report
from support.libraries import check_harness, edited_copy
from support.native import load
from support.programs import WARNINGS, execute, need

FACTS = json.loads((DATA / "characteristic-3.json").read_text())
KNOWN = {each["name"]: each for each in FACTS["curves"]}
KNOWN |= {
    json.dumps({key: each[key] for key in ("trinomial", "b")}): each for each in FACTS["toys"]
}
CATALOGUE, TOYS = list(KNOWN)[:5], list(KNOWN)[5:]
SANITIZERS = f"-O1 {WARNINGS} -fsanitize=address,undefined -fno-sanitize-recover=all"
# A term next to the top one, the sign of each term reversed, and a cofactor of several primes.
UNUSUAL = [
    '{"trinomial": "t^167 + t^92 + 2", "b": 1}',
    '{"trinomial": "t^97 - t^85 - 1", "b": 1}',
    '{"trinomial": "t^13 - t + 1", "b": 1}',
]


def numbers(texts):
    return [int(text, 0) for text in texts]


def each(names, quick):
    return [pytest.param(n, marks=() if n in quick else pytest.mark.exhaustive) for n in names]


@pytest.mark.parametrize("name", KNOWN)
def test_the_reference_gives_the_known_answers(name):
    c, known = curve(name), KNOWN[name]
    p, q = (c.equation.point(*map(c.element, numbers(known[key]))) for key in "PQ")
    assert (c.r, c.cofactor) == (int(known["r"], 0), known["h"])
    assert list(map(number, reference.pairing(c, p, q))) == numbers(known["e_P_Q"])


@pytest.mark.parametrize(
    ("name", "target"),
    [
        *((name, "portable") for name in (*CATALOGUE, TOYS[0])),
        ("ss3-97", "portable32"),
        *(
            pytest.param(name, "portable32", marks=pytest.mark.exhaustive)
            for name in list(KNOWN)[1:]
        ),
    ],
)
def test_a_library_gives_the_known_answers_and_is_bilinear(name, target):
    lib, known, rng = load(name, target=target), KNOWN[name], Random(name)
    p, q = lib.point("g1", known["P"]), lib.point("g2", known["Q"])
    a, b = (lib.scalar(int(known[f"scalar_{key}"], 0)) for key in "ab")
    points = {
        "aP": lib.make("g1_mul", p, a),
        "bQ": lib.make("g2_mul", q, b),
        "3P": lib.make("g1_mul", p, lib.scalar(3)),
        "P_plus_Q": lib.make("g2_add", p, q),
    }
    for key, point in points.items():
        assert lib.coords("g1", point) == lib.pack(known[key]), key
    for key, pair in {"P_Q": (p, q), "aP_bQ": (points["aP"], points["bQ"]), "P_P": (p, p)}.items():
        assert lib.write("gt_encode", lib.make("pairing", *pair)) == lib.pack(known[f"e_{key}"])

    value, r = lib.make("pairing", q, p), int(known["r"], 0)
    for m, n in ((rng.randrange(r), rng.randrange(r)) for _ in range(3)):
        multiples = lib.make("g1_mul", p, lib.scalar(m)), lib.make("g2_mul", q, lib.scalar(n))
        power = lib.make("gt_exp", value, lib.scalar(m * n % r))
        assert lib.call("gt_equal", lib.make("pairing", *multiples), power)


def test_every_multiple_and_many_hashes_on_a_toy():
    """Among 600 elements of a field of 243 are the three poles of the map."""
    lib, c = load(TOYS[0], target="portable"), curve(TOYS[0])
    for k in range(c.r):
        point = k * c.generator
        found = lib.make("g1_mul_generator", lib.scalar(k))
        assert lib.coords("g1", found) == reference.as_bytes(c, point.x, point.y)
    for message in (i.to_bytes(2) for i in range(300)):
        point = reference.hash_to_group(c, message, b"tag")
        assert (c.r * point).is_identity
        found = lib.make("g1_hash", message, 2, b"tag", 3)
        assert lib.coords("g1", found) == reference.as_bytes(c, point.x, point.y)


def test_only_the_points_of_the_group_decode():
    lib, c = load(TOYS[0], target="portable"), curve(TOYS[0])
    statuses = [lib.read("g1_decode", bytes([2 + i % 2, i // 2]))[1] for i in range(512)]
    assert statuses.count("OK") == c.r - 1
    assert statuses.count("SUBGROUP") == (c.cofactor - 1) * c.r
    assert statuses.count("RANGE") == 2 * (256 - 243)


@pytest.mark.parametrize("name", each([*KNOWN, *UNUSUAL], ["ss3-97", UNUSUAL[1]]))
def test_the_harness_under_sanitizers(name):
    check_harness(name, SANITIZERS)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "options", [{"single_file": True}, {"target": "cortex-m4", "optimize": "size"}]
)
def test_other_options(options):
    folder = library("ss3-97", **options)
    assert report("test", folder)["passed"]
    assert report("size", folder)["passed"]


@pytest.mark.parametrize(
    "cc", [pytest.param("clang", marks=pytest.mark.slow), *each(["gcc"], quick=[])]
)
def test_no_secret_decides_a_branch_or_stays_on_the_stack(cc):
    assert report(
        "test", library('{"trinomial": "t^79 + t^26 + 2", "b": -1}'), "--constant-time", "--cc", cc
    )["passed"]


COUNTING = """
#include <stdio.h>
#include "toy.h"
unsigned long products;
#define COUNT(f, ...) products = 0, toy_##f(__VA_ARGS__), printf("%s %lu\\n", #f, products)
int main(void)
{
    const uint8_t bytes[] = "any scalar will do";
    toy_scalar k; toy_g1 p; toy_gt e;
    toy_scalar_reduce(&k, bytes, sizeof bytes);
    COUNT(g1_hash, &p, bytes, 3, bytes, 3);
    COUNT(g1_add, &p, &p, &p);
    COUNT(g1_mul, &p, &p, &k);
    COUNT(g1_in_subgroup, &p);
    COUNT(pairing, &e, &p, &p);
    COUNT(gt_exp, &e, &e, &k);
    COUNT(gt_in_subgroup, &e);
    return 0;
}
"""


def test_costs_are_what_the_library_does(tmp_path):
    need("cc")
    head = "void fq_mul(fq *out, const fq *a, const fq *b)\n{"
    counting = f"{head} extern unsigned long products; products++;"
    folder = edited_copy(library("ss3-97", prefix="toy"), tmp_path, "src/fq.c", head, counting)
    (folder / "main.c").write_text(COUNTING)
    execute("cc", "-w", "-Iinclude", "main.c", *folder.glob("src/*.c"), cwd=folder)
    # The chain for 48 ones, and three more products.
    in_an_inversion = 6 + 3
    for operation, products in map(str.split, execute("./a.out", cwd=folder).splitlines()):
        cost = manifest(folder)["operations"][operation]
        assert int(products) == cost["mul"] + in_an_inversion * cost["inv"], operation
